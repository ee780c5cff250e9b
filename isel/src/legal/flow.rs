//! Builds branches, and the conditionals and loops that expansions need.

use super::{Builder, Nature, Op, Ty, Value, Values};
use gcnc_frontend::ssa::{Block, Exit, Terminator};
use gcnc_machine::{Modifiers, Opcode};
use std::convert::Infallible;

/// A block, and the arguments for its parameters.
type Target<'a> = (Block, &'a [Value]);

impl Builder {
    fn terminate(&self, kind: Exit, args: &[Value], targets: &[Target]) {
        let mut body = self.body_mut();
        let edges = targets.iter().map(|&(block, args)| body.edge(block, args)).collect();
        let args = body.list(args);
        body.blocks[self.block()].terminator = Terminator { kind, args, edges, loc: self.loc.get() };
    }

    pub fn jump(&self, block: Block, args: &[Value]) {
        self.terminate(Exit::Jump, &[], &[(block, args)]);
    }

    pub fn branch(&self, condition: Value, taken: Target, otherwise: Target) {
        if let Some(inverse) = self.negated(condition) {
            return self.branch(inverse, otherwise, taken);
        }
        match self.constant(condition) {
            Some(0) => self.terminate(Exit::Jump, &[], &[otherwise]),
            Some(_) => self.terminate(Exit::Jump, &[], &[taken]),
            None if self.is_undef(condition) => self.terminate(Exit::Jump, &[], &[taken]),
            None => self.terminate(Exit::Branch, &[condition], &[taken, otherwise]),
        }
    }

    pub fn return_values(&self, results: &[Value]) {
        self.terminate(Exit::Return, results, &[]);
    }

    /// What `then` builds where `condition` holds, and `otherwise` elsewhere.
    pub fn when(&self, condition: Value, otherwise: &[Value], then: impl FnOnce() -> Values) -> Values {
        let Ok(results) = self.try_when::<Infallible>(condition, otherwise, || Ok(then()));
        results
    }

    /// The same where building may fail.
    pub fn try_when<E>(
        &self,
        condition: Value,
        otherwise: &[Value],
        then: impl FnOnce() -> Result<Values, E>,
    ) -> Result<Values, E> {
        let side = self.add_block();
        let join = self.add_block();
        let depth = self.scope_depth();
        let params = self.params_like(join, otherwise);
        self.branch(condition, (side, &[]), (join, &self.flatten(otherwise)));

        self.enter(side, depth);
        let results = then()?;
        self.jump(join, &self.flatten(&results));

        self.enter(join, depth);
        Ok(self.compose_each(&params))
    }

    /// The same where the condition seldom holds, so that the other way is the one to make fast.
    pub fn when_rarely(&self, condition: Value, otherwise: &[Value], then: impl FnOnce() -> Values) -> Values {
        self.when(condition, otherwise, || {
            self.in_order(Opcode::p_rare, &[]);
            then()
        })
    }

    /// The same for work without a result.
    pub fn only_if(&self, condition: Value, work: impl FnOnce()) {
        self.when(condition, &[], || {
            work();
            Values::new()
        });
    }

    /// A block that seldom runs, and only jumps to `target`.
    pub fn rare_edge(&self, target: Block, args: &[Value]) -> Block {
        let edge = self.add_block();
        let mut body = self.body_mut();
        body.append(edge, Op::Machine(Opcode::p_rare, Modifiers::default(), Nature::Ordered), Ty::VOID, &[]);
        body.set_jump(edge, target, args);
        edge
    }

    /// Runs `step` at least once. It gives the next values and whether to go on; the last of those are the result.
    pub fn repeat(&self, initial: &[Value], step: impl FnOnce(&[Value]) -> (Values, Value)) -> Values {
        let header = self.add_block();
        let exit = self.add_block();
        let depth = self.scope_depth();
        let params = self.params_like(header, initial);
        self.jump(header, &self.flatten(initial));

        self.enter(header, depth);
        let (next, again) = step(&self.compose_each(&params));
        self.branch(again, (header, &self.flatten(&next)), (exit, &[]));

        self.enter(exit, depth);
        next
    }

    /// The same where no trip hands anything to the next.
    pub fn repeat_with_results(&self, step: impl FnOnce() -> (Values, Value)) -> Values {
        let Ok(results) = self.try_repeat_with_results::<Infallible>(|| Ok(step()));
        results
    }

    /// The same where building may fail.
    pub fn try_repeat_with_results<E>(&self, step: impl FnOnce() -> Result<(Values, Value), E>) -> Result<Values, E> {
        let header = self.add_block();
        let exit = self.add_block();
        let depth = self.scope_depth();
        self.jump(header, &[]);

        self.enter(header, depth);
        let (results, again) = step()?;
        self.branch(again, (header, &[]), (exit, &[]));

        self.enter(exit, depth);
        Ok(results)
    }

    /// The dwords and booleans in which values cross an edge.
    fn flatten(&self, values: &[Value]) -> Values {
        values.iter().flat_map(|&value| self.words(value)).collect()
    }

    /// For each of `values`, new parameters that take its dwords.
    fn params_like(&self, block: Block, values: &[Value]) -> Vec<Values> {
        let params = |ty: Ty| match ty {
            Ty::Bool => super::one(self.param(block, ty)),
            Ty::Dwords(count) => (0..count).map(|_| self.param(block, Ty::B32)).collect(),
        };
        values.iter().map(|&value| params(self.ty(value))).collect()
    }

    fn compose_each(&self, lists: &[Values]) -> Values {
        lists.iter().map(|words| self.compose(words)).collect()
    }
}
