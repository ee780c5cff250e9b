//! The fixed-function hardware around a shader, which the emulator and the interpreter share: what a driver hands
//! to it, the texture unit, and what becomes of its exports.

pub mod access;
pub mod attributes;
pub mod driver;
pub mod format;
pub mod launch;
pub mod outputs;
pub mod sampler;
pub mod texture;

use crate::isa::low_bits;
use crate::isa::target::{Chips, Target};

/// Each has its own layout of descriptors and its own numbers for formats.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Generation {
    Gfx9,
    Rdna2,
    Rdna3,
}

impl Generation {
    pub fn of(target: Target) -> Self {
        match () {
            _ if target.is(Chips::RDNA3) => Self::Rdna3,
            _ if target.is(Chips::RDNA2) => Self::Rdna2,
            _ => Self::Gfx9,
        }
    }
}

/// Every lane of each quad that has one of `lanes`.
pub fn whole_quads(lanes: u64) -> u64 {
    ((lanes | lanes >> 1 | lanes >> 2 | lanes >> 3) & 0x1111_1111_1111_1111) * 15
}

/// Some bits of a descriptor's half.
fn field(bits: u128, offset: u32, width: u32) -> u32 {
    ((bits >> offset) as u64 & low_bits(width)) as u32
}

/// Up to four dwords as one number, with the first lowest.
pub fn joined(dwords: &[u32]) -> u128 {
    dwords.iter().rfold(0, |high, &low| high << 32 | u128::from(low))
}

fn dwords(bits: u128) -> [u32; 4] {
    [0, 32, 64, 96].map(|offset| (bits >> offset) as u32)
}
