//! The instructions for exceptions. Nothing can throw on a GPU, so no call unwinds and no landing pad is reached.

use super::Parser;
use crate::Result;
use crate::ir::{Op, Tail, Type};
use crate::ssa::{Exit, Value};
use crate::text::cursor::Name;

impl<'a> Parser<'a> {
    /// Reads what follows `invoke`. The edge to the landing pad stays, never taken, as the phis there list it.
    pub(super) fn invoke(&mut self, name: Option<Name<'a>>) -> Result<()> {
        let call = self.call(Tail::No)?;
        self.name_result(name, call)?;
        self.text.expect_word("to")?;
        let returned = self.edge()?;
        self.text.expect_word("unwind")?;
        let unwound = self.edge()?;
        let always = self.integer(Type::I1, 1);
        let state = &mut self.function;
        state.body.set_branch(state.block, always, returned, unwound);
        state.body.blocks[state.block].terminator.loc = state.loc;
        self.attachments(None)
    }

    pub(super) fn landing_pad(&mut self) -> Result<Value> {
        let ty = self.sized_type()?;
        self.text.eat_word("cleanup");
        while self.text.eat_word("catch") || self.text.eat_word("filter") {
            self.typed_constant()?;
        }
        Ok(self.leaf(Op::Undef, ty, self.function.loc))
    }

    pub(super) fn resume(&mut self) -> Result<()> {
        self.typed_value()?;
        self.terminator(Exit::Unreachable)
    }
}
