//! Dot products and matrix products.

use super::Call;
use crate::legal::{Nature, Op, Ty, Value, Values};
use crate::legalize::Legalizer;
use gcnc_frontend::ir::{Mfma, Type};
use gcnc_frontend::{Error, Result};
use gcnc_machine::{Extra, FactorFormat, ModFlags, Modifiers, OpFlags, Opcode, OperandKind, Unit};

// A modifier's bits for the sources.
const BOTH_FACTORS: u8 = 0b011;
const ADDEND: u8 = 0b100;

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
        if info.is(OpFlags::TIED) && inputs.len() == info.uses().len() {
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
        let op = self.namesake(call)?;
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

    /// A product of 8-, 6- or 4-bit floats. `unscaled` is the opcode for one whose scales are both the constant zero.
    pub fn scaled_product(&self, call: Call, unscaled: Opcode) -> Result<Values> {
        let scaled = self.namesake(call)?;
        let [a, b, sums, _, _, _, a_scale, _, b_scale] = self.operands_of(call)?[..] else {
            unreachable!("the verifier has counted the arguments")
        };
        let [a_format, b_format, a_byte, b_byte] = [3, 4, 5, 7].map(|index| call.immediate(index));
        let a = self.factor_in_format(call, a, a_format)?;
        let b = self.factor_in_format(call, b, b_format)?;
        let mut mods = Modifiers::extra(Extra::Mfma { cbsz: a_format as u8, abid: 0, blgp: b_format as u8 });
        if self.constant(a_scale) == Some(0) && self.constant(b_scale) == Some(0) {
            return Ok(self.results_of(call, self.machine(unscaled, mods, Nature::Convergent, &[a, b, sums])));
        }
        let bit_of_each = |bit: u32| (a_byte >> bit & 1 | (b_byte >> bit & 1) << 1) as u8;
        mods.op_sel = bit_of_each(0);
        mods.op_sel_hi = bit_of_each(1);
        Ok(self.results_of(call, self.machine(scaled, mods, Nature::Convergent, &[a, b, a_scale, b_scale, sums])))
    }

    /// As many of a factor's dwords as its format fills.
    fn factor_in_format(&self, call: Call, factor: Value, format: u64) -> Result<Value> {
        let Some(format) = FactorFormat::numbered(format) else {
            return self.refuse(format!("{call} has no format {format}"));
        };
        match self.words(factor).get(..format.bits().into()) {
            Some(words) => Ok(self.compose(words)),
            None => Err(self.wrong_types(call)),
        }
    }
}
