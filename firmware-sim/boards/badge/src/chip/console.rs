//! Text out and lines in, on the USB serial port. It is all bytes: `core::fmt` would take 4 KB.

use embassy_sync::blocking_mutex::raw::CriticalSectionRawMutex;
use embassy_sync::channel::Channel;
use nrf51_pac::{GPIO, Interrupt, NVIC, interrupt};

const TX_PIN: u32 = 24;
const RX_PIN: u32 = 25;
const LONGEST_LINE: usize = 32;

static KEYS: Channel<CriticalSectionRawMutex, u8, LONGEST_LINE> = Channel::new();

pub type Line = heapless::Vec<u8, LONGEST_LINE>;

pub struct Console {
    uart: nrf51_pac::UART0,
    last_key: u8,
}

impl Console {
    pub fn new(uart: nrf51_pac::UART0, gpio: &GPIO) -> Self {
        gpio.outset.write(|w| w.pin24().set());
        gpio.pin_cnf[TX_PIN as usize].write(|w| w.dir().output());
        gpio.pin_cnf[RX_PIN as usize].write(|w| w.input().connect().pull().pullup());
        // SAFETY: the pins exist, writing 1 starts a task, and the handler shares only `KEYS`.
        unsafe {
            uart.pseltxd.write(|w| w.bits(TX_PIN));
            uart.pselrxd.write(|w| w.bits(RX_PIN));
            uart.baudrate.write(|w| w.baudrate().baud115200());
            uart.enable.write(|w| w.enable().enabled());
            uart.intenset.write(|w| w.rxdrdy().set());
            uart.tasks_starttx.write(|w| w.bits(1));
            uart.tasks_startrx.write(|w| w.bits(1));
            NVIC::unmask(Interrupt::UART0);
        }
        Self { uart, last_key: 0 }
    }

    /// Prompts for a line, and echoes it as it is typed.
    pub async fn read_line(&mut self) -> Line {
        self.say(b"> ");
        let mut line = Line::new();
        loop {
            let key = KEYS.receive().await;
            match (core::mem::replace(&mut self.last_key, key), key) {
                (b'\r', b'\n') => {}
                (_, b'\r' | b'\n') => break,
                (_, b'\x08' | b'\x7F') if line.pop().is_some() => self.say(b"\x08 \x08"),
                (_, b' '..=b'~') if line.push(key).is_ok() => self.put(key),
                _ => {}
            }
        }
        self.put(b'\n');
        line
    }

    pub fn say(&mut self, text: &[u8]) {
        for &byte in text {
            self.put(byte);
        }
    }

    pub fn count(&mut self, number: u8) {
        if number >= 10 {
            self.count(number / 10);
        }
        self.put(b'0' + number % 10);
    }

    pub fn put(&mut self, byte: u8) {
        if byte == b'\n' {
            self.put(b'\r');
        }
        // SAFETY: any byte may be sent.
        self.uart.txd.write(|w| unsafe { w.txd().bits(byte) });
        while self.uart.events_txdrdy.read().bits() == 0 {}
        self.uart.events_txdrdy.reset();
    }
}

#[interrupt]
fn UART0() {
    // SAFETY: only this handler uses the registers that receive.
    let uart = unsafe { &*nrf51_pac::UART0::ptr() };
    while uart.events_rxdrdy.read().bits() != 0 {
        uart.events_rxdrdy.reset();
        // Whoever types a whole line ahead of the badge loses the rest.
        let _ = KEYS.try_send(uart.rxd.read().rxd().bits());
    }
}
