//! All of the firmware that is the same on every board.
//!
//! A board brings a `memory.x`, and calls [`run`] with a [`Uart`] or [`serve`] with any other port.

#![no_std]

mod fault;
mod port;
mod regions;

use embedded_io::{Read, Write};
use parlor_core::engine::{Engine, Game, Games};
use parlor_core::wire::Device;

use port::Port;
pub use port::{Uart, wait_for};

/// The games that `build --games` names, or else all.
enum Linked {}

impl Games for Linked {
    #[cfg(feature = "chosen-games")]
    const LIST: &[Game] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
    #[cfg(not(feature = "chosen-games"))]
    const LIST: &[Game] = Game::ALL;
    const SOLVES: bool = !cfg!(feature = "only-play");
    const PLAYS: bool = !cfg!(feature = "only-solve");
}

/// Serves the games on `uart`, for ever.
pub fn run(name: &'static str, uart: impl Uart) -> ! {
    serve(name, || Port(uart))
}

/// Serves the games on the port that `open` gives, for ever.
///
/// It opens the port after it has checked the dictionary, for which a USB host would not wait.
pub fn serve<P: Read + Write>(name: &'static str, open: impl FnOnce() -> P) -> ! {
    cortex_m::interrupt::disable();
    // SAFETY: this function never returns and no interrupt is served, so it runs only once.
    let mut device = device(name, unsafe { regions::games() });
    let mut port = open();
    loop {
        // The host sends again whatever an error loses.
        let _ = device.serve(&mut port);
    }
}

// Never inlined, so that the copies made on the way do not stay on the stack for ever.
#[inline(never)]
fn device<'m>(
    name: &'static str,
    memory: &'m mut [u8],
) -> Device<&'m mut [u8], &'static [u8], Linked> {
    let mut device = Device::new(name, Engine::only::<Linked>(memory, regions::dictionary()));
    device.set_stack_gauge(regions::stack);
    device
}
