//! An address as a base, an index and a constant offset, so that two addresses can be compared.

use gcnc_frontend::ir::{Body, Cast, IntOp, Op, Type};
use gcnc_frontend::ssa::{Flags, Value};

/// How many operations of an address are looked through.
const DEPTH: usize = 8;
/// Offsets stay below this, so that they do not wrap in a 32-bit address.
const MOST_OFFSET: i64 = 1 << 30;

/// A value that is extended with its sign or cut to the width of the address, and multiplied.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Index {
    value: Value,
    stride: u64,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    base: Value,
    index: Option<Index>,
    offset: i64,
}

impl Place {
    pub fn of(body: &Body, address: Value) -> Self {
        let mut place = Self { base: address, index: None, offset: 0 };
        for _ in 0..DEPTH {
            match place.one_step_back(body) {
                Some(further) => place = further,
                None => break,
            }
        }
        place
    }

    fn one_step_back(self, body: &Body) -> Option<Self> {
        let (Op::Gep { stride }, &[base, index]) = (body[self.base].op, body.args(self.base)) else { return None };
        let (index, constant) = match (body.signed(index), self.index) {
            (Some(constant), _) => (self.index, constant),
            (None, None) => {
                let (value, constant) = without_constant(body, index, body[base].ty.addr_space()?.index_type());
                (Some(Index { value, stride }), constant)
            }
            (None, Some(_)) => return None,
        };
        let offset = constant.checked_mul(stride.try_into().ok()?)?.checked_add(self.offset)?;
        (-MOST_OFFSET..MOST_OFFSET).contains(&offset).then_some(Self { base, index, offset })
    }

    /// The base and the offset, if there is no index.
    pub fn fixed(self) -> Option<(Value, i64)> {
        self.index.is_none().then_some((self.base, self.offset))
    }

    /// How many bytes further on `other` is, if that is constant.
    pub fn distance_to(self, other: Self) -> Option<i64> {
        (self.base == other.base && self.index == other.index).then(|| other.offset - self.offset)
    }
}

/// An index as a value and a constant, whose sum it is once both have the type `wide`.
fn without_constant(body: &Body, mut index: Value, wide: Type) -> (Value, i64) {
    if body[index].op == Op::Cast(Cast::SExt) {
        index = body.args(index)[0];
    }
    let node = &body[index];
    let cannot_wrap = node.flags.contains(Flags::NSW) || node.ty.bits() >= wide.bits();
    match (node.op, body.args(index)) {
        (Op::Int(IntOp::Add), &[rest, constant]) if cannot_wrap => {
            body.signed(constant).map_or((index, 0), |it| (rest, it))
        }
        _ => (index, 0),
    }
}
