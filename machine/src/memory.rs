//! What a memory access may touch, as far as that tells accesses apart.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum MemObject {
    #[default]
    Any,
    /// Memory that nothing ever writes.
    Constant,
    /// The access is volatile or atomic, and keeps its order with all others.
    Ordered,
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

    /// Whether a write to one may change the other, given that their address spaces overlap.
    pub fn may_alias(self, other: Self) -> bool {
        match (self, other) {
            (Self::Constant, _) | (_, Self::Constant) => false,
            (Self::Any | Self::Ordered, _) | (_, Self::Any | Self::Ordered) => true,
            (Self::Restricted(_), _) | (_, Self::Restricted(_)) | (Self::Variable(_), Self::Variable(_)) => {
                self == other
            }
            _ => true,
        }
    }
}
