//! A function's code as text.

use super::debug::LinePrinter;
use super::listing::print_encoding;
use super::text::AssemblySink;
use crate::address::{AddressCode, Step};
use crate::encode::size_of;
use crate::layout::Layout;
use cranelift_entity::EntitySet;
use gcnc_machine::{Block, Definition, Inst, Opcode, Operand, Phys, Subtarget, SymbolId, TextSink, Unit};

/// The size of a scalar instruction with a literal.
const WITH_LITERAL_BYTES: u32 = 8;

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

/// What is shown besides the instructions.
pub(super) struct Extras<'a> {
    pub lines: Option<LinePrinter<'a>>,
    /// The function's encoding, of which each line shows its own part.
    pub bytes: Option<&'a [u8]>,
}

pub(super) fn print_code(layout: &Layout, function: &Definition, labels: &Labels, extras: Extras, out: &mut Vec<u8>) {
    let code = &function.code;
    let target = layout.program.target_of(function.symbol);
    let Extras { mut lines, bytes } = extras;
    let mut targets = EntitySet::<Block>::with_capacity(code.blocks.len());
    for inst in code.blocks.values().flatten() {
        if let Some(&Operand::Block(block)) = inst.operands.last() {
            targets.insert(block);
        }
    }
    let mut printer = CodePrinter { layout, target, labels, bytes, out, long_branches: 0 };
    for (block, insts) in &code.blocks {
        if targets.contains(block) {
            labels.numbered("", block.as_u32(), printer.out);
            printer.out.text(":\n");
        }
        for inst in insts {
            if let Some(lines) = &mut lines {
                lines.move_to(inst.loc, printer.out);
            }
            printer.line(inst);
        }
    }
}

struct CodePrinter<'a> {
    layout: &'a Layout<'a>,
    target: &'a Subtarget,
    labels: &'a Labels,
    /// The encodings of the lines that are yet to be printed, if they are shown.
    bytes: Option<&'a [u8]>,
    out: &'a mut Vec<u8>,
    long_branches: u32,
}

impl CodePrinter<'_> {
    #[inline]
    fn line(&mut self, inst: &Inst) {
        let target = self.target;
        if inst.op.info().unit == Unit::Pseudo {
            return self.pseudo(inst);
        }
        self.out.text("\t");
        if let Some(block) = inst.branch_target() {
            self.out.text(target.mnemonic(inst.op));
            self.out.text(" ");
            self.labels.numbered("", block.as_u32(), self.out);
        } else if inst.is_padded_gather() {
            without_padding(inst).print(target, &[], self.out);
        } else {
            inst.print(target, &[], self.out);
        }
        self.end_line(|| size_of(inst, target));
    }

    #[inline]
    fn end_line(&mut self, size: impl FnOnce() -> u32) {
        if let Some(bytes) = self.bytes {
            let (own, rest) = bytes.split_at(size() as usize);
            print_encoding(own, self.out);
            self.bytes = Some(rest);
        }
        self.out.text("\n");
    }

    fn pseudo(&mut self, inst: &Inst) {
        let addend = inst.mods.offset.into();
        match (inst.op, &inst.operands[..]) {
            (Opcode::p_barrier, _) => {}
            (Opcode::p_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                self.symbol_address(pair, symbol, addend, ["@rel32@lo", "@rel32@hi"]);
            }
            (Opcode::p_got_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                self.symbol_address(pair, symbol, addend, ["@gotpcrel32@lo", "@gotpcrel32@hi"]);
            }
            (Opcode::p_block_address, &[Operand::Phys(pair), Operand::Block(block)]) => self.block_address(pair, block),
            (Opcode::p_absolute | Opcode::p_absolute_high, &[result, Operand::Symbol(symbol)]) => {
                self.up_to_literal(&Inst::new(Opcode::s_mov_b32, &[result], &[Operand::Imm(0)]));
                self.relocation(symbol, if inst.op == Opcode::p_absolute { "@abs32@lo" } else { "@abs32@hi" }, addend);
            }
            _ => panic!("{} reached emission", inst.display(self.target, &[])),
        }
    }

    fn symbol_address(&mut self, pair: Phys, symbol: SymbolId, addend: i64, kinds: [&str; 2]) {
        let code = AddressCode::new(pair, self.target);
        self.line(&code.get_pc);
        self.steps(&code, |this, half, distance| {
            // A relocation is relative to its own place, and the sum must be relative to the program counter.
            this.relocation(symbol, kinds[half], addend + i64::from(distance));
        });
    }

    fn block_address(&mut self, pair: Phys, block: Block) {
        let code = AddressCode::new(pair, self.target);
        self.line(&code.get_pc);
        self.labels.numbered("pc", self.long_branches, self.out);
        self.out.text(":\n");
        self.steps(&code, |this, half, _| {
            this.out.text("(");
            this.labels.numbered("", block.as_u32(), this.out);
            this.out.text("-");
            this.labels.numbered("pc", this.long_branches, this.out);
            this.out.text([")&4294967295", ")>>32"][half]);
            this.end_line(|| WITH_LITERAL_BYTES);
        });
        self.long_branches += 1;
    }

    /// `literal` ends the line of an addition, given its half and its distance.
    fn steps(&mut self, code: &AddressCode, literal: impl Fn(&mut Self, usize, u32)) {
        for step in &code.steps {
            match step {
                Step::Plain(inst) => self.line(inst),
                Step::Addition { inst, half, distance } => {
                    self.up_to_literal(inst);
                    literal(self, *half, *distance);
                }
            }
        }
    }

    /// Starts a line with an instruction, without the constant that it ends in.
    fn up_to_literal(&mut self, inst: &Inst) {
        self.out.text("\t");
        inst.print(self.target, &[], self.out);
        while self.out.pop_if(|last| *last != b' ').is_some() {}
    }

    /// Ends the line with a literal that refers to a symbol.
    fn relocation(&mut self, symbol: SymbolId, kind: &str, addend: i64) {
        self.out.symbol(self.layout.name(symbol));
        self.out.text(kind);
        self.out.addend(addend);
        self.end_line(|| WITH_LITERAL_BYTES);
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
