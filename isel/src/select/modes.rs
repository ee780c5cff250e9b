//! Code that needs another exec than its block's, and so gets blocks of its own: whole-wave mode and waterfall loops.

use super::{Selector, Words};
use crate::legal::{ExecChange, Op, Ty};
use gcnc_frontend::ssa::Value;
use gcnc_machine::{Block, Condition, Inst, MaskOp, Opcode, Operand, RegClass};
use smallvec::SmallVec;

impl Selector<'_> {
    /// Goes on in a new block that follows the current one.
    fn continue_in_new_block(&mut self, loop_depth: u32) -> Block {
        let (previous, next) = (self.block, self.start_block(loop_depth));
        self.function.blocks[previous].lane_successors.push(next);
        next
    }

    pub(super) fn set_exec(&mut self, inst: Value, change: ExecChange) {
        let (words, depth) = (self.words(self.body.args(inst)[0]), self.current().loop_depth);
        let mask = match words[..] {
            [Operand::Imm(bits @ (0 | u32::MAX)), ..] if words.iter().all(|&word| word == words[0]) => {
                Operand::Imm(bits)
            }
            _ => self.in_sgprs(&words),
        };
        let op = self.target.mask_op(if change == ExecChange::WholeQuads { MaskOp::WholeQuads } else { MaskOp::Mov });
        self.continue_in_new_block(depth);
        self.function.blocks[self.block].prologue.push(Inst::new(op, &[self.target.exec()], &[mask]));
        self.exec_epoch += 1;
        if self.last_initial_exec() == Some(inst) {
            self.read_inputs();
        }
    }

    fn choose_mode(&mut self, inst: Value) {
        let node = &self.body[inst];
        let ignores_exec = match node.op {
            Op::Compose | Op::Extract(_) => true,
            Op::Alu(_) => node.ty != Ty::Bool && !self.source.is_vector(inst),
            _ => false,
        };
        match self.whole_wave.insts.contains(inst) {
            _ if ignores_exec => {}
            true if self.outer_exec.is_none() => self.enter_whole_wave(),
            true => {}
            false => self.leave_whole_wave(),
        }
    }

    fn enter_whole_wave(&mut self) {
        let (saved, depth) = (self.function.fresh_mask(), self.current().loop_depth);
        let widen = Inst::new(self.target.mask_op(MaskOp::SaveOr), &[saved], &[Operand::Imm(!0)]);
        self.continue_in_new_block(depth);
        self.current().prologue.push(widen);
        self.current().needs_lanes = true;
        (self.outer_exec, self.vector_class) = (Some(saved), RegClass::WholeWave);
    }

    pub(super) fn leave_whole_wave(&mut self) {
        let Some(saved) = self.outer_exec.take() else { return };
        let (restore, depth) =
            (Inst::new(self.target.mask_op(MaskOp::Mov), &[self.target.exec()], &[saved]), self.current().loop_depth);
        self.current().epilogue.push(restore);
        self.continue_in_new_block(depth);
        self.vector_class = RegClass::Vector;
    }

    /// Selects an instruction in the mode that it needs.
    pub(super) fn instruction_in_its_mode(&mut self, inst: Value) {
        // The lanes that have left a loop would not keep a whole-wave register through the trips of the others.
        let mut from_loops = SmallVec::<[_; 2]>::new();
        if self.whole_wave.insts.contains(inst) {
            for &arg in self.body.args(inst).iter().filter(|&&arg| self.body[arg].op == Op::PerLane) {
                from_loops.push((arg, self.ranges[arg]));
                self.copy_to_whole_wave(arg);
            }
        }
        self.choose_mode(inst);
        self.instruction(inst);
        from_loops.into_iter().rev().for_each(|(arg, range)| self.ranges[arg] = range);
        if self.body[inst].op != Op::PerLane {
            self.copy_to_whole_wave(inst);
        }
    }

    /// Whole-wave mode reads only whole-wave registers, so that no reload lands in it.
    pub(super) fn copy_to_whole_wave(&mut self, value: Value) {
        if self.whole_wave.inputs.contains(value)
            && self.words(value).iter().any(|&word| self.class_of(word) == Some(RegClass::Vector))
        {
            self.leave_whole_wave();
            let words: Words =
                self.words(value).into_iter().map(|word| self.in_registers(&[word], RegClass::WholeWave)).collect();
            self.define(value, &words);
        }
    }

    pub(super) fn set_inactive(&mut self, inst: Value, active: Value, inactive: Value) {
        let Some(lanes) = self.outer_exec else { return self.ranges_of(inst, active) };
        let result = self.result(inst, RegClass::WholeWave);
        self.issue(
            Inst::new(Opcode::v_cndmask_b32, &[result], &[]),
            &[&self.words(inactive), &self.words(active), &self.words_of(lanes)],
        );
    }

    /// Runs `work`, which writes `result`, once for each value that the lanes have in `varying`, with that value in
    /// SGPRs and those lanes active.
    pub(super) fn for_each_value_of(
        &mut self,
        varying: &[&[Operand]],
        result: Option<Operand>,
        work: impl FnOnce(&mut Self, &[Words]),
    ) {
        let mut scalars: SmallVec<[Words; 2]> = varying.iter().map(|&words| words.into()).collect();
        if !scalars.iter().flatten().any(|&word| self.is_in_vgpr(word)) {
            return work(self, &scalars);
        }
        let depth = self.current().loop_depth;
        let header = self.continue_in_new_block(depth + 1);
        self.current().heads_divergent_loop = true;
        let mut agree = None;
        for word in scalars.iter_mut().flatten() {
            if !self.is_in_vgpr(*word) {
                continue;
            }
            let (lanes, mut same) = (*word, self.function.fresh_mask());
            *word = self.as_scalar(lanes);
            self.emit(Opcode::v_cmp_eq_u32, &[same], &[*word, lanes]);
            if let Some(earlier) = agree {
                let both = self.function.fresh_mask();
                self.emit(self.target.mask_op(MaskOp::And), &[both], &[earlier, same]);
                same = both;
            }
            agree = Some(same);
        }
        result.into_iter().for_each(|result| self.emit(Opcode::p_undef, &[result], &[]));
        self.current().condition = agree.map(Condition::Lanes);
        self.continue_in_new_block(depth + 1);
        work(self, &scalars);
        let latch = self.continue_in_new_block(depth + 1);
        self.current().condition = agree.map(Condition::Lanes);
        self.continue_in_new_block(depth);
        self.function.blocks[header].lane_successors.push(latch);
        self.function.blocks[latch].lane_successors.push(header);
    }
}
