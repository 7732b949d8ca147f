//! What a search is asked for, and what it answers.

use arrayvec::ArrayVec;

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::Stem;
use crate::scrabble::planner::letters::{LONGEST, percent, points};
use crate::scrabble::planner::map::Site;
use crate::scrabble::planner::tuning::{Tuning, weigh};

/// A tile for a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub site: u32,
    pub tile: u8,
}

/// New tiles, in the order in which one walk passes them.
pub(super) type Run = ArrayVec<Placement, LONGEST>;

/// A run that a search has found.
pub(super) struct Candidate {
    pub run: Run,
    /// An estimate, after prices and tolls.
    pub gain: i32,
    pub last_word: Stem,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Brief {
    /// What each site costs, for the use that a later run could make of it.
    pub toll: i32,
    /// Sites from here on belong to later windows.
    pub frontier: u32,
    pub width: usize,
    pub longest_run: usize,
    /// How many runs are wanted.
    pub candidates: usize,
    /// Only runs that gain more are wanted.
    pub least_gain: i32,
    /// See [`Tuning::least_promise`].
    pub least_promise: i32,
    /// What the margins are widened by, where there are steps to spare.
    pub leniency: i32,
    /// Whether a run may begin a word, and not only go on with one.
    pub from_scratch: bool,
}

impl Brief {
    #[inline]
    pub(super) fn toll_at(&self, draft: &Draft<'_>, site: u32) -> i32 {
        let toll =
            if site < self.frontier { self.toll } else { self.toll.max(draft.tuning.outside_toll) };
        let weight = match i32::from(draft.map.site(site).degree) {
            1 => draft.tuning.leaf_toll,
            degree => 64 + draft.tuning.hub_toll * (degree.min(6) - 2),
        };
        weigh(toll, weight)
    }
}

/// What a letter on a site is worth to the words that will pass it later.
#[derive(Clone, Copy)]
pub(super) struct Exposure {
    per_point: i32,
    per_percent: i32,
}

impl Exposure {
    #[inline]
    pub(super) fn at(tuning: &Tuning, site: Site) -> Self {
        // Twice the distance from the mean multiplier, which is 5.5.
        let lift = 2 * i32::from(site.multiplier) - 11;
        Self {
            per_point: lift * i32::from(site.exits.min(4)) * tuning.exposure,
            per_percent: (i32::from(site.exits.min(6)) - 2) * tuning.traffic,
        }
    }

    /// Beside a tile of average points and frequency.
    #[inline]
    pub(super) fn of(self, letter: u8) -> i32 {
        (self.per_point * (points(letter) - 2) + self.per_percent * (percent(letter) - 5)) >> 7
    }
}
