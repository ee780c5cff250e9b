//! Calls that become jumps.

use super::call::Transfer;
use crate::legal::{Value, Values};
use crate::legalize::{Legalizer, Source};
use gcnc_frontend::Result;
use gcnc_frontend::ir::{self, Convention, IntPredicate, Param, ParamFlags, Signature, Tail};
use gcnc_frontend::ssa::{Block, Exit, Terminator};

/// The most stack arguments that a tail call moves, since it reads them all before it writes any.
const TAIL_STACK_BYTES: u32 = 4096;

impl Legalizer<'_> {
    pub fn call(&self, call: Source) -> Result<Values> {
        let signature = self.signature_of(call);
        self.check_callable(signature)?;
        let target = self.callee_address(call)?;
        if !self.tail_calls.contains(call) {
            if let ir::Op::Call(_, Tail::Must) = self.source[call].op {
                return self.refuse(
                    "this musttail call cannot be a jump: that needs the C convention on both sides, \
                     and stack arguments that fit in the caller's",
                );
            }
            return self.ordinary_call(call, signature, target);
        }
        match self.entering_lanes {
            Some(entering) if !self.is_made_together(call, self.source_block) => {
                self.jump_if_together(call, signature, target, entering)
            }
            _ => self.transfer_control(Transfer::Jump, call, signature, target),
        }
    }

    /// A jump would lose the lanes that wait elsewhere, so with any of those it is a call. That has fewer lanes than
    /// this function, and so there are never more such frames than lanes.
    fn jump_if_together(&self, call: Source, signature: &Signature, target: Value, entering: Value) -> Result<Values> {
        let first_target = self.first_lane(target);
        let agrees = self.and(self.cmp(IntPredicate::Eq, target, first_target), self.agrees_on_arguments(call)?);
        let are_together = self.cmp(IntPredicate::Eq, self.ballot(agrees), entering);
        let together = self.add_block();
        let apart = self.add_block();
        let depth = self.scope_depth();
        self.branch(are_together, (together, &[]), (apart, &[]));

        self.enter(together, depth);
        self.transfer_control(Transfer::Jump, call, signature, first_target)?;

        self.enter(apart, depth);
        self.ordinary_call(call, signature, target)
    }

    /// Lanes that differ in their callee or in an `inreg` argument call in turns. A callee that jumps on may overwrite
    /// its stack arguments in every lane, so each turn stores its own.
    fn ordinary_call(&self, call: Source, signature: &Signature, target: Value) -> Result<Values> {
        let make_call = || self.transfer_control(Transfer::Call, call, signature, target);
        if self.layout(signature).stack_bytes == 0 || self.has_uniform_scalars(call) {
            return make_call();
        }
        let undefined = self.undefined(signature.result.ty);
        self.try_repeat_with_results(|| {
            let is_served = self.and(self.agrees(target, self.first_lane(target)), self.agrees_on_arguments(call)?);
            Ok((self.try_when(is_served, &undefined, make_call)?, self.not(is_served)))
        })
    }

    /// Whether a call can become a jump, given the bytes of stack arguments that this function has received.
    pub fn can_jump(&self, call: Source, block: Block, own_stack_bytes: u32) -> bool {
        let ir::Op::Call(_, tail) = self.source[call].op else { return false };
        let callee = self.signature_of(call);
        let own = &self.function.signature;
        let is_wanted = tail == Tail::Must || (tail == Tail::May && self.module.settings.optimize);
        let are_alike = own.convention == Convention::C && callee.convention == Convention::C;
        if !is_wanted || !are_alike || !self.only_returns_after(call, block) {
            return false;
        }
        let layout = self.layout(callee);
        let promised_extension = own.result.flags & (ParamFlags::ZERO_EXT | ParamFlags::SIGN_EXT);
        layout.stack_bytes <= own_stack_bytes.min(TAIL_STACK_BYTES)
            && layout.result_pointer.is_none()
            && callee.result.flags.contains(promised_extension)
    }

    /// Whether the function returns the call's result straight away, or by way of an empty block.
    fn only_returns_after(&self, call: Source, block: Block) -> bool {
        let returns = |terminator: &Terminator, result: Source| {
            terminator.kind == Exit::Return && self.source[terminator.args].iter().all(|&value| value == result)
        };
        let data = &self.source.blocks[block];
        if data.insts.last() != Some(&call) {
            return false;
        }
        if data.terminator.kind != Exit::Jump {
            return returns(&data.terminator, call);
        }
        let edge = data.terminator.edges[0];
        let next = &self.source.blocks[edge.target];
        let passed_as = self.source[edge.args].iter().position(|&arg| arg == call);
        next.insts.is_empty() && returns(&next.terminator, passed_as.map_or(call, |index| next.params[index]))
    }

    /// Whether all the function's lanes are sure to make a call together, to one place and with the same SGPRs.
    pub fn is_made_together(&self, call: Source, block: Block) -> bool {
        !self.divergence().is_partial(block) && self.has_uniform_scalars(call)
    }

    /// Whether the lanes that make a call agree on its callee and its `inreg` arguments.
    fn has_uniform_scalars(&self, call: Source) -> bool {
        let callee = self.source.args(call)[0];
        self.is_uniform(callee, call) && self.divergent_scalar_arguments(call).next().is_none()
    }

    /// The `inreg` arguments that lanes may disagree on.
    fn divergent_scalar_arguments(&self, call: Source) -> impl Iterator<Item = (Source, &Param)> {
        let args = self.source.args(call)[1..].iter().copied().zip(&self.signature_of(call).params);
        args.filter(move |&(arg, param)| param.flags.contains(ParamFlags::IN_REG) && !self.is_uniform(arg, call))
    }

    /// Whether a lane's `inreg` arguments are those of the first lane.
    fn agrees_on_arguments(&self, call: Source) -> Result<Value> {
        let mut same = self.boolean(true);
        for (arg, param) in self.divergent_scalar_arguments(call) {
            for word in self.argument_dwords(call, arg, param)? {
                same = self.and(same, self.agrees(word, self.first_lane(word)));
            }
        }
        Ok(same)
    }
}
