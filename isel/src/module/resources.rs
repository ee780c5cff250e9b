//! What a kernel or a shader is launched with: the registers and scratch that it needs with all that it can call.

use super::ModuleInfo;
use super::compiled::{Compiled, Usage};
use crate::legal::MESA_BUFFERS;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{self, FuncId};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    CodeObjectVersion, Descriptor, Feature, Kernel, LaunchSgprs, Os, RegFile, Shader, ShaderFunction, Stage,
};
use rustc_hash::FxHashMap;

/// What a function that is compiled without knowing its kernel keeps to, as it must fit the largest work-group.
const FOREIGN_VGPRS: u32 = 128;
/// Where VGPRs and AGPRs share a file, such a function keeps to half of its share for each.
const FOREIGN_AGPRS: u32 = FOREIGN_VGPRS / 2;
/// Stands in for a dynamic stack where the code object has no flag for one.
const ASSUMED_STACK: u32 = 16 << 10;

pub type ById<'a> = SecondaryMap<FuncId, Option<&'a Compiled>>;

/// What a kernel needs, with all that it can call.
struct Needs {
    usage: Usage,
    stack_bytes: u32,
    /// The stack may grow beyond that.
    has_dynamic_stack: bool,
}

impl ModuleInfo<'_> {
    pub(super) fn kernel(&self, id: FuncId, compiled: &ById) -> Result<Kernel> {
        let spills = compiled[id].expect("it has a body").spills;
        let (mut metadata, kernarg_bytes) = self.metadata(id)?;
        metadata.sgpr_spills = spills.sgprs;
        metadata.vgpr_spills = spills.vgprs;
        Ok(Kernel { descriptor: Descriptor { kernarg_bytes, ..self.descriptor(id, compiled)? }, metadata })
    }

    pub(super) fn shader(&self, id: FuncId, stage: ir::Stage, compiled: &ById) -> Result<Shader> {
        let own = compiled[id].expect("it has a body");
        let stage = match stage {
            ir::Stage::Vertex => Stage::Vertex,
            ir::Stage::Local => Stage::Local,
            ir::Stage::Hull => Stage::Hull,
            ir::Stage::Export => Stage::Export,
            ir::Stage::Geometry => Stage::Geometry,
            ir::Stage::Pixel => Stage::Pixel,
            ir::Stage::Compute => Stage::Compute,
        };
        Ok(Shader {
            stage,
            resources: self.descriptor(id, compiled)?,
            user_sgprs: if self.settings.triple.os == Os::Mesa3d { MESA_BUFFERS.len.into() } else { 0 },
            ps_input_addr: own.launch.shader.allocated,
            ps_input_ena: own.launch.shader.enabled,
            sgpr_spills: own.spills.sgprs,
            vgpr_spills: own.spills.vgprs,
        })
    }

    pub(super) fn shader_function(&self, id: FuncId, compiled: &ById) -> ShaderFunction {
        let frame_bytes = compiled[id].expect("it has a body").frame_bytes;
        ShaderFunction { resources: self.unchecked_descriptor(id, compiled), frame_bytes }
    }

    fn needs(&self, kernel: FuncId, compiled: &ById) -> Needs {
        let mut usage = Usage::default();
        let mut has_dynamic_stack = false;
        let mut depths = FxHashMap::<FuncId, u32>::default();
        for function in self.calls.reachable(kernel) {
            let own = compiled[function].expect("callees have bodies");
            usage = usage.and(own.usage);
            has_dynamic_stack |= own.launch.moves_stack;
            if self.calls.nodes[function].calls_unknown {
                usage = usage.and(self.foreign_usage(kernel));
                has_dynamic_stack = true;
            }
            let mut deepest = own.launch.outgoing_bytes;
            for callee in self.calls.possible_callees(function) {
                match depths.get(&callee) {
                    Some(&depth) => deepest = deepest.max(depth),
                    // A callee that has no depth yet is a caller too.
                    None => has_dynamic_stack = true,
                }
            }
            depths.insert(function, own.frame_bytes.saturating_add(deepest));
        }
        Needs { usage, stack_bytes: depths[&kernel], has_dynamic_stack }
    }

    fn descriptor(&self, id: FuncId, compiled: &ById) -> Result<Descriptor> {
        let descriptor = self.unchecked_descriptor(id, compiled);
        self.check_limits(id, &descriptor)?;
        Ok(descriptor)
    }

    fn unchecked_descriptor(&self, id: FuncId, compiled: &ById) -> Descriptor {
        let info = &self.functions[id];
        let target = &info.target;
        let own = compiled[id].expect("it has a body");
        let Needs { usage, stack_bytes, has_dynamic_stack: dynamic_stack } = self.needs(id, compiled);
        let assumed = if dynamic_stack && self.version() == CodeObjectVersion::V4 { ASSUMED_STACK } else { 0 };
        let scratch_bytes = stack_bytes.saturating_add(assumed);
        let mut launch_sgprs = own.launch.sgprs;
        // Calls alone do not enable scratch: the runtime rejects a request for none.
        launch_sgprs.set(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET, scratch_bytes > 0 || dynamic_stack);

        let last_workitem_id = info.last_workitem_id();
        let id_vgprs = if target.has(Feature::PackedWorkItemIds) { 1 } else { 1 + u32::from(last_workitem_id) };
        let is_kernel = self.source(id).signature.convention == ir::Convention::Kernel;
        let after_user =
            if is_kernel { launch_sgprs.padding(target) + u32::from(own.launch.preloaded_dwords) } else { 0 };
        Descriptor {
            launch_sgprs,
            last_workitem_id,
            preloaded_kernarg_dwords: own.launch.preloaded_dwords,
            vgprs: usage.vgprs.max(id_vgprs).max(own.launch.shader.vgprs.into()),
            agprs: usage.agprs,
            sgprs: usage.sgprs.max(launch_sgprs.dwords() + after_user + u32::from(own.launch.shader.sgprs)),
            uses_vcc: usage.vcc,
            uses_flat_scratch: usage.flat_scratch || launch_sgprs.contains(LaunchSgprs::FLAT_SCRATCH_INIT),
            lds_bytes: info.lds.bytes,
            scratch_bytes,
            dynamic_stack,
            kernarg_bytes: 0,
            mode: info.mode,
        }
    }

    /// What is set aside for functions that the module cannot see.
    fn foreign_usage(&self, kernel: FuncId) -> Usage {
        let budget = self.budget(kernel, true);
        let vgprs = u32::from(budget.vgprs).min(FOREIGN_VGPRS);
        let unified = self.settings.target.has(Feature::UnifiedVgprs);
        let agprs = if unified { u32::from(budget.vgprs) - vgprs } else { vgprs };
        Usage {
            sgprs: budget.sgprs.into(),
            vgprs,
            agprs: agprs.min(FOREIGN_AGPRS).min(self.settings.target.register_count(RegFile::Accum)),
            vcc: true,
            flat_scratch: false,
        }
    }

    fn check_limits(&self, id: FuncId, descriptor: &Descriptor) -> Result<()> {
        let settings = &self.settings;
        let target = &self.functions[id].target;
        let limits = [
            ("bytes of scratch for each work-item", descriptor.scratch_bytes, target.max_scratch()),
            ("VGPRs", descriptor.vgpr_count(target), settings.max_vgprs.unwrap_or(target.vgpr_file_size())),
            ("SGPRs", descriptor.sgpr_count(target), settings.max_sgprs.unwrap_or(u32::MAX)),
        ];
        for (what, needed, limit) in limits {
            if needed > limit {
                let message = format!("this kernel needs {needed} {what}, and may have {limit}");
                return Err(Error::new(self.source(id).symbol.loc, message));
            }
        }
        Ok(())
    }
}
