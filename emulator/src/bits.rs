//! Lane masks and bit fields.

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

#[inline]
pub fn has_bit(mask: u64, position: usize) -> bool {
    mask >> position & 1 != 0
}

/// The mask that has the bits of `lanes`.
#[inline]
pub fn mask_of(lanes: impl Iterator<Item = usize>) -> u64 {
    lanes.fold(0, |mask, lane| mask | 1 << lane)
}

/// Every lane of each quad that has one of `lanes`.
pub fn whole_quads(lanes: u64) -> u64 {
    const FIRST_OF_EACH_QUAD: u64 = 0x1111_1111_1111_1111;
    ((lanes | lanes >> 1 | lanes >> 2 | lanes >> 3) & FIRST_OF_EACH_QUAD) * 0b1111
}

/// The first lane of the quad that `lane` is in.
#[inline]
pub fn quad_start(lane: usize) -> usize {
    lane / 4 * 4
}

/// Up to 32 bits of a wider number.
#[inline]
pub fn field(bits: u128, offset: u32, width: u32) -> u32 {
    ((bits >> offset) as u64 & low_bits(width)) as u32
}

/// Up to 16 little-endian bytes as one number.
#[inline(always)]
pub fn from_bytes(bytes: &[u8]) -> u128 {
    let mut wide = [0; 16];
    wide[..bytes.len()].copy_from_slice(bytes);
    u128::from_le_bytes(wide)
}

/// Up to four dwords as one number, with the first lowest.
pub fn from_dwords(dwords: &[u32]) -> u128 {
    dwords.iter().rfold(0, |high, &low| high << 32 | u128::from(low))
}

pub fn to_dwords(bits: u128) -> [u32; 4] {
    [0, 32, 64, 96].map(|offset| (bits >> offset) as u32)
}
