//! Chooses guesses from the answers alone.
//!
//! A guess depends only on the words still possible and on how the game came to
//! them, so a game works out just its own line of the plan and still follows it.

mod budget;
mod class;
mod cost;
mod cover;
mod decision;
mod entropy;
mod frame;
mod memo;
mod meter;
mod plan;
mod position;
mod ranking;
mod search;
mod settings;
mod tally;
mod workspace;

pub use plan::{Branch, Planner};
pub use position::Outlook;
pub use settings::{Settings, Strategy};

use super::{Answer, GameOver, Master, Status, Turn, WordList};
use crate::{OutOfMemory, Progress, Search, Word};
use class::{Class, Split};
use decision::Decision;
use meter::Meter;
use position::{Lead, Position};
use workspace::{Layout, Prepared, Workspace};

/// No listed word agrees with all the answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("no word of the list agrees with all the answers")]
#[non_exhaustive]
pub struct Contradiction;

/// Why the solver cannot guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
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

/// Guesses a secret that it never sees. [The module](super) has an example.
pub struct Solver<'a> {
    work: Workspace<'a>,
    pub(crate) state: SolverState,
}

crate::arena::debug_by!(Solver<'_>, state);

/// A solver without its list and memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolverState {
    settings: Settings,
    position: Position,
    decision: Decision,
    prepared: Prepared,
    /// The split of the candidates that is in progress or done, if nothing has shuffled them since.
    split: Option<Split>,
    last_matches: u8,
    /// The class that a planner set out from.
    planned: Option<Class>,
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
        let state = SolverState {
            settings,
            position,
            decision: Decision::FIRST,
            prepared: Prepared::default(),
            split: None,
            last_matches: 0,
            planned: None,
        };
        let mut solver = Self::resume(memory, list, &state)?;
        solver.work.reset();
        Ok(solver)
    }

    pub(crate) fn resume(
        memory: &'a mut [u8],
        list: &'a WordList<'a>,
        state: &SolverState,
    ) -> Result<Self, OutOfMemory> {
        Ok(Self { work: Workspace::new(memory, list, state.settings.strategy())?, state: *state })
    }

    pub(crate) const fn memory_used(&self) -> u64 {
        self.work.bytes_used
    }

    pub(crate) const fn is_planning(&self) -> bool {
        self.state.planned.is_some()
    }

    /// The list that holds the secret.
    pub const fn list(&self) -> &'a WordList<'a> {
        self.work.list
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
        self.spend_on_choice(&mut steps)
    }

    /// As [`Self::choose`], but leaves in `steps` what it did not use.
    pub(crate) fn spend_on_choice(&mut self, steps: &mut u32) -> Result<Search<Word>, PlayError> {
        if let Some((guess, _)) = self.decide(steps)? {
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
    ///
    /// This is one pass over the candidates, with no pause.
    pub fn hear(&mut self, guess: &Word, answer: Answer) -> Result<(), Contradiction> {
        let (index, list) = (self.index_of(guess), self.work.list);
        if let (Some(guess), Answer::Matches(matches)) = (index, answer)
            && self.state.split.is_none_or(|split| split.guess != guess)
            && !self.candidates().any(|word| list.matches(guess, word) == matches)
        {
            // Found before the split, which would upset a search in progress.
            return Err(Contradiction);
        }
        let (class, matches) = match (index, answer) {
            (None, Answer::NotListed) => (self.state.position.class, 0),
            (Some(guess), Answer::Matches(matches)) => {
                self.split(guess, &mut { u32::MAX });
                let class = self.state.position.class.part(self.work.slots, matches);
                (class.ok_or(Contradiction)?, matches)
            }
            _ => return Err(Contradiction),
        };
        let state = &mut self.state;
        let position = &mut state.position;
        (position.class, state.last_matches, state.split) = (class, matches, None);
        position.guesses_made = position.guesses_made.saturating_add(1);
        (position.lead, position.target) = match state.decision.result() {
            Some((chosen, lead)) if Some(chosen) == index => (lead, position.target),
            _ => (Lead::NONE, state.settings.allowance()),
        };
        state.decision.reset();
        Ok(())
    }

    /// Works for about `steps` on the next guess, then puts it to `master` and hears the answer.
    pub fn play(
        &mut self,
        master: &mut Master<'_>,
        mut steps: u32,
    ) -> Result<Search<Turn>, PlayError> {
        if master.status() != Status::Playing {
            return Err(GameOver.into());
        }
        let guess = match self.spend_on_choice(&mut steps)? {
            Search::Working(progress) => return Ok(Search::Working(progress)),
            Search::Done(guess) => guess,
        };
        if !self.make_ready_for(&guess, &mut steps) {
            return Ok(Search::Working(Progress::new(0, 0)));
        }
        let answer = master.guess(&guess)?;
        self.hear(&guess, answer)?;
        Ok(Search::Done(Turn { guess, answer }))
    }

    /// Does the long part of [`Self::hear`] ahead, in slices. No search may be in progress.
    pub(crate) fn make_ready_for(&mut self, guess: &Word, steps: &mut u32) -> bool {
        self.index_of(guess).is_none_or(|guess| self.split(guess, steps))
    }

    /// As the list's own, but at once for the guess in hand.
    pub(crate) fn index_of(&self, word: &Word) -> Option<u16> {
        let SolverState { split, decision, .. } = &self.state;
        let in_hand = [split.map(|split| split.guess), decision.result().map(|(guess, _)| guess)];
        let known = in_hand.into_iter().flatten().find(|&at| self.work.list.get(at) == Some(*word));
        known.or_else(|| self.work.list.index_of(word))
    }

    /// Sorts the candidates by their answers to `guess`. False when the steps run out.
    fn split(&mut self, guess: u16, steps: &mut u32) -> bool {
        let Self { work, state } = self;
        state.split.take_if(|split| split.guess != guess);
        let split = state.split.get_or_insert(Split::new(guess));
        let members = &mut work.slots[state.position.class.range()];
        Meter::run(steps, |meter| split.run(members, work.list, meter))
    }

    /// Spends from `steps` until the guess is settled or they run out.
    fn decide(&mut self, steps: &mut u32) -> Result<Option<(u16, Lead)>, OutOfMemory> {
        let SolverState { settings, position, decision, prepared, split, .. } = &mut self.state;
        while decision.result().is_none() && *steps > 0 {
            if Meter::run(steps, |meter| self.work.prepare(prepared, meter)) {
                *split = None;
                let taken = decision.advance(&mut self.work, position, *settings, *steps)?;
                *steps = steps.saturating_sub(taken);
            }
        }
        Ok(decision.result())
    }
}
