//! The bytes that an access may touch, and when two accesses may touch the same.

use bitflags::bitflags;
use serde::{Deserialize, Serialize};

bitflags! {
    /// The memories that share no bytes with each other.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub struct Memories: u8 {
        /// With GDS.
        const LDS = 1;
        const SCRATCH = 1 << 1;
        const GLOBAL = 1 << 2;
    }
}

/// What an access points into, as far as that tells accesses apart.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum MemObject {
    #[default]
    Any,
    /// Memory that nothing writes while the program runs. That is more than that no write comes before a load.
    Constant,
    /// The access is volatile or atomic, and keeps its order with all others.
    Ordered,
    /// The work-item's own scratch memory, which buffer instructions would not tell from global memory.
    Stack,
    /// A variable of the module, by number.
    Variable(u16),
    /// What a kernel's argument points into.
    Argument(u16),
    /// The same, where nothing else points into it.
    Restricted(u16),
}

impl MemObject {
    pub fn variable(number: u32) -> Self {
        number.try_into().map_or(Self::Any, Self::Variable)
    }

    pub fn argument(index: usize, restricted: bool) -> Self {
        index.try_into().map_or(Self::Any, if restricted { Self::Restricted } else { Self::Argument })
    }

    fn may_alias(self, other: Self) -> bool {
        match (self, other) {
            (Self::Any | Self::Ordered, _) | (_, Self::Any | Self::Ordered) => true,
            (Self::Restricted(_), _) | (_, Self::Restricted(_)) => self == other,
            (Self::Variable(_), Self::Variable(_)) => self == other,
            _ => true,
        }
    }
}

/// The bytes that an access may touch.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Region {
    pub memories: Memories,
    pub object: MemObject,
}

impl Region {
    pub fn global(object: MemObject) -> Self {
        Self { memories: Memories::GLOBAL, object }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.memories.intersects(other.memories) && self.object.may_alias(other.object)
    }
}
