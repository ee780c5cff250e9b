//! Dot products and matrix products.

use super::Call;
use crate::legal::{Nature, Op, Ty, Values};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{Mfma, MfmaInput, Type};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{Extra, Format, ModFlags, Modifiers, OpFlags, Opcode, OperandKind, Unit};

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
        let is_flag = |index: &usize| call.arg_type(*index) == Type::I1;
        let last = call.args.len() - 1;
        let mut mods = whole_sources();
        // Of integers, the bits that would negate say that a factor is signed.
        if is_flag(&0) {
            mods.neg = u8::from(call.is_set(0)) | u8::from(call.is_set(2)) << 1;
        } else if info.is(OpFlags::SIGNS) {
            mods.neg = BOTH_FACTORS;
        }
        if is_flag(&last) && call.is_set(last) {
            match (info.is(OpFlags::CLAMP), info.is(OpFlags::OP_SEL)) {
                (true, _) => mods.flags |= ModFlags::CLAMP,
                (false, true) => mods.op_sel = ADDEND,
                (false, false) => return self.refuse(format!("{call} has no high halves on {}", self.target.name())),
            }
        }

        let data = (0..=last).filter(|index| !is_flag(index));
        let mut inputs: Values = data.map(|index| self.packed(call.args[index])).collect::<Result<_>>()?;
        // A sparse product takes the positions before the sums, which are tied.
        if info.is(OpFlags::TIED) {
            inputs.swap(2, 3);
        }
        let type_of = |&kind: &OperandKind| Ty::Dwords(self.target.dwords(kind));
        if !inputs.iter().map(|&input| self.ty(input)).eq(info.uses().iter().map(type_of)) {
            return Err(self.wrong_tiles(call));
        }
        let nature = if info.unit == Unit::Matrix { Nature::Convergent } else { Nature::Pure };
        Ok(self.results_of(call, self.emit(Op::Machine(op, mods, nature), type_of(&info.defs()[0]), &inputs)))
    }

    /// A product whose factors each half of the lanes has a copy of on some processors, and all share on others.
    pub fn either_product(&self, call: Call, copied: Opcode, shared: Opcode) -> Result<Values> {
        self.product(call, if self.target.supports(shared) { shared } else { copied })
    }

    /// It needs every lane, so it stays where it is.
    pub fn transposing_load(&self, call: Call, op: Opcode) -> Result<Values> {
        self.require(op, call)?;
        let dwords = self.target.dwords(op.info().defs()[0]);
        if matches!(call.ty, Type::Aggregate(_)) || call.ty.bits() != 32 * u32::from(dwords) {
            return Err(self.wrong_tiles(call));
        }
        let operands = [self.scalar(call.args[0])?, self.absent()];
        let load = Op::Machine(op, Modifiers::default(), Nature::Ordered);
        Ok(self.results_of(call, self.emit(load, Ty::Dwords(dwords), &operands)))
    }

    fn wrong_tiles(&self, call: Call) -> Error {
        self.error(format!("{call} does not take these types in a wave of {} lanes", self.target.wave_size()))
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
