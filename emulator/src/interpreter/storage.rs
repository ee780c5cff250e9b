//! Global, local and private memory behind one flat address space.

use gcnc_frontend::ir::AddrSpace;

use super::Fault;
use super::cell::Byte;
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

    /// The bytes, if they are in LDS or in the stack of work-item `item`.
    fn segment(&mut self, item: usize, address: u64, size: usize) -> Result<Option<&mut [Byte]>, Fault> {
        let (name, bytes) = match address >> 32 << 32 {
            SHARED_APERTURE => ("LDS", &mut self.local),
            PRIVATE_APERTURE => ("the stack", &mut self.stacks[item]),
            _ => return Ok(None),
        };
        let (offset, length) = (address as u32 as usize, bytes.len());
        let place = bytes.get_mut(offset..offset.saturating_add(size));
        place.map(Some).ok_or_else(|| format!("{size} bytes at offset {offset} of {name}, which has {length} bytes"))
    }

    pub fn read(&mut self, item: usize, address: u64, size: usize, out: &mut Vec<Byte>) -> Result<(), Fault> {
        let failed = |what| format!("reads {what}");
        out.clear();
        match self.segment(item, address, size).map_err(failed)? {
            Some(bytes) => out.extend_from_slice(bytes),
            None => {
                let bytes = self.global.read(address, size).map_err(|bad| failed(bad.0))?;
                out.extend(bytes.iter().map(|&bits| Byte { bits, exact: true }));
            }
        }
        Ok(())
    }

    pub fn write(&mut self, item: usize, address: u64, bytes: &[Byte]) -> Result<(), Fault> {
        let (failed, strict) = (|what| format!("writes {what}"), self.strict);
        match self.segment(item, address, bytes.len()).map_err(failed)? {
            Some(place) => place.copy_from_slice(bytes),
            None if strict && bytes.iter().any(|byte| !byte.exact) => {
                return Err("stores a value that the IR leaves open".into());
            }
            None => {
                let place = self.global.write(address, bytes.len()).map_err(|bad| failed(bad.0))?;
                place.iter_mut().zip(bytes).for_each(|(place, byte)| *place = byte.bits);
            }
        }
        Ok(())
    }
}
