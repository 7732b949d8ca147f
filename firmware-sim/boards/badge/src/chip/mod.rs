//! The BBC micro:bit v1 (nRF51822), by its registers: no HAL drives both its UART and its flash.

mod console;
mod flash;

use nrf51_pac::{Peripherals, RNG};

pub use console::Console;
pub use flash::{Saves, dictionary};

/// All that the games need of the hardware.
pub struct Badge {
    pub console: Console,
    pub saves: Saves,
    noise: RNG,
}

impl Badge {
    pub fn start() -> Self {
        let chip = Peripherals::take().unwrap();
        // SAFETY: writing 1 starts a task.
        unsafe {
            // The internal oscillator is too loose for a UART.
            chip.CLOCK.tasks_hfclkstart.write(|w| w.bits(1));
            while chip.CLOCK.events_hfclkstarted.read().bits() == 0 {}
            chip.RNG.tasks_start.write(|w| w.bits(1));
        }
        let (console, saves) = (Console::new(chip.UART0, &chip.GPIO), Saves::new(chip.NVMC));
        Self { console, saves, noise: chip.RNG }
    }

    /// A random number, from the chip's thermal noise.
    pub fn seed(&mut self) -> u64 {
        u64::from_le_bytes(core::array::from_fn(|_| {
            self.noise.events_valrdy.reset();
            while self.noise.events_valrdy.read().bits() == 0 {}
            self.noise.value.read().value().bits()
        }))
    }
}
