//! Inserts `s_nop` where the hardware does not check a dependence itself.
//!
//! An instruction leaves [`Trigger`]s, which age by one with each wait state. The rules in `general` and `matrix`
//! name the hazards and say how old a trigger must be before an instruction may issue. That is for gfx9: gfx10.3
//! checks every dependence, and `dependency` has those that gfx11 misses.

mod clause;
mod dependency;
mod general;
mod matrix;
mod trigger;

pub(crate) use dependency::scalar_write_wait;

use super::Role;
use super::flow::{self, Walk, immediate};
use super::waits::indexes_registers;
use clause::Clause;
use gcnc_machine::{Code, Feature, Implicit, Inst, Opcode, Operand, Phys, RegFile, Subtarget};
use smallvec::SmallVec;
use trigger::{Cause, Trigger};

pub fn resolve_hazards(code: &mut Code, target: &Subtarget, role: Role) {
    if target.has(Feature::DependencyHazards) {
        return dependency::resolve(code, target);
    } else if target.generation().is_rdna() {
        return;
    }
    code.blocks.values_mut().for_each(refresh_vccz);
    let mut entry = State::default();
    if role == Role::Callable {
        entry.triggers.push(Trigger::AFTER_JUMP);
    }
    flow::run(code, entry, &mut Padder { target, now: State::default(), last_nop: None });
}

/// Writing half of VCC leaves the flag that branches test as it was, so the whole is written again.
fn refresh_vccz(insts: &mut Vec<Inst>) {
    let ends = insts.iter().rposition(|inst| flow::branch_target(inst).is_none()).map_or(0, |last| last + 1);
    let (body, branches) = insts.split_at(ends);
    if !branches.iter().any(|branch| branch.op.info().reads.contains(Implicit::VCC)) {
        return;
    }
    let wrote_whole = body.iter().rev().find_map(|inst| {
        let written = inst.defs().iter().filter_map(|def| def.phys()).find(|def| def.overlaps(Phys::VCC));
        written.map(|def| def == Phys::VCC).or(inst.op.info().writes.contains(Implicit::VCC).then_some(false))
    });
    if wrote_whole != Some(true) {
        let vcc = [Operand::Phys(Phys::VCC)];
        insts.insert(ends, Inst::new(Opcode::s_mov_b64, &vcc, &vcc));
    }
}

/// The wait states of the longest `s_nop`.
const LONGEST_NOP: u8 = 16;

#[derive(Clone, Default)]
struct State {
    triggers: SmallVec<[Trigger; 8]>,
    clause: Clause,
}

struct Padder<'a> {
    target: &'a Subtarget,
    now: State,
    /// The wait states since this block's last fix.
    last_nop: Option<u8>,
}

impl Padder<'_> {
    /// How old a trigger must be when the instruction issues.
    #[inline]
    fn required_age(&self, trigger: &Trigger, inst: &Inst) -> u8 {
        if matches!(inst.op, Opcode::s_swappc_b64 | Opcode::s_setpc_b64) || indexes_registers(inst.op) {
            return self.required_age_before_unknown_code(trigger, inst.op);
        }
        match trigger.cause {
            Cause::MatrixResult | Cause::MatrixAddend | Cause::DoubleMatrix => {
                matrix::after_matrix(trigger, inst, self.target)
            }
            Cause::ValuResult | Cause::PartialResult if self.target.has(Feature::Mfma) => {
                general::required_age(trigger, inst, self.target).max(matrix::after_valu(trigger, inst, self.target))
            }
            _ => general::required_age(trigger, inst, self.target),
        }
    }

    /// Nothing may still matter in code that this function does not see, but for [`Trigger::AFTER_JUMP`].
    fn required_age_before_unknown_code(&self, trigger: &Trigger, op: Opcode) -> u8 {
        match trigger.cause {
            Cause::ScalarWriteOfM0 => u8::from(op != Opcode::s_set_gpr_idx_on && indexes_registers(op)),
            // No value is passed in VCC, and a wide store is followed by the wait that begins or ends a function.
            Cause::ValuScalarResult if trigger.regs.overlaps(Phys::VCC) || indexes_registers(op) => 0,
            Cause::WideStoreData if !indexes_registers(op) => 0,
            Cause::ValuResult | Cause::PartialResult if trigger.reach <= 2 => 0,
            _ => trigger.reach - 1,
        }
    }

    fn advance(&mut self, states: u8) {
        self.now.triggers.retain(|trigger| {
            trigger.age += states;
            trigger.age < trigger.reach
        });
        self.last_nop = self.last_nop.map(|since| since.saturating_add(states));
    }

    /// Lengthens the last `s_nop` instead of adding one, if it stands after all the triggers that are too young.
    fn lengthen_last_nop(&mut self, missing: u8, youngest: u8, fixes: &mut [(usize, u8)]) -> bool {
        let (Some(since), Some((_, states))) = (self.last_nop, fixes.last_mut()) else { return false };
        let helps = youngest > since && *states + missing <= LONGEST_NOP;
        if helps {
            *states += missing;
            self.now
                .triggers
                .iter_mut()
                .filter(|trigger| trigger.age > since)
                .for_each(|trigger| trigger.age += missing);
        }
        helps
    }
}

impl Walk for Padder<'_> {
    type State = State;
    /// Wait states.
    type Fix = u8;

    fn enter(&mut self, state: &State) {
        self.now.clone_from(state);
        self.last_nop = None;
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, u8)>) {
        if inst.op == Opcode::p_barrier {
            return;
        }
        let (mut missing, mut youngest) = (0, u8::MAX);
        for trigger in &self.now.triggers {
            let required = self.required_age(trigger, inst);
            if required > trigger.age {
                (missing, youngest) = (missing.max(required - trigger.age), youngest.min(trigger.age));
            }
        }
        let may_replay = self.target.has(Feature::Xnack);
        let breaks_clause = may_replay && !self.now.clause.admits(inst);
        if breaks_clause || (missing > 0 && !self.lengthen_last_nop(missing, youngest, fixes)) {
            fixes.push((index, missing.max(1)));
            self.advance(missing.max(1));
            self.now.clause.end();
            self.last_nop = Some(0);
        }
        if may_replay {
            self.now.clause.add(inst);
        }
        trigger::mark_shadowed_results(&mut self.now.triggers, inst, self.target);
        self.advance(match inst.op {
            Opcode::s_nop => immediate(inst) as u8 % LONGEST_NOP + 1,
            Opcode::p_address | Opcode::p_got_address | Opcode::p_block_address => 3,
            _ => 1,
        });
        if inst.op == Opcode::s_swappc_b64 {
            self.now.triggers.clear();
            self.now.triggers.push(Trigger::AFTER_JUMP);
            self.last_nop = None;
        }
        trigger::left_by(inst, self.target, |trigger| self.now.triggers.push(trigger));
    }

    fn leave(&mut self, state: &mut State, falls_through: bool) -> bool {
        let mut changed = falls_through && state.clause.include(&self.now.clause);
        for &trigger in &self.now.triggers {
            match state.triggers.iter_mut().find(|known| Trigger { age: trigger.age, ..**known } == trigger) {
                Some(known) if known.age <= trigger.age => continue,
                Some(known) => known.age = trigger.age,
                None => state.triggers.push(trigger),
            }
            changed = true;
        }
        changed
    }

    fn apply(&self, mut states: u8, inst: Inst, out: &mut Vec<Inst>) {
        while states > 0 {
            let now = states.min(LONGEST_NOP);
            out.push(Inst::new(Opcode::s_nop, &[], &[Operand::Imm(u32::from(now) - 1)]));
            states -= now;
        }
        out.push(inst);
    }
}

/// Whether any of the operands shares a register with `regs`.
#[inline]
fn touches(operands: &[Operand], regs: Phys) -> bool {
    operands.iter().any(|operand| operand.phys().is_some_and(|other| other.overlaps(regs)))
}

fn is_vector(regs: Phys) -> bool {
    regs.file != RegFile::Scalar
}
