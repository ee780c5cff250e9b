//! Waits for memory, as a count for each counter.

use serde::{Deserialize, Serialize};

/// How many operations of each counter may still be pending after a wait.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Waits {
    /// Vector memory accesses.
    pub vm: u8,
    /// Accesses to LDS and GDS, scalar memory accesses, and messages.
    pub lgkm: u8,
    /// Exports, and loads of attributes.
    pub exp: u8,
    /// Vector stores, and atomics without a result. Without `Feature::StoreCounter` those count in `vm` instead.
    pub stores: u8,
}

impl Waits {
    /// The count that waits for nothing.
    pub const ANY: u8 = u8::MAX;
    pub const NONE: Self = Self { vm: Self::ANY, lgkm: Self::ANY, exp: Self::ANY, stores: Self::ANY };
    /// After it no operation has a register left to read or to write. Only stores may still be on their way.
    pub const REGISTERS: Self = Self { vm: 0, lgkm: 0, exp: 0, stores: Self::ANY };
    pub const STORES: Self = Self { stores: 0, ..Self::NONE };
}
