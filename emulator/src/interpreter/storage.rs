//! Global, local and private memory behind one flat address space.

use gcnc_frontend::ir::AddrSpace;

use super::layout::Byte;
use crate::bits::low_bits;
use crate::error::Fault;
use crate::memory::{Memory, PRIVATE_APERTURE, SHARED_APERTURE};

pub struct Storage {
    pub global: Memory,
    local: Vec<Byte>,
    /// Each work-item's stack, as far as it is in use.
    pub stacks: Vec<Vec<Byte>>,
    strict: bool,
}

pub fn flat_address(space: AddrSpace, address: u64) -> u64 {
    match space {
        AddrSpace::LOCAL => SHARED_APERTURE + address,
        AddrSpace::PRIVATE => PRIVATE_APERTURE + address,
        _ => address,
    }
}

impl Storage {
    pub fn new(global: Memory, strict: bool) -> Self {
        Self { global, local: Vec::new(), stacks: Vec::new(), strict }
    }

    pub fn start_workgroup(&mut self, lds_size: usize, items: usize) {
        self.local = vec![Byte::default(); lds_size];
        self.stacks = vec![Vec::new(); items];
    }

    /// The bytes of an access, if they are in LDS or in the stack of work-item `item`. A fault starts with `verb`.
    fn segment(&mut self, verb: &str, item: usize, address: u64, size: usize) -> Result<Option<&mut [Byte]>, Fault> {
        let (name, bytes) = match address & !low_bits(32) {
            SHARED_APERTURE => ("LDS", &mut self.local),
            PRIVATE_APERTURE => ("the stack", &mut self.stacks[item]),
            _ => return Ok(None),
        };
        let offset = address as u32 as usize;
        let length = bytes.len();
        match bytes.get_mut(offset..offset.saturating_add(size)) {
            Some(place) => Ok(Some(place)),
            None => Err(format!("{verb} {size} bytes at offset {offset} of {name}, which has {length} bytes")),
        }
    }

    /// Replaces `out` with the bytes at `address`.
    pub fn read(&mut self, item: usize, address: u64, size: usize, out: &mut Vec<Byte>) -> Result<(), Fault> {
        out.clear();
        match self.segment("reads", item, address, size)? {
            Some(bytes) => out.extend_from_slice(bytes),
            None => out.extend(self.global.read(address, size)?.iter().map(|&bits| Byte { bits, exact: true })),
        }
        Ok(())
    }

    pub fn write(&mut self, item: usize, address: u64, bytes: &[Byte]) -> Result<(), Fault> {
        if let Some(place) = self.segment("writes", item, address, bytes.len())? {
            place.copy_from_slice(bytes);
            return Ok(());
        }
        if self.strict && bytes.iter().any(|byte| !byte.exact) {
            return Err("stores a value that the IR leaves open".into());
        }
        let (_, place) = self.global.write(address, bytes.len())?;
        for (place, byte) in place.iter_mut().zip(bytes) {
            *place = byte.bits;
        }
        Ok(())
    }
}
