//! Finds the word that costs Sean most.
//!
//! Each length of word is searched in turn, against the best word so far. [`partition`]
//! can do that for any dictionary in the least memory. With room for an [`index`],
//! [`shortlist`] goes first and usually leaves it nothing to do.

mod chunk;
mod dictionary;
mod index;
mod packing;
mod partition;
mod shortlist;
mod size;

use serde::{Deserialize, Serialize};

use super::LetterOrder;
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Progress, Search, Word};
use dictionary::Dictionary;
use partition::Partition;
use shortlist::Shortlist;
pub use size::{DictionarySize, SizeError};

/// The word that costs Sean most; among equals, the earliest in the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Killer {
    word: Word,
    misses: u8,
}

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
    length: u8,
    best: Best,
}

/// All of a [`Solver`] that is not in its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolverState {
    size: DictionarySize,
    paused: Option<Cursor>,
    /// Whether words have been added since the last search.
    changed: bool,
    memory_used: u64,
}

impl SolverState {
    pub(crate) const fn memory_used(&self) -> u64 {
        self.memory_used
    }

    /// The order of the search that ran out of steps.
    pub(crate) fn paused_order(&self) -> Option<LetterOrder> {
        self.paused.map(|paused| paused.order)
    }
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
    state: SolverState,
    dictionary: Dictionary<'m>,
    partition: Partition<'m>,
    shortlist: Option<Shortlist<'m>>,
}

impl<'m> Solver<'m> {
    /// The least memory that will do: 8 bytes a word at the contest's sizes, and under 1 KiB.
    pub const fn memory_needed(size: DictionarySize) -> u64 {
        Self::least_footprint(size).bytes()
    }

    /// The memory with which it is fastest. The answers are the same.
    pub const fn memory_wanted(size: DictionarySize) -> u64 {
        Shortlist::footprint(Self::least_footprint(size), size).bytes()
    }

    const fn least_footprint(size: DictionarySize) -> Footprint {
        Partition::footprint(Dictionary::footprint(Footprint::EMPTY, size), size)
    }

    /// An empty dictionary with room for `size`.
    pub fn new(memory: &'m mut [u8], size: DictionarySize) -> Result<Self, OutOfMemory> {
        let state = SolverState { size, paused: None, changed: true, memory_used: 0 };
        let mut solver = Self::resume(memory, state)?;
        solver.dictionary.clear();
        Ok(solver)
    }

    pub(crate) fn resume(memory: &'m mut [u8], state: SolverState) -> Result<Self, OutOfMemory> {
        let roomy = memory.len() as u64 >= Self::memory_wanted(state.size);
        let arena = &mut Arena::new(memory, Self::memory_needed(state.size))?;
        let dictionary = Dictionary::carve(arena, state.size)?;
        let partition = Partition::carve(arena, state.size)?;
        let shortlist = roomy.then(|| Shortlist::carve(arena, state.size)).transpose()?;
        let state = SolverState { memory_used: arena.used(), ..state };
        Ok(Self { state, dictionary, partition, shortlist })
    }

    pub(crate) const fn suspend(&self) -> SolverState {
        self.state
    }

    /// Appends a word to the dictionary. A repeat changes no killer word.
    pub fn add(&mut self, word: &Word) -> Result<(), AddError> {
        if self.word_count() == self.size().words() {
            return Err(AddError::Full);
        }
        if word.len() > self.size().longest() {
            return Err(AddError::TooLong);
        }
        self.dictionary.push(word);
        (self.state.paused, self.state.changed) = (None, true);
        Ok(())
    }

    /// The size that the dictionary has room for.
    pub const fn size(&self) -> DictionarySize {
        self.state.size
    }

    /// How many words have been added.
    pub fn word_count(&self) -> usize {
        self.dictionary.len()
    }

    /// The word that was added after `index` others.
    pub fn word(&self, index: usize) -> Option<Word> {
        let Dictionary { packing, heads, .. } = &self.dictionary;
        let mut heads = heads[..self.dictionary.len()].iter();
        packing.unpack(*heads.find(|&&head| packing.index(head) as usize == index)?)
    }

    /// The words of `length` letters, in no set order: all that a [`Survey`](super::Survey) needs.
    pub fn words_of_length(&self, length: usize) -> impl Iterator<Item = Word> {
        let heads = &self.dictionary.heads[self.dictionary.range(length)];
        heads.iter().filter_map(|&head| self.dictionary.packing.unpack(head))
    }

    /// Searches for about `steps` steps. Only an empty dictionary has no killer word.
    ///
    /// After [`Search::Working`], a call with the same order goes on where that one stopped.
    /// A pass over the words of one length is never cut short, so `steps` may be overrun by that.
    pub fn find_killer(&mut self, order: &LetterOrder, mut steps: u32) -> Search<Option<Killer>> {
        let Self { state, dictionary, partition, shortlist } = self;
        if core::mem::take(&mut state.changed)
            && let Some(shortlist) = shortlist
        {
            shortlist.clear();
        }
        let paused = state.paused.take().filter(|paused| paused.order == *order);
        let Cursor { length, mut best, .. } = paused.unwrap_or_else(|| {
            partition.clear();
            Cursor { order: *order, length: 0, best: Best::NONE }
        });
        let (mut length, steps) = (usize::from(length), &mut steps);
        while partition.run(dictionary, length, order, &mut best, steps) {
            let Some(next) = dictionary.next_length(length, best.misses) else {
                return Search::Done(self.killer(best));
            };
            length = next;
            let settled = shortlist
                .as_mut()
                .is_some_and(|list| list.settle(dictionary, length, order, &mut best, steps));
            if !settled {
                partition.begin(dictionary, length, order);
            }
        }
        state.paused = Some(Cursor { order: *order, length: length as u8, best });
        let shorter_words = dictionary.range(length).start;
        Search::Working(Progress::new(shorter_words as u32, dictionary.len() as u32))
    }

    fn killer(&self, best: Best) -> Option<Killer> {
        let head = (best.head != Best::NONE.head).then_some(best.head)?;
        Some(Killer { word: self.dictionary.packing.unpack(head)?, misses: best.misses as u8 })
    }
}
