//! gfx12's hazards on SGPRs, which `s_wait_alu` or `s_nop` cures.
//!
//! | Hazard | Trigger | Then | Cure |
//! |---|---|---|---|
//! | stale SGPR | the VALU has read a pair of SGPRs at some time, and an ALU writes one of them | an ALU reads it | the writer's counter |
//! | wave state | `s_setprio` or `s_sethalt` | `s_getreg_b32` right after it | `s_nop` |

use super::sgprs::{Rewritten, Sgprs, VCC, read_by, written_by};
use crate::finish::flow::{self, Walk};
use crate::finish::role::Role;
use gcnc_machine::{AluWaits, Code, Format, Inst, OpFlags, Opcode, Unit};

pub fn resolve(code: &mut Code, role: Role) {
    // A caller, or a shader's prolog, may have had the VALU read any SGPR.
    let read_by_valu = if role == Role::Kernel { 0 } else { Sgprs::MAX };
    flow::run(code, State { read_by_valu, ..State::default() }, &mut State::default());
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct State {
    /// In whole pairs.
    read_by_valu: Sgprs,
    /// Those of them whose new value may not be there yet.
    rewritten: Rewritten,
    has_just_set_state: bool,
}

/// What must come before an instruction.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cure {
    waits: AluWaits,
    needs_nop: bool,
}

fn whole_pairs(sgprs: Sgprs) -> Sgprs {
    const EVEN: Sgprs = Sgprs::MAX / 3;
    let pairs = (sgprs | sgprs >> 1) & EVEN;
    pairs | pairs << 1
}

impl State {
    /// Passes an instruction, and says what it must wait for first.
    fn issue(&mut self, inst: &Inst) -> AluWaits {
        let info = inst.op.info();
        match info.unit {
            Unit::Valu | Unit::Matrix => self.issue_vector(inst),
            _ if inst.op == Opcode::s_waitcnt_depctr => {
                self.rewritten.wait(AluWaits::of(inst));
                AluWaits::empty()
            }
            Unit::Salu | Unit::Control | Unit::Pseudo => self.issue_scalar(inst),
            // These wait for every SGPR by themselves.
            _ if matches!(info.format, Format::Smem | Format::Mubuf | Format::Mtbuf | Format::Mimg) => {
                self.rewritten = Rewritten::default();
                AluWaits::empty()
            }
            Unit::Smem | Unit::Vmem | Unit::Lds | Unit::Export => AluWaits::empty(),
        }
    }

    fn issue_vector(&mut self, inst: &Inst) -> AluWaits {
        let read = read_by(inst);
        let waits = self.wait_for(read);
        self.read_by_valu |= whole_pairs(read);
        self.rewritten.by_valu |= written_by(inst) & self.read_by_valu;
        waits
    }

    fn issue_scalar(&mut self, inst: &Inst) -> AluWaits {
        // Nothing may be left for a caller or a callee, which is not seen here.
        let leaves = matches!(inst.op, Opcode::s_swappc_b64 | Opcode::s_setpc_b64);
        let read = read_by(inst);
        // The scalar unit waits by itself for the VALU's results: for VCC if it reads that, and else for all others.
        if !leaves && read & self.read_by_valu & VCC != 0 {
            self.rewritten.wait(AluWaits::VALU_VCC);
        }
        if !leaves && read & self.read_by_valu & !VCC != 0 {
            self.rewritten.wait(AluWaits::VALU_SGPRS);
        }
        let waits = self.wait_for(if leaves { Sgprs::MAX } else { read });
        if inst.op.info().is(OpFlags::CALL) {
            self.read_by_valu = Sgprs::MAX;
        }
        self.rewritten.by_salu |= written_by(inst) & self.read_by_valu;
        waits
    }

    fn wait_for(&mut self, read: Sgprs) -> AluWaits {
        let waits = self.rewritten.waits_for(read);
        self.rewritten.wait(waits);
        waits
    }
}

impl Walk for State {
    type State = Self;
    type Fix = Cure;

    fn enter(&mut self, state: &Self) {
        *self = *state;
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Cure)>) {
        let cure =
            Cure { needs_nop: self.has_just_set_state && inst.op == Opcode::s_getreg_b32, waits: self.issue(inst) };
        if inst.op != Opcode::p_barrier {
            self.has_just_set_state = matches!(inst.op, Opcode::s_setprio | Opcode::s_sethalt);
        }
        if cure != Cure::default() {
            fixes.push((index, cure));
        }
    }

    fn leave(&mut self, state: &mut Self, _: bool) -> bool {
        let before = *state;
        state.read_by_valu |= self.read_by_valu;
        state.rewritten.add(self.rewritten);
        state.has_just_set_state |= self.has_just_set_state;
        *state != before
    }

    fn apply(&self, cure: Cure, inst: Inst, out: &mut Vec<Inst>) {
        if !cure.waits.is_empty() {
            out.push(cure.waits.to_inst());
        }
        if cure.needs_nop {
            out.push(Inst::with_immediate(Opcode::s_nop, 0));
        }
        out.push(inst);
    }
}
