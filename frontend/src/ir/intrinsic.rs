//! The `llvm.*` functions that gcnc knows.

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Intrinsic {
    Trap,
}

impl Intrinsic {
    /// Whether a call must run even though nothing uses its result.
    pub fn has_effect(self) -> bool {
        self == Self::Trap
    }
}
