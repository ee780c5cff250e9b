//! The MODE register.

use crate::isa::float::Rounding;
use crate::isa::function::Type;

#[derive(Clone, Copy)]
pub struct Mode(pub u32);

impl Mode {
    const INDEXING: u32 = 1 << 27;

    /// Single precision has the first two bits of a field, and half and double precision share the next two.
    #[inline]
    fn setting(self, field: u32, ty: Type) -> u32 {
        self.0 >> (field + if ty == Type::F32 { 0 } else { 2 }) & 3
    }

    #[inline]
    pub fn rounding(self, ty: Type) -> Rounding {
        [Rounding::Nearest, Rounding::Up, Rounding::Down, Rounding::TowardZero][self.setting(0, ty) as usize]
    }

    #[inline]
    pub fn flushes_inputs(self, ty: Type) -> bool {
        self.setting(4, ty) & 1 == 0
    }

    #[inline]
    pub fn flushes_outputs(self, ty: Type) -> bool {
        self.setting(4, ty) & 2 == 0
    }

    #[inline]
    pub fn clamps_nan_to_zero(self) -> bool {
        self.0 >> 8 & 1 != 0
    }

    #[inline]
    pub fn ieee(self) -> bool {
        self.0 >> 9 & 1 != 0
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
