//! The vector operations that are not a function of one lane's sources, or whose operands are unusual.

use super::named::named_ops;
use crate::isa::op::WmmaElement::{self, Bf16, F16, F32, Integer};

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
    SwapHalfWaves,
    MoveAccumulator {
        from_agpr: bool,
        to_agpr: bool,
    },
    QuadDistance,
    Wmma {
        factor: WmmaElement,
        sum: WmmaElement,
    },
    Interpolate {
        step: InterpolationStep,
        is_half: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum InterpolationStep {
    /// `P10 * i + P0`.
    First,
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
    v_permlane64_b32 = SwapHalfWaves;
    v_accvgpr_mov_b32 = MoveAccumulator { from_agpr: true, to_agpr: true };
    v_accvgpr_read_b32 = MoveAccumulator { from_agpr: true, to_agpr: false };
    v_accvgpr_write_b32 = MoveAccumulator { from_agpr: false, to_agpr: true };
    v_mqsad_u32_u8 = QuadDistance;
    v_wmma_f32_16x16x16_f16 = Wmma { factor: F16, sum: F32 };
    v_wmma_f32_16x16x16_bf16 = Wmma { factor: Bf16, sum: F32 };
    v_wmma_f16_16x16x16_f16 = Wmma { factor: F16, sum: F16 };
    v_wmma_bf16_16x16x16_bf16 = Wmma { factor: Bf16, sum: Bf16 };
    v_wmma_i32_16x16x16_iu8 = Wmma { factor: Integer(8), sum: Integer(32) };
    v_wmma_i32_16x16x16_iu4 = Wmma { factor: Integer(4), sum: Integer(32) };
    v_interp_p1_f32 = Interpolate { step: InterpolationStep::First, is_half: false };
    v_interp_p2_f32 = Interpolate { step: InterpolationStep::Second, is_half: false };
    v_interp_mov_f32 = Interpolate { step: InterpolationStep::Move, is_half: false };
    v_interp_p1ll_f16 = Interpolate { step: InterpolationStep::First, is_half: true };
    v_interp_p2_f16 = Interpolate { step: InterpolationStep::Second, is_half: true };
}
