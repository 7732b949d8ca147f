//! The dictionary image: what it holds, its exact bytes, and what damage does to it.

use std::collections::BTreeSet;

use parlor_core::Word;
use parlor_core::dictionary::{BuildError, Dictionary, ImageError};
use parlor_core::scrabble::{Board, Player};
use parlor_tests::reference::scrabble::games::{Game, built_in_words};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

fn words(text: &str) -> Vec<Word> {
    text.split_whitespace().map(|text| text.parse().unwrap()).collect()
}

fn image_of(words: &[Word]) -> Result<Vec<u8>, BuildError> {
    let mut memory = dirty_memory(Dictionary::memory_to_build(words));
    Ok(Dictionary::build(&mut memory, words)?.image().to_vec())
}

/// CRC-32, bit by bit.
fn checksum(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(!0, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// The example in docs/scrabble.md, which holds for ever.
const STORED: [u32; 13] = [
    1,
    0xE5CA_4D78,
    0x9F84_5A03,
    0x21AB_251C,
    4,
    10,
    3,
    5,
    0x0000_01C0,
    0x1A00_0064,
    0x3800_00F3,
    0x5800_0100,
    0x5800_0148,
];

#[test]
fn a_stored_image_is_still_read() {
    let stored = [b"PARLDICT", STORED.map(u32::to_le_bytes).as_flattened()].concat();
    let dictionary = Dictionary::new(&stored).unwrap();
    assert!(dictionary.words().eq(words("at ate it ite")));
    assert_eq!(STORED[1], checksum(&stored[16..]));
    let built = image_of(&words("at ate it ite")).unwrap();
    assert_eq!(Dictionary::new(&built).unwrap().digest(), dictionary.digest());
}

#[test]
fn what_follows_an_image_is_ignored_and_any_other_change_is_refused() {
    let image = image_of(&words("bat bats cat cats dog")).unwrap();
    assert_eq!(Dictionary::new(&[&image[..], &[0xFF; 99]].concat()).unwrap().image(), image);
    for len in 0..image.len() {
        let expected = if len < 8 { ImageError::NotAnImage } else { ImageError::CutOff };
        assert_eq!(Dictionary::new(&image[..len]).err(), Some(expected));
    }
    for bit in 0..8 * image.len() {
        let mut damaged = image.clone();
        damaged[bit / 8] ^= 1 << (bit % 8);
        assert!(Dictionary::new(&damaged).is_err(), "bit {bit}");
    }
    let mut later = image;
    later[8] = 2;
    assert_eq!(Dictionary::new(&later).err(), Some(ImageError::Version(2)));
}

#[test]
fn unsorted_words_and_too_little_memory_are_refused() {
    assert_eq!(image_of(&words("ab aa")), Err(BuildError::Unsorted));
    assert_eq!(image_of(&words("ab a")), Err(BuildError::Unsorted));
    let needed = Dictionary::memory_to_build(&words("a b"));
    let refusal = Dictionary::build(&mut dirty_memory(needed - 1), &words("a b")).err();
    assert!(matches!(refusal, Some(BuildError::OutOfMemory(lack)) if lack.needed() == needed));
}

#[test]
fn real_words_take_about_three_bytes_each_and_no_allocation() {
    let words = built_in_words(1);
    let mut memory = dirty_memory(Dictionary::memory_to_build(&words));
    let heap = allocation_counter::measure(|| {
        let image = Dictionary::build(&mut memory, &words).unwrap().image();
        assert!(image.len() < words.len() * 7 / 2, "{} bytes for {}", image.len(), words.len());
        assert!(Dictionary::new(image).unwrap().words().eq(words.iter().copied()));
    });
    assert_eq!(heap.count_total, 0);
}

fn word() -> impl Strategy<Value = Word> {
    prop_oneof![9 => "[abz]{1,5}", 1 => "[a-z]{1,32}"].prop_map(|text| text.parse().unwrap())
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn an_image_holds_exactly_its_words(mut given in prop::collection::vec(word(), 0..80), other in word()) {
        given.sort();
        let (image, set) = (image_of(&given).unwrap(), BTreeSet::from_iter(given));
        let dictionary = Dictionary::new(&image).unwrap();
        prop_assert!(dictionary.words().eq(set.iter().copied()));
        prop_assert_eq!(dictionary.word_count(), set.len());
        prop_assert!(set.iter().all(|word| dictionary.contains(word)));
        prop_assert_eq!(dictionary.contains(&other), set.contains(&other));

        let with_other: Vec<_> = (&set | &BTreeSet::from([other])).into_iter().collect();
        let digest = Dictionary::new(&image_of(&with_other).unwrap()).unwrap().digest();
        prop_assert_eq!(digest == dictionary.digest(), set.contains(&other));
    }

    /// The checksum is made right again, as only a forger would.
    #[test]
    fn a_forged_image_is_refused_or_harmless(
        flips in prop::collection::vec(prop_oneof![24 * 8..40 * 8_usize, 40 * 8..4000_usize], 1..3),
        group in 2..4_u32,
    ) {
        static WORDS: std::sync::LazyLock<Vec<Word>> = std::sync::LazyLock::new(|| built_in_words(2000));
        let game = Game::of_group(group, 700, WORDS.clone(), 1);
        let mut image = game.image();
        for bit in flips {
            image[bit / 8] ^= 1 << (bit % 8);
        }
        let crc = checksum(&image[16..]).to_le_bytes();
        image[12..16].copy_from_slice(&crc);
        let Ok(dictionary) = Dictionary::new(&image) else { return Ok(()) };
        prop_assert!(dictionary.words().all(|word| dictionary.contains(&word)));

        let mut graph = dirty_memory(Board::memory_needed(game.shape()));
        let board = Board::new(&mut graph, &game.squares, &game.edges).unwrap();
        let mut memory = dirty_memory(Player::memory_wanted(game.shape(), &dictionary, game.settings()));
        let mut player = Player::new(&mut memory, board, dictionary, game.settings()).unwrap();
        player.set_effort(100_000);
        game.deal_to(&mut player, 100_000, |play| assert!(dictionary.contains(play.word())));
    }
}
