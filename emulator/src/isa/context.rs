//! What an operation may depend on besides its operands.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rounding {
    #[default]
    Nearest,
    Up,
    Down,
    TowardZero,
}

/// An operation's closure takes this as its last argument, if at all.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub lane: u32,
    pub clamp: bool,
    /// Whether each factor of a dot product is signed.
    pub signed: [bool; 2],
    /// The outcomes for which a comparison holds.
    pub passing: u32,
    /// Whether the MODE register asks for IEEE's treatment of signalling NaNs.
    pub ieee: bool,
    /// Whether an approximate function errs as far as it may.
    pub approximate: bool,
    pub rounding_f32: Rounding,
    pub rounding_f16: Rounding,
}
