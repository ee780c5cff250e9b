//! A function's bytes, with its branches resolved.

use super::{address_size, encode};
use crate::finish::scalar_write_wait;
use crate::image::{Relocation, RelocationKind};
use gcnc_machine::{Code, Format, Inst, OpFlags, Opcode, Operand, Phys, Subtarget};

pub(crate) struct EncodedFunction {
    pub bytes: Vec<u8>,
    /// With offsets from the function's start.
    pub relocations: Vec<Relocation>,
}

/// Where `s_getpc_b64` points, from its own start.
const PC: usize = 4;

const NEVER_INLINE: Operand = Operand::Imm(1 << 16);

pub(crate) fn encode_function(code: &Code, target: &Subtarget) -> EncodedFunction {
    let mut bytes = Vec::with_capacity(8 * code.blocks.values().map(Vec::len).sum::<usize>());
    let mut starts = Vec::with_capacity(code.blocks.len());
    let (mut relocations, mut branches, mut block_addresses) = (Vec::new(), Vec::new(), Vec::new());
    for insts in code.blocks.values() {
        starts.push(bytes.len());
        for inst in insts {
            let (at, info) = (bytes.len(), inst.op.info());
            if info.format != Format::Pseudo {
                if let (true, &[Operand::Block(block)]) = (info.is(OpFlags::BRANCH), inst.uses()) {
                    branches.push((at, block));
                }
                encode(inst, target, &mut bytes);
                continue;
            }
            match (inst.op, &inst.operands[..]) {
                (Opcode::p_barrier, _) => {}
                (Opcode::p_block_address, &[Operand::Phys(pair), Operand::Block(block)]) => {
                    block_addresses.push((at, block, address(pair, target, &mut bytes)));
                }
                (Opcode::p_address | Opcode::p_got_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                    let kinds = match inst.op {
                        Opcode::p_address => [RelocationKind::RelativeLow, RelocationKind::RelativeHigh],
                        _ => [RelocationKind::GotLow, RelocationKind::GotHigh],
                    };
                    let literals = address(pair, target, &mut bytes);
                    relocations.extend(kinds.into_iter().zip(literals).map(|(kind, literal)| Relocation {
                        offset: (at + literal) as u64,
                        kind,
                        symbol,
                        addend: i64::from(inst.mods.offset) + (literal - PC) as i64,
                    }));
                }
                (Opcode::p_absolute | Opcode::p_absolute_high, &[result, Operand::Symbol(symbol)]) => {
                    let is_low = inst.op == Opcode::p_absolute;
                    let kind = if is_low { RelocationKind::AbsoluteLow } else { RelocationKind::AbsoluteHigh };
                    relocations.push(Relocation {
                        offset: at as u64 + 4,
                        kind,
                        symbol,
                        addend: inst.mods.offset.into(),
                    });
                    encode(&Inst::new(Opcode::s_mov_b32, &[result], &[NEVER_INLINE]), target, &mut bytes);
                    bytes[at + 4..].fill(0);
                }
                _ => panic!("{} reached emission", inst.display(target, &[])),
            }
        }
    }
    let distance = |from: usize, to: gcnc_machine::Block| starts[to.as_u32() as usize] as i64 - from as i64;
    for (at, block) in branches {
        let dwords = i16::try_from(distance(at + 4, block) / 4).expect("a branch is out of reach");
        bytes[at..at + 2].copy_from_slice(&dwords.to_le_bytes());
    }
    for (at, block, literals) in block_addresses {
        for (literal, half) in literals.into_iter().zip(distance(at + PC, block).to_le_bytes().chunks(4)) {
            bytes[at + literal..][..4].copy_from_slice(half);
        }
    }
    EncodedFunction { bytes, relocations }
}

/// The program counter plus two literals, which are left zero. Gives the literals' distances from the start.
fn address(pair: Phys, target: &Subtarget, bytes: &mut Vec<u8>) -> [usize; 2] {
    let start = bytes.len();
    let settle = |bytes: &mut Vec<u8>| scalar_write_wait(target).iter().for_each(|wait| encode(wait, target, bytes));
    encode(&Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(pair)], &[]), target, bytes);
    settle(bytes);
    let literals = [(0, Opcode::s_add_u32), (1, Opcode::s_addc_u32)].map(|(half, op)| {
        let (reg, literal) = (Operand::Phys(pair.dword(half)), bytes.len() + 4);
        encode(&Inst::new(op, &[reg], &[reg, NEVER_INLINE]), target, bytes);
        bytes[literal..].fill(0);
        literal - start
    });
    settle(bytes);
    debug_assert_eq!(bytes.len() - start, address_size(target) as usize);
    literals
}
