//! Hands out typed slices of the caller's memory.
//!
//! Every slice starts on an 8-byte boundary and the first boundary is always
//! charged in full, so what fits depends only on the buffer's length, never on
//! its address or on the machine. Carving the same sizes from the same buffer
//! gives the same slices back, which is how a game is kept between requests.

use bytemuck::Pod;
use serde::{Deserialize, Serialize};

const ALIGN: usize = 8;

/// The buffer is too small for the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("at least {needed} bytes of memory are needed, but {available} are available")]
pub struct OutOfMemory {
    needed: u64,
    available: u64,
}

impl OutOfMemory {
    pub(crate) const fn new(needed: u64, available: u64) -> Self {
        Self { needed, available }
    }

    /// The bytes that the problem needs, or a lower bound where its sizes alone do not decide.
    pub const fn needed(self) -> u64 {
        self.needed
    }

    /// The bytes that were given.
    pub const fn available(self) -> u64 {
        self.available
    }
}

/// Adds up, ahead of time, what an [`Arena`] will be asked for.
#[derive(Clone, Copy, Debug)]
#[must_use]
pub(crate) struct Footprint(u64);

impl Footprint {
    /// An arena from which nothing is taken.
    pub(crate) const EMPTY: Self = Self(ALIGN as u64);

    /// This, and a slice of `count` values more.
    pub(crate) const fn and<T>(self, count: usize) -> Self {
        Self(self.0.saturating_add(padded_bytes::<T>(count)))
    }

    pub(crate) const fn bytes(self) -> u64 {
        self.0
    }
}

const fn padded_bytes<T>(count: usize) -> u64 {
    let slack = ALIGN as u64 - 1;
    (count as u64).saturating_mul(size_of::<T>() as u64).saturating_add(slack) & !slack
}

/// The part of a buffer that is not yet handed out.
pub(crate) struct Arena<'m> {
    rest: &'m mut [u8],
    used: u64,
    available: u64,
}

impl<'m> Arena<'m> {
    /// Refuses a buffer of less than `needed` bytes, so that the error names the whole need.
    pub(crate) fn new(memory: &'m mut [u8], needed: u64) -> Result<Self, OutOfMemory> {
        let available = memory.len() as u64;
        let skip = memory.as_ptr().addr().wrapping_neg() % ALIGN;
        match memory.len().checked_sub(ALIGN) {
            Some(usable) if available >= needed => {
                let rest = &mut memory[skip..][..usable / ALIGN * ALIGN];
                Ok(Self { rest, used: Footprint::EMPTY.bytes(), available })
            }
            _ => Err(OutOfMemory::new(needed.max(Footprint::EMPTY.bytes()), available)),
        }
    }

    /// The next `count` values, holding whatever the buffer held.
    pub(crate) fn take<T: Pod>(&mut self, count: usize) -> Result<&'m mut [T], OutOfMemory> {
        const { assert!(align_of::<T>() <= ALIGN && size_of::<T>() > 0) };
        let bytes = self.take_bytes(padded_bytes::<T>(count))?;
        Ok(bytemuck::cast_slice_mut(&mut bytes[..count * size_of::<T>()]))
    }

    /// How many values of `T` still fit.
    pub(crate) fn room_for<T>(&self) -> usize {
        self.rest.len() / size_of::<T>()
    }

    /// The smallest buffer that would have served so far.
    pub(crate) fn used(&self) -> u64 {
        self.used
    }

    // Apart from `take` so that firmware holds one copy of it, not one for each type.
    fn take_bytes(&mut self, bytes: u64) -> Result<&'m mut [u8], OutOfMemory> {
        let used = self.used.saturating_add(bytes);
        let taken = usize::try_from(bytes)
            .ok()
            .and_then(|bytes| self.rest.split_off_mut(..bytes))
            .ok_or(OutOfMemory::new(used, self.available))?;
        self.used = used;
        Ok(taken)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NEEDED: u64 = Footprint::EMPTY.and::<u8>(3).and::<u64>(2).bytes();

    fn carve(memory: &mut [u8]) -> Result<(&mut [u8], &mut [u64]), OutOfMemory> {
        let mut arena = Arena::new(memory, 0)?;
        Ok((arena.take(3)?, arena.take(2)?))
    }

    #[test]
    fn what_fits_does_not_depend_on_the_address() {
        let mut memory = [0; 64];
        for start in 0..ALIGN {
            let memory = &mut memory[start..][..NEEDED as usize];
            assert!(carve(memory).is_ok());
            assert_eq!(carve(&mut memory[1..]), Err(OutOfMemory::new(32, 31)));
        }
    }

    #[test]
    fn carving_again_finds_the_same_values() {
        let mut memory = [0; 40];
        carve(&mut memory).unwrap().1.copy_from_slice(&[7, u64::MAX]);
        assert_eq!(carve(&mut memory).unwrap().1, [7, u64::MAX]);
    }

    #[test]
    fn an_absurd_count_is_an_error() {
        let mut memory = [0; 40];
        let mut arena = Arena::new(&mut memory, 0).unwrap();
        assert!(arena.take::<u64>(usize::MAX).is_err());
        assert_eq!(arena.room_for::<u64>(), 4);
    }
}
