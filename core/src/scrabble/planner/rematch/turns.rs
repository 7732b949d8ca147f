//! Puts a plan's tiles in another order, in which every planned word can still be played.

use crate::arena::carved;
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::plan::Plan;
use crate::scrabble::planner::{Dimensions, Site};

carved! {
    pub(crate) struct Turns<'m>(sizes: Dimensions) {
        /// For each site, the words without a turn that pass it.
        pub users: &'m mut [u32] = take(sizes.nodes as usize),
        /// A heap of the sites that no such word passes.
        free: &'m mut [Keyed] = take(sizes.nodes as usize),
    }
}

impl Turns<'_> {
    /// Counts the words that pass each site.
    pub(super) fn count_users(&mut self, plan: &Plan<'_>) {
        self.users.fill(0);
        for needed in plan.order().iter().flat_map(|&site| plan.needs(site)) {
            self.users[needed] += 1;
        }
    }

    /// Deals the turns from the last to the first, each to the site of least `urgency` that no
    /// earlier word needs. Where it can, it leaves `gap` turns between a tile and a word that needs it.
    pub(super) fn deal(&mut self, plan: &mut Plan<'_>, gap: u32, urgency: impl Fn(Site) -> i32) {
        self.count_users(plan);
        let mut len = 0;
        for &site in plan.order().iter().filter(|&&site| self.users[site] == 0) {
            len += 1;
            heap::push(&mut self.free[..len], Keyed::new(urgency(site), site.0));
        }
        // The words from this place in the order on no longer hold their tiles back.
        let mut released = plan.order().len();
        for turn in (1..=released as u32).rev() {
            while released > (turn + gap) as usize || len == 0 {
                released -= 1;
                for needed in plan.needs(plan.order()[released]) {
                    self.users[needed] -= 1;
                    if self.users[needed] == 0 {
                        len += 1;
                        heap::push(&mut self.free[..len], Keyed::new(urgency(needed), needed.0));
                    }
                }
            }
            plan.set_turn(self.free[0].site(), turn);
            heap::pop(&mut self.free[..len]);
            len -= 1;
        }
    }
}
