//! Passes from the IR to itself. Each takes verified IR, leaves verified IR, and is quick where it has nothing to do.

mod components;
mod infer_address_spaces;
mod inline;
mod lower_switches;
mod make_reducible;
mod promote_slots;
mod remove_unused;

pub use infer_address_spaces::infer_address_spaces;
pub use inline::inline;
pub use lower_switches::lower_switches;
pub use make_reducible::make_reducible;
pub use promote_slots::promote_slots;
pub use remove_unused::remove_unused;

use crate::Loc;
use crate::ir::{Body, Op, Type};
use crate::ssa::{Args, Block, Value};

/// Appends instructions that stand for the one at `loc`.
struct Inserter<'a> {
    body: &'a mut Body,
    block: Block,
    loc: Loc,
}

impl Inserter<'_> {
    fn add(&mut self, op: Op, ty: Type, args: &[Value]) -> Value {
        let inst = self.body.append(self.block, op, ty, args);
        self.body[inst].loc = self.loc;
        inst
    }
}

/// A new list: the values of `list`, then `more`.
fn extended(body: &mut Body, list: Args, more: &[Value]) -> Args {
    let values = [&body[list], more].concat();
    body.list(&values)
}

/// The bytes of an `alloca` with a constant count, which is static if it stands in the entry block.
fn fixed_size(body: &Body, inst: Value) -> Option<u64> {
    let Op::Alloca { size, .. } = body[inst].op else { return None };
    body.unsigned(body.args(inst)[0])?.checked_mul(size.into())
}
