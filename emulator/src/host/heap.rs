//! The memory behind `malloc`. The device library carves small blocks out of slabs, and asks the host for those and
//! for each large block.

use std::collections::HashMap;

use crate::error::{Error, Fault};
use crate::memory::{Access, Memory, UNWRITTEN};

/// The device library's own records, which start as zeros.
const HEADER_BYTES: usize = 128 << 10;
/// Past this many bytes in all, `malloc` gives null.
const CAPACITY: u64 = 1 << 30;

#[derive(Clone, Default)]
pub struct Heap {
    header: Option<u64>,
    /// The size of the block at each address.
    blocks: HashMap<u64, u64>,
    used: u64,
}

impl Heap {
    /// The address that a kernel gets as `hidden_heap_v1`.
    pub fn header(&mut self, memory: &mut Memory) -> Result<u64, Error> {
        if let Some(address) = self.header {
            return Ok(address);
        }
        let address = memory.allocate("the heap's records", vec![0; HEADER_BYTES], Access::ReadWrite)?;
        memory.keep(address);
        Ok(*self.header.insert(address))
    }

    /// `None` where there is no room.
    pub fn allocate(&mut self, size: u64, memory: &mut Memory) -> Option<u64> {
        if size > CAPACITY - self.used {
            return None;
        }
        // The library finds a block's slab by rounding its address down.
        let address = memory.allocate_aligned("a block of the heap", vec![UNWRITTEN; size as usize]).ok()?;
        memory.keep(address);
        self.blocks.insert(address, size);
        self.used += size;
        Some(address)
    }

    pub fn free(&mut self, address: u64, memory: &mut Memory) -> Result<(), Fault> {
        let unknown = || format!("the kernel frees {address:#x}, which is not a block of the heap");
        self.used -= self.blocks.remove(&address).ok_or_else(unknown)?;
        memory.free(address);
        Ok(())
    }
}
