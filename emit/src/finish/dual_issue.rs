//! Pairs vector instructions for dual issue. The second of a pair moves up to the first.

use gcnc_machine::{Code, DualOp, ISSUE_CYCLES, Implicit, Inst, OpFlags, Phys, RegFile, Subtarget, Unit};

/// How many instructions ahead a partner is looked for.
const REACH: usize = 12;
const VGPRS: usize = 256;

/// Roughly when each VGPR gets its value, so that no instruction is paired with one that would hold it up.
struct Clock<'a> {
    target: &'a Subtarget,
    now: u32,
    ready: [u32; VGPRS],
}

fn vgprs(registers: impl Iterator<Item = Phys>) -> impl Iterator<Item = usize> {
    registers.filter(|it| it.file == RegFile::Vector).flat_map(|it| usize::from(it.first)..usize::from(it.end()))
}

impl Clock<'_> {
    fn start_of(&self, inst: &Inst) -> u32 {
        vgprs(inst.read_registers()).map(|vgpr| self.ready[vgpr]).fold(self.now, u32::max)
    }

    fn issue(&mut self, inst: &Inst) {
        self.now = self.start_of(inst);
        for vgpr in vgprs(inst.written_registers()) {
            self.ready[vgpr] = self.now.saturating_add(self.target.latency(inst.op).into());
        }
        self.now = self.now.saturating_add(ISSUE_CYCLES.into());
    }
}

pub fn pair_for_dual_issue(code: &mut Code, target: &Subtarget) {
    if !target.has_dual_issue() {
        return;
    }
    let mut clock = Clock { target, now: 0, ready: [0; VGPRS] };
    for insts in code.blocks.values_mut() {
        let mut is_taken = vec![false; insts.len()];
        let could_pair: Vec<bool> = insts.iter().map(|inst| DualOp::of(inst, target).is_some()).collect();
        for first in 0..insts.len() {
            if is_taken[first] {
                continue;
            }
            let ahead = (first + 1..insts.len()).filter(|&index| !is_taken[index]).take(REACH);
            if could_pair[first]
                && let Some((second, pair)) = find_partner(insts, first, ahead, &could_pair, &clock)
            {
                is_taken[second] = true;
                insts[first] = pair;
            }
            clock.issue(&insts[first]);
        }
        let mut is_taken = is_taken.into_iter();
        insts.retain(|_| is_taken.next() == Some(false));
    }
}

/// The first of the instructions `ahead` that can join the one at `first`, and the pair that they make.
fn find_partner(
    insts: &[Inst],
    first: usize,
    ahead: impl Iterator<Item = usize> + Clone,
    could_pair: &[bool],
    clock: &Clock,
) -> Option<(usize, Inst)> {
    let start = clock.start_of(&insts[first]);
    for second in ahead.clone().take_while(|&index| may_be_passed(&insts[index])) {
        if could_pair[second]
            && clock.start_of(&insts[second]) <= start
            && let Some(pair) = pair_either_way(&insts[first], &insts[second], clock.target)
            && ahead
                .clone()
                .take_while(|&index| index < second)
                .all(|index| are_independent(&insts[index], &insts[second]))
        {
            return Some((second, pair));
        }
    }
    None
}

/// Swapping the sources of one may take them out of the other's banks.
fn pair_either_way(first: &Inst, second: &Inst, target: &Subtarget) -> Option<Inst> {
    let swapped = |inst: &Inst| {
        let mut swapped = inst.clone();
        swapped.commute().then_some(swapped)
    };
    let parity = |inst: &Inst| inst.written_registers().next().map(|result| result.first % 2);
    if parity(first) == parity(second) {
        return None;
    }
    first
        .paired_with(second, target)
        .or_else(|| first.paired_with(&swapped(second)?, target))
        .or_else(|| swapped(first)?.paired_with(second, target))
}

/// Whether its operands are all that matter to a plain vector instruction that moves over it.
fn may_be_passed(inst: &Inst) -> bool {
    let info = inst.op.info();
    !matches!(info.unit, Unit::Control | Unit::Pseudo)
        && !info.flags.intersects(OpFlags::SIDE_EFFECT | OpFlags::INDEXES_REGISTERS | OpFlags::CALL)
        && !info.writes.intersects(Implicit::MODE | Implicit::VCC)
        && !inst.changes_exec()
}

fn are_independent(earlier: &Inst, later: &Inst) -> bool {
    !earlier.written_registers().any(|result| later.mentions(result))
        && !later.written_registers().any(|result| earlier.reads(result))
}
