//! No bytes make a dictionary image, or a game on one that is accepted, panic or hang.

#![no_main]

use crc::{CRC_32_ISO_HDLC, Crc};
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::scrabble::{Reply, Request, Role};
use parlor_core::engine::{self, Engine, WordSource, batches_of};
use parlor_core::scrabble::{Rack, Settings, Shape, Square, Tile};

/// Enough for the planner to take the game on.
const NODES: usize = 760;

/// Plays some moves. The memory decides which of the players does.
fn play(dictionary: &Dictionary<'_>, memory: usize) {
    let mut engine = Engine::new(vec![0; memory], dictionary.image()).with_slice(2000);
    let words = WordSource::Flash(dictionary.digest());
    let role = Role::Player(Settings::default());
    engine.handle(&Request::Begin { shape: Shape::line(NODES).unwrap(), words, role }.into());
    for squares in batches_of([Square::new(2, None).unwrap(); NODES]) {
        engine.handle(&Request::Squares(squares).into());
    }
    engine.handle(&Request::Think(4000).into());

    let rack = Rack::new(b"SINGINGS_ABCDE".map(|tile| Tile::from_ascii(tile).unwrap()));
    let mut request = Request::NextMove(rack.clone()).into();
    for _ in 0..10 {
        request = match engine.handle(&request) {
            engine::Reply::Working(_) => engine::Request::Continue,
            engine::Reply::Scrabble(Reply::Moved(_)) => Request::NextMove(rack.clone()).into(),
            _ => break,
        };
    }
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // The checksum is put right, or nothing would get past it.
    let mut image = input.to_vec();
    if let Some((header, checked)) = image.split_at_mut_checked(16) {
        const CRC: Crc<u32> = Crc::<u32>::new(&CRC_32_ISO_HDLC);
        header[12..].copy_from_slice(&CRC.checksum(checked).to_le_bytes());
    }
    let Ok(dictionary) = Dictionary::new(&image) else { return };
    assert!(dictionary.words().take(100).all(|word| dictionary.contains(&word)));
    play(&dictionary, 8 << 10);
    play(&dictionary, 4 << 20);
});
