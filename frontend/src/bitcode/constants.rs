//! The constants of a module or a function. They stay records until something uses them.

use super::codes::constant as code;
use super::stream::{Block, Record};
use super::types::TypeId;
use super::{damaged, item};
use crate::Result;

#[derive(Default)]
pub struct Constants<'a> {
    block: Block<'a>,
    /// The type of each constant, and the place of its record.
    entries: Vec<(TypeId, usize)>,
}

impl<'a> Constants<'a> {
    pub fn new(block: Block<'a>) -> Result<Self> {
        let mut entries = Vec::new();
        let mut ty = None;
        for (place, mut record) in block.records().enumerate() {
            if record.code == code::SET_TYPE {
                ty = Some(TypeId(record.number()?));
            } else {
                entries.push((ty.ok_or_else(|| damaged("a constant has no type"))?, place));
            }
        }
        Ok(Self { block, entries })
    }

    pub fn len(&self) -> u64 {
        self.entries.len() as u64
    }

    pub fn get(&self, index: u64) -> Result<(TypeId, Record<'_>)> {
        let &(ty, place) = item(&self.entries, index, "a value")?;
        Ok((ty, self.block.record(place)))
    }
}
