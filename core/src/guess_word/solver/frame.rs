//! One class on the search's stack: its guesses, and the accounts of the one being tried.

use bytemuck::{Pod, Zeroable};

use super::class::{Class, Slot};
use super::cost::{Cost, Goal};
use super::ranking::{Rank, Ranking, SHORTLIST};

const NO_GUESS: u16 = u16::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Frame {
    /// What a guess must beat: the caller's bound, and then the best guess's cost.
    bound: Cost,
    /// What no guess can beat.
    pub floor: Cost,
    /// The least that any guess which failed may cost.
    least_failure: Cost,
    /// The cost of the guess being tried, with floors for the parts still to come.
    running: Cost,
    /// Where the next shortlist takes up the ranking.
    pub last_listed: Rank,
    shortlist: [u16; SHORTLIST],
    pub class: Class,
    /// The parts still to come.
    parts: Class,
    pub guesses_left: u16,
    /// The most words that a guess parts from its largest part, here or in any subclass.
    pub reach: u16,
    /// How many guesses were begun.
    pub tried: u16,
    /// The guesses of all shortlists so far. Each list but the last is full.
    listed: u16,
    guess: u16,
    best_guess: u16,
    padding: u32,
}

impl Frame {
    pub fn new(class: Class, guesses_left: u16, bound: Cost) -> Self {
        let (least_failure, best_guess) = (Cost::UNKNOWN, NO_GUESS);
        Self { bound, least_failure, class, guesses_left, best_guess, ..Self::zeroed() }
    }

    /// The best guess so far and its cost, if one has beaten the caller's bound.
    pub fn best(&self) -> Option<(u16, Cost)> {
        (self.best_guess != NO_GUESS).then_some((self.best_guess, self.bound))
    }

    /// The best guess's cost, or else a floor that is no less than the caller's bound.
    pub fn result(&self) -> Cost {
        match self.best() {
            Some((_, cost)) => cost,
            None if self.is_settled() => self.floor,
            None => self.least_failure,
        }
    }

    /// Whether no guess can beat the bound.
    pub fn is_settled(&self) -> bool {
        self.floor >= self.bound
    }

    pub fn take_shortlist(&mut self, ranking: &Ranking) {
        self.listed = self.tried;
        for (slot, rank) in self.shortlist.iter_mut().zip(ranking.best()) {
            self.last_listed = *rank;
            *slot = rank.word().unwrap_or(NO_GUESS);
            self.listed += u16::from(*slot != NO_GUESS);
        }
        self.reach = self.class.len() - ranking.least_largest;
    }

    pub fn is_out_of_guesses(&self) -> bool {
        self.tried == self.listed && self.last_listed == Rank::END
    }

    /// The next guess of the shortlist, unless a new one is due.
    pub fn next_guess(&self) -> Option<u16> {
        (self.tried < self.listed).then(|| self.shortlist[usize::from(self.tried) % SHORTLIST])
    }

    /// Takes up a guess by which the class has just been split.
    pub fn try_guess(&mut self, guess: u16, slots: &[Slot], goal: Goal) {
        (self.guess, self.parts, self.tried) = (guess, self.class, self.tried + 1);
        let too_late = self.parts.take_guess(slots, guess) && self.guesses_left == 0;
        self.running = goal.weigh(Cost::new(too_late.into(), self.class.len().into()));
        let mut parts = self.parts;
        while let Some(part) = parts.take_part(slots) {
            self.running = self.running + self.part_floor(part, goal);
        }
    }

    /// The next part, and the cost that it must beat. [`Self::add_part`] must follow.
    ///
    /// `None` concludes the guess, as the best so far or as a failure.
    pub fn next_part(&mut self, slots: &[Slot], goal: Goal) -> Option<(Class, Cost)> {
        if self.running >= self.bound {
            self.least_failure = self.least_failure.min(self.running);
            return None;
        }
        // Few matches make the large parts. A proof fails soonest there, while a cost
        // is best left for last, when the small parts have tightened its bound.
        let part = match goal {
            Goal::Cheapest { .. } => self.parts.take_part(slots),
            Goal::NoLoss => self.parts.take_last_part(slots),
        };
        let Some(part) = part else {
            (self.best_guess, self.bound) = (self.guess, self.running);
            return None;
        };
        self.running = self.running - self.part_floor(part, goal);
        Some((part, self.bound - self.running))
    }

    pub fn add_part(&mut self, cost: Cost) {
        self.running = self.running + cost;
    }

    fn part_floor(&self, part: Class, goal: Goal) -> Cost {
        goal.weigh(Cost::floor(part.len(), self.guesses_left.saturating_sub(1), self.reach))
    }
}
