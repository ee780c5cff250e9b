//! After allocation: removes the blocks that have come out empty and the branches that have nowhere to go.

use crate::peephole;
use cranelift_entity::{EntityRef, PrimaryMap};
use gcnc_machine::{Block, Code, Implicit, Inst, OpFlags, Opcode, Operand, Phys, Subtarget};

/// Every block must end in explicit branches, as exec lowering leaves them.
pub fn tidy(code: &mut Code, target: &Subtarget) {
    for insts in code.blocks.values_mut() {
        peephole::run(insts, target);
    }
    if code.blocks.len() == 1 {
        return;
    }
    let forwards = drop_dead_exec_writes(code, target);
    for insts in code.blocks.values_mut() {
        targets_mut(insts).for_each(|to| *to = forwards[to.index()]);
        if let [.., conditional, last] = &insts[..]
            && branch_target(conditional).is_some()
            && branch_target(conditional) == branch_target(last)
        {
            insts.remove(insts.len() - 2);
        }
    }
    drop_unreachable(code);
    fall_through(code);
}

fn branch_target(inst: &Inst) -> Option<Block> {
    if let [Operand::Block(target)] = inst.operands[..] { Some(target) } else { None }
}

fn targets_mut(insts: &mut [Inst]) -> impl Iterator<Item = &mut Block> {
    insts
        .iter_mut()
        .rev()
        .map_while(|inst| if let [Operand::Block(target)] = &mut inst.operands[..] { Some(target) } else { None })
}

/// Drops the writes of exec that are overwritten unread, as in nested restores or before the end of the program.
/// Returns where a branch to each block may as well go.
fn drop_dead_exec_writes(code: &mut Code, target: &Subtarget) -> Vec<Block> {
    let exec = target.exec();
    let mut forwards: Vec<Block> = code.blocks.keys().collect();
    // A back edge's target has not been seen yet, and counts as reading it.
    let mut reads_exec = vec![true; code.blocks.len()];
    for (block, insts) in code.blocks.iter_mut().rev() {
        // An empty block is the way to a shader's epilog.
        let mut live = insts.is_empty();
        for index in (0..insts.len()).rev() {
            let (inst, info) = (&insts[index], insts[index].op.info());
            if inst.defs() == [exec] {
                // What lowering writes to exec never has its SCC read, but inline assembly's may.
                let ends_section =
                    insts[index + 1..].iter().all(|later| !later.op.info().reads.contains(Implicit::SCC));
                if !live && ends_section {
                    insts.remove(index);
                    continue;
                }
                live = false;
            }
            live |= branch_target(inst).is_some_and(|to| reads_exec[to.index()])
                || (info.reads.contains(Implicit::EXEC) && inst.op != Opcode::s_endpgm)
                || matches!(inst.op, Opcode::s_setpc_b64 | Opcode::s_swappc_b64)
                || inst.uses().iter().any(|operand| operand.phys().is_some_and(|read| read.overlaps(Phys::EXEC)));
        }
        reads_exec[block.index()] = live;
        if let [only] = &insts[..]
            && let Some(to) = branch_target(only)
        {
            forwards[block.index()] = if to > block { forwards[to.index()] } else { to };
        }
    }
    forwards
}

fn drop_unreachable(code: &mut Code) {
    let mut reached = vec![false; code.blocks.len()];
    reached[0] = true;
    let mut work = vec![Block::new(0)];
    while let Some(block) = work.pop() {
        work.extend(
            targets_mut(&mut code.blocks[block])
                .map(|to| *to)
                .filter(|to| !std::mem::replace(&mut reached[to.index()], true)),
        );
    }
    let mut renamed = vec![Block::new(0); reached.len()];
    let mut blocks = PrimaryMap::with_capacity(reached.len());
    for (block, insts) in std::mem::take(&mut code.blocks).into_iter().filter(|(block, _)| reached[block.index()]) {
        renamed[block.index()] = blocks.push(insts);
    }
    blocks.values_mut().flat_map(|insts| targets_mut(insts)).for_each(|to| *to = renamed[to.index()]);
    code.blocks = blocks;
}

fn fall_through(code: &mut Code) {
    let ends_program: Vec<bool> =
        code.blocks.values().map(|insts| matches!(&insts[..], [only] if only.op == Opcode::s_endpgm)).collect();
    for (block, insts) in code.blocks.iter_mut() {
        let next = Some(Block::new(block.index() + 1));
        match &mut insts[..] {
            [.., last] if branch_target(last) == next => _ = insts.pop(),
            [.., conditional, last] if branch_target(conditional) == next && last.op.info().is(OpFlags::BRANCH) => {
                (conditional.op, conditional.operands[0]) = (inverse(conditional.op), last.operands[0]);
                insts.pop();
            }
            [.., conditional, _] if branch_target(conditional).is_some() => {}
            [.., last] if branch_target(last).is_some_and(|to| ends_program[to.index()]) => {
                *last = Inst::new(Opcode::s_endpgm, &[], &[])
            }
            _ => {}
        }
    }
}

fn inverse(branch: Opcode) -> Opcode {
    use Opcode::*;
    const PAIRS: [[Opcode; 2]; 3] =
        [[s_cbranch_scc0, s_cbranch_scc1], [s_cbranch_vccz, s_cbranch_vccnz], [s_cbranch_execz, s_cbranch_execnz]];
    let pair = PAIRS.iter().find(|pair| pair.contains(&branch)).expect("the branch is conditional");
    pair[usize::from(pair[0] == branch)]
}
