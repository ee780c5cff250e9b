//! What an operation may depend on besides its operands.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rounding {
    #[default]
    Nearest,
    Up,
    Down,
    TowardZero,
}

/// What a minimum or a maximum makes of a NaN. A quiet one always loses to a number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum NanRule {
    /// A signalling NaN loses too, and is never quieted.
    #[default]
    Legacy,
    /// A signalling NaN wins, as in IEEE 754-2008's `minNum`.
    Signalling,
    /// A signalling NaN loses too, and two NaNs give a quiet one, as in IEEE 754-2019's `minimumNumber`.
    Number,
}

/// An operation's closure takes this as its last argument, if at all.
#[derive(Clone, Copy, Default)]
pub struct Context {
    pub lane: u32,
    pub clamp: bool,
    /// Whether each factor of a dot product is signed.
    pub signed: [bool; 2],
    /// The outcomes for which a comparison holds, or a bitwise operation's truth table.
    pub passing: u32,
    pub nan_rule: NanRule,
    /// Whether a half or an 8-bit float that overflows becomes the largest finite one.
    pub saturates: bool,
    /// Whether the 8-bit floats are those of the Open Compute Project.
    pub has_ocp_float8: bool,
    /// Whether an approximate function errs as far as it may.
    pub approximate: bool,
    pub rounding_f32: Rounding,
    pub rounding_f16: Rounding,
}
