//! The instructions on integers of more than 128 bits, which take several cells.

use gcnc_frontend::ir::{Cast, IntOp, Op, Type};
use num_bigint::BigInt;

use super::cell::{CELL_BITS, Cell, Operand, mask};
use super::integer::holds;

pub fn is_wide(ty: Type) -> bool {
    ty.element().is_some_and(|element| element.bits() > CELL_BITS)
}

/// None for an operation that is not supported at this width.
pub fn evaluate(op: Op, ty: Type, args: &[Operand], out: &mut Vec<Cell>) -> Option<()> {
    let Type::Scalar(scalar) = ty else { return None };
    let unsigned = |index: usize| args[index].cells.iter().rfold(BigInt::ZERO, |high, c| (high << CELL_BITS) + c.bits);
    let signed = |index: usize| {
        let (value, bits) = (unsigned(index), args[index].ty.bits());
        if value.bit((bits - 1).into()) { value - (BigInt::from(1) << bits) } else { value }
    };
    let shift = || u32::try_from(unsigned(1)).ok().filter(|&shift| shift < scalar.bits());
    let value = match op {
        Op::Int(op) => match op {
            IntOp::Add => Some(unsigned(0) + unsigned(1)),
            IntOp::Sub => Some(unsigned(0) - unsigned(1)),
            IntOp::Mul => Some(unsigned(0) * unsigned(1)),
            IntOp::UDiv => unsigned(0).checked_div(&unsigned(1)),
            IntOp::SDiv => signed(0).checked_div(&signed(1)),
            IntOp::URem => (unsigned(1) != BigInt::ZERO).then(|| unsigned(0) % unsigned(1)),
            IntOp::SRem => (unsigned(1) != BigInt::ZERO).then(|| signed(0) % signed(1)),
            IntOp::Shl => shift().map(|shift| unsigned(0) << shift),
            IntOp::LShr => shift().map(|shift| unsigned(0) >> shift),
            IntOp::AShr => shift().map(|shift| signed(0) >> shift),
            IntOp::And => Some(unsigned(0) & unsigned(1)),
            IntOp::Or => Some(unsigned(0) | unsigned(1)),
            IntOp::Xor => Some(unsigned(0) ^ unsigned(1)),
        },
        Op::ICmp(predicate) if predicate.is_signed() => Some(holds(predicate, signed(0).cmp(&signed(1))).into()),
        Op::ICmp(predicate) => Some(holds(predicate, unsigned(0).cmp(&unsigned(1))).into()),
        Op::Cast(Cast::Trunc | Cast::ZExt | Cast::PtrToInt | Cast::IntToPtr) => Some(unsigned(0)),
        Op::Cast(Cast::SExt) => Some(signed(0)),
        _ => return None,
    };
    let exact = value.is_some() && args.iter().flat_map(|arg| arg.cells).all(|cell| cell.exact);
    let value = value.unwrap_or_default();
    for low in (0..scalar.bits()).step_by(CELL_BITS as usize) {
        let bits = u128::try_from((&value >> low) & BigInt::from(mask(scalar.bits() - low))).ok()?;
        out.push(Cell { bits, exact });
    }
    Some(())
}
