//! The matrix operations, and how their operands are spread over lanes and registers.

use self::Factor::{Bf16, F16, F32, F64, I8, Xf32};
use crate::bits::LANES;
use crate::isa::small_float::Float8::{self, Bf8, Fp8};
use crate::isa::small_float::SmallFloat;

// The operands of a product.
pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
pub const ADDEND: usize = 2;
/// Those of a sparse left factor.
pub const INDICES: usize = 3;
/// Those of the left factor. The right one's follow.
pub const SCALES: usize = 4;

/// The type of the elements of the two factors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Factor {
    I8,
    /// The left factor's format and the right one's.
    Float8(Float8, Float8),
    /// The same, where fields of the instruction choose them.
    Mixed(SmallFloat, SmallFloat),
    F16,
    Bf16,
    /// Single precision with the mantissa cut to ten bits.
    Xf32,
    F32,
    F64,
}

impl Factor {
    pub fn bits(self, side: usize) -> usize {
        match self {
            Self::Mixed(left, right) => [left, right][side].bits as usize,
            Self::I8 | Self::Float8(..) => 8,
            Self::F16 | Self::Bf16 => 16,
            Self::Xf32 | Self::F32 => 32,
            Self::F64 => 64,
        }
    }
}

/// `blocks` independent products of a `side` × `depth` matrix and a `depth` × `side` one.
#[derive(Clone, Copy, Debug)]
pub struct MatrixOp {
    pub name: &'static str,
    pub side: usize,
    pub depth: usize,
    pub blocks: usize,
    pub factor: Factor,
    /// The issue slots for which it holds the matrix core.
    pub passes: u8,
    /// Only two of each four elements in a row of the left factor are given, with their indices. The others are zero.
    pub is_sparse: bool,
}

const MIXED_FORMATS: [SmallFloat; 5] =
    [SmallFloat::FP8, SmallFloat::BF8, SmallFloat::FP6, SmallFloat::BF6, SmallFloat::FP4];

/// By the code of the left factor's format, then that of the right one's.
pub type MixedOps = [[MatrixOp; MIXED_FORMATS.len()]; MIXED_FORMATS.len()];

/// Where an element is.
#[derive(Clone, Copy)]
pub struct Position {
    pub lane: usize,
    /// Its index among that lane's elements.
    pub item: usize,
}

impl MatrixOp {
    const fn dense(name: &'static str, [side, depth, blocks]: [usize; 3], factor: Factor, passes: u8) -> Self {
        Self { name, side, depth, blocks, factor, passes, is_sparse: false }
    }

    const fn sparse(name: &'static str, [side, depth]: [usize; 2], factor: Factor, passes: u8) -> Self {
        Self { name, side, depth, blocks: 1, factor, passes, is_sparse: true }
    }

    /// The operation for each pair of formats, by their codes. An 8-bit factor doubles the passes.
    const fn mixed(name: &'static str, [side, depth]: [usize; 2], passes: u8) -> MixedOps {
        let mut ops = [[Self::dense(name, [side, depth, 1], F32, passes); MIXED_FORMATS.len()]; MIXED_FORMATS.len()];
        let mut index = 0;
        while index < ops.len() * ops.len() {
            let left = index / ops.len();
            let right = index % ops.len();
            ops[left][right].factor = Factor::Mixed(MIXED_FORMATS[left], MIXED_FORMATS[right]);
            if MIXED_FORMATS[left].bits == 8 || MIXED_FORMATS[right].bits == 8 {
                ops[left][right].passes *= 2;
            }
            index += 1;
        }
        ops
    }

    fn factors_in_lane(&self) -> usize {
        self.depth * self.side * self.blocks / LANES
    }

    pub fn factor_dwords(&self, side: usize) -> usize {
        let dense = self.factors_in_lane() * self.factor.bits(side) / 32;
        if self.is_sparse && side == LEFT { dense / 2 } else { dense }
    }

    /// The bits that a lane's sparse indices take: two for each element that is given.
    pub fn index_bits(&self) -> u32 {
        self.factors_in_lane() as u32
    }

    pub fn sum_bits(&self) -> usize {
        self.factor.bits(LEFT).max(32)
    }

    pub fn sum_dwords(&self) -> usize {
        self.side * self.side * self.blocks / LANES * self.sum_bits() / 32
    }

    /// Element `k` of a row of the left factor, or of a column of the right one.
    pub fn factor_position(&self, side: usize, block: usize, line: usize, k: usize) -> Position {
        // A factor of eight registers is two of four, each with a half of the row or column.
        let parts = if self.factor_dwords(side) == 8 { 2 } else { 1 };
        let count = self.factors_in_lane() / parts;
        let part = k / (self.depth / parts);
        let k = k % (self.depth / parts);
        Position { lane: line + self.side * (block + self.blocks * (k / count)), item: part * count + k % count }
    }

    pub fn sum_position(&self, block: usize, row: usize, column: usize) -> Position {
        if self.factor == Factor::F64 {
            return Position { lane: column + self.side * block + 16 * (row % 4), item: row / 4 };
        }
        // Rows come in bands of four, which fill the lanes before they take further registers.
        let band = row / 4 + self.side / 4 * block;
        let bands_in_wave = LANES / self.side;
        Position { lane: column + self.side * (band % bands_in_wave), item: row % 4 + 4 * (band / bands_in_wave) }
    }
}

/// Defines a static [`MatrixOp`] for each row, from its constructor and that one's size, factor and passes.
macro_rules! matrix_ops {
    ($($name:ident = $constructor:ident($($argument:expr),*);)*) => {$(
        pub static $name: MatrixOp = MatrixOp::$constructor(stringify!($name), $($argument),*);
    )*};
}

matrix_ops! {
    v_mfma_f32_16x16x8_xf32 = dense([16, 8, 1], Xf32, 4);
    v_mfma_f32_32x32x4_xf32 = dense([32, 4, 1], Xf32, 8);
    v_mfma_f32_32x32x1f32 = dense([32, 1, 2], F32, 16);
    v_mfma_f32_16x16x1f32 = dense([16, 1, 4], F32, 8);
    v_mfma_f32_4x4x1f32 = dense([4, 1, 16], F32, 2);
    v_mfma_f32_32x32x2f32 = dense([32, 2, 1], F32, 16);
    v_mfma_f32_16x16x4f32 = dense([16, 4, 1], F32, 8);
    v_mfma_f32_32x32x4f16 = dense([32, 4, 2], F16, 16);
    v_mfma_f32_16x16x4f16 = dense([16, 4, 4], F16, 8);
    v_mfma_f32_4x4x4f16 = dense([4, 4, 16], F16, 2);
    v_mfma_f32_32x32x8f16 = dense([32, 8, 1], F16, 16);
    v_mfma_f32_32x32x8_f16 = dense([32, 8, 1], F16, 8);
    v_mfma_f32_16x16x16f16 = dense([16, 16, 1], F16, 8);
    v_mfma_f32_16x16x16_f16 = dense([16, 16, 1], F16, 4);
    v_mfma_i32_32x32x4i8 = dense([32, 4, 2], I8, 16);
    v_mfma_i32_16x16x4i8 = dense([16, 4, 4], I8, 8);
    v_mfma_i32_4x4x4i8 = dense([4, 4, 16], I8, 2);
    v_mfma_i32_32x32x8i8 = dense([32, 8, 1], I8, 16);
    v_mfma_i32_16x16x16i8 = dense([16, 16, 1], I8, 8);
    v_mfma_i32_32x32x16_i8 = dense([32, 16, 1], I8, 8);
    v_mfma_i32_16x16x32_i8 = dense([16, 32, 1], I8, 4);
    v_mfma_f32_32x32x4_2b_bf16 = dense([32, 4, 2], Bf16, 16);
    v_mfma_f32_16x16x4_4b_bf16 = dense([16, 4, 4], Bf16, 8);
    v_mfma_f32_4x4x4_16b_bf16 = dense([4, 4, 16], Bf16, 2);
    v_mfma_f32_32x32x8_bf16 = dense([32, 8, 1], Bf16, 8);
    v_mfma_f32_16x16x16_bf16 = dense([16, 16, 1], Bf16, 4);
    v_mfma_f32_32x32x4bf16_1k = dense([32, 4, 2], Bf16, 16);
    v_mfma_f32_16x16x4bf16_1k = dense([16, 4, 4], Bf16, 8);
    v_mfma_f32_4x4x4bf16_1k = dense([4, 4, 16], Bf16, 2);
    v_mfma_f32_32x32x8bf16_1k = dense([32, 8, 1], Bf16, 16);
    v_mfma_f32_16x16x16bf16_1k = dense([16, 16, 1], Bf16, 8);
    v_mfma_f32_32x32x2bf16 = dense([32, 2, 2], Bf16, 16);
    v_mfma_f32_16x16x2bf16 = dense([16, 2, 4], Bf16, 8);
    v_mfma_f32_4x4x2bf16 = dense([4, 2, 16], Bf16, 2);
    v_mfma_f32_32x32x4bf16 = dense([32, 4, 1], Bf16, 16);
    v_mfma_f32_16x16x8bf16 = dense([16, 8, 1], Bf16, 8);
    v_mfma_f64_16x16x4f64 = dense([16, 4, 1], F64, 8);
    v_mfma_f64_4x4x4f64 = dense([4, 4, 4], F64, 4);
    v_mfma_f32_16x16x32_bf8_bf8 = dense([16, 32, 1], Factor::Float8(Bf8, Bf8), 4);
    v_mfma_f32_16x16x32_bf8_fp8 = dense([16, 32, 1], Factor::Float8(Bf8, Fp8), 4);
    v_mfma_f32_16x16x32_fp8_bf8 = dense([16, 32, 1], Factor::Float8(Fp8, Bf8), 4);
    v_mfma_f32_16x16x32_fp8_fp8 = dense([16, 32, 1], Factor::Float8(Fp8, Fp8), 4);
    v_mfma_f32_32x32x16_bf8_bf8 = dense([32, 16, 1], Factor::Float8(Bf8, Bf8), 8);
    v_mfma_f32_32x32x16_bf8_fp8 = dense([32, 16, 1], Factor::Float8(Bf8, Fp8), 8);
    v_mfma_f32_32x32x16_fp8_bf8 = dense([32, 16, 1], Factor::Float8(Fp8, Bf8), 8);
    v_mfma_f32_32x32x16_fp8_fp8 = dense([32, 16, 1], Factor::Float8(Fp8, Fp8), 8);
    v_smfmac_f32_16x16x32_f16 = sparse([16, 32], F16, 4);
    v_smfmac_f32_32x32x16_f16 = sparse([32, 16], F16, 8);
    v_smfmac_f32_16x16x32_bf16 = sparse([16, 32], Bf16, 4);
    v_smfmac_f32_32x32x16_bf16 = sparse([32, 16], Bf16, 8);
    v_smfmac_i32_16x16x64_i8 = sparse([16, 64], I8, 4);
    v_smfmac_i32_32x32x32_i8 = sparse([32, 32], I8, 8);
    v_smfmac_f32_16x16x64_bf8_bf8 = sparse([16, 64], Factor::Float8(Bf8, Bf8), 4);
    v_smfmac_f32_16x16x64_bf8_fp8 = sparse([16, 64], Factor::Float8(Bf8, Fp8), 4);
    v_smfmac_f32_16x16x64_fp8_bf8 = sparse([16, 64], Factor::Float8(Fp8, Bf8), 4);
    v_smfmac_f32_16x16x64_fp8_fp8 = sparse([16, 64], Factor::Float8(Fp8, Fp8), 4);
    v_smfmac_f32_32x32x32_bf8_bf8 = sparse([32, 32], Factor::Float8(Bf8, Bf8), 8);
    v_smfmac_f32_32x32x32_bf8_fp8 = sparse([32, 32], Factor::Float8(Bf8, Fp8), 8);
    v_smfmac_f32_32x32x32_fp8_bf8 = sparse([32, 32], Factor::Float8(Fp8, Bf8), 8);
    v_smfmac_f32_32x32x32_fp8_fp8 = sparse([32, 32], Factor::Float8(Fp8, Fp8), 8);
}

// Those that came with CDNA 4.
matrix_ops! {
    v_mfma_f32_16x16x32_bf16 = dense([16, 32, 1], Bf16, 4);
    v_mfma_i32_16x16x64_i8 = dense([16, 64, 1], I8, 4);
    v_mfma_f32_32x32x16_bf16 = dense([32, 16, 1], Bf16, 8);
    v_mfma_i32_32x32x32_i8 = dense([32, 32, 1], I8, 8);
    v_smfmac_f32_16x16x64_bf16 = sparse([16, 64], Bf16, 4);
    v_smfmac_i32_16x16x128_i8 = sparse([16, 128], I8, 4);
    v_smfmac_f32_16x16x128_bf8_bf8 = sparse([16, 128], Factor::Float8(Bf8, Bf8), 4);
    v_smfmac_f32_16x16x128_bf8_fp8 = sparse([16, 128], Factor::Float8(Bf8, Fp8), 4);
    v_smfmac_f32_16x16x128_fp8_bf8 = sparse([16, 128], Factor::Float8(Fp8, Bf8), 4);
    v_smfmac_f32_16x16x128_fp8_fp8 = sparse([16, 128], Factor::Float8(Fp8, Fp8), 4);
    v_smfmac_f32_32x32x32_bf16 = sparse([32, 32], Bf16, 8);
    v_smfmac_i32_32x32x64_i8 = sparse([32, 64], I8, 8);
    v_smfmac_f32_32x32x64_bf8_bf8 = sparse([32, 64], Factor::Float8(Bf8, Bf8), 8);
    v_smfmac_f32_32x32x64_bf8_fp8 = sparse([32, 64], Factor::Float8(Bf8, Fp8), 8);
    v_smfmac_f32_32x32x64_fp8_bf8 = sparse([32, 64], Factor::Float8(Fp8, Bf8), 8);
    v_smfmac_f32_32x32x64_fp8_fp8 = sparse([32, 64], Factor::Float8(Fp8, Fp8), 8);
    v_mfma_f32_16x16x32_f16 = dense([16, 32, 1], F16, 4);
    v_mfma_f32_32x32x16_f16 = dense([32, 16, 1], F16, 8);
    v_smfmac_f32_16x16x64_f16 = sparse([16, 64], F16, 4);
    v_smfmac_f32_32x32x32_f16 = sparse([32, 32], F16, 8);
    v_mfma_f64_16x16x4_f64 = dense([16, 4, 1], F64, 16);
}

pub static v_mfma_f32_16x16x128_f8f6f4: MixedOps = MatrixOp::mixed("v_mfma_f32_16x16x128_f8f6f4", [16, 128], 4);
pub static v_mfma_f32_32x32x64_f8f6f4: MixedOps = MatrixOp::mixed("v_mfma_f32_32x32x64_f8f6f4", [32, 64], 8);
