//! Conversions to and from the two 8-bit floats, which are bytes of a dword.

use super::Legalizer;
use crate::legal::Nature;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Conversion8, Float8, Intrinsic};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Extra, Modifiers, Opcode::*, Sdwa, Select};

impl Legalizer<'_> {
    pub(super) fn convert_float8(&self, float: Float8, args: &[Value]) -> Result<Value> {
        let op = match float.conversion {
            Conversion8::Widen => [v_cvt_f32_fp8, v_cvt_f32_bf8],
            Conversion8::WidenPair => [v_cvt_pk_f32_fp8, v_cvt_pk_f32_bf8],
            Conversion8::NarrowPair => [v_cvt_pk_fp8_f32, v_cvt_pk_bf8_f32],
            Conversion8::NarrowStochastic => [v_cvt_sr_fp8_f32, v_cvt_sr_bf8_f32],
        }[usize::from(float.is_bf8)];
        self.require(op, Intrinsic::Float8(float))?;
        let (inputs, part) = (&args[..args.len() - 1], self.constant(args[args.len() - 1]).unwrap_or(0) as u8 & 3);
        let reading = |part| Modifiers::extra(Extra::Sdwa(Sdwa { src: [part, Select::Dword], ..Sdwa::WHOLE }));
        let writing = |op_sel| Modifiers { op_sel, ..Modifiers::default() };
        let mods = match float.conversion {
            // Even for the first byte, as llc does on gfx942.
            Conversion8::Widen => {
                reading([Select::Byte0, Select::Byte1, Select::Byte2, Select::Byte3][usize::from(part)])
            }
            Conversion8::WidenPair if part == 0 => Modifiers::default(),
            Conversion8::WidenPair => reading(Select::Word1),
            Conversion8::NarrowPair => writing(part << 3),
            Conversion8::NarrowStochastic => writing(part << 2),
        };
        Ok(self.machine(op, mods, Nature::Pure, inputs))
    }
}
