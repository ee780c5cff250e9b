//! A compiled function, with what the kernels that call it must know of it.

use crate::legal::ShaderInputs;
use gcnc_machine::{Code, Implicit, LaunchSgprs, Phys, RegFile, Subtarget};

/// What selection has found that a function needs of its launch.
#[derive(Clone, Copy, Debug, Default)]
pub struct Launch {
    pub sgprs: LaunchSgprs,
    pub preloaded_dwords: u8,
    pub moves_stack: bool,
    /// Of the stack arguments of its calls.
    pub outgoing_bytes: u32,
    pub(crate) shader: ShaderInputs,
}

/// A function that has been through every pass.
pub struct Compiled {
    pub code: Code,
    pub launch: Launch,
    pub frame_bytes: u32,
    pub spills: Spills,
    pub(super) usage: Usage,
}

/// How many values of each file have been spilled.
#[derive(Clone, Copy)]
pub struct Spills {
    pub sgprs: u32,
    pub vgprs: u32,
}

/// The registers that code names.
#[derive(Clone, Copy, Default)]
pub(super) struct Usage {
    pub sgprs: u32,
    pub vgprs: u32,
    pub agprs: u32,
    pub vcc: bool,
    pub flat_scratch: bool,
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

    /// With no more registers of any file than `other`.
    pub fn at_most(self, other: Self) -> Self {
        Self {
            sgprs: self.sgprs.min(other.sgprs),
            vgprs: self.vgprs.min(other.vgprs),
            agprs: self.agprs.min(other.agprs),
            ..self
        }
    }

    pub fn and(self, other: Self) -> Self {
        Self {
            sgprs: self.sgprs.max(other.sgprs),
            vgprs: self.vgprs.max(other.vgprs),
            agprs: self.agprs.max(other.agprs),
            vcc: self.vcc || other.vcc,
            flat_scratch: self.flat_scratch || other.flat_scratch,
        }
    }
}

impl Compiled {
    pub fn new(code: Code, target: &Subtarget, launch: Launch, frame_bytes: u32, spills: Spills) -> Self {
        Self { usage: Usage::of(&code, target), code, launch, frame_bytes, spills }
    }
}
