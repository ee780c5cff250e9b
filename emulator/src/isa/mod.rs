//! The instruction set: what the bytes mean, and what each operation computes. Nothing here has state.

pub mod decode;
pub mod float;
pub mod function;
pub mod graphics;
mod indexing;
pub mod instruction;
pub mod lane_patterns;
pub mod ops;
pub mod register;
pub mod target;
pub mod usage;

/// The most lanes that a wave has.
pub const LANES: usize = 64;

/// One dword for each lane.
pub type Lanes = [u32; LANES];

/// The positions of the set bits, lowest first.
#[inline]
pub fn each_lane(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| mask.trailing_zeros() as usize % LANES);
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// A mask of the lowest `count` bits, which may be all 64.
#[inline]
pub fn low_bits(count: u32) -> u64 {
    1u64.checked_shl(count).map_or(u64::MAX, |bit| bit - 1)
}

#[inline]
pub fn sign_extend(value: u32, bits: u32) -> i32 {
    (value << (32 - bits)) as i32 >> (32 - bits)
}
