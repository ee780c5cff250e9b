//! Integer instructions, on scalars and vectors of any width.

mod bits;
mod divide;
mod int;
mod overflow;
mod reciprocal;
mod shifts;
mod wide;

pub use divide::Divisions;
pub use int::Int;
pub use int::Signedness::{self, Signed, Unsigned};
pub use shifts::Direction;

use super::parts::{Packed, element};
use super::{Legalizer, Node, Source};
use crate::legal::{Alu, Nature, Value, Values, one};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{IntOp, IntPredicate, Scalar, Type};
use gcnc_frontend::limits::WIDE_DIVISIONS;
use gcnc_machine::{Modifiers, Opcode};

/// Whether the packed instructions take its elements two at a time.
fn has_pairs_of_shorts(ty: Type) -> bool {
    matches!(ty, Type::Vector(Scalar::Int(16), 2..))
}

impl Legalizer<'_> {
    /// Applies `each` to the corresponding elements of integer operands.
    fn map_ints<const N: usize>(&self, args: &[Source], each: impl Fn(&[Int; N]) -> Int) -> Result<Values> {
        self.elementwise::<N>(args, |elements| {
            let ints = std::array::from_fn(|index| self.int_of(elements[index], self.element_of(args[index]).bits()));
            Ok(self.int_parts(each(&ints)))
        })
    }

    pub fn integer(&self, op: IntOp, node: &Node, args: &[Source]) -> Result<Values> {
        let ty = node.ty;
        let bits = element(ty).bits();
        let goes_by_words = bits == 1 || (bits <= 16 && ty.lanes() > 1);
        let goes_by_pairs = has_pairs_of_shorts(ty);
        let on_shorts = |a, b| self.wrapping(op, &Int::new(a, 16), &Int::new(b, 16)).top();
        let packed = |opcode| self.pairwise(Packed::new(opcode), args, |[a, b]| on_shorts(a, b));
        // The shifts take their amount first.
        let reversed = |opcode| self.pairwise(Packed::new(opcode), &[args[1], args[0]], |[b, a]| on_shorts(a, b));
        match op {
            IntOp::And if goes_by_words => self.wordwise(ty, args, |[a, b]| self.and(a, b)),
            IntOp::Or if goes_by_words => self.wordwise(ty, args, |[a, b]| self.or(a, b)),
            IntOp::Xor if goes_by_words => self.wordwise(ty, args, |[a, b]| self.xor(a, b)),
            IntOp::Add if goes_by_pairs => packed(Opcode::v_pk_add_u16),
            IntOp::Sub if goes_by_pairs => packed(Opcode::v_pk_sub_u16),
            IntOp::Mul if goes_by_pairs => packed(Opcode::v_pk_mul_lo_u16),
            IntOp::Shl if goes_by_pairs => reversed(Opcode::v_pk_lshlrev_b16),
            IntOp::LShr if goes_by_pairs => reversed(Opcode::v_pk_lshrrev_b16),
            IntOp::AShr if goes_by_pairs => reversed(Opcode::v_pk_ashrrev_i16),
            IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem if bits > 64 && ty.lanes() > WIDE_DIVISIONS => self
                .refuse(format!("a division of integers wider than 64 bits has a limit of {WIDE_DIVISIONS} elements")),
            _ => self.map_ints(args, |[a, b]| self.int_op(op, a, b, node.flags)),
        }
    }

    /// The product of two uniform `i64`s as one instruction, where there is one and neither factor is narrower.
    pub fn scalar_wide_product(&self, inst: Source) -> Result<Option<Value>> {
        let args = self.source.args(inst);
        let has_instruction = self.source[inst].ty == Type::I64 && self.target.supports(Opcode::s_mul_u64);
        if !has_instruction || !args.iter().all(|&arg| self.is_uniform(arg, inst)) {
            return Ok(None);
        }
        let factors: [Value; 2] = self.scalars(args)?;
        let is_wide = |factor| self.constant(self.high(factor)).is_none() && self.known(factor).signed_width > 32;
        let product = || self.machine(Opcode::s_mul_u64, Modifiers::default(), Nature::Pure, &factors);
        Ok(factors.into_iter().all(is_wide).then(product))
    }

    pub fn integer_compare(&self, predicate: IntPredicate, args: &[Source]) -> Result<Values> {
        let bits = self.element_of(args[0]).bits();
        self.elementwise(args, |[a, b]| {
            Ok(one(match predicate {
                IntPredicate::Eq if bits == 1 => self.not(self.xor(a[0], b[0])),
                IntPredicate::Ne if bits == 1 => self.xor(a[0], b[0]),
                _ => self.int_cmp(predicate, &self.int_of(a, bits), &self.int_of(b, bits)),
            }))
        })
    }

    /// `packed` is the same operation on two shorts.
    pub fn integer_min_max(&self, op: Alu, packed: Opcode, args: &[Source]) -> Result<Values> {
        if has_pairs_of_shorts(self.source[args[0]].ty) {
            let on_shorts = |a, b| self.int_min_max(op, &Int::new(a, 16), &Int::new(b, 16)).top();
            return self.pairwise(Packed::new(packed), args, |[a, b]| on_shorts(a, b));
        }
        self.map_ints(args, |[a, b]| self.int_min_max(op, a, b))
    }

    pub fn absolute(&self, args: &[Source]) -> Result<Values> {
        self.map_ints(args, |[int]| match int.bits {
            ..=32 => Int::new(self.unary(Alu::Abs, self.extended(int, Signed).top()), int.bits),
            _ => self.int_negate_if(self.is_negative(int), int),
        })
    }

    /// -1, 0 or 1, in the elements of `ty`.
    pub fn three_way_compare(&self, less: IntPredicate, ty: Type, args: &[Source]) -> Result<Values> {
        self.map_ints(args, |[a, b]| {
            let unless_less = self.choose(self.int_cmp(less, b, a), 1, 0);
            let order = self.choose(self.int_cmp(less, a, b), -1, unless_less);
            self.resize(&Int::new(order, 32), element(ty).bits(), Signed)
        })
    }
}
