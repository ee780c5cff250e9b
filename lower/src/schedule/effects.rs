//! What keeps an instruction in its place, besides the virtual registers that it names.

use gcnc_machine::{Format, Implicit, Inst, MemEffect, ModFlags, OpFlags, Opcode, Operand, Registers, Unit, VReg};

/// Whether no instruction at all may cross it. Of the others, the table of memory order says what they may cross.
#[inline]
pub fn is_barrier(inst: &Inst) -> bool {
    let info = inst.op.info();
    let changes_state = info.writes.intersects(Implicit::EXEC | Implicit::MODE);
    if changes_state || inst.defs().iter().any(|def| def.phys().is_some()) {
        return true;
    }
    let concerns_only_memory = matches!(info.unit, Unit::Vmem | Unit::Lds | Unit::Export)
        || info.is(OpFlags::WAITS)
        || inst.op.meets_other_waves();
    info.is(OpFlags::SIDE_EFFECT) && !concerns_only_memory && inst.op != Opcode::p_keep
}

/// What is known of the bytes that an access touches.
#[derive(Clone, Copy)]
pub struct Footprint {
    effect: MemEffect,
    extent: Option<Extent>,
}

impl Footprint {
    /// `name` numbers the value that a register holds.
    pub fn of(inst: &Inst, effect: MemEffect, registers: &Registers, name: impl FnMut(VReg) -> u32) -> Self {
        let is_plain = matches!(effect, MemEffect::Read(_) | MemEffect::Write(_));
        Self { effect, extent: if is_plain { Extent::of(inst, registers, name) } else { None } }
    }

    pub fn may_cross(&self, other: &Self) -> bool {
        self.effect.may_cross(other.effect) || self.extent.zip(other.extent).is_some_and(|(a, b)| a.is_apart_from(&b))
    }
}

/// Where an access is, relative to the registers that make its address.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Extent {
    /// Equal for equal address registers with equal contents.
    base: Base,
    start: i32,
    end: i32,
}

/// The format and the values in the address's registers.
type Base = (Format, [u32; 4]);

impl Extent {
    fn of(inst: &Inst, registers: &Registers, mut name: impl FnMut(VReg) -> u32) -> Option<Self> {
        let info = inst.op.info();
        let has_odd_address = info.flags.intersects(OpFlags::TWO_OFFSETS | OpFlags::NO_ADDRESS);
        let uses_m0 = info.reads.contains(Implicit::M0) || inst.mods.flags.intersects(ModFlags::GDS | ModFlags::LDS);
        if has_odd_address || uses_m0 {
            return None;
        }
        let scalar = match info.format {
            Format::Ds | Format::Flat => Operand::Off,
            Format::Global | Format::Scratch => inst.scalar_address(),
            _ => return None,
        };
        let mut values = [u32::MAX; 4];
        for (operand, slots) in [inst.uses()[0], scalar].iter().zip(values.chunks_mut(2)) {
            if operand.phys().is_some() {
                return None;
            }
            for (&vreg, slot) in registers.parts(operand).iter().zip(slots) {
                *slot = name(vreg);
            }
        }
        let data = if info.is(OpFlags::STORES) { info.uses()[1] } else { info.defs()[0] };
        let start = inst.mods.offset;
        Some(Self { base: (info.format, values), start, end: start + 4 * i32::from(data.dwords) })
    }

    /// In any one lane. Lanes that share memory without a fence between the accesses are in a race.
    fn is_apart_from(&self, other: &Self) -> bool {
        self.base == other.base && (self.end <= other.start || other.end <= self.start)
    }
}
