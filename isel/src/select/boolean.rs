//! Booleans: lane masks, and SCC for the uniform ones that the scalar unit reads.
//!
//! A scalar comparison is made again wherever SCC does not still hold it, so SCC never lives for long.

use super::{Selector, Words};
use crate::legal::{Alu, Op, Ty, Value};
use gcnc_frontend::ir::IntPredicate;
use gcnc_frontend::ssa;
use gcnc_machine::{Constant, Inst, MaskOp, Opcode, Opcode::*, Operand, OperandType, RegClass};

/// What is known of a lane mask beyond the bits of the active lanes.
#[derive(Clone, Copy, Default)]
pub struct MaskBits {
    /// The other bits are clear under the exec of this epoch.
    pub within: Option<u32>,
    /// It is uniform, and zero exactly if it is false.
    pub is_testable: bool,
}

/// The opcodes for one predicate.
struct Comparisons {
    scalar: Opcode,
    vector: Opcode,
    wide_vector: Opcode,
}

fn comparisons(predicate: IntPredicate) -> Comparisons {
    let [scalar, vector, wide_vector] = match predicate {
        IntPredicate::Eq => [s_cmp_eq_u32, v_cmp_eq_u32, v_cmp_eq_u64],
        IntPredicate::Ne => [s_cmp_lg_u32, v_cmp_ne_u32, v_cmp_ne_u64],
        IntPredicate::Ugt => [s_cmp_gt_u32, v_cmp_gt_u32, v_cmp_gt_u64],
        IntPredicate::Uge => [s_cmp_ge_u32, v_cmp_ge_u32, v_cmp_ge_u64],
        IntPredicate::Ult => [s_cmp_lt_u32, v_cmp_lt_u32, v_cmp_lt_u64],
        IntPredicate::Ule => [s_cmp_le_u32, v_cmp_le_u32, v_cmp_le_u64],
        IntPredicate::Sgt => [s_cmp_gt_i32, v_cmp_gt_i32, v_cmp_gt_i64],
        IntPredicate::Sge => [s_cmp_ge_i32, v_cmp_ge_i32, v_cmp_ge_i64],
        IntPredicate::Slt => [s_cmp_lt_i32, v_cmp_lt_i32, v_cmp_lt_i64],
        IntPredicate::Sle => [s_cmp_le_i32, v_cmp_le_i32, v_cmp_le_i64],
    };
    Comparisons { scalar, vector, wide_vector }
}

/// Of 64 bits, the scalar unit compares only for equality.
fn scalar_comparison(predicate: IntPredicate, ty: Ty) -> Opcode {
    match (ty, predicate) {
        (Ty::B64, IntPredicate::Eq) => s_cmp_eq_u64,
        (Ty::B64, IntPredicate::Ne) => s_cmp_lg_u64,
        (Ty::B64, _) => unreachable!("it has been given to the vector unit"),
        _ => comparisons(predicate).scalar,
    }
}

impl Selector<'_> {
    pub fn find_boolean_readers(&mut self) {
        let body = self.body;
        for (block, data) in body.blocks.iter() {
            for &inst in &data.insts {
                let reads_scc = matches!(body[inst].op, Op::Select) && !self.source.is_vector(inst);
                self.note_read(body.args(inst), reads_scc);
            }
            for edge in &data.terminator.edges {
                self.note_read(&body[edge.args], false);
            }
            let is_scalar_branch = !self.source.divergence.has_divergent_branch(block);
            self.note_read(body.condition(block).as_slice(), is_scalar_branch);
        }
    }

    fn note_read(&mut self, values: &[Value], in_scc: bool) {
        let readers = if in_scc { &mut self.read_in_scc } else { &mut self.read_as_mask };
        readers.extend(values.iter().copied().filter(|&value| self.body[value].ty == Ty::Bool));
    }

    pub fn exec_words(&self) -> Words {
        Words::from_slice(&[self.target.exec()])
    }

    pub fn mask_op(&mut self, op: MaskOp, result: Operand, sources: &[&[Operand]]) {
        self.issue(Inst::new(self.target.mask_op(op), &[result], &[]), sources);
    }

    pub fn is_within_exec(&self, value: Value) -> bool {
        self.mask_bits[value].within == Some(self.exec_epoch) || self.body[value].op == Op::Const(0)
    }

    pub fn is_testable(&self, value: Value) -> bool {
        self.mask_bits[value].is_testable || matches!(self.body[value].op, Op::Const(_) | Op::Undef)
    }

    /// For a mask in which the bits of inactive lanes are clear, as in that of a vector comparison.
    pub fn note_within_exec(&mut self, value: Value) {
        // In whole-wave mode, exec is not that of the epoch.
        if self.outer_exec.is_none() {
            self.mask_bits[value].within = Some(self.exec_epoch);
            self.mask_bits[value].is_testable |= !self.source.divergence.is_divergent(value);
        }
    }

    pub fn compare(&mut self, inst: Value, predicate: IntPredicate, a: Value, b: Value) {
        let is_scalar = !self.source.is_vector(inst);
        let is_wide = self.body[a].ty == Ty::B64;
        // With an inline constant, a vector comparison makes the mask of a uniform one in a single instruction.
        let has_inline_constant =
            !is_wide && Constant::of(self.word(b), OperandType::B32, &self.target).is_some_and(Constant::is_inline);
        let is_only_mask = self.read_as_mask.contains(inst) && !self.read_in_scc.contains(inst);
        if is_scalar && !(is_only_mask && has_inline_constant) {
            return self.mask_from_scc(inst);
        }
        let result = self.result(inst, RegClass::Scalar);
        let opcodes = comparisons(predicate);
        let op = if is_wide { opcodes.wide_vector } else { opcodes.vector };
        self.issue(Inst::new(op, &[result], &[]), &[&self.words(a), &self.words(b)]);
        self.note_within_exec(inst);
    }

    /// Gives a comparison on the scalar unit its mask, if anything reads that.
    pub fn mask_from_scc(&mut self, inst: Value) {
        if !self.read_as_mask.contains(inst) {
            return;
        }
        let result = self.result(inst, RegClass::Scalar);
        self.set_scc(inst);
        self.mask_op(MaskOp::Select, result, &[&[Operand::Imm(!0)], &[Operand::Imm(0)]]);
        self.mask_bits[inst] = MaskBits { within: None, is_testable: true };
    }

    /// For a uniform boolean.
    pub fn set_scc(&mut self, value: Value) {
        if self.scc == Some(value) {
            return;
        }
        if let (Op::Cmp(predicate), &[a, b]) = (self.body[value].op, self.body.args(value))
            && !self.source.is_vector(value)
        {
            let op = scalar_comparison(predicate, self.body[a].ty);
            self.issue(Inst::new(op, &[], &[]), &[&self.words(a), &self.words(b)]);
        } else if self.is_on_scalar_unit(value) {
            self.compare_scalar_floats(value);
        } else if self.is_testable(value) {
            self.test_mask(&self.words(value));
        } else {
            // The `and` with exec sets SCC if any lane is left.
            self.within_exec(value);
        }
        self.scc = Some(value);
    }

    /// Sets SCC if a mask is not zero.
    fn test_mask(&mut self, mask: &[Operand]) {
        let sources = [mask, &[Operand::Imm(0)]];
        let differs = self.target.mask_op(MaskOp::Differs);
        if self.target.supports(differs) {
            return self.issue(Inst::new(differs, &[], &[]), &sources);
        }
        let unused = self.function.fresh_mask();
        self.mask_op(MaskOp::Or, unused, &sources);
    }

    /// The mask with the bits of inactive lanes clear.
    pub fn within_exec(&mut self, value: Value) -> Words {
        if self.is_within_exec(value) {
            return self.words(value);
        }
        let result = self.function.fresh_mask();
        self.mask_op(MaskOp::And, result, &[&self.words(value), &self.exec_words()]);
        self.words_of(result)
    }

    pub fn logic(&mut self, inst: Value, op: Alu, a: Value, b: Value) {
        let result = self.result(inst, RegClass::Scalar);
        let is_negation = op == Alu::Xor && self.body[b].op == Op::Const(1);
        if is_negation {
            self.mask_op(MaskOp::AndNot, result, &[&self.exec_words(), &self.words(a)]);
            self.note_within_exec(inst);
        } else {
            self.combine_masks(inst, op, result, a, b);
        }
        self.scc = self.is_testable(inst).then_some(inst);
    }

    fn combine_masks(&mut self, inst: Value, op: Alu, result: Operand, a: Value, b: Value) {
        let a_is_within = self.is_within_exec(a);
        let b_is_within = self.is_within_exec(b);
        let (mask_op, is_within) = match op {
            Alu::And => (MaskOp::And, a_is_within || b_is_within),
            Alu::Or => (MaskOp::Or, a_is_within && b_is_within),
            Alu::Xor => (MaskOp::Xor, a_is_within && b_is_within),
            Alu::AndNot => (MaskOp::AndNot, a_is_within),
            Alu::OrNot => (MaskOp::OrNot, false),
            _ => unreachable!("{op:?} is not for booleans"),
        };
        self.mask_op(mask_op, result, &[&self.words(a), &self.words(b)]);
        self.mask_bits[inst].is_testable =
            matches!(op, Alu::And | Alu::Or) && self.is_testable(a) && self.is_testable(b);
        if is_within {
            self.note_within_exec(inst);
        }
    }

    pub fn choice(&mut self, inst: Value, condition: Value, yes: Value, no: Value) {
        let yes = self.word(yes);
        let no = self.word(no);
        if self.source.is_vector(inst) {
            let result = self.result(inst, self.vector_class);
            return self.issue(Inst::new(v_cndmask_b32, &[result], &[]), &[&[no], &[yes], &self.words(condition)]);
        }
        self.set_scc(condition);
        let result = self.salu(s_cselect_b32, &[yes, no]);
        self.define(inst, &[result]);
    }

    pub fn ballot(&mut self, inst: Value, condition: Value) {
        if self.body[condition].op == Op::Const(1) {
            let result = self.result(inst, RegClass::Scalar);
            return self.mask_op(MaskOp::Mov, result, &[&self.exec_words()]);
        }
        let words = self.within_exec(condition);
        self.define(inst, &words);
    }

    /// Sets the active lanes' bits of `gathered`, and keeps the others.
    pub fn merge_lanes(&mut self, gathered: Operand, value: Value) {
        let old = self.words_of(gathered);
        let exec = self.exec_words();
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
    pub fn gathering_mask(&mut self, since: ssa::Block) -> Operand {
        let mask = self.function.fresh_mask();
        let start = Inst::new(p_undef, &[mask], &[]);
        if since == self.source_block {
            self.push(start)
        } else {
            self.end_of(since).body.push(start)
        }
        mask
    }

    /// A boolean that leaves a divergent loop, whose lanes are merged in as they go round.
    pub fn gather_lanes(&mut self, inst: Value, value: Value) {
        let preheader =
            self.source.cfg.dominators.parent(self.source.gathered_in[&inst]).expect("a loop has a preheader");
        let gathered = self.gathering_mask(preheader);
        self.merge_lanes(gathered, value);
        self.define_as(inst, &[gathered]);
    }
}
