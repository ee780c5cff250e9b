//! Wait states: the distances that software must keep between certain instructions (section 4.5 of the manuals).

use std::rc::Rc;

use super::matrix_hazards;
use crate::engine::Fault;
use crate::isa::instruction::{Control, Instruction, Op};
use crate::isa::ops::vector::Rate;
use crate::isa::register::{Reg, Span};
use crate::isa::target::{Chips, Target};
use crate::isa::usage::{Traits, Unit, Usage};

/// An instruction that a later one may come too soon after.
struct Earlier {
    instruction: Rc<Instruction>,
    /// The wait state in which the next instruction issued.
    end: u64,
    /// The most wait states that it can ask for.
    reach: u8,
}

#[derive(Default)]
pub struct Hazards {
    now: u64,
    recent: Vec<Earlier>,
}

/// Two instructions, and the longest distance that has been found to be needed between them.
pub(super) struct Pair<'a> {
    pub first: &'a Usage,
    pub second: &'a Usage,
    /// Whether both are the same dot product.
    pub same_operation: bool,
    pub target: Target,
    wait_states: u8,
    cause: Option<Reg>,
}

impl Hazards {
    #[inline]
    pub fn issue(&mut self, instruction: &Rc<Instruction>, target: Target) -> Result<(), Fault> {
        let (now, usage) = (self.now, &instruction.usage);
        // RDNA waits by itself, except between two WMMAs, where only a vector instruction counts as a gap.
        let is_rdna = target.is(Chips::RDNA);
        if is_rdna && !matches!(usage.unit, Unit::Vector(_)) {
            return Ok(());
        }
        self.recent.retain(|earlier| now - earlier.end < earlier.reach.into());
        for earlier in self.recent.iter().filter(|earlier| earlier.instruction.sketch.meets(instruction.sketch)) {
            let Instruction { name, usage: first, .. } = &*earlier.instruction;
            let same_operation = usage.has(Traits::DOT) && *name == instruction.name;
            let mut pair = Pair { first, second: usage, same_operation, target, wait_states: 0, cause: None };
            pair.apply_rules();
            let (needed, passed) = (pair.wait_states, now - earlier.end);
            if passed < needed.into() {
                let cause = pair.cause.map_or("the hardware register".into(), |reg| reg.to_string());
                let states = if needed == 1 { "state" } else { "states" };
                return Err(format!("{cause} needs {needed} wait {states} after {name}, and has {passed}"));
            }
        }
        self.now += if let Op::Control(Control::Nop(count)) = instruction.op { count.into() } else { 1 };
        let reach = if is_rdna { usage.has(Traits::WMMA).into() } else { reach(usage) };
        if reach > 0 {
            self.recent.push(Earlier { instruction: instruction.clone(), end: self.now, reach });
        }
        Ok(())
    }
}

#[inline]
fn reach(usage: &Usage) -> u8 {
    match usage.unit {
        Unit::Matrix(_) => 19,
        Unit::Vector(_) if !usage.writes[1].is_empty() => 5,
        Unit::Vector(_) if usage.has(Traits::DOT) || usage.writes[0].first >= Reg::accumulator(0) => 3,
        Unit::Vector(_) => 2,
        _ if usage.has(Traits::READS_DATA_LATE | Traits::SETS_HARDWARE_REGISTER) => 2,
        Unit::Scalar => usage.writes[0].overlaps(Span::M0).into(),
        _ => 0,
    }
}

impl Pair<'_> {
    /// Asks for `wait_states` if the two lists have a register in common.
    #[inline]
    pub fn need(&mut self, wait_states: u8, earlier: &[Span], later: &[Span]) {
        if wait_states > self.wait_states
            && let Some(reg) = earlier.iter().find_map(|a| later.iter().find_map(|b| a.common(*b)))
        {
            (self.wait_states, self.cause) = (wait_states, Some(reg));
        }
    }

    #[inline]
    fn apply_rules(&mut self) {
        let (first, second) = (self.first, self.second);
        match first.unit {
            Unit::Vector(_) if first.has(Traits::WMMA) => {
                self.need(second.has(Traits::WMMA).into(), &first.writes, &second.reads[..2])
            }
            Unit::Vector(rate) => self.after_vector(rate),
            Unit::Matrix(op) => matrix_hazards::after_matrix(self, op),
            Unit::VectorMemory if matches!(second.unit, Unit::Vector(_) | Unit::Matrix(_)) => {
                self.need(if self.target.is(Chips::GFX942) { 2 } else { 1 }, first.data(), &second.writes);
            }
            Unit::Scalar
                if first.hardware_register.is_some() && first.hardware_register == second.hardware_register =>
            {
                self.wait_states = 2;
            }
            Unit::Scalar if second.has(Traits::READS_M0_EARLY) => self.need(1, &first.writes, &[Span::M0]),
            _ => {}
        }
    }

    #[inline]
    fn after_vector(&mut self, rate: Rate) {
        let (first, second) = (self.first, self.second);
        let (vectors, scalars) = first.results();
        match second.unit {
            Unit::VectorMemory => self.need(5, scalars, &second.reads),
            Unit::Vector(later_rate) => {
                if second.has(Traits::SELECTS_LANE) {
                    self.need(4, scalars, &second.reads[1..2]);
                }
                if second.has(Traits::SCALES_BY_VCC) {
                    self.need(4, scalars, &[Span::VCC]);
                }
                if second.has(Traits::TESTS_FOR_ZERO) {
                    self.need(5, scalars, &[Span::VCC, Span::EXEC]);
                }
                if second.has(Traits::DPP) {
                    self.need(2, vectors, &second.reads);
                    self.need(5, scalars, &[Span::EXEC]);
                }
                if self.target.is(Chips::GFX942) {
                    self.forwarding_on_gfx942(is_transcendental(rate) && !is_transcendental(later_rate));
                }
            }
            _ => {}
        }
        if self.target.is(Chips::FROM_908) {
            matrix_hazards::after_vector(self);
        }
    }

    /// gfx942 forwards fewer results from one vector instruction to the next.
    fn forwarding_on_gfx942(&mut self, leaves_transcendental_unit: bool) {
        let (first, second) = (self.first, self.second);
        let (vectors, scalars) = first.results();
        self.need(2, scalars, &second.reads[..if second.has(Traits::CARRY_IN) { 3 } else { 4 }]);
        if second.has(Traits::READS_LANE | Traits::SELECTS_LANE) {
            self.need(4, scalars, &[Span::EXEC]);
        }
        if second.has(Traits::READS_LANE) || leaves_transcendental_unit || first.has(Traits::MOVES_RESULT) {
            self.need(1, vectors, &second.reads);
        }
        if first.has(Traits::MOVES_RESULT) && second.has(Traits::MERGES_RESULT) {
            self.need(1, vectors, &second.writes);
        }
    }
}

fn is_transcendental(rate: Rate) -> bool {
    matches!(rate, Rate::Transcendental | Rate::DoubleTranscendental)
}
