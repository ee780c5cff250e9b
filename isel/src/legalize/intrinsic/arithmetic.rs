//! AMDGPU's arithmetic intrinsics that are more than one instruction on their arguments.

use super::Call;
use crate::legal::{Nature, Value, Values, one};
use crate::legalize::Legalizer;
use crate::legalize::float::{MAX, MIN, RSQ};
use crate::legalize::integer::{Signed, Signedness};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{FloatPredicate, Scalar, Type};
use gcnc_machine::{Extra, Modifiers, Opcode, Opcode::*};

/// The selectors of `v_perm_b32` below it name a byte of the operands; the others make one up.
const OPERAND_BYTES: u8 = 8;

impl Legalizer<'_> {
    /// The third argument says whether the dividend is to be scaled, or the divisor.
    pub fn scale_for_division(&self, call: Call) -> Result<Values> {
        let rows = [(Type::Scalar(Scalar::Float), v_div_scale_f32), (Type::Scalar(Scalar::Double), v_div_scale_f64)];
        let op = self.opcode_for_type(call, &rows)?;
        let [dividend, divisor] = self.scalars(call.args)?;
        let scaled = if call.is_set(2) { dividend } else { divisor };
        Ok(self.results_of(call, self.valu(op, &[scaled, divisor, dividend])))
    }

    /// With a constant selector the builder can follow each byte.
    pub fn permute_bytes(&self, call: Call) -> Result<Values> {
        self.require(v_perm_b32, call)?;
        self.map(call.args, |[high, low, selector]| {
            match self.constant(selector).map(|bits| (bits as u32).to_le_bytes()) {
                Some(bytes) if bytes.iter().all(|&byte| byte < OPERAND_BYTES) => {
                    self.gather(bytes.map(|byte| self.byte(if byte < 4 { low } else { high }, byte % 4)))
                }
                _ => self.valu(v_perm_b32, &[high, low, selector]),
            }
        })
    }

    pub fn bit_field(&self, call: Call, signedness: Signedness) -> Result<Values> {
        if call.ty != Type::I32 {
            return Err(self.wrong_types(call));
        }
        self.map(call.args, |[word, offset, width]| match (self.constant(offset), self.constant(width)) {
            (Some(offset), Some(width @ 1..32)) if offset + width <= 32 && signedness == Signed => {
                self.signed_field(word, offset as u32, width as u32)
            }
            (Some(offset), Some(width @ 1..32)) if offset + width <= 32 => {
                self.field(word, offset as u32, width as u32)
            }
            _ => self.valu(signedness.pick(v_bfe_i32, v_bfe_u32), &[word, offset, width]),
        })
    }

    pub fn multiply_24(&self, call: Call, low: Opcode, high: Opcode) -> Result<Values> {
        let operands = self.operands_of(call)?;
        let mut product = self.valu(low, &operands);
        if call.ty.bits() > 32 {
            product = self.pair(product, self.valu(high, &operands));
        }
        Ok(self.results_of(call, product))
    }

    /// An infinite result becomes the greatest number of its sign.
    pub fn clamped_inverse_root(&self, call: Call) -> Result<Values> {
        let Type::Scalar(ty @ (Scalar::Float | Scalar::Double)) = call.ty else { return Err(self.wrong_types(call)) };
        let most = if ty == Scalar::Double { f64::MAX } else { f32::MAX.into() };
        let inverse_root = self.valu(RSQ.of(ty), &self.operands_of(call)?);
        let capped = self.valu(MIN.of(ty), &[inverse_root, self.real(ty, most)]);
        Ok(one(self.valu(MAX.of(ty), &[capped, self.real(ty, -most)])))
    }

    /// The reciprocal of a huge divisor would be flushed, so that is scaled down first.
    pub fn fast_division(&self, a: Value, b: Value) -> Value {
        let size = self.magnitude(b, Scalar::Float);
        let is_huge = self.fcmp(FloatPredicate::GREATER, Scalar::Float, size, self.single(2f32.powi(96)));
        let scale = self.select(is_huge, self.single(0.5f32.powi(32)), self.single(1.0));
        let inverse = self.valu(v_rcp_f32, &[self.valu(v_mul_f32, &[b, scale])]);
        self.valu(v_mul_f32, &[scale, self.valu(v_mul_f32, &[a, inverse])])
    }

    /// Any function of three integers, bit by bit.
    pub fn by_truth_table(&self, call: Call) -> Result<Values> {
        self.require(v_bitop3_b32, call)?;
        if !matches!(call.ty.bits(), 16 | 32) {
            return Err(self.wrong_types(call));
        }
        let mods = Modifiers::extra(Extra::TruthTable(call.immediate(3) as u8));
        self.map(call.args, |[a, b, c]| self.machine(v_bitop3_b32, mods, Nature::Pure, &[a, b, c]))
    }
}
