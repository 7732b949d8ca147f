//! The BBC micro:bit v2 (nRF52833) at 64 MHz, at 115,200 baud on its USB serial port.
//!
//! It uses the plain form of the UART, without DMA, which lets the chip sleep until a byte comes.

#![no_std]
#![no_main]

use nrf52833_pac::{Interrupt, Peripherals};
use parlor_firmware::{device, wait_for};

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

    let mut device = device("microbit-v2");
    loop {
        wait_for(Interrupt::UARTE0_UART0, || (uart.events_rxdrdy.read().bits() != 0).then_some(()));
        // First, since reading the byte raises the event again if another is waiting.
        uart.events_rxdrdy.reset();
        for &byte in device.receive(uart.rxd.read().rxd().bits()).unwrap_or_default() {
            uart.events_txdrdy.reset();
            // SAFETY: any byte may be sent.
            uart.txd.write(|w| unsafe { w.txd().bits(byte) });
            while uart.events_txdrdy.read().bits() == 0 {}
        }
    }
}
