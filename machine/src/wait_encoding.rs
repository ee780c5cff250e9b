//! The instructions that wait, and the bits of their fields. Only the assembler's and the emitter's last steps need
//! these: up to there a wait is a `p_wait`, unless the program itself has written an `s_waitcnt`.

use crate::{Extra, Family, Feature, Inst, Modifiers, Opcode, Subtarget, Waits};
use bitflags::bitflags;

impl Waits {
    /// A `p_wait` for these counts, which is weakened or dropped where less can be pending.
    pub fn to_pseudo(self) -> Inst {
        Inst::new(Opcode::p_wait, &[], &[]).with(Modifiers::extra(Extra::Wait(self)))
    }

    /// What an instruction waits for, if it is a wait for memory: pseudo or real.
    #[inline]
    pub fn of(inst: &Inst, target: &Subtarget) -> Option<Self> {
        match (inst.op, inst.mods.extra) {
            (Opcode::p_wait, Extra::Wait(counts)) => Some(counts),
            (Opcode::s_waitcnt, _) => Some(Self::unpack(inst.immediate(), target)),
            (Opcode::s_waitcnt_vscnt, _) => {
                let limit = target.sizes().counter_limits.stores;
                Some(Self { stores: inst.immediate().min(limit.into()) as u8, ..Self::NONE })
            }
            _ => None,
        }
    }

    /// Appends the real instructions that wait for these counts.
    pub fn append_to(self, out: &mut Vec<Inst>, target: &Subtarget) {
        if (Self { stores: Self::ANY, ..self }) != Self::NONE {
            out.push(Inst::with_immediate(Opcode::s_waitcnt, self.pack(target)));
        }
        if self.stores != Self::ANY && target.has(Feature::StoreCounter) {
            out.push(Inst::with_immediate(Opcode::s_waitcnt_vscnt, self.stores.into()));
        }
    }

    /// The field of `s_waitcnt`, which has no count for stores.
    pub(crate) fn pack(self, target: &Subtarget) -> u32 {
        let counts = self.and(target.sizes().counter_limits);
        let [vm, lgkm, exp] = [counts.vm, counts.lgkm, counts.exp].map(u32::from);
        match target.family() {
            Family::Gfx9 | Family::Gfx90a | Family::Gfx94 | Family::Gfx103 => {
                vm & 15 | exp << 4 | lgkm << 8 | (vm >> 4) << 14
            }
            Family::Gfx11 => exp | lgkm << 4 | vm << 10,
        }
    }

    pub(crate) fn unpack(bits: u32, target: &Subtarget) -> Self {
        let [vm, lgkm, exp] = match target.family() {
            Family::Gfx9 | Family::Gfx90a | Family::Gfx94 | Family::Gfx103 => {
                [bits & 15 | (bits >> 14) << 4, bits >> 8, bits >> 4]
            }
            Family::Gfx11 => [bits >> 10, bits >> 4, bits],
        };
        // A limit is also the mask of its field.
        let count = |field: u32, limit: u8| match field as u8 & limit {
            count if count == limit => Self::ANY,
            count => count,
        };
        let limits = target.sizes().counter_limits;
        Self { vm: count(vm, limits.vm), lgkm: count(lgkm, limits.lgkm), exp: count(exp, limits.exp), ..Self::NONE }
    }
}

bitflags! {
    /// The ALU's counters, as the fields of `s_waitcnt_depctr`. That waits for the fields that are zero.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct AluWaits: u16 {
        const SALU_RESULTS = 1;
        const VALU_VCC = 1 << 1;
        /// Memory instructions that have yet to read their registers.
        const MEMORY_INPUTS = 7 << 2;
        const VALU_SGPRS = 7 << 9;
        const VECTOR_RESULTS = 15 << 12;
    }
}

impl AluWaits {
    /// What an `s_waitcnt_depctr` waits for.
    pub fn of(inst: &Inst) -> Self {
        Self::from_bits_retain(!inst.immediate() as u16)
    }

    pub fn to_inst(self) -> Inst {
        Inst::with_immediate(Opcode::s_waitcnt_depctr, (!self.bits()).into())
    }
}
