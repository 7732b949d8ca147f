//! Shares out a player's memory, and finds its moves by the best method that fits.

use super::frugal::{Frugal, Sizes};
use super::played::{Played, Spelling};
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Search, Word};

/// What a strategy is told of the game.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    /// The whole bag, with the tiles that are on the board.
    pub tiles: u32,
    pub seed: u64,
}

/// All of a strategy that is not in its memory.
#[derive(Clone, Copy)]
pub(crate) struct StrategyState {
    filter_blocks: usize,
    sizes: Sizes,
    steps_taken: u64,
    /// The value of `steps_taken` at which the effort is spent.
    deadline: u64,
}

const fn bytes(filter_blocks: usize, tables: u64) -> u64 {
    Footprint::EMPTY.and::<u32>(filter_blocks).bytes() + tables
}

impl StrategyState {
    pub(crate) const fn memory_used(&self) -> u64 {
        bytes(self.filter_blocks, self.sizes.bytes())
    }
}

pub(super) struct Strategy<'m> {
    pub state: StrategyState,
    filter: &'m mut [u32],
    tables: &'m mut [u8],
}

impl<'m> Strategy<'m> {
    pub(super) const fn memory_needed(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        bytes(Played::LEAST_BLOCKS, Sizes::least(shape, dictionary).bytes())
    }

    pub(super) fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        let blocks = Played::blocks_wanted(shape, dictionary);
        bytes(blocks, Sizes::most(shape, dictionary).bytes())
    }

    pub(super) fn new(
        memory: &'m mut [u8],
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        brief: Brief,
    ) -> Result<Self, OutOfMemory> {
        let (shape, available) = (board.shape(), memory.len() as u64);
        let needed = Self::memory_needed(shape, dictionary);
        let spare = available.checked_sub(needed).ok_or(OutOfMemory::new(needed, available))?;
        let filter_blocks = Played::blocks_within(spare, shape, dictionary);
        let sizes = Sizes::within(available - bytes(filter_blocks, 0), shape, dictionary);
        let deadline = super::Player::DEFAULT_EFFORT;
        let state = StrategyState { filter_blocks, sizes, steps_taken: 0, deadline };
        let strategy = Self::resume(memory, state)?;
        strategy.filter.fill(0);
        let played = Played::resume(strategy.filter);
        Frugal::resume(strategy.tables, sizes, board, dictionary, played)?.start(brief);
        Ok(strategy)
    }

    pub(super) fn resume(memory: &'m mut [u8], state: StrategyState) -> Result<Self, OutOfMemory> {
        let mut arena = Arena::new(memory, 0)?;
        let filter = arena.take(state.filter_blocks)?;
        Ok(Self { state, filter, tables: arena.take(arena.room_for::<u8>())? })
    }

    pub(super) const fn set_effort(&mut self, steps: u64) {
        self.state.deadline = self.state.steps_taken.saturating_add(steps);
    }

    pub(super) const fn steps_taken(&self) -> u64 {
        self.state.steps_taken
    }

    pub(super) fn mark_played(&mut self, word: &Word) {
        Played::resume(self.filter).insert(Spelling::of(word));
    }

    /// The next move, which the caller then puts on the board.
    pub(super) fn next_move(
        &mut self,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        rack: &Rack,
        steps: u32,
    ) -> Search<Option<Move>> {
        let Self { state, filter, tables } = self;
        let Ok(mut frugal) =
            Frugal::resume(tables, state.sizes, board, dictionary, Played::resume(filter))
        else {
            return Search::Done(None);
        };
        let pause = state.steps_taken + u64::from(steps);
        loop {
            let budget = state.deadline.saturating_sub(state.steps_taken);
            let (turn, steps) = frugal.turn(rack, budget);
            state.steps_taken += u64::from(steps);
            if matches!(turn, Search::Done(_)) || state.steps_taken >= pause {
                return turn;
            }
        }
    }
}
