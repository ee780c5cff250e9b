//! gfx11's hazards, which `s_waitcnt_depctr` or `v_nop` cures.
//!
//! | Hazard | Trigger | Then | Cure |
//! |---|---|---|---|
//! | transcendental use, RDNA 3 | a transcendental result | a VALU read within 5 VALU and 1 transcendental instructions | `VECTOR_RESULTS` |
//! | partial forwarding, 64 lanes | VALU results closely before and after a scalar write of exec | a VALU read of both | `VECTOR_RESULTS` |
//! | mask write, 64 lanes | an SGPR is read as a lane mask, then written | an ALU read | the writer's counter |
//! | matrix factor | a matrix result | the next VALU instruction multiplies it | `v_nop` |
//! | attribute load | a memory instruction has yet to read its inputs | `lds_param_load` | `MEMORY_INPUTS` |

use super::sgprs::{Rewritten, Sgprs, VCC, sgprs_among};
use crate::finish::flow::{self, Walk};
use gcnc_machine::distances::{FORWARDING_REACH, NEAR_EXEC, TRANSCENDENTAL_REACH};
use gcnc_machine::{
    AluWaits, Code, Feature, Format, Implicit, Inst, OpFlags, Opcode, OperandType, Phys, RegFile, Subtarget, Unit,
};
use smallvec::SmallVec;

pub fn resolve(code: &mut Code, target: &Subtarget) {
    let mut resolver = Resolver {
        misses_second_half: target.has(Feature::MaskWriteHazard),
        misses_transcendentals: target.has(Feature::TranscendentalUseHazard),
        now: State::default(),
    };
    flow::run(code, State::default(), &mut resolver);
}

/// Why a recent result matters.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// With how many more transcendental instructions have issued.
    Transcendental(u8),
    /// It will matter if exec is written soon.
    Plain,
    BeforeExec,
    AfterExec,
    Matrix,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Recent {
    regs: Phys,
    origin: Origin,
    /// The VALU instructions since.
    age: u8,
}

#[derive(Clone, Default, PartialEq, Eq)]
struct State {
    results: SmallVec<[Recent; 12]>,
    /// For how many more VALU instructions a write of exec is near.
    near_exec: u8,
    /// The SGPRs that have been read as a lane mask.
    masks: Sgprs,
    /// Those that were masks and have been written since.
    rewritten: Rewritten,
    memory_is_reading: bool,
}

/// What must come before an instruction.
#[derive(Clone, Copy, Default, PartialEq)]
struct Cure {
    waits: AluWaits,
    needs_nop: bool,
}

impl State {
    #[inline]
    fn cure_for(&self, inst: &Inst) -> Cure {
        // Nothing may be left for a caller or a callee, which is not seen here.
        if matches!(inst.op, Opcode::s_swappc_b64 | Opcode::s_setpc_b64) {
            let mut waits = self.rewritten.waits_for(Sgprs::MAX);
            waits.set(AluWaits::VECTOR_RESULTS, self.results.iter().any(|result| result.origin != Origin::Plain));
            return Cure { waits, needs_nop: self.products().next().is_some() };
        }
        let info = inst.op.info();
        let mut waits = AluWaits::empty();
        if self.rewritten != Rewritten::default() {
            let implicit = if info.reads.contains(Implicit::VCC) { VCC } else { 0 };
            waits = self.rewritten.waits_for(sgprs_among(inst.uses()) | implicit);
        }
        waits.set(
            AluWaits::VECTOR_RESULTS,
            matches!(info.unit, Unit::Valu | Unit::Matrix) && self.reads_too_early(inst),
        );
        waits.set(AluWaits::MEMORY_INPUTS, info.format == Format::Ldsdir && self.memory_is_reading);
        let is_factor = |product: Phys| inst.uses().iter().rev().skip(1).any(|factor| factor.overlaps(product));
        Cure { waits, needs_nop: info.unit == Unit::Matrix && self.products().any(is_factor) }
    }

    /// Whether a VALU instruction reads a transcendental result, or results from both sides of a write of exec.
    fn reads_too_early(&self, inst: &Inst) -> bool {
        let reads = |is_origin: fn(Origin) -> bool| {
            self.results.iter().any(|result| is_origin(result.origin) && inst.reads(result.regs))
        };
        reads(|origin| matches!(origin, Origin::Transcendental(_)))
            || (reads(|origin| origin == Origin::BeforeExec) && reads(|origin| origin == Origin::AfterExec))
    }

    /// The results of a matrix instruction that is the last VALU instruction.
    fn products(&self) -> impl Iterator<Item = Phys> {
        self.results.iter().filter(|result| result.origin == Origin::Matrix).map(|result| result.regs)
    }

    fn wait(&mut self, waits: AluWaits) {
        self.rewritten.wait(waits);
        if waits.contains(AluWaits::VECTOR_RESULTS) {
            self.results.retain(|result| result.origin == Origin::Matrix);
        }
        if waits.contains(AluWaits::MEMORY_INPUTS) {
            self.memory_is_reading = false;
        }
    }

    /// Passes a VALU instruction.
    fn age(&mut self, is_transcendental: bool) {
        self.results.retain(|result| {
            result.age += 1;
            match &mut result.origin {
                Origin::Transcendental(later) => {
                    *later += u8::from(is_transcendental);
                    *later <= 1 && result.age <= TRANSCENDENTAL_REACH
                }
                Origin::Plain => result.age < NEAR_EXEC,
                Origin::BeforeExec | Origin::AfterExec => result.age <= FORWARDING_REACH,
                Origin::Matrix => false,
            }
        });
        self.near_exec = self.near_exec.saturating_sub(1);
        self.memory_is_reading = false;
    }

    fn note_exec_write(&mut self) {
        self.near_exec = NEAR_EXEC;
        for result in self.results.iter_mut().filter(|result| result.origin == Origin::Plain) {
            result.origin = Origin::BeforeExec;
        }
    }

    fn track_masks(&mut self, inst: &Inst) {
        let info = inst.op.info();
        // A write to one half of a mask holds up the whole result.
        let results = sgprs_among(inst.defs());
        let written = if results & self.masks != 0 { results } else { 0 };
        match info.unit {
            Unit::Valu => self.rewritten.by_valu |= written,
            Unit::Salu | Unit::Pseudo => self.rewritten.by_salu |= written,
            _ => {}
        }
        if info.unit != Unit::Smem {
            self.masks &= !written;
        }
        let masks = inst.uses().iter().zip(info.uses()).filter(|(_, kind)| kind.ty == OperandType::LaneMask);
        self.masks |= sgprs_among(masks.map(|(mask, _)| mask));
    }
}

struct Resolver {
    /// Whether the processor has the two hazards of 64 lanes.
    misses_second_half: bool,
    misses_transcendentals: bool,
    now: State,
}

impl Resolver {
    fn issue(&mut self, inst: &Inst) {
        let info = inst.op.info();
        match info.unit {
            Unit::Valu | Unit::Matrix => self.issue_vector(inst),
            // These wait for the VALU by themselves.
            Unit::Vmem | Unit::Lds | Unit::Export => {
                self.now.wait(AluWaits::VECTOR_RESULTS);
                self.now.memory_is_reading |= info.unit != Unit::Export && info.format != Format::Ldsdir;
            }
            Unit::Salu if self.misses_second_half && inst.changes_exec() => self.now.note_exec_write(),
            _ if inst.op == Opcode::s_waitcnt_depctr => self.now.wait(AluWaits::of(inst)),
            _ => {}
        }
        if self.misses_second_half {
            self.now.track_masks(inst);
        }
    }

    fn issue_vector(&mut self, inst: &Inst) {
        let info = inst.op.info();
        let origins = [
            (self.misses_transcendentals && info.is(OpFlags::TRANSCENDENTAL)).then_some(Origin::Transcendental(0)),
            (info.unit == Unit::Matrix).then_some(Origin::Matrix),
            self.misses_second_half.then_some(Origin::Plain),
            (self.now.near_exec > 0).then_some(Origin::AfterExec),
        ];
        self.now.age(info.is(OpFlags::TRANSCENDENTAL));
        for regs in inst.written_registers().filter(|regs| regs.file == RegFile::Vector) {
            for origin in origins.into_iter().flatten() {
                self.now.results.push(Recent { regs, origin, age: 0 });
            }
        }
    }
}

impl Walk for Resolver {
    type State = State;
    type Fix = Cure;

    fn enter(&mut self, state: &State) {
        self.now.clone_from(state);
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Cure)>) {
        let cure = self.now.cure_for(inst);
        if cure != Cure::default() {
            fixes.push((index, cure));
            self.now.wait(cure.waits);
            if cure.needs_nop {
                self.now.age(false);
            }
        }
        self.issue(inst);
    }

    fn leave(&mut self, state: &mut State, _: bool) -> bool {
        let before = state.clone();
        let now = &self.now;
        for &result in &now.results {
            match state.results.iter_mut().find(|known| known.regs == result.regs && known.origin == result.origin) {
                Some(known) => known.age = known.age.min(result.age),
                None => state.results.push(result),
            }
        }
        state.near_exec = state.near_exec.max(now.near_exec);
        state.masks |= now.masks;
        state.rewritten.add(now.rewritten);
        state.memory_is_reading |= now.memory_is_reading;
        *state != before
    }

    fn apply(&self, cure: Cure, inst: Inst, out: &mut Vec<Inst>) {
        if !cure.waits.is_empty() {
            out.push(cure.waits.to_inst());
        }
        if cure.needs_nop {
            out.push(Inst::new(Opcode::v_nop, &[], &[]));
        }
        out.push(inst);
    }
}
