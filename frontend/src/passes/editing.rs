//! What several passes need to read and change a body.

use crate::Loc;
use crate::ir::{Body, Cast, Op, Type};
use crate::ssa::{Args, Block, Value};

/// Appends instructions to `block`, and gives them the location of the instruction that they replace.
pub struct Inserter<'a> {
    pub body: &'a mut Body,
    pub block: Block,
    pub loc: Loc,
}

impl Inserter<'_> {
    pub fn add(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let inst = self.body.append(self.block, op, ty, args);
        self.body[inst].loc = self.loc;
        inst
    }

    /// A value that has the type already stays as it is.
    pub fn cast(&mut self, cast: Cast, value: Value, to: Type) -> Value {
        if self.body[value].ty == to { value } else { self.add(Op::Cast(cast), to, &[value]) }
    }
}

/// A new list: the values of `list`, then `more`.
pub fn extended(body: &mut Body, list: Args, more: &[Value]) -> Args {
    let values = [&body[list], more].concat();
    body.list(&values)
}

/// The size in bytes of an `alloca` with a constant count. None for any other instruction.
pub fn fixed_size(body: &Body, inst: Value) -> Option<u64> {
    let Op::Alloca { size, .. } = body[inst].op else { return None };
    let count = body.unsigned(body.args(inst)[0])?;
    count.checked_mul(size.into())
}
