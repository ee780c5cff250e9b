//! A kernel's descriptor: the registers and scratch that it needs with all that it can call.

use super::ModuleInfo;
use crate::Launch;
use cranelift_entity::SecondaryMap;
use gcnc_frontend::ir::FuncId;
use gcnc_frontend::{Error, Result};
use gcnc_machine::{Code, CodeObjectVersion, Descriptor, Feature, Implicit, Kernel, LaunchSgprs, Os, Phys, RegFile};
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
    pub sgpr_spills: u32,
    pub vgpr_spills: u32,
    usage: Usage,
}

#[derive(Clone, Copy, Default)]
struct Usage {
    sgprs: u32,
    vgprs: u32,
    agprs: u32,
    vcc: bool,
}

impl Usage {
    fn of(code: &Code) -> Self {
        let mut usage = Self::default();
        for inst in code.blocks.values().flatten() {
            usage.vcc |= inst.op.info().reads.contains(Implicit::VCC);
            for register in inst.operands.iter().filter_map(|operand| operand.phys()) {
                let count = match register.file {
                    RegFile::Vector => &mut usage.vgprs,
                    RegFile::Accum => &mut usage.agprs,
                    RegFile::Scalar if register.first < Phys::FLAT_SCRATCH.first => &mut usage.sgprs,
                    RegFile::Scalar => {
                        usage.vcc |= register.overlaps(Phys::VCC);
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
        Self { sgprs, vgprs, agprs, vcc: self.vcc || other.vcc }
    }
}

impl Compiled {
    pub fn new(code: Code, launch: Launch, frame_bytes: u32, [sgpr_spills, vgpr_spills]: [u32; 2]) -> Self {
        Self { usage: Usage::of(&code), code, launch, frame_bytes, sgpr_spills, vgpr_spills }
    }
}

impl ModuleInfo<'_> {
    pub(super) fn kernel(&self, id: FuncId, compiled: &SecondaryMap<FuncId, Option<&Compiled>>) -> Result<Kernel> {
        let (target, info) = (&self.settings.target, &self.functions[id]);
        let own = compiled[id].expect("the kernel has a body");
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
        let (mut launch_sgprs, uses_scratch) =
            (own.launch.sgprs, scratch_bytes > 0 || dynamic_stack || own.launch.has_calls);
        launch_sgprs.set(LaunchSgprs::PRIVATE_SEGMENT_WAVE_OFFSET, uses_scratch);

        let (mut metadata, kernarg_bytes) = self.metadata(id)?;
        (metadata.sgpr_spills, metadata.vgpr_spills) = (own.sgpr_spills, own.vgpr_spills);
        let last_workitem_id = info.last_workitem_id();
        let id_vgprs = if target.has(Feature::PackedWorkItemIds) { 1 } else { 1 + u32::from(last_workitem_id) };
        let descriptor = Descriptor {
            launch_sgprs,
            last_workitem_id,
            preloaded_kernarg_dwords: 0,
            vgprs: usage.vgprs.max(id_vgprs),
            agprs: usage.agprs,
            sgprs: usage.sgprs.max(launch_sgprs.dwords()),
            uses_vcc: usage.vcc,
            uses_flat_scratch: launch_sgprs.contains(LaunchSgprs::FLAT_SCRATCH_INIT),
            lds_bytes: info.lds.bytes,
            scratch_bytes,
            dynamic_stack,
            kernarg_bytes,
            mode: info.mode,
        };
        self.check_limits(id, &descriptor, uses_scratch)?;
        Ok(Kernel { descriptor, metadata })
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
        }
    }

    fn check_limits(&self, id: FuncId, descriptor: &Descriptor, uses_scratch: bool) -> Result<()> {
        let (target, settings) = (&self.settings.target, &self.settings);
        let limits = [
            ("bytes of scratch for each work-item", descriptor.scratch_bytes, target.max_scratch()),
            ("VGPRs", descriptor.vgpr_count(target), settings.max_vgprs.unwrap_or(target.vgpr_file_size())),
            ("SGPRs", descriptor.sgpr_count(target), settings.max_sgprs.unwrap_or(u32::MAX)),
        ];
        let refuse = |message| Err(Error::new(self.module.functions[id].symbol.loc, message));
        match limits.into_iter().find(|&(_, needed, limit)| needed > limit) {
            Some((what, needed, limit)) => refuse(format!("this kernel needs {needed} {what}, and may have {limit}")),
            None if uses_scratch
                && settings.triple.os != Os::AmdHsa
                && !target.has(Feature::ArchitectedFlatScratch) =>
            {
                refuse(format!("this kernel needs scratch memory, which is not supported for {}", settings.triple))
            }
            None => Ok(()),
        }
    }
}
