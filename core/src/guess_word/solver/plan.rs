//! Writes out a whole strategy: the solver's guess after every run of answers.

use super::Solver;
use super::class::Class;
use super::position::{Lead, Pending};
use crate::guess_word::guesser::{Branch, Guesser};
use crate::{OutOfMemory, Search};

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
    /// Sets the parts of a guess aside for later, and takes up the first class that waits.
    pub(super) fn branch(&mut self, guess: u16, lead: Lead) -> Branch {
        let (position, after_matches) = (*self.position(), self.state.last_matches);
        let (mut parts, number) =
            (position.class, position.scorecard.guesses_made.saturating_add(1));
        let can_win = parts.take_guess(self.work.slots, guess);
        self.work.pending[parts.range()].fill(Pending { guesses_made: number, lead });
        self.move_to(parts.start);
        Branch { number, after_matches, candidates: position.class.len(), guess, can_win }
    }

    /// Takes up the class that begins at `start`. Those that wait beside it at the same
    /// depth are its siblings, so their last answers tell them from it.
    fn move_to(&mut self, start: u16) {
        let Self { work, state } = self;
        let waiting = Class { start, end: state.end }.range();
        let mut keys = work.pending[waiting.clone()].iter().zip(&work.slots[waiting]);
        let mut class = Class { start, end: start };
        if let Some((&first, slot)) = keys.next() {
            let same =
                keys.take_while(|(other, at)| **other == first && at.matches == slot.matches);
            class.end += 1 + same.count() as u16;
            state.decision.position.scorecard.guesses_made = first.guesses_made;
            (state.decision.position.lead, state.last_matches) = (first.lead, slot.matches as u8);
        }
        (state.decision.position.class, state.split) = (class, None);
        state.decision.reset();
    }
}
