//! gfx11's hazards, which `s_waitcnt_depctr` or `v_nop` cures.
//!
//! | Hazard | Trigger | Then | Cure |
//! |---|---|---|---|
//! | transcendental use | a transcendental result | a VALU read within 5 VALU and 1 transcendental instructions | `VECTOR_RESULTS` |
//! | partial forwarding, 64 lanes | VALU results closely before and after a scalar write of exec | a VALU read of both | `VECTOR_RESULTS` |
//! | mask write, 64 lanes | an SGPR is read as a lane mask, then written | an ALU read | the writer's counter |
//! | matrix factor | a matrix result | the next VALU instruction multiplies it | `v_nop` |
//! | attribute load | a memory instruction has yet to read its inputs | `lds_param_load` | `MEMORY_INPUTS` |

use super::super::flow::{self, Walk, immediate};
use super::touches;
use bitflags::bitflags;
use gcnc_machine::{
    Code, Feature, Format, Implicit, Inst, OpFlags, Opcode, Operand, OperandType, Phys, RegFile, Subtarget, Unit,
};
use smallvec::SmallVec;

bitflags! {
    /// The fields of `s_waitcnt_depctr`, which waits for those that are zero.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    struct Counters: u16 {
        const SALU_RESULTS = 1;
        const VALU_VCC = 1 << 1;
        const MEMORY_INPUTS = 7 << 2;
        const VALU_SGPRS = 7 << 9;
        const VECTOR_RESULTS = 15 << 12;
    }
}

impl Counters {
    const OF_SGPRS: [Self; 3] = [Self::SALU_RESULTS, Self::VALU_VCC, Self::VALU_SGPRS];

    fn wait(self) -> Inst {
        Inst::new(Opcode::s_waitcnt_depctr, &[], &[Operand::Imm((!self.bits()).into())])
    }
}

/// What makes an SGPR that the SALU has written safe to read, where that takes anything.
pub fn scalar_write_wait(target: &Subtarget) -> Option<Inst> {
    target.has(Feature::MaskWriteHazard).then(|| Counters::SALU_RESULTS.wait())
}

pub fn resolve(code: &mut Code, target: &Subtarget) {
    flow::run(code, State::default(), &mut Resolver { is_wave64: target.wave_size() == 64, now: State::default() });
}

/// In VALU instructions: how long a result can matter, and how close to a write of exec it counts as near.
const TRANSCENDENTAL_REACH: u8 = 5;
const FORWARDING_REACH: u8 = 8;
const NEAR_EXEC: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Origin {
    /// With how many more transcendental instructions have issued.
    Transcendental(u8),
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
    /// A bit for each SGPR that has been read as a lane mask.
    masks: u128,
    /// Those of them that have been written since, for each of `Counters::OF_SGPRS`.
    rewritten: [u128; 3],
    memory_is_reading: bool,
}

struct Resolver {
    is_wave64: bool,
    now: State,
}

/// The numbered SGPRs and VCC among the operands.
fn sgpr_bits<'a>(operands: impl IntoIterator<Item = &'a Operand>) -> u128 {
    let regs = operands.into_iter().filter_map(|operand| operand.phys());
    let regs = regs.filter(|regs| regs.file == RegFile::Scalar && regs.end() <= Phys::VCC.end());
    regs.fold(0, |bits, regs| bits | ((1 << regs.len) - 1) << regs.first)
}

fn is_vector_alu(inst: &Inst) -> bool {
    matches!(inst.op.info().unit, Unit::Valu | Unit::Matrix)
}

impl State {
    fn reads(&self, inst: &Inst, is_origin: impl Fn(Origin) -> bool) -> bool {
        self.results.iter().any(|result| is_origin(result.origin) && touches(inst.uses(), result.regs))
    }

    /// The counters to wait for, and whether a `v_nop` is needed.
    fn needed_by(&self, inst: &Inst) -> (Counters, bool) {
        let info = inst.op.info();
        let leaves = matches!(inst.op, Opcode::s_swappc_b64 | Opcode::s_setpc_b64);
        let mut counters = Counters::empty();
        if self.rewritten != [0; 3] {
            let implicit = info.reads.contains(Implicit::VCC).then_some(Operand::Phys(Phys::VCC));
            let read = if leaves { !0 } else { sgpr_bits(inst.uses().iter().chain(&implicit)) };
            let pending = Counters::OF_SGPRS.into_iter().zip(self.rewritten);
            counters.extend(pending.filter(|(_, sgprs)| sgprs & read != 0).map(|(counter, _)| counter));
        }
        let is_early = if leaves {
            self.results.iter().any(|result| result.origin != Origin::Plain)
        } else {
            is_vector_alu(inst)
                && (self.reads(inst, |origin| matches!(origin, Origin::Transcendental(_)))
                    || (self.reads(inst, |origin| origin == Origin::BeforeExec)
                        && self.reads(inst, |origin| origin == Origin::AfterExec)))
        };
        counters.set(Counters::VECTOR_RESULTS, is_early);
        counters.set(Counters::MEMORY_INPUTS, info.format == Format::Ldsdir && self.memory_is_reading);
        let mut products = self.results.iter().filter(|result| result.origin == Origin::Matrix);
        let multiplies = |regs| info.unit == Unit::Matrix && touches(&inst.uses()[..2], regs);
        (counters, products.any(|product| leaves || multiplies(product.regs)))
    }

    fn wait(&mut self, counters: Counters) {
        for (counter, sgprs) in Counters::OF_SGPRS.into_iter().zip(&mut self.rewritten) {
            if counters.contains(counter) {
                *sgprs = 0;
            }
        }
        if counters.contains(Counters::VECTOR_RESULTS) {
            self.results.retain(|result| result.origin == Origin::Matrix);
        }
        self.memory_is_reading &= !counters.contains(Counters::MEMORY_INPUTS);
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

    fn track_masks(&mut self, inst: &Inst) {
        let info = inst.op.info();
        let written = sgpr_bits(inst.defs()) & self.masks;
        let vcc = sgpr_bits(&[Operand::Phys(Phys::VCC)]);
        match info.unit {
            Unit::Valu => {
                self.rewritten[1] |= written & vcc;
                self.rewritten[2] |= written & !vcc;
            }
            Unit::Salu | Unit::Pseudo => self.rewritten[0] |= written,
            _ => {}
        }
        if info.unit != Unit::Smem {
            self.masks &= !written;
        }
        let masks = inst.uses().iter().zip(info.uses()).filter(|(_, kind)| kind.ty == OperandType::LaneMask);
        self.masks |= sgpr_bits(masks.map(|(mask, _)| mask));
    }
}

impl Resolver {
    fn issue(&mut self, inst: &Inst) {
        let (info, now) = (inst.op.info(), &mut self.now);
        match info.unit {
            Unit::Valu | Unit::Matrix => {
                let (is_slow, is_near_exec) = (info.is(OpFlags::TRANSCENDENTAL), now.near_exec > 0);
                now.age(is_slow);
                let origins = [
                    (is_slow, Origin::Transcendental(0)),
                    (info.unit == Unit::Matrix, Origin::Matrix),
                    (self.is_wave64, Origin::Plain),
                    (is_near_exec, Origin::AfterExec),
                ];
                for regs in inst.defs().iter().filter_map(|def| def.phys()).filter(|regs| regs.file == RegFile::Vector)
                {
                    now.results.extend(origins.iter().filter(|row| row.0).map(|&(_, origin)| Recent {
                        regs,
                        origin,
                        age: 0,
                    }));
                }
            }
            Unit::Vmem | Unit::Lds | Unit::Export => {
                now.wait(Counters::VECTOR_RESULTS);
                now.memory_is_reading |= info.unit != Unit::Export && info.format != Format::Ldsdir;
            }
            Unit::Salu
                if self.is_wave64 && (info.writes.contains(Implicit::EXEC) || touches(inst.defs(), Phys::EXEC)) =>
            {
                now.near_exec = NEAR_EXEC;
                let near = now.results.iter_mut().filter(|result| result.origin == Origin::Plain);
                near.for_each(|result| result.origin = Origin::BeforeExec);
            }
            _ if inst.op == Opcode::s_waitcnt_depctr => now.wait(Counters::from_bits_retain(!immediate(inst) as u16)),
            _ => {}
        }
        if self.is_wave64 {
            now.track_masks(inst);
        }
    }
}

impl Walk for Resolver {
    type State = State;
    type Fix = (u16, bool);

    fn enter(&mut self, state: &State) {
        self.now.clone_from(state);
    }

    #[inline]
    fn step(&mut self, index: usize, inst: &Inst, fixes: &mut Vec<(usize, Self::Fix)>) {
        let (counters, needs_nop) = self.now.needed_by(inst);
        if !counters.is_empty() || needs_nop {
            fixes.push((index, (counters.bits(), needs_nop)));
            self.now.wait(counters);
            if needs_nop {
                self.now.age(false);
            }
        }
        self.issue(inst);
    }

    fn leave(&mut self, state: &mut State, _: bool) -> bool {
        let (before, now) = (state.clone(), &self.now);
        for &result in &now.results {
            match state.results.iter_mut().find(|known| (known.regs, known.origin) == (result.regs, result.origin)) {
                Some(known) => known.age = known.age.min(result.age),
                None => state.results.push(result),
            }
        }
        state.near_exec = state.near_exec.max(now.near_exec);
        state.masks |= now.masks;
        state.rewritten.iter_mut().zip(now.rewritten).for_each(|(known, more)| *known |= more);
        state.memory_is_reading |= now.memory_is_reading;
        *state != before
    }

    fn apply(&self, (counters, needs_nop): Self::Fix, inst: Inst, out: &mut Vec<Inst>) {
        out.extend((counters != 0).then(|| Counters::from_bits_retain(counters).wait()));
        out.extend(needs_nop.then(|| Inst::new(Opcode::v_nop, &[], &[])));
        out.push(inst);
    }
}
