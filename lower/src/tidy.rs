//! After allocation: removes the blocks that have come out empty and the branches that have nowhere to go, and
//! moves rare blocks out of the way.

use crate::peephole;
use cranelift_entity::{EntityRef, EntitySet, PrimaryMap};
use gcnc_machine::{Block, Code, Implicit, Inst, OpFlags, Opcode, Operand, Phys, Subtarget};

/// Every block must end in explicit branches, as exec lowering leaves them.
pub fn tidy(code: &mut Code, target: &Subtarget) {
    for insts in code.blocks.values_mut() {
        peephole::run(insts, target);
    }
    if code.blocks.len() == 1 {
        code.blocks[Block::new(0)].retain(|inst| inst.op != Opcode::p_rare);
        return;
    }
    drop_dead_exec_writes(code, target);
    skip_empty_blocks(code);
    lay_out(code);
    fall_through(code);
}

/// Of the branches that end a block.
fn targets_mut(insts: &mut [Inst]) -> impl Iterator<Item = &mut Block> {
    insts.iter_mut().rev().map_while(|inst| match &mut inst.operands[..] {
        [Operand::Block(target)] => Some(target),
        _ => None,
    })
}

/// Drops the writes of exec that are overwritten unread, as in nested restores or before the end of the program.
fn drop_dead_exec_writes(code: &mut Code, target: &Subtarget) {
    let exec = target.exec();
    // A back edge's target has not been seen yet, and counts as needing it.
    let mut needs_exec = vec![true; code.blocks.len()];
    for (block, insts) in code.blocks.iter_mut().rev() {
        // An empty block is the way to a shader's epilog.
        let mut is_needed = insts.is_empty();
        // What lowering writes to exec never has its SCC read, but inline assembly's may.
        let mut is_scc_read_later = false;
        for index in (0..insts.len()).rev() {
            let inst = &insts[index];
            if inst.defs() == [exec] {
                if !is_needed && !is_scc_read_later {
                    insts.remove(index);
                    continue;
                }
                is_needed = false;
            }
            is_needed |= reads_exec(inst) || inst.branch_target().is_some_and(|to| needs_exec[to.index()]);
            is_scc_read_later |= inst.op.info().reads.contains(Implicit::SCC);
        }
        needs_exec[block.index()] = is_needed;
    }
}

fn reads_exec(inst: &Inst) -> bool {
    let is_call_or_return = matches!(inst.op, Opcode::s_setpc_b64 | Opcode::s_swappc_b64);
    let names_exec = |operand: &Operand| operand.phys().is_some_and(|read| read.overlaps(Phys::EXEC));
    (inst.op.info().reads.contains(Implicit::EXEC) && inst.op != Opcode::s_endpgm)
        || is_call_or_return
        || inst.uses().iter().any(names_exec)
}

/// Sends each branch past the blocks that only jump on, and drops a conditional one that then makes no difference.
fn skip_empty_blocks(code: &mut Code) {
    let mut goals: Vec<Block> = code.blocks.keys().collect();
    for (block, insts) in code.blocks.iter().rev() {
        if let [only] = &insts[..]
            && let Some(to) = only.branch_target()
        {
            goals[block.index()] = if to > block { goals[to.index()] } else { to };
        }
    }
    for insts in code.blocks.values_mut() {
        for to in targets_mut(insts) {
            *to = goals[to.index()];
        }
        if let [.., conditional, last] = &insts[..]
            && conditional.branch_target().is_some()
            && conditional.branch_target() == last.branch_target()
        {
            insts.remove(insts.len() - 2);
        }
    }
}

/// Drops the blocks that cannot be reached, and puts the rare ones last, so that no branch is taken to skip them.
fn lay_out(code: &mut Code) {
    let mut reached = EntitySet::with_capacity(code.blocks.len());
    let mut work = vec![Block::new(0)];
    while let Some(block) = work.pop() {
        if reached.insert(block) {
            work.extend(targets_mut(&mut code.blocks[block]).map(|to| *to));
        }
    }
    let mut order: Vec<Block> = code.blocks.keys().filter(|&block| reached.contains(block)).collect();
    order.sort_by_key(|&block| Part::of(block, &code.blocks[block]));

    let mut renamed = vec![Block::new(0); code.blocks.len()];
    let mut blocks = PrimaryMap::with_capacity(order.len());
    for block in order {
        let mut insts = std::mem::take(&mut code.blocks[block]);
        insts.retain(|inst| inst.op != Opcode::p_rare);
        renamed[block.index()] = blocks.push(insts);
    }
    for to in blocks.values_mut().flat_map(|insts| targets_mut(insts)) {
        *to = renamed[to.index()];
    }
    code.blocks = blocks;
}

/// The parts of a function's code, in their order.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Usual,
    Rare,
    /// The empty block through which a shader runs into its epilog.
    WayOut,
}

impl Part {
    fn of(block: Block, insts: &[Inst]) -> Self {
        match insts.first() {
            None => Self::WayOut,
            Some(first) if first.op == Opcode::p_rare && block.index() > 0 => Self::Rare,
            Some(_) => Self::Usual,
        }
    }
}

/// Drops the branches to the next block, and ends the program in place of a jump to its end.
fn fall_through(code: &mut Code) {
    let ends_program: Vec<bool> =
        code.blocks.values().map(|insts| matches!(&insts[..], [only] if only.op == Opcode::s_endpgm)).collect();
    for (block, insts) in code.blocks.iter_mut() {
        let next = Some(Block::new(block.index() + 1));
        match &mut insts[..] {
            [.., last] if last.branch_target() == next => {
                insts.pop();
            }
            [.., conditional, last] if conditional.branch_target() == next && last.op.info().is(OpFlags::BRANCH) => {
                conditional.op = conditional.op.opposite_branch().expect("only the last branch is unconditional");
                conditional.operands[0] = last.operands[0];
                insts.pop();
            }
            [.., conditional, _] if conditional.branch_target().is_some() => {}
            [.., last] if last.branch_target().is_some_and(|to| ends_program[to.index()]) => {
                *last = Inst::new(Opcode::s_endpgm, &[], &[])
            }
            _ => {}
        }
    }
}
