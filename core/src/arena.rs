//! Hands out typed slices of the caller's memory.
//!
//! Every slice starts on an 8-byte boundary and the first boundary is always
//! charged in full, so what fits depends only on the buffer's length, never on
//! its address or on the machine. Carving the same sizes from the same buffer
//! gives the same slices back, which is how a game is kept between requests: its keeper
//! holds the solver's `state`, a few numbers, and the solver's `resume` carves the rest.
//!
//! A struct that borrows such slices is declared with [`carved!`].

use core::marker::PhantomData;

use bytemuck::Pod;
use serde::{Deserialize, Serialize};

const ALIGN: usize = 8;

/// The buffer is too small for the problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("at least {needed} bytes of memory are needed, but {available} are available")]
pub struct OutOfMemory {
    needed: u64,
    available: u64,
}

impl OutOfMemory {
    pub(crate) const fn new(needed: u64, available: u64) -> Self {
        Self { needed, available }
    }

    /// The same lack, of a buffer in which `bytes` come before the part that was too small.
    pub(crate) const fn after(self, bytes: u64) -> Self {
        Self::new(self.needed + bytes, self.available + bytes)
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
        Self(self.0.saturating_add(padded_bytes(count, size_of::<T>())))
    }

    /// Like [`Self::and`], for [`carved!`], which knows only the type of the whole field.
    pub(crate) const fn and_slice<T>(self, _: PhantomData<&mut [T]>, count: usize) -> Self {
        self.and::<T>(count)
    }

    /// This, and one value more.
    pub(crate) const fn and_one<T>(self, _: PhantomData<&mut T>) -> Self {
        self.and::<T>(1)
    }

    pub(crate) const fn bytes(self) -> u64 {
        self.0
    }
}

const fn padded_bytes(count: usize, size: usize) -> u64 {
    let slack = ALIGN as u64 - 1;
    (count as u64).saturating_mul(size as u64).saturating_add(slack) & !slack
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
        Ok(bytemuck::cast_slice_mut(self.take_bytes(count, size_of::<T>())?))
    }

    /// The next value, holding whatever the buffer held.
    pub(crate) fn take_one<T: Pod>(&mut self) -> Result<&'m mut T, OutOfMemory> {
        Ok(&mut self.take(1)?[0])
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
    #[inline(never)]
    fn take_bytes(&mut self, count: usize, size: usize) -> Result<&'m mut [u8], OutOfMemory> {
        let bytes = padded_bytes(count, size);
        let used = self.used.saturating_add(bytes);
        let taken = usize::try_from(bytes)
            .ok()
            .and_then(|bytes| self.rest.split_off_mut(..bytes))
            .ok_or(OutOfMemory::new(used, self.available))?;
        self.used = used;
        Ok(&mut taken[..count * size])
    }
}

/// The first `count` values of a buffer, and the rest of it as a buffer of its own.
pub(crate) fn split_front<T: Pod>(
    memory: &mut [u8],
    count: usize,
) -> Result<(&mut [T], &mut [u8]), OutOfMemory> {
    let bytes = Footprint::EMPTY.and::<T>(count).bytes();
    let (front, rest) = memory.split_at_mut(bytes.min(memory.len() as u64) as usize);
    Ok((Arena::new(front, bytes)?.take(count)?, rest))
}

/// Declares a struct of borrowed tables, and derives its size and its carving from that.
///
/// ```ignore
/// carved! {
///     struct Search<'m>(nodes: usize, wide: bool; seed: u64) {
///         marks: &'m mut [u16] = take(nodes),
///         totals: &'m mut Totals = take_one(),
///         beam: Beam<'m> = carve(nodes; seed),        // Another such struct,
///         memo: Option<Memo<'m>> = carve_if(wide, nodes),
///         steps: u32 = init(0),                       // and a field outside the arena.
///     }
/// }
/// ```
///
/// gives the struct without its `=` parts, and two functions:
///
/// - `const fn footprint(before: Footprint, nodes, wide) -> Footprint`
/// - `fn carve(arena: &mut Arena<'m>, nodes, wide, seed) -> Result<Self, OutOfMemory>`
///
/// The parameters before the `;` decide the size. Those after it, if any, only fill fields.
/// This is a macro because sizes must be `const`, and no `const fn` can cast a slice safely.
macro_rules! carved {
    (
        $(#[$attribute:meta])*
        $vis:vis struct $name:ident<$m:lifetime>(
            $($size:ident: $size_type:ty),* $(; $($given:ident: $given_type:ty),+)?
        ) {
            $(
                $(#[$field_attribute:meta])*
                $field_vis:vis $field:ident: $type:ty = $how:ident $arguments:tt,
            )+
        }
    ) => {
        $(#[$attribute])*
        $vis struct $name<$m> {
            $($(#[$field_attribute])* $field_vis $field: $type,)+
        }

        impl<$m> $name<$m> {
            #[allow(unused_variables)]
            pub(crate) const fn footprint(
                before: $crate::arena::Footprint,
                $($size: $size_type),*
            ) -> $crate::arena::Footprint {
                $(let before = carved!(@footprint before, $type, $how $arguments);)+
                before
            }

            pub(crate) fn carve(
                arena: &mut $crate::arena::Arena<$m>,
                $($size: $size_type,)*
                $($($given: $given_type),+)?
            ) -> Result<Self, $crate::OutOfMemory> {
                Ok(Self { $($field: carved!(@carve arena, $type, $how $arguments),)+ })
            }
        }
    };

    (@footprint $before:ident, $type:ty, take($count:expr)) => {
        $before.and_slice(core::marker::PhantomData::<$type>, $count)
    };
    (@carve $arena:ident, $type:ty, take($count:expr)) => { $arena.take($count)? };

    (@footprint $before:ident, $type:ty, take_one()) => {
        $before.and_one(core::marker::PhantomData::<$type>)
    };
    (@carve $arena:ident, $type:ty, take_one()) => { $arena.take_one()? };

    (@footprint $before:ident, $type:ty, carve($($size:expr),* $(; $($given:expr),+)?)) => {
        <$type>::footprint($before, $($size),*)
    };
    (@carve $arena:ident, $type:ty, carve($($size:expr),* $(; $($given:expr),+)?)) => {
        <$type>::carve($arena, $($size,)* $($($given),+)?)?
    };

    // The item of an `Option` is the type within it.
    (@footprint $before:ident, $type:ty, carve_if($wanted:expr, $($rest:tt)*)) => {
        if $wanted {
            carved!(@footprint $before, <$type as IntoIterator>::Item, carve($($rest)*))
        } else {
            $before
        }
    };
    (@carve $arena:ident, $type:ty, carve_if($wanted:expr, $($rest:tt)*)) => {
        if $wanted {
            Some(carved!(@carve $arena, <$type as IntoIterator>::Item, carve($($rest)*)))
        } else {
            None
        }
    };

    (@footprint $before:ident, $type:ty, init($value:expr)) => { $before };
    (@carve $arena:ident, $type:ty, init($value:expr)) => { $value };
}
pub(crate) use carved;

/// Implements `Debug` by one field, for a value whose tables or secrets should stay out of logs.
macro_rules! debug_by {
    ($name:ident $(<$($life:lifetime)? $(,)? $($type:ident),*>)?, $($field:ident).+) => {
        impl $(<$($type),*>)? core::fmt::Debug for $name $(<$($life,)? $($type),*>)? {
            fn fmt(&self, out: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let mut out = out.debug_struct(stringify!($name));
                out.field(stringify!($($field).+), &self.$($field).+).finish_non_exhaustive()
            }
        }
    };
}
pub(crate) use debug_by;

#[cfg(test)]
mod tests {
    use super::*;

    carved! {
        struct Inner<'m>(count: usize; label: char) {
            items: &'m mut [u8] = take(count),
            label: char = init(label),
        }
    }

    carved! {
        struct Outer<'m>(count: usize, wide: bool) {
            bytes: Inner<'m> = carve(count; 'a'),
            total: &'m mut u64 = take_one(),
            extra: Option<Inner<'m>> = carve_if(wide, 4 * count; 'b'),
        }
    }

    fn carve(memory: &mut [u8], wide: bool) -> Result<Outer<'_>, OutOfMemory> {
        Outer::carve(&mut Arena::new(memory, 0)?, 3, wide)
    }

    #[test]
    fn the_footprint_is_the_least_that_fits_at_any_address() {
        let mut memory = [0; 64];
        for (wide, needed) in [(false, 24), (true, 40)] {
            assert_eq!(Outer::footprint(Footprint::EMPTY, 3, wide).bytes(), needed);
            for start in 0..ALIGN {
                let memory = &mut memory[start..][..needed as usize];
                assert_eq!(carve(memory, wide).unwrap().extra.is_some(), wide);
                let error = carve(&mut memory[1..], wide).err();
                assert_eq!(error, Some(OutOfMemory::new(needed, needed - 1)));
            }
        }
    }

    #[test]
    fn carving_again_finds_the_same_values() {
        let mut memory = [0; 40];
        let first = carve(&mut memory, true).unwrap();
        first.bytes.items.copy_from_slice(&[1, 2, 3]);
        *first.total = u64::MAX;
        let again = carve(&mut memory, true).unwrap();
        assert_eq!((&*again.bytes.items, again.bytes.label), (&[1, 2, 3][..], 'a'));
        assert_eq!(*again.total, u64::MAX);
    }

    #[test]
    fn an_absurd_count_is_an_error() {
        let mut memory = [0; 40];
        let mut arena = Arena::new(&mut memory, 0).unwrap();
        assert!(arena.take::<u64>(usize::MAX).is_err());
        assert_eq!(arena.room_for::<u64>(), 4);
    }
}
