//! Which strong player plays, and the calls to it.
//!
//! None is inlined: a `Planner` is large, and the frugal player must not pay for it in stack.

use super::planner::{Planner, PlannerState, WordFirst, WordFirstState, is_very_dense};
use super::position::Position;
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::{OutOfMemory, Search};

/// None plays in less, so that a small chip plays alike with them and without them.
const LEAST_MEMORY: u64 = 128 << 10;

/// A strong player without its memory.
#[derive(Clone, Copy)]
pub(super) enum Planning {
    Planner(PlannerState),
    WordFirst(WordFirstState),
}

impl Planning {
    /// The memory in which the player for any graph of this shape plays best.
    pub(super) fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        let word_first = WordFirstState::new(shape, dictionary, 0).bytes();
        Planner::memory_wanted(shape, dictionary).max(word_first).max(LEAST_MEMORY)
    }

    /// The player for a game of so many `tiles`, if it fits in `room` bytes.
    pub(super) fn within(
        room: u64,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        tiles: u32,
    ) -> Option<Self> {
        if room < LEAST_MEMORY {
            None
        } else if is_very_dense(board) {
            let state = WordFirstState::new(board.shape(), dictionary, tiles);
            (state.bytes() <= room).then_some(Self::WordFirst(state))
        } else {
            PlannerState::within(room, board, dictionary, tiles).map(Self::Planner)
        }
    }

    pub(super) const fn bytes(self) -> u64 {
        match self {
            Self::Planner(state) => state.bytes(),
            Self::WordFirst(state) => state.bytes(),
        }
    }

    /// Whether [`Self::next_move`] may have a move ahead of the rack's refill.
    pub(super) const fn plays_ahead(&self) -> bool {
        matches!(self, Self::Planner(state) if state.plays_ahead())
    }

    /// Thinks for about `steps` of the `budget` that is left, and gives all its steps so far too.
    #[inline(never)]
    pub(super) fn think(
        &mut self,
        memory: &mut [u8],
        position: &Position<'_>,
        steps: u32,
        budget: u64,
    ) -> Result<(Search<()>, u64), OutOfMemory> {
        let outcome;
        match self {
            Self::Planner(state) => {
                let mut player = Planner::resume(memory, *state)?;
                outcome = (player.think(position, steps, budget), player.steps_taken());
                *state = player.suspend();
            }
            Self::WordFirst(state) => {
                let mut player = WordFirst::resume(memory, *state)?;
                outcome = (player.think(position, steps, budget), player.steps_taken());
                *state = player.suspend();
            }
        }
        Ok(outcome)
    }

    /// The next move, from a whole rack that it has thought about, or else `ahead` of its refill.
    #[inline(never)]
    pub(super) fn next_move(
        &self,
        memory: &mut [u8],
        rack: &Rack,
        ahead: bool,
    ) -> Result<Option<Move>, OutOfMemory> {
        Ok(match *self {
            Self::Planner(state) if ahead => Planner::resume(memory, state)?.next_move_ahead(rack),
            Self::Planner(state) => Planner::resume(memory, state)?.next_move(rack),
            Self::WordFirst(_) if ahead => None,
            Self::WordFirst(state) => WordFirst::resume(memory, state)?.next_move(),
        })
    }
}
