//! The MODE register.

use crate::isa::context::{NanRule, Rounding};
use crate::isa::function::Type;
use crate::processor::{Features, Target};

#[derive(Clone, Copy)]
pub struct Mode {
    pub bits: u32,
    /// The processor lacks the two bits for NaNs.
    has_fixed_nan_rules: bool,
}

impl Mode {
    // The first bit of each field that has a setting for each precision.
    const ROUNDING: u32 = 0;
    const DENORMALS: u32 = 4;
    // The bits of a setting for denormals.
    const KEEPS_INPUTS: u32 = 1;
    const KEEPS_OUTPUTS: u32 = 2;

    const CLAMPS_NAN_TO_ZERO: u32 = 1 << 8;
    const IEEE: u32 = 1 << 9;
    const SATURATES_HALVES: u32 = 1 << 23;
    const INDEXING: u32 = 1 << 27;

    pub fn new(bits: u32, target: Target) -> Self {
        let has_fixed_nan_rules = target.has(Features::FIXED_NAN_RULES);
        let missing = if has_fixed_nan_rules { Self::CLAMPS_NAN_TO_ZERO | Self::IEEE } else { 0 };
        Self { bits: bits & !missing, has_fixed_nan_rules }
    }

    /// Single precision has the first two bits of a field, and half and double precision share the next two.
    #[inline]
    fn setting(self, field: u32, ty: Type) -> u32 {
        self.bits >> (field + if ty == Type::F32 { 0 } else { 2 }) & 3
    }

    #[inline]
    pub fn rounding(self, ty: Type) -> Rounding {
        [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::TowardZero]
            [self.setting(Self::ROUNDING, ty) as usize]
    }

    #[inline]
    pub fn flushes_inputs(self, ty: Type) -> bool {
        self.setting(Self::DENORMALS, ty) & Self::KEEPS_INPUTS == 0
    }

    #[inline]
    pub fn flushes_outputs(self, ty: Type) -> bool {
        self.setting(Self::DENORMALS, ty) & Self::KEEPS_OUTPUTS == 0
    }

    #[inline]
    pub fn clamps_nan_to_zero(self) -> bool {
        self.has_fixed_nan_rules || self.bits & Self::CLAMPS_NAN_TO_ZERO != 0
    }

    #[inline]
    pub fn nan_rule(self) -> NanRule {
        if self.has_fixed_nan_rules {
            NanRule::Number
        } else if self.bits & Self::IEEE != 0 {
            NanRule::Signalling
        } else {
            NanRule::Legacy
        }
    }

    /// Whether the output modifier works on results of this type.
    #[inline]
    pub fn scales_outputs(self, ty: Type) -> bool {
        self.has_fixed_nan_rules || self.flushes_outputs(ty) && self.bits & Self::IEEE == 0
    }

    /// Whether a half or an 8-bit float that overflows becomes the largest finite one.
    #[inline]
    pub fn saturates(self) -> bool {
        self.bits & Self::SATURATES_HALVES != 0
    }

    /// Whether M0 is added to VGPR numbers.
    #[inline]
    pub fn indexing(self) -> bool {
        self.bits & Self::INDEXING != 0
    }

    pub fn set_indexing(&mut self, on: bool) {
        self.bits = self.bits & !Self::INDEXING | if on { Self::INDEXING } else { 0 };
    }
}
