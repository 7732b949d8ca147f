//! The core's hashes. None of them withstands input that is chosen to collide.

/// Adds a value to a hash, in one multiplication. The high bits of the result are the best.
#[inline]
pub(crate) const fn mix(hash: u32, value: u32) -> u32 {
    (hash.rotate_left(13) ^ value).wrapping_mul(0x9E37_79B1)
}

/// A hash's place in a table of `slots`, by its high bits.
#[inline]
pub(crate) const fn slot(hash: u32, slots: usize) -> usize {
    ((hash as u64 * slots as u64) >> 32) as usize
}

/// Makes each bit depend on all the others. This is the finaliser of `SplitMix64`.
///
/// A stored dictionary's digest depends on it, so it cannot change.
#[inline]
pub(crate) const fn scramble(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xBF58_476D_1CE4_E5B9);
    let value = (value ^ value >> 27).wrapping_mul(0x94D0_49BB_1331_11EB);
    value ^ value >> 31
}
