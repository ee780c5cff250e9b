//! Memory order: what each access may cross.
//!
//! This is the one statement of it. The merger of accesses, the choice of a scalar load, the scheduler and the waits
//! all ask here. With `x` where two effects may trade places, and `?` where they may if their regions do not overlap:
//!
//! |                           | none | read | write | ordered, fence, unknown |
//! |---------------------------|------|------|-------|-------------------------|
//! | none                      | x    | x    | x     | x                       |
//! | read                      | x    | x    | ?     |                         |
//! | write                     | x    | ?    | ?     |                         |
//! | ordered, fence, unknown   | x    |      |       |                         |

use crate::{Format, Implicit, Inst, MemObject, Memories, ModFlags, Modifiers, OpFlags, Opcode, Region, Unit};

/// What an instruction does to memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MemEffect {
    /// Also a load of constant memory.
    None,
    Read(Region),
    Write(Region),
    /// A volatile or atomic access. It may be how waves signal each other, whichever memory it is in.
    Ordered(Memories),
    /// A barrier, a wait, a cache operation, a message or an export: it touches no bytes that a load could see, but
    /// others may take it as a signal.
    Fence,
    /// A call or inline assembly.
    Unknown,
}

impl MemEffect {
    /// Of a load.
    pub fn read(region: Region) -> Self {
        match region.object {
            MemObject::Constant => Self::None,
            MemObject::Ordered => Self::Ordered(region.memories),
            _ => Self::Read(region),
        }
    }

    /// Of a store.
    pub fn write(region: Region) -> Self {
        match region.object {
            MemObject::Ordered => Self::Ordered(region.memories),
            _ => Self::Write(region),
        }
    }

    /// Of a machine instruction whose address points into `object`.
    #[inline]
    pub fn of(op: Opcode, mods: Modifiers, object: MemObject) -> Self {
        let info = op.info();
        let loads = info.is(OpFlags::LOADS);
        let stores = info.is(OpFlags::STORES);
        if info.is(OpFlags::SIDE_EFFECT) && (loads || stores) && info.unit == Unit::Pseudo {
            return Self::Unknown;
        }
        if info.is(OpFlags::SIDE_EFFECT) {
            return if is_fence(op) { Self::Fence } else { Self::None };
        }
        if !loads && !stores {
            return Self::None;
        }
        let loads_to_lds = info.unit == Unit::Vmem && (mods.has(ModFlags::LDS) || info.reads.contains(Implicit::M0));
        if loads_to_lds {
            return Self::write(Region { memories: Memories::all(), object });
        }
        let memories = match info.format {
            Format::Ds => Memories::LDS,
            Format::Scratch => Memories::SCRATCH,
            Format::Mubuf if object == MemObject::Stack => Memories::SCRATCH,
            Format::Flat if mods.has(ModFlags::GLOBAL) => Memories::GLOBAL,
            Format::Global | Format::Smem | Format::Mubuf | Format::Mtbuf | Format::Mimg => Memories::GLOBAL,
            _ => Memories::all(),
        };
        match (loads, stores) {
            (true, true) => Self::Ordered(memories),
            (true, false) => Self::read(Region { memories, object }),
            (false, _) => Self::write(Region { memories, object }),
        }
    }

    /// Whether the two may happen in either order.
    #[inline]
    pub fn may_cross(self, other: Self) -> bool {
        match (self, other) {
            (Self::None, _) | (_, Self::None) | (Self::Read(_), Self::Read(_)) => true,
            (Self::Read(first) | Self::Write(first), Self::Read(second) | Self::Write(second)) => {
                !first.overlaps(second)
            }
            _ => false,
        }
    }

    /// Whether a later load of `region` may see other bytes than the launch began with, because of this alone. An
    /// ordered access may have awaited the writes of another launch.
    pub fn may_change(self, region: Region) -> bool {
        match self {
            Self::None | Self::Read(_) | Self::Fence => false,
            Self::Write(written) => written.overlaps(region),
            Self::Ordered(memories) => memories.intersects(region.memories),
            Self::Unknown => true,
        }
    }

    /// Whether later loads may see what other work-items have written before they came to such a place.
    pub fn synchronizes(self) -> bool {
        matches!(self, Self::Ordered(_) | Self::Fence | Self::Unknown)
    }
}

/// Of an opcode with a side effect.
fn is_fence(op: Opcode) -> bool {
    use Opcode::*;
    let is_signal = op.meets_other_waves() || matches!(op, p_barrier | s_sendmsg | s_sendmsghalt);
    let is_wait = op.info().is(OpFlags::WAITS);
    is_signal || is_wait || matches!(op.info().unit, Unit::Vmem | Unit::Lds | Unit::Export)
}

impl Opcode {
    /// Whether it is a work-group's barrier, or one half of it.
    #[inline]
    pub fn meets_other_waves(self) -> bool {
        matches!(self, Self::s_barrier | Self::s_barrier_signal | Self::s_barrier_signal_isfirst | Self::s_barrier_wait)
    }
}

impl Inst {
    #[inline]
    pub fn memory_effect(&self) -> MemEffect {
        MemEffect::of(self.op, self.mods, self.object)
    }
}
