//! The regions of the board's `memory.x`, by the symbols that `regions.x` defines.

use core::slice;

use cortex_m_rt::STACK_PAINT_VALUE;
use parlor_core::wire::Stack;

unsafe extern "C" {
    static _stack_end: u32;
    static _stack_start: u32;
    static mut _games_start: u8;
    static _games_end: u8;
    static _dictionary_start: u8;
    static _dictionary_end: u8;
}

/// The games' memory. It can be taken only once.
pub fn games() -> &'static mut [u8] {
    cortex_m::singleton!(: () = ()).unwrap();
    let (start, end) = (&raw mut _games_start, &raw const _games_end);
    // SAFETY: the linker puts nothing else in the region, and any bytes are valid.
    unsafe { slice::from_raw_parts_mut(start, end.addr() - start.addr()) }
}

/// The flash that may hold a dictionary image.
pub fn dictionary() -> &'static [u8] {
    let (start, end) = (&raw const _dictionary_start, &raw const _dictionary_end);
    // SAFETY: the region is readable, and nothing writes flash while the program runs.
    unsafe { slice::from_raw_parts(start, end.addr() - start.addr()) }
}

/// Measures the stack by how much is left of the paint that it got at reset.
pub fn stack() -> Stack {
    let (bottom, top) = (&raw const _stack_end, &raw const _stack_start);
    let mut deepest = bottom;
    // SAFETY: it reads only within the stack, and stops at the first word that was ever used.
    while deepest < top && unsafe { deepest.read_volatile() } == STACK_PAINT_VALUE {
        deepest = deepest.wrapping_add(1);
    }
    let depth = |word: *const u32| u32::try_from(top.addr() - word.addr()).unwrap_or(u32::MAX);
    Stack { size: depth(bottom), peak: depth(deepest) }
}
