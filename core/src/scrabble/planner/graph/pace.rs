//! Sets the breadth of the search so that the plan is whole when the steps run out.

use bytemuck::{Pod, Zeroable};

use crate::scrabble::planner::tuning::Tuning;
use crate::scrabble::planner::{Points, Weight};

/// The breadth at which the [`Tuning`] holds as it stands.
const USUAL: Weight = Weight::ONE;
const LEAST: Weight = Weight(4);
/// Below this the beam can hardly narrow any more, so steps are saved in other ways.
const HURRIED: Weight = Weight(11);

/// Where a window that has just been planned lies in the sweep, in sites.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub done: u32,
    pub left: u32,
    pub total: u32,
}

/// The size of the search against its usual one: the beam's width, and the number of rollouts. The
/// work grows about as its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Breadth(Weight);

impl Breadth {
    /// A first guess, for `steps` to spend on `sites`.
    pub(super) fn within(steps: u64, sites: u32, tuning: &Tuning) -> Self {
        let usual = u64::from(sites.max(1)) * u64::from(tuning.pace.steps_per_site);
        Self::new(Weight::root_of_ratio(steps, usual), tuning)
    }

    /// Corrects it after a window that took `spent` steps, with `steps` for the rest of the sweep.
    pub(super) fn adjust(&mut self, spent: u64, steps: u64, window: Window, tuning: &Tuning) {
        let Window { done, left, total } = window;
        // A site takes more steps, or fewer, as the graph fills.
        let steps_at = |left: u32| {
            let late = i64::from(tuning.pace.late_steps.0) * i64::from(total - left);
            (i64::from(Weight::ONE.0) + late / i64::from(total)) as u64
        };
        let at_this_rate = spent * u64::from(left) / u64::from(done);
        let foreseen = at_this_rate * steps_at(left / 2) / steps_at(left);
        let correction = Weight::root_of_ratio(steps, foreseen).clamp(Weight(24), Weight(110));
        *self = Self::new(self.0.half_corrected(correction), tuning);
    }

    fn new(weight: Weight, tuning: &Tuning) -> Self {
        Self(weight.min(tuning.pace.most_breadth).max(LEAST))
    }

    pub(super) fn at_most(self, most: Weight) -> Self {
        Self(self.0.min(most))
    }

    /// A count that the tuning gives for the usual breadth, at this one. It is at least 1.
    pub(super) fn scale(self, count: i32) -> usize {
        (self.0 * count).rounded().max(1) as usize
    }

    /// In a hurry, each site is tried only once, at no cost.
    pub(super) fn first_cost(self, tuning: &Tuning) -> Points {
        if self.0 < HURRIED { Points::ZERO } else { tuning.sweep.first_cost }
    }

    /// Whether there are steps for blanks, which multiply the walks.
    pub(super) fn affords_blanks(self) -> bool {
        self.0 >= HURRIED * 3 / 4
    }

    /// A narrower search lets a site's cost fall faster, and so tries the site less often.
    pub(super) fn cost_fall(self, tuning: &Tuning) -> Points {
        let tries = USUAL / 2 + self.0 * 3 / 2;
        tuning.sweep.cost_fall * (2 * USUAL.0) / tries.0
    }

    pub(super) fn leniency(self, tuning: &Tuning) -> Points {
        tuning.pace.leniency * (self.0 - USUAL).max(Weight::ZERO)
    }

    pub(super) fn cutoff(self, tuning: &Tuning) -> Points {
        tuning.beam.cutoff + tuning.pace.thrift * (USUAL - self.0).max(Weight::ZERO)
    }
}
