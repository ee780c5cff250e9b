//! Two instructions, and the distance that the hazards ask for between them.

use crate::error::Fault;
use crate::isa::instruction::{Instruction, Name};
use crate::isa::register::{Reg, Span, common_register};
use crate::isa::usage::Usage;

pub struct Pair<'a> {
    pub first: &'a Usage,
    pub second: &'a Usage,
    names: [&'a Name; 2],
    /// The most that a hazard has asked for so far.
    wait_states: u8,
    /// The register through which it did, unless that is a hardware register.
    cause: Option<Reg>,
}

impl<'a> Pair<'a> {
    #[inline]
    pub fn new(first: &'a Instruction, second: &'a Instruction) -> Self {
        Self {
            first: &first.usage,
            second: &second.usage,
            names: [&first.name, &second.name],
            wait_states: 0,
            cause: None,
        }
    }

    pub fn is_same_operation(&self) -> bool {
        let [first, second] = self.names;
        first == second
    }

    /// Asks for `wait_states` if the two lists have a register in common.
    #[inline]
    pub fn need(&mut self, wait_states: u8, earlier: &[Span], later: &[Span]) {
        if wait_states > self.wait_states
            && let Some(reg) = common_register(earlier, later)
        {
            self.wait_states = wait_states;
            self.cause = Some(reg);
        }
    }

    pub fn need_for_hardware_register(&mut self, wait_states: u8) {
        if wait_states > self.wait_states {
            self.wait_states = wait_states;
            self.cause = None;
        }
    }

    /// A fault unless the wait states that have `passed` between the two are enough.
    #[inline]
    pub fn check(&self, passed: u64) -> Result<(), Fault> {
        let needed = self.wait_states;
        if passed >= needed.into() {
            return Ok(());
        }
        let [earlier, _] = self.names;
        let cause = self.cause.map_or("the hardware register".into(), |reg| reg.to_string());
        let states = if needed == 1 { "state" } else { "states" };
        Err(format!("{cause} needs {needed} wait {states} after {earlier}, and has {passed}"))
    }
}
