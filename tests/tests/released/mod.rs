//! What a release stored still opens. `.ci/released` holds the programs written against it.
//!
//! `words.img` is what release 0.1.0 wrote for `parlor dict build words.txt`. It is never made again.

mod saves;

use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use parlor_tests::device::{Device, workloads};

const WORDS: &str = include_str!("words.txt");
const IMAGE: &[u8] = include_bytes!("words.img");
const IMAGE_PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/words.img");

#[test]
fn a_released_image_opens_with_all_its_words() {
    let words: Vec<Word> = WORDS.lines().map(|word| word.parse().unwrap()).collect();
    let dictionary = Dictionary::new(IMAGE).unwrap();
    assert_eq!(dictionary.words().collect::<Vec<_>>(), words);
    assert!(words.iter().all(|word| dictionary.contains(word)));
}

/// A host uses the flash only if the stored digest is the one that it computes for the words.
#[test]
fn a_released_image_has_the_digest_that_its_words_get_today() {
    let words: Vec<_> = WORDS.lines().collect();
    let today = std::fs::read(workloads::flash_image(&words)).unwrap();
    assert_eq!(Dictionary::new(IMAGE).unwrap().digest(), Dictionary::new(&today).unwrap().digest());
}

#[test]
#[cfg_attr(windows, ignore = "the simulator needs Unix")]
fn a_device_plays_with_a_released_image_in_its_flash() {
    let device = Device::simulator(&["--memory", "8KiB", "--flash", IMAGE_PATH]);
    workloads::scrabble(&WORDS.lines().collect::<Vec<_>>(), 60).assert_same_on(&device);
}
