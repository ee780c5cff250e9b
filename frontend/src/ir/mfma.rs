//! The matrix products of CDNA.

use super::pattern::{Pattern, Slot, slots::*};
use super::{Effect, Scalar, Type, Uniformity};

/// The lanes of a wave, which hold all of each matrix between them.
const LANES: u8 = 64;

/// `amdgcn.mfma.*`: `blocks` products of a `size` by `depth` matrix and a `depth` by `size` one.
/// The arguments are `[a, b, accumulator, cbsz, abid, blgp]`, or if it is sparse `[a, b, accumulator, indices, cbsz, abid]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mfma {
    pub input: MfmaInput,
    pub size: u8,
    pub depth: u8,
    pub blocks: u8,
    /// `smfmac`: half of `a` is zeros, which are left out.
    pub is_sparse: bool,
    /// gfx950's shapes, in which a lane holds twice the elements.
    pub is_deep: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MfmaInput {
    F32,
    F64,
    F16,
    /// Two to a lane.
    Bf16,
    /// `bf16.1k`: four to a lane.
    Bf16x4,
    /// Four to a lane.
    I8,
    /// Eight to a lane.
    I8x8,
    Xf32,
    Bf8Bf8,
    Bf8Fp8,
    Fp8Bf8,
    Fp8Fp8,
}

impl MfmaInput {
    /// The elements of one matrix that a lane holds.
    pub const fn per_lane(self) -> u8 {
        match self {
            Self::F32 | Self::F64 => 1,
            Self::Bf16 | Self::Xf32 => 2,
            Self::F16 | Self::Bf16x4 | Self::I8 => 4,
            Self::I8x8 | Self::Bf8Bf8 | Self::Bf8Fp8 | Self::Fp8Bf8 | Self::Fp8Fp8 => 8,
        }
    }
}

impl Mfma {
    pub const fn input_type(self) -> Type {
        match self.input {
            MfmaInput::F16 if self.is_deep => Type::Vector(Scalar::Half, 8),
            MfmaInput::Bf16x4 if self.is_deep => Type::Vector(Scalar::BFloat, 8),
            _ if self.is_deep => Type::Vector(Scalar::Int(32), 4),
            MfmaInput::F32 => Type::Scalar(Scalar::Float),
            MfmaInput::F64 => Type::Scalar(Scalar::Double),
            MfmaInput::F16 => Type::Vector(Scalar::Half, 4),
            MfmaInput::Bf16 => Type::Vector(Scalar::Int(16), 2),
            MfmaInput::Bf16x4 => Type::Vector(Scalar::Int(16), 4),
            MfmaInput::Xf32 => Type::Vector(Scalar::Float, 2),
            MfmaInput::I8 => Type::I32,
            _ => Type::I64,
        }
    }

    pub const fn result_type(self) -> Type {
        let element = match self.input {
            MfmaInput::F64 => Scalar::Double,
            MfmaInput::I8 | MfmaInput::I8x8 => Scalar::Int(32),
            _ => Scalar::Float,
        };
        match self.size as u16 * self.size as u16 * self.blocks as u16 / LANES as u16 {
            1 => Type::Scalar(element),
            len => Type::Vector(element, len),
        }
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        use MfmaInput::*;
        let inputs = [F32, F64, F16, Bf16, Bf16x4, I8, I8x8, Xf32, Bf8Bf8, Bf8Fp8, Fp8Bf8, Fp8Fp8];
        let mut all = Vec::new();
        for input in inputs {
            let sizes_and_blocks: &[(u8, u8)] = match input {
                F64 => &[(16, 1), (4, 4)],
                F32 | F16 | Bf16 | Bf16x4 | I8 => &[(32, 1), (16, 1), (32, 2), (16, 4), (4, 16)],
                _ => &[(32, 1), (16, 1)],
            };
            for &(size, blocks) in sizes_and_blocks {
                let depth = LANES / (size * blocks) * input.per_lane();
                let plain = Self { input, size, depth, blocks, is_sparse: false, is_deep: false };
                all.push(plain);
                if blocks == 1 && !matches!(input, F32 | F64 | Bf16 | I8 | Xf32) {
                    all.push(Self { depth: 2 * depth, is_sparse: true, ..plain });
                    all.push(Self { depth: 4 * depth, is_sparse: true, is_deep: true, ..plain });
                }
                if blocks == 1 && matches!(input, F16 | Bf16x4 | I8x8) {
                    all.push(Self { depth: 2 * depth, is_deep: true, ..plain });
                }
            }
        }
        all.into_iter()
    }

    pub(super) fn name(self) -> String {
        let (result, input) = match self.input {
            MfmaInput::F16 if self.is_sparse || self.is_deep => ("f32", ".f16"),
            MfmaInput::Bf16x4 if self.is_sparse || self.is_deep => ("f32", ".bf16"),
            MfmaInput::F32 => ("f32", "f32"),
            MfmaInput::F64 => ("f64", "f64"),
            MfmaInput::F16 => ("f32", "f16"),
            MfmaInput::Bf16 => ("f32", "bf16"),
            MfmaInput::Bf16x4 => ("f32", "bf16.1k"),
            MfmaInput::I8 => ("i32", "i8"),
            MfmaInput::I8x8 => ("i32", ".i8"),
            MfmaInput::Xf32 => ("f32", ".xf32"),
            MfmaInput::Bf8Bf8 => ("f32", ".bf8.bf8"),
            MfmaInput::Bf8Fp8 => ("f32", ".bf8.fp8"),
            MfmaInput::Fp8Bf8 => ("f32", ".fp8.bf8"),
            MfmaInput::Fp8Fp8 => ("f32", ".fp8.fp8"),
        };
        let kind = if self.is_sparse { "smfmac" } else { "mfma" };
        format!("amdgcn.{kind}.{result}.{0}x{0}x{1}{input}", self.size, self.depth)
    }

    pub(super) fn pattern(self) -> Pattern {
        let input = Slot::Is(self.input_type());
        let result = Slot::Is(self.result_type());
        if !self.is_sparse {
            return Pattern::new(result, &[input, input, result, IMM32, IMM32, IMM32]);
        }
        let (element, len) = match self.input_type() {
            Type::Vector(element, len) => (element, len),
            _ => (Scalar::Int(32), 2),
        };
        let a = Slot::Is(Type::Vector(element, len));
        let b = Slot::Is(Type::Vector(element, 2 * len));
        Pattern::new(result, &[a, b, result, I32, IMM32, IMM32])
    }

    pub(super) fn effect(self) -> Effect {
        Effect::CrossLane
    }

    pub(super) fn uniformity(self) -> Uniformity {
        Uniformity::Divergent
    }
}
