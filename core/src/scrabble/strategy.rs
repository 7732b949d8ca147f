//! Shares out a player's memory, and finds its moves by the best method that fits.
//!
//! The planner plays for as long as its plan does. Then, or from the start, the frugal player
//! takes over in the same memory.

use super::frugal::{Activity, Frugal, Sizes};
use super::planner::Planner;
use super::played::{Played, Spelling};
use super::position::{Brief, Position};
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::arena::{Arena, Footprint};
use crate::effort::clear_some;
use crate::{OutOfMemory, Progress, Search, Word};

/// The steps of a game whose caller sets none.
pub(super) const DEFAULT_EFFORT: u64 = 150_000_000;
/// Past this, the planner's memory is not asked for. It is still used if it is given.
const PLANNER_MOST_WANTED: u64 = 2 << 30;

/// All of a strategy that is not in its memory.
#[derive(Clone, Copy)]
pub(crate) struct StrategyState {
    brief: Brief,
    filter_blocks: usize,
    /// How many bytes of the filter have been cleared of what the memory held.
    filter_cleared: usize,
    /// Until the frugal player takes over.
    planner: Option<Planner>,
    frugal: Sizes,
    activity: Activity,
    pub memory_used: u64,
    pub steps_taken: u64,
    /// The value of `steps_taken` at which the effort is spent.
    pub deadline: u64,
    /// What a player's moves have scored.
    pub score: u64,
}

impl StrategyState {
    /// Whether a move may be found ahead of the rack's refill.
    pub(crate) const fn plays_ahead(&self) -> bool {
        matches!(self.planner, Some(planner) if planner.plays_ahead())
    }
}

const fn filter_bytes(blocks: usize) -> u64 {
    Footprint::EMPTY.and::<u32>(blocks).bytes()
}

pub(super) struct Strategy<'m> {
    pub state: StrategyState,
    filter: &'m mut [u32],
    tables: &'m mut [u8],
}

impl<'m> Strategy<'m> {
    pub(super) const fn memory_needed(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        filter_bytes(Played::LEAST_BLOCKS) + Sizes::least(shape, dictionary).bytes()
    }

    pub(super) fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>, tiles: u32) -> u64 {
        let planner = if tiles > 0 { Planner::memory_wanted(shape, dictionary) } else { 0 };
        let tables = Sizes::most(shape, dictionary).bytes().max(planner.min(PLANNER_MOST_WANTED));
        filter_bytes(Played::blocks_wanted(shape, dictionary)) + tables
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
        let room = (available - filter_bytes(filter_blocks)) / 8 * 8;
        let frugal = Sizes::within(room, shape, dictionary);
        let planner = if brief.tiles > 0 { Planner::within(room, board, dictionary) } else { None };
        let tables = planner.map_or(0, Planner::bytes).max(frugal.bytes());
        let state = StrategyState {
            brief,
            filter_blocks,
            filter_cleared: 0,
            planner,
            frugal,
            activity: Activity::Start { nodes_read: 0, free: 0 },
            memory_used: filter_bytes(filter_blocks) + tables,
            steps_taken: 0,
            deadline: DEFAULT_EFFORT,
            score: 0,
        };
        Self::resume(memory, state)
    }

    /// The strategy as it was left in `memory`. A buffer that has shrunk since then is refused, so
    /// the players' tables always fit.
    pub(super) fn resume(memory: &'m mut [u8], state: StrategyState) -> Result<Self, OutOfMemory> {
        let mut arena = Arena::new(memory, state.memory_used)?;
        let filter = arena.take(state.filter_blocks)?;
        Ok(Self { state, filter, tables: arena.take(arena.room_for::<u8>())? })
    }

    /// Must be done before a word is marked. False if the steps ran out first.
    pub(super) fn clear_filter(&mut self, steps: &mut u32) -> bool {
        clear_some(bytemuck::cast_slice_mut(self.filter), &mut self.state.filter_cleared, steps)
    }

    pub(super) fn mark_played(&mut self, word: &Word) {
        Played(self.filter).insert(Spelling::of(word));
    }

    /// Lets the planner think, if there is one.
    pub(super) fn think(
        &mut self,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        rack: Option<&Rack>,
        steps: &mut u32,
    ) -> Search<()> {
        let StrategyState {
            planner: Some(planner),
            brief,
            steps_taken,
            deadline,
            filter_cleared,
            ..
        } = &mut self.state
        else {
            return Search::Done(());
        };
        // The planner runs where a pause does not matter, and its steps are its effort.
        clear_some(bytemuck::cast_slice_mut(self.filter), filter_cleared, &mut { u32::MAX });
        let (played, pause) = (Played(self.filter), *steps_taken + u64::from(*steps));
        let (tiles, deadline) = (brief.tiles, *deadline);
        let position = Position { board, dictionary, played, rack, tiles, pause, deadline };
        let search = planner.think(self.tables, &position, steps_taken);
        *steps = pause.saturating_sub(*steps_taken) as u32;
        search.unwrap_or(Search::Done(()))
    }

    /// The next move, which the caller then puts on the board.
    pub(super) fn next_move(
        &mut self,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        rack: &Rack,
        steps: &mut u32,
    ) -> Search<Option<Move>> {
        if let Search::Working(progress) = self.think(board, dictionary, Some(rack), steps) {
            return Search::Working(progress);
        }
        if let play @ Some(_) = self.planned_move(rack, false) {
            return Search::Done(play);
        }
        self.state.planner = None;
        if !self.clear_filter(steps) {
            return Search::Working(Progress::new(0, 0));
        }
        self.frugal_move(board, dictionary, rack, steps)
    }

    /// The planner's move, for a whole rack or `ahead` of its refill.
    pub(super) fn planned_move(&mut self, rack: &Rack, ahead: bool) -> Option<Move> {
        self.state.planner.as_mut()?.next_move(self.tables, rack, ahead)
    }

    #[inline(never)]
    fn frugal_move(
        &mut self,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        rack: &Rack,
        steps: &mut u32,
    ) -> Search<Option<Move>> {
        let (Self { state, filter, tables }, mut play) = (self, None);
        let Ok(frugal) =
            &mut Frugal::resume(tables, state.frugal, board, dictionary, Played(filter))
        else {
            return Search::Done(None);
        };
        loop {
            let pace = (state.brief, state.deadline.saturating_sub(state.steps_taken));
            let search = frugal.advance(&mut state.activity, pace, rack, &mut play, steps);
            state.steps_taken += u64::from(frugal.take_effort(state.activity));
            if search == Search::Done(()) || *steps == 0 {
                return search.map(|()| play);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::Square;

    #[test]
    fn a_buffer_that_has_shrunk_is_a_fault() {
        let (mut image, mut graph, mut memory) = ([0; 4096], [0; 64], [0; 4096]);
        let dictionary = Dictionary::build(&mut image, &["a".parse().unwrap()]).unwrap();
        let board = Board::new(&mut graph, &[Square::new(1, None).unwrap()], &[]).unwrap();
        let brief = Brief { tiles: 1, seed: 0 };
        let state = Strategy::new(&mut memory, &board, &dictionary, brief).unwrap().state;
        let used = state.memory_used;
        assert!(Strategy::resume(&mut memory[..used as usize], state).is_ok());
        let lack = Strategy::resume(&mut memory[..used as usize - 1], state).err();
        assert_eq!(lack, Some(OutOfMemory::new(used, used - 1)));
    }
}
