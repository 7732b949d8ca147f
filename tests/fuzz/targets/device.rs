//! Any messages in intact frames, and any bytes between them, never panic or wedge a device.
//!
//! An input is a byte that chooses the memory, then pieces: a length and that many bytes. A piece
//! that is too long for a message goes on the line as it is.

#![no_main]

#[path = "../../src/device/line.rs"]
mod line;

use std::sync::LazyLock;

use line::{Frame, GREETING, HELLO, REJECTION, REPLY, REQUEST, answers};
use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::{Engine, MAX_MESSAGE, Reply};
use parlor_core::wire::{Device, Rejection};

/// The dictionary of the first inputs, which ask for it by its digest.
static FLASH: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let words = ["gin", "is", "sin", "sing", "singings"].map(|word| word.parse::<Word>().unwrap());
    let mut memory = vec![0; Dictionary::memory_to_build(&words) as usize];
    Dictionary::build(&mut memory, &words).unwrap().image().to_vec()
});

/// Sends a frame, and checks that its answer is sound.
fn call(device: &mut Device<Vec<u8>, Vec<u8>>, frame: &Frame) {
    let answer = answers(device, &frame.packet()).pop().expect("every frame is answered");
    match answer.kind {
        REPLY => drop(answer.message::<Reply>()),
        REJECTION => assert_ne!(answer.message::<Rejection>(), Rejection::TooLong),
        kind => assert_eq!((frame.kind, kind), (HELLO, GREETING)),
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&scale, mut rest)) = input.split_first() else { return };
    let memory = vec![0; usize::from(scale).pow(3) / 4];
    let mut device = Device::new("fuzz", Engine::new(memory, FLASH.clone()).with_slice(2000));

    call(&mut device, &Frame::new(HELLO, 0, 0, &()));
    let mut sequence = 0;
    while let Some((&len, tail)) = rest.split_first() {
        let piece;
        (piece, rest) = tail.split_at(tail.len().min(len.into()));
        if usize::from(len) > MAX_MESSAGE {
            piece.iter().for_each(|&byte| _ = device.receive(byte));
        } else {
            sequence += 1;
            call(
                &mut device,
                &Frame { kind: REQUEST, session: 0, sequence, message: piece.to_vec() },
            );
        }
    }
    call(&mut device, &Frame::new(HELLO, 1, 0, &()));
});
