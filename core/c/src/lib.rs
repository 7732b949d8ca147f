//! Parlor's games in play and its device, for C. `include/parlor.h` is generated from this crate.
//!
//! The core plays every game at a `Table`, so each call here is written once, for any game. A game
//! brings only its translations: of the settings, of a move, and of its view.

#![cfg_attr(any(target_os = "none", target_os = "unknown"), no_std)]

mod device;
mod games;
mod memory;
mod status;
mod table;
mod values;

// A panic would be a bug. With `std` it cannot unwind out of an `extern "C"` function either.
#[cfg(any(target_os = "none", target_os = "unknown"))]
#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
