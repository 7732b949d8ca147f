//! Finds the word that costs Sean most.
//!
//! Each length of word is searched in turn, against the best word so far. [`partition`]
//! can do that for any dictionary in the least memory. With room for an [`index`],
//! [`shortlist`] goes first and usually leaves it nothing to do.

mod chunk;
mod index;
mod packing;
mod partition;
mod shortlist;
mod size;
mod words;

use serde::Serialize;

use super::candidates::steps_to_count;
use super::{Board, LetterOrder};
use crate::arena::{Arena, Footprint, carved};
use crate::checked::checked;
use crate::{Letter, OutOfMemory, Progress, Search, Word};
use index::Index;
use partition::{Partition, Split};
use shortlist::Listing;
pub use size::{DictionarySize, SizeError};
use words::PackedWords;

/// The word that costs Sean most; among equals, the earliest in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Killer {
    pub(super) word: Word,
    pub(super) misses: u8,
}

checked!(Killer { word: Word, misses: u8 } if |killer| {
    let is_absent = |&letter: &Letter| killer.word.letters().all(|held| held != letter);
    usize::from(killer.misses) <= Letter::all().filter(is_absent).count()
});

impl Killer {
    /// The word.
    pub const fn word(self) -> Word {
        self.word
    }

    /// The points that it costs him.
    pub const fn misses(self) -> u8 {
        self.misses
    }
}

/// Why a word cannot be added to a dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum AddError {
    /// It already has as many words as its size says.
    #[error("the dictionary is full")]
    Full,
    /// The word is longer than its size says.
    #[error("the word is longer than the dictionary allows")]
    TooLong,
}

/// A packed word and its score.
#[derive(Clone, Copy, Debug)]
struct Best {
    misses: u32,
    head: u64,
}

impl Best {
    /// Every word beats it: no head has all its bits set.
    const NONE: Self = Self { misses: 0, head: u64::MAX };

    fn offer(&mut self, rival: Self) {
        if (rival.misses, self.head) > (self.misses, rival.head) {
            *self = rival;
        }
    }
}

/// How far the search for one order has come.
#[derive(Clone, Copy, Debug)]
struct Cursor {
    order: LetterOrder,
    /// The last length of word that it has begun on. Short words tend to cost most, and go first.
    length: usize,
    best: Best,
    /// Where the shortlist stands, if it has this length in hand.
    listing: Option<Listing>,
    split: Option<Split>,
}

/// All of a [`Solver`] that is not in its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolverState {
    size: DictionarySize,
    paused: Option<Cursor>,
    /// Whether words have been added since the last search.
    changed: bool,
    pub memory_used: u64,
}

/// A dictionary in the caller's memory, and the search for its killer words.
///
/// ```
/// use parlor_core::Search;
/// use parlor_core::killer_word::{DictionarySize, Solver};
///
/// let mut memory = [0; 1024];
/// let mut solver = Solver::new(&mut memory, DictionarySize::new(3, 7)?)?;
/// for word in ["banana", "caravan", "pajamas"] {
///     solver.add(&word.parse()?)?;
/// }
/// let order = "abcdefghijklmnopqrstuvwxyz".parse()?;
/// let Search::Done(Some(killer)) = solver.find_killer(&order, 1000) else { panic!() };
/// assert_eq!((killer.word().as_str(), killer.misses()), ("pajamas", 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver<'m> {
    pub(crate) state: SolverState,
    tables: Tables<'m>,
}

crate::arena::debug_by!(Solver<'_>, state);

carved! {
    struct Tables<'m>(size: DictionarySize, is_roomy: bool; split: Option<Split>) {
        dictionary: PackedWords<'m> = carve(size),
        partition: Partition<'m> = carve(size; split),
        index: Option<Index<'m>> = carve_if(is_roomy, size),
    }
}

impl<'m> Solver<'m> {
    /// The least memory that will do: 8 bytes a word at the contest's sizes, and under 1 KiB.
    pub const fn memory_needed(size: DictionarySize) -> u64 {
        Tables::footprint(Footprint::EMPTY, size, false).bytes()
    }

    /// The memory with which it is fastest. The answers are the same.
    pub const fn memory_wanted(size: DictionarySize) -> u64 {
        Tables::footprint(Footprint::EMPTY, size, true).bytes()
    }

    /// An empty dictionary with room for `size`.
    pub fn new(memory: &'m mut [u8], size: DictionarySize) -> Result<Self, OutOfMemory> {
        let state = SolverState { size, paused: None, changed: true, memory_used: 0 };
        let mut solver = Self::resume(memory, state)?;
        solver.tables.dictionary.clear();
        Ok(solver)
    }

    pub(crate) fn resume(memory: &'m mut [u8], state: SolverState) -> Result<Self, OutOfMemory> {
        let roomy = memory.len() as u64 >= Self::memory_wanted(state.size);
        let arena = &mut Arena::new(memory, Self::memory_needed(state.size))?;
        let split = state.paused.and_then(|paused| paused.split);
        let tables = Tables::carve(arena, state.size, roomy, split)?;
        Ok(Self { state: SolverState { memory_used: arena.used(), ..state }, tables })
    }

    /// Appends a word to the dictionary. A repeat changes no killer word.
    pub fn add(&mut self, word: &Word) -> Result<(), AddError> {
        if self.is_full() {
            return Err(AddError::Full);
        } else if word.len() > self.state.size.longest() {
            return Err(AddError::TooLong);
        }
        self.tables.dictionary.push(word);
        (self.state.paused, self.state.changed) = (None, true);
        Ok(())
    }

    pub(crate) fn is_full(&self) -> bool {
        self.tables.dictionary.len() == self.state.size.words()
    }

    /// The next word that agrees with `board`, after the first `next` of its length.
    pub(crate) fn next_admitted(
        &self,
        board: &Board,
        next: &mut u32,
        steps: &mut u32,
    ) -> Search<Option<Word>> {
        let (dictionary, length) = (&self.tables.dictionary, board.cells().len());
        let heads = &dictionary.heads[dictionary.range(length)];
        for &head in &heads[*next as usize..] {
            if *steps == 0 {
                return Search::Working(Progress::new(*next, heads.len() as u32));
            }
            let letters = dictionary.packing.letters(head).enumerate();
            let agreeing = letters.take_while(|&(at, letter)| board.allows(at, letter)).count();
            (*next, *steps) = (*next + 1, steps.saturating_sub(2 + agreeing as u32));
            if agreeing == length {
                *steps = steps.saturating_sub(steps_to_count(length));
                return Search::Done(dictionary.packing.unpack(head));
            }
        }
        Search::Done(None)
    }

    /// Searches for about `steps` steps. Only an empty dictionary has no killer word.
    ///
    /// After [`Search::Working`], a call with the same order goes on where that one stopped.
    pub fn find_killer(&mut self, order: &LetterOrder, mut steps: u32) -> Search<Option<Killer>> {
        self.spend(order, &mut steps)
    }

    /// As [`Self::find_killer`], but leaves in `steps` what it did not use.
    #[inline(never)]
    pub(crate) fn spend(&mut self, order: &LetterOrder, steps: &mut u32) -> Search<Option<Killer>> {
        let Self { state, tables: Tables { dictionary, partition, index } } = self;
        if let (true, Some(index)) = (core::mem::take(&mut state.changed), &mut *index) {
            index.clear();
        }
        let paused = state.paused.take().filter(|paused| paused.order == *order);
        let Cursor { mut length, mut best, mut listing, .. } = paused.unwrap_or_else(|| {
            partition.clear();
            Cursor { order: *order, length: 0, best: Best::NONE, listing: None, split: None }
        });
        while *steps > 0 {
            if let Some(at) = &mut listing {
                let settle = |it: &mut Index<'_>| {
                    it.settle(dictionary, (length, at), order, &mut best, steps)
                };
                let Some(is_settled) = index.as_mut().map_or(Some(false), settle) else { break };
                if !is_settled {
                    partition.begin(dictionary, length, order);
                }
                listing = None;
            }
            if !partition.run(dictionary, length, order, &mut best, steps) {
                break;
            }
            let Some(next) = dictionary.next_length(length, best.misses) else {
                let word = (length > 0).then(|| dictionary.packing.unpack(best.head)).flatten();
                return Search::Done(word.map(|word| Killer { word, misses: best.misses as u8 }));
            };
            (length, listing) = (next, Some(Listing::new(dictionary, next)));
        }
        state.paused =
            Some(Cursor { order: *order, length, best, listing, split: partition.split });
        let shorter_words = dictionary.range(length).start;
        Search::Working(Progress::new(shorter_words as u32, dictionary.len() as u32))
    }
}
