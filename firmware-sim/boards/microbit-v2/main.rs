//! The BBC micro:bit v2 (nRF52833) at 64 MHz, at 115,200 baud on its USB serial port.
//!
//! It uses the plain form of the UART, without DMA, which lets the chip sleep until a byte comes.

#![no_std]
#![no_main]

use cortex_m::interrupt::InterruptNumber;
use nrf52833_pac::{Interrupt, Peripherals, UART0};

/// On port 0.
const TX_PIN: u8 = 6;
/// On port 1.
const RX_PIN: u8 = 8;

#[cortex_m_rt::entry]
fn main() -> ! {
    let chip = Peripherals::take().unwrap();
    // The internal oscillator is too loose for a UART.
    chip.CLOCK.tasks_hfclkstart.write(|w| w.tasks_hfclkstart().set_bit());
    while chip.CLOCK.events_hfclkstarted.read().bits() == 0 {}
    // Without the cache, each fetch from flash waits two cycles.
    chip.NVMC.icachecnf.write(|w| w.cacheen().enabled());

    chip.P0.outset.write(|w| w.pin6().set());
    chip.P0.pin_cnf[usize::from(TX_PIN)].write(|w| w.dir().output());
    chip.P1.pin_cnf[usize::from(RX_PIN)].write(|w| w.input().connect().pull().pullup());
    let uart = chip.UART0;
    // SAFETY: the pins exist.
    unsafe {
        uart.psel.txd.write(|w| w.port().clear_bit().pin().bits(TX_PIN).connect().connected());
        uart.psel.rxd.write(|w| w.port().set_bit().pin().bits(RX_PIN).connect().connected());
    }
    uart.baudrate.write(|w| w.baudrate().baud115200());
    uart.enable.write(|w| w.enable().enabled());
    uart.intenset.write(|w| w.rxdrdy().set());
    uart.tasks_starttx.write(|w| w.tasks_starttx().set_bit());
    uart.tasks_startrx.write(|w| w.tasks_startrx().set_bit());
    parlor_firmware::run("microbit-v2", Uart(uart))
}

struct Uart(UART0);

impl parlor_firmware::Uart for Uart {
    fn interrupt() -> impl InterruptNumber {
        Interrupt::UARTE0_UART0
    }

    fn receive(&mut self) -> Option<u8> {
        self.0.events_rxdrdy.read().events_rxdrdy().bit().then(|| {
            // First, since reading the byte raises the event again if another is waiting.
            self.0.events_rxdrdy.reset();
            self.0.rxd.read().rxd().bits()
        })
    }

    fn send(&mut self, byte: u8) {
        self.0.events_txdrdy.reset();
        // SAFETY: any byte may be sent.
        self.0.txd.write(|w| unsafe { w.txd().bits(byte) });
        while self.0.events_txdrdy.read().events_txdrdy().bit_is_clear() {}
    }
}
