//! How a solver lays out its memory: what it must have, then what makes it stronger.

use super::class::Slot;
use super::cover::{Cover, Level, MAX_COVER_WORDS};
use super::entropy::weight;
use super::frame::Frame;
use super::memo::Entry;
use super::meter::Meter;
use super::position::Pending;
use super::ranking::Ranking;
use super::settings::Strategy;
use super::tally::Tally;
use crate::arena::{Arena, Footprint, carved};
use crate::guess_word::WordList;
use crate::{Letter, OutOfMemory};

/// The guesses that a search can always look ahead.
const LEAST_FRAMES: usize = 16;

/// The memo's entries for each word, up to 128 words. Only a long proof gains from more.
const ENTRIES_PER_WORD: usize = 512;
const ENTRIES_PER_WORD_TO_PROVE: usize = 8192;

/// The steps to work out one weight, on average, and to count one word's letters.
const STEPS_PER_WORD: u32 = 32;
/// The memo is cleared in runs of so many entries, at a step for each.
const ENTRIES_PER_RUN: usize = 64;

/// How often each letter stands at one position.
pub(super) type LetterCounts = [u16; Letter::COUNT];

/// The length of each table.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    words: usize,
    letters: usize,
    weights: usize,
    letter_counts: usize,
    frames: usize,
    has_cover: bool,
    entries: usize,
}

impl Layout {
    pub const fn least(words: u16, letters: u8, strategy: Strategy) -> Self {
        let most = Self::most(words, letters, strategy);
        let frames = if most.frames < LEAST_FRAMES { most.frames } else { LEAST_FRAMES };
        let has_cover = most.has_cover && matches!(strategy, Strategy::Optimal);
        Self { frames, has_cover, entries: 0, ..most }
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
            letters,
            weights: weighs as usize * (words + 1),
            letter_counts: matches!(strategy, Strategy::Overlap) as usize * letters,
            frames: searches as usize * if words < depth { words } else { depth },
            has_cover: searches && words <= MAX_COVER_WORDS,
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
        layout.has_cover |=
            most.has_cover && Self { has_cover: true, ..layout }.bytes() <= available;
        // Less than `most` needs, so it fits any `usize`.
        let spare = |layout: Self| available.saturating_sub(layout.bytes()) as usize;
        let per_frame = size_of::<Frame>() + size_of::<Level>();
        layout.frames = most.frames.min(layout.frames + spare(layout) / 2 / per_frame);
        layout.entries = most.entries.min(spare(layout) / size_of::<Entry>());
        layout
    }

    pub const fn bytes(self) -> u64 {
        Workspace::footprint(Footprint::EMPTY, self).bytes()
    }
}

carved! {
    /// A solver's tables. Those that its strategy does without are empty.
    pub(super) struct Workspace<'a>(layout: Layout; list: &'a WordList<'a>, bytes_available: u64) {
        pub list: &'a WordList<'a> = init(list),
        pub slots: &'a mut [Slot] = take(layout.words),
        pub pending: &'a mut [Pending] = take(layout.words),
        pub ranking: &'a mut Ranking = take_one(),
        pub tally: Tally<'a> = carve(layout.letters),
        pub weights: &'a mut [u64] = take(layout.weights),
        pub letter_counts: &'a mut [LetterCounts] = take(layout.letter_counts),
        pub frames: &'a mut [Frame] = take(layout.frames),
        pub cover: Option<Cover<'a>> = carve_if(layout.has_cover, layout.words, layout.frames),
        pub memo: &'a mut [Entry] = take(layout.entries),
        pub bytes_used: u64 = init(layout.bytes()),
        pub bytes_available: u64 = init(bytes_available),
    }
}

/// How far [`Workspace::prepare`] has come.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Prepared {
    weights: u16,
    words: u16,
    runs: u16,
}

impl<'a> Workspace<'a> {
    /// The same memory, list and strategy give the same tables, as they were left.
    pub fn new(
        memory: &'a mut [u8],
        list: &'a WordList<'a>,
        strategy: Strategy,
    ) -> Result<Self, OutOfMemory> {
        let available = memory.len() as u64;
        let layout = Layout::fit(list.len(), list.letters(), strategy, available);
        Self::carve(&mut Arena::new(memory, layout.bytes())?, layout, list, available)
    }

    /// Makes every word a candidate, for a new game.
    pub fn reset(&mut self) {
        self.letter_counts.fill([0; Letter::COUNT]);
        for (word, slot) in (0..).zip(&mut *self.slots) {
            *slot = Slot { word, matches: 0 };
        }
    }

    /// Fills the tables that a decision reads. False when the steps run out.
    pub fn prepare(&mut self, done: &mut Prepared, meter: &mut Meter) -> bool {
        for n in meter.afford(&mut done.weights, self.weights.len(), STEPS_PER_WORD) {
            self.weights[n] = weight(n, self.weights);
        }
        let words = if self.letter_counts.is_empty() { 0 } else { self.slots.len() };
        for word in meter.afford(&mut done.words, words, STEPS_PER_WORD) {
            for (counts, letter) in self.letter_counts.iter_mut().zip(self.list.spell(word as u16))
            {
                counts[usize::from(letter - b'a')] += 1;
            }
        }
        let runs = self.memo.len().div_ceil(ENTRIES_PER_RUN);
        for run in meter.afford(&mut done.runs, runs, ENTRIES_PER_RUN as u32) {
            let end = self.memo.len().min((run + 1) * ENTRIES_PER_RUN);
            bytemuck::fill_zeroes(&mut self.memo[run * ENTRIES_PER_RUN..end]);
        }
        // Steps are left only if all of it was paid for.
        meter.has_steps()
    }
}
