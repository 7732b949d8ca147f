//! Writes out a whole strategy, with the clues as the stack of a depth-first walk of its tree.

use super::game::{GuessStage, InPlaceGame};
use super::rows::Verdict;
use crate::guess_word::Branch;
use crate::{OutOfMemory, Progress, Search};

#[derive(Clone, Copy, Debug)]
pub(super) struct PlanState {
    /// The clues that the game had when the plan began.
    given_clues: u16,
    /// The candidates then, and how many of them the plan has won so far.
    words: u32,
    won: u32,
}

impl InPlaceGame<'_> {
    pub(crate) const fn is_planning(&self) -> bool {
        self.state.plan.is_some()
    }

    pub(crate) fn plan_progress(&self) -> Progress {
        self.state.plan.map_or(Progress::new(0, 0), |plan| Progress::new(plan.won, plan.words))
    }

    /// Works on the next branch. `None` ends the plan.
    pub(crate) fn next_branch(
        &mut self,
        steps: &mut u32,
    ) -> Result<Search<Option<Branch>>, OutOfMemory> {
        self.drop_hearing();
        while self.state.plan.is_none_or(|plan| plan.won < plan.words) {
            if !self.count(steps) {
                return Ok(Search::Working(self.plan_progress()));
            }
            let start =
                PlanState { given_clues: *self.rows.clues, words: self.state.found, won: 0 };
            let plan = *self.state.plan.get_or_insert(start);
            if !self.rank(steps) {
                return Ok(Search::Working(self.plan_progress()));
            }
            let Some(best) = self.state.best else {
                self.next_answer(plan);
                continue;
            };
            let branch = Branch {
                number: self.state.guesses_made.saturating_add(1),
                after_matches: self.state.last_matches,
                candidates: self.state.found as u16,
                guess: best.place as u16,
                can_win: !best.is_ruled_out,
            };
            if self.state.found > 1 {
                // No match is tried first, and that walk shows which other answers there are.
                self.push_clue(&{ self.state.guess }, 0)?;
                (self.state.guesses_made, self.state.last_matches) = (branch.number, 0);
            } else {
                self.next_answer(plan);
            }
            self.state.plan = Some(PlanState { won: plan.won + u32::from(branch.can_win), ..plan });
            return Ok(Search::Done(Some(branch)));
        }
        Ok(Search::Done(None))
    }

    /// Takes up the next answer to the latest guess that has one left, short of a win.
    fn next_answer(&mut self, plan: PlanState) {
        self.state.stage = GuessStage::Stale;
        while *self.rows.clues > plan.given_clues {
            let Verdict { matches, possible } = self.rows.last_verdict();
            let later = possible & ((1 << self.rows.letters) - (2 << matches));
            if later != 0 {
                self.state.last_matches = later.trailing_zeros() as u8;
                self.rows.set_last_verdict(Verdict { matches: self.state.last_matches, possible });
                return;
            }
            self.rows.pop_clue();
            self.state.guesses_made -= 1;
        }
    }
}
