//! The Netduino Plus 2 (STM32F405), at 115,200 baud on USART1.
//!
//! PB6, the header's SDA, sends. PB7, the header's SCL, receives.

#![no_std]
#![no_main]

use parlor_firmware::{device, wait_for};
use stm32f4::stm32f405::{Interrupt, Peripherals};

/// The internal oscillator. QEMU has no other clock.
const CLOCK_HZ: u32 = 16_000_000;
const BAUD: u32 = 115_200;

#[cortex_m_rt::entry]
fn main() -> ! {
    let Peripherals { RCC: rcc, GPIOB: gpio, USART1: uart, .. } = Peripherals::take().unwrap();
    rcc.ahb1enr().modify(|_, w| w.gpioben().enabled());
    rcc.apb2enr().modify(|_, w| w.usart1en().enabled());
    // A peripheral may miss a write that comes straight after its clock starts.
    cortex_m::asm::dsb();
    gpio.afrl().modify(|_, w| w.afrl6().af7().afrl7().af7());
    gpio.pupdr().modify(|_, w| w.pupdr7().pull_up());
    gpio.moder().modify(|_, w| w.moder6().alternate().moder7().alternate());

    // SAFETY: the divider fits the register's 16 bits.
    uart.brr().write(|w| unsafe { w.bits(CLOCK_HZ.div_ceil(BAUD).try_into().unwrap()) });
    uart.cr1().write(|w| w.ue().enabled().te().enabled().re().enabled().rxneie().enabled());

    let mut device = device("netduinoplus2");
    loop {
        let [received, _] = wait_for(Interrupt::USART1, || {
            let status = uart.sr().read();
            // Only a read clears an overrun. The frame that lost a byte fails its checksum.
            (status.rxne().bit() || status.ore().bit())
                .then(|| uart.dr().read().bits().to_le_bytes())
        });
        for &byte in device.receive(received).unwrap_or_default() {
            while uart.sr().read().txe().bit_is_clear() {}
            uart.dr().write(|w| w.dr().set(byte.into()));
        }
    }
}
