//! gfx950's conversions between floats and the 8-, 6- and 4-bit formats, with a scale.

use super::pattern::{Pattern, Slot, slots::*};
use super::{Effect, Scalar, Type, Uniformity};

/// `amdgcn.cvt.scalef32.*`. The arguments, each where it applies: `[old, sources, random bits, scale, selectors]`.
/// `old` is the dword of which the result replaces a part. A selector picks a part of the source, or of the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scaled {
    pub conversion: ScaledConversion,
    pub small: SmallFloat,
    /// `Float`, `Half` or `BFloat`.
    pub wide: Scalar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ScaledConversion {
    /// One 8-bit float.
    WidenOne,
    /// A pair, or 32 of the 6-bit floats.
    Widen,
    /// As many as `Widen`.
    Narrow,
    /// One 8-bit float, a pair of 4-bit ones, or 32 of the 6-bit ones.
    NarrowStochastic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum SmallFloat {
    Fp8,
    Bf8,
    Fp6,
    Bf6,
    Fp4,
}

impl SmallFloat {
    pub fn bits(self) -> u8 {
        match self {
            Self::Fp8 | Self::Bf8 => 8,
            Self::Fp6 | Self::Bf6 => 6,
            Self::Fp4 => 4,
        }
    }

    fn name(self) -> &'static str {
        match self {
            Self::Fp8 => "fp8",
            Self::Bf8 => "bf8",
            Self::Fp6 => "fp6",
            Self::Bf6 => "bf6",
            Self::Fp4 => "fp4",
        }
    }
}

impl Scaled {
    /// How many numbers it converts.
    pub fn count(self) -> u16 {
        match (self.conversion, self.small.bits()) {
            (_, 6) => 32,
            (ScaledConversion::WidenOne | ScaledConversion::NarrowStochastic, 8) => 1,
            _ => 2,
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        use {ScaledConversion::*, SmallFloat::*};
        let mut all = Vec::new();
        for small in [Fp8, Bf8, Fp6, Bf6, Fp4] {
            for wide in [Scalar::Float, Scalar::Half, Scalar::BFloat] {
                all.extend([Widen, Narrow, NarrowStochastic].map(|conversion| Self { conversion, small, wide }));
                if small.bits() == 8 && wide != Scalar::BFloat {
                    all.push(Self { conversion: WidenOne, small, wide });
                }
            }
        }
        all.into_iter()
    }

    /// Whether its floats come as two arguments, each with half of them.
    fn has_two_sources(self) -> bool {
        self.conversion == ScaledConversion::Narrow && self.wide == Scalar::Float
    }

    pub(super) fn name(self) -> String {
        let count = match self.count() {
            1 => "",
            2 => "pk.",
            _ if self.has_two_sources() => "2xpk16.",
            _ => "pk32.",
        };
        let small = self.small.name();
        let wide = match self.wide {
            Scalar::Half => "f16",
            Scalar::BFloat => "bf16",
            _ => "f32",
        };
        match self.conversion {
            ScaledConversion::WidenOne | ScaledConversion::Widen => {
                format!("amdgcn.cvt.scalef32.{count}{wide}.{small}")
            }
            ScaledConversion::Narrow => format!("amdgcn.cvt.scalef32.{count}{small}.{wide}"),
            ScaledConversion::NarrowStochastic => format!("amdgcn.cvt.scalef32.sr.{count}{small}.{wide}"),
        }
    }

    pub(super) fn pattern(self) -> Pattern {
        use ScaledConversion::*;
        const SIX_DWORDS: Slot = Slot::Is(Type::Vector(Scalar::Int(32), 6));
        let floats =
            |count| Slot::Is(if count == 1 { Type::Scalar(self.wide) } else { Type::Vector(self.wide, count) });
        let all = floats(self.count());
        let halves = [floats(self.count() / 2); 2];
        let sources = if self.has_two_sources() { &halves[..] } else { &[all] };
        match (self.conversion, self.small.bits()) {
            (WidenOne, _) if self.wide == Scalar::Half => Pattern::new(V2F16, &[V2F16, I32, F32, IMM32, IMM1]),
            (Widen, 8) => Pattern::new(all, &[I32, F32, IMM1]),
            (Widen, 6) => Pattern::new(all, &[SIX_DWORDS, F32]),
            (WidenOne | Widen, _) => Pattern::new(all, &[I32, F32, IMM32]),
            (Narrow, 8) => Pattern::new(V2I16, &[&[V2I16], sources, &[F32, IMM1]].concat()),
            (Narrow, 6) => Pattern::new(SIX_DWORDS, &[sources, &[F32]].concat()),
            (Narrow, _) => Pattern::new(I32, &[&[I32], sources, &[F32, IMM32]].concat()),
            (NarrowStochastic, 6) => Pattern::new(SIX_DWORDS, &[all, I32, F32]),
            (NarrowStochastic, _) => Pattern::new(I32, &[I32, all, I32, F32, IMM32]),
        }
    }

    pub(super) fn effect(self) -> Effect {
        Effect::Pure
    }

    pub(super) fn uniformity(self) -> Uniformity {
        Uniformity::Follows
    }
}
