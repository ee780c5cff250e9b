//! The MODE register.

use crate::isa::context::Rounding;
use crate::isa::function::Type;

#[derive(Clone, Copy)]
pub struct Mode(pub u32);

impl Mode {
    // The first bit of each field that has a setting for each precision.
    const ROUNDING: u32 = 0;
    const DENORMALS: u32 = 4;
    // The bits of a setting for denormals.
    const KEEPS_INPUTS: u32 = 1;
    const KEEPS_OUTPUTS: u32 = 2;

    const CLAMPS_NAN_TO_ZERO: u32 = 1 << 8;
    const IEEE: u32 = 1 << 9;
    const INDEXING: u32 = 1 << 27;

    /// Single precision has the first two bits of a field, and half and double precision share the next two.
    #[inline]
    fn setting(self, field: u32, ty: Type) -> u32 {
        self.0 >> (field + if ty == Type::F32 { 0 } else { 2 }) & 3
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
        self.0 & Self::CLAMPS_NAN_TO_ZERO != 0
    }

    #[inline]
    pub fn ieee(self) -> bool {
        self.0 & Self::IEEE != 0
    }

    /// Whether M0 is added to VGPR numbers.
    #[inline]
    pub fn indexing(self) -> bool {
        self.0 & Self::INDEXING != 0
    }

    pub fn set_indexing(&mut self, on: bool) {
        self.0 = self.0 & !Self::INDEXING | if on { Self::INDEXING } else { 0 };
    }
}
