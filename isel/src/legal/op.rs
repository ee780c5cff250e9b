//! The operations of the legal dialect.

use cranelift_entity::entity_impl;
use gcnc_frontend::divergence::Variance;
use gcnc_frontend::ir::{Align, IntPredicate, RmwOp};
use gcnc_frontend::ssa::{Operation, ValueId};
use gcnc_machine::{
    Accepts, CachePolicy, LaunchSgprs, MemEffect, MemObject, Memories, Modifiers, OpFlags, Opcode, OperandType, Phys,
    RegFile, Region, SymbolId, Unit,
};

/// The selector with which `v_perm_b32` gives zero. 0 to 3 are the bytes of its second operand, and 4 to 7 of its first.
pub const PERM_ZERO: u8 = 12;

/// A value of the legal dialect.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Value(u32);
entity_impl!(Value, "%v");

impl ValueId for Value {}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ty {
    Bool,
    Dwords(u8),
}

impl Ty {
    pub const VOID: Self = Self::Dwords(0);
    pub const B32: Self = Self::Dwords(1);
    pub const B64: Self = Self::Dwords(2);

    pub fn dwords(self) -> usize {
        if let Self::Dwords(count) = self { count.into() } else { 0 }
    }

    /// Of a boolean or an integer.
    pub fn bits(self) -> u32 {
        if let Self::Dwords(count) = self { 32 * u32::from(count.min(2)) } else { 1 }
    }

    pub fn mask(self) -> u64 {
        u64::MAX.checked_shr(64 - self.bits()).unwrap_or(0)
    }

    /// The bits of an integer of this type, as a signed number.
    pub fn signed(self, bits: u64) -> i64 {
        let unused = 64 - self.bits();
        (bits << unused) as i64 >> unused
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct CallId(u32);
entity_impl!(CallId, "call");

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct AsmId(u32);
entity_impl!(AsmId, "asm");

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Param,
    Undef,
    Const(u64),
    /// An optional operand of a machine instruction that is left out.
    Absent,
    /// What a register held at the function's entry.
    Input(Input),
    /// A wide value from its dwords.
    Compose,
    Extract(u8),

    /// An integer or boolean operation that both units have.
    Alu(Alu),
    Cmp(IntPredicate),
    Select,
    /// One instruction, with an argument for each input of its row and then one for M0 if it reads that.
    Machine(Opcode, Modifiers, Nature),
    /// The lane mask that a machine instruction gives as its second result.
    Flag,

    /// `[address]`, or `[base, index]` once the address has been split.
    Load(Mem),
    /// `[address, data]`, then the index.
    Store(Mem),
    /// `[address, data]`, then the index. Exchanging with a comparison takes the new value and then the expected.
    Atomic(AtomicOp, Mem),
    Symbol(SymbolId, Reach),
    /// The private address that a frame register stands for.
    FrameAddress(Phys),
    Read(Phys),
    Write(Phys),

    /// The active lanes in which a boolean holds.
    Ballot,
    /// Whether the lane's bit is set.
    LaneBit,
    /// Its argument, which is worth moving to an SGPR if it is uniform.
    PreferScalar,
    /// Its argument, a dword or a boolean, hidden from the folds. It exists only while the body is built.
    Freeze,
    /// Its argument as each lane last saw it: how a value leaves a divergent loop.
    PerLane,
    /// `[active, inactive]`, for whole-wave mode.
    SetInactive,
    /// Its argument, computed with every lane on.
    WholeWave,

    /// Makes exec what a mask says from here on, in a block that every lane passes once. An initial one takes
    /// effect before the vector inputs are read.
    SetExec {
        change: ExecChange,
        is_initial: bool,
    },

    /// `[target, a dword for each register of the call site]`
    Call(CallId),
    Asm(AsmId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Alu {
    // On one or two dwords. A shift's amount is one dword, taken modulo the width.
    Add,
    Sub,
    Shl,
    LShr,
    AShr,
    // On a dword or a boolean.
    And,
    Or,
    Xor,
    /// `a & !b`
    AndNot,
    /// `a | !b`
    OrNot,
    // On dwords.
    Mul,
    MulHiU,
    MulHiS,
    /// With a two-dword result.
    MulWideU,
    MulWideS,
    UMin,
    UMax,
    SMin,
    SMax,
    /// `[value, offset, width]`, both constant.
    BfeU,
    BfeS,
    Abs,
    Popcount,
    /// All ones for zero.
    LeadingZeros,
    /// All ones for zero.
    TrailingZeros,
    Reverse,
    /// `[high, low, constant selector]`, as `v_perm_b32`.
    Perm,
}

impl Alu {
    pub fn commutes(self) -> bool {
        use Alu::*;
        matches!(self, Add | And | Or | Xor | Mul | MulHiU | MulHiS | MulWideU | MulWideS | UMin | UMax | SMin | SMax)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ExecChange {
    Exactly,
    /// With the other lanes of each quad.
    WholeQuads,
}

/// How freely a machine instruction may be merged, moved or dropped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Nature {
    Pure,
    /// It depends on which lanes are active, and stays in its block.
    Convergent,
    /// It reads memory.
    Reads,
    /// It must run, but changes no memory that this function reads.
    Ordered,
    Writes,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Input {
    DispatchPtr,
    QueuePtr,
    KernargPtr,
    DispatchId,
    WorkgroupId(u8),
    /// A dword of a kernel's arguments that is preloaded.
    Argument(u8),
    Register(Phys),
}

impl Input {
    /// What a kernel must ask for to get it. The code for firmware that cannot preload arguments loads them itself.
    pub fn launch_sgprs(self) -> LaunchSgprs {
        match self {
            Self::DispatchPtr => LaunchSgprs::DISPATCH_PTR,
            Self::QueuePtr => LaunchSgprs::QUEUE_PTR,
            Self::KernargPtr | Self::Argument(_) => LaunchSgprs::KERNARG_SEGMENT_PTR,
            Self::DispatchId => LaunchSgprs::DISPATCH_ID,
            Self::WorkgroupId(dimension) => {
                LaunchSgprs::from_bits_retain(LaunchSgprs::WORKGROUP_ID_X.bits() << dimension)
            }
            Self::Register(_) => LaunchSgprs::empty(),
        }
    }
}

/// How code finds a symbol.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reach {
    Direct,
    /// The result is the address of the symbol's entry in the global offset table.
    Got,
    /// The result is one dword: half of the address, which the loader writes into the code.
    AbsoluteLow,
    AbsoluteHigh,
    /// The result is one dword: an address in LDS with this alignment, which the driver chooses.
    Lds(Align),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Space {
    Global,
    Flat,
    Local,
    Region,
    Private,
    /// Constants behind a uniform buffer descriptor, which is the address.
    Buffer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum AtomicOp {
    Rmw(RmwOp),
    PackedHalfAdd,
    PackedBFloatAdd,
    CmpXchg,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mem {
    pub space: Space,
    pub bytes: u8,
    /// Of the address with the offset added.
    pub align: Align,
    pub traits: MemTraits,
    pub cache: CachePolicy,
    pub object: MemObject,
    pub offset: i32,
    /// For an LDS access in two halves, the bytes from the first to the second.
    pub stride: u16,
}

impl Mem {
    /// What the access touches, in the terms of the table of memory order.
    pub fn region(self) -> Region {
        let memories = match self.space {
            Space::Global | Space::Buffer => Memories::GLOBAL,
            Space::Local | Space::Region => Memories::LDS,
            Space::Private => Memories::SCRATCH,
            Space::Flat => Memories::all(),
        };
        let object = if self.traits.contains(MemTraits::EXACT) {
            MemObject::Ordered
        } else if self.traits.contains(MemTraits::CONSTANT) {
            MemObject::Constant
        } else if self.space == Space::Private {
            MemObject::Stack
        } else {
            self.object
        };
        Region { memories, object }
    }
}

impl Nature {
    /// What a machine instruction of this nature points into, if it is an access.
    pub fn object(self) -> MemObject {
        match self {
            Self::Pure => MemObject::Constant,
            Self::Ordered => MemObject::Ordered,
            Self::Convergent | Self::Reads | Self::Writes => MemObject::Any,
        }
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct MemTraits: u8 {
        /// A narrow load extends the sign.
        const SIGNED = 1;
        /// Volatile or atomic: it happens as written.
        const EXACT = 1 << 1;
        /// Nothing has written the memory since the launch, so the scalar cache may serve it.
        const UNWRITTEN = 1 << 2;
        /// Nothing ever writes it.
        const CONSTANT = 1 << 3 | Self::UNWRITTEN.bits();
        /// The last argument is an unsigned dword that is added to the address.
        const INDEXED = 1 << 4;
        /// A narrow store takes its data from bit 16 on.
        const HIGH_HALF = 1 << 5;
        /// A flat address is not in scratch.
        const NOT_PRIVATE = 1 << 6;
    }
}

impl Operation for Op {
    type Value = Value;
    type Type = Ty;
    const PARAM: Self = Self::Param;
    const UNDEF: Self = Self::Undef;

    fn has_effect(self) -> bool {
        match self {
            Self::Machine(_, _, nature) => matches!(nature, Nature::Ordered | Nature::Writes),
            Self::Load(mem) => mem.traits.contains(MemTraits::EXACT),
            Self::Store(_) | Self::Atomic(..) | Self::Write(_) | Self::Call(_) | Self::Asm(_) => true,
            Self::SetExec { .. } => true,
            _ => false,
        }
    }
}

impl Op {
    pub fn memory(&self) -> Option<&Mem> {
        if let Self::Load(mem) | Self::Store(mem) | Self::Atomic(_, mem) = self { Some(mem) } else { None }
    }

    pub fn memory_mut(&mut self) -> Option<&mut Mem> {
        if let Self::Load(mem) | Self::Store(mem) | Self::Atomic(_, mem) = self { Some(mem) } else { None }
    }

    pub fn memory_effect(self) -> MemEffect {
        match self {
            Self::Load(mem) => MemEffect::read(mem.region()),
            Self::Store(mem) => MemEffect::write(mem.region()),
            Self::Atomic(_, mem) => MemEffect::Ordered(mem.region().memories),
            Self::Machine(op, mods, nature) => MemEffect::of(op, mods, nature.object()),
            Self::Call(_) | Self::Asm(_) => MemEffect::Unknown,
            _ => MemEffect::None,
        }
    }

    /// Whether the result depends on the arguments alone, wherever it is computed.
    pub fn is_pure(self) -> bool {
        match self {
            Self::Compose | Self::Extract(_) | Self::Alu(_) | Self::Cmp(_) | Self::Select | Self::Flag => true,
            Self::Symbol(..) | Self::FrameAddress(_) | Self::LaneBit | Self::PreferScalar | Self::Freeze => true,
            Self::Machine(_, _, nature) => nature == Nature::Pure,
            Self::Load(mem) => mem.traits.contains(MemTraits::CONSTANT),
            Self::Read(register) => register.is_fixed_at_launch(),
            _ => false,
        }
    }

    /// For all but inline assembly, whose constraints say.
    pub fn variance(self) -> Variance {
        match self {
            Self::Input(Input::Register(register)) if register.file != RegFile::Scalar => Variance::Divergent,
            Self::Load(Mem { space: Space::Private | Space::Flat, .. }) => Variance::Divergent,
            Self::Atomic(..) | Self::Call(_) | Self::LaneBit | Self::PerLane | Self::SetInactive => Variance::Divergent,
            Self::Ballot | Self::Load(Mem { space: Space::Buffer, .. }) => Variance::Uniform,
            Self::Machine(Opcode::v_mbcnt_lo_u32_b32 | Opcode::v_mbcnt_hi_u32_b32, ..) => Variance::Divergent,
            Self::Machine(op, _, nature) => match (op.info().unit, nature) {
                (Unit::Smem | Unit::Salu, Nature::Pure) => Variance::LikeOperands,
                _ if has_scalar_result(op) => Variance::Uniform,
                _ if op.info().is(OpFlags::TRANSPOSES) => Variance::Divergent,
                (_, Nature::Pure | Nature::Reads | Nature::Ordered) => Variance::LikeOperands,
                (_, Nature::Convergent | Nature::Writes) => Variance::Divergent,
            },
            _ => Variance::LikeOperands,
        }
    }
}

/// Whether the first result is in SGPRs and is no lane mask.
pub fn has_scalar_result(op: Opcode) -> bool {
    op.info().defs().first().is_some_and(|kind| kind.accepts == Accepts::SGPR && kind.ty != OperandType::LaneMask)
}
