//! The vector operations that are not a function of one lane's sources, or whose operands are unusual.

use super::named::named_ops;
use crate::isa::element::Element::{self, Bf16, F16, F32, Integer};
use crate::isa::element::{BF8, FP8};
use crate::isa::wmma::Shape;

#[derive(Clone, Copy)]
pub enum SpecialKind {
    Nop,
    ReadFirstLane,
    ReadLane,
    WriteLane,
    Swap,
    SwapHalves,
    /// Reads any lane of the own row of 16, or with `across` of the neighbouring one.
    PermuteRows {
        across: bool,
    },
    /// The same, with each lane's choice in a VGPR.
    PermuteRowsByLane {
        across: bool,
    },
    SwapHalfWaves,
    /// Exchanges groups of this many lanes between two registers.
    SwapGroups(usize),
    /// The first half of a matrix instruction with scales.
    ScaleMatrix,
    MoveAccumulator {
        from_agpr: bool,
        to_agpr: bool,
    },
    QuadDistance,
    Wmma(Shape),
    Interpolate {
        step: InterpolationStep,
        is_half: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InterpolationStep {
    /// `P10 * i + P0`.
    First,
    /// The same, with P0 in a register.
    FirstFromRegister,
    /// Adds `P20 * j`.
    Second,
    /// Copies one parameter.
    Move,
}

named_ops! {
    SpecialKind:
    v_nop = Nop;
    v_readfirstlane_b32 = ReadFirstLane;
    v_readlane_b32 = ReadLane;
    v_writelane_b32 = WriteLane;
    v_swap_b32 = Swap;
    v_swap_b16 = SwapHalves;
    v_permlane16_b32 = PermuteRows { across: false };
    v_permlanex16_b32 = PermuteRows { across: true };
    v_permlane16_var_b32 = PermuteRowsByLane { across: false };
    v_permlanex16_var_b32 = PermuteRowsByLane { across: true };
    v_permlane64_b32 = SwapHalfWaves;
    v_permlane16_swap_b32 = SwapGroups(16);
    v_permlane32_swap_b32 = SwapGroups(32);
    v_mfma_ld_scale_b32 = ScaleMatrix;
    v_accvgpr_mov_b32 = MoveAccumulator { from_agpr: true, to_agpr: true };
    v_accvgpr_read_b32 = MoveAccumulator { from_agpr: true, to_agpr: false };
    v_accvgpr_write_b32 = MoveAccumulator { from_agpr: false, to_agpr: true };
    v_mqsad_u32_u8 = QuadDistance;
    v_interp_p1_f32 = Interpolate { step: InterpolationStep::First, is_half: false };
    v_interp_p2_f32 = Interpolate { step: InterpolationStep::Second, is_half: false };
    v_interp_mov_f32 = Interpolate { step: InterpolationStep::Move, is_half: false };
    v_interp_p1ll_f16 = Interpolate { step: InterpolationStep::First, is_half: true };
    v_interp_p1lv_f16 = Interpolate { step: InterpolationStep::FirstFromRegister, is_half: true };
    v_interp_p2_f16 = Interpolate { step: InterpolationStep::Second, is_half: true };
}

const I4: Element = Integer(4);
const I8: Element = Integer(8);
const I32: Element = Integer(32);

named_ops! {
    SpecialKind:
    v_wmma_f32_16x16x16_f16 = Wmma(Shape::dense(F32, 16, [F16, F16]));
    v_wmma_f32_16x16x16_bf16 = Wmma(Shape::dense(F32, 16, [Bf16, Bf16]));
    v_wmma_f16_16x16x16_f16 = Wmma(Shape::dense(F16, 16, [F16, F16]));
    v_wmma_bf16_16x16x16_bf16 = Wmma(Shape::dense(Bf16, 16, [Bf16, Bf16]));
    v_wmma_i32_16x16x16_iu8 = Wmma(Shape::dense(I32, 16, [I8, I8]));
    v_wmma_i32_16x16x16_iu4 = Wmma(Shape::dense(I32, 16, [I4, I4]));
    v_wmma_f32_16x16x16_fp8_fp8 = Wmma(Shape::dense(F32, 16, [FP8, FP8]));
    v_wmma_f32_16x16x16_fp8_bf8 = Wmma(Shape::dense(F32, 16, [FP8, BF8]));
    v_wmma_f32_16x16x16_bf8_fp8 = Wmma(Shape::dense(F32, 16, [BF8, FP8]));
    v_wmma_f32_16x16x16_bf8_bf8 = Wmma(Shape::dense(F32, 16, [BF8, BF8]));
    v_wmma_i32_16x16x32_iu4 = Wmma(Shape::dense(I32, 32, [I4, I4]));
    v_swmmac_f32_16x16x32_f16 = Wmma(Shape::sparse(F32, 32, [F16, F16]));
    v_swmmac_f32_16x16x32_bf16 = Wmma(Shape::sparse(F32, 32, [Bf16, Bf16]));
    v_swmmac_f16_16x16x32_f16 = Wmma(Shape::sparse(F16, 32, [F16, F16]));
    v_swmmac_bf16_16x16x32_bf16 = Wmma(Shape::sparse(Bf16, 32, [Bf16, Bf16]));
    v_swmmac_i32_16x16x32_iu8 = Wmma(Shape::sparse(I32, 32, [I8, I8]));
    v_swmmac_i32_16x16x32_iu4 = Wmma(Shape::sparse(I32, 32, [I4, I4]));
    v_swmmac_i32_16x16x64_iu4 = Wmma(Shape::sparse(I32, 64, [I4, I4]));
    v_swmmac_f32_16x16x32_fp8_fp8 = Wmma(Shape::sparse(F32, 32, [FP8, FP8]));
    v_swmmac_f32_16x16x32_fp8_bf8 = Wmma(Shape::sparse(F32, 32, [FP8, BF8]));
    v_swmmac_f32_16x16x32_bf8_fp8 = Wmma(Shape::sparse(F32, 32, [BF8, FP8]));
    v_swmmac_f32_16x16x32_bf8_bf8 = Wmma(Shape::sparse(F32, 32, [BF8, BF8]));
}
