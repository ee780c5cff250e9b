//! Dot products and matrix products.

use super::Call;
use crate::legal::{Nature, Op, Ty, Values};
use crate::legalize::Legalizer;
use gcnc_frontend::Result;
use gcnc_frontend::ir::{Mfma, MfmaInput};
use gcnc_machine::{Extra, Format, ModFlags, Modifiers, OpFlags, Opcode, Unit};

// A modifier's bits for the sources.
const BOTH_FACTORS: u8 = 0b011;
const ADDEND: u8 = 0b100;

/// The opcode's name spells out the shape, as the intrinsic's does.
fn matrix_opcode(shape: Mfma) -> Option<Opcode> {
    let (result, input) = match shape.input {
        MfmaInput::F16 if shape.is_sparse => ("f32", "_f16"),
        MfmaInput::Bf16x4 if shape.is_sparse => ("f32", "_bf16"),
        MfmaInput::F32 => ("f32", "f32"),
        MfmaInput::F64 => ("f64", "f64"),
        MfmaInput::F16 => ("f32", "f16"),
        MfmaInput::Bf16 => ("f32", "bf16"),
        MfmaInput::Bf16x4 => ("f32", "bf16_1k"),
        MfmaInput::I8 => ("i32", "i8"),
        MfmaInput::I8x8 => ("i32", "_i8"),
        MfmaInput::Xf32 => ("f32", "_xf32"),
        MfmaInput::Bf8Bf8 => ("f32", "_bf8_bf8"),
        MfmaInput::Bf8Fp8 => ("f32", "_bf8_fp8"),
        MfmaInput::Fp8Bf8 => ("f32", "_fp8_bf8"),
        MfmaInput::Fp8Fp8 => ("f32", "_fp8_fp8"),
    };
    let kind = if shape.is_sparse { "smfmac" } else { "mfma" };
    let Mfma { size, depth, .. } = shape;
    let name = format!("v_{kind}_{result}_{size}x{size}x{depth}{input}");
    Opcode::ALL.iter().copied().find(|op| op.info().format == Format::Mfma && op.name() == name)
}

/// Those of a packed instruction that reads its sources as they are.
fn whole_sources() -> Modifiers {
    Modifiers { op_sel_hi: BOTH_FACTORS | ADDEND, ..Modifiers::default() }
}

impl Legalizer<'_> {
    /// The arguments are two factors, an addend, and whether to clamp.
    pub fn dot(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let mut mods = whole_sources();
        mods.flags.set(ModFlags::CLAMP, call.is_set(3));
        Ok(self.results_of(call, self.machine(op, mods, Nature::Pure, &self.operands_of(call)?[..3])))
    }

    /// The same where each factor may come after a flag for its sign. A last flag clamps, or picks the high halves.
    pub fn product(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let info = op.info();
        let operands = self.operands_of(call)?;
        let mut mods = whole_sources();
        // Of integers, the bits that would negate say that a factor is signed.
        let inputs = if let [_, a, _, b, addend, _] = operands[..] {
            mods.neg = u8::from(call.is_set(0)) | u8::from(call.is_set(2)) << 1;
            [a, b, addend]
        } else {
            mods.neg = if info.is(OpFlags::SIGNS) { BOTH_FACTORS } else { 0 };
            [operands[0], operands[1], operands[2]]
        };
        if operands.len() > inputs.len() && call.is_set(operands.len() - 1) {
            mods.flags.set(ModFlags::CLAMP, info.is(OpFlags::CLAMP));
            mods.op_sel = if info.is(OpFlags::OP_SEL) { ADDEND } else { 0 };
        }

        let types = [0, 1, 2].map(|input| Ty::Dwords(self.target.dwords(info.uses()[input])));
        if inputs.map(|input| self.ty(input)) != types {
            let lanes = self.target.wave_size();
            return self.refuse(format!("{call} does not take these types in a wave of {lanes} lanes"));
        }
        let [_, _, result_type] = types;
        let nature = if info.unit == Unit::Matrix { Nature::Convergent } else { Nature::Pure };
        Ok(self.results_of(call, self.emit(Op::Machine(op, mods, nature), result_type, &inputs)))
    }

    pub fn matrix_product(&self, shape: Mfma, call: Call) -> Result<Values> {
        let op = matrix_opcode(shape).expect("each shape has an opcode");
        self.require(op, call)?;
        let operands = self.operands_of(call)?;
        let field = |index: usize, bits: u32| call.immediate(index) as u8 % (1 << bits);
        let product = |extra, inputs: &[_]| self.machine(op, Modifiers::extra(extra), Nature::Convergent, inputs);
        let result = match operands[..] {
            [a, b, sums, positions, _, _] if shape.is_sparse => {
                product(Extra::Mfma { cbsz: field(4, 3), abid: field(5, 4), blgp: 0 }, &[a, b, positions, sums])
            }
            _ => product(Extra::Mfma { cbsz: field(3, 3), abid: field(4, 4), blgp: field(5, 3) }, &operands[..3]),
        };
        Ok(self.results_of(call, result))
    }
}
