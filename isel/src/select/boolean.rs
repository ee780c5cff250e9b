//! Booleans: lane masks, and SCC for the uniform ones that the scalar unit reads.
//!
//! A scalar comparison is made again wherever SCC does not still hold it, so SCC never lives for long.

use super::{Selector, Words};
use crate::legal::{Alu, Op, Ty};
use gcnc_frontend::ir::IntPredicate;
use gcnc_frontend::ssa::{self, Value};
use gcnc_machine::{Constant, Inst, MaskOp, Opcode, Opcode::*, Operand, OperandType, RegClass};

/// What is known of a lane mask beyond the bits of the active lanes.
#[derive(Clone, Copy, Default)]
pub struct MaskBits {
    /// The other bits are clear under the exec of this epoch.
    pub within: Option<u32>,
    /// It is uniform, and zero exactly if it is false.
    pub is_testable: bool,
}

/// By `IntPredicate`.
const SCALAR: [Opcode; 10] = [
    s_cmp_eq_u32,
    s_cmp_lg_u32,
    s_cmp_gt_u32,
    s_cmp_ge_u32,
    s_cmp_lt_u32,
    s_cmp_le_u32,
    s_cmp_gt_i32,
    s_cmp_ge_i32,
    s_cmp_lt_i32,
    s_cmp_le_i32,
];
const VECTOR: [Opcode; 10] = [
    v_cmp_eq_u32,
    v_cmp_ne_u32,
    v_cmp_gt_u32,
    v_cmp_ge_u32,
    v_cmp_lt_u32,
    v_cmp_le_u32,
    v_cmp_gt_i32,
    v_cmp_ge_i32,
    v_cmp_lt_i32,
    v_cmp_le_i32,
];
const VECTOR_64: [Opcode; 10] = [
    v_cmp_eq_u64,
    v_cmp_ne_u64,
    v_cmp_gt_u64,
    v_cmp_ge_u64,
    v_cmp_lt_u64,
    v_cmp_le_u64,
    v_cmp_gt_i64,
    v_cmp_ge_i64,
    v_cmp_lt_i64,
    v_cmp_le_i64,
];

impl Selector<'_> {
    pub(super) fn find_boolean_readers(&mut self) {
        let body = self.body;
        for (block, data) in body.blocks.iter() {
            let mut read = |value: Value, in_scc: bool| {
                if body[value].ty == Ty::Bool {
                    if in_scc { &mut self.read_in_scc } else { &mut self.read_as_mask }.insert(value);
                }
            };
            for &inst in &data.insts {
                let reads_scc = body[inst].op == Op::Select && !self.source.is_vector(inst);
                for &arg in body.args(inst) {
                    read(arg, reads_scc);
                }
            }
            data.terminator.edges.iter().flat_map(|edge| &body[edge.args]).for_each(|&arg| read(arg, false));
            body.condition(block)
                .into_iter()
                .for_each(|condition| read(condition, !self.source.divergence.has_divergent_branch(block)));
        }
    }

    pub(super) fn exec_words(&self) -> Words {
        Words::from_slice(&[self.target.exec()])
    }

    pub(super) fn mask_op(&mut self, op: MaskOp, result: Operand, sources: &[&[Operand]]) {
        self.issue(Inst::new(self.target.mask_op(op), &[result], &[]), sources);
    }

    pub(super) fn is_within_exec(&self, value: Value) -> bool {
        self.mask_bits[value].within == Some(self.exec_epoch) || self.body[value].op == Op::Const(0)
    }

    pub(super) fn is_testable(&self, value: Value) -> bool {
        self.mask_bits[value].is_testable || matches!(self.body[value].op, Op::Const(_) | Op::Undef)
    }

    fn note_bits(&mut self, value: Value, is_within: bool, is_testable: bool) {
        let is_within = is_within && self.outer_exec.is_none();
        let is_testable = is_testable || (is_within && !self.source.divergence.is_divergent(value));
        self.mask_bits[value] = MaskBits { within: is_within.then_some(self.exec_epoch), is_testable };
    }

    /// For the result of a vector comparison.
    pub(super) fn note_compared(&mut self, value: Value) {
        self.note_bits(value, true, false);
    }

    pub(super) fn compare(&mut self, inst: Value, predicate: IntPredicate, a: Value, b: Value) {
        let (is_scalar, is_wide) = (!self.source.is_vector(inst), self.body[a].ty == Ty::B64);
        if is_scalar && !self.read_as_mask.contains(inst) {
            return;
        }
        let (result, a, b) = (self.result(inst, RegClass::Scalar), self.words(a), self.words(b));
        let is_inline = !is_wide && Constant::of(b[0], OperandType::B32).is_some_and(Constant::is_inline);
        if is_scalar && (self.read_in_scc.contains(inst) || !is_inline) {
            self.set_scc(inst);
            self.mask_op(MaskOp::Select, result, &[&[Operand::Imm(!0)], &[Operand::Imm(0)]]);
            return self.note_bits(inst, false, true);
        }
        self.issue(Inst::new(if is_wide { VECTOR_64 } else { VECTOR }[predicate as usize], &[result], &[]), &[&a, &b]);
        self.note_compared(inst);
    }

    /// For a uniform boolean.
    pub(super) fn set_scc(&mut self, value: Value) {
        if self.scc == Some(value) {
            return;
        }
        match (self.body[value].op, self.body.args(value)) {
            (Op::Cmp(predicate), &[a, b]) if !self.source.is_vector(value) => {
                let op = if self.body[a].ty == Ty::B64 {
                    [s_cmp_eq_u64, s_cmp_lg_u64][predicate as usize]
                } else {
                    SCALAR[predicate as usize]
                };
                self.issue(Inst::new(op, &[], &[]), &[&self.words(a), &self.words(b)]);
            }
            _ if self.is_testable(value) => self.issue(
                Inst::new(self.target.mask_op(MaskOp::Differs), &[], &[]),
                &[&self.words(value), &[Operand::Imm(0)]],
            ),
            _ => _ = self.within_exec(value),
        }
        self.scc = Some(value);
    }

    /// The mask with the bits of inactive lanes clear.
    pub(super) fn within_exec(&mut self, value: Value) -> Words {
        if self.is_within_exec(value) {
            return self.words(value);
        }
        let result = self.function.fresh_mask();
        self.mask_op(MaskOp::And, result, &[&self.words(value), &self.exec_words()]);
        self.words_of(result)
    }

    pub(super) fn logic(&mut self, inst: Value, op: Alu, a: Value, b: Value) {
        let (x, y, result) = (self.words(a), self.words(b), self.result(inst, RegClass::Scalar));
        let (within, testable) = ([a, b].map(|it| self.is_within_exec(it)), self.is_testable(a) && self.is_testable(b));
        let (mask_op, is_within, is_testable) = match op {
            Alu::And => (MaskOp::And, within[0] || within[1], testable),
            Alu::Or => (MaskOp::Or, within[0] && within[1], testable),
            Alu::AndNot => (MaskOp::AndNot, within[0], false),
            Alu::OrNot => (MaskOp::OrNot, false, false),
            _ => (MaskOp::Xor, within[0] && within[1], false),
        };
        if op == Alu::Xor && self.body[b].op == Op::Const(1) {
            self.mask_op(MaskOp::AndNot, result, &[&self.exec_words(), &x]);
            self.note_bits(inst, true, false);
        } else {
            self.mask_op(mask_op, result, &[&x, &y]);
            self.note_bits(inst, is_within, is_testable);
        }
        self.scc = self.is_testable(inst).then_some(inst);
    }

    pub(super) fn choice(&mut self, inst: Value, condition: Value, yes: Value, no: Value) {
        let (yes, no) = (self.word(yes), self.word(no));
        if self.source.is_vector(inst) {
            let result = self.result(inst, self.vector_class);
            return self.issue(Inst::new(v_cndmask_b32, &[result], &[]), &[&[no], &[yes], &self.words(condition)]);
        }
        self.set_scc(condition);
        let result = self.salu(s_cselect_b32, &[yes, no]);
        self.define(inst, &[result]);
    }

    pub(super) fn ballot(&mut self, inst: Value, condition: Value) {
        if self.body[condition].op == Op::Const(1) {
            let result = self.result(inst, RegClass::Scalar);
            return self.mask_op(MaskOp::Mov, result, &[&self.exec_words()]);
        }
        let words = self.within_exec(condition);
        self.define(inst, &words);
    }

    pub(super) fn lane_bit(&mut self, inst: Value, mask: Value) {
        let words: Words = self.words(mask).into_iter().map(|word| self.as_scalar(word)).collect();
        self.define(inst, &words);
    }

    /// Sets the active lanes' bits of `gathered`, and keeps the others.
    pub(super) fn merge_lanes(&mut self, gathered: Operand, value: Value) {
        let (old, exec) = (self.words_of(gathered), self.exec_words());
        match self.body[value].op {
            Op::Undef => {}
            Op::Const(0) => self.mask_op(MaskOp::AndNot, gathered, &[&old, &exec]),
            Op::Const(_) => self.mask_op(MaskOp::Or, gathered, &[&old, &exec]),
            _ => {
                let new = self.within_exec(value);
                self.mask_op(MaskOp::AndNot, gathered, &[&old, &exec]);
                self.mask_op(MaskOp::Or, gathered, &[&old, &new]);
            }
        }
    }

    /// A mask that lanes are merged into, which starts to live at the end of `since`.
    pub(super) fn gathering_mask(&mut self, since: ssa::Block) -> Operand {
        let mask = self.function.fresh_mask();
        let start = Inst::new(p_undef, &[mask], &[]);
        if since == self.source_block {
            self.push(start)
        } else {
            self.end_of(since).body.push(start)
        }
        mask
    }

    pub(super) fn gather_lanes(&mut self, inst: Value, value: Value) {
        let preheader =
            self.source.cfg.dominators.parent(self.source.gathered_in[&inst]).expect("a loop has a preheader");
        let gathered = self.gathering_mask(preheader);
        self.merge_lanes(gathered, value);
        self.define_as(inst, gathered);
    }
}
