//! The instructions on integers of more than 128 bits, which take several cells.

use gcnc_frontend::ir::{Cast, IntOp, Op, Type};
use gcnc_frontend::ssa::Flags;
use num_bigint::BigInt;

use super::bits::mask;
use super::cell::{CELL_BITS, Cell, Operand};
use super::integer::holds;

pub fn is_wide(ty: Type) -> bool {
    ty.element().is_some_and(|element| element.bits() > CELL_BITS)
}

/// The two numbers that the bits of an integer can stand for.
struct Integer {
    unsigned: BigInt,
    signed: BigInt,
}

impl Integer {
    /// The low `bits` bits of `value`.
    fn wrapped(value: &BigInt, bits: u32) -> Self {
        let modulus = BigInt::from(1) << bits;
        let unsigned: BigInt = value & (&modulus - 1);
        let signed = if unsigned.bit((bits - 1).into()) { &unsigned - modulus } else { unsigned.clone() };
        Self { unsigned, signed }
    }

    fn of(operand: &Operand) -> Self {
        let value = operand.cells.iter().rfold(BigInt::ZERO, |high, low| (high << CELL_BITS) + low.bits);
        Self::wrapped(&value, operand.ty.bits())
    }
}

/// `None` for an operation that is not supported at this width.
pub fn evaluate(op: Op, flags: Flags, ty: Type, args: &[Operand], out: &mut Vec<Cell>) -> Option<()> {
    let Type::Scalar(scalar) = ty else { return None };
    let bits = scalar.bits();
    let operand = |index: usize| Integer::of(&args[index]);
    let (value, is_poison) = match op {
        Op::Int(op) => binary(op, flags, &operand(0), &operand(1), bits).unwrap_or((BigInt::ZERO, true)),
        Op::ICmp(predicate) => {
            let [a, b] = [0, 1].map(operand);
            let order = if predicate.is_signed() { a.signed.cmp(&b.signed) } else { a.unsigned.cmp(&b.unsigned) };
            (holds(predicate, order).into(), false)
        }
        Op::Cast(Cast::Trunc | Cast::ZExt | Cast::PtrToInt | Cast::IntToPtr) => {
            let Integer { unsigned, signed } = operand(0);
            let is_wrongly_negative = flags.contains(Flags::NON_NEGATIVE) && signed < BigInt::ZERO;
            let is_poison = is_wrongly_negative || wraps(flags, &unsigned, &signed, bits);
            (unsigned, is_poison)
        }
        Op::Cast(Cast::SExt) => (operand(0).signed, false),
        _ => return None,
    };
    let exact = !is_poison && args.iter().flat_map(|arg| arg.cells).all(|cell| cell.exact);
    for low in (0..bits).step_by(CELL_BITS as usize) {
        let bits = u128::try_from((&value >> low) & BigInt::from(mask(bits - low))).ok()?;
        out.push(Cell { bits, exact });
    }
    Some(())
}

/// Whether a result, worked out from the unsigned and from the signed operands, breaks a flag's promise to fit.
fn wraps(flags: Flags, unsigned: &BigInt, signed: &BigInt, bits: u32) -> bool {
    let result = Integer::wrapped(unsigned, bits);
    (flags.contains(Flags::NUW) && result.unsigned != *unsigned)
        || (flags.contains(Flags::NSW) && result.signed != *signed)
}

/// The result, and whether it breaks a flag's promise. `None` for a division by zero or too long a shift.
fn binary(op: IntOp, flags: Flags, a: &Integer, b: &Integer, bits: u32) -> Option<(BigInt, bool)> {
    let arithmetic = |unsigned: BigInt, signed: BigInt| {
        let is_poison = wraps(flags, &unsigned, &signed, bits);
        (unsigned, is_poison)
    };
    let quotient = |dividend: &BigInt, divisor: &BigInt| {
        let quotient = dividend.checked_div(divisor)?;
        let is_poison = flags.contains(Flags::EXACT) && &quotient * divisor != *dividend;
        Some((quotient, is_poison))
    };
    let remainder = |dividend: &BigInt, divisor: &BigInt| (*divisor != BigInt::ZERO).then(|| dividend % divisor);
    let amount = u32::try_from(&b.unsigned).ok().filter(|&amount| amount < bits);
    let shifted_right = |value: &BigInt, amount: u32| {
        let loses_bits = value >> amount << amount != *value;
        (value >> amount, flags.contains(Flags::EXACT) && loses_bits)
    };
    Some(match op {
        IntOp::Add => arithmetic(&a.unsigned + &b.unsigned, &a.signed + &b.signed),
        IntOp::Sub => arithmetic(&a.unsigned - &b.unsigned, &a.signed - &b.signed),
        IntOp::Mul => arithmetic(&a.unsigned * &b.unsigned, &a.signed * &b.signed),
        IntOp::Shl => arithmetic(&a.unsigned << amount?, &a.signed << amount?),
        IntOp::UDiv => quotient(&a.unsigned, &b.unsigned)?,
        IntOp::SDiv => quotient(&a.signed, &b.signed)?,
        IntOp::URem => (remainder(&a.unsigned, &b.unsigned)?, false),
        IntOp::SRem => (remainder(&a.signed, &b.signed)?, false),
        IntOp::LShr => shifted_right(&a.unsigned, amount?),
        IntOp::AShr => shifted_right(&a.signed, amount?),
        IntOp::And => (&a.unsigned & &b.unsigned, false),
        IntOp::Or => {
            let overlap = &a.unsigned & &b.unsigned;
            (&a.unsigned | &b.unsigned, flags.contains(Flags::DISJOINT) && overlap != BigInt::ZERO)
        }
        IntOp::Xor => (&a.unsigned ^ &b.unsigned, false),
    })
}
