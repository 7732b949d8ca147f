//! Sets the effort so that the plan is whole when the steps run out.

use bytemuck::{Pod, Zeroable};

use crate::scrabble::planner::tuning::{Tuning, weigh};

/// The usual effort, at which the [`Tuning`] holds as it stands.
const USUAL: i32 = 64;
const LEAST: i32 = 4;
/// Below this the beam can hardly narrow any more, so steps are saved in other ways.
const HURRIED: i32 = 11;
/// More search than this gains next to nothing, so a small game ends early.
const MOST: i32 = 192;

/// A weight for the search's width and for its trials. The work grows about as its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Effort(i32);

impl Effort {
    /// A first guess, for `steps` to spend on `sites`.
    pub(super) fn within(steps: u64, sites: u32, tuning: &Tuning) -> Self {
        let usual = u64::from(sites.max(1)) * tuning.usual_steps as u64;
        Self::new(root_of_ratio(steps, usual))
    }

    /// Corrects it, after the last `done` sites of `total` took `spent` steps, and with
    /// `steps` for the sites that are `left`.
    pub(super) fn adjust(
        &mut self,
        spent: u64,
        steps: u64,
        [done, left, total]: [u32; 3],
        tuning: &Tuning,
    ) {
        // What a site costs changes as the graph fills.
        let cost_at = |left: u32| {
            (64 + i64::from(tuning.late_steps) * i64::from(total - left) / i64::from(total)) as u64
        };
        let foreseen =
            spent * u64::from(left) / u64::from(done) * cost_at(left / 2) / cost_at(left);
        // Only half the way, as windows differ.
        let change = (root_of_ratio(steps, foreseen).clamp(24, 110) * 64).isqrt();
        *self = Self::new(weigh(self.0, change) + i32::from(change > 64));
    }

    fn new(weight: i32) -> Self {
        Self(weight.clamp(LEAST, MOST))
    }

    /// A count that the tuning gives for the usual effort, at this one.
    pub(super) fn scale(self, count: i32) -> usize {
        ((count * self.0 + USUAL / 2) / USUAL).max(1) as usize
    }

    /// In a hurry, each site is tried only once, at no toll.
    pub(super) fn first_toll(self, tuning: &Tuning) -> i32 {
        if self.0 < HURRIED { 0 } else { tuning.first_toll }
    }

    /// Whether there are steps for wildcards, which multiply the walks.
    pub(super) fn affords_blanks(self) -> bool {
        self.0 >= HURRIED * 3 / 4
    }

    pub(super) fn toll_leap(self, tuning: &Tuning) -> i32 {
        tuning.toll_leap * (2 * USUAL) / (USUAL / 2 + self.0 * 3 / 2)
    }

    pub(super) fn leniency(self, tuning: &Tuning) -> i32 {
        weigh(tuning.leniency, (self.0 - USUAL).max(0))
    }

    pub(super) fn least_promise(self, tuning: &Tuning) -> i32 {
        tuning.least_promise + weigh(tuning.thrift, (USUAL - self.0).max(0))
    }
}

/// The square root of `over / under`, as a weight of at most 16.
fn root_of_ratio(over: u64, under: u64) -> i32 {
    (over.min(under.saturating_mul(256)).saturating_mul(4096) / under.max(1)).isqrt() as i32
}
