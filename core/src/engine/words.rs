//! A game's dictionary image: the one in flash, or one that is uploaded to the front of the memory.

use serde::{Deserialize, Serialize};

use super::session::Context;
use super::{Batch, Fault};
use crate::Search;
use crate::dictionary::{Check, Dictionary, Header};

/// Some bytes of a dictionary image.
pub type ImageBatch = Batch<u8, 232>;

/// Where a game's dictionary comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum WordSource {
    /// The image in the engine's flash, if it has this digest.
    Flash(u64),
    /// An image of this many bytes, which is uploaded.
    Upload(u32),
}

impl WordSource {
    /// The bytes of the engine's memory that the image takes.
    pub const fn memory_needed(self) -> u64 {
        match self {
            Self::Flash(_) => 0,
            Self::Upload(bytes) => (bytes as u64).next_multiple_of(8),
        }
    }
}

/// The engine's flash does not hold the words that a request names, or an upload is no sound image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("the engine does not have this dictionary")]
pub struct NoDictionary;

/// An image, and how far it has come.
#[derive(Default)]
pub(super) struct Words {
    /// 0 for the one in flash.
    uploaded: usize,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    Missing,
    /// With the bytes that have come.
    Arriving(usize),
    Checking(Check),
    Ready(Header),
}

impl Words {
    /// Before an upload, see that the memory has [`WordSource::memory_needed`].
    pub fn new(source: WordSource, flash: &[u8]) -> Self {
        let (uploaded, stage) = match source {
            WordSource::Flash(digest) => {
                (0, Check::with_digest(flash, digest).map(Stage::Checking))
            }
            WordSource::Upload(bytes) => {
                (bytes as usize, (bytes > 0).then_some(Stage::Arriving(0)))
            }
        };
        Self { uploaded, stage: stage.unwrap_or_default() }
    }

    /// The image in flash, whose check gave this header. The default one has no words.
    pub const fn checked(header: Header) -> Self {
        Self { uploaded: 0, stage: Stage::Ready(header) }
    }

    /// A dictionary of the sizes that the image is said to have, and of none while it arrives.
    pub fn sizes(&self) -> Option<Dictionary<'static>> {
        let header = match &self.stage {
            Stage::Missing => return None,
            Stage::Arriving(_) => Header::default(),
            Stage::Checking(check) => check.header(),
            Stage::Ready(header) => *header,
        };
        Some(Dictionary::resume(&[], header))
    }

    pub const fn is_ready(&self) -> bool {
        matches!(self.stage, Stage::Ready(_))
    }

    /// The bytes at the front of the memory that it takes.
    pub const fn memory_used(&self) -> usize {
        self.uploaded.next_multiple_of(8)
    }

    /// Stores the next piece of an upload. One that is refused changes nothing.
    pub fn receive(&mut self, memory: &mut [u8], piece: &[u8]) -> Result<(), Fault> {
        let Stage::Arriving(received) = self.stage else { return Err(Fault::OutOfOrder) };
        let (image, end) = (&mut memory[..self.uploaded], received + piece.len());
        image.get_mut(received..end).ok_or(Fault::OutOfRange)?.copy_from_slice(piece);
        self.stage = if end < image.len() {
            Stage::Arriving(end)
        } else {
            Check::new(image).map_or(Stage::Missing, Stage::Checking)
        };
        Ok(())
    }

    /// Goes on with the check of a complete image. It ends in false if there is no sound one.
    #[inline(never)]
    pub fn check(&mut self, context: &mut Context<'_>) -> Search<bool> {
        if let Stage::Checking(check) = &mut self.stage {
            let image =
                if self.uploaded == 0 { context.flash } else { &context.memory[..self.uploaded] };
            self.stage = match check.advance(image, context.steps) {
                Ok(Search::Working(progress)) => return Search::Working(progress),
                Ok(Search::Done(header)) => Stage::Ready(header),
                Err(_) => Stage::Missing,
            };
        }
        Search::Done(!matches!(self.stage, Stage::Missing))
    }

    /// The dictionary once it is checked, and the memory after it.
    pub fn split<'m>(
        &self,
        memory: &'m mut [u8],
        flash: &'m [u8],
    ) -> Result<(Dictionary<'m>, &'m mut [u8]), Fault> {
        let Stage::Ready(header) = self.stage else { return Err(Fault::OutOfOrder) };
        let (image, rest) = memory.split_at_mut(self.memory_used());
        Ok((Dictionary::resume(if image.is_empty() { flash } else { image }, header), rest))
    }
}
