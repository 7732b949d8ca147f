//! Suggests a move in a game that someone else is playing.

use super::position::Brief;
use super::strategy::{Strategy, StrategyState};
use super::{Dictionary, Move, Referee, Shape};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Progress, Search};

/// What it costs to read a played word from the referee's table and to mark it.
const STEPS_PER_WORD: usize = 16;

/// All of a hint that is not in its memory.
#[derive(Clone, Copy)]
pub(crate) struct HintState {
    strategy: StrategyState,
    slots_read: usize,
}

/// A search for the move that the frugal player would make next, from the rack alone.
///
/// That is often a short word, on the way to longer ones.
pub struct Hint<'m> {
    strategy: Strategy<'m>,
    referee: &'m Referee<'m>,
    /// Of the referee's table of played words.
    slots_read: usize,
}

crate::arena::debug_by!(Hint<'_>, referee);

impl<'m> Hint<'m> {
    /// The least memory in which it searches.
    pub const fn memory_needed(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        Strategy::memory_needed(shape, dictionary)
    }

    /// The memory in which it searches best.
    pub fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        Strategy::memory_wanted(shape, dictionary, 0)
    }

    /// A search in the referee's game as it stands.
    pub fn new(memory: &'m mut [u8], referee: &'m Referee<'m>) -> Result<Self, OutOfMemory> {
        // With no more tiles to expect, it plans nothing that it cannot play at once.
        let brief = Brief { tiles: 0, seed: 0 };
        let strategy = Strategy::new(memory, referee.board(), &referee.dictionary, brief)?;
        Ok(Self { strategy, referee, slots_read: 0 })
    }

    pub(crate) fn resume(
        memory: &'m mut [u8],
        referee: &'m Referee<'m>,
        HintState { strategy, slots_read }: HintState,
    ) -> Result<Self, OutOfMemory> {
        Ok(Self { strategy: Strategy::resume(memory, strategy)?, referee, slots_read })
    }

    pub(crate) const fn suspend(&self) -> HintState {
        HintState { strategy: self.strategy.state, slots_read: self.slots_read }
    }

    /// Searches for about `steps`. Its first result is a legal move, or none if it finds none.
    pub fn search(&mut self, mut steps: u32) -> Search<Option<Move>> {
        self.search_within(&mut steps)
    }

    /// Like [`Self::search`], and takes the steps that it used from `steps`.
    pub(crate) fn search_within(&mut self, steps: &mut u32) -> Search<Option<Move>> {
        if !(self.strategy.clear_filter(steps) && self.mark_played_words(steps)) {
            return Search::Working(Progress::new(0, 0));
        }
        let referee = self.referee;
        self.strategy.next_move(referee.board(), &referee.dictionary, referee.rack(), steps)
    }

    /// False if the steps ran out first.
    fn mark_played_words(&mut self, steps: &mut u32) -> bool {
        for word in self.referee.played.slots_from(self.slots_read) {
            steps.spend(if word.is_some() { STEPS_PER_WORD } else { 2 });
            word.inspect(|word| self.strategy.mark_played(word));
            self.slots_read += 1;
            if *steps == 0 {
                return false;
            }
        }
        true
    }
}
