//! Makes blocks of the labels that inline assembly has left within blocks.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use gcnc_machine::{Block, Inst, Opcode, Operand};

/// Each `p_label` names a block whose number is past those of `blocks`. Every block ends in explicit branches, before
/// and after.
pub fn split_at_labels(blocks: PrimaryMap<Block, Vec<Inst>>) -> PrimaryMap<Block, Vec<Inst>> {
    let mut split = PrimaryMap::<Block, Vec<Inst>>::new();
    let mut renamed = SecondaryMap::with_default(split.next_key());
    for (block, insts) in blocks {
        let mut current = split.push(Vec::new());
        renamed[block] = current;
        for inst in insts {
            let Some(label) = inst.label() else {
                split[current].push(inst);
                continue;
            };
            if split[current].last().is_none_or(|last| last.op != Opcode::s_branch) {
                split[current].push(Inst::new(Opcode::s_branch, &[], &[Operand::Block(label)]));
            }
            current = split.push(Vec::new());
            renamed[label] = current;
        }
    }
    for operand in split.values_mut().flatten().flat_map(|inst| &mut inst.operands) {
        if let Operand::Block(block) = operand {
            *block = renamed[*block];
        }
    }
    split
}
