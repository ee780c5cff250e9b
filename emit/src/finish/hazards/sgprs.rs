//! Sets of SGPRs, and the ALU's counters that say when their new values are there.

use gcnc_machine::{AluWaits, Implicit, Inst, OpFlags, Operand, Phys, RegFile};

/// A bit for each numbered SGPR and for VCC.
pub type Sgprs = u128;

pub const VCC: Sgprs = 0b11 << Phys::VCC.first;

pub fn sgprs_among<'a>(operands: impl IntoIterator<Item = &'a Operand>) -> Sgprs {
    let mut sgprs = 0;
    for regs in operands.into_iter().filter_map(|operand| operand.phys()) {
        if regs.file == RegFile::Scalar && regs.end() <= Phys::VCC.end() {
            sgprs |= ((1 << regs.len) - 1) << regs.first;
        }
    }
    sgprs
}

/// The two halves of VCC go together, as they have one counter.
fn with_all_of_vcc(sgprs: Sgprs, has_implicit_vcc: bool) -> Sgprs {
    if has_implicit_vcc || sgprs & VCC != 0 { sgprs | VCC } else { sgprs }
}

pub fn read_by(inst: &Inst) -> Sgprs {
    with_all_of_vcc(sgprs_among(inst.uses()), inst.op.info().reads.contains(Implicit::VCC))
}

/// What a callee writes is not the call's doing.
pub fn written_by(inst: &Inst) -> Sgprs {
    let info = inst.op.info();
    with_all_of_vcc(sgprs_among(inst.defs()), info.writes.contains(Implicit::VCC) && !info.is(OpFlags::CALL))
}

/// The SGPRs that each unit has written, and that must be waited for before they are read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Rewritten {
    pub by_salu: Sgprs,
    pub by_valu: Sgprs,
}

impl Rewritten {
    pub fn waits_for(self, read: Sgprs) -> AluWaits {
        let mut waits = AluWaits::empty();
        waits.set(AluWaits::SALU_RESULTS, read & self.by_salu != 0);
        waits.set(AluWaits::VALU_VCC, read & self.by_valu & VCC != 0);
        waits.set(AluWaits::VALU_SGPRS, read & self.by_valu & !VCC != 0);
        waits
    }

    pub fn wait(&mut self, waits: AluWaits) {
        if waits.contains(AluWaits::SALU_RESULTS) {
            self.by_salu = 0;
        }
        if waits.contains(AluWaits::VALU_VCC) {
            self.by_valu &= !VCC;
        }
        if waits.contains(AluWaits::VALU_SGPRS) {
            self.by_valu &= VCC;
        }
    }

    pub fn add(&mut self, other: Self) {
        self.by_salu |= other.by_salu;
        self.by_valu |= other.by_valu;
    }
}
