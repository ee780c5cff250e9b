//! `freeze`: one value, the same to every reader, from one that may be poison or partly undefined.
//!
//! Two kinds of fold can make two readers of a value disagree: those that believe a wrap flag, and those that take
//! `Undef` for whatever suits them. Neither looks through `Op::Freeze`. Both are over once the body is built; then all
//! that is undefined in a frozen value becomes zero, and the `Op::Freeze` goes.

use super::{Body, Builder, Op, Value, Values};
use cranelift_entity::{EntitySet, SecondaryMap};
use gcnc_frontend::ssa::{Flags, Incoming};

/// How many operations deep a value is searched for flags and undefined parts, before it is taken to have some.
const DEPTH: u32 = 3;

impl Builder {
    pub fn freeze(&self, value: Value) -> Value {
        if self.is_settled(value, DEPTH) {
            return value;
        }
        let words: Values = self.words(value).into_iter().map(|word| self.freeze_word(word)).collect();
        self.compose(&words)
    }

    fn freeze_word(&self, word: Value) -> Value {
        if self.is_undef(word) {
            self.number(self.ty(word), 0)
        } else if self.is_settled(word, DEPTH) {
            word
        } else {
            self.emit(Op::Freeze, self.ty(word), &[word])
        }
    }

    /// Whether all readers are sure to agree on it as it is.
    fn is_settled(&self, value: Value, depth: u32) -> bool {
        let node = self.node(value);
        match node.op {
            op if is_always_settled(op) => true,
            Op::Undef | Op::Param => false,
            _ if depth == 0 || !node.flags.is_empty() => false,
            _ => (0..node.args.len()).all(|index| self.is_settled(self.arg(value, index), depth - 1)),
        }
    }
}

/// Whether the result is what a register or memory holds, whatever the operands are.
fn is_always_settled(op: Op) -> bool {
    let is_given = matches!(op, Op::Const(_) | Op::Absent | Op::Input(_) | Op::Freeze);
    is_given || matches!(op, Op::Load(_) | Op::Atomic(..) | Op::Call(_) | Op::Asm(_))
}

/// Replaces each `Op::Freeze` by its operand. An undefined register would not do as part of that: the lanes of a
/// uniform one differ, and the spiller makes one anew wherever it is needed.
pub(super) fn remove_freezes(body: &mut Body) {
    let freezes: Vec<Value> = body.insts().filter(|&inst| matches!(body[inst].op, Op::Freeze)).collect();
    if freezes.is_empty() {
        return;
    }
    let mut replacements = SecondaryMap::new();
    let mut work = Vec::new();
    for freeze in freezes {
        let operand = body.args(freeze)[0];
        replacements[freeze] = Some(operand);
        // A product that is fused into one reader would not be what the others see.
        body[operand].flags -= Flags::CONTRACT;
        work.push(operand);
    }
    let incoming = Incoming::new(body);
    let mut seen = EntitySet::new();
    while let Some(value) = work.pop() {
        match body[value].op {
            op if !seen.insert(value) || is_always_settled(op) => {}
            Op::Undef if body[value].ty.dwords() <= 2 => body[value].op = Op::Const(0),
            Op::Param => work.extend(incoming.of(value)),
            _ => work.extend(body.args(value)),
        }
    }
    body.replace_values(&mut replacements);
}
