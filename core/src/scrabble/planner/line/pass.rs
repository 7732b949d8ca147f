//! Where a pass along the line stands, and the pace at which it goes.

use bytemuck::{Pod, Zeroable};

use super::beam::WIDEST;
use super::ground::Ground;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::{Points, Site, Weight};

/// The plans that the beam keeps for each cut at the usual breadth,
const USUAL_WIDTH: i32 = 4;
/// and about what a site then costs, to set the first pace.
const USUAL_STEPS: u64 = 12_000;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Pass {
    /// The steps taken when the pass began, and at its last review.
    first_step: u64,
    reviewed_step: u64,
    /// The part of the steps from `first_step` to the deadline that it may use.
    share: Weight,
    /// The size of the search against its usual one: the beam's width, and the motifs to look at.
    pub breadth: Weight,
    /// The cut whose plans are extended next, the open site after it, and the line's last cut.
    pub cut: u32,
    pub site: Site,
    pub last_cut: u32,
    /// The cut at which the beam is next settled.
    pub next_settling: u32,
    /// Where the settled plan ended at the last review, and its value then.
    pub reviewed_cut: u32,
    pub reviewed_value: Points,
    pub reviews: i32,
    /// 1 in the rehearsal, which only learns prices.
    pub rehearsing: u32,
    /// As in [`Ground`].
    pub rent: Weight,
    /// The next stem to make motifs for. Once it is past the end, the first pass has begun.
    pub next_stem: u32,
}

impl Pass {
    /// Begins again at the first cut, with a `share` of the steps from `now` to the `deadline`.
    pub(super) fn begin(&mut self, share: Weight, now: u64, deadline: u64) {
        let Self { last_cut, rent, next_stem, .. } = *self;
        *self = Self {
            first_step: now,
            reviewed_step: now,
            share,
            last_cut,
            rent,
            next_stem,
            ..Self::zeroed()
        };
        let usual = USUAL_STEPS * u64::from(last_cut + 1);
        self.set_breadth(Weight::ratio(self.steps_left(now, deadline), usual));
    }

    pub(super) fn ground<'a>(&self, draft: &'a Draft<'a>) -> Ground<'a> {
        Ground { draft, rent: self.rent }
    }

    pub(super) fn is_rehearsal(&self) -> bool {
        self.rehearsing == 1
    }

    /// How many plans are kept for each cut.
    pub(super) fn width(&self) -> usize {
        self.breadth.of(USUAL_WIDTH).max(1) as usize
    }

    /// For what must grow slowly: twice the `usual` at 16 times the breadth.
    pub(super) fn slowly_scaled(&self, usual: i32) -> i32 {
        (self.breadth.sqrt().sqrt() * usual).rounded()
    }

    /// Corrects the breadth by what the last `done` cuts have cost, with `left` to go.
    pub(super) fn pace(&mut self, done: u32, left: u32, now: u64, deadline: u64) {
        let affordable = self.steps_left(now, deadline) / u64::from(left + 1);
        let spent = (now - self.reviewed_step) / u64::from(done);
        let correction = Weight::ratio(affordable, spent).clamp(Weight::ONE / 4, Weight::ONE * 2);
        self.set_breadth(self.breadth.half_corrected(correction));
        self.reviewed_step = now;
    }

    fn steps_left(&self, now: u64, deadline: u64) -> u64 {
        let allowed = self.share.of_steps(deadline.saturating_sub(self.first_step));
        (self.first_step + allowed).saturating_sub(now)
    }

    fn set_breadth(&mut self, breadth: Weight) {
        self.breadth = breadth.clamp(Weight(1), Weight::ONE * WIDEST as i32 / USUAL_WIDTH);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pass_uses_nearly_all_its_steps_whatever_a_plan_costs() {
        for usual_steps in [6400, 12_800, 57_600] {
            let (mut now, deadline) = (0, 200_000_000);
            let mut pass = Pass { last_cut: 10_000, ..Pass::zeroed() };
            pass.begin(Weight(63), now, deadline);
            for left in (0..100).rev() {
                now += pass.breadth.of_steps(100 * usual_steps);
                pass.pace(100, 100 * left, now, deadline);
            }
            assert!((deadline / 100 * 95..deadline).contains(&now), "{now}");
        }
    }
}
