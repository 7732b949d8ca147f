//! The bytes that C lends.

use core::ffi::c_void;
use core::mem::MaybeUninit;
use core::slice;

use crate::status::{Fault, ParlorStatus, Result, given};

/// The caller must lend `size` bytes at `start`, unless that is null.
pub unsafe fn bytes<'a>(start: *const u8, size: usize) -> Result<&'a [u8]> {
    // SAFETY: the bytes are lent.
    let lent = (!start.is_null()).then(|| unsafe { slice::from_raw_parts(start, size) });
    given(if size == 0 { Some(&[]) } else { lent })
}

/// The caller must lend `size` bytes at `start` for as long as it uses them, unless that is null.
pub unsafe fn buffer(start: *mut c_void, size: usize) -> Result<&'static mut [u8]> {
    // SAFETY: the bytes are lent, and once written they are initialised.
    given((!start.is_null()).then(|| unsafe {
        start.write_bytes(0, size);
        slice::from_raw_parts_mut(start.cast(), size)
    }))
}

/// The most bytes that [`take`] takes.
pub const fn needed<T>() -> usize {
    size_of::<T>() + align_of::<T>() - 1
}

/// Takes room for a value off the front of a buffer.
#[allow(clippy::mut_mut, reason = "it shortens the slice")]
pub fn take<T>(buffer: &mut &'static mut [u8]) -> Result<&'static mut MaybeUninit<T>> {
    let gap = buffer.as_ptr().align_offset(align_of::<T>());
    let room = buffer.split_off_mut(..gap + size_of::<T>()).ok_or_else(too_small)?;
    // SAFETY: past the gap, the room has the alignment and the size of a `T`, and is ours alone.
    Ok(unsafe { &mut *room[gap..].as_mut_ptr().cast() })
}

pub fn too_small() -> Fault {
    Fault::new(ParlorStatus::OutOfMemory, &"the memory is too small")
}
