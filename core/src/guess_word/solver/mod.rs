//! Chooses guesses from the answers alone.
//!
//! A guess depends only on the words still possible and on how the game came to
//! them, so a game works out just its own line of the plan and still follows it.

mod budget;
mod class;
mod decision;
mod entropy;
mod plan;
mod ranking;
mod search;
mod settings;
mod tally;
mod workspace;

use serde::{Deserialize, Serialize};

pub use plan::{Branch, Planner};
pub use settings::{Settings, Strategy};

use super::{Answer, GameOver, Master, Status, Turn, WordList};
use crate::{OutOfMemory, Progress, Search, Word};
use class::Class;
use decision::{Decision, Lead, Position};
use workspace::{Layout, Workspace};

/// No listed word agrees with all the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("no word of the list agrees with all the answers")]
#[non_exhaustive]
pub struct Contradiction;

/// Why the solver cannot guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PlayError {
    /// A proof needs more memory: see [`Solver::memory_needed`].
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// The master takes no more guesses, or the solver's list is empty.
    #[error(transparent)]
    GameOver(#[from] GameOver),
    /// The master is playing another game.
    #[error(transparent)]
    Contradiction(#[from] Contradiction),
}

/// Whether some plan wins every secret that is still possible, within the allowance.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outlook {
    /// One does, and the solver will follow it.
    Winnable,
    /// It is proved that none does.
    Unwinnable,
    /// The solver has not found out.
    Undecided,
}

/// Guesses a secret that it never sees. [The module](super) has an example.
pub struct Solver<'a> {
    work: Workspace<'a>,
    state: SolverState,
}

/// A solver without its list and memory.
#[derive(Clone, Copy)]
pub(crate) struct SolverState {
    settings: Settings,
    position: Position,
    decision: Decision,
    last_matches: u8,
    /// The class that a planner set out from.
    planned: Option<Class>,
}

impl SolverState {
    pub(crate) const fn is_planning(&self) -> bool {
        self.planned.is_some()
    }
}

impl<'a> Solver<'a> {
    /// The fewest bytes that [`Self::new`] takes, beside the list's own.
    ///
    /// With these [`Strategy::Optimal`] proves a worst case of up to 17 guesses. A deeper
    /// proof may end in [`OutOfMemory`], though never with [`Self::memory_wanted`].
    pub const fn memory_needed(words: u16, letters: u8, strategy: Strategy) -> u64 {
        Layout::least(words, letters, strategy).bytes()
    }

    /// The bytes beyond which it plays no better and no faster.
    pub const fn memory_wanted(words: u16, letters: u8, strategy: Strategy) -> u64 {
        Layout::most(words, letters, strategy).bytes()
    }

    /// A solver at the start of a game, when every word is possible.
    pub fn new(
        memory: &'a mut [u8],
        list: &'a WordList<'a>,
        settings: Settings,
    ) -> Result<Self, OutOfMemory> {
        let class = Class { start: 0, end: list.len() };
        let position =
            Position { class, guesses_made: 0, target: settings.allowance(), lead: Lead::NONE };
        let decision = Decision::FIRST;
        let state = SolverState { settings, position, decision, last_matches: 0, planned: None };
        let mut solver = Self::resume(memory, list, state)?;
        solver.work.prepare();
        Ok(solver)
    }

    pub(crate) fn resume(
        memory: &'a mut [u8],
        list: &'a WordList<'a>,
        state: SolverState,
    ) -> Result<Self, OutOfMemory> {
        Ok(Self { work: Workspace::carve(memory, list, state.settings.strategy())?, state })
    }

    pub(crate) const fn suspend(&self) -> SolverState {
        self.state
    }

    pub(crate) const fn memory_used(&self) -> u64 {
        self.work.bytes_used
    }

    /// The places in the list of the words that agree with every answer, in no set order.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = u16> + Clone {
        self.work.slots[self.state.position.class.range()].iter().map(|slot| slot.word)
    }

    /// What is left of the allowance.
    pub const fn guesses_left(&self) -> u16 {
        self.state.settings.allowance().saturating_sub(self.state.position.guesses_made)
    }

    /// How the game stands by the answers heard.
    pub const fn status(&self) -> Status {
        let in_time = self.state.position.guesses_made <= self.state.settings.allowance();
        let found = self.state.last_matches == self.work.list.letters();
        Status::new(found && in_time, self.guesses_left())
    }

    /// Works for about `steps` on the next guess. Asking again gives the same one at once.
    pub fn choose(&mut self, mut steps: u32) -> Result<Search<Word>, PlayError> {
        if let Some((guess, _)) = self.decide(&mut steps)? {
            return Ok(Search::Done(self.work.list.get(guess).ok_or(GameOver)?));
        }
        let progress = self.state.decision.proof_progress(&self.work);
        Ok(Search::Working(progress.unwrap_or(Progress::new(0, 0))))
    }

    /// What choosing the next guess has shown. Only the searching strategies show much.
    pub fn outlook(&self) -> Outlook {
        let SolverState { settings, position, decision, .. } = &self.state;
        match decision.outlook() {
            _ if decision.result().is_none() => Outlook::Undecided,
            // `Optimal` aims at the least worst case, whatever the allowance.
            Outlook::Winnable if position.target > settings.allowance() => Outlook::Unwinnable,
            outlook => outlook,
        }
    }

    /// Takes in the answer to any guess, its own or not. After an error nothing has changed.
    pub fn hear(&mut self, guess: &Word, answer: Answer) -> Result<(), Contradiction> {
        let (list, state) = (self.work.list, &mut self.state);
        let (index, position) = (list.index_of(guess), &mut state.position);
        match (index, answer) {
            (None, Answer::NotListed) => state.last_matches = 0,
            (Some(guess), Answer::Matches(matches)) => {
                let members = &self.work.slots[position.class.range()];
                if !members.iter().any(|slot| list.matches(guess, slot.word) == matches) {
                    return Err(Contradiction);
                }
                let mut parts = position.class;
                parts.split(self.work.slots, list, guess);
                while let Some(part) = parts.take_part(self.work.slots) {
                    if self.work.slots[usize::from(part.start)].matches == matches.into() {
                        position.class = part;
                    }
                }
                state.last_matches = matches;
            }
            _ => return Err(Contradiction),
        }
        position.guesses_made = position.guesses_made.saturating_add(1);
        (position.lead, position.target) = match state.decision.result() {
            Some((chosen, lead)) if Some(chosen) == index => (lead, position.target),
            _ => (Lead::NONE, state.settings.allowance()),
        };
        state.decision.reset();
        Ok(())
    }

    /// Works for about `steps` on the next guess, then puts it to `master` and hears the answer.
    pub fn play(&mut self, master: &mut Master<'_>, steps: u32) -> Result<Search<Turn>, PlayError> {
        if master.status() != Status::Playing {
            return Err(GameOver.into());
        }
        let guess = match self.choose(steps)? {
            Search::Working(progress) => return Ok(Search::Working(progress)),
            Search::Done(guess) => guess,
        };
        let answer = master.guess(&guess)?;
        self.hear(&guess, answer)?;
        Ok(Search::Done(Turn { guess, answer }))
    }

    /// Spends from `steps` until the guess is settled or they run out.
    fn decide(&mut self, steps: &mut u32) -> Result<Option<(u16, Lead)>, OutOfMemory> {
        let SolverState { settings, position, decision, .. } = &mut self.state;
        while decision.result().is_none() && *steps > 0 {
            *steps = steps.saturating_sub(decision.advance(&mut self.work, position, *settings)?);
        }
        Ok(decision.result())
    }
}
