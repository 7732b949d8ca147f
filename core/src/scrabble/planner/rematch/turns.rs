//! Puts a plan's tiles in another order, in which every planned word can still be played.

use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::Sizes;
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::plan::Plan;

pub(super) struct Turns<'m> {
    /// For each site, the words without a turn that pass it.
    users: &'m mut [u32],
    /// A heap of the sites that no such word passes.
    free: &'m mut [Keyed],
}

impl<'m> Turns<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        before.and::<u32>(sizes.nodes as usize).and::<Keyed>(sizes.nodes as usize)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        let nodes = sizes.nodes as usize;
        Ok(Self { users: arena.take(nodes)?, free: arena.take(nodes)? })
    }

    /// Deals the turns from the last to the first, each to the site of least `haste` that no
    /// earlier word needs. Where it can, it leaves `gap` turns between a tile and a word that needs it.
    pub(super) fn deal(&mut self, plan: &mut Plan<'_>, gap: u32, haste: impl Fn(u32) -> i32) {
        self.users.fill(0);
        for needed in plan.order().iter().flat_map(|&site| plan.needs(site)) {
            self.users[needed as usize] += 1;
        }
        let mut len = 0;
        for &site in plan.order().iter().filter(|&&site| self.users[site as usize] == 0) {
            len += 1;
            heap::push(&mut self.free[..len], Keyed::new(haste(site), site));
        }
        // The words from this place in the order on no longer hold their tiles back.
        let mut released = plan.order().len();
        for turn in (1..=released as u32).rev() {
            while released > (turn + gap) as usize || len == 0 {
                released -= 1;
                for needed in plan.needs(plan.order()[released]) {
                    self.users[needed as usize] -= 1;
                    if self.users[needed as usize] == 0 {
                        len += 1;
                        heap::push(&mut self.free[..len], Keyed::new(haste(needed), needed));
                    }
                }
            }
            plan.set_turn(self.free[0].value(), turn);
            heap::pop(&mut self.free[..len]);
            len -= 1;
        }
    }
}
