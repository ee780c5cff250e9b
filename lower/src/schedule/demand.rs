//! A number of registers in each file, or a change in it.

use gcnc_machine::RegClass;
use std::ops::{Add, AddAssign, Sub, SubAssign};

/// AGPRs count as vector registers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Demand {
    pub vector: i32,
    pub scalar: i32,
}

impl Demand {
    pub const ZERO: Self = Self { vector: 0, scalar: 0 };

    #[inline]
    pub fn of(class: RegClass) -> Self {
        let is_vector = matches!(class, RegClass::Vector | RegClass::Accum | RegClass::WholeWave);
        Self { vector: is_vector.into(), scalar: (class == RegClass::Scalar).into() }
    }

    #[inline]
    pub fn fits(self, limit: Self) -> bool {
        self.vector <= limit.vector && self.scalar <= limit.scalar
    }

    #[inline]
    pub fn max(self, other: Self) -> Self {
        Self { vector: self.vector.max(other.vector), scalar: self.scalar.max(other.scalar) }
    }
}

impl Add for Demand {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self { vector: self.vector + other.vector, scalar: self.scalar + other.scalar }
    }
}

impl Sub for Demand {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { vector: self.vector - other.vector, scalar: self.scalar - other.scalar }
    }
}

impl AddAssign for Demand {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl SubAssign for Demand {
    fn sub_assign(&mut self, other: Self) {
        *self = *self - other;
    }
}
