//! Intrinsics that come in families, whose members differ by a few properties.

use super::pattern::{Class, Pattern, Slot, slots::*};
use super::{Effect, RmwOp, Uniformity};

/// `amdgcn.{raw,struct}[.ptr].[t]buffer.*`. The arguments, each where it applies:
/// `[data, compare, descriptor, LDS base, bytes, index, offset, scalar offset, LDS offset, format, cache policy]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Buffer {
    pub op: BufferOp,
    /// `struct`, not `raw`.
    pub indexed: bool,
    /// The descriptor is a `ptr addrspace(8)`, not a `<4 x i32>`.
    pub pointer: bool,
    /// Bit 31 of the cache policy is set, or it is an `atomic.buffer.load`.
    pub volatile: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BufferOp {
    Load(BufferFormat),
    Store(BufferFormat),
    Atomic(RmwOp),
    CmpSwap,
    /// Nothing waits for an asynchronous one but `wait.asyncmark`.
    LoadToLds {
        is_async: bool,
    },
}

/// What says how the data is converted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BufferFormat {
    None,
    /// `.format`
    Descriptor,
    /// `tbuffer`
    Immediate,
}

const BUFFER_OPS: [(BufferOp, &str); 26] = [
    (BufferOp::Load(BufferFormat::None), "buffer.load"),
    (BufferOp::Load(BufferFormat::Descriptor), "buffer.load.format"),
    (BufferOp::Load(BufferFormat::Immediate), "tbuffer.load"),
    (BufferOp::Store(BufferFormat::None), "buffer.store"),
    (BufferOp::Store(BufferFormat::Descriptor), "buffer.store.format"),
    (BufferOp::Store(BufferFormat::Immediate), "tbuffer.store"),
    (BufferOp::LoadToLds { is_async: false }, "buffer.load.lds"),
    (BufferOp::LoadToLds { is_async: true }, "buffer.load.async.lds"),
    (BufferOp::CmpSwap, "buffer.atomic.cmpswap"),
    (BufferOp::Atomic(RmwOp::Xchg), "buffer.atomic.swap"),
    (BufferOp::Atomic(RmwOp::Add), "buffer.atomic.add"),
    (BufferOp::Atomic(RmwOp::Sub), "buffer.atomic.sub"),
    (BufferOp::Atomic(RmwOp::Min), "buffer.atomic.smin"),
    (BufferOp::Atomic(RmwOp::UMin), "buffer.atomic.umin"),
    (BufferOp::Atomic(RmwOp::Max), "buffer.atomic.smax"),
    (BufferOp::Atomic(RmwOp::UMax), "buffer.atomic.umax"),
    (BufferOp::Atomic(RmwOp::And), "buffer.atomic.and"),
    (BufferOp::Atomic(RmwOp::Or), "buffer.atomic.or"),
    (BufferOp::Atomic(RmwOp::Xor), "buffer.atomic.xor"),
    (BufferOp::Atomic(RmwOp::UIncWrap), "buffer.atomic.inc"),
    (BufferOp::Atomic(RmwOp::UDecWrap), "buffer.atomic.dec"),
    (BufferOp::Atomic(RmwOp::FAdd), "buffer.atomic.fadd"),
    (BufferOp::Atomic(RmwOp::FMin), "buffer.atomic.fmin"),
    (BufferOp::Atomic(RmwOp::FMax), "buffer.atomic.fmax"),
    (BufferOp::Atomic(RmwOp::USubCond), "buffer.atomic.cond.sub.u32"),
    (BufferOp::Atomic(RmwOp::USubSat), "buffer.atomic.sub.clamp.u32"),
];

impl Buffer {
    /// The number of arguments before the descriptor.
    pub const fn data_args(self) -> usize {
        match self.op {
            BufferOp::Load(_) | BufferOp::LoadToLds { .. } => 0,
            BufferOp::Store(_) | BufferOp::Atomic(_) => 1,
            BufferOp::CmpSwap => 2,
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        let mut all = Vec::new();
        for (op, _) in BUFFER_OPS {
            for indexed in [false, true] {
                all.extend([false, true].map(|pointer| Self { op, indexed, pointer, volatile: false }));
                if op == BufferOp::Load(BufferFormat::None) {
                    all.extend([false, true].map(|pointer| Self { op, indexed, pointer, volatile: true }));
                }
            }
        }
        all.into_iter()
    }

    pub(super) fn name(self) -> String {
        let addressing = if self.indexed { "struct." } else { "raw." };
        let descriptor = if self.pointer { "ptr." } else { "" };
        let op = BUFFER_OPS.iter().find(|&&(op, _)| op == self.op).map_or("buffer.atomic", |&(_, name)| name);
        let is_atomic_load = self.volatile && self.op == BufferOp::Load(BufferFormat::None);
        ["amdgcn.", addressing, descriptor, if is_atomic_load { "atomic." } else { "" }, op].concat()
    }

    pub(super) fn pattern(self) -> Pattern {
        use {BufferFormat::Immediate, BufferOp::*};
        let result = match self.op {
            Store(_) | LoadToLds { .. } => VOID,
            Load(BufferFormat::None | BufferFormat::Descriptor) => Slot::Overloaded(0, Class::Values),
            _ => ANY,
        };
        let mut pattern = Pattern::new(result, &[ANY, ANY][..self.data_args()]);
        pattern.params.push(if self.pointer { RESOURCE_PTR } else { V4I32 });
        if matches!(self.op, LoadToLds { .. }) {
            pattern.params.extend([LOCAL_PTR, IMM32]);
        }
        pattern.params.extend(std::iter::repeat_n(I32, 2 + usize::from(self.indexed)));
        if matches!(self.op, LoadToLds { .. } | Load(Immediate) | Store(Immediate)) {
            pattern.params.push(IMM32);
        }
        pattern.params.push(IMM32);
        pattern
    }

    pub(super) fn effect(self) -> Effect {
        if matches!(self.op, BufferOp::Load(_)) && !self.volatile { Effect::Reads } else { Effect::Writes }
    }

    pub(super) fn uniformity(self) -> Uniformity {
        if matches!(self.op, BufferOp::Load(_)) { Uniformity::Follows } else { Uniformity::Divergent }
    }
}

/// `amdgcn.cvt.*` with `fp8` or `bf8`. The last argument picks a byte, or a pair of them, of a dword.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float8 {
    pub conversion: Conversion8,
    /// It has five bits of exponent, not four.
    pub is_bf8: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Conversion8 {
    Widen,
    WidenPair,
    /// `[first, second, old, pair]`
    NarrowPair,
    /// `[value, random bits, old, byte]`
    NarrowStochastic,
}

impl Float8 {
    pub(super) fn all() -> impl Iterator<Item = Self> {
        use Conversion8::*;
        let conversions = [Widen, WidenPair, NarrowPair, NarrowStochastic];
        conversions.into_iter().flat_map(|conversion| [false, true].map(|is_bf8| Self { conversion, is_bf8 }))
    }

    pub(super) fn name(self) -> String {
        let (before, after) = match self.conversion {
            Conversion8::Widen => ("f32.", ""),
            Conversion8::WidenPair => ("pk.f32.", ""),
            Conversion8::NarrowPair => ("pk.", ".f32"),
            Conversion8::NarrowStochastic => ("sr.", ".f32"),
        };
        ["amdgcn.cvt.", before, if self.is_bf8 { "bf8" } else { "fp8" }, after].concat()
    }

    pub(super) fn pattern(self) -> Pattern {
        match self.conversion {
            Conversion8::Widen => Pattern::new(F32, &[I32, IMM32]),
            Conversion8::WidenPair => Pattern::new(V2F32, &[I32, IMM1]),
            Conversion8::NarrowPair => Pattern::new(I32, &[F32, F32, I32, IMM1]),
            Conversion8::NarrowStochastic => Pattern::new(I32, &[F32, I32, I32, IMM32]),
        }
    }

    pub(super) fn effect(self) -> Effect {
        Effect::Pure
    }

    pub(super) fn uniformity(self) -> Uniformity {
        Uniformity::Follows
    }
}

/// Declares a family whose members differ only by a word of their name.
macro_rules! named_family {
    ($(#[$doc:meta])* $family:ident $prefix:literal, $effect:ident, $lanes:ident, $($member:ident $name:literal)*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub enum $family {
            $($member,)*
        }

        impl $family {
            pub(crate) fn all() -> impl Iterator<Item = Self> {
                [$(Self::$member),*].into_iter()
            }

            pub(crate) fn name(self) -> &'static str {
                match self {
                    $(Self::$member => concat!($prefix, $name),)*
                }
            }

            pub(super) fn effect(self) -> Effect {
                Effect::$effect
            }

            pub(super) fn uniformity(self) -> Uniformity {
                Uniformity::$lanes
            }
        }
    };
}

named_family! {
    /// Over a vector's elements. `Fadd` and `Fmul` take a start value first, and go in order.
    Reduce "vector.reduce.", Pure, Follows,
    Add "add" Mul "mul" And "and" Or "or" Xor "xor" Smax "smax" Smin "smin" Umax "umax" Umin "umin"
    Fadd "fadd" Fmul "fmul" Fmax "fmax" Fmin "fmin" Fmaximum "fmaximum" Fminimum "fminimum"
}

impl Reduce {
    pub(super) fn pattern(self) -> Pattern {
        let floats = Slot::Overloaded(0, Class::FloatVector);
        match self {
            Self::Fadd | Self::Fmul => Pattern::new(Slot::Element, &[Slot::Element, floats]),
            Self::Fmax | Self::Fmin | Self::Fmaximum | Self::Fminimum => Pattern::new(Slot::Element, &[floats]),
            _ => Pattern::new(Slot::Element, &[Slot::Overloaded(0, Class::IntVector)]),
        }
    }
}

named_family! {
    /// Over the active lanes: `[value, strategy]`. `Sub` subtracts them all from zero.
    WaveReduce "amdgcn.wave.reduce.", CrossLane, Uniform,
    Add "add" Sub "sub" And "and" Or "or" Xor "xor" Smax "max" Smin "min" Umax "umax" Umin "umin"
}

impl WaveReduce {
    pub(super) fn pattern(self) -> Pattern {
        Pattern::new(WORD, &[WORD, IMM32])
    }
}

named_family! {
    /// What `read_register` names in its metadata argument, which the call does not keep. The name of
    /// each member is that of the intrinsic, a space, and that of the register.
    NamedRegister "read_register ", Ordered, Uniform,
    Exec "exec" ExecLo "exec_lo" ExecHi "exec_hi" M0 "m0"
    FlatScratch "flat_scratch" FlatScratchLo "flat_scratch_lo" FlatScratchHi "flat_scratch_hi"
}

impl NamedRegister {
    pub(super) fn pattern(self) -> Pattern {
        Pattern::new(if matches!(self, Self::Exec | Self::FlatScratch) { I64 } else { I32 }, &[])
    }
}
