//! What a search is asked for, and what it answers.

use bytemuck::{Pod, Zeroable};

use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::map::SiteInfo;
use crate::scrabble::planner::placer::Run;
use crate::scrabble::planner::tuning::Tuning;
use crate::scrabble::planner::{LONGEST, Points, Site, Symbol, TrieNode, Weight};

/// The size of a search against its usual one: the beam's width, and the number of rollouts. The
/// work grows about as its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Breadth(pub Weight);

impl Breadth {
    /// A first guess, for `steps` to spend on `sites`.
    pub(super) fn within(steps: u64, sites: u32, tuning: &Tuning) -> Self {
        let usual = u64::from(sites.max(1)) * u64::from(tuning.pace.steps_per_site);
        Self::bounded(Weight::root_of_ratio(steps, usual), tuning)
    }

    /// A better one for `steps`, where this one is `foreseen` to take so many.
    pub(super) fn corrected(self, steps: u64, foreseen: u64, tuning: &Tuning) -> Self {
        let correction = Weight::root_of_ratio(steps, foreseen).clamp(Weight(24), Weight(110));
        Self::bounded(self.0.half_corrected(correction), tuning)
    }

    fn bounded(weight: Weight, tuning: &Tuning) -> Self {
        Self(weight.min(tuning.pace.most_breadth).max(Weight::ONE / 16))
    }
}

/// A run that a search has found.
pub(super) struct Candidate {
    pub run: Run,
    /// An estimate, after prices and costs.
    pub gain: Points,
    pub last_word: TrieNode,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Query {
    /// What each site costs, for the use that a later run could make of it.
    pub cost: Points,
    /// Sites from here on belong to later windows.
    pub frontier: Site,
    pub width: usize,
    pub longest_run: usize,
    /// How many runs are wanted.
    pub candidates: usize,
    /// Only runs that gain more are wanted.
    pub least_gain: Points,
    /// What the margins are widened by, where there are steps to spare.
    pub leniency: Points,
    /// Whether a run may begin a word, and not only go on with one.
    pub from_scratch: bool,
    /// Whether the site will not be tried at a lower cost.
    pub is_last_try: bool,
}

impl Query {
    /// For any run that pays `cost`.
    pub(super) fn new(cost: Points, Breadth(breadth): Breadth, tuning: &Tuning) -> Self {
        let scaled = |usual: i32| (breadth * usual).rounded().max(1) as usize;
        Self {
            cost,
            frontier: Site::NONE,
            width: scaled(tuning.beam.width),
            longest_run: LONGEST,
            candidates: scaled(tuning.rollouts.count),
            least_gain: Points::ZERO,
            leniency: tuning.pace.leniency * (breadth - Weight::ONE).max(Weight::ZERO),
            from_scratch: true,
            is_last_try: true,
        }
    }

    #[inline]
    pub(super) fn cost_at(&self, draft: &Draft<'_>, site: Site) -> Points {
        let tuning = &draft.tuning.sweep;
        let cost =
            if site < self.frontier { self.cost } else { self.cost.max(tuning.outside_cost) };
        let weight = match i32::from(draft.map.site(site).degree) {
            1 => tuning.leaf_cost,
            degree => Weight::ONE + tuning.cost_per_edge * (degree.min(6) - 2),
        };
        cost * weight
    }
}

/// What a letter on a site is worth to the words that will pass it later, beside a tile of average
/// points.
#[inline]
pub(super) fn exposure(tuning: &Tuning, site: SiteInfo, letter: Symbol) -> Points {
    // Twice the distance from the mean multiplier, which is 5.5.
    let lift = 2 * i32::from(site.multiplier) - 11;
    let per_point = tuning.beam.exposure * lift * i32::from(site.exits.min(4));
    Points(((letter.points() - Points(2)) * per_point).0 >> 1)
}
