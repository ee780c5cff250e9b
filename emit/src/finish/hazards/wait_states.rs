//! Inserts `s_nop` up to gfx9, until every trigger is as old as the rules ask.

use super::causes::{Causes, Triggers};
use super::clause::Clause;
use super::trigger::{Cause, Trigger};
use super::{general, matrix};
use crate::finish::flow::{self, Walk};
use crate::finish::role::Role;
use gcnc_machine::{Code, Feature, Implicit, Inst, OpFlags, Opcode, Operand, Phys, Subtarget};

pub fn resolve(code: &mut Code, target: &Subtarget, role: Role) {
    for insts in code.blocks.values_mut() {
        refresh_vccz(insts);
    }
    let causes = Causes::new(target);
    let mut entry = State::default();
    if role == Role::Callable {
        entry.triggers = causes.after_jump();
    }
    let mut padder = Padder { target, causes, now: State::default(), since_last_nop: None };
    flow::run(code, entry, &mut padder);
}

/// Writing half of VCC leaves the flag that branches test as it was, so the whole is written again.
fn refresh_vccz(insts: &mut Vec<Inst>) {
    let first_branch = insts.iter().rposition(|inst| inst.branch_target().is_none()).map_or(0, |last| last + 1);
    let (body, branches) = insts.split_at(first_branch);
    if !branches.iter().any(|branch| branch.op.info().reads.contains(Implicit::VCC)) {
        return;
    }
    let writes_vcc = |inst: &&Inst| inst.writes(Phys::VCC) || inst.op.info().writes.contains(Implicit::VCC);
    let vcc = Operand::Phys(Phys::VCC);
    let is_fresh = body.iter().rfind(writes_vcc).is_some_and(|last| last.defs().contains(&vcc));
    if !is_fresh {
        insts.insert(first_branch, Inst::new(Opcode::s_mov_b64, &[vcc], &[vcc]));
    }
}

/// The wait states that an instruction itself provides.
fn wait_states_of(inst: &Inst, target: &Subtarget) -> u8 {
    match inst.op {
        Opcode::s_nop => inst.immediate() as u8 % target.sizes().longest_nop + 1,
        Opcode::p_address | Opcode::p_got_address | Opcode::p_block_address => 3,
        _ => 1,
    }
}

#[derive(Clone, Default)]
struct State {
    triggers: Triggers,
    clause: Clause,
}

/// What an instruction lacks.
struct Shortfall {
    wait_states: u8,
    /// The age of the youngest trigger that is too young.
    youngest: u8,
}

struct Padder<'a> {
    target: &'a Subtarget,
    causes: Causes<'a>,
    now: State,
    /// The wait states since this block's last fix.
    since_last_nop: Option<u8>,
}

impl Padder<'_> {
    #[inline]
    fn shortfall(&self, inst: &Inst) -> Shortfall {
        let mut shortfall = Shortfall { wait_states: 0, youngest: u8::MAX };
        for trigger in &self.now.triggers {
            let required = self.required_age(trigger, inst);
            if required > trigger.age {
                shortfall.wait_states = shortfall.wait_states.max(required - trigger.age);
                shortfall.youngest = shortfall.youngest.min(trigger.age);
            }
        }
        shortfall
    }

    /// How old a trigger must be when the instruction issues.
    #[inline]
    fn required_age(&self, trigger: &Trigger, inst: &Inst) -> u8 {
        let jumps = matches!(inst.op, Opcode::s_swappc_b64 | Opcode::s_setpc_b64);
        if jumps || inst.op.info().is(OpFlags::INDEXES_REGISTERS) {
            return required_age_before_unknown_code(trigger, inst.op);
        }
        match trigger.cause {
            Cause::MatrixResult { .. } | Cause::MatrixAddend | Cause::DoubleMatrix => {
                matrix::after_matrix(trigger, inst, self.target)
            }
            Cause::ValuResult | Cause::PartialResult if self.target.has(Feature::Mfma) => {
                general::required_age(trigger, inst, self.target).max(matrix::after_valu(trigger, inst, self.target))
            }
            _ => general::required_age(trigger, inst, self.target),
        }
    }

    fn advance(&mut self, wait_states: u8) {
        self.now.triggers.retain(|trigger| {
            trigger.age += wait_states;
            trigger.age < trigger.reach
        });
        self.since_last_nop = self.since_last_nop.map(|since| since.saturating_add(wait_states));
    }

    /// Lengthens the last `s_nop` instead of adding one, if it stands after all the triggers that are too young.
    fn lengthen_last_nop(&mut self, shortfall: &Shortfall, fixes: &mut [(usize, u8)]) -> bool {
        let Some(since) = self.since_last_nop else { return false };
        let Some((_, length)) = fixes.last_mut() else { return false };
        if shortfall.youngest <= since || *length + shortfall.wait_states > self.target.sizes().longest_nop {
            return false;
        }
        *length += shortfall.wait_states;
        for trigger in self.now.triggers.iter_mut().filter(|trigger| trigger.age > since) {
            trigger.age += shortfall.wait_states;
        }
        true
    }
}

/// Before a call, a return or an access to registers by index, what follows cannot be seen. So nothing may still matter
/// after that one instruction, but for what [`Causes::after_jump`] covers.
fn required_age_before_unknown_code(trigger: &Trigger, op: Opcode) -> u8 {
    let indexes = op.info().is(OpFlags::INDEXES_REGISTERS);
    match trigger.cause {
        Cause::ScalarWriteOfM0 if indexes && op != Opcode::s_set_gpr_idx_on => trigger.reach,
        Cause::ScalarWriteOfM0 | Cause::SaluResult => 0,
        // No value is passed in VCC, and a wide store is followed by the wait that begins or ends a function.
        Cause::ValuScalarResult if trigger.regs.overlaps(Phys::VCC) || indexes => 0,
        Cause::WideStoreData if !indexes => 0,
        Cause::ValuResult | Cause::PartialResult if trigger.reach <= Trigger::AFTER_JUMP.reach => 0,
        _ => trigger.reach - 1,
    }
}

impl Walk for Padder<'_> {
    type State = State;
    /// Wait states.
    type Fix = u8;

    fn enter(&mut self, state: &State) {
        self.now.clone_from(state);
        self.since_last_nop = None;
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, u8)>) {
        if inst.op == Opcode::p_barrier {
            return;
        }
        let shortfall = self.shortfall(inst);
        let may_replay = self.target.has(Feature::Xnack);
        let breaks_clause = may_replay && !self.now.clause.admits(inst);
        if breaks_clause || (shortfall.wait_states > 0 && !self.lengthen_last_nop(&shortfall, fixes)) {
            let wait_states = shortfall.wait_states.max(1);
            fixes.push((index, wait_states));
            self.advance(wait_states);
            self.now.clause.end();
            self.since_last_nop = Some(0);
        }
        if may_replay {
            self.now.clause.add(inst);
        }
        self.causes.add_shadowed_by(inst, &mut self.now.triggers);
        self.advance(wait_states_of(inst, self.target));
        if inst.op == Opcode::s_swappc_b64 {
            self.now.triggers = self.causes.after_jump();
            self.since_last_nop = None;
        }
        self.causes.add_left_by(inst, &mut self.now.triggers);
    }

    fn leave(&mut self, state: &mut State, falls_through: bool) -> bool {
        let mut changed = falls_through && state.clause.include(&self.now.clause);
        for &trigger in &self.now.triggers {
            let is_same_but_for_age = |known: &&mut Trigger| Trigger { age: trigger.age, ..**known } == trigger;
            match state.triggers.iter_mut().find(is_same_but_for_age) {
                Some(known) if known.age <= trigger.age => continue,
                Some(known) => known.age = trigger.age,
                None => state.triggers.push(trigger),
            }
            changed = true;
        }
        changed
    }

    fn apply(&self, mut wait_states: u8, inst: Inst, out: &mut Vec<Inst>) {
        while wait_states > 0 {
            let length = wait_states.min(self.target.sizes().longest_nop);
            out.push(Inst::with_immediate(Opcode::s_nop, u32::from(length) - 1));
            wait_states -= length;
        }
        out.push(inst);
    }
}
