//! gfx12's cache policy: a temporal hint and a scope, each a number with a name in assembly.

use crate::{CacheBits, OpFlags, OpInfo};

/// The scopes in the order of their numbers, after `SCOPE_`.
pub(crate) const SCOPES: [&str; 4] = ["CU", "SE", "DEV", "SYS"];

const SCOPE_SHIFT: u32 = 3;
/// The hint that goes past every cache if the scope is the system.
const LAST_USE: usize = 3;

impl CacheBits {
    pub const HINT: Self = Self::GLC.union(Self::SLC).union(Self::DLC);
    pub const SCOPE: Self = Self::ENGINE.union(Self::SCC);

    pub fn hint(self) -> u8 {
        (self & Self::HINT).bits()
    }

    pub fn scope(self) -> u8 {
        (self & Self::SCOPE).bits() >> SCOPE_SHIFT
    }

    pub(crate) fn of_scope(scope: u8) -> Self {
        Self::from_bits_truncate(scope << SCOPE_SHIFT)
    }
}

/// What the names of an opcode's hints start with.
pub(crate) fn hint_prefix(info: &OpInfo) -> &'static str {
    if info.is(OpFlags::ATOMIC) {
        "TH_ATOMIC_"
    } else if info.is(OpFlags::STORES) {
        "TH_STORE_"
    } else {
        "TH_LOAD_"
    }
}

/// The names of an opcode's hints in the order of their numbers. One of them depends on the scope among `bits`.
pub(crate) fn hint_names(info: &OpInfo, bits: CacheBits) -> Vec<&'static str> {
    if info.is(OpFlags::ATOMIC) {
        return vec!["RT", "RETURN", "NT", "NT_RETURN"];
    }
    let mut names = if info.is(OpFlags::STORES) {
        vec!["RT", "NT", "HT", "WB", "NT_RT", "RT_NT", "NT_HT", "NT_WB"]
    } else {
        vec!["RT", "NT", "HT", "LU", "NT_RT", "RT_NT", "NT_HT"]
    };
    if bits.contains(CacheBits::SCOPE) {
        names[LAST_USE] = "BYPASS";
    }
    names
}
