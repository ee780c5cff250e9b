//! The operations. Each takes its arguments in the order of LLVM's text, unless it says otherwise.

use super::{AddrSpace, Address, Align, AsmId, Body, CallId, FuncId, GlobalId, Intrinsic, Type, Uniformity};
use crate::divergence::Variance;
use crate::ssa::{Block, Exit, Operation, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Param,

    // Constants, which are in no block. Any pure operation on constants may be one too.
    /// Also `poison`.
    Undef,
    /// All bits zero, for any type but a scalar of up to 64 bits.
    Zero,
    /// A scalar of up to 64 bits, zero-extended; a float's bits; `null`.
    Const(u64),
    /// A vector or aggregate from its members, or an integer of over 64 bits from `i64`s, lowest first.
    Compose,
    Global(GlobalId),
    Function(FuncId),

    Int(IntOp),
    Float(FloatOp),
    FNeg,
    ICmp(IntPredicate),
    FCmp(FloatPredicate),
    Cast(Cast),
    Select,
    Freeze,

    ExtractElement,
    InsertElement,
    /// The third argument is the constant mask.
    ShuffleVector,
    /// One level of an aggregate; the text's longer paths become chains.
    ExtractValue(u32),
    InsertValue(u32),

    /// `[base, index]`: `base + index * stride`. A `getelementptr` becomes a chain of these.
    Gep {
        stride: u64,
    },
    /// `[count]` times `size` bytes. It is static if the count is constant and it stands in the entry block.
    Alloca {
        size: u32,
        align: Align,
        shares: Option<SharedBytes>,
    },
    /// `[address]`
    Load(Access),
    /// `[address, value]`
    Store(Access),
    /// `[address, value]`
    AtomicRmw(RmwOp, Access),
    /// `[address, expected, new]`, giving `{ old, i1 }`. The ordering covers both outcomes.
    CmpXchg(Access),
    Fence(Access),

    Intrinsic(Intrinsic),
    /// `[callee, arguments...]`
    Call(CallId, Tail),
    /// The arguments are the inputs.
    Asm(AsmId),
}

impl Operation for Op {
    type Value = Value;
    type Type = Type;
    const PARAM: Self = Self::Param;
    const UNDEF: Self = Self::Undef;

    fn has_effect(self) -> bool {
        match self {
            Self::Load(access) => !access.is_plain(),
            Self::Store(_) | Self::AtomicRmw(..) | Self::CmpXchg(_) | Self::Fence(_) => true,
            Self::Call(..) | Self::Asm(_) => true,
            Self::Intrinsic(intrinsic) => intrinsic.has_effect(),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntOp {
    Add,
    Sub,
    Mul,
    UDiv,
    SDiv,
    URem,
    SRem,
    Shl,
    LShr,
    AShr,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FloatOp {
    Add,
    Sub,
    Mul,
    Div,
    Rem,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntPredicate {
    Eq,
    Ne,
    Ugt,
    Uge,
    Ult,
    Ule,
    Sgt,
    Sge,
    Slt,
    Sle,
}

impl IntPredicate {
    pub const fn is_signed(self) -> bool {
        matches!(self, Self::Sgt | Self::Sge | Self::Slt | Self::Sle)
    }

    /// Holds where this one fails.
    pub const fn inverse(self) -> Self {
        use IntPredicate::*;
        [Ne, Eq, Ule, Ult, Uge, Ugt, Sle, Slt, Sge, Sgt][self as usize]
    }

    /// The same test with the operands exchanged.
    pub const fn swapped(self) -> Self {
        use IntPredicate::*;
        [Eq, Ne, Ult, Ule, Ugt, Uge, Slt, Sle, Sgt, Sge][self as usize]
    }

    pub const fn unsigned(self) -> Self {
        use IntPredicate::*;
        [Eq, Ne, Ugt, Uge, Ult, Ule, Ugt, Uge, Ult, Ule][self as usize]
    }
}

bitflags::bitflags! {
    /// The outcomes of a comparison for which the predicate holds: `ule` is `UNORDERED | LESS | EQUAL`.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct FloatPredicate: u8 {
        const EQUAL = 1;
        const GREATER = 2;
        const LESS = 4;
        const UNORDERED = 8;
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cast {
    Trunc,
    ZExt,
    SExt,
    FpTrunc,
    FpExt,
    FpToUi,
    FpToSi,
    UiToFp,
    SiToFp,
    PtrToInt,
    IntToPtr,
    Bitcast,
    AddrSpace,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum RmwOp {
    Xchg,
    Add,
    Sub,
    And,
    Nand,
    Or,
    Xor,
    Max,
    Min,
    UMax,
    UMin,
    FAdd,
    FSub,
    FMax,
    FMin,
    FMaximum,
    FMinimum,
    UIncWrap,
    UDecWrap,
    USubCond,
    USubSat,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Access {
    pub align: Align,
    pub ordering: Ordering,
    pub scope: Scope,
    pub flags: AccessFlags,
}

impl Access {
    /// Whether it is neither volatile nor atomic.
    pub fn is_plain(self) -> bool {
        !self.flags.contains(AccessFlags::VOLATILE) && self.ordering == Ordering::NotAtomic
    }
}

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct AccessFlags: u16 {
        const VOLATILE = 1;
        const NON_TEMPORAL = 1 << 1;
        /// `!invariant.load`
        const INVARIANT = 1 << 2;
        /// A `one-as` scope: it orders only the address space that it touches.
        const ONE_ADDRESS_SPACE = 1 << 3;
        /// `!amdgpu.no.fine.grained.memory`
        const NO_FINE_GRAINED = 1 << 4;
        /// `!amdgpu.no.remote.memory`
        const NO_REMOTE = 1 << 5;
        /// `!amdgpu.ignore.denormal.mode`
        const IGNORE_DENORMAL_MODE = 1 << 6;
        /// `!noalias.addrspace` rules private memory out.
        const NOT_PRIVATE = 1 << 7;
        /// `!mmra` limits a fence to LDS.
        const ONLY_LOCAL = 1 << 8;
        /// `!mmra` limits a fence to global memory.
        const ONLY_GLOBAL = 1 << 9;
        /// `!amdgpu.noclobber`: nothing in the kernel writes the location before this load.
        const NO_CLOBBER = 1 << 10;
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Ordering {
    #[default]
    NotAtomic,
    Unordered,
    Monotonic,
    Acquire,
    Release,
    AcqRel,
    SeqCst,
}

impl Ordering {
    pub const fn acquires(self) -> bool {
        matches!(self, Self::Acquire | Self::AcqRel | Self::SeqCst)
    }

    pub const fn releases(self) -> bool {
        matches!(self, Self::Release | Self::AcqRel | Self::SeqCst)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Scope {
    SingleThread,
    Wavefront,
    Workgroup,
    Agent,
    #[default]
    System,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tail {
    No,
    /// `tail`: the callee touches none of the caller's stack objects.
    May,
    Must,
}

impl From<Address> for Op {
    fn from(address: Address) -> Self {
        match address {
            Address::Global(id) => Self::Global(id),
            Address::Function(id) => Self::Function(id),
        }
    }
}

impl Op {
    pub const fn address(self) -> Option<Address> {
        match self {
            Self::Global(id) => Some(Address::Global(id)),
            Self::Function(id) => Some(Address::Function(id)),
            _ => None,
        }
    }

    pub const fn access_mut(&mut self) -> Option<&mut Access> {
        match self {
            Self::Load(access) | Self::Store(access) | Self::AtomicRmw(_, access) => Some(access),
            Self::CmpXchg(access) | Self::Fence(access) => Some(access),
            _ => None,
        }
    }

    pub fn access(mut self) -> Option<Access> {
        self.access_mut().copied()
    }
}

impl Body {
    /// `in_sgprs` says which of the function's parameters are uniform.
    pub fn variance(&self, in_sgprs: impl Fn(usize) -> bool) -> impl Fn(Value) -> Variance {
        let mut in_vgprs = cranelift_entity::EntitySet::new();
        for (index, &param) in self.blocks[Block::ENTRY].params.iter().enumerate() {
            if !in_sgprs(index) {
                in_vgprs.insert(param);
            }
        }
        move |value| if in_vgprs.contains(value) { Variance::Divergent } else { self.variance_of_operation(value) }
    }

    fn variance_of_operation(&self, value: Value) -> Variance {
        let space = || self[self.args(value)[0]].ty.addr_space();
        match self[value].op {
            Op::Load(_) if matches!(space(), Some(AddrSpace::PRIVATE | AddrSpace::FLAT)) => Variance::Divergent,
            Op::AtomicRmw(..) | Op::CmpXchg(_) | Op::Call(..) | Op::Asm(_) => Variance::Divergent,
            Op::Intrinsic(intrinsic) => match intrinsic.uniformity() {
                Uniformity::Follows if !intrinsic.writes_memory() => Variance::LikeOperands,
                Uniformity::Uniform => Variance::Uniform,
                _ => Variance::Divergent,
            },
            _ => Variance::LikeOperands,
        }
    }

    /// The value of a scalar constant of up to 64 bits.
    pub fn unsigned(&self, value: Value) -> Option<u64> {
        if let Op::Const(bits) = self[value].op { Some(bits) } else { None }
    }

    /// The value of a scalar constant of up to 64 bits, sign-extended.
    pub fn signed(&self, value: Value) -> Option<i64> {
        let unused = 64u32.checked_sub(self[value].ty.bits())?;
        self.unsigned(value).map(|bits| (bits << unused) as i64 >> unused)
    }

    /// The index of the edge that a block's branch or switch takes, where its selector has up to 64 bits.
    pub fn way_out(&self, block: Block, selector: u64) -> usize {
        let terminator = &self.blocks[block].terminator;
        if terminator.kind == Exit::Branch {
            return usize::from(selector == 0);
        }
        let cases = &self[terminator.args][1..];
        cases.iter().position(|&case| self.unsigned(case) == Some(selector)).map_or(0, |case| 1 + case)
    }

    /// A new scalar constant of up to 64 bits, from the low bits of `bits`.
    pub fn constant(&mut self, ty: Type, bits: u64) -> Value {
        self.make(Op::Const(bits & u64::MAX >> (64 - ty.bits())), ty, &[])
    }
}

/// Names a group of a function's stack objects of which no two are alive at once. A pass that moves accesses past each
/// other by their objects, or brings in another function's, must take the names away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SharedBytes(pub u8);
