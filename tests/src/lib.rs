//! What the tests and benchmarks share.

#![allow(clippy::missing_panics_doc, reason = "a panic is how a test fails")]

pub mod device;
pub mod programs;
pub mod reference;
pub mod table;

use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use proptest::test_runner::{Config, RngSeed};
use tempfile::{NamedTempFile, TempPath};

/// Settings for a property test of `cases` cases, the same ones on every run.
///
/// `PARLOR_TEST_SEED` picks other cases, and `PARLOR_TEST_SCALE` multiplies their number.
pub fn seeded(cases: u32) -> Config {
    let setting =
        |name: &str| std::env::var(name).ok().map(|text| text.parse::<u32>().expect(name));
    Config {
        cases: cases * setting("PARLOR_TEST_SCALE").unwrap_or(1),
        rng_seed: RngSeed::Fixed(setting("PARLOR_TEST_SEED").unwrap_or(0).into()),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A buffer for the core, filled with junk so that a solver that counts on zeros fails.
pub fn dirty_memory(bytes: u64) -> Vec<u8> {
    vec![0xA5; bytes as usize]
}

/// The dictionary image of words that come in any order.
pub fn image_of(words: &[Word]) -> Vec<u8> {
    let mut words = words.to_vec();
    words.sort();
    let mut memory = dirty_memory(Dictionary::memory_to_build(&words));
    Dictionary::build(&mut memory, &words).unwrap().image().to_vec()
}

/// A word list in a file, which is removed when this is dropped.
pub fn list_file(words: &[impl AsRef<str>]) -> TempPath {
    let file = NamedTempFile::new().unwrap().into_temp_path();
    std::fs::write(&file, words.iter().map(AsRef::as_ref).collect::<Vec<_>>().join("\n")).unwrap();
    file
}
