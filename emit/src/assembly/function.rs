//! A function's code as text.

use super::text::AssemblySink;
use crate::finish::scalar_write_wait;
use crate::layout::Layout;
use cranelift_entity::EntitySet;
use gcnc_machine::{Block, Code, Format, Inst, OpFlags, Opcode, Operand, Phys, TextSink};

/// The start of a function's labels, to which each adds a part of its own.
pub(super) struct Labels(pub Vec<u8>);

impl Labels {
    pub fn write(&self, part: &str, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.0);
        out.text(part);
    }

    fn numbered(&self, part: &str, number: u32, out: &mut Vec<u8>) {
        self.write(part, out);
        out.decimal(number);
    }
}

pub(super) fn print_code(layout: &Layout, code: &Code, labels: &Labels, out: &mut Vec<u8>) {
    let mut targets = EntitySet::<Block>::with_capacity(code.blocks.len());
    targets.extend(code.blocks.values().flatten().filter_map(|inst| match inst.operands.last() {
        Some(&Operand::Block(block)) => Some(block),
        _ => None,
    }));
    let mut printer = CodePrinter { layout, labels, out, long_branches: 0 };
    for (block, insts) in &code.blocks {
        if targets.contains(block) {
            labels.numbered("", block.as_u32(), printer.out);
            printer.out.text(":\n");
        }
        insts.iter().for_each(|inst| printer.line(inst));
    }
}

struct CodePrinter<'a> {
    layout: &'a Layout<'a>,
    labels: &'a Labels,
    out: &'a mut Vec<u8>,
    long_branches: u32,
}

impl CodePrinter<'_> {
    #[inline]
    fn line(&mut self, inst: &Inst) {
        let (info, target) = (inst.op.info(), &self.layout.program.target);
        if info.format == Format::Pseudo {
            return self.pseudo(inst);
        }
        self.out.text("\t");
        if let (true, &[Operand::Block(block)]) = (info.is(OpFlags::BRANCH), inst.uses()) {
            self.out.text(inst.op.mnemonic(target.generation()));
            self.out.text(" ");
            self.labels.numbered("", block.as_u32(), self.out);
        } else if inst.is_padded_gather() {
            without_padding(inst).print(target, &[], self.out);
        } else {
            inst.print(target, &[], self.out);
        }
        self.out.text("\n");
    }

    fn pseudo(&mut self, inst: &Inst) {
        match (inst.op, &inst.operands[..]) {
            (Opcode::p_barrier, _) => {}
            (Opcode::p_address | Opcode::p_got_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                self.line(&Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(pair)], &[]));
                let wait = self.settle();
                // Each literal is relative to itself, and lies this far past where `s_getpc_b64` points.
                for (half, part, distance) in [(0, "@lo", 4 + wait), (1, "@hi", 12 + wait)] {
                    self.start_addition(pair, half);
                    self.out.symbol(self.layout.name(symbol));
                    self.out.text(if inst.op == Opcode::p_address { "@rel32" } else { "@gotpcrel32" });
                    self.out.text(part);
                    self.out.addend(i64::from(inst.mods.offset) + distance);
                    self.out.text("\n");
                }
                self.settle();
            }
            (Opcode::p_block_address, &[Operand::Phys(pair), Operand::Block(block)]) => {
                self.line(&Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(pair)], &[]));
                self.labels.numbered("pc", self.long_branches, self.out);
                self.out.text(":\n");
                self.settle();
                for (half, part) in [(0, ")&4294967295\n"), (1, ")>>32\n")] {
                    self.start_addition(pair, half);
                    self.out.text("(");
                    self.labels.numbered("", block.as_u32(), self.out);
                    self.out.text("-");
                    self.labels.numbered("pc", self.long_branches, self.out);
                    self.out.text(part);
                }
                self.settle();
                self.long_branches += 1;
            }
            (Opcode::p_absolute | Opcode::p_absolute_high, &[result, Operand::Symbol(symbol)]) => {
                self.start(&Inst::new(Opcode::s_mov_b32, &[result], &[Operand::Imm(0)]));
                self.out.symbol(self.layout.name(symbol));
                self.out.text(if inst.op == Opcode::p_absolute { "@abs32@lo" } else { "@abs32@hi" });
                self.out.addend(inst.mods.offset.into());
                self.out.text("\n");
            }
            _ => panic!("{} reached emission", inst.display(&self.layout.program.target, &[])),
        }
    }

    /// Writes the wait that the SGPRs of an address need, if any, and gives its size.
    fn settle(&mut self) -> i64 {
        scalar_write_wait(&self.layout.program.target).map_or(0, |wait| {
            self.line(&wait);
            4
        })
    }

    /// An addition to half of a pair, up to its last operand.
    fn start_addition(&mut self, pair: Phys, half: u8) {
        let (op, reg) = ([Opcode::s_add_u32, Opcode::s_addc_u32][usize::from(half)], Operand::Phys(pair.dword(half)));
        self.start(&Inst::new(op, &[reg], &[reg, Operand::Imm(0)]));
    }

    /// An instruction without the zero that it ends in.
    fn start(&mut self, inst: &Inst) {
        self.out.text("\t");
        inst.print(&self.layout.program.target, &[], self.out);
        self.out.pop();
    }
}

/// The assembler takes a gather of halves only with the two registers that it writes. The encoding is the same.
fn without_padding(gather: &Inst) -> Inst {
    let mut gather = gather.clone();
    if let Operand::Phys(result) = &mut gather.operands[0] {
        result.len = 2;
    }
    gather
}
