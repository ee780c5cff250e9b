//! Block parameters and branches.
//!
//! Each parameter has a carrier. Every predecessor copies its argument there before it branches, and the block copies
//! it out again, so no edge needs a block of its own and no two copies interfere. The allocator merges what it can.

use super::Selector;
use super::boolean::MaskBits;
use crate::legal::{Ty, Value};
use gcnc_frontend::ssa::{Block, Exit, Terminator};
use gcnc_machine::{Condition, Operand, RegClass};

impl Selector<'_> {
    fn param_class(&self, param: Value) -> RegClass {
        if self.body[param].ty != Ty::Bool && self.source.is_vector(param) {
            RegClass::Vector
        } else {
            RegClass::Scalar
        }
    }

    pub fn receive_param(&mut self, param: Value) {
        let carrier = self.carriers[param].expect("a predecessor comes first");
        let result = self.result(param, self.param_class(param));
        self.copy_all(result, &self.words_of(carrier));
        if self.body[param].ty == Ty::Bool {
            self.mask_bits[param] = MaskBits { within: None, is_testable: !self.source.divergence.is_divergent(param) };
        }
        self.copy_to_whole_wave(param);
    }

    fn carrier(&mut self, param: Value) -> Operand {
        let class = self.param_class(param);
        let dwords = self.dword_count(param);
        *self.carriers[param].get_or_insert_with(|| self.function.registers.fresh_operand(class, dwords))
    }

    fn pass(&mut self, arg: Value, param: Value, target: Block) {
        let is_boolean = self.body[param].ty == Ty::Bool;
        let is_divergent = self.source.divergence.is_divergent(param);
        let is_join = self.source.cfg.loops.headed_by(target).is_none();
        if is_boolean && is_divergent && is_join {
            return self.pass_lanes(arg, param, target);
        }
        let must_be_testable = is_boolean && !is_divergent;
        let words = if must_be_testable && !self.is_testable(arg) { self.within_exec(arg) } else { self.words(arg) };
        // The wave may also come through here with no lane, after the predecessor that counts.
        if is_join && !is_divergent && self.param_class(param) == RegClass::Scalar {
            self.needs_lanes();
        }
        let carrier = self.carrier(param);
        self.copy_all(carrier, &words);
    }

    /// Passes a divergent boolean to a join, where other lanes may be waiting with bits of their own in the carrier.
    fn pass_lanes(&mut self, arg: Value, param: Value, target: Block) {
        let cfg = &self.source.cfg;
        let leaves_loop = cfg.loops.left(self.source_block, target).next().is_some();
        let is_first = self.carriers[param].is_none();
        let others_may_wait = self.source.divergence.is_partial(self.source_block) && (leaves_loop || !is_first);
        let since = cfg.loops.enclosing_dominator(&cfg.dominators, target).expect("the entry has no parameters");
        if is_first && since != self.source_block {
            self.carriers[param] = Some(self.gathering_mask(since));
        }
        let carrier = self.carrier(param);
        if others_may_wait {
            self.merge_lanes(carrier, arg);
        } else {
            self.copy_all(carrier, &self.words(arg));
        }
    }

    pub fn leave(&mut self, terminator: &Terminator) {
        let body = self.body;
        for edge in &terminator.edges {
            for (&arg, &param) in body[edge.args].iter().zip(&body.blocks[edge.target].params) {
                self.pass(arg, param, edge.target);
            }
        }
        let args = &body[terminator.args];
        match terminator.kind {
            Exit::Branch if self.source.divergence.has_divergent_branch(self.source_block) => {
                let lanes = self.in_sgprs(&self.words(args[0]));
                self.current().condition = Some(Condition::Lanes(lanes));
            }
            Exit::Branch => {
                self.set_scc(args[0]);
                self.current().condition = Some(Condition::Scc);
            }
            Exit::Return => self.finish(args),
            Exit::Jump | Exit::Switch | Exit::Unreachable => {}
        }
    }
}
