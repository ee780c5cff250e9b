//! What a memory instruction asks of the caches. `Subtarget::cache_bits` turns that into a family's bits.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

/// The waves that must agree on what an access reads or writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum CacheScope {
    #[default]
    Wave,
    Workgroup,
    Agent,
    System,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CacheHint {
    #[default]
    None,
    /// The data will not be used again soon.
    NonTemporal,
    /// The access must reach memory.
    Volatile,
}

/// The default is a plain access, which any cache may serve.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CachePolicy {
    pub scope: CacheScope,
    pub hint: CacheHint,
    /// The bits that the program itself asks for, in inline assembly or in an intrinsic's operand.
    pub stated: CacheBits,
}

impl CachePolicy {
    pub fn scope(scope: CacheScope) -> Self {
        Self { scope, ..Self::default() }
    }

    pub fn hint(hint: CacheHint) -> Self {
        Self { hint, ..Self::default() }
    }

    /// From the operand of a buffer or image intrinsic, whose other bits are dropped.
    pub fn stated(operand: u64) -> Self {
        Self { stated: CacheBits::from_bits_truncate(operand as u8), ..Self::default() }
    }
}

bitflags! {
    /// The cache bits of an encoding, numbered as the intrinsics take them. What each means depends on the family,
    /// and gfx942 spells them `sc0`, `nt` and `sc1`. On gfx12 they are two numbers: see [`Self::hint`] and [`Self::scope`].
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    #[serde(transparent)]
    pub struct CacheBits: u8 {
        const GLC = 1;
        const SLC = 1 << 1;
        const DLC = 1 << 2;
        /// Only gfx12 has it, as the low bit of its scope.
        const ENGINE = 1 << 3;
        const SCC = 1 << 4;
    }
}
