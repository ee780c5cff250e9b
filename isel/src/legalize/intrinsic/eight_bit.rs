//! Conversions to and from the floats of 8 bits and fewer, most of which read or write part of a dword.

use super::Call;
use crate::legal::{Nature, Values};
use crate::legalize::Legalizer;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Conversion8, Float8, Scaled, ScaledConversion};
use gcnc_machine::{Extra, Feature, Modifiers, OpFlags, Opcode, Opcode::*, Sdwa, Select};

const BYTES: [Select; 4] = [Select::Byte0, Select::Byte1, Select::Byte2, Select::Byte3];

impl Legalizer<'_> {
    /// The last argument says which byte or half of the dword is read or written.
    pub fn convert_float8(&self, float: Float8, call: Call) -> Result<Values> {
        let has_sdwa = self.has(Feature::Sdwa);
        let (fp8, bf8) = match float.conversion {
            Conversion8::Widen if has_sdwa => (v_cvt_f32_fp8, v_cvt_f32_bf8),
            Conversion8::Widen => (v_cvt_f32_fp8_part, v_cvt_f32_bf8_part),
            Conversion8::WidenPair if has_sdwa => (v_cvt_pk_f32_fp8, v_cvt_pk_f32_bf8),
            Conversion8::WidenPair => (v_cvt_pk_f32_fp8_part, v_cvt_pk_f32_bf8_part),
            Conversion8::NarrowPair => (v_cvt_pk_fp8_f32, v_cvt_pk_bf8_f32),
            Conversion8::NarrowStochastic if has_sdwa => (v_cvt_sr_fp8_f32, v_cvt_sr_bf8_f32),
            Conversion8::NarrowStochastic => (v_cvt_sr_fp8_f32_part, v_cvt_sr_bf8_f32_part),
        };
        let op = if float.is_bf8 { bf8 } else { fp8 };
        self.require(op, call)?;
        let last = call.args.len() - 1;
        let part = call.immediate(last) as u8 % 4;
        let reading = |part| Modifiers::extra(Extra::Sdwa(Sdwa { src: [part, Select::Dword], ..Sdwa::WHOLE }));
        let selecting = |op_sel| Modifiers { op_sel, ..Modifiers::default() };
        let mods = match float.conversion {
            Conversion8::Widen if !has_sdwa => selecting(op.op_sel_for_byte(part)),
            Conversion8::WidenPair if !has_sdwa => selecting(part),
            // Even for the first byte, as llc does on gfx942.
            Conversion8::Widen => reading(BYTES[usize::from(part)]),
            Conversion8::WidenPair if part == 0 => Modifiers::default(),
            Conversion8::WidenPair => reading(Select::Word1),
            // The last bit of `op_sel` picks a half of the result, and its last two a byte.
            Conversion8::NarrowPair => selecting(part << 3),
            Conversion8::NarrowStochastic => selecting(part << 2),
        };
        Ok(self.results_of(call, self.machine(op, mods, Nature::Pure, &self.operands_of(call)?[..last])))
    }

    pub fn convert_scaled(&self, scaled: Scaled, call: Call) -> Result<Values> {
        let op = self.namesake(call)?;
        let selector = |index: usize| call.immediate(op.info().uses().len() + index) as u8 % 4;
        // The low bits of `op_sel` pick a part of the source. Its last picks a half of the result, or its last two a byte.
        let op_sel = match scaled.conversion {
            _ if !op.info().is(OpFlags::OP_SEL) => 0,
            ScaledConversion::WidenOne if op.info().is(OpFlags::TIED) => selector(0) | selector(1) << 3,
            ScaledConversion::WidenOne | ScaledConversion::Widen => selector(0),
            _ if op.info().is(OpFlags::PICKS_BYTE) => selector(0) << 2,
            _ => selector(0) << 3,
        };
        self.convert_part(call, op, op_sel)
    }

    /// Rounds a float stochastically into one half of a dword.
    pub fn round_into_half(&self, call: Call) -> Result<Values> {
        self.convert_part(call, self.namesake(call)?, u8::from(call.is_set(3)) << 3)
    }

    /// An intrinsic has its old value first, and an instruction last.
    fn convert_part(&self, call: Call, op: Opcode, op_sel: u8) -> Result<Values> {
        let mut inputs = self.operands_of(call)?;
        inputs.truncate(op.info().uses().len());
        if op.info().is(OpFlags::TIED) {
            inputs.rotate_left(1);
        }
        Ok(self.results_of(call, self.machine(op, Modifiers { op_sel, ..Modifiers::default() }, Nature::Pure, &inputs)))
    }
}
