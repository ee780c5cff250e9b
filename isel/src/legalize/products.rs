//! Dot products of packed integers with either sign, and matrix products.

use super::Legalizer;
use crate::legal::{Nature, Op, Ty};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Intrinsic, Intrinsic::*, MfmaInput};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Extra, Format, ModFlags, Modifiers, OpFlags, Opcode, Opcode::*, Unit};

fn matrix_opcode(mfma: ir::Mfma) -> Option<Opcode> {
    use MfmaInput::*;
    let (result, input) = match mfma.input {
        F32 => ("f32", "f32"),
        F64 => ("f64", "f64"),
        F16 => ("f32", "f16"),
        Bf16 => ("f32", "bf16"),
        Bf16x4 => ("f32", "bf16_1k"),
        I8 => ("i32", "i8"),
        I8x8 => ("i32", "_i8"),
        Xf32 => ("f32", "_xf32"),
        Bf8Bf8 => ("f32", "_bf8_bf8"),
        Bf8Fp8 => ("f32", "_bf8_fp8"),
        Fp8Bf8 => ("f32", "_fp8_bf8"),
        Fp8Fp8 => ("f32", "_fp8_fp8"),
    };
    let (kind, input) = match mfma.input {
        F16 if mfma.is_sparse => ("smfmac", "_f16"),
        Bf16x4 if mfma.is_sparse => ("smfmac", "_bf16"),
        _ => (if mfma.is_sparse { "smfmac" } else { "mfma" }, input),
    };
    let name = format!("v_{kind}_{result}_{0}x{0}x{1}{input}", mfma.size, mfma.depth);
    Opcode::ALL.iter().copied().find(|op| op.info().format == Format::Mfma && op.name() == name)
}

impl Legalizer<'_> {
    pub(super) fn matrix_product(&self, mfma: ir::Mfma, args: &[Value]) -> Result<Value> {
        let op = matrix_opcode(mfma).expect("each shape has an opcode");
        self.require(op, Mfma(mfma))?;
        let number = |index: usize| self.constant(args[index]).unwrap_or(0) as u8;
        let (inputs, [cbsz, abid, blgp]) = match mfma.is_sparse {
            true => (&[args[0], args[1], args[3], args[2]][..], [number(4), number(5), 0]),
            false => (&args[..3], [3, 4, 5].map(number)),
        };
        let extra = Extra::Mfma { cbsz: cbsz & 7, abid: abid & 15, blgp: blgp & 7 };
        Ok(self.machine(op, Modifiers { extra, ..Modifiers::default() }, Nature::Convergent, inputs))
    }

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
