//! Dot products of packed integers with either sign, and RDNA's matrix products.

use super::Legalizer;
use crate::legal::{Nature, Op, Ty};
use gcnc_frontend::Result;
use gcnc_frontend::ir::Intrinsic::{self, *};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{ModFlags, Modifiers, OpFlags, Opcode::*, Unit};

impl Legalizer<'_> {
    pub(super) fn product(&self, intrinsic: Intrinsic, args: &[Value]) -> Result<Value> {
        let op = match intrinsic {
            AmdSdot4 | AmdSudot4 => v_dot4_i32_iu8,
            AmdSdot8 | AmdSudot8 => v_dot8_i32_iu4,
            AmdWmmaF16 => v_wmma_f32_16x16x16_f16,
            AmdWmmaBf16 => v_wmma_f32_16x16x16_bf16,
            AmdWmmaToF16 | AmdWmmaToF16Tied => v_wmma_f16_16x16x16_f16,
            AmdWmmaToBf16 | AmdWmmaToBf16Tied => v_wmma_bf16_16x16x16_bf16,
            AmdWmmaIu8 => v_wmma_i32_16x16x16_iu8,
            _ => v_wmma_i32_16x16x16_iu4,
        };
        self.require(op, intrinsic)?;
        let (info, is_set) = (op.info(), |flag: Value| self.constant(flag) != Some(0));
        let mut mods = Modifiers { op_sel_hi: 0b111, ..Modifiers::default() };
        let inputs = if let [a_is_signed, a, b_is_signed, b, sums, _] = *args {
            mods.neg = u8::from(is_set(a_is_signed)) | u8::from(is_set(b_is_signed)) << 1;
            [a, b, sums]
        } else {
            mods.neg = if info.is(OpFlags::SIGNS) { 0b11 } else { 0 };
            [args[0], args[1], args[2]]
        };
        let last_flag = args.len() > 3 && is_set(args[args.len() - 1]);
        mods.flags.set(ModFlags::CLAMP, last_flag && info.is(OpFlags::CLAMP));
        mods.op_sel = u8::from(last_flag && info.is(OpFlags::OP_SEL)) << 2;

        let types = [0, 1, 2].map(|input| Ty::Dwords(self.target.dwords(info.uses()[input])));
        if inputs.map(|input| self.ty(input)) != types {
            let (name, lanes) = (intrinsic.name(), self.target.wave_size());
            return self.refuse(format!("llvm.{name} does not take these types in a wave of {lanes} lanes"));
        }
        let nature = if info.unit == Unit::Matrix { Nature::Convergent } else { Nature::Pure };
        Ok(self.emit(Op::Machine(op, mods, nature), types[2], &inputs))
    }
}
