//! The BBC micro:bit v1 (nRF51822), at 115,200 baud on its USB serial port.

#![no_std]
#![no_main]

use nrf51_pac::{Interrupt, Peripherals};
use parlor_firmware::{device, wait_for};

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;

#[cortex_m_rt::entry]
fn main() -> ! {
    let Peripherals { CLOCK: clock, GPIO: gpio, UART0: uart, .. } = Peripherals::take().unwrap();
    gpio.outset.write(|w| w.pin24().set());
    gpio.pin_cnf[TX_PIN as usize].write(|w| w.dir().output());
    gpio.pin_cnf[RX_PIN as usize].write(|w| w.input().connect().pull().pullup());

    // SAFETY: the pins exist, and writing 1 starts a task.
    unsafe {
        // The internal oscillator is too loose for a UART.
        clock.tasks_hfclkstart.write(|w| w.bits(1));
        while clock.events_hfclkstarted.read().bits() == 0 {}
        uart.pseltxd.write(|w| w.bits(TX_PIN));
        uart.pselrxd.write(|w| w.bits(RX_PIN));
        uart.baudrate.write(|w| w.baudrate().baud115200());
        uart.enable.write(|w| w.enable().enabled());
        uart.intenset.write(|w| w.rxdrdy().set());
        uart.tasks_starttx.write(|w| w.bits(1));
        uart.tasks_startrx.write(|w| w.bits(1));
    }

    let mut device = device("microbit");
    loop {
        wait_for(Interrupt::UART0, || (uart.events_rxdrdy.read().bits() != 0).then_some(()));
        uart.events_rxdrdy.reset();
        for &byte in device.receive(uart.rxd.read().rxd().bits()).unwrap_or_default() {
            // SAFETY: any byte may be sent.
            uart.txd.write(|w| unsafe { w.txd().bits(byte) });
            while uart.events_txdrdy.read().bits() == 0 {}
            uart.events_txdrdy.reset();
        }
    }
}
