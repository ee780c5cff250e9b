//! The hardware's counters, the instructions that wait for them, and the bits of their fields. Only the assembler's and
//! the emitter's last steps need these: up to there a wait is a `p_wait`, unless the program itself has written one.

use crate::{Extra, Family, Feature, Inst, Modifiers, Opcode, Subtarget, Waits};
use bitflags::bitflags;

const ANY: u8 = Waits::ANY;

impl Waits {
    /// A `p_wait` for these counts, which is weakened or dropped where less can be pending.
    pub fn to_pseudo(self) -> Inst {
        Inst::new(Opcode::p_wait, &[], &[]).with(Modifiers::extra(Extra::Wait(self)))
    }

    /// The same wait in the processor's own counters.
    pub fn to_counts(self, target: &Subtarget) -> Counts {
        let Self { vm, lgkm, exp, stores } = self;
        let shared = Counts { vm, lgkm, exp, stores, ..Counts::NONE };
        if target.has(Feature::SplitCounters) {
            Counts { samples: vm, rays: vm, scalar: lgkm, ..shared }
        } else {
            shared
        }
    }
}

/// How many operations may still be pending in each of the hardware's counters. The first four are those of [`Waits`].
/// With `Feature::SplitCounters`, the other three take some of their operations over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Counts {
    pub vm: u8,
    pub lgkm: u8,
    pub exp: u8,
    pub stores: u8,
    /// Image accesses with a sampler, out of `vm`.
    pub samples: u8,
    /// Ray intersections, out of `vm`.
    pub rays: u8,
    /// Scalar memory accesses and messages, out of `lgkm`.
    pub scalar: u8,
}

/// Where gfx12's waits for two counters have the count that is not for LDS.
const PAIRED_SHIFT: u32 = 8;

impl Counts {
    pub const NONE: Self = Self { vm: ANY, lgkm: ANY, exp: ANY, stores: ANY, samples: ANY, rays: ANY, scalar: ANY };

    /// Waits for what either does.
    #[inline]
    pub fn and(self, other: Self) -> Self {
        Self {
            vm: self.vm.min(other.vm),
            lgkm: self.lgkm.min(other.lgkm),
            exp: self.exp.min(other.exp),
            stores: self.stores.min(other.stores),
            samples: self.samples.min(other.samples),
            rays: self.rays.min(other.rays),
            scalar: self.scalar.min(other.scalar),
        }
    }

    /// What an instruction waits for, if it is a wait for memory: pseudo or real.
    #[inline]
    pub fn of(inst: &Inst, target: &Subtarget) -> Option<Self> {
        let limits = target.sizes().counter_limits;
        let field = || inst.immediate();
        Some(match (inst.op, inst.mods.extra) {
            (Opcode::p_wait, Extra::Wait(waits)) => waits.to_counts(target),
            // With split counters it waits for all of them, whatever its field says.
            (Opcode::s_waitcnt, _) if !target.has(Feature::SplitCounters) => Self::unpack(field(), target),
            (Opcode::s_waitcnt_vscnt, _) => Self { stores: field().min(limits.stores.into()) as u8, ..Self::NONE },
            (Opcode::s_wait_loadcnt, _) => Self { vm: count(field(), limits.vm), ..Self::NONE },
            (Opcode::s_wait_dscnt, _) => Self { lgkm: count(field(), limits.lgkm), ..Self::NONE },
            (Opcode::s_wait_expcnt, _) => Self { exp: count(field(), limits.exp), ..Self::NONE },
            (Opcode::s_wait_storecnt, _) => Self { stores: count(field(), limits.stores), ..Self::NONE },
            (Opcode::s_wait_samplecnt, _) => Self { samples: count(field(), limits.samples), ..Self::NONE },
            (Opcode::s_wait_bvhcnt, _) => Self { rays: count(field(), limits.rays), ..Self::NONE },
            (Opcode::s_wait_kmcnt, _) => Self { scalar: count(field(), limits.scalar), ..Self::NONE },
            (Opcode::s_wait_loadcnt_dscnt, _) => {
                Self { vm: count(field() >> PAIRED_SHIFT, limits.vm), lgkm: count(field(), limits.lgkm), ..Self::NONE }
            }
            (Opcode::s_wait_storecnt_dscnt, _) => {
                let stores = count(field() >> PAIRED_SHIFT, limits.stores);
                Self { stores, lgkm: count(field(), limits.lgkm), ..Self::NONE }
            }
            _ => return None,
        })
    }

    /// Appends the real instructions that wait for these counts.
    pub fn append_to(self, out: &mut Vec<Inst>, target: &Subtarget) {
        if target.has(Feature::SplitCounters) {
            return self.append_one_by_one(out);
        }
        if (Self { stores: ANY, ..self }) != Self::NONE {
            out.push(Inst::with_immediate(Opcode::s_waitcnt, self.pack(target)));
        }
        if self.stores != ANY && target.has(Feature::StoreCounter) {
            out.push(Inst::with_immediate(Opcode::s_waitcnt_vscnt, self.stores.into()));
        }
    }

    fn append_one_by_one(mut self, out: &mut Vec<Inst>) {
        // The count for LDS can share an instruction with one of two others.
        for (op, count) in
            [(Opcode::s_wait_loadcnt_dscnt, &mut self.vm), (Opcode::s_wait_storecnt_dscnt, &mut self.stores)]
        {
            if *count != ANY && self.lgkm != ANY {
                out.push(Inst::with_immediate(op, u32::from(*count) << PAIRED_SHIFT | u32::from(self.lgkm)));
                *count = ANY;
                self.lgkm = ANY;
            }
        }
        for (op, count) in [
            (Opcode::s_wait_loadcnt, self.vm),
            (Opcode::s_wait_dscnt, self.lgkm),
            (Opcode::s_wait_expcnt, self.exp),
            (Opcode::s_wait_samplecnt, self.samples),
            (Opcode::s_wait_bvhcnt, self.rays),
            (Opcode::s_wait_kmcnt, self.scalar),
            (Opcode::s_wait_storecnt, self.stores),
        ] {
            if count != ANY {
                out.push(Inst::with_immediate(op, count.into()));
            }
        }
    }

    /// The field of `s_waitcnt`, which has no count for stores.
    pub(crate) fn pack(self, target: &Subtarget) -> u32 {
        let counts = self.and(target.sizes().counter_limits);
        let [vm, lgkm, exp] = [counts.vm, counts.lgkm, counts.exp].map(u32::from);
        match target.family() {
            Family::Gfx6
            | Family::Gfx7
            | Family::Gfx8
            | Family::Gfx9
            | Family::Gfx90a
            | Family::Gfx94
            | Family::Gfx103 => vm & 15 | exp << 4 | lgkm << 8 | (vm >> 4) << 14,
            Family::Gfx11 | Family::Gfx12 => exp | lgkm << 4 | vm << 10,
        }
    }

    pub(crate) fn unpack(bits: u32, target: &Subtarget) -> Self {
        let [vm, lgkm, exp] = match target.family() {
            Family::Gfx6
            | Family::Gfx7
            | Family::Gfx8
            | Family::Gfx9
            | Family::Gfx90a
            | Family::Gfx94
            | Family::Gfx103 => [bits & 15 | (bits >> 14) << 4, bits >> 8, bits >> 4],
            Family::Gfx11 | Family::Gfx12 => [bits >> 10, bits >> 4, bits],
        };
        let limits = target.sizes().counter_limits;
        Self { vm: count(vm, limits.vm), lgkm: count(lgkm, limits.lgkm), exp: count(exp, limits.exp), ..Self::NONE }
    }
}

/// The count in the low bits of `field`. A counter's limit is also the mask of its field.
fn count(field: u32, limit: u8) -> u8 {
    match field as u8 & limit {
        count if count == limit => ANY,
        count => count,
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
        const HELD = 1 << 7;
        const VALU_SCALAR_INPUTS = 1 << 8;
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
