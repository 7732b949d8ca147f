//! The device that `parlor --port` talks to.

use core::ffi::{CStr, c_char, c_void};
use core::mem::MaybeUninit;

use parlor_core::engine::Engine;
use parlor_core::wire::Device;

use crate::memory::{buffer, bytes, needed, take};
use crate::status::{Fault, ParlorStatus, given};

/// All five games behind the serial protocol. It lies in the memory that `parlor_device_open` was given.
pub struct ParlorDevice(Device<&'static mut [u8], &'static [u8]>);

/// Sets `*device` up in `memory`. It takes under 4 KiB of that, and the games get the rest.
///
/// `words` is a dictionary image, or `NULL, 0`. It, `name` and `memory` must stay where they are for
/// as long as the device is used.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn parlor_device_open(
    device: Option<&mut MaybeUninit<*mut ParlorDevice>>,
    name: *const c_char,
    memory: *mut c_void,
    memory_size: usize,
    words: *const u8,
    words_size: usize,
) -> ParlorStatus {
    const { assert!(needed::<ParlorDevice>() < 4096) };
    let open = || {
        let device = given(device)?.write(core::ptr::null_mut());
        // SAFETY: the caller lends all three.
        let (name, mut memory, words) = unsafe {
            let name = given((!name.is_null()).then(|| CStr::from_ptr(name)))?;
            (given(name.to_str().ok())?, buffer(memory, memory_size)?, bytes(words, words_size)?)
        };
        let room = take(&mut memory)?;
        *device = room.write(ParlorDevice(Device::new(name, Engine::new(memory, words))));
        Ok(())
    };
    open().map_or_else(|Fault(status, _)| status, |()| ParlorStatus::Ok)
}

/// Takes a byte from the line. If an answer is due, points `*answer` at it and returns its size.
///
/// The answer is good until the next call. The byte that ends a request takes a slice of work.
#[unsafe(no_mangle)]
pub extern "C" fn parlor_device_receive(
    device: Option<&mut ParlorDevice>,
    byte: u8,
    answer: Option<&mut MaybeUninit<*const u8>>,
) -> usize {
    let (Some(device), Some(answer)) = (device, answer) else { return 0 };
    let bytes = device.0.receive(byte).unwrap_or_default();
    answer.write(bytes.as_ptr());
    bytes.len()
}
