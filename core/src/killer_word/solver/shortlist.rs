//! The search that looks only at the few words that could win, given an [`Index`].
//!
//! A word's *promise* is its cost if Sean skips nothing: the letters that come before its
//! last one in the order, less its own. Bit sets list the words by falling promise, and
//! the search ends when that falls below the best cost found.
//!
//! Each listed word is scored from the end of its round backwards. There the board is
//! nearly full and few words agree with it, so that is where Sean skips, and a single
//! intersection of bit sets refutes most words.

use arrayvec::ArrayVec;

use super::chunk::{Chunk, ones};
use super::dictionary::Dictionary;
use super::index::{Index, Table};
use super::packing::Packing;
use super::{Best, DictionarySize};
use crate::arena::{Arena, Footprint};
use crate::killer_word::{LetterOrder, bit};
use crate::{Letter, OutOfMemory, Word};

/// The steps allowed for each word of a length: about what splitting them would take.
/// In a sparse dictionary no word comes near its promise, and splitting is faster.
const STEPS_PER_WORD: u32 = 12;
/// How many more searches of a length may run out of steps than finish, before it is given up.
const PATIENCE: u8 = 2;

pub(super) struct Shortlist<'m> {
    index: Index<'m>,
    /// By length.
    patience: &'m mut [u8],
}

impl<'m> Shortlist<'m> {
    pub(super) const fn footprint(before: Footprint, size: DictionarySize) -> Footprint {
        Index::footprint(before, size).and::<u8>(size.longest() + 1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, size: DictionarySize) -> Result<Self, OutOfMemory> {
        Ok(Self { index: Index::carve(arena, size)?, patience: arena.take(size.longest() + 1)? })
    }

    pub(super) fn clear(&mut self) {
        self.index.clear();
        self.patience.fill(PATIENCE);
    }

    /// Improves `best` by the words of this length. True if none of them can now beat it.
    // Never inlined, so that a chip without room for the index spends no stack on it.
    #[inline(never)]
    pub(super) fn settle(
        &mut self,
        dictionary: &Dictionary<'_>,
        length: usize,
        order: &LetterOrder,
        best: &mut Best,
        steps: &mut u32,
    ) -> bool {
        let patience = &mut self.patience[length];
        if *patience == 0 {
            return false;
        }
        let (table, group) = (self.index.table(dictionary, length), dictionary.group(length));
        let allowed = STEPS_PER_WORD * table.heads.len().max(Chunk::WORDS / 8) as u32;
        let mut search = Search::new(table, &dictionary.packing, group.alphabet, order, allowed);
        let settled = search.run(group.most_misses(), best).is_some();
        *steps = steps.saturating_sub(allowed - search.steps);
        *patience = if settled { patience.saturating_add(1) } else { *patience - 1 };
        settled
    }
}

/// One order against the words of one length. Its methods give `None` when the steps run out.
///
/// Letters that none of these words use are left out, and the rest are known by their *turns*.
struct Search<'s> {
    table: Table<'s>,
    packing: &'s Packing<'s>,
    /// By turn.
    letters: ArrayVec<Letter, { Letter::COUNT }>,
    /// By letter.
    turns: [u8; Letter::COUNT],
    steps: u32,
}

/// A board, as a bit for each of its blanks and for each turn that has hit.
#[derive(Clone, Copy)]
struct Stage {
    blanks: u32,
    hits: u32,
}

impl<'s> Search<'s> {
    fn new(
        table: Table<'s>,
        packing: &'s Packing<'s>,
        alphabet: u32,
        order: &LetterOrder,
        steps: u32,
    ) -> Self {
        let (mut letters, mut turns) = (ArrayVec::new(), [0; Letter::COUNT]);
        for &letter in order.letters().iter().filter(|&&letter| alphabet & bit(letter) != 0) {
            turns[letter.index()] = letters.len() as u8;
            letters.push(letter);
        }
        Self { table, packing, letters, turns, steps }
    }

    fn spend(&mut self, steps: usize) -> Option<()> {
        self.steps = self.steps.checked_sub(steps as u32)?;
        Some(())
    }

    fn run(&mut self, highest_promise: u32, best: &mut Best) -> Option<()> {
        for promise in (0..=highest_promise).rev() {
            if promise < best.misses {
                break;
            }
            for count in 1..=self.table.length.min(self.letters.len() - promise as usize) {
                for chunk in 0..self.table.width {
                    self.try_chunk(chunk, promise, count, best)?;
                }
            }
        }
        Some(())
    }

    /// Scores the words of a chunk that have this promise and `count` different letters.
    fn try_chunk(
        &mut self,
        chunk: usize,
        promise: u32,
        count: usize,
        best: &mut Best,
    ) -> Option<()> {
        let last = promise as usize + count - 1;
        self.spend(self.letters.len() - last)?;
        let ending_there = self.table.having(self.letters[last])[chunk];
        let mut listed = ending_there.and(self.table.with_letters(count)[chunk]);
        for &later in &self.letters[last + 1..] {
            listed = listed.and_not(self.table.having(later)[chunk]);
        }
        let heads = &self.table.heads[chunk * Chunk::WORDS..];
        listed.members().try_for_each(|member| self.try_word(heads[member], promise, best))
    }

    /// Takes the word's letters off the board, last first, and counts the skips before each.
    fn try_word(&mut self, head: u64, promise: u32, best: &mut Best) -> Option<()> {
        let to_win = best.misses + u32::from(head >= best.head);
        if promise < to_win {
            return Some(());
        }
        self.spend(self.table.length)?;
        let word: ArrayVec<Letter, { Word::MAX_LEN }> = self.packing.letters(head).collect();
        let hits = word.iter().fold(0, |hits, letter| hits | 1 << self.turns[letter.index()]);
        let (mut stage, mut misses) = (Stage { blanks: 0, hits }, promise);
        while let Some(turn) = stage.hits.checked_ilog2() {
            stage.hits ^= 1 << turn;
            for (place, &letter) in word.iter().enumerate() {
                stage.blanks |= u32::from(letter == self.letters[turn as usize]) << place;
            }
            let between = (1 << turn) - (stage.hits + 1).next_power_of_two();
            misses -= self.skipped(&word, stage, between)?.count_ones();
            if misses < to_win {
                return Some(());
            }
        }
        *best = Best { misses, head };
        Some(())
    }

    /// Those of `turns` that Sean skips while `word`'s board stands at `stage`.
    fn skipped(&mut self, word: &[Letter], stage: Stage, mut turns: u32) -> Option<u32> {
        if turns == 0 || stage.blanks & self.table.varying == 0 {
            return Some(turns);
        }
        let shown = self.table.varying & !stage.blanks;
        let shown: ArrayVec<&[Chunk], { Word::MAX_LEN }> =
            ones(shown.into()).map(|place| self.table.having_at(word[place], place)).collect();
        self.spend(self.table.width * (1 + shown.len() / 2))?;
        for chunk in 0..self.table.width {
            let rivals = shown.iter().fold(Chunk::ALL, |rivals, row| rivals.and(row[chunk]));
            if rivals.any() {
                turns &= !self.called(rivals, chunk, stage, turns)?;
                if turns == 0 {
                    break;
                }
            }
        }
        Some(turns)
    }

    /// Those of `turns` that Sean calls for the sake of one chunk's `rivals`.
    ///
    /// Earlier misses and earlier hits each have a loop, so that no branch is hard to predict.
    fn called(&mut self, mut rivals: Chunk, chunk: usize, stage: Stage, turns: u32) -> Option<u32> {
        let (first, end) = (turns.trailing_zeros() as usize, turns.ilog2() as usize + 1);
        self.spend(end)?;
        for miss in ones(!u64::from(stage.hits) & ((1 << first) - 1)) {
            rivals = rivals.and_not(self.table.having(self.letters[miss])[chunk]);
        }
        if !rivals.any() {
            return Some(0);
        }
        // A hit shows all of the letter's places, so no rival has it in a blank.
        for place in ones(stage.blanks.into()) {
            for hit in ones(stage.hits.into()) {
                rivals = rivals.and_not(self.table.having_at(self.letters[hit], place)[chunk]);
            }
        }
        let mut called = 0;
        for turn in first..end {
            let having = self.table.having(self.letters[turn])[chunk];
            called |= u32::from(rivals.and(having).any()) << turn;
            rivals = rivals.and_not(having);
        }
        Some(called & turns)
    }
}
