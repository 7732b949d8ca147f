//! All of the firmware that is the same on every board.
//!
//! A board brings a `memory.x`, and a loop that passes bytes between its port and the [`device`].

#![no_std]

mod fault;
mod regions;

use cortex_m::interrupt::InterruptNumber;
use cortex_m::peripheral::NVIC;
use parlor_core::engine::{Engine, Game, Games};
use parlor_core::wire::Device;

/// The games that `build --games` names, or else all.
pub enum Linked {}

impl Games for Linked {
    #[cfg(feature = "chosen-games")]
    const LIST: &[Game] = include!(concat!(env!("OUT_DIR"), "/games.rs"));
    #[cfg(not(feature = "chosen-games"))]
    const LIST: &[Game] = Game::ALL;
    const SOLVES: bool = !cfg!(feature = "only-play");
    const PLAYS: bool = !cfg!(feature = "only-solve");
}

/// The board's one device. This reads all of its dictionary, to check it.
// Never inlined, so that the copies made on the way do not stay on the stack for ever.
#[inline(never)]
#[must_use]
pub fn device(name: &'static str) -> Device<&'static mut [u8], &'static [u8], Linked> {
    let engine = Engine::only::<Linked>(regions::games(), regions::dictionary());
    let mut device = Device::new(name, engine);
    device.set_stack_gauge(regions::stack);
    device
}

/// Polls until there is a result, and sleeps between tries until `interrupt` is pending.
///
/// That wakes the chip although interrupts are off, so there is no handler and nothing to
/// share with one.
pub fn wait_for<T>(interrupt: impl InterruptNumber, mut poll: impl FnMut() -> Option<T>) -> T {
    cortex_m::interrupt::disable();
    // SAFETY: with interrupts off, no handler can run.
    unsafe { NVIC::unmask(interrupt) };
    loop {
        // Before the poll, so that an event that comes just after it still wakes the chip.
        NVIC::unpend(interrupt);
        if let Some(result) = poll() {
            return result;
        }
        cortex_m::asm::wfi();
    }
}
