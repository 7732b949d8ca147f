//! The solver of a list in memory and that of a list in flash, behind one set of calls.

use super::Places;
use crate::guess_word::{Branch, InPlaceGame, Outlook, PlayError, Solver, Status, Turn};
use crate::{OutOfMemory, Progress, Search, Word};

/// The places that one pass over a solver's candidates puts in order.
const WINDOW: usize = 1024;

/// Calls that take `steps` go on where the last one stopped.
pub(super) trait Guesser {
    fn lists(&self, word: &Word) -> bool;
    fn is_planning(&self) -> bool;
    /// How the game stands, the guesses left, and the number of candidates.
    fn standing(&self) -> (Status, u16, u16);
    fn outlook(&self) -> Outlook;
    fn choose(&mut self, steps: &mut u32) -> Result<Search<Word>, PlayError>;
    fn hear(&mut self, turn: &Turn, steps: &mut u32) -> Result<Search<()>, PlayError>;
    fn next_branch(&mut self, steps: &mut u32) -> Result<Search<Option<Branch>>, OutOfMemory>;
    fn plan_progress(&self) -> Progress;

    /// Comes before the first call of [`Self::list_candidates`].
    fn begin_listing(&mut self) {}
    /// Adds the candidates from this place on to `found`. False when the steps run out.
    fn list_candidates(&mut self, from: u16, found: &mut Places, steps: &mut u32) -> bool;
}

impl Guesser for Solver<'_> {
    fn lists(&self, word: &Word) -> bool {
        self.index_of(word).is_some()
    }

    fn is_planning(&self) -> bool {
        self.is_planning()
    }

    fn standing(&self) -> (Status, u16, u16) {
        (self.status(), self.guesses_left(), self.candidates().len() as u16)
    }

    fn outlook(&self) -> Outlook {
        self.outlook()
    }

    fn choose(&mut self, steps: &mut u32) -> Result<Search<Word>, PlayError> {
        self.spend_on_choice(steps)
    }

    fn hear(&mut self, turn: &Turn, steps: &mut u32) -> Result<Search<()>, PlayError> {
        if !self.make_ready_for(&turn.guess, steps) {
            return Ok(Search::Working(Progress::new(0, 0)));
        }
        Ok(Search::Done(self.hear(&turn.guess, turn.answer)?))
    }

    fn next_branch(&mut self, steps: &mut u32) -> Result<Search<Option<Branch>>, OutOfMemory> {
        self.next_branch(steps)
    }

    fn plan_progress(&self) -> Progress {
        self.plan_progress()
    }

    // The solver's own order changes as it searches, so a bit set puts them in the list's.
    fn list_candidates(&mut self, from: u16, found: &mut Places, _: &mut u32) -> bool {
        let Some(first) = self.candidates().filter(|&word| word >= from).min() else { return true };
        let mut window = [0_u8; WINDOW / 8];
        for offset in self.candidates().map(|word| usize::from(word.wrapping_sub(first))) {
            if offset < WINDOW {
                window[offset / 8] |= 1 << (offset % 8);
            }
        }
        for offset in 0..WINDOW {
            if window[offset / 8] >> (offset % 8) & 1 == 1 && !found.push(first + offset as u16) {
                break;
            }
        }
        true
    }
}

impl Guesser for InPlaceGame<'_> {
    fn lists(&self, word: &Word) -> bool {
        self.lists(word)
    }

    fn is_planning(&self) -> bool {
        self.is_planning()
    }

    fn standing(&self) -> (Status, u16, u16) {
        let candidates = self.state.candidate_count().unwrap_or(0);
        (self.state.status(), self.state.guesses_left(), candidates as u16)
    }

    fn outlook(&self) -> Outlook {
        self.state.outlook()
    }

    fn choose(&mut self, steps: &mut u32) -> Result<Search<Word>, PlayError> {
        self.choose(steps)
    }

    fn hear(&mut self, turn: &Turn, steps: &mut u32) -> Result<Search<()>, PlayError> {
        self.hear(&turn.guess, turn.answer, steps)
    }

    fn next_branch(&mut self, steps: &mut u32) -> Result<Search<Option<Branch>>, OutOfMemory> {
        self.next_branch(steps)
    }

    fn plan_progress(&self) -> Progress {
        self.plan_progress()
    }

    fn begin_listing(&mut self) {
        self.rewind();
    }

    fn list_candidates(&mut self, from: u16, found: &mut Places, steps: &mut u32) -> bool {
        loop {
            match self.next_candidate(steps) {
                Search::Done(Some(place)) if place < from.into() || found.push(place as u16) => {}
                end => return matches!(end, Search::Done(_)),
            }
        }
    }
}
