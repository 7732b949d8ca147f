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

use super::Best;
use super::chunk::Chunk;
use super::index::{Block, Index, LetterAt, Table};
use super::packing::Packing;
use super::words::PackedWords;
use crate::bits::ones;
use crate::killer_word::{LetterOrder, bit};
use crate::{Letter, Word};

/// The work allowed for each word of a length: about what splitting them would take.
/// In a sparse dictionary no word comes near its promise, and splitting is faster.
const WORK_PER_WORD: u32 = 12;
/// A unit of work combines a few chunks, which takes long without vector instructions.
const STEPS_PER_WORK: u32 = 8;
/// How many more searches of a length may run out of steps than finish, before it is given up.
const PATIENCE: i32 = 2;

/// How far the search of one length has come, from its outermost loop to its innermost.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Listing {
    work_left: u32,
    promise: u32,
    /// The number of different letters in the words being listed.
    count: usize,
    chunk: usize,
    member: usize,
    trial: Option<Trial>,
}

impl Listing {
    pub(super) fn new(dictionary: &PackedWords<'_>, length: usize) -> Self {
        let words = dictionary.range(length).len().max(Chunk::WORDS / 8) as u32;
        let promise = dictionary.group(length).most_misses();
        Self { work_left: WORK_PER_WORD * words, promise, count: 1, ..Self::default() }
    }
}

/// The scoring of one word.
#[derive(Clone, Copy, Debug)]
struct Trial {
    /// The board, as a bit for each of its blanks and for each turn that has hit.
    blanks: u32,
    hits: u32,
    /// Its promise, less the skips of the later stages.
    misses: u32,
    /// The turns of this board for which no rival has been found yet.
    skips: u32,
    /// Where to look for rivals next.
    chunk: usize,
}

impl Index<'_> {
    /// Improves `best` by the words of this length, and says whether none of them can now beat it.
    /// `None` if the steps run out first.
    // Never inlined, so that a chip without room for the index spends no stack on it.
    #[inline(never)]
    pub(super) fn settle(
        &mut self,
        dictionary: &PackedWords<'_>,
        (length, listing): (usize, &mut Listing),
        order: &LetterOrder,
        best: &mut Best,
        steps: &mut u32,
    ) -> Option<bool> {
        if self.entries[length].failures >= PATIENCE {
            return Some(false);
        }
        let (table, group) = (self.table(dictionary, length, steps)?, dictionary.group(length));
        let granted = steps.div_ceil(STEPS_PER_WORK).min(listing.work_left);
        let mut search = Lister::new(table, &dictionary.packing, group.alphabet, order, *listing);
        let settled = search.run(granted, best).is_some();
        let (work, work_left) = (search.work, listing.work_left.saturating_sub(search.work));
        *steps = steps.saturating_sub(STEPS_PER_WORK * (work + 2));
        *listing = Listing { work_left, ..search.at };
        if !settled && work_left > 0 {
            return None;
        }
        let failures = &mut self.entries[length].failures;
        *failures = failures.saturating_add(if settled { -1 } else { 1 });
        Some(settled)
    }
}

/// One order against the words of one length. Its methods give `None` when it must pause.
///
/// Letters that none of these words use are left out, and the rest are known by their *turns*.
struct Lister<'s> {
    table: Table<'s>,
    packing: &'s Packing<'s>,
    /// By turn.
    letters: ArrayVec<Letter, { Letter::COUNT }>,
    /// By letter.
    turns: [u8; Letter::COUNT],
    at: Listing,
    /// The work done in this slice, and how much is granted.
    work: u32,
    granted: u32,
}

impl<'s> Lister<'s> {
    fn new(
        table: Table<'s>,
        packing: &'s Packing<'s>,
        alphabet: u32,
        order: &LetterOrder,
        at: Listing,
    ) -> Self {
        let (mut letters, mut turns) = (ArrayVec::new(), [0; Letter::COUNT]);
        for &letter in order.letters().iter().filter(|&&letter| alphabet & bit(letter) != 0) {
            turns[letter.index()] = letters.len() as u8;
            letters.push(letter);
        }
        Self { table, packing, letters, turns, at, work: 0, granted: 0 }
    }

    /// Called once the listing has moved on, so that even the shortest slice makes progress.
    fn go_on(&self) -> Option<()> {
        (self.work < self.granted).then_some(())
    }

    fn run(&mut self, granted: u32, best: &mut Best) -> Option<()> {
        self.granted = granted;
        while self.at.promise >= best.misses {
            let most = self.table.length.min(self.letters.len() - self.at.promise as usize);
            while self.at.count <= most {
                while self.at.chunk < self.table.blocks {
                    self.try_chunk(best)?;
                    (self.at.chunk, self.at.member) = (self.at.chunk + 1, 0);
                    self.go_on()?;
                }
                (self.at.count, self.at.chunk) = (self.at.count + 1, 0);
            }
            let Some(lower) = self.at.promise.checked_sub(1) else { break };
            (self.at.promise, self.at.count) = (lower, 1);
        }
        Some(())
    }

    /// Scores the words of the listing's chunk that have its promise and its count of letters.
    fn try_chunk(&mut self, best: &mut Best) -> Option<()> {
        let Listing { promise, count, chunk, .. } = self.at;
        let last = promise as usize + count - 1;
        self.work += (self.letters.len() - last) as u32;
        let block = self.table.block(chunk);
        let mut listed = block.having(self.letters[last]).and(block.with_letters(count));
        for &later in &self.letters[last + 1..] {
            listed = listed.and_not(block.having(later));
        }
        let heads = &self.table.heads[chunk * Chunk::WORDS..];
        while let Some(member) = listed.first_from(self.at.member) {
            self.at.member = member;
            self.try_word(heads[member], best)?;
            self.at.member += 1;
            self.go_on()?;
        }
        Some(())
    }

    /// Takes the word's letters off the board, last first, and counts the skips before each.
    fn try_word(&mut self, head: u64, best: &mut Best) -> Option<()> {
        let to_win = best.misses + u32::from(head >= best.head);
        if self.at.promise < to_win {
            self.work += 1;
            return Some(());
        }
        self.work += self.table.length as u32;
        let word: ArrayVec<Letter, { Word::MAX_LEN }> = self.packing.letters(head).collect();
        let mut trial = self.at.trial.take().unwrap_or_else(|| {
            let hits = word.iter().fold(0, |hits, letter| hits | 1 << self.turns[letter.index()]);
            Trial { blanks: 0, hits, misses: self.at.promise, skips: 0, chunk: 0 }
        });
        loop {
            if self.find_skips(&word, &mut trial).is_none() {
                self.at.trial = Some(trial);
                return None;
            }
            trial.misses -= trial.skips.count_ones();
            if trial.misses < to_win {
                return Some(());
            }
            let Some(turn) = trial.hits.checked_ilog2() else { break };
            trial.hits ^= 1 << turn;
            for (place, &letter) in word.iter().enumerate() {
                trial.blanks |= u32::from(letter == self.letters[turn as usize]) << place;
            }
            (trial.skips, trial.chunk) = ((1 << turn) - (trial.hits + 1).next_power_of_two(), 0);
        }
        *best = Best { misses: trial.misses, head };
        Some(())
    }

    /// Keeps those of the trial's skips that Sean does make on its board, if the secret is `word`.
    fn find_skips(&mut self, word: &[Letter], trial: &mut Trial) -> Option<()> {
        if trial.skips == 0 || trial.blanks & self.table.varying == 0 {
            return Some(());
        }
        // Filled in place, since `collect` leaves several copies on a chip's stack.
        let mut shown = ArrayVec::<LetterAt, { Word::MAX_LEN }>::new();
        for place in ones(self.table.varying & !trial.blanks) {
            shown.push(LetterAt::new(word[place], place));
        }
        let work_per_chunk = 1 + shown.len() as u32 / 2;
        for chunk in trial.chunk..self.table.blocks {
            let block = self.table.block(chunk);
            let rivals = shown.iter().fold(Chunk::ALL, |rivals, &it| rivals.and(block.showing(it)));
            self.work += work_per_chunk;
            if rivals.any() {
                trial.skips &= !self.called(rivals, block, trial);
                if trial.skips == 0 {
                    return self.go_on();
                }
            }
            if self.go_on().is_none() {
                trial.chunk = chunk + 1;
                return None;
            }
        }
        Some(())
    }

    /// Those of the trial's skips that Sean calls for the sake of one chunk's `rivals`.
    ///
    /// Earlier misses and earlier hits each have a loop, so that no branch is hard to predict.
    fn called(&mut self, mut rivals: Chunk, block: Block<'_>, trial: &Trial) -> u32 {
        let turns = trial.skips;
        let (first, end) = (turns.trailing_zeros() as usize, turns.ilog2() as usize + 1);
        self.work += end as u32;
        for miss in ones(!trial.hits & ((1 << first) - 1)) {
            rivals = rivals.and_not(block.having(self.letters[miss]));
        }
        if !rivals.any() {
            return 0;
        }
        // A hit shows all of the letter's places, so no rival has it in a blank.
        for place in ones(trial.blanks) {
            for hit in ones(trial.hits) {
                rivals = rivals.and_not(block.showing(LetterAt::new(self.letters[hit], place)));
            }
        }
        let mut called = 0;
        for turn in first..end {
            let having = block.having(self.letters[turn]);
            called |= u32::from(rivals.and(having).any()) << turn;
            rivals = rivals.and_not(having);
        }
        called & turns
    }
}
