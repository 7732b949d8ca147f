//! Writes out a whole strategy: the solver's guess after every run of answers.

use serde::{Deserialize, Serialize};

use super::Solver;
use super::class::Class;
use super::position::Pending;
use crate::{OutOfMemory, Progress, Search};

/// One guess of a plan.
///
/// A plan comes depth first: a branch follows from the nearest earlier one whose
/// `number` is one less.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct Branch {
    /// Which guess of the game it is, from 1.
    pub number: u16,
    /// The answer to the guess before, which led here. It is 0 for the plan's first branch.
    pub after_matches: u8,
    /// How many words can be the secret here.
    pub candidates: u16,
    /// The word to guess, as its place in the list.
    pub guess: u16,
    /// Whether it is one of the candidates. Each word is so in just one branch.
    pub can_win: bool,
}

/// Walks through every game that a [`Solver`] could play from where it stands.
///
/// ```
/// use parlor_core::Search;
/// use parlor_core::guess_word::{Planner, Settings, Solver, WordList};
///
/// let (mut for_list, mut for_solver) = ([0; 256], [0; 4096]);
/// let mut list = WordList::new(&mut for_list, 3, 3)?;
/// for word in ["cat", "cot", "dog"] {
///     list.push(&word.parse()?)?;
/// }
/// let mut planner = Planner::new(Solver::new(&mut for_solver, &list, Settings::new(10))?);
/// let mut worst = 0;
/// while let Search::Done(Some(branch)) = planner.next_branch(u32::MAX)? {
///     worst = worst.max(branch.number);
/// }
/// assert_eq!(worst, 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Planner<'a> {
    solver: Solver<'a>,
}

impl<'a> Planner<'a> {
    /// Plans for the words that are still possible. It needs no more memory than the solver has.
    pub const fn new(solver: Solver<'a>) -> Self {
        Self { solver }
    }

    /// Works for about `steps` on the next branch. `None` ends the plan.
    pub fn next_branch(&mut self, mut steps: u32) -> Result<Search<Option<Branch>>, OutOfMemory> {
        self.solver.next_branch(&mut steps)
    }
}

impl Solver<'_> {
    /// Works on the next branch of the plan from here, which ends the game.
    pub(crate) fn next_branch(
        &mut self,
        steps: &mut u32,
    ) -> Result<Search<Option<Branch>>, OutOfMemory> {
        let position = self.state.position;
        self.state.planned.get_or_insert(position.class);
        if position.class.len() == 0 {
            return Ok(Search::Done(None));
        }
        let Some((guess, lead)) =
            self.decide(steps)?.filter(|&(guess, _)| self.split(guess, steps))
        else {
            return Ok(Search::Working(self.plan_progress()));
        };
        let Self { work, state } = self;
        let (mut parts, number) = (position.class, position.guesses_made.saturating_add(1));
        let can_win = parts.take_guess(work.slots, guess);
        work.pending[parts.range()].fill(Pending { guesses_made: number, lead });
        *steps = steps.saturating_sub(8);
        let branch = Branch {
            number,
            after_matches: state.last_matches,
            candidates: position.class.len(),
            guess,
            can_win,
        };
        self.move_to(parts.start);
        Ok(Search::Done(Some(branch)))
    }

    /// How far the plan has come: in words, or in a long proof's first guesses.
    pub(crate) fn plan_progress(&self) -> Progress {
        let Self { work, state } = self;
        let whole = state.planned.unwrap_or(state.position.class);
        let proof = state.decision.proof_progress(work).filter(|_| state.position.class == whole);
        let done = state.position.class.start - whole.start;
        proof.unwrap_or(Progress::new(done.into(), whole.len().into()))
    }

    /// Takes up the class that begins at `start`. Those that wait beside it at the same
    /// depth are its siblings, so their last answers tell them from it.
    fn move_to(&mut self, start: u16) {
        let Self { work, state } = self;
        let end = state.planned.map_or(start, |whole| whole.end);
        let waiting = Class { start, end }.range();
        let mut keys = work.pending[waiting.clone()].iter().zip(&work.slots[waiting]);
        let mut class = Class { start, end: start };
        if let Some((&first, slot)) = keys.next() {
            let same =
                keys.take_while(|(other, at)| **other == first && at.matches == slot.matches);
            class.end += 1 + same.count() as u16;
            (state.position.guesses_made, state.position.lead) = (first.guesses_made, first.lead);
            state.last_matches = slot.matches as u8;
        }
        (state.position.class, state.split) = (class, None);
        state.decision.reset();
    }
}
