//! Fetches instructions, decoding each one once for the launch.

use std::rc::Rc;

use super::checks::budget::Budget;
use crate::error::Fault;
use crate::isa::decode::decode;
use crate::isa::instruction::Instruction;
use crate::loader::descriptor::Resources;
use crate::loader::object::CodeObject;
use crate::memory::Memory;
use crate::processor::Target;

pub struct Code<'a> {
    object: &'a CodeObject,
    /// Where the image is in memory.
    base: u64,
    /// The text, with its relocations applied.
    text: Vec<u8>,
    /// The instruction that starts at each dword of the text, once it has run.
    decoded: Vec<Option<Rc<Instruction>>>,
    pub budget: Budget,
    pub target: Target,
}

impl<'a> Code<'a> {
    pub fn new(object: &'a CodeObject, base: u64, resources: &Resources, memory: &Memory) -> Self {
        Self {
            object,
            base,
            text: memory.rest(base).and_then(|image| image.get(object.text.clone())).unwrap_or_default().into(),
            decoded: vec![None; object.text.len() / 4],
            budget: Budget::new(resources),
            target: resources.target,
        }
    }

    /// The index in `decoded` of an address in the text.
    #[inline]
    fn slot(&self, pc: u64) -> Option<usize> {
        let offset = pc.wrapping_sub(self.base + self.object.text.start as u64);
        (offset.is_multiple_of(4) && offset / 4 < self.decoded.len() as u64).then_some(offset as usize / 4)
    }

    pub fn contains(&self, pc: u64) -> bool {
        self.slot(pc).is_some()
    }

    #[inline]
    pub fn fetch(&mut self, pc: u64) -> Result<Rc<Instruction>, Fault> {
        let slot = self.slot(pc).ok_or("execution runs outside the code")?;
        match &self.decoded[slot] {
            Some(instruction) => Ok(instruction.clone()),
            None => self.decode(slot),
        }
    }

    #[cold]
    fn decode(&mut self, slot: usize) -> Result<Rc<Instruction>, Fault> {
        let instruction = decode(&self.text[4 * slot..], self.target)?;
        self.budget.check(&instruction.usage).map_err(|why| format!("{why} ({})", instruction.name))?;
        Ok(self.decoded[slot].insert(Rc::new(instruction)).clone())
    }

    /// The source lines of an instruction, innermost first.
    pub fn source_lines(&self, pc: u64) -> Vec<String> {
        self.object.lines.at(pc.wrapping_sub(self.base))
    }

    /// Names an address, as in `scale+0x1c`.
    pub fn locate(&self, pc: u64) -> String {
        self.object.locate(pc.wrapping_sub(self.base))
    }
}
