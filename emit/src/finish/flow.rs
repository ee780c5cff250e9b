//! Forward dataflow over allocated code, for the passes that insert instructions.

use cranelift_entity::EntityRef;
use gcnc_machine::{Block, Code, Inst, OpFlags};

/// A walk through one block that decides what to put in front of its instructions.
pub trait Walk {
    /// What is still in flight where a block begins.
    type State: Clone + Default;
    type Fix: Copy;

    fn enter(&mut self, state: &Self::State);

    /// Passes an instruction. `fixes` holds the block's so far, by ascending index, and the last may be revised as
    /// long as that only makes it stronger.
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Self::Fix)>);

    /// Adds what is in flight now to a successor's state, and says whether that changed it.
    fn leave(&mut self, state: &mut Self::State, falls_through: bool) -> bool;

    /// Appends an instruction with its fix.
    fn apply(&self, fix: Self::Fix, inst: Inst, out: &mut Vec<Inst>);
}

/// Walks until no block's state grows, then applies each block's last fixes.
pub fn run<W: Walk>(code: &mut Code, entry: W::State, walk: &mut W) {
    let count = code.blocks.len();
    let mut states = vec![W::State::default(); count];
    let Some(first) = states.first_mut() else { return };
    *first = entry;
    let mut stale = vec![true; count];
    let mut fixes = Vec::new();
    let mut all_fixes = Vec::new();
    let mut spans = vec![0..0; count];
    let mut restart = Some(0);
    while let Some(start) = restart.take() {
        for block in start..count {
            if !std::mem::take(&mut stale[block]) {
                continue;
            }
            let insts = &code.blocks[Block::new(block)];
            walk.enter(&states[block]);
            for (index, inst) in insts.iter().enumerate() {
                walk.step(index, inst, &mut fixes);
                if let Some(target) = inst.branch_target().map(Block::index)
                    && walk.leave(&mut states[target], false)
                {
                    stale[target] = true;
                    if target <= block {
                        restart = Some(restart.unwrap_or(target).min(target));
                    }
                }
            }
            if block + 1 < count && !insts.last().is_some_and(|last| last.op.info().is(OpFlags::NO_FALLTHROUGH)) {
                stale[block + 1] |= walk.leave(&mut states[block + 1], true);
            }
            spans[block] = all_fixes.len()..all_fixes.len() + fixes.len();
            all_fixes.append(&mut fixes);
        }
    }
    for (insts, span) in code.blocks.values_mut().zip(spans).filter(|(_, span)| !span.is_empty()) {
        let mut out = Vec::with_capacity(insts.len() + span.len());
        let mut fixes = all_fixes[span].iter().peekable();
        for (index, inst) in insts.drain(..).enumerate() {
            match fixes.next_if(|&&(at, _)| at == index) {
                Some(&(_, fix)) => walk.apply(fix, inst, &mut out),
                None => out.push(inst),
            }
        }
        *insts = out;
    }
}

/// Puts each of the `additions`, which are by ascending index, before the instruction at its index.
pub fn insert_before(insts: &mut Vec<Inst>, additions: &mut Vec<(usize, Inst)>) {
    if additions.is_empty() {
        return;
    }
    let mut out = Vec::with_capacity(insts.len() + additions.len());
    let mut additions = additions.drain(..).peekable();
    for (index, inst) in insts.drain(..).enumerate() {
        if let Some((_, addition)) = additions.next_if(|&(at, _)| at == index) {
            out.push(addition);
        }
        out.push(inst);
    }
    *insts = out;
}
