//! Rewrites the branches that do not reach their targets as jumps through an SGPR pair.

use crate::address::address_size;
use crate::encode::size_of;
use cranelift_entity::{EntityRef, PrimaryMap};
use gcnc_machine::{Block, Code, Feature, Inst, Opcode, Operand, Phys, Subtarget};
use std::fmt;

/// A branch is too long, and the code has no spare SGPRs for a jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BranchOutOfRange;

impl fmt::Display for BranchOutOfRange {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a branch reaches past 128 KiB, and no SGPR pair is reserved for it")
    }
}

impl std::error::Error for BranchOutOfRange {}

/// In bytes, from the instruction after the branch.
const REACH: std::ops::Range<i64> = -0x2_0000..0x2_0000;
/// Lengthening a branch can push another out of range. After this many rounds, all that might be are lengthened.
const EXACT_ROUNDS: usize = 8;
/// The bytes that `Feature::BranchOffsetBug` keeps a branch from skipping.
const BAD_DISTANCE: i64 = 4 * 0x3f;

struct Branch {
    block: Block,
    /// Its end and its target, before any branch grows.
    end: i64,
    target: i64,
    /// How many branches stand before the target.
    branches_before_target: usize,
    is_long: bool,
}

pub fn relax_branches(code: &mut Code, target: &Subtarget) -> Result<(), BranchOutOfRange> {
    lengthen(code, target)?;
    // Padding can push another branch out of range, or to the bad distance.
    while target.has(Feature::BranchOffsetBug) && pad_bad_distances(code, target) {
        lengthen(code, target)?;
    }
    Ok(())
}

/// Puts an `s_nop` behind each branch that would skip [`BAD_DISTANCE`], and says whether there was any.
fn pad_bad_distances(code: &mut Code, target: &Subtarget) -> bool {
    let branches = measure(code, target);
    let bad: Vec<Block> = branches
        .iter()
        .filter(|branch| branch.target - branch.end == BAD_DISTANCE)
        .map(|branch| branch.block)
        .collect();
    for block in &bad {
        code.blocks[Block::new(block.index() + 1)].insert(0, Inst::with_immediate(Opcode::s_nop, 0));
    }
    !bad.is_empty()
}

fn lengthen(code: &mut Code, target: &Subtarget) -> Result<(), BranchOutOfRange> {
    // No instruction is longer than the code of an address, so most functions need no measuring.
    let address_bytes = i64::from(address_size(target));
    let inst_count: usize = code.blocks.values().map(Vec::len).sum();
    if inst_count as i64 * address_bytes < REACH.end {
        return Ok(());
    }
    let mut branches = measure(code, target);
    // A long branch adds the address and the jump, and itself becomes a branch around both.
    if choose_long(&mut branches, address_bytes + 4) {
        let pair = code.spare_sgprs.ok_or(BranchOutOfRange)?;
        rewrite(code, &branches, pair);
    }
    Ok(())
}

fn measure(code: &Code, target: &Subtarget) -> Vec<Branch> {
    let mut starts = Vec::with_capacity(code.blocks.len());
    let mut found = Vec::new();
    let mut offset = 0;
    for (home, insts) in &code.blocks {
        starts.push((offset, found.len()));
        for inst in insts {
            offset += i64::from(size_of(inst, target));
            if let Some(block) = inst.branch_target() {
                found.push((home, offset, block));
            }
        }
    }
    let branch = |(home, end, block): (Block, i64, Block)| {
        let (target, branches_before_target) = starts[block.index()];
        Branch { block: home, end, target, branches_before_target, is_long: false }
    };
    found.into_iter().map(branch).collect()
}

/// Marks the long branches, and says whether there are any.
fn choose_long(branches: &mut [Branch], growth: i64) -> bool {
    let mut growth_before = Vec::with_capacity(branches.len() + 1);
    for round in 0..=EXACT_ROUNDS {
        growth_before.clear();
        growth_before.push(0);
        for (index, branch) in branches.iter().enumerate() {
            let may_be_long = branch.is_long || round == EXACT_ROUNDS;
            growth_before.push(growth_before[index] + if may_be_long { growth } else { 0 });
        }
        let mut changed = false;
        for (index, branch) in branches.iter_mut().enumerate().filter(|(_, branch)| !branch.is_long) {
            let target = branch.target + growth_before[branch.branches_before_target];
            branch.is_long = !REACH.contains(&(target - branch.end - growth_before[index + 1]));
            changed |= branch.is_long;
        }
        if !changed {
            return round > 0;
        }
    }
    true
}

/// A conditional long branch becomes the opposite branch over a block with the jump.
fn rewrite(code: &mut Code, branches: &[Branch], pair: Phys) {
    let mut branches = branches.iter();
    let mut blocks = PrimaryMap::<Block, Vec<Inst>>::new();
    let mut renumbered = Vec::with_capacity(code.blocks.len());
    let mut skips = Vec::new();
    for insts in code.blocks.values_mut() {
        let mut block = blocks.push(Vec::with_capacity(insts.len()));
        renumbered.push(block);
        for inst in insts.drain(..) {
            let is_long = inst.branch_target().is_some() && branches.next().is_some_and(|branch| branch.is_long);
            if !is_long {
                blocks[block].push(inst);
                continue;
            }
            let pair = [Operand::Phys(pair)];
            let jump =
                [Inst::new(Opcode::p_block_address, &pair, inst.uses()), Inst::new(Opcode::s_setpc_b64, &[], &pair)];
            if let Some(skip) = inst.op.opposite_branch() {
                skips.push((block, skip));
                blocks.push(jump.into());
                block = blocks.push(Vec::new());
            } else {
                blocks[block].extend(jump);
            }
        }
    }
    for operand in blocks.values_mut().flatten().flat_map(|inst| &mut inst.operands) {
        if let Operand::Block(block) = operand {
            *block = renumbered[block.index()];
        }
    }
    for (block, skip) in skips {
        let past_jump = Block::new(block.index() + 2);
        blocks[block].push(Inst::new(skip, &[], &[Operand::Block(past_jump)]));
    }
    code.blocks = blocks;
}
