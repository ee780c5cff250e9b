//! A function's bytes, with its branches resolved.

use super::instruction::encode;
use crate::address::{AddressCode, PLACEHOLDER, Step};
use crate::relocation::{Relocation, RelocationKind};
use cranelift_entity::PrimaryMap;
use gcnc_machine::{Block, Code, Inst, Opcode, Operand, Phys, Subtarget, SymbolId, Unit};

pub(crate) struct EncodedFunction {
    pub bytes: Vec<u8>,
    /// With offsets from the function's start.
    pub relocations: Vec<Relocation>,
}

/// Where the code of an address has come to stand, in bytes from the function's start.
#[derive(Clone, Copy)]
struct PlacedAddress {
    /// What `s_getpc_b64` gives.
    pc: usize,
    /// The low half's and the high half's.
    literals: [usize; 2],
}

struct FunctionEncoder<'a> {
    target: &'a Subtarget,
    bytes: Vec<u8>,
    relocations: Vec<Relocation>,
    /// What refers to a block, and is filled in when all blocks have their places.
    branches: Vec<(usize, Block)>,
    block_addresses: Vec<(PlacedAddress, Block)>,
}

pub(crate) fn encode_function(code: &Code, target: &Subtarget) -> EncodedFunction {
    let inst_count: usize = code.blocks.values().map(Vec::len).sum();
    let mut encoder = FunctionEncoder {
        target,
        bytes: Vec::with_capacity(8 * inst_count),
        relocations: Vec::new(),
        branches: Vec::new(),
        block_addresses: Vec::new(),
    };
    let mut starts = PrimaryMap::with_capacity(code.blocks.len());
    for insts in code.blocks.values() {
        starts.push(encoder.bytes.len());
        for inst in insts {
            encoder.add(inst);
        }
    }
    encoder.resolve_blocks(&starts);
    EncodedFunction { bytes: encoder.bytes, relocations: encoder.relocations }
}

impl FunctionEncoder<'_> {
    #[inline]
    fn add(&mut self, inst: &Inst) {
        if inst.op.info().unit == Unit::Pseudo {
            return self.add_pseudo(inst);
        }
        if let Some(block) = inst.branch_target() {
            self.branches.push((self.bytes.len(), block));
        }
        encode(inst, self.target, &mut self.bytes);
    }

    fn add_pseudo(&mut self, inst: &Inst) {
        use RelocationKind::*;
        let addend = inst.mods.offset.into();
        match (inst.op, &inst.operands[..]) {
            (Opcode::p_barrier, _) => {}
            (Opcode::p_block_address, &[Operand::Phys(pair), Operand::Block(block)]) => {
                let address = self.add_address(pair);
                self.block_addresses.push((address, block));
            }
            (Opcode::p_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                self.add_symbol_address(pair, symbol, addend, [RelativeLow, RelativeHigh]);
            }
            (Opcode::p_got_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                self.add_symbol_address(pair, symbol, addend, [GotLow, GotHigh]);
            }
            (Opcode::p_absolute | Opcode::p_absolute_high, &[result, Operand::Symbol(symbol)]) => {
                let kind = if inst.op == Opcode::p_absolute { AbsoluteLow } else { AbsoluteHigh };
                let literal = self.add_with_placeholder(&Inst::new(Opcode::s_mov_b32, &[result], &[PLACEHOLDER]));
                self.relocations.push(Relocation { offset: literal as u64, kind, symbol, addend });
            }
            _ => panic!("{} reached emission", inst.display(self.target, &[])),
        }
    }

    fn add_symbol_address(&mut self, pair: Phys, symbol: SymbolId, addend: i64, kinds: [RelocationKind; 2]) {
        let address = self.add_address(pair);
        for (kind, literal) in kinds.into_iter().zip(address.literals) {
            // A relocation is relative to its own place, and the sum must be relative to the program counter.
            let addend = addend + (literal - address.pc) as i64;
            self.relocations.push(Relocation { offset: literal as u64, kind, symbol, addend });
        }
    }

    fn add_address(&mut self, pair: Phys) -> PlacedAddress {
        let code = AddressCode::new(pair, self.target);
        self.add(&code.get_pc);
        let pc = self.bytes.len();
        let mut literals = [0; 2];
        for step in &code.steps {
            match step {
                Step::Plain(inst) => self.add(inst),
                Step::Addition { inst, half, .. } => literals[*half] = self.add_with_placeholder(inst),
            }
        }
        PlacedAddress { pc, literals }
    }

    /// Adds an instruction with a literal of zero, and says where that stands.
    fn add_with_placeholder(&mut self, inst: &Inst) -> usize {
        self.add(inst);
        let literal = self.bytes.len() - 4;
        self.bytes[literal..].fill(0);
        literal
    }

    fn resolve_blocks(&mut self, starts: &PrimaryMap<Block, usize>) {
        let distance = |from: usize, to: Block| starts[to] as i64 - from as i64;
        for &(branch, block) in &self.branches {
            let dwords = i16::try_from(distance(branch + 4, block) / 4).expect("a branch is out of reach");
            self.bytes[branch..][..2].copy_from_slice(&dwords.to_le_bytes());
        }
        for &(address, block) in &self.block_addresses {
            let halves = distance(address.pc, block).to_le_bytes();
            for (literal, half) in address.literals.into_iter().zip(halves.chunks(4)) {
                self.bytes[literal..][..4].copy_from_slice(half);
            }
        }
    }
}
