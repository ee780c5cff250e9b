//! A decoded instruction, with nothing left of its encoding.

use std::fmt;

use super::op::Op;
use super::register::{Sketch, Span};
use super::usage::{Traits, Usage};

#[derive(Clone)]
pub struct Instruction {
    pub name: Name,
    pub bytes: u8,
    pub op: Op,
    pub usage: Usage,
    /// The registers through which it may have a hazard with another instruction.
    pub sketch: Sketch,
}

impl Instruction {
    pub fn new(name: Name, bytes: u8, op: Op) -> Self {
        let usage = Usage::of(&op);
        // These have hazards with instructions that name none of their registers.
        let is_implicit = usage.sets_exec()
            || usage.second_result().overlaps(Span::EXEC)
            || usage.hardware_register.is_some()
            || usage.has(Traits::TESTS_FOR_ZERO);
        let sketch = if is_implicit { Sketch::ALL } else { Sketch::of(usage.spans()) };
        Self { name, bytes, op, usage, sketch }
    }
}

/// A mnemonic in two parts, so that the memory instructions can share their endings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    pub prefix: &'static str,
    pub rest: &'static str,
}

impl From<&'static str> for Name {
    fn from(name: &'static str) -> Self {
        Self { prefix: "", rest: name }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}{}", self.prefix, self.rest)
    }
}
