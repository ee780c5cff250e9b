//! The matrix operations, and how their operands are spread over lanes and registers.

use crate::isa::LANES;
use crate::isa::float::Float8;
use crate::isa::target::{Chips, Target};

/// The type of the elements of the two factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    I8,
    /// The left factor's format and the right one's.
    Float8(Float8, Float8),
    F16,
    Bf16,
    /// Single precision with the mantissa cut to ten bits.
    Xf32,
    F32,
    F64,
}

impl Factor {
    pub fn bits(self) -> usize {
        match self {
            Self::I8 | Self::Float8(..) => 8,
            Self::F16 | Self::Bf16 => 16,
            Self::Xf32 | Self::F32 => 32,
            Self::F64 => 64,
        }
    }
}

/// `blocks` independent products of a `side` × `depth` matrix and a `depth` × `side` one.
#[derive(Debug)]
pub struct MatrixOp {
    opcode: u32,
    pub name: &'static str,
    chips: Chips,
    pub side: usize,
    pub depth: usize,
    pub blocks: usize,
    pub factor: Factor,
    /// The issue slots for which it holds the matrix core.
    pub passes: u8,
    /// Only two of each four elements in a row of the left factor are given, with their indices. The others are zero.
    pub is_sparse: bool,
}

/// Where an element is: a lane, and an index among that lane's elements.
pub type Position = (usize, usize);

impl MatrixOp {
    fn factors_in_lane(&self) -> usize {
        self.depth * self.side * self.blocks / LANES
    }

    /// Of the left factor and of the right one.
    pub fn factor_dwords(&self) -> [usize; 2] {
        let dense = self.factors_in_lane() * self.factor.bits() / 32;
        [if self.is_sparse { dense / 2 } else { dense }, dense]
    }

    /// The bits that a lane's sparse indices take: two for each element that is given.
    pub fn index_bits(&self) -> u32 {
        self.factors_in_lane() as u32
    }

    pub fn sum_bits(&self) -> usize {
        self.factor.bits().max(32)
    }

    pub fn sum_dwords(&self) -> usize {
        self.side * self.side * self.blocks / LANES * self.sum_bits() / 32
    }

    /// Element `k` of a row of the left factor, or of a column of the right one.
    pub fn factor_position(&self, block: usize, line: usize, k: usize) -> Position {
        let count = self.factors_in_lane();
        (line + self.side * (block + self.blocks * (k / count)), k % count)
    }

    pub fn sum_position(&self, block: usize, row: usize, column: usize) -> Position {
        if self.factor == Factor::F64 {
            return (column + self.side * block + 16 * (row % 4), row / 4);
        }
        // Rows come in bands of four, which fill the lanes before they take further registers.
        let (band, bands_in_wave) = (row / 4 + self.side / 4 * block, LANES / self.side);
        (column + self.side * (band % bands_in_wave), row % 4 + 4 * (band / bands_in_wave))
    }
}

pub fn find(opcode: u32, target: Target) -> Option<&'static MatrixOp> {
    TABLE.iter().find(|op| op.opcode == opcode && target.is(op.chips))
}

const fn op(opcode: u32, name: &'static str, chips: Chips, size: [usize; 3], factor: Factor, passes: u8) -> MatrixOp {
    MatrixOp { opcode, name, chips, side: size[0], depth: size[1], blocks: size[2], factor, passes, is_sparse: false }
}

const fn sparse(opcode: u32, name: &'static str, [side, depth]: [usize; 2], factor: Factor, passes: u8) -> MatrixOp {
    MatrixOp { is_sparse: true, ..op(opcode, name, Chips::GFX942, [side, depth, 1], factor, passes) }
}

const ALL: Chips = Chips::FROM_908;
const EARLY: Chips = Chips::GFX908.union(Chips::GFX90A);
use Factor::{Bf16, F16, F32, F64, I8, Xf32};
use Float8::{Bf8, Fp8};

#[rustfmt::skip]
static TABLE: [MatrixOp; 60] = [
    op(62, "v_mfma_f32_16x16x8_xf32", Chips::GFX942, [16, 8, 1], Xf32, 4),
    op(63, "v_mfma_f32_32x32x4_xf32", Chips::GFX942, [32, 4, 1], Xf32, 8),
    op(64, "v_mfma_f32_32x32x1f32", ALL, [32, 1, 2], F32, 16),
    op(65, "v_mfma_f32_16x16x1f32", ALL, [16, 1, 4], F32, 8),
    op(66, "v_mfma_f32_4x4x1f32", ALL, [4, 1, 16], F32, 2),
    op(68, "v_mfma_f32_32x32x2f32", ALL, [32, 2, 1], F32, 16),
    op(69, "v_mfma_f32_16x16x4f32", ALL, [16, 4, 1], F32, 8),
    op(72, "v_mfma_f32_32x32x4f16", ALL, [32, 4, 2], F16, 16),
    op(73, "v_mfma_f32_16x16x4f16", ALL, [16, 4, 4], F16, 8),
    op(74, "v_mfma_f32_4x4x4f16", ALL, [4, 4, 16], F16, 2),
    op(76, "v_mfma_f32_32x32x8f16", EARLY, [32, 8, 1], F16, 16),
    op(76, "v_mfma_f32_32x32x8_f16", Chips::GFX942, [32, 8, 1], F16, 8),
    op(77, "v_mfma_f32_16x16x16f16", EARLY, [16, 16, 1], F16, 8),
    op(77, "v_mfma_f32_16x16x16_f16", Chips::GFX942, [16, 16, 1], F16, 4),
    op(80, "v_mfma_i32_32x32x4i8", ALL, [32, 4, 2], I8, 16),
    op(81, "v_mfma_i32_16x16x4i8", ALL, [16, 4, 4], I8, 8),
    op(82, "v_mfma_i32_4x4x4i8", ALL, [4, 4, 16], I8, 2),
    op(84, "v_mfma_i32_32x32x8i8", EARLY, [32, 8, 1], I8, 16),
    op(85, "v_mfma_i32_16x16x16i8", EARLY, [16, 16, 1], I8, 8),
    op(86, "v_mfma_i32_32x32x16_i8", Chips::GFX942, [32, 16, 1], I8, 8),
    op(87, "v_mfma_i32_16x16x32_i8", Chips::GFX942, [16, 32, 1], I8, 4),
    op(93, "v_mfma_f32_32x32x4_2b_bf16", Chips::GFX942, [32, 4, 2], Bf16, 16),
    op(94, "v_mfma_f32_16x16x4_4b_bf16", Chips::GFX942, [16, 4, 4], Bf16, 8),
    op(95, "v_mfma_f32_4x4x4_16b_bf16", Chips::GFX942, [4, 4, 16], Bf16, 2),
    op(96, "v_mfma_f32_32x32x8_bf16", Chips::GFX942, [32, 8, 1], Bf16, 8),
    op(97, "v_mfma_f32_16x16x16_bf16", Chips::GFX942, [16, 16, 1], Bf16, 4),
    op(99, "v_mfma_f32_32x32x4bf16_1k", Chips::GFX90A, [32, 4, 2], Bf16, 16),
    op(100, "v_mfma_f32_16x16x4bf16_1k", Chips::GFX90A, [16, 4, 4], Bf16, 8),
    op(101, "v_mfma_f32_4x4x4bf16_1k", Chips::GFX90A, [4, 4, 16], Bf16, 2),
    op(102, "v_mfma_f32_32x32x8bf16_1k", Chips::GFX90A, [32, 8, 1], Bf16, 16),
    op(103, "v_mfma_f32_16x16x16bf16_1k", Chips::GFX90A, [16, 16, 1], Bf16, 8),
    op(104, "v_mfma_f32_32x32x2bf16", EARLY, [32, 2, 2], Bf16, 16),
    op(105, "v_mfma_f32_16x16x2bf16", EARLY, [16, 2, 4], Bf16, 8),
    op(107, "v_mfma_f32_4x4x2bf16", EARLY, [4, 2, 16], Bf16, 2),
    op(108, "v_mfma_f32_32x32x4bf16", EARLY, [32, 4, 1], Bf16, 16),
    op(109, "v_mfma_f32_16x16x8bf16", EARLY, [16, 8, 1], Bf16, 8),
    op(110, "v_mfma_f64_16x16x4f64", Chips::FROM_90A, [16, 4, 1], F64, 8),
    op(111, "v_mfma_f64_4x4x4f64", Chips::FROM_90A, [4, 4, 4], F64, 4),
    op(112, "v_mfma_f32_16x16x32_bf8_bf8", Chips::GFX942, [16, 32, 1], Factor::Float8(Bf8, Bf8), 4),
    op(113, "v_mfma_f32_16x16x32_bf8_fp8", Chips::GFX942, [16, 32, 1], Factor::Float8(Bf8, Fp8), 4),
    op(114, "v_mfma_f32_16x16x32_fp8_bf8", Chips::GFX942, [16, 32, 1], Factor::Float8(Fp8, Bf8), 4),
    op(115, "v_mfma_f32_16x16x32_fp8_fp8", Chips::GFX942, [16, 32, 1], Factor::Float8(Fp8, Fp8), 4),
    op(116, "v_mfma_f32_32x32x16_bf8_bf8", Chips::GFX942, [32, 16, 1], Factor::Float8(Bf8, Bf8), 8),
    op(117, "v_mfma_f32_32x32x16_bf8_fp8", Chips::GFX942, [32, 16, 1], Factor::Float8(Bf8, Fp8), 8),
    op(118, "v_mfma_f32_32x32x16_fp8_bf8", Chips::GFX942, [32, 16, 1], Factor::Float8(Fp8, Bf8), 8),
    op(119, "v_mfma_f32_32x32x16_fp8_fp8", Chips::GFX942, [32, 16, 1], Factor::Float8(Fp8, Fp8), 8),
    sparse(98, "v_smfmac_f32_16x16x32_f16", [16, 32], F16, 4),
    sparse(100, "v_smfmac_f32_32x32x16_f16", [32, 16], F16, 8),
    sparse(102, "v_smfmac_f32_16x16x32_bf16", [16, 32], Bf16, 4),
    sparse(104, "v_smfmac_f32_32x32x16_bf16", [32, 16], Bf16, 8),
    sparse(106, "v_smfmac_i32_16x16x64_i8", [16, 64], I8, 4),
    sparse(108, "v_smfmac_i32_32x32x32_i8", [32, 32], I8, 8),
    sparse(120, "v_smfmac_f32_16x16x64_bf8_bf8", [16, 64], Factor::Float8(Bf8, Bf8), 4),
    sparse(121, "v_smfmac_f32_16x16x64_bf8_fp8", [16, 64], Factor::Float8(Bf8, Fp8), 4),
    sparse(122, "v_smfmac_f32_16x16x64_fp8_bf8", [16, 64], Factor::Float8(Fp8, Bf8), 4),
    sparse(123, "v_smfmac_f32_16x16x64_fp8_fp8", [16, 64], Factor::Float8(Fp8, Fp8), 4),
    sparse(124, "v_smfmac_f32_32x32x32_bf8_bf8", [32, 32], Factor::Float8(Bf8, Bf8), 8),
    sparse(125, "v_smfmac_f32_32x32x32_bf8_fp8", [32, 32], Factor::Float8(Bf8, Fp8), 8),
    sparse(126, "v_smfmac_f32_32x32x32_fp8_bf8", [32, 32], Factor::Float8(Fp8, Bf8), 8),
    sparse(127, "v_smfmac_f32_32x32x32_fp8_fp8", [32, 32], Factor::Float8(Fp8, Fp8), 8),
];
