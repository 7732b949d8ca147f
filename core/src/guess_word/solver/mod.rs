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

pub use plan::Planner;
pub use settings::{Settings, Strategy};

use super::guesser::{Branch, Contradiction, Guesser, Outlook, PlayError};
use super::list::WordList;
use super::master::{Answer, GameOver, Master, Scorecard, Status, Turn};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Progress, Search, Word};
use class::{Class, Split};
use decision::Decision;
use meter::Meter;
use position::{Lead, Position};
use workspace::{Layout, Prepared, Workspace};

/// Guesses a secret that it never sees. [The module](super) has an example.
pub struct Solver<'a> {
    work: Workspace<'a>,
    pub(crate) state: SolverState,
}

crate::arena::debug_by!(Solver<'_>, state);

/// A solver without its list and memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SolverState {
    decision: Decision,
    prepared: Prepared,
    /// The split of the candidates that is in progress or done, if nothing has shuffled them since.
    split: Option<Split>,
    last_matches: u8,
    /// Where the game's candidates end among the slots, and so does a plan for them.
    end: u16,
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
        let (scorecard, target) = (Scorecard::new(settings.allowance), settings.allowance);
        let position = Position { class, scorecard, target, lead: Lead::NONE };
        let (decision, prepared) = (Decision::new(settings, position), Prepared::default());
        let state =
            SolverState { decision, prepared, split: None, last_matches: 0, end: class.end };
        let mut solver = Self::resume(memory, list, &state)?;
        solver.work.reset();
        Ok(solver)
    }

    pub(crate) fn resume(
        memory: &'a mut [u8],
        list: &'a WordList<'a>,
        state: &SolverState,
    ) -> Result<Self, OutOfMemory> {
        let work = Workspace::new(memory, list, state.decision.settings.strategy)?;
        Ok(Self { work, state: *state })
    }

    pub(crate) const fn memory_used(&self) -> u64 {
        self.work.bytes_used
    }

    /// The places in the list of the words that agree with every answer, in no set order.
    pub fn candidates(&self) -> impl ExactSizeIterator<Item = u16> + Clone {
        self.work.slots[self.position().class.range()].iter().map(|slot| slot.word)
    }

    /// What is left of the allowance.
    pub const fn guesses_left(&self) -> u16 {
        self.position().scorecard.guesses_left()
    }

    /// How the game stands by the answers heard.
    pub const fn status(&self) -> Status {
        self.position().scorecard.status()
    }

    /// Works for about `steps` on the next guess. Asking again gives the same one at once.
    pub fn choose(&mut self, mut steps: u32) -> Result<Search<Word>, PlayError> {
        Ok(self.next_guess(&mut steps)?.map(|(guess, _)| guess))
    }

    /// What choosing the next guess has shown. Only the searching strategies show much.
    pub fn outlook(&self) -> Outlook {
        self.state.decision.outlook()
    }

    /// Takes in the answer to any guess, its own or not. After an error nothing has changed.
    ///
    /// This is one pass over the candidates, with no pause.
    pub fn hear(&mut self, guess: &Word, answer: Answer) -> Result<(), Contradiction> {
        let heard = self.take_in(&Turn { guess: *guess, answer }, &mut { u32::MAX });
        heard.map(drop).or(Err(Contradiction))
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
        let Some((guess, _)) = self.decide_and_split(&mut steps)? else {
            return Ok(self.working());
        };
        let guess = self.work.list.get(guess).ok_or(GameOver)?;
        let answer = master.guess(&guess)?;
        self.hear(&guess, answer)?;
        Ok(Search::Done(Turn { guess, answer }))
    }

    const fn position(&self) -> &Position {
        &self.state.decision.position
    }

    fn working<T>(&self) -> Search<T> {
        Search::Working(self.state.decision.progress(&self.work))
    }

    /// As the list's own, but at once for the guess in hand.
    fn index_of(&self, word: &Word) -> Option<u16> {
        let SolverState { split, decision, .. } = &self.state;
        let in_hand = [split.map(|split| split.guess), decision.result().map(|(guess, _)| guess)];
        let known = in_hand.into_iter().flatten().find(|&at| self.work.list.get(at) == Some(*word));
        known.or_else(|| self.work.list.index_of(word))
    }

    /// Sorts the candidates by their answers to `guess`. False when the steps run out.
    fn split(&mut self, guess: u16, steps: &mut u32) -> bool {
        let Self { work, state } = self;
        if state.decision.result().is_none() {
            // A search in progress would not find its classes again.
            state.decision.reset();
        }
        state.split.take_if(|split| split.guess != guess);
        let split = state.split.get_or_insert(Split::new(guess));
        let members = &mut work.slots[state.decision.position.class.range()];
        Meter::run(steps, |meter| split.run(members, work.list, meter))
    }

    /// Spends from `steps` until the guess is settled or they run out.
    fn decide(&mut self, steps: &mut u32) -> Result<Option<(u16, Lead)>, OutOfMemory> {
        let SolverState { decision, prepared, split, .. } = &mut self.state;
        while decision.result().is_none() && *steps > 0 {
            if Meter::run(steps, |meter| self.work.prepare(prepared, meter)) {
                *split = None;
                decision.advance(&mut self.work, steps)?;
            }
        }
        Ok(decision.result())
    }

    /// The same, and then does the long part of hearing an answer.
    fn decide_and_split(&mut self, steps: &mut u32) -> Result<Option<(u16, Lead)>, OutOfMemory> {
        Ok(self.decide(steps)?.filter(|&(guess, _)| self.split(guess, steps)))
    }
}

impl Guesser for Solver<'_> {
    fn lists(&self, word: &Word) -> bool {
        self.index_of(word).is_some()
    }

    fn standing(&self) -> (Scorecard, u16) {
        (self.position().scorecard, self.position().class.len())
    }

    fn next_guess(&mut self, steps: &mut u32) -> Result<Search<(Word, Outlook)>, PlayError> {
        let Some((guess, _)) = self.decide(steps)? else { return Ok(self.working()) };
        Ok(Search::Done((self.work.list.get(guess).ok_or(GameOver)?, self.outlook())))
    }

    fn take_in(&mut self, turn: &Turn, steps: &mut u32) -> Result<Search<()>, PlayError> {
        let (index, class) = (self.index_of(&turn.guess), self.position().class);
        let (class, matches) = match (index, turn.answer) {
            (None, Answer::NotListed) => (class, 0),
            (Some(guess), Answer::Matches(matches)) => {
                if !self.split(guess, steps) {
                    return Ok(Search::Working(Progress::new(0, 0)));
                }
                (class.part(self.work.slots, matches).ok_or(Contradiction)?, matches)
            }
            _ => return Err(Contradiction.into()),
        };
        let SolverState { decision, split, last_matches, end, .. } = &mut self.state;
        let (lead, target) = match decision.result() {
            Some((chosen, lead)) if Some(chosen) == index => (lead, decision.position.target),
            _ => (Lead::NONE, decision.settings.allowance),
        };
        decision.position = Position { class, target, lead, ..decision.position };
        decision.position.scorecard.record(turn);
        decision.reset();
        (*split, *last_matches, *end) = (None, matches, class.end);
        Ok(Search::Done(()))
    }

    fn next_candidate(&mut self, from: u16, steps: &mut u32) -> Search<Option<u16>> {
        if *steps == 0 {
            return self.working();
        }
        steps.spend(2 + self.candidates().len() / 4);
        Search::Done(self.candidates().filter(|&word| word >= from).min())
    }

    fn next_branch(&mut self, steps: &mut u32) -> Result<Search<Option<Branch>>, OutOfMemory> {
        if self.candidates().len() == 0 {
            return Ok(Search::Done(None));
        }
        let Some((guess, lead)) = self.decide_and_split(steps)? else { return Ok(self.working()) };
        steps.spend(8);
        Ok(Search::Done(Some(self.branch(guess, lead))))
    }
}
