//! A depth-first search for the cheapest plan for a class, by branch and bound.
//!
//! A guess costs one for each word, plus the plans for the parts that it leaves. Parts
//! not yet searched count at their floors, so a guess is dropped as soon as it cannot
//! beat the best. The stack is a slice of frames, and the search can pause anywhere.

use super::class::{Class, Split};
use super::cost::{Cost, Goal};
use super::cover::{Finding, MAX_COVER_MEMBERS};
use super::frame::Frame;
use super::memo::Memo;
use super::meter::Meter;
use super::position::Position;
use super::ranking::{Metric, Rank, Ranking};
use super::workspace::Workspace;

/// The steps charged for each word of a class that is looked up or recorded.
const STEPS_PER_MEMBER: u32 = 8;

/// What is due at the top of the stack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Phase {
    Rank,
    Cover,
    NextGuess,
    Split(Split),
    NextPart,
    #[default]
    Finished,
}

/// A search in progress. Its stack is in the workspace.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct TreeSearch {
    pub goal: Goal,
    phase: Phase,
    top: u16,
    /// Tells this search's entries in the memo from older ones.
    number: u32,
    /// Whether a guess was left untried for lack of width.
    pub narrowed: bool,
    /// Whether a class was left unsearched for lack of frames.
    pub overflowed: bool,
}

impl TreeSearch {
    /// Begins a search for a plan below `bound`, for a class of two or more.
    pub fn start(&mut self, work: &mut Workspace<'_>, at: &Position, goal: Goal, bound: Cost) {
        let number = self.number.checked_add(1).unwrap_or_else(|| {
            bytemuck::fill_zeroes(work.memo);
            1
        });
        *self = Self { goal, number, ..Self::default() };
        self.enter(work, at.class, at.guesses_left(), bound);
    }

    pub fn is_finished(self) -> bool {
        self.phase == Phase::Finished
    }

    /// Goes on until the search or the steps are at an end.
    #[inline(never)]
    pub fn run(&mut self, work: &mut Workspace<'_>, meter: &mut Meter) {
        while meter.has_steps() {
            match self.phase {
                Phase::Rank => self.rank(work, meter),
                Phase::Cover => self.test_cover(work, meter),
                Phase::NextGuess => meter.spend(self.next_guess(work)),
                Phase::Split(split) => self.split(split, work, meter),
                Phase::NextPart => meter.spend(self.next_part(work)),
                Phase::Finished => break,
            }
        }
    }

    fn enter(&mut self, work: &mut Workspace<'_>, class: Class, guesses_left: u16, bound: Cost) {
        work.frames[usize::from(self.top)] = Frame::new(class, guesses_left, bound);
        *work.ranking = Ranking::new(Rank::START, self.goal.width(guesses_left));
        self.phase = Phase::Rank;
    }

    /// Fills the shortlist, and after the first time sees whether the class is hopeless.
    fn rank(&mut self, work: &mut Workspace<'_>, meter: &mut Meter) {
        let frame = &mut work.frames[usize::from(self.top)];
        let (class, left) = (frame.class, frame.guesses_left);
        let members = &work.slots[class.range()];
        let metric = Metric::for_search(left);
        if !work.ranking.scan((work.list, members), metric, work.weights, &mut work.tally, meter) {
            return;
        }
        frame.take_shortlist(work.ranking);
        frame.floor = self.goal.weigh(Cost::floor(class.len(), left, frame.reach));
        self.phase = Phase::NextGuess;
        let worth_testing = self.goal == Goal::NoLoss && frame.tried == 0 && !frame.is_settled();
        if worth_testing
            && left > 2
            && class.len() <= MAX_COVER_MEMBERS
            && let Some(cover) = &mut work.cover
        {
            cover.start(class.len(), left);
            self.phase = Phase::Cover;
        }
    }

    fn test_cover(&mut self, work: &mut Workspace<'_>, meter: &mut Meter) {
        let Workspace { list, slots, frames, tally, cover: Some(cover), .. } = work else { return };
        let frame = &mut frames[usize::from(self.top)];
        match cover.advance(list, &slots[frame.class.range()], tally, meter) {
            None => {}
            Some(Finding::Refuted) => (frame.floor, self.phase) = (Cost::A_LOSS, Phase::NextGuess),
            Some(Finding::Plausible) => self.phase = Phase::NextGuess,
            Some(Finding::TooDeep) => (self.overflowed, self.phase) = (true, Phase::Finished),
        }
    }

    /// Takes up the class's next guess, or leaves it if none is worth trying.
    fn next_guess(&mut self, work: &mut Workspace<'_>) -> u32 {
        let frame = &mut work.frames[usize::from(self.top)];
        let steps = STEPS_PER_MEMBER * u32::from(frame.class.len());
        let untried = self.goal.width(frame.guesses_left) - frame.tried;
        if frame.is_settled() || frame.is_out_of_guesses() || untried == 0 {
            self.narrowed |= !frame.is_settled() && !frame.is_out_of_guesses();
            self.leave(work);
        } else if let Some(guess) = frame.next_guess() {
            self.phase = Phase::Split(Split::new(guess));
            return 1;
        } else {
            *work.ranking = Ranking::new(frame.last_listed, untried);
            self.phase = Phase::Rank;
        }
        steps
    }

    fn split(&mut self, mut split: Split, work: &mut Workspace<'_>, meter: &mut Meter) {
        let frame = &mut work.frames[usize::from(self.top)];
        self.phase = if split.run(&mut work.slots[frame.class.range()], work.list, meter) {
            frame.try_guess(split.guess, work.slots, self.goal);
            Phase::NextPart
        } else {
            Phase::Split(split)
        };
    }

    /// Prices the next part that the guess leaves, or concludes the guess.
    fn next_part(&mut self, work: &mut Workspace<'_>) -> u32 {
        let has_room = usize::from(self.top) + 1 < work.frames.len();
        let frame = &mut work.frames[usize::from(self.top)];
        let Some((part, bound)) = frame.next_part(work.slots, self.goal) else {
            self.phase = Phase::NextGuess;
            return 1;
        };
        let (members, left) = (&work.slots[part.range()], frame.guesses_left.saturating_sub(1));
        let memo = Memo { entries: work.memo, search: self.number };
        let known = match (members, self.goal) {
            (_, Goal::NoLoss) if part.len() <= left => Some(Cost::ZERO),
            ([_] | [_, _], _) => Some(Cost::one_by_one(part.len(), left)),
            ([a, b, c], _) if left >= 3 => {
                // Unless all three are equally alike, one of them tells the others apart.
                let pairs =
                    [(a, b), (b, c), (c, a)].map(|(x, y)| work.list.matches(x.word, y.word));
                Some(Cost::new(0, 5 + u32::from(pairs == [pairs[0]; 3])))
            }
            _ => memo.recall(members, left, bound),
        };
        if let Some(cost) = known {
            frame.add_part(self.goal.weigh(cost));
        } else if has_room {
            self.top += 1;
            self.enter(work, part, left, bound);
        } else {
            self.overflowed = true;
            match self.goal {
                Goal::Cheapest { .. } => frame.add_part(Cost::ceiling(part.len(), left)),
                // No proof can come of it now.
                Goal::NoLoss => self.phase = Phase::Finished,
            }
        }
        STEPS_PER_MEMBER * u32::from(part.len())
    }

    /// Hands the top frame's result to the one below.
    fn leave(&mut self, work: &mut Workspace<'_>) {
        let frame = &work.frames[usize::from(self.top)];
        let (cost, exact) = (frame.result(), frame.best().is_some());
        let mut memo = Memo { entries: work.memo, search: self.number };
        memo.record(&work.slots[frame.class.range()], frame.guesses_left, cost, exact);
        if let Some(below) = self.top.checked_sub(1) {
            work.frames[usize::from(below)].add_part(cost);
            (self.top, self.phase) = (below, Phase::NextPart);
        } else {
            self.phase = Phase::Finished;
        }
    }
}
