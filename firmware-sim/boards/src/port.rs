//! Makes a blocking port of a UART's registers.
//!
//! The chip sleeps until the UART's interrupt is pending. That wakes it although
//! interrupts are off, so there is no handler and nothing to share with one.

use core::convert::Infallible;

use cortex_m::interrupt::InterruptNumber;
use cortex_m::peripheral::NVIC;

/// A UART that is set up, and that raises its interrupt when a byte has come.
pub trait Uart {
    /// That interrupt.
    fn interrupt() -> impl InterruptNumber;

    /// The next byte, if one has come.
    fn receive(&mut self) -> Option<u8>;

    /// Sends a byte, waiting as long as that takes.
    fn send(&mut self, byte: u8);
}

pub struct Port<U>(U);

impl<U: Uart> Port<U> {
    pub fn new(uart: U) -> Self {
        cortex_m::interrupt::disable();
        // SAFETY: with interrupts off, no handler can run.
        unsafe { NVIC::unmask(U::interrupt()) };
        Self(uart)
    }
}

impl<U> embedded_io::ErrorType for Port<U> {
    type Error = Infallible;
}

impl<U: Uart> embedded_io::Read for Port<U> {
    fn read(&mut self, buffer: &mut [u8]) -> Result<usize, Infallible> {
        let Some(slot) = buffer.first_mut() else { return Ok(0) };
        loop {
            // Before the look, so that a byte that comes just after it still wakes the chip.
            NVIC::unpend(U::interrupt());
            if let Some(byte) = self.0.receive() {
                *slot = byte;
                return Ok(1);
            }
            cortex_m::asm::wfi();
        }
    }
}

impl<U: Uart> embedded_io::Write for Port<U> {
    fn write(&mut self, bytes: &[u8]) -> Result<usize, Infallible> {
        for &byte in bytes {
            self.0.send(byte);
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> Result<(), Infallible> {
        Ok(())
    }
}
