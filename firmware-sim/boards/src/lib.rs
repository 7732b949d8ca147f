//! All of the firmware that is the same on every board.
//!
//! A board brings a [`Uart`] and a `memory.x`, and calls [`run`].

#![no_std]

mod port;
mod regions;

use core::panic::PanicInfo;

use cortex_m::peripheral::SCB;
use cortex_m_rt::{ExceptionFrame, exception};
use parlor_core::engine::Engine;
use parlor_core::wire::Device;

use port::Port;
pub use port::Uart;

/// Serves all five games on `uart`, for ever.
pub fn run(name: &'static str, uart: impl Uart) -> ! {
    // SAFETY: this function never returns and no interrupt is served, so it runs only once.
    let memory = unsafe { regions::games() };
    let mut device = Device::new(name, Engine::new(memory, regions::dictionary()));
    device.set_stack_gauge(regions::stack);
    let mut port = Port::new(uart);
    loop {
        let Ok(()) = device.serve(&mut port);
    }
}

// A host notices a reset at once, and the next one finds a working device.

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    SCB::sys_reset()
}

#[exception]
unsafe fn HardFault(_: &ExceptionFrame) -> ! {
    SCB::sys_reset()
}
