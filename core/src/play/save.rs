//! The bytes of a save, which `docs/saves.md` specifies. They are released, and never change.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Error;
use crate::checksum::CRC;
use crate::dictionary::Dictionary;

const MAGIC: [u8; 4] = *b"PRLS";
const VERSION: u8 = 1;

// Where each field of the header begins. The checksum covers all that follows it.
const VERSION_AT: usize = 4;
const CHECKSUM_AT: usize = 5;
const LENGTH_AT: usize = 9;
const NAME_AT: usize = 11;
const SEED_AT: usize = 12;
const DIGEST_AT: usize = 20;

/// The games, by the numbers that saves give them.
#[derive(Clone, Copy, Debug)]
pub enum Name {
    Hangman = 1,
    Pseudominion = 2,
    GuessWord = 3,
    Battleship = 4,
    Scrabble = 5,
}

impl Name {
    const fn has_words(self) -> bool {
        !matches!(self, Self::Pseudominion | Self::Battleship)
    }

    /// Where the settings begin. Only a word game's header has the digest.
    pub(super) const fn header_len(self) -> usize {
        DIGEST_AT + if self.has_words() { 8 } else { 0 }
    }

    /// Writes the header, but for what [`seal`] adds.
    pub(super) fn write_header(self, save: &mut [u8], seed: u64, words: &Dictionary<'_>) {
        save[..VERSION_AT].copy_from_slice(&MAGIC);
        (save[VERSION_AT], save[NAME_AT]) = (VERSION, self as u8);
        save[SEED_AT..DIGEST_AT].copy_from_slice(&seed.to_le_bytes());
        if self.has_words() {
            save[DIGEST_AT..][..8].copy_from_slice(&words.digest().to_le_bytes());
        }
    }

    /// Checks the save of this game at the start of `bytes`, and gives it without what follows.
    pub(super) fn open<I>(self, bytes: &[u8]) -> Result<&[u8], Error<I>> {
        if !bytes.starts_with(&MAGIC) {
            return Err(Error::NotASave);
        }
        let [version] = field(bytes, VERSION_AT).ok_or(Error::CutOff)?;
        if version != VERSION {
            return Err(Error::Version(version));
        }
        let length = u16::from_le_bytes(field(bytes, LENGTH_AT).ok_or(Error::CutOff)?);
        let save = bytes.get(..length.into()).ok_or(Error::CutOff)?;
        if save.len() < DIGEST_AT || field(save, CHECKSUM_AT) != Some(checksum(save)) {
            return Err(Error::Damaged);
        }
        if save[NAME_AT] == self as u8 { Ok(save) } else { Err(Error::OtherGame) }
    }

    /// The seed of a save, if it is for these words.
    #[inline(never)]
    pub(super) fn seed(self, save: &[u8], words: &Dictionary<'_>) -> Option<u64> {
        let number = |at| field(save, at).map(u64::from_le_bytes);
        number(SEED_AT).filter(|_| !self.has_words() || number(DIGEST_AT) == Some(words.digest()))
    }
}

/// Brings the length and the checksum up to date.
pub(super) fn seal(save: &mut [u8]) {
    let length = (save.len() as u16).to_le_bytes();
    save[LENGTH_AT..NAME_AT].copy_from_slice(&length);
    let checksum = checksum(save);
    save[CHECKSUM_AT..LENGTH_AT].copy_from_slice(&checksum);
}

fn checksum(save: &[u8]) -> [u8; 4] {
    CRC.checksum(&save[LENGTH_AT..]).to_le_bytes()
}

fn field<const N: usize>(save: &[u8], at: usize) -> Option<[u8; N]> {
    save.get(at..).and_then(<[u8]>::first_chunk).copied()
}

/// Writes a value at the start of `out`, and gives its length.
pub(crate) fn put<I>(value: &impl Serialize, out: &mut [u8]) -> Result<usize, Error<I>> {
    postcard::to_slice(value, out).map(|written| written.len()).map_err(|_| Error::Full)
}

/// Takes a value off the front of `written`.
pub(crate) fn take<T: DeserializeOwned, I>(written: &mut &[u8]) -> Result<T, Error<I>> {
    let value;
    (value, *written) = postcard::take_from_bytes(written).map_err(|_| Error::Damaged)?;
    Ok(value)
}
