//! The operands that assembly writes as half of a VGPR, `v0.l` or `v0.h`, from gfx11 on.

use crate::{Format, Opcode, Opcode::*, OperandType};

/// The bit of `op_sel` that picks the half of the result.
const RESULT: u8 = 1 << 3;

impl Opcode {
    /// Each has the bit that picks its half in `op_sel`.
    pub fn half_operands(self) -> u8 {
        let info = self.info();
        let is_half = |&input: &usize| matches!(info.uses()[input].ty, OperandType::B16 | OperandType::F16);
        let inputs: u8 = (0..info.source_count()).filter(is_half).map(|input| 1 << input).sum();
        match self {
            v_cvt_f16_f32 | v_sat_pk_u8_i16 | v_cvt_pk_fp8_f32 | v_cvt_pk_bf8_f32 => RESULT,
            v_cvt_pk_f32_fp8_part | v_cvt_pk_f32_bf8_part => 0b001,
            v_cmp_class_f16 => 0b011,
            v_alignbit_b32 | v_alignbyte_b32 => 0b100,
            v_interp_p10_f16_f32 | v_interp_p10_rtz_f16_f32 => 0b101,
            v_interp_p2_f16_f32 | v_interp_p2_rtz_f16_f32 => RESULT | 0b001,
            v_cvt_f32_f16 | v_pack_b32_f16 | v_cvt_pknorm_i16_f16 | v_cvt_pknorm_u16_f16 => inputs,
            v_mad_u32_u16 | v_mad_i32_i16 => inputs,
            _ => match info.format {
                Format::Vopc => inputs,
                Format::Vop1 | Format::Vop2 | Format::Vop3 if inputs != 0 => RESULT | inputs,
                _ => 0,
            },
        }
    }

    /// The bit of `op_sel` for the operand at `place` among the results and inputs, if that is half of a register.
    pub(crate) fn half_bit(self, place: usize) -> Option<u8> {
        let bit = place.checked_sub(self.info().defs().len()).map_or(RESULT, |input| 1 << input & !RESULT);
        (self.half_operands() & bit != 0).then_some(bit)
    }
}
