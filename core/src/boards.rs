//! The boards that have firmware in `firmware-sim/boards`, for `parlor-sim` and `parlor fit`.
//!
//! This is no part of the API. A firmware test holds the figures to the real ones.

const KIB: usize = 1024;
const MHZ: u32 = 1_000_000;

/// A board, as its firmware lays it out.
#[derive(Clone, Copy, Debug)]
pub struct Board {
    /// Its name on the command line.
    pub name: &'static str,
    /// Its chip and processor.
    pub chip: &'static str,
    /// The processor's cycles a second.
    pub clock: u32,
    /// The games' memory, in bytes.
    pub memory: usize,
    /// The flash for a dictionary image, in bytes.
    pub dictionary: usize,
    /// The bytes that its UART keeps while the firmware is busy. USB loses none.
    pub fifo: Option<usize>,
}

/// All of them, by rising memory.
pub const BOARDS: [Board; 4] = [
    Board {
        name: "microbit",
        chip: "nRF51822, Cortex-M0",
        clock: 16 * MHZ,
        memory: 8 * KIB,
        dictionary: 96 * KIB,
        fifo: Some(6),
    },
    Board {
        name: "netduinoplus2",
        chip: "STM32F405, Cortex-M4F",
        clock: 16 * MHZ,
        memory: 112 * KIB,
        dictionary: 768 * KIB,
        fifo: Some(1),
    },
    Board {
        name: "microbit-v2",
        chip: "nRF52833, Cortex-M4F",
        clock: 64 * MHZ,
        memory: 120 * KIB,
        dictionary: 320 * KIB,
        fifo: Some(6),
    },
    Board {
        name: "pico",
        chip: "RP2040, Cortex-M0+",
        clock: 133 * MHZ,
        memory: 240 * KIB,
        dictionary: 1536 * KIB,
        fifo: None,
    },
];
