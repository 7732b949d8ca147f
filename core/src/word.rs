//! Letters and words, which three of the games share.

use core::fmt::{self, Write};
use core::str::FromStr;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// One of the 26 letters, without case. It shows in lower case.
///
/// ```
/// use parlor_core::Letter;
///
/// assert_eq!(Letter::from_ascii(b'C'), Letter::from_index(2));
/// assert_eq!(Letter::from_ascii(b'?'), None);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(u8);

impl Letter {
    /// The size of the alphabet.
    pub const COUNT: usize = 26;

    /// What `A` to `Z` score in Scrabble. A dictionary rates its words by them.
    pub(crate) const POINTS: [u8; Self::COUNT] =
        [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];

    /// The letter with this place in the alphabet, from 0.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Self::COUNT { Some(Self(index as u8)) } else { None }
    }

    /// The letter that this byte spells, in either case.
    pub const fn from_ascii(byte: u8) -> Option<Self> {
        Self::from_index(byte.to_ascii_lowercase().wrapping_sub(b'a') as usize)
    }

    /// `a` to `z`.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Its place in the alphabet, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The letter in lower case.
    pub const fn to_ascii(self) -> u8 {
        b'a' + self.0
    }
}

/// Why some text is not a [`Word`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WordError {
    /// It has no letters, or more than [`Word::MAX_LEN`].
    #[error("a word has 1 to 32 letters")]
    Length,
    /// It holds something other than a letter.
    #[error("a word has only the letters a to z")]
    NotALetter,
}

/// A word of 1 to 32 letters, held inline. It shows in lower case and sorts alphabetically.
///
/// ```
/// let word: parlor_core::Word = "Banana".parse()?;
/// assert_eq!(word.as_str(), "banana");
/// # Ok::<(), parlor_core::WordError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Word {
    /// Lower-case ASCII, then zeros.
    text: [u8; Self::MAX_LEN],
    len: u8,
}

impl Word {
    /// The most letters in a word.
    pub const MAX_LEN: usize = 32;

    /// The word that these bytes spell, in either case.
    #[inline]
    pub const fn from_ascii(text: &[u8]) -> Result<Self, WordError> {
        if text.is_empty() || text.len() > Self::MAX_LEN {
            return Err(WordError::Length);
        }
        let mut word = Self { text: [0; Self::MAX_LEN], len: text.len() as u8 };
        let mut place = 0;
        while place < text.len() {
            let Some(letter) = Letter::from_ascii(text[place]) else {
                return Err(WordError::NotALetter);
            };
            (word.text[place], place) = (letter.to_ascii(), place + 1);
        }
        Ok(word)
    }

    /// The letters that `text` begins with, if there are 1 to 15.
    ///
    /// It tests all bytes at once, so a reader of many words has no branch on their lengths.
    ///
    /// ```
    /// use parlor_core::Word;
    ///
    /// assert_eq!(Word::leading(b"Banana, caravan."), "banana".parse().ok());
    /// ```
    #[inline]
    pub fn leading(text: &[u8; 16]) -> Option<Self> {
        const fn each(byte: u8) -> u128 {
            u128::from_le_bytes([byte; 16])
        }
        let lower = u128::from_le_bytes(*text) | each(b'a' - b'A');
        // The top bit of each byte holds the outcome of that byte's test.
        let reaches = |least: u8| (lower & each(0x7F)) + each(0x80 - least);
        let others = (!reaches(b'a') | reaches(b'z' + 1) | lower) & each(0x80);
        let len = (others.trailing_zeros() / 8) as u8;
        (1..16).contains(&len).then(|| {
            let mut word = Self { text: [0; Self::MAX_LEN], len };
            word.text[..16].copy_from_slice(&(lower & ((1 << (8 * len)) - 1)).to_le_bytes());
            word
        })
    }

    /// The word of these letters.
    pub fn from_letters(letters: impl IntoIterator<Item = Letter>) -> Result<Self, WordError> {
        let mut word = Self { text: [0; Self::MAX_LEN], len: 0 };
        for letter in letters {
            *word.text.get_mut(usize::from(word.len)).ok_or(WordError::Length)? = letter.to_ascii();
            word.len += 1;
        }
        if word.len == 0 { Err(WordError::Length) } else { Ok(word) }
    }

    /// How many letters it has.
    #[expect(clippy::len_without_is_empty, reason = "a word is never empty")]
    pub const fn len(&self) -> usize {
        self.len as usize
    }

    /// Its letters, first to last.
    #[inline]
    pub fn letters(&self) -> impl DoubleEndedIterator<Item = Letter> + ExactSizeIterator + Clone {
        self.as_bytes().iter().map(|byte| Letter(byte - b'a'))
    }

    /// The word as lower-case ASCII.
    #[inline]
    pub fn as_bytes(&self) -> &[u8] {
        &self.text[..self.len()]
    }

    /// The same with zeros after it, for loops and copies whose length is not the word's.
    pub(crate) const fn padded(&self) -> &[u8; Self::MAX_LEN] {
        &self.text
    }

    /// The word in lower case.
    pub fn as_str(&self) -> &str {
        core::str::from_utf8(self.as_bytes()).unwrap_or_default()
    }
}

impl FromStr for Word {
    type Err = WordError;

    fn from_str(text: &str) -> Result<Self, WordError> {
        Self::from_ascii(text.as_bytes())
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_char(self.to_ascii().into())
    }
}

impl fmt::Debug for Letter {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "'{self}'")
    }
}

impl fmt::Display for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.pad(self.as_str())
    }
}

impl fmt::Debug for Word {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "\"{self}\"")
    }
}

// Both travel as ASCII and are checked on arrival, so no message holds an invalid one.

impl Serialize for Letter {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u8(self.to_ascii())
    }
}

impl<'de> Deserialize<'de> for Letter {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let byte = u8::deserialize(deserializer)?;
        Self::from_ascii(byte).ok_or_else(|| de::Error::custom(WordError::NotALetter))
    }
}

impl core::hash::Hash for Word {
    // Numbers hash faster than a slice. The zeros already tell the length.
    #[inline]
    fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
        for &half in self.text.as_chunks().0 {
            state.write_u128(u128::from_le_bytes(half));
        }
    }
}

impl Serialize for Word {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        // Postcard writes both alike, and bytes spare a chip the code that checks UTF-8.
        if serializer.is_human_readable() {
            serializer.serialize_str(self.as_str())
        } else {
            serializer.serialize_bytes(self.as_bytes())
        }
    }
}

impl<'de> Deserialize<'de> for Word {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let word = if deserializer.is_human_readable() {
            heapless::String::<{ Self::MAX_LEN }>::deserialize(deserializer)?.parse()
        } else {
            Self::from_ascii(Deserialize::deserialize(deserializer)?)
        };
        word.map_err(de::Error::custom)
    }
}
