//! A word list, compiled into the image that an engine reads in place.

use std::sync::Arc;

use parlor_core::Word;
use parlor_core::dictionary::Dictionary;

use crate::link::Link;
use crate::status::{Failure, Result};

/// A dictionary's image. Clones share it.
#[derive(Clone)]
pub struct Image(Arc<[u8]>);

impl Image {
    /// Compiles words that come in any order.
    pub fn build(mut words: Vec<Word>) -> Result<Self> {
        words.sort_unstable();
        let mut memory = vec![0; Dictionary::memory_to_build(&words) as usize];
        let dictionary = Dictionary::build(&mut memory, &words).map_err(Failure::bad_input)?;
        Ok(Self(dictionary.image().into()))
    }

    /// How many of the first words of `ranked` make an image of at most `bytes`.
    pub fn most_that_fit(ranked: &[Word], bytes: u64) -> usize {
        let fits = |&count: &usize| {
            Self::build(ranked[..count].to_vec()).is_ok_and(|image| image.0.len() as u64 <= bytes)
        };
        (1..=ranked.len()).collect::<Vec<_>>().partition_point(fits)
    }

    pub fn dictionary(&self) -> Result<Dictionary<'_>> {
        Dictionary::new(&self.0).map_err(Failure::unable)
    }

    /// Makes this a local engine's flash, and gives the digest by which to ask any engine for it.
    pub fn offer(&self, link: &mut Link) -> Result<u64> {
        link.offer_flash(self.bytes());
        Ok(self.dictionary()?.digest())
    }

    pub fn bytes(&self) -> Arc<[u8]> {
        Arc::clone(&self.0)
    }
}

/// The failure of a game whose words are neither in a device's flash nor fit its memory.
pub fn not_in_flash(needed: u64, available: u64) -> Failure {
    Failure::unable(format!(
        "the device's flash does not hold this dictionary, and with it in memory the game needs \
         {needed} bytes, but the device has {available}; make its image with \
         `parlor dict build WORDS -o words.img`, or with --built-in in place of WORDS, and flash \
         that (`parlor-sim --flash words.img`)"
    ))
}
