//! The vector opcodes of RDNA 4. Its `v_min_num_f32` and the like are the older minima, under another rule for NaNs.

use super::rdna3;
use crate::isa::encoding::VectorEntry::{self, Alu, Special, Uniform};
use crate::isa::encoding::VectorOpcode::{self, Vop1, Vop2, Vop3, Vop3p, Vopc};
use crate::isa::ops::float8::*;
use crate::isa::ops::floating::*;
use crate::isa::ops::integer::*;
use crate::isa::ops::packed::*;
use crate::isa::ops::special::*;
use crate::processor::Processor;

pub fn operation(opcode: VectorOpcode, processor: &Processor) -> Option<VectorEntry> {
    Some(match opcode {
        Vop1(108) => Alu(&v_cvt_f32_fp8_of_byte),
        Vop1(109) => Alu(&v_cvt_f32_bf8_of_byte),
        Vop1(110) => Alu(&v_cvt_pk_f32_fp8),
        Vop1(111) => Alu(&v_cvt_pk_f32_bf8),
        Vop2(2) => Alu(&v_add_f64),
        Vop2(6) => Alu(&v_mul_f64),
        Vop2(13) => Alu(&v_min_f64),
        Vop2(14) => Alu(&v_max_f64),
        Vop2(21) => Alu(&v_min_f32),
        Vop2(22) => Alu(&v_max_f32),
        Vop2(31) => Alu(&v_lshlrev_b64),
        Vop2(48) => Alu(&v_min_f16),
        Vop2(49) => Alu(&v_max_f16),
        Vop3(553) => Alu(&v_min3_f32),
        Vop3(554) => Alu(&v_max3_f32),
        Vop3(555) => Alu(&v_min3_f16),
        Vop3(556) => Alu(&v_max3_f16),
        Vop3(557) => Alu(&v_minimum3_f32),
        Vop3(558) => Alu(&v_maximum3_f32),
        Vop3(559) => Alu(&v_minimum3_f16),
        Vop3(560) => Alu(&v_maximum3_f16),
        Vop3(561) => Alu(&v_med3_f32),
        Vop3(562) => Alu(&v_med3_f16),
        Vop3(616) => Alu(&v_minmax_f32),
        Vop3(617) => Alu(&v_maxmin_f32),
        Vop3(618) => Alu(&v_minmax_f16),
        Vop3(619) => Alu(&v_maxmin_f16),
        Vop3(620) => Alu(&v_minimummaximum_f32),
        Vop3(621) => Alu(&v_maximumminimum_f32),
        Vop3(622) => Alu(&v_minimummaximum_f16),
        Vop3(623) => Alu(&v_maximumminimum_f16),
        Vop3(640) => Uniform(&v_exp_f32),
        Vop3(641) => Uniform(&v_exp_f16),
        Vop3(642) => Uniform(&v_log_f32),
        Vop3(643) => Uniform(&v_log_f16),
        Vop3(644) => Uniform(&v_rcp_f32),
        Vop3(645) => Uniform(&v_rcp_f16),
        Vop3(646) => Uniform(&v_rsq_f32),
        Vop3(647) => Uniform(&v_rsq_f16),
        Vop3(648) => Uniform(&v_sqrt_f32),
        Vop3(649) => Uniform(&v_sqrt_f16),
        Vop3(783) => Special(&v_permlane16_var_b32),
        Vop3(784) => Special(&v_permlanex16_var_b32),
        Vop3(833) => Alu(&v_minimum_f64),
        Vop3(834) => Alu(&v_maximum_f64),
        Vop3(869) => Alu(&v_minimum_f32),
        Vop3(870) => Alu(&v_maximum_f32),
        Vop3(871) => Alu(&v_minimum_f16),
        Vop3(872) => Alu(&v_maximum_f16),
        Vop3(873) => Alu(&v_cvt_pk_fp8_f32),
        Vop3(874) => Alu(&v_cvt_pk_bf8_f32),
        Vop3(875) => Alu(&v_cvt_sr_fp8_f32),
        Vop3(876) => Alu(&v_cvt_sr_bf8_f32),
        Vop3p(27) => Alu(&v_pk_min_f16),
        Vop3p(28) => Alu(&v_pk_max_f16),
        Vop3p(29) => Alu(&v_pk_minimum_f16),
        Vop3p(30) => Alu(&v_pk_maximum_f16),
        Vop3p(36) => Alu(&v_dot4_f32_fp8_bf8),
        Vop3p(37) => Alu(&v_dot4_f32_bf8_fp8),
        Vop3p(38) => Alu(&v_dot4_f32_fp8_fp8),
        Vop3p(39) => Alu(&v_dot4_f32_bf8_bf8),
        Vop3p(70) => Special(&v_wmma_f32_16x16x16_fp8_fp8),
        Vop3p(71) => Special(&v_wmma_f32_16x16x16_fp8_bf8),
        Vop3p(72) => Special(&v_wmma_f32_16x16x16_bf8_fp8),
        Vop3p(73) => Special(&v_wmma_f32_16x16x16_bf8_bf8),
        Vop3p(74) => Special(&v_wmma_i32_16x16x32_iu4),
        Vop3p(80) => Special(&v_swmmac_f32_16x16x32_f16),
        Vop3p(81) => Special(&v_swmmac_f32_16x16x32_bf16),
        Vop3p(82) => Special(&v_swmmac_f16_16x16x32_f16),
        Vop3p(83) => Special(&v_swmmac_bf16_16x16x32_bf16),
        Vop3p(84) => Special(&v_swmmac_i32_16x16x32_iu8),
        Vop3p(85) => Special(&v_swmmac_i32_16x16x32_iu4),
        Vop3p(86) => Special(&v_swmmac_i32_16x16x64_iu4),
        Vop3p(87) => Special(&v_swmmac_f32_16x16x32_fp8_fp8),
        Vop3p(88) => Special(&v_swmmac_f32_16x16x32_fp8_bf8),
        Vop3p(89) => Special(&v_swmmac_f32_16x16x32_bf8_fp8),
        Vop3p(90) => Special(&v_swmmac_f32_16x16x32_bf8_bf8),
        // The comparisons that are always false or always true are gone.
        Vopc(code) if matches!(code % 128, 0 | 15 | 16 | 31 | 32 | 47 | 64 | 71 | 72 | 79 | 80 | 87 | 88 | 95) => {
            return None;
        }
        // These have moved to the rows above.
        Vop2(15 | 16 | 57 | 58)
        | Vop3(537 | 540 | 543 | 585 | 588 | 591 | 606..=609 | 807..=810 | 828)
        | Vop3p(17 | 18) => return None,
        _ => rdna3::vector::operation(opcode, processor)?,
    })
}
