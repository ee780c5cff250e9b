//! What a kernel or a shader is launched with: the registers and scratch that it needs with all that it can call.

use super::ModuleInfo;
use crate::Launch;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::{self, FuncId};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{
    Code, CodeObjectVersion, Descriptor, Feature, Implicit, Kernel, LaunchSgprs, Phys, RegFile, Shader, Stage,
    Subtarget,
};
use rustc_hash::FxHashMap;

/// What a function that is compiled without knowing its kernel keeps to, as it must fit the largest work-group.
const FOREIGN_VGPRS: u32 = 128;
/// Stands in for a dynamic stack where the code object has no flag for one.
const ASSUMED_STACK: u32 = 16 << 10;

/// A function that has been through every pass.
pub struct Compiled {
    pub code: Code,
    pub launch: Launch,
    pub frame_bytes: u32,
    pub spills: Spills,
    usage: Usage,
}

/// How many values of each file have been spilled.
#[derive(Clone, Copy)]
pub struct Spills {
    pub sgprs: u32,
    pub vgprs: u32,
}

type ById<'a> = SecondaryMap<FuncId, Option<&'a Compiled>>;

#[derive(Clone, Copy, Default)]
struct Usage {
    sgprs: u32,
    vgprs: u32,
    agprs: u32,
    vcc: bool,
    flat_scratch: bool,
}

impl Usage {
    fn of(code: &Code, target: &Subtarget) -> Self {
        let sgprs = target.register_count(RegFile::Scalar) as u8;
        let mut usage = Self::default();
        for inst in code.blocks.values().flatten() {
            usage.vcc |= inst.op.info().reads.contains(Implicit::VCC);
            for register in inst.operands.iter().filter_map(|operand| operand.phys()) {
                let count = match register.file {
                    RegFile::Vector => &mut usage.vgprs,
                    RegFile::Accum => &mut usage.agprs,
                    RegFile::Scalar if register.first < sgprs => &mut usage.sgprs,
                    RegFile::Scalar => {
                        usage.vcc |= register.overlaps(Phys::VCC);
                        usage.flat_scratch |= register.overlaps(Phys::FLAT_SCRATCH);
                        continue;
                    }
                };
                *count = (*count).max(register.end().into());
            }
        }
        usage
    }

    fn and(self, other: Self) -> Self {
        let (sgprs, vgprs, agprs) =
            (self.sgprs.max(other.sgprs), self.vgprs.max(other.vgprs), self.agprs.max(other.agprs));
        Self { sgprs, vgprs, agprs, vcc: self.vcc || other.vcc, flat_scratch: self.flat_scratch || other.flat_scratch }
    }
}

impl Compiled {
    pub fn new(code: Code, target: &Subtarget, launch: Launch, frame_bytes: u32, spills: Spills) -> Self {
        Self { usage: Usage::of(&code, target), code, launch, frame_bytes, spills }
    }
}

impl ModuleInfo<'_> {
    pub(super) fn kernel(&self, id: FuncId, compiled: &ById) -> Result<Kernel> {
        let (own, (mut metadata, kernarg_bytes)) = (compiled[id].expect("it has a body"), self.metadata(id)?);
        (metadata.sgpr_spills, metadata.vgpr_spills) = (own.spills.sgprs, own.spills.vgprs);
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
            user_sgprs: own.launch.shader.sgprs.into(),
            ps_input_addr: own.launch.shader.allocated,
            ps_input_ena: own.launch.shader.enabled,
            sgpr_spills: own.spills.sgprs,
            vgpr_spills: own.spills.vgprs,
        })
    }

    fn descriptor(&self, id: FuncId, compiled: &ById) -> Result<Descriptor> {
        let (target, info) = (&self.settings.target, &self.functions[id]);
        let own = compiled[id].expect("it has a body");
        let (mut usage, mut dynamic_stack) = (Usage::default(), false);
        let mut stacks = FxHashMap::<FuncId, u32>::default();
        for function in self.calls.reachable(id) {
            let (node, done) = (&self.calls.nodes[function], compiled[function].expect("callees have bodies"));
            let callees = node.callees.iter().chain(self.calls.address_taken.iter().filter(|_| node.calls_unknown));
            let below: Vec<Option<u32>> = callees.map(|callee| stacks.get(callee).copied()).collect();
            // A callee that has no depth yet is a caller too.
            dynamic_stack |= node.calls_unknown || done.launch.moves_stack || below.contains(&None);
            stacks.insert(
                function,
                done.frame_bytes.saturating_add(below.into_iter().flatten().fold(done.launch.outgoing_bytes, u32::max)),
            );
            usage =
                usage.and(done.usage).and(if node.calls_unknown { self.foreign_usage(id) } else { Usage::default() });
        }
        let assumed = if dynamic_stack && self.version() == CodeObjectVersion::V4 { ASSUMED_STACK } else { 0 };
        let scratch_bytes = stacks[&id].saturating_add(assumed);
        let mut launch_sgprs = own.launch.sgprs;
        // Calls alone do not enable scratch: the runtime rejects a request for none.
        launch_sgprs.set(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET, scratch_bytes > 0 || dynamic_stack);

        let last_workitem_id = info.last_workitem_id();
        let id_vgprs = if target.has(Feature::PackedWorkItemIds) { 1 } else { 1 + u32::from(last_workitem_id) };
        let is_kernel = self.source(id).signature.convention == ir::Convention::Kernel;
        let padding = if is_kernel { launch_sgprs.padding(target) } else { 0 };
        let descriptor = Descriptor {
            launch_sgprs,
            last_workitem_id,
            preloaded_kernarg_dwords: 0,
            vgprs: usage.vgprs.max(id_vgprs).max(own.launch.shader.vgprs.into()),
            agprs: usage.agprs,
            sgprs: usage.sgprs.max(launch_sgprs.dwords() + padding + u32::from(own.launch.shader.sgprs)),
            uses_vcc: usage.vcc,
            uses_flat_scratch: usage.flat_scratch || launch_sgprs.contains(LaunchSgprs::FLAT_SCRATCH_INIT),
            lds_bytes: info.lds.bytes,
            scratch_bytes,
            dynamic_stack,
            kernarg_bytes: 0,
            mode: info.mode,
        };
        self.check_limits(id, &descriptor).map(|()| descriptor)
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
            agprs: agprs.min(FOREIGN_VGPRS / 2).min(self.settings.target.register_count(RegFile::Accum)),
            vcc: true,
            flat_scratch: false,
        }
    }

    fn check_limits(&self, id: FuncId, descriptor: &Descriptor) -> Result<()> {
        let (target, settings) = (&self.settings.target, &self.settings);
        let limits = [
            ("bytes of scratch for each work-item", descriptor.scratch_bytes, target.max_scratch()),
            ("VGPRs", descriptor.vgpr_count(target), settings.max_vgprs.unwrap_or(target.vgpr_file_size())),
            ("SGPRs", descriptor.sgpr_count(target), settings.max_sgprs.unwrap_or(u32::MAX)),
        ];
        let refuse = |message| Err(Error::new(self.module.functions[id].symbol.loc, message));
        match limits.into_iter().find(|&(_, needed, limit)| needed > limit) {
            Some((what, needed, limit)) => refuse(format!("this kernel needs {needed} {what}, and may have {limit}")),
            None => Ok(()),
        }
    }
}
