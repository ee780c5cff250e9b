//! Integers of any width up to 128 bits.

/// The lowest `bits` bits.
pub fn mask(bits: u32) -> u128 {
    u128::MAX.unbounded_shr(u128::BITS.saturating_sub(bits))
}

/// The lowest `bits` bits of `value`, as a signed number.
pub fn signed(value: u128, bits: u32) -> i128 {
    (value << (u128::BITS - bits)) as i128 >> (u128::BITS - bits)
}
