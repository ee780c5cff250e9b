//! LLVM's calling convention: which registers mean what, and the shape of a frame.

use crate::{Feature, Function, Phys, RegFile, SymbolId};
use serde::{Deserialize, Serialize};

/// Describes scratch memory to a callee, where that is reached through buffer instructions.
pub const SCRATCH_RESOURCE: Phys = Phys::sgprs(0, 4);
pub const RETURN_ADDRESS: Phys = Phys::sgprs(30, 2);
pub const STACK_POINTER: Phys = Phys::sgprs(32, 1);
pub const FRAME_POINTER: Phys = Phys::sgprs(33, 1);
/// The stack pointer as it came in, where the frame pointer is somewhere else.
pub const BASE_POINTER: Phys = Phys::sgprs(34, 1);
/// The first pair that carries no argument and that an epilogue does not restore.
pub const TAIL_CALL_TARGET: Phys = Phys::sgprs(40, 2);
/// Describes scratch memory to a chained function. The SGPRs below it carry arguments.
pub const CHAIN_RESOURCE: Phys = Phys::sgprs(48, 4);
/// Where a jump to a chained function keeps that function's address, and the exec that it starts with.
pub const CHAIN_TARGET: Phys = Phys::sgprs(52, 2);
pub const CHAIN_EXEC: Phys = Phys::sgprs(54, 2);
/// Where the trap handler finds the address of the queue, without `Feature::DoorbellTraps`.
pub const TRAP_QUEUE: Phys = Phys::sgprs(0, 2);
pub const STACK_ALIGN: u32 = 16;

/// The registers that a callee preserves. The conventions differ only in the SGPRs, of which each has a bit here.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Preserved(u128);

impl Preserved {
    /// Every other eight from s32 on.
    pub const C: Self = Self(0x3ff_00ff_00ff_00ff_00ff << 32);
    /// s4 to s29, the frame's registers, and all from s64 on.
    pub const GFX: Self = Self(0x3ff_ffff_ffff << 64 | 0x7_3fff_fff0);

    pub fn and(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }

    pub fn has(self, file: RegFile, index: u16) -> bool {
        match file {
            RegFile::Scalar => index < 128 && self.0 >> index & 1 != 0,
            RegFile::Vector => index >= 40 && index % 16 >= 8,
            RegFile::Accum => index >= 32,
        }
    }
}

impl Default for Preserved {
    fn default() -> Self {
        Self::C
    }
}

/// The descriptor of scratch memory, and where an entry point gets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ScratchResource {
    pub registers: Phys,
    pub source: ResourceSource,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ResourceSource {
    /// It is in its registers already.
    Given,
    /// At this offset in a table, the high half of whose address is the program's unless it is stated.
    Table { low: Phys, high: Option<u32>, offset: u32 },
    /// These registers hold the base address.
    Base(Phys),
    /// These registers point at the base address.
    PointerToBase(Phys),
    /// The loader fills the base address in.
    Symbols([SymbolId; 2]),
}

impl Default for ScratchResource {
    fn default() -> Self {
        Self { registers: SCRATCH_RESOURCE, source: ResourceSource::Given }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FunctionKind {
    /// Started by the hardware, with these SGPRs for setting scratch up if it turns out to be needed.
    Entry {
        wave_offset: Option<Phys>,
        flat_scratch_init: Option<Phys>,
    },
    Callable,
    /// Jumped to, with its scratch set up and empty. It keeps the inactive lanes of all VGPRs for the next function.
    Chained {
        /// From this VGPR on it keeps the active lanes too.
        first_kept: Option<u8>,
    },
}

/// How many registers of each file a function may use, not counting VCC and the like.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Budget {
    pub sgprs: u16,
    /// Where VGPRs and AGPRs share one file, the limit on both together.
    pub vgprs: u16,
}

/// What offsets into a frame are relative to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum FrameBase {
    /// The start of the wave's scratch: an entry point's frame.
    #[default]
    Zero,
    /// The stack pointer, which the function leaves alone.
    StackPointer,
    /// The frame pointer, which is the stack pointer as it came in.
    FramePointer,
    /// The frame pointer, which is past the incoming arguments and aligned.
    Realigned,
}

impl FrameBase {
    pub fn register(self) -> Option<Phys> {
        match self {
            Self::Zero => None,
            Self::StackPointer => Some(STACK_POINTER),
            Self::FramePointer | Self::Realigned => Some(FRAME_POINTER),
        }
    }

    /// Those that a function sets for itself, and so must save.
    pub fn own_registers(self) -> &'static [Phys] {
        match self {
            Self::Zero | Self::StackPointer => &[],
            Self::FramePointer => &[FRAME_POINTER],
            Self::Realigned => &[FRAME_POINTER, BASE_POINTER],
        }
    }

    /// The register that points at the incoming stack arguments.
    pub fn arguments_register(self) -> Option<Phys> {
        if self == Self::Realigned { Some(BASE_POINTER) } else { self.register() }
    }
}

/// One lane's frame. The stack grows upwards.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Frame {
    pub base: FrameBase,
    /// Bytes in use above the base.
    pub size: u32,
    pub align: u32,
    /// Bytes of incoming stack arguments.
    pub arguments: u32,
    /// The most bytes of arguments that a call puts above the stack pointer.
    pub outgoing: u32,
    pub has_calls: bool,
    /// Its tail calls go to chained functions.
    pub chains: bool,
    /// The body moves the stack pointer.
    pub is_dynamic: bool,
    /// The offset of the slots through which frame code borrows registers.
    pub emergency: Option<u32>,
    pub resource: ScratchResource,
    /// What the function gives back to its caller, and what all its callees give back to it.
    pub for_caller: Preserved,
    pub across_calls: Option<Preserved>,
}

impl Frame {
    pub const EMERGENCY_BYTES: u32 = 8;
    /// An offset up to this fits the immediate of any scratch access.
    pub const NEAR: u32 = 2040;

    /// Reserves `size` bytes and returns their offset. A frame that outgrows the near offsets first gets its
    /// emergency slots, so that those are always in range.
    pub fn allocate(&mut self, size: u32, align: u32) -> u32 {
        if self.size.next_multiple_of(align).saturating_add(size) > Self::NEAR - Self::EMERGENCY_BYTES {
            self.reserve_emergency_slots();
        }
        let offset = self.size.next_multiple_of(align);
        self.size = offset + size;
        offset
    }

    pub fn reserve_emergency_slots(&mut self) -> u32 {
        *self.emergency.get_or_insert_with(|| {
            self.size = self.size.next_multiple_of(4) + Self::EMERGENCY_BYTES;
            self.size - Self::EMERGENCY_BYTES
        })
    }
}

impl Function {
    /// The SGPRs through which the stack is reached, and which no value may have.
    pub fn frame_registers(&self) -> Vec<Phys> {
        let mut registers = self.frame.base.own_registers().to_vec();
        let has_stack = self.kind == FunctionKind::Callable || self.frame.has_calls || self.frame.is_dynamic;
        if has_stack {
            registers.push(STACK_POINTER);
        }
        if !self.subtarget.has(Feature::ArchitectedFlatScratch) {
            registers.push(self.frame.resource.registers);
        }
        registers
    }
}
