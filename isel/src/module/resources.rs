//! What a kernel or a shader is launched with: the registers and scratch that it needs with all that it can call.

use super::ModuleInfo;
use super::compiled::{Compiled, Usage};
use crate::legal::MESA_BUFFERS;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{self, Address, FuncId};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    CodeObjectVersion, Descriptor, Feature, Kernel, LaunchSgprs, Os, RegFile, Shader, ShaderFunction, Stage,
};

/// What a function that is compiled without knowing its kernel keeps to, as it must fit the largest work-group.
const FOREIGN_VGPRS: u32 = 128;
/// Where VGPRs and AGPRs share a file, such a function keeps to half of its share for each.
const FOREIGN_AGPRS: u32 = FOREIGN_VGPRS / 2;
/// Stands in for a dynamic stack where the code object has no flag for one.
const ASSUMED_STACK: u32 = 16 << 10;

/// What a function needs, with all that it can call.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    usage: Usage,
    stack_bytes: u32,
    /// The stack may grow beyond that.
    has_dynamic_stack: bool,
    calls_unknown: bool,
}

impl Needs {
    fn and(self, other: Self) -> Self {
        Self {
            usage: self.usage.and(other.usage),
            stack_bytes: self.stack_bytes.max(other.stack_bytes),
            has_dynamic_stack: self.has_dynamic_stack || other.has_dynamic_stack,
            calls_unknown: self.calls_unknown || other.calls_unknown,
        }
    }
}

impl ModuleInfo<'_> {
    pub(super) fn kernel(&self, id: FuncId, own: &Compiled, needs: Needs) -> Result<Kernel> {
        let (mut metadata, kernarg_bytes) = self.metadata(id)?;
        metadata.sgpr_spills = own.spills.sgprs;
        metadata.vgpr_spills = own.spills.vgprs;
        Ok(Kernel { descriptor: Descriptor { kernarg_bytes, ..self.descriptor(id, own, needs)? }, metadata })
    }

    pub(super) fn shader(&self, id: FuncId, stage: ir::Stage, own: &Compiled, needs: Needs) -> Result<Shader> {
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
            resources: self.descriptor(id, own, needs)?,
            user_sgprs: if self.settings.triple.os == Os::Mesa3d { MESA_BUFFERS.len.into() } else { 0 },
            ps_input_addr: own.launch.shader.allocated,
            ps_input_ena: own.launch.shader.enabled,
            sgpr_spills: own.spills.sgprs,
            vgpr_spills: own.spills.vgprs,
        })
    }

    pub(super) fn shader_function(&self, id: FuncId, own: &Compiled, needs: Needs) -> ShaderFunction {
        ShaderFunction { resources: self.unchecked_descriptor(id, own, needs), frame_bytes: own.frame_bytes }
    }

    pub(super) fn needs(&self, compiled: &[(FuncId, Compiled)]) -> SecondaryMap<FuncId, Needs> {
        let mut needs = SecondaryMap::new();
        let mut frames = SecondaryMap::<FuncId, u32>::new();
        for &(id, ref own) in compiled {
            let calls_unknown = self.calls.nodes[id].calls_unknown;
            let has_dynamic_stack = own.launch.moves_stack || calls_unknown;
            needs[id] =
                Needs { usage: own.usage, stack_bytes: own.launch.outgoing_bytes, has_dynamic_stack, calls_unknown };
            frames[id] = own.frame_bytes;
        }
        let order = &self.calls.order;
        for group in order.groups() {
            let mut total = Needs { has_dynamic_stack: order.is_recursive(group), ..Needs::default() };
            for &id in group {
                let mut own = order.callees(id).iter().map(|&callee| needs[callee]).fold(needs[id], Needs::and);
                own.stack_bytes = own.stack_bytes.saturating_add(frames[id]);
                needs[id] = own;
                total = total.and(own);
            }
            for &id in group {
                needs[id] = total;
            }
        }
        self.allow_for_unknown_callees(&mut needs);
        needs
    }

    /// Those whose address is taken have been counted. An unknown callee may also be exported, or another module's.
    fn allow_for_unknown_callees(&self, needs: &mut SecondaryMap<FuncId, Needs>) {
        if !needs.values().any(|it| it.calls_unknown) {
            return;
        }
        let exported = self.exported_callees().map(|id| needs[id].usage).reduce(Usage::and);
        let is_closed = !self.has_imports() && (exported.is_some() || self.calls.takes_addresses);
        for id in self.functions.keys() {
            if needs[id].calls_unknown {
                let foreign = self.foreign_usage(id);
                let more = if is_closed { foreign.at_most(exported.unwrap_or_default()) } else { foreign };
                needs[id].usage = needs[id].usage.and(more);
            }
        }
    }

    /// The functions whose address can be had by name.
    fn exported_callees(&self) -> impl Iterator<Item = FuncId> {
        let aliased = self.module.aliases.iter().map(|alias| alias.target);
        let visible = self.module.addresses().filter(|&address| !self.module.symbol(address).linkage.is_local());
        visible.chain(aliased).chain(self.named_in_asm.values().copied()).filter_map(|address| match address {
            Address::Function(id) if !self.source(id).signature.convention.is_entry() => Some(id),
            _ => None,
        })
    }

    /// Whether the module names a function or a variable in memory that another module defines, or may replace.
    fn has_imports(&self) -> bool {
        let mut in_memory = self.module.addresses().filter(|&address| !self.is_on_chip(address));
        in_memory.any(|address| !self.is_emitted(address) || self.module.symbol(address).linkage.is_replaceable())
    }

    fn descriptor(&self, id: FuncId, own: &Compiled, needs: Needs) -> Result<Descriptor> {
        let descriptor = self.unchecked_descriptor(id, own, needs);
        self.check_limits(id, &descriptor)?;
        Ok(descriptor)
    }

    fn unchecked_descriptor(&self, id: FuncId, own: &Compiled, needs: Needs) -> Descriptor {
        let info = &self.functions[id];
        let target = &info.target;
        let Needs { usage, stack_bytes, has_dynamic_stack: dynamic_stack, .. } = needs;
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
