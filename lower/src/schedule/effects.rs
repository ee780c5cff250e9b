//! What keeps an instruction in its place, besides the virtual registers that it names.

use gcnc_machine::{
    Format, Implicit, Inst, MemObject, ModFlags, OpFlags, Opcode, Operand, Registers, SCRATCH_RESOURCE, Unit, VReg,
};

/// Accesses to different spaces never touch the same bytes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Space {
    Lds,
    Scratch,
    Global,
}

impl Space {
    pub const ALL: [Self; 3] = [Self::Lds, Self::Scratch, Self::Global];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    None,
    Reads(&'static [Space]),
    /// Also a load that must keep its order.
    Writes(&'static [Space]),
    /// No memory access crosses it.
    Fence,
    /// Nothing crosses it.
    Barrier,
}

impl Effect {
    #[inline]
    pub fn of(inst: &Inst) -> Self {
        let info = inst.op.info();
        if info.writes.intersects(Implicit::EXEC | Implicit::MODE) || inst.defs().iter().any(|def| def.phys().is_some())
        {
            return Self::Barrier;
        }
        if info.is(OpFlags::SIDE_EFFECT) {
            return match inst.op {
                Opcode::p_keep => Self::None,
                Opcode::s_waitcnt | Opcode::s_waitcnt_vscnt | Opcode::s_barrier => Self::Fence,
                _ if matches!(info.unit, Unit::Vmem | Unit::Lds | Unit::Export) => Self::Fence,
                _ => Self::Barrier,
            };
        }
        if !info.flags.intersects(OpFlags::ATOMIC) {
            return Self::None;
        }
        let is_ordered = inst.object == MemObject::Ordered;
        let spaces: &[Space] = match info.format {
            _ if inst.mods.has(ModFlags::LDS) || info.reads.contains(Implicit::M0) => &Space::ALL,
            Format::Ds => &[Space::Lds],
            Format::Scratch => &[Space::Scratch],
            Format::Mubuf if inst.uses()[1] == Operand::Phys(SCRATCH_RESOURCE) => &[Space::Scratch],
            Format::Global | Format::Smem | Format::Mubuf | Format::Mtbuf | Format::Mimg => &[Space::Global],
            _ => &Space::ALL,
        };
        if info.is(OpFlags::STORES) || inst.mods.has(ModFlags::LDS) || is_ordered {
            // Volatile and atomic accesses keep their order across spaces too.
            Self::Writes(if is_ordered { &Space::ALL } else { spaces })
        } else if info.unit == Unit::Smem || inst.object == MemObject::Constant {
            Self::None
        } else {
            Self::Reads(spaces)
        }
    }
}

/// What is known of the bytes that an access touches. The default is nothing.
#[derive(Clone, Copy, Default)]
pub struct Footprint {
    object: MemObject,
    extent: Option<Extent>,
}

impl Footprint {
    /// `name` numbers the value that a register holds.
    pub fn of(inst: &Inst, registers: &Registers, name: impl FnMut(VReg) -> u32) -> Self {
        Self { object: inst.object, extent: Extent::of(inst, registers, name) }
    }

    pub fn misses(&self, other: &Self) -> bool {
        !self.object.may_alias(other.object) || self.extent.zip(other.extent).is_some_and(|(a, b)| a.is_apart_from(&b))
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
        let is_plain = !info.is(OpFlags::ATOMIC) && !info.flags.intersects(OpFlags::TWO_OFFSETS | OpFlags::NO_ADDRESS);
        if !is_plain
            || info.reads.contains(Implicit::M0)
            || inst.mods.has(ModFlags::GDS)
            || inst.object == MemObject::Ordered
        {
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
            registers.parts(operand).iter().zip(slots).for_each(|(&vreg, slot)| *slot = name(vreg));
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
