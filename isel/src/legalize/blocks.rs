//! Walks the source function block by block, and turns every return into a jump to one exit.

use super::{Legalizer, Source};
use crate::legal::{Value, Values};
use gcnc_frontend::limits::OPERATIONS;
use gcnc_frontend::ssa::{Block, Exit, Terminator};
use gcnc_frontend::{Loc, Result};
use gcnc_graph::side_table;
use gcnc_machine::Phys;

/// So many constants cost about as much to set as the two branches that would save setting them.
const FEW_CONSTANTS: usize = 8;

impl Legalizer<'_> {
    /// Gives the registers of the results.
    pub fn expand_function(&mut self) -> Result<Vec<Phys>> {
        // Each source block keeps its number, and the one exit comes after them.
        for _ in 0..=self.source.blocks.len() {
            self.add_block();
        }
        self.loc.set(self.function.symbol.loc);
        self.enter(Block::ENTRY, 0);
        self.receive_arguments()?;

        // How much of the scope each block leaves to those that it dominates.
        let mut depths = side_table::<Block, usize>(self.source.blocks.len());
        for block in self.source.blocks.keys() {
            self.source_block = block;
            if let Some(dominator) = self.cfg.loops.enclosing_dominator(&self.cfg.dominators, block) {
                self.enter(block, depths[dominator]);
                self.receive_params(block);
            }
            self.expand_block(block)?;
            depths[block] = self.scope_depth();
        }

        let registers = self.build_exit()?;
        self.end_dead_wave();
        self.connect_endless_loops();
        Ok(registers)
    }

    fn receive_params(&mut self, block: Block) {
        for &param in &self.source.blocks[block].params {
            self.loc.set(self.source[param].loc);
            let parts = self.off_edge(self.source[param].ty, |ty| self.param(block, ty));
            self.table.define(param, &parts);
        }
        self.receive_live(block);
    }

    fn expand_block(&mut self, block: Block) -> Result<()> {
        let data = &self.source.blocks[block];
        for &inst in &data.insts {
            self.loc.set(self.source[inst].loc);
            self.note_object(inst);
            if self.insert_in_place(inst)? {
                continue;
            }
            let parts = match &self.helpers {
                Some(helpers) => self.instruction_among_helpers(inst, helpers)?,
                None => self.instruction(inst)?,
            };
            self.table.define(inst, &parts);
            if self.body().values.len() > OPERATIONS {
                return self.refuse(format!("the function grows past the limit of {OPERATIONS} operations here"));
            }
        }
        let always_jumps = |&last: &Source| self.tail_calls.contains(last) && self.is_made_together(last, block);
        if data.insts.last().is_some_and(always_jumps) {
            return Ok(());
        }
        self.leave(&data.terminator)
    }

    fn leave(&self, terminator: &Terminator) -> Result<()> {
        if terminator.loc != Loc::NOWHERE {
            self.loc.set(terminator.loc);
        }
        if !terminator.edges.is_empty() {
            self.release_helpers();
        }
        let args = &self.source[terminator.args];
        let target = |index: usize| terminator.edges[index].target;
        let carried = |index: usize| self.carried(&self.source[terminator.edges[index].args], target(index));
        match terminator.kind {
            Exit::Jump => self.jump(target(0), &carried(0)?),
            Exit::Branch => {
                let condition = self.scalar(args[0])?;
                let (first, first_args) = self.way_to(target(0), carried(0)?, target(1), args[0]);
                let (second, second_args) = self.way_to(target(1), carried(1)?, target(0), args[0]);
                self.branch(condition, (first, &first_args), (second, &second_args));
            }
            Exit::Return => self.jump(self.exit, &self.carried(args, self.exit)?),
            Exit::Unreachable => self.jump(self.exit, &self.no_results()),
            Exit::Switch => unreachable!("switches have been lowered"),
        }
        Ok(())
    }

    /// A branch copies the arguments of both its edges. So where it skips a loop with the first values of many sums,
    /// it goes by way of a block of their own. `other` is its other target.
    fn way_to(&self, target: Block, args: Values, other: Block, condition: Source) -> (Block, Values) {
        let constants = args.iter().filter(|&&arg| self.constant(arg).is_some()).count();
        let enters_loop =
            |block| self.source.blocks[block].terminator.targets().any(|to| self.cfg.loops.headed_by(to).is_some());
        let is_worth_a_block = self.module.settings.optimize && constants > FEW_CONSTANTS && enters_loop(other);
        if !is_worth_a_block || self.divergence().is_divergent(condition) {
            return (target, args);
        }
        (self.rare_edge(target, &args), Values::new())
    }

    /// The arguments of an edge that takes `values` to `target`.
    fn carried(&self, values: &[Source], target: Block) -> Result<Values> {
        let mut words = Values::new();
        for &value in values {
            words.extend(self.to_edge(&self.parts(value)?, self.source[value].ty));
        }
        words.extend(self.passed_live(target));
        Ok(words)
    }

    /// What a lane takes to the exit if it does not get there by returning.
    pub fn no_results(&self) -> Values {
        let ty = self.function.signature.result.ty;
        let mut words = self.to_edge(&self.undefined(ty), ty);
        if self.helpers.is_some() {
            let is_live = self.boolean(false);
            words.push(is_live);
        }
        words
    }

    fn build_exit(&self) -> Result<Vec<Phys>> {
        self.enter(self.exit, 0);
        let result = self.off_edge(self.function.signature.result.ty, |ty| self.param(self.exit, ty));
        let last_exec = self.finish_helpers();
        let (registers, words): (Vec<Phys>, Vec<Value>) = self.results(&result)?.into_iter().chain(last_exec).unzip();
        self.return_values(&words);
        Ok(registers)
    }
}
