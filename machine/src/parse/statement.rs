//! Gathers the instructions and labels of one statement of inline assembly.

use super::cursor::{Cursor, Parsed};
use super::labels::Labels;
use super::symbols::{self, Mention};
use super::{AsmError, instruction, mnemonic};
use crate::{Block, Implicit, Inst, OpFlags, Opcode, Operand, Phys, Subtarget, SymbolId};

/// An instruction or a `p_label`, as it is written.
pub(super) struct Item {
    pub inst: Inst,
    /// The symbol that stands for its literal.
    pub mention: Option<Mention>,
    pub line: usize,
}

pub(super) struct Statement<'a> {
    target: &'a Subtarget,
    symbols: &'a [(String, SymbolId)],
    items: Vec<Item>,
    labels: Labels,
}

impl<'a> Statement<'a> {
    pub fn new(symbols: &'a [(String, SymbolId)], target: &'a Subtarget) -> Self {
        Self { target, symbols, items: Vec::new(), labels: Labels::default() }
    }

    fn add_with_block(&mut self, op: Opcode, block: Block, line: usize) {
        self.items.push(Item { inst: Inst::new(op, &[], &[Operand::Block(block)]), mention: None, line });
    }

    pub fn label(&mut self, name: &str, line: usize) -> Parsed<()> {
        let block = self.labels.define(name)?;
        self.add_with_block(Opcode::p_label, block, line);
        Ok(())
    }

    pub fn instruction(&mut self, mut cursor: Cursor, line: usize) -> Parsed<()> {
        let mut operands = cursor;
        let (op, _) = mnemonic::mnemonic(&mut operands, self.target)?;
        if op.info().is(OpFlags::BRANCH) {
            let to = self.labels.refer(operands.word(), line)?;
            operands.expect_end()?;
            self.add_with_block(op, to, line);
            let next = self.labels.after_branch();
            self.add_with_block(Opcode::p_label, next, line);
        } else if cursor.rest().contains('@') {
            let (inst, mention) = symbols::with_mention(cursor, self.symbols, self.target)?;
            self.items.push(Item { inst, mention: Some(mention), line });
        } else {
            let inst = instruction::instruction(&mut cursor, self.target)?;
            self.items.push(Item { inst, mention: None, line });
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Vec<Inst>, AsmError> {
        self.labels.check_all_defined()?;
        self.items.retain(|item| item.inst.label().is_none_or(|block| self.labels.starts_block(block)));
        check_scc(&self.items)?;
        symbols::resolve(&self.items)
    }
}

/// The later passes count on SCC being dead where a block starts.
fn check_scc(items: &[Item]) -> Result<(), AsmError> {
    let mut is_from_another_block = false;
    for Item { inst, line, .. } in items {
        let info = inst.op.info();
        let names_scc = inst.uses().iter().any(|operand| operand.phys().is_some_and(|read| read.overlaps(Phys::SCC)));
        if is_from_another_block && (info.reads.contains(Implicit::SCC) || names_scc) {
            let message = "SCC must be set after the last label or branch before it is read".into();
            return Err(AsmError { line: *line, message });
        }
        is_from_another_block &= !info.writes.contains(Implicit::SCC);
        is_from_another_block |= inst.label().is_some();
    }
    Ok(())
}
