//! The pieces in which a long input is uploaded, each small enough for one message.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::Word;

/// Up to `N` values, held inline.
pub type Batch<T, const N: usize> = heapless::Vec<T, N, u8>;

/// Takes from `values` until the batch is full or they end.
pub fn batch_of<T, const N: usize>(values: impl IntoIterator<Item = T>) -> Batch<T, N> {
    values.into_iter().take(N).collect()
}

/// Cuts `values` into batches, none of them empty.
///
/// ```
/// use parlor_core::engine::{Batch, batches_of};
///
/// let batches: Vec<Batch<u8, 2>> = batches_of([1, 2, 3]).collect();
/// assert_eq!((&batches[0][..], &batches[1][..]), (&[1, 2][..], &[3][..]));
/// ```
pub fn batches_of<T, const N: usize>(
    values: impl IntoIterator<Item = T>,
) -> impl Iterator<Item = Batch<T, N>> {
    let mut values = values.into_iter().fuse();
    core::iter::from_fn(move || Some(batch_of(&mut values)).filter(|batch| !batch.is_empty()))
}

/// As many whole words as fit in one message: their letters, with a space after each word.
///
/// ```
/// use parlor_core::{Word, engine::WordBatch};
///
/// let words: [Word; 2] = ["pajamas".parse()?, "caravan".parse()?];
/// let batch = WordBatch::split(&words).next().unwrap();
/// assert!(batch.words().eq(words));
/// # Ok::<(), parlor_core::WordError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(transparent)]
pub struct WordBatch(heapless::Vec<u8, { Self::BYTES }, u8>);

impl<'de> Deserialize<'de> for WordBatch {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let batch = Self(Deserialize::deserialize(from)?);
        let is_word = |text: &[u8]| text.is_empty() || Word::from_ascii(text).is_ok();
        let is_sound = batch.0.split(|&byte| byte == b' ').all(is_word);
        is_sound.then_some(batch).ok_or_else(|| D::Error::custom("a text that is no word"))
    }
}

impl WordBatch {
    /// A message, less its tags and this batch's length.
    const BYTES: usize = 232;

    /// Cuts `words` into batches, none of them empty.
    pub fn split<'w>(words: impl IntoIterator<Item = &'w Word>) -> impl Iterator<Item = Self> {
        let mut words = words.into_iter().peekable();
        core::iter::from_fn(move || {
            let (mut text, mut len) = ([0; Self::BYTES + Word::MAX_LEN], 0);
            while let Some(word) = words.next_if(|word| len + word.len() < Self::BYTES) {
                text[len..][..Word::MAX_LEN].copy_from_slice(word.padded());
                text[len + word.len()] = b' ';
                len += word.len() + 1;
            }
            heapless::Vec::from_slice(&text[..len]).ok().filter(|_| len > 0).map(Self)
        })
    }

    /// The words.
    pub fn words(&self) -> impl Iterator<Item = Word> + Clone {
        let mut rest = &self.0[..];
        core::iter::from_fn(move || {
            rest = rest.trim_ascii_start();
            let slowly = || Word::from_ascii(rest.split(|&byte| byte == b' ').next()?).ok();
            let word = rest.first_chunk().and_then(Word::leading).or_else(slowly)?;
            rest = rest.get(word.len() + 1..).unwrap_or_default();
            Some(word)
        })
    }
}
