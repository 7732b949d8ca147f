//! The order in which Sean tries the letters.

use core::fmt;
use core::str::FromStr;

use serde::de::{self, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};

use super::bit;
use crate::Letter;

/// An ordering of all 26 letters, each once.
///
/// ```
/// use parlor_core::killer_word::LetterOrder;
///
/// assert!("etaoisnhrdlcumwfgypbvkjxqz".parse::<LetterOrder>().is_ok());
/// let error = "etaoisnhrdlcumwfgypbvkjxqq".parse::<LetterOrder>().unwrap_err();
/// assert_eq!(error.to_string(), "the letter order has 'q' twice and no 'z'");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(transparent)]
pub struct LetterOrder([Letter; Letter::COUNT]);

/// Why some text is not a [`LetterOrder`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum OrderError {
    /// The byte at this offset is no letter.
    #[error("a letter order has only the letters a to z")]
    NotALetter(usize),
    /// It has this many letters, not 26.
    #[error("a letter order has 26 letters, not {0}")]
    Length(usize),
    /// One letter stands in the place of another.
    #[error("the letter order has '{repeated}' twice and no '{missing}'")]
    Repeat {
        /// The first letter to come again.
        repeated: Letter,
        /// The offset at which it does.
        offset: usize,
        /// The first letter of the alphabet that never comes.
        missing: Letter,
    },
}

impl LetterOrder {
    /// The order that these bytes spell, in either case.
    pub fn from_ascii(text: &[u8]) -> Result<Self, OrderError> {
        let mut letters = heapless::Vec::<Letter, { Letter::COUNT }>::new();
        let wrong_length = OrderError::Length(text.len());
        for (offset, &byte) in text.iter().enumerate() {
            let letter = Letter::from_ascii(byte).ok_or(OrderError::NotALetter(offset))?;
            letters.push(letter).map_err(|_| wrong_length)?;
        }
        letters.into_array().map_err(|_| wrong_length).and_then(Self::try_from)
    }

    /// Its letters, first to last.
    pub const fn letters(&self) -> &[Letter; Letter::COUNT] {
        &self.0
    }
}

impl TryFrom<[Letter; Letter::COUNT]> for LetterOrder {
    type Error = OrderError;

    fn try_from(letters: [Letter; Letter::COUNT]) -> Result<Self, OrderError> {
        let (mut seen, mut repeat) = (0, None);
        for (offset, &letter) in letters.iter().enumerate() {
            if seen & bit(letter) != 0 {
                repeat = repeat.or(Some((offset, letter)));
            }
            seen |= bit(letter);
        }
        match repeat.zip(Letter::from_index(seen.trailing_ones() as usize)) {
            Some(((offset, repeated), missing)) => {
                Err(OrderError::Repeat { repeated, offset, missing })
            }
            None => Ok(Self(letters)),
        }
    }
}

// By hand, since serde unrolls an array into a kilobyte of flash.
impl<'de> Deserialize<'de> for LetterOrder {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_tuple(Letter::COUNT, Letters)
    }
}

struct Letters;

impl<'de> Visitor<'de> for Letters {
    type Value = LetterOrder;

    fn expecting(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str("26 letters")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut letters: A) -> Result<LetterOrder, A::Error> {
        let mut next =
            || letters.next_element()?.ok_or_else(|| de::Error::invalid_length(0, &self));
        let mut order = [next()?; Letter::COUNT];
        for letter in &mut order[1..] {
            *letter = next()?;
        }
        order.try_into().map_err(de::Error::custom)
    }
}

impl FromStr for LetterOrder {
    type Err = OrderError;

    fn from_str(text: &str) -> Result<Self, OrderError> {
        Self::from_ascii(text.as_bytes())
    }
}

impl fmt::Display for LetterOrder {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|letter| write!(out, "{letter}"))
    }
}
