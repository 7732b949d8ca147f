//! Finds the killer word of a dictionary that stays in flash, in any memory from 1 KiB.
//!
//! Sort the words of one length by the replies that they give Sean, with a hit before a miss.
//! A word then gives the same replies as the word before it up to some turn, and so has the same
//! misses up to there. It loses a point at that turn if it lacks the letter, because the word
//! before has it. It loses no more, because a word that could make Sean call in vain later on
//! would stand between the two.
//!
//! So each word's cost follows from its neighbour's, and the sorted list is never needed whole.
//! Each walk of the dictionary gathers the next [`Page`] of it.

mod key;
mod page;

use super::{Killer, LetterOrder};
use crate::arena::{Arena, Footprint};
use crate::dictionary::{Dictionary, Walk};
use crate::{OutOfMemory, Progress, Search, Word};
use key::{Code, Mark};
use page::{Page, is_less};

/// A page of under twenty of the longest words. Smaller pages only mean more walks.
const LEAST_MEMORY: u64 = 1024;

/// The search for killer words in a [`Dictionary`], which is not copied.
///
/// It owns its memory, which may be an array, a `&mut [u8]` or a `Vec`. Among words of equal
/// cost it gives the first in the alphabet.
///
/// ```
/// use parlor_core::killer_word::InPlaceSolver;
/// use parlor_core::{Search, Word, dictionary::Dictionary};
///
/// # let words: [Word; 3] = ["banana".parse()?, "caravan".parse()?, "pajamas".parse()?];
/// # let mut scratch = vec![0; Dictionary::memory_to_build(&words) as usize];
/// # let flash = Dictionary::build(&mut scratch, &words)?.image();
/// let mut memory = [0; InPlaceSolver::memory_needed() as usize];
/// let mut solver = InPlaceSolver::new(&mut memory, Dictionary::new(flash)?);
/// let order = "abcdefghijklmnopqrstuvwxyz".parse()?;
/// let Search::Done(Some(killer)) = solver.find_killer(&order, 1000)? else { panic!() };
/// assert_eq!((killer.word().as_str(), killer.misses()), ("pajamas", 1));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Aligned, so that an array keeps its tables where they are when the solver is moved.
#[repr(align(8))]
pub struct InPlaceSolver<'d, M> {
    memory: M,
    dictionary: Dictionary<'d>,
    paused: Option<Paging>,
}

crate::arena::debug_by!(InPlaceSolver<'_, M>, paused);

impl InPlaceSolver<'_, ()> {
    /// The least memory that will do, for any dictionary. Twice the memory halves the walks.
    pub const fn memory_needed() -> u64 {
        LEAST_MEMORY
    }

    /// The memory beyond which it is no faster.
    pub const fn memory_wanted(dictionary: &Dictionary<'_>) -> u64 {
        let (length, words) = (dictionary.longest(), dictionary.word_count());
        let capacity = Page::capacity_in(u64::MAX, length, words + 1);
        let bytes = Page::footprint(Footprint::EMPTY, length, capacity + 8).bytes();
        if bytes < LEAST_MEMORY { LEAST_MEMORY } else { bytes }
    }
}

impl<'d, M: AsMut<[u8]>> InPlaceSolver<'d, M> {
    /// A solver with no search in progress.
    pub const fn new(memory: M, dictionary: Dictionary<'d>) -> Self {
        Self { memory, dictionary, paused: None }
    }

    /// Searches for about `steps` steps. Only an empty dictionary has no killer word.
    ///
    /// After [`Search::Working`], a call with the same order goes on where that one stopped.
    pub fn find_killer(
        &mut self,
        order: &LetterOrder,
        mut steps: u32,
    ) -> Result<Search<Option<Killer>>, OutOfMemory> {
        self.paused.take_if(|paging| paging.code.order != *order);
        let paging = self.paused.get_or_insert_with(|| Paging::new(*order));
        paging.run(self.memory.as_mut(), &self.dictionary, &mut steps)
    }

    /// Gives the memory back, for another game.
    pub fn into_memory(self) -> M {
        self.memory
    }
}

/// What is being done with the page.
#[derive(Clone, Copy, Debug)]
enum Phase {
    Begin,
    Gather,
    /// So many keys are still a heap.
    Sort(usize),
    /// So many keys have been scored.
    Score(usize),
}

/// The search for one order, without its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Paging {
    code: Code,
    length: usize,
    phase: Phase,
    /// The keys in the page.
    len: usize,
    /// A bit for each turn at which the last word that was scored loses a point.
    /// None before the first word of a length.
    misses: Option<u32>,
    scored: u32,
    best: Option<Killer>,
}

impl Paging {
    pub(crate) fn new(order: LetterOrder) -> Self {
        let (code, phase) = (Code::new(order), Phase::Begin);
        Self { code, length: 1, phase, len: 0, misses: None, scored: 0, best: None }
    }

    /// Goes on in the same memory.
    #[inline(never)]
    pub(crate) fn run(
        &mut self,
        memory: &mut [u8],
        dictionary: &Dictionary<'_>,
        steps: &mut u32,
    ) -> Result<Search<Option<Killer>>, OutOfMemory> {
        let (bytes, words) = (memory.len() as u64, dictionary.word_count());
        while self.length <= dictionary.longest() {
            // A page that is not full is the last, which a spare place shows without another walk.
            let capacity = Page::capacity_in(bytes, self.length, words + 1);
            let page =
                &mut Page::carve(&mut Arena::new(memory, LEAST_MEMORY)?, self.length, capacity)?;
            if !self.score_length(page, dictionary, steps) {
                return Ok(Search::Working(Progress::new(self.scored, words as u32)));
            }
            (self.length, self.misses) = (self.length + 1, None);
        }
        Ok(Search::Done(self.best))
    }

    /// True when the words of this length are done, and false when `steps` are.
    fn score_length(
        &mut self,
        page: &mut Page<'_>,
        dictionary: &Dictionary<'_>,
        steps: &mut u32,
    ) -> bool {
        let steps_to_sift = 2 * (page.capacity().ilog2() + 1);
        while *steps > 0 {
            let (phase, cost) = match self.phase {
                Phase::Begin => {
                    (*page.walk, self.len) = (Walk::new(dictionary, self.length..=self.length), 0);
                    (Phase::Gather, 8)
                }
                Phase::Gather => {
                    let is_whole = self.gather(page, dictionary, steps, steps_to_sift);
                    (if is_whole { Phase::Sort(self.len) } else { Phase::Gather }, 0)
                }
                Phase::Sort(0 | 1) => (Phase::Score(0), 0),
                Phase::Sort(len) => {
                    page.retire_greatest(len);
                    (Phase::Sort(len - 1), steps_to_sift)
                }
                Phase::Score(rank) if rank < self.len => {
                    self.score(page, rank);
                    (Phase::Score(rank + 1), 4 + self.length as u32)
                }
                Phase::Score(_) if self.len == page.capacity() => (Phase::Begin, 0),
                Phase::Score(_) => {
                    self.phase = Phase::Begin;
                    return true;
                }
            };
            (self.phase, *steps) = (phase, steps.saturating_sub(cost));
        }
        false
    }

    /// Fills the page with the least keys after the last one scored. True when the walk has ended.
    fn gather(
        &mut self,
        page: &mut Page<'_>,
        dictionary: &Dictionary<'_>,
        steps: &mut u32,
        steps_to_sift: u32,
    ) -> bool {
        let (code, is_first_page) = (&self.code, self.misses.is_none());
        let steps_to_encode = (4 + self.length * self.length.div_ceil(Word::MAX_LEN / 2)) as u32;
        // A word with an earlier mark than the last key's first has been scored already.
        let least = if is_first_page { Mark::FIRST } else { Mark::first_of(page.last) };
        let allows = |place, letter| code.mark(place, letter) >= least;
        loop {
            match page.walk.next_where(dictionary, steps, allows) {
                Search::Done(Some(letters)) => code.encode(letters, page.fresh),
                end => return end == Search::Done(None),
            }
            let mut cost = steps_to_encode;
            if is_first_page || is_less(page.last, page.fresh) {
                if self.len < page.capacity() {
                    page.push(self.len);
                    (self.len, cost) = (self.len + 1, cost + steps_to_sift / 2);
                } else if is_less(page.fresh, page.key(0)) {
                    page.replace_greatest();
                    cost += steps_to_sift;
                }
            }
            *steps = steps.saturating_sub(cost);
        }
    }

    fn score(&mut self, page: &mut Page<'_>, rank: usize) {
        let parting = self.misses.zip(key::parting(page.last, page.key(rank)));
        let misses = parting.map_or(0, |(before, (turn, is_miss))| {
            before & ((1 << turn) - 1) | u32::from(is_miss) << turn
        });
        page.pass(rank);
        (self.misses, self.scored) = (Some(misses), self.scored + 1);

        let misses = misses.count_ones() as u8;
        if self.best.is_none_or(|best| misses >= best.misses())
            && let Some(word) = self.code.decode(page.last)
            && self.best.is_none_or(|best| misses > best.misses() || word < best.word())
        {
            self.best = Some(Killer { word, misses });
        }
    }
}
