//! The words that start an instruction or a value.

use crate::ir::{Cast, FloatOp, IntOp, Op, Tail};
use crate::ssa::Exit;
use crate::text::keywords::Keyword;

/// Instructions, told apart as far as their syntax differs.
#[derive(Clone, Copy, PartialEq)]
pub enum Opcode {
    Binary(Op),
    Unary(Op),
    Cast(Cast),
    ICmp,
    FCmp,
    Select,
    ExtractElement,
    InsertElement,
    ShuffleVector,
    ExtractValue,
    InsertValue,
    Gep,
    Phi,
    Alloca,
    Load,
    Store,
    AtomicRmw,
    CmpXchg,
    Fence,
    Call,
    /// The word before `call`.
    Tail(Tail),
    Invoke,
    LandingPad,
    Resume,
    Exit(Exit),
}

impl Opcode {
    #[inline]
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "getelementptr" => Self::Gep,
            "load" => Self::Load,
            "store" => Self::Store,
            "call" => Self::Call,
            "br" => Self::Exit(Exit::Branch),
            "icmp" => Self::ICmp,
            "fcmp" => Self::FCmp,
            "phi" => Self::Phi,
            "select" => Self::Select,
            _ if let Some(op) = IntOp::from_word(word) => Self::Binary(Op::Int(op)),
            _ if let Some(op) = FloatOp::from_word(word) => Self::Binary(Op::Float(op)),
            _ if let Some(tail) = Tail::from_word(word) => Self::Tail(tail),
            _ if let Some(cast) = Cast::from_word(word) => Self::Cast(cast),
            "extractelement" => Self::ExtractElement,
            "insertelement" => Self::InsertElement,
            "shufflevector" => Self::ShuffleVector,
            "extractvalue" => Self::ExtractValue,
            "insertvalue" => Self::InsertValue,
            "fneg" => Self::Unary(Op::FNeg),
            "freeze" => Self::Unary(Op::Freeze),
            "alloca" => Self::Alloca,
            "atomicrmw" => Self::AtomicRmw,
            "cmpxchg" => Self::CmpXchg,
            "fence" => Self::Fence,
            "ret" => Self::Exit(Exit::Return),
            "switch" => Self::Exit(Exit::Switch),
            "unreachable" => Self::Exit(Exit::Unreachable),
            "invoke" => Self::Invoke,
            "landingpad" => Self::LandingPad,
            "resume" => Self::Resume,
            _ => return None,
        })
    }

    pub fn may_be_constant(self) -> bool {
        use Opcode::*;
        matches!(
            self,
            Binary(_) | Cast(_) | ICmp | FCmp | Select | ExtractElement | InsertElement | ShuffleVector | Gep
        )
    }
}

/// Whether a value, and not an attribute, starts with this word.
pub fn is_value_word(word: &str) -> bool {
    matches!(word, "true" | "false" | "null" | "none" | "undef" | "poison" | "zeroinitializer" | "splat" | "c" | "asm")
        || matches!(word, "inf" | "qnan" | "nan" | "snan" | "blockaddress" | "dso_local_equivalent" | "no_cfi")
        || matches!(word.as_bytes(), [b'f' | b'u' | b's', b'0', b'x', ..])
        || Opcode::named(word).is_some()
}
