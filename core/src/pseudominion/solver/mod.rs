//! Finds the highest score, exactly.
//!
//! A *turn card* gives back the turn that it costs, so it is played as soon as it is held.
//! Every other card is *costly*. Once it is settled which costly cards to play, the best
//! order is to play the one held that draws most. So a search only has to choose a set:
//! [`short_draws`] does so in a small table when no costly card draws more than two, and
//! [`long_draws`] for any cards. [`line`] turns the set into moves.

mod line;
mod long_draws;
mod prefix;
mod short_draws;

use serde::{Deserialize, Serialize};

use super::card::CardSet;
use super::rules::Game;
use crate::arena::Arena;
use crate::{OutOfMemory, Search};
pub use line::Line;
use long_draws::LongState;
use short_draws::{ShortState, TableSize};

/// What the solver is to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Goal {
    /// The highest score.
    Score,
    /// That, and a line of play that reaches it. This takes longer, but no more memory.
    Line,
}

/// A search for the best way to finish a game, from any position.
///
/// The [module's page](super) has an example.
pub struct Solver<'m> {
    memory: &'m mut [u8],
    game: Game<'m>,
    state: SolverState,
}

crate::arena::debug_by!(Solver<'_>, game);

impl<'m> Solver<'m> {
    /// Bytes that are enough for any game of `cards` cards without a
    /// [long draw](super::Card::has_long_draw).
    ///
    /// ```
    /// use parlor_core::pseudominion::Solver;
    ///
    /// assert_eq!(Solver::memory_for_any_short_draws(80), 7224);
    /// assert_eq!(Solver::memory_for_any_short_draws(800), 648_024);
    /// ```
    pub const fn memory_for_any_short_draws(cards: u16) -> u64 {
        ShortState::bytes(TableSize::largest(cards))
    }

    /// The bytes that `game` needs. With a [long draw](super::Card::has_long_draw) this is only
    /// the least that [`Self::new`] accepts, since the search takes more as it goes.
    pub fn memory_needed(game: &Game<'_>) -> u64 {
        SolverState::new(game, Goal::Score).memory_used()
    }

    /// Prepares a search from the position of `game`. It keeps its own copy of that.
    pub fn new(memory: &'m mut [u8], game: &Game<'m>, goal: Goal) -> Result<Self, OutOfMemory> {
        let state = SolverState::new(game, goal);
        Arena::new(memory, state.memory_used())?;
        Ok(Self { memory, game: game.clone(), state })
    }

    /// Searches for about `steps` steps. The result is the highest score at the end of the
    /// game, with what has been scored already.
    ///
    /// Memory can run out here only if a card has a [long draw](super::Card::has_long_draw).
    pub fn run(&mut self, mut steps: u32) -> Result<Search<u32>, OutOfMemory> {
        self.state.run(self.memory, &self.game, &mut steps)
    }

    /// A best line of play to the end of the game, once a search for [`Goal::Line`] is done.
    /// Its first card is a hint.
    pub fn line(&self) -> Option<Line<'_>> {
        self.state.line(self.game.clone())
    }

    /// The least memory in which the search would have come this far.
    pub const fn memory_used(&self) -> u64 {
        self.state.memory_used()
    }
}

/// A [`Solver`] without its memory and its game.
pub(crate) struct SolverState {
    goal: Goal,
    method: Method,
    is_done: bool,
    /// The costly cards to play, once the search is done.
    chosen: CardSet,
}

enum Method {
    Short(ShortState),
    Long(LongState),
}

impl SolverState {
    pub fn new(game: &Game<'_>, goal: Goal) -> Self {
        let method = match TableSize::of(game) {
            Some(size) => Method::Short(ShortState::new(size, goal == Goal::Line)),
            None => Method::Long(LongState::new(game)),
        };
        Self { goal, method, is_done: false, chosen: CardSet::EMPTY }
    }

    pub const fn memory_used(&self) -> u64 {
        match &self.method {
            Method::Short(state) => ShortState::bytes(state.size),
            Method::Long(state) => state.bytes(0),
        }
    }

    /// Goes on with the same memory and game, and takes from `steps` what it uses.
    pub fn run(
        &mut self,
        memory: &mut [u8],
        game: &Game<'_>,
        steps: &mut u32,
    ) -> Result<Search<u32>, OutOfMemory> {
        let search = match &mut self.method {
            Method::Short(state) => state.run(memory, game, &mut self.chosen, steps)?,
            Method::Long(state) => state.run(memory, game, &mut self.chosen, steps)?,
        };
        self.is_done = matches!(search, Search::Done(_));
        Ok(search)
    }

    /// The line that was found, from a game that has followed it so far.
    pub fn line<'s>(&'s self, game: Game<'s>) -> Option<Line<'s>> {
        (self.is_done && self.goal == Goal::Line).then_some(Line { game, chosen: &self.chosen })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pseudominion::Card;

    #[test]
    fn both_methods_agree_at_contest_size() {
        let mut random = oorandom::Rand32::new(1);
        let mut memory = vec![0; 4 << 20];
        for round in 0..300 {
            let mut below = |limit| random.rand_range(0..limit) as u16;
            let mut cards = vec![Card::new(0, 0, 2 + below(12))];
            for _ in 1..80 {
                let turns = if below(100) < round % 25 { 1 + below(8) } else { 0 };
                cards.push(Card::new(below(3), below(51), turns));
            }
            let game = Game::new(&cards, 2 + usize::from(below(30))).unwrap();
            let mut solver = Solver::new(&mut memory, &game, Goal::Score).unwrap();
            let by_table = solver.run(u32::MAX);
            solver.state.method = Method::Long(LongState::new(&game));
            let by_bursts = solver.run(u32::MAX);
            assert!(matches!(by_table, Ok(Search::Done(_))));
            assert_eq!(by_table, by_bursts);
        }
    }
}
