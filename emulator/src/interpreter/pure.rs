//! The operations whose result in a lane follows from that lane's arguments.

use gcnc_frontend::ir::{AddrSpace, Attributes, Cast, FloatOp, IntOp, Intrinsic, Op, Reduce, Scalar, Type, Types};
use gcnc_frontend::ssa::Flags;

use super::bits::mask;
use super::cell::{Cell, Operand, Results, cell_count, cells_before};
use super::integer::Width;
use super::layout::Layout;
use super::real::Scalars;
use super::{hardware, storage, wide};
use crate::error::Fault;

#[derive(Clone, Copy)]
pub struct Evaluator<'a> {
    pub types: &'a Types,
    pub attributes: &'a Attributes,
    /// Whether a division with undefined behaviour is a fault, rather than give an open result.
    pub strict: bool,
}

impl<'a> Evaluator<'a> {
    /// Puts the result in `out`, which must be empty.
    pub fn evaluate(self, op: Op, flags: Flags, ty: Type, args: &[Operand], out: &mut Vec<Cell>) -> Result<(), Fault> {
        if self.rearrange(op, ty, args, out).is_some() {
            return Ok(());
        }
        if let Op::Int(op @ (IntOp::UDiv | IntOp::SDiv | IntOp::URem | IntOp::SRem)) = op
            && self.strict
            && !wide::is_wide(ty)
        {
            let width = Width(ty.bits() / ty.lanes());
            if args[0].cells.iter().zip(args[1].cells).any(|(a, b)| !b.exact || width.traps(op, a.bits, b.bits)) {
                return Err("a division by zero, or one that overflows".into());
            }
        }
        let done = match op {
            _ if wide::is_wide(ty) || args.iter().any(|arg| wide::is_wide(arg.ty)) => {
                wide::evaluate(op, flags, ty, args, out)
            }
            Op::Intrinsic(Intrinsic::Reduce(reduce)) => self.reduce(reduce, flags, ty, args, out),
            Op::Intrinsic(intrinsic) => hardware::on_pairs(intrinsic, args, &mut self.scalars(flags, ty, args, 0), out)
                .or_else(|| self.each_element(op, flags, ty, args, out)),
            _ => self.each_element(op, flags, ty, args, out),
        };
        done.ok_or_else(|| unsupported(op))
    }

    /// Evaluates an operation that only makes and moves cells. Returns `None` for any other.
    fn rearrange(self, op: Op, ty: Type, args: &[Operand], out: &mut Vec<Cell>) -> Option<()> {
        let count = || cell_count(self.types, ty);
        match op {
            Op::Undef => out.resize(count(), Cell::OPEN),
            Op::Zero => out.resize(count(), Cell::new(0u8)),
            Op::Const(bits) => out.push(Cell::new(bits)),
            // A wide constant is composed of 64-bit parts, two for each cell.
            Op::Compose if matches!(ty, Type::Scalar(_)) => {
                for pair in args.chunks(2) {
                    out.push(Cell::new(pair.iter().rfold(0, |high, low| high << 64 | low.cells[0].bits)));
                }
            }
            Op::Compose => out.extend(args.iter().flat_map(|arg| arg.cells)),
            Op::Select => {
                let size = args[1].cells.len() / args[0].cells.len();
                for (index, condition) in args[0].cells.iter().enumerate() {
                    let side = if condition.bits == 1 { args[1] } else { args[2] };
                    let chosen = &side.cells[index * size..][..size];
                    out.extend(chosen.iter().map(|cell| cell.open_if(!condition.exact)));
                }
            }
            Op::ExtractElement => push_element(args[0].cells, count(), args[1].cells[0], out),
            Op::InsertElement => {
                let element = args[1].cells;
                let index = args[2].cells[0];
                let fits = index.bits < ty.lanes().into();
                out.extend(args[0].cells.iter().map(|cell| cell.open_if(!fits || !index.exact)));
                if fits {
                    let places = out[index.bits as usize * element.len()..].iter_mut();
                    for (place, cell) in places.zip(element) {
                        *place = cell.open_if(!index.exact);
                    }
                }
            }
            Op::ShuffleVector => {
                let both = [args[0].cells, args[1].cells].concat();
                for &index in args[2].cells.iter() {
                    push_element(&both, count() / ty.lanes() as usize, index, out);
                }
            }
            Op::ExtractValue(index) => {
                out.extend(&args[0].cells[cells_before(self.types, args[0].ty, index as usize)..][..count()]);
            }
            Op::InsertValue(index) => {
                out.extend(args[0].cells);
                out[cells_before(self.types, ty, index as usize)..][..args[1].cells.len()]
                    .copy_from_slice(args[1].cells);
            }
            Op::Cast(Cast::Bitcast) => {
                let mut bytes = Vec::new();
                Layout::new(self.types, args[0].ty).encode(args[0].cells, &mut bytes);
                Layout::new(self.types, ty).decode(&bytes, out);
            }
            _ => return None,
        }
        Some(())
    }

    /// Element `index` of each argument. A scalar among vectors stands for all its elements.
    fn scalars(self, flags: Flags, ty: Type, args: &[Operand], index: usize) -> Scalars<'a> {
        // This type stands in for an argument that is absent, and for an aggregate.
        let none = Scalar::Int(1);
        let attributes = self.attributes;
        let result = ty.element().unwrap_or(none);
        let mut scalars = Scalars { bits: [0; 4], types: [none; 4], result, flags, attributes, open: false };
        for (place, arg) in args.iter().take(4).enumerate() {
            let cell = arg.cells.get(index).or(arg.cells.first()).unwrap_or(&Cell::OPEN);
            scalars.bits[place] = cell.bits;
            scalars.types[place] = arg.ty.element().unwrap_or(none);
            scalars.open |= !cell.exact;
        }
        scalars
    }

    fn each_element(self, op: Op, flags: Flags, ty: Type, args: &[Operand], out: &mut Vec<Cell>) -> Option<()> {
        let results = match ty {
            Type::Aggregate(id) => &[0, 1].map(|index| self.types.member(id, index).0)[..],
            _ => &[ty],
        };
        for (which, &ty) in results.iter().enumerate() {
            for index in 0..ty.lanes() as usize {
                let mut scalars = self.scalars(flags, results[0], args, index);
                let Results { first, second } = on_scalars(op, &mut scalars)?;
                let cell = if which == 0 { first } else { second? }.open_if(scalars.open);
                out.push(Cell { bits: cell.bits & mask(ty.element()?.bits()), ..cell });
            }
        }
        Some(())
    }

    fn reduce(self, reduce: Reduce, flags: Flags, ty: Type, args: &[Operand], out: &mut Vec<Cell>) -> Option<()> {
        let op = match reduce {
            Reduce::Add => Op::Int(IntOp::Add),
            Reduce::Mul => Op::Int(IntOp::Mul),
            Reduce::And => Op::Int(IntOp::And),
            Reduce::Or => Op::Int(IntOp::Or),
            Reduce::Xor => Op::Int(IntOp::Xor),
            Reduce::Smax => Op::Intrinsic(Intrinsic::Smax),
            Reduce::Smin => Op::Intrinsic(Intrinsic::Smin),
            Reduce::Umax => Op::Intrinsic(Intrinsic::Umax),
            Reduce::Umin => Op::Intrinsic(Intrinsic::Umin),
            Reduce::Fadd => Op::Float(FloatOp::Add),
            Reduce::Fmul => Op::Float(FloatOp::Mul),
            Reduce::Fmax => Op::Intrinsic(Intrinsic::Maxnum),
            Reduce::Fmin => Op::Intrinsic(Intrinsic::Minnum),
            Reduce::Fmaximum => Op::Intrinsic(Intrinsic::Maximum),
            Reduce::Fminimum => Op::Intrinsic(Intrinsic::Minimum),
        };
        out.push(self.fold(op, flags, ty, args.iter().flat_map(|arg| arg.cells).copied())?);
        Some(())
    }

    /// Combines scalars of type `ty`, first to last.
    pub fn fold(self, op: Op, flags: Flags, ty: Type, cells: impl IntoIterator<Item = Cell>) -> Option<Cell> {
        let mut cells = cells.into_iter();
        let first = cells.next()?;
        cells.try_fold(first, |a, b| {
            let mut scalars = self.scalars(flags, ty, &[Operand { ty, cells: &[a] }, Operand { ty, cells: &[b] }], 0);
            Some(on_scalars(op, &mut scalars)?.first.open_if(scalars.open))
        })
    }
}

/// Appends the element `index` of a vector whose elements have `size` cells.
fn push_element(vector: &[Cell], size: usize, index: Cell, out: &mut Vec<Cell>) {
    match vector.chunks(size).nth(index.bits.try_into().unwrap_or(usize::MAX)) {
        Some(element) => out.extend(element.iter().map(|cell| cell.open_if(!index.exact))),
        None => out.resize(out.len() + size, Cell::OPEN),
    }
}

fn on_scalars(op: Op, x: &mut Scalars) -> Option<Results> {
    let [a, b, c, _] = x.bits;
    let from = Width(x.types[0].bits());
    let to = Width(x.result.bits());
    let cell = match op {
        Op::Int(op) => to.binary(op, x.flags, a, b),
        Op::ICmp(predicate) => Cell::new(from.compare(predicate, a, b)),
        Op::Cast(Cast::Trunc) => to.wrap(a).open_if(
            (x.flags.contains(Flags::NUW) && a > mask(to.0))
                || (x.flags.contains(Flags::NSW) && to.signed(a) != from.signed(a)),
        ),
        Op::Cast(Cast::ZExt) => Cell::new(a).open_if(x.flags.contains(Flags::NON_NEGATIVE) && from.signed(a) < 0),
        Op::Cast(Cast::SExt) => to.wrap(from.signed(a) as u128),
        Op::Cast(Cast::PtrToInt | Cast::IntToPtr) => to.wrap(a),
        Op::Cast(Cast::AddrSpace) => {
            let (Scalar::Ptr(source), Scalar::Ptr(target)) = (x.types[0], x.result) else { return None };
            if a == source.null().into() {
                Cell::new(target.null())
            } else if source == AddrSpace::CONSTANT_32 {
                to.wrap(u128::from(x.attributes.constant_high_bits.unwrap_or(0)) << 32 | a)
            } else if target == AddrSpace::FLAT {
                Cell::new(storage::flat_address(source, a as u64))
            } else {
                to.wrap(a)
            }
        }
        Op::Gep { stride } => to.advance(a, x.signed(1), stride, x.flags),
        Op::Intrinsic(intrinsic) => {
            return from
                .intrinsic(intrinsic, [a, b, c], to)
                .or_else(|| x.intrinsic(intrinsic))
                .or_else(|| hardware::on_scalars(intrinsic, x));
        }
        _ => Cell::new(x.instruction(op)?),
    };
    Some(cell.into())
}

pub fn unsupported(op: Op) -> Fault {
    match op {
        Op::Intrinsic(intrinsic) => format!("the interpreter does not support this use of llvm.{}", intrinsic.name()),
        _ => "the interpreter does not support this instruction on these types".into(),
    }
}
