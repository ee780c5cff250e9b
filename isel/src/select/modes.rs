//! Code that needs another exec than its block's, and so gets blocks of its own: whole-wave mode, and a shader's quads.

use super::Selector;
use crate::legal::{ExecChange, Op, Ty, Value};
use gcnc_machine::{Inst, MaskOp, Opcode, Operand, RegClass};
use smallvec::SmallVec;

impl Selector<'_> {
    /// Goes on in a new block of the same loop.
    fn split_block(&mut self) {
        let depth = self.current().loop_depth;
        self.continue_in_new_block(depth);
    }

    pub fn set_exec(&mut self, inst: Value, change: ExecChange) {
        let words = self.words(self.body.args(inst)[0]);
        let is_all_or_none = [0, u32::MAX].iter().any(|&bits| words.iter().all(|&word| word == Operand::Imm(bits)));
        let mask = if is_all_or_none { words[0] } else { self.in_sgprs(&words) };
        let op = if change == ExecChange::WholeQuads { MaskOp::WholeQuads } else { MaskOp::Mov };
        self.change_exec(op, mask);
        if self.last_initial_exec() == Some(inst) {
            self.read_vector_inputs();
        }
    }

    /// Selects an instruction in the mode that it needs.
    pub fn instruction_in_its_mode(&mut self, inst: Value) {
        let is_whole_wave = self.whole_wave.insts.contains(inst);
        // The lanes that have left a loop would not keep a whole-wave register through the trips of the others. So
        // what comes from there is copied for this one instruction.
        let mut from_loops = SmallVec::<[_; 2]>::new();
        if is_whole_wave {
            for &arg in self.body.args(inst).iter().filter(|&&arg| matches!(self.body[arg].op, Op::PerLane)) {
                from_loops.push((arg, self.runs[arg]));
                self.copy_to_whole_wave(arg);
            }
        }
        match (self.depends_on_exec(inst), is_whole_wave) {
            (true, true) => self.enter_whole_wave(),
            (true, false) => self.leave_whole_wave(),
            (false, _) => {}
        }
        match self.outer_exec {
            Some(lanes) if self.whole_wave.loads.contains(inst) => self.load_in_quads(inst, lanes),
            _ => self.instruction(inst),
        }
        for (arg, run) in from_loops.into_iter().rev() {
            self.runs[arg] = run;
        }
        if !matches!(self.body[inst].op, Op::PerLane) {
            self.copy_to_whole_wave(inst);
        }
    }

    /// In whole-wave mode, only the quads that have one of `lanes` are sure to have valid addresses.
    fn load_in_quads(&mut self, inst: Value, lanes: Operand) {
        self.change_exec(MaskOp::WholeQuads, lanes);
        self.instruction(inst);
        self.change_exec(MaskOp::Mov, Operand::Imm(!0));
    }

    fn change_exec(&mut self, op: MaskOp, mask: Operand) {
        let set = Inst::new(self.target.mask_op(op), &[self.target.exec()], &[mask]);
        self.split_block();
        self.current().prologue.push(set);
        self.exec_epoch += 1;
    }

    fn depends_on_exec(&self, inst: Value) -> bool {
        match self.body[inst].op {
            Op::Compose | Op::Extract(_) => false,
            Op::Alu(_) => self.body[inst].ty == Ty::Bool || self.source.is_vector(inst),
            _ => true,
        }
    }

    pub fn enter_whole_wave(&mut self) {
        if self.outer_exec.is_some() {
            return;
        }
        let saved = self.function.fresh_mask();
        let widen = Inst::new(self.target.mask_op(MaskOp::SaveOr), &[saved], &[Operand::Imm(!0)]);
        self.split_block();
        self.current().prologue.push(widen);
        self.needs_lanes();
        self.outer_exec = Some(saved);
        self.vector_class = RegClass::WholeWave;
    }

    pub fn leave_whole_wave(&mut self) {
        let Some(saved) = self.outer_exec.take() else { return };
        let restore = Inst::new(self.target.mask_op(MaskOp::Mov), &[self.target.exec()], &[saved]);
        self.current().epilogue.push(restore);
        self.split_block();
        self.vector_class = RegClass::Vector;
    }

    /// Whole-wave mode reads only whole-wave registers, so that no reload lands in it.
    pub fn copy_to_whole_wave(&mut self, value: Value) {
        let is_ordinary = |&word: &Operand| self.class_of(word) == Some(RegClass::Vector);
        if self.whole_wave.inputs.contains(value) && self.words(value).iter().any(is_ordinary) {
            self.leave_whole_wave();
            self.define_each(value, value, |this, word| this.in_registers(&[word], RegClass::WholeWave));
        }
    }

    pub fn set_inactive(&mut self, inst: Value, active: Value, inactive: Value) {
        let Some(lanes) = self.outer_exec else { return self.rename(inst, active) };
        let result = self.result(inst, RegClass::WholeWave);
        let choice = Inst::new(Opcode::v_cndmask_b32, &[result], &[]);
        self.issue(choice, &[&self.words(inactive), &self.words(active), &self.words_of(lanes)]);
    }
}
