//! A function's bytes, with its branches resolved.

use super::{ADDRESS_SIZE, encode};
use crate::image::{Relocation, RelocationKind};
use gcnc_machine::{Code, Format, Inst, OpFlags, Opcode, Operand, Phys, Subtarget};

pub(crate) struct EncodedFunction {
    pub bytes: Vec<u8>,
    /// With offsets from the function's start.
    pub relocations: Vec<Relocation>,
}

/// From the start of an address's three instructions: where `s_getpc_b64` points, and the two literals.
const PC: usize = 4;
const LITERALS: [usize; 2] = [8, 16];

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
                    block_addresses.push((at, block));
                    address(pair, target, &mut bytes);
                }
                (Opcode::p_address | Opcode::p_got_address, &[Operand::Phys(pair), Operand::Symbol(symbol)]) => {
                    let kinds = match inst.op {
                        Opcode::p_address => [RelocationKind::RelativeLow, RelocationKind::RelativeHigh],
                        _ => [RelocationKind::GotLow, RelocationKind::GotHigh],
                    };
                    relocations.extend(kinds.into_iter().zip(LITERALS).map(|(kind, literal)| Relocation {
                        offset: (at + literal) as u64,
                        kind,
                        symbol,
                        addend: i64::from(inst.mods.offset) + (literal - PC) as i64,
                    }));
                    address(pair, target, &mut bytes);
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
    for (at, block) in block_addresses {
        for (literal, half) in LITERALS.into_iter().zip(distance(at + PC, block).to_le_bytes().chunks(4)) {
            bytes[at + literal..][..4].copy_from_slice(half);
        }
    }
    EncodedFunction { bytes, relocations }
}

/// The program counter plus two literals, which are left zero.
fn address(pair: Phys, target: &Subtarget, bytes: &mut Vec<u8>) {
    let start = bytes.len();
    encode(&Inst::new(Opcode::s_getpc_b64, &[Operand::Phys(pair)], &[]), target, bytes);
    for (half, op) in [(0, Opcode::s_add_u32), (1, Opcode::s_addc_u32)] {
        let reg = Operand::Phys(pair.dword(half));
        encode(&Inst::new(op, &[reg], &[reg, NEVER_INLINE]), target, bytes);
        bytes[start + LITERALS[usize::from(half)]..].fill(0);
    }
    debug_assert_eq!(bytes.len() - start, ADDRESS_SIZE as usize);
}
