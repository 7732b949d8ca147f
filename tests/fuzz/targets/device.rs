//! Any messages in intact frames, and any bytes between them, never panic or wedge a device.
//!
//! An input is a byte that chooses the memory, then pieces: a length and that many bytes. A piece
//! that is too long for a message goes on the line as it is.

#![no_main]

use std::sync::LazyLock;

use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::{Engine, MAX_MESSAGE, Reply};
use parlor_core::wire::{Decoder, Device, Header, Kind, Packet, Received, Rejection};
use serde::ser::{Serialize, SerializeTuple, Serializer};

/// The dictionary of the first inputs, which ask for it by its digest.
static FLASH: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let words = ["gin", "is", "sin", "sing", "singings"].map(|word| word.parse::<Word>().unwrap());
    let mut memory = vec![0; Dictionary::memory_to_build(&words) as usize];
    Dictionary::build(&mut memory, &words).unwrap().image().to_vec()
});

/// Encodes to just these bytes.
struct Verbatim<'a>(&'a [u8]);

impl Serialize for Verbatim<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut tuple = serializer.serialize_tuple(self.0.len())?;
        self.0.iter().try_for_each(|byte| tuple.serialize_element(byte))?;
        tuple.end()
    }
}

/// Sends a frame, and checks that its answer is sound.
fn call(device: &mut Device<Vec<u8>, &[u8]>, header: Header, message: &[u8]) {
    let packet = Packet::new(header, &Verbatim(message)).unwrap();
    let answer =
        packet.bytes().iter().filter_map(|&byte| device.receive(byte).map(<[u8]>::to_vec)).last();
    let answer = answer.expect("every frame is answered");
    let (last, start) = answer.split_last().unwrap();
    let mut decoder = Decoder::new();
    assert!(start.iter().all(|&byte| decoder.push(byte).is_none()));
    let Some(Received::Frame(frame)) = decoder.push(*last) else { panic!("the answer is damaged") };
    match frame.header().kind {
        Kind::Reply => assert!(frame.message::<Reply>().is_some()),
        Kind::Rejection => assert_ne!(frame.message(), Some(Rejection::TooLong)),
        kind => assert_eq!((header.kind, kind), (Kind::Hello, Kind::Greeting)),
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((&scale, mut rest)) = input.split_first() else { return };
    let memory = vec![0; usize::from(scale).pow(3) / 4];
    let mut device = Device::new("fuzz", Engine::new(memory, &FLASH[..]).with_slice(2000));

    call(&mut device, Header::new(Kind::Hello, 0, 0), &[]);
    let mut sequence = 0;
    while let Some((&len, tail)) = rest.split_first() {
        let piece;
        (piece, rest) = tail.split_at(tail.len().min(len.into()));
        if usize::from(len) > MAX_MESSAGE {
            piece.iter().for_each(|&byte| _ = device.receive(byte));
        } else {
            sequence += 1;
            call(&mut device, Header::new(Kind::Request, 0, sequence), piece);
        }
    }
    call(&mut device, Header::new(Kind::Hello, 1, 0), &[]);
});
