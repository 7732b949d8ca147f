//! How a solver lays out its memory: what it must have, then what makes it stronger.

use super::Strategy;
use super::class::Slot;
use super::entropy::fill_weights;
use super::plan::Pending;
use super::ranking::Ranking;
use super::search::{CoverState, Entry, Frame, Level, Set};
use super::tally::{Lanes, Tally};
use crate::arena::{Arena, Footprint};
use crate::guess_word::WordList;
use crate::{Letter, OutOfMemory};

/// The guesses that a search can always look ahead.
const LEAST_FRAMES: usize = 16;

/// The memo's entries for each word, up to 128 words. Only a long proof gains from more.
const ENTRIES_PER_WORD: usize = 512;
const ENTRIES_PER_WORD_TO_PROVE: usize = 8192;

/// How often each letter stands at one position.
pub(super) type LetterCounts = [u16; Letter::COUNT];

/// The length of each table.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    words: usize,
    answers: usize,
    weights: usize,
    letter_counts: usize,
    frames: usize,
    /// 1 if there is room for the cover test, else 0.
    covers: usize,
    entries: usize,
}

impl Layout {
    pub const fn least(words: u16, letters: u8, strategy: Strategy) -> Self {
        let most = Self::most(words, letters, strategy);
        let frames = if most.frames < LEAST_FRAMES { most.frames } else { LEAST_FRAMES };
        Self { frames, covers: matches!(strategy, Strategy::Optimal) as usize, entries: 0, ..most }
    }

    pub const fn most(words: u16, letters: u8, strategy: Strategy) -> Self {
        let (words, letters, searches) = (words as usize, letters as usize, strategy.searches());
        // Each guess that tells something adds an independent linear equation in the
        // secret's letters, and 25 for each position settle them all.
        let depth = (Letter::COUNT - 1) * letters + 1;
        let entries_per_word = match strategy {
            Strategy::Best => ENTRIES_PER_WORD,
            Strategy::Optimal => ENTRIES_PER_WORD_TO_PROVE,
            _ => 0,
        };
        let weighs = searches || matches!(strategy, Strategy::Entropy);
        Self {
            words,
            answers: letters + 1,
            weights: weighs as usize * (words + 1),
            letter_counts: matches!(strategy, Strategy::Overlap) as usize * letters,
            frames: searches as usize * if words < depth { words } else { depth },
            covers: searches as usize,
            entries: entries_per_word * if words < 128 { words } else { 128 },
        }
    }

    /// The most that `available` bytes hold: the cover test first, then frames and memo alike.
    pub fn fit(words: u16, letters: u8, strategy: Strategy, available: u64) -> Self {
        let most = Self::most(words, letters, strategy);
        let mut layout = Self::least(words, letters, strategy);
        if most.bytes() <= available {
            return most;
        }
        if (Self { covers: most.covers, ..layout }).bytes() <= available {
            layout.covers = most.covers;
        }
        // Less than `most` needs, so it fits any `usize`.
        let spare = |layout: Self| available.saturating_sub(layout.bytes()) as usize;
        let per_frame = size_of::<Frame>() + size_of::<Level>();
        layout.frames = most.frames.min(layout.frames + spare(layout) / 2 / per_frame);
        layout.entries = most.entries.min(spare(layout) / size_of::<Entry>());
        layout
    }

    pub const fn bytes(self) -> u64 {
        Footprint::EMPTY
            .and::<Slot>(self.words)
            .and::<Pending>(self.words)
            .and::<Ranking>(1)
            .and::<Lanes>(self.answers)
            .and::<u64>(self.weights)
            .and::<LetterCounts>(self.letter_counts)
            .and::<Frame>(self.frames)
            .and::<CoverState>(self.covers)
            .and::<Level>(self.covers * self.frames)
            .and::<Set>(self.covers * self.words)
            .and::<u8>(self.covers * self.words)
            .and::<Entry>(self.entries)
            .bytes()
    }
}

/// A solver's list and tables. Those that its strategy does without are empty.
pub(super) struct Workspace<'a> {
    pub list: &'a WordList<'a>,
    pub slots: &'a mut [Slot],
    pub pending: &'a mut [Pending],
    pub ranking: &'a mut Ranking,
    pub tally: Tally<'a>,
    pub weights: &'a mut [u64],
    pub letter_counts: &'a mut [LetterCounts],
    pub frames: &'a mut [Frame],
    pub cover: &'a mut [CoverState],
    pub levels: &'a mut [Level],
    pub removals: &'a mut [Set],
    pub gains: &'a mut [u8],
    pub memo: &'a mut [Entry],
    pub bytes_used: u64,
    pub bytes_available: u64,
}

impl<'a> Workspace<'a> {
    /// The same memory, list and strategy give the same tables, as they were left.
    pub fn carve(
        memory: &'a mut [u8],
        list: &'a WordList<'a>,
        strategy: Strategy,
    ) -> Result<Self, OutOfMemory> {
        let bytes_available = memory.len() as u64;
        let layout = Layout::fit(list.len(), list.letters(), strategy, bytes_available);
        let mut arena = Arena::new(memory, layout.bytes())?;
        Ok(Self {
            list,
            slots: arena.take(layout.words)?,
            pending: arena.take(layout.words)?,
            ranking: &mut arena.take(1)?[0],
            tally: Tally::new(arena.take(layout.answers)?),
            weights: arena.take(layout.weights)?,
            letter_counts: arena.take(layout.letter_counts)?,
            frames: arena.take(layout.frames)?,
            cover: arena.take(layout.covers)?,
            levels: arena.take(layout.covers * layout.frames)?,
            removals: arena.take(layout.covers * layout.words)?,
            gains: arena.take(layout.covers * layout.words)?,
            memo: arena.take(layout.entries)?,
            bytes_used: arena.used(),
            bytes_available,
        })
    }

    /// Fills the tables for a new game.
    pub fn prepare(&mut self) {
        fill_weights(self.weights);
        self.letter_counts.fill([0; Letter::COUNT]);
        for (word, slot) in (0..).zip(&mut *self.slots) {
            *slot = Slot { word, matches: 0 };
            for (counts, letter) in self.letter_counts.iter_mut().zip(self.list.spell(word)) {
                counts[usize::from(letter - b'a')] += 1;
            }
        }
    }

    /// The error for a proof that needs a deeper stack.
    pub fn lack_of_frames(&self) -> OutOfMemory {
        OutOfMemory::new(self.bytes_available + 1, self.bytes_available)
    }
}
