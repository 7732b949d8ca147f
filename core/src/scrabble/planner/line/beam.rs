//! The best few plans up to each cut, as chains of runs.
//!
//! A *cut* is a place where one run may end and the next begin, numbered by the open sites
//! before it. A plan is kept as its last run, which names the plan that it continues. Only the
//! cuts near the one being extended are kept, in a ring.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use crate::scrabble::planner::index::FORWARD;
use crate::scrabble::planner::{LONGEST, Points, Row, Site, TrieNode, ranking};

pub(super) const WIDEST: usize = 24;
/// Runs this many cuts back are settled: rival plans seldom part so far back.
const LAG: u32 = 40;
/// Holds the lag, a run before it, the cuts between two settlings, and a run ahead.
const RING: usize = 128;
pub(super) const SETTLING_INTERVAL: u32 = 16;

/// A plan, by the cut where it ends and its place among the plans there. The best has place 0.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlanId {
    pub cut: u32,
    pub place: u32,
}

/// The last run of a plan.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Link {
    /// Of the whole plan: its score, less prices and rent.
    pub value: Points,
    /// Its last two tiles. Of plans that end alike, only the best is kept.
    pub ending: u32,
    pub before: PlanId,
    /// Its first site. Its letters cover any given tiles in between.
    pub start: Site,
    pub letters: Row,
    /// The words that it completes, and then the root.
    pub words: [TrieNode; LONGEST],
}

impl Link {
    pub(super) fn words(&self) -> impl Iterator<Item = TrieNode> {
        self.words.iter().copied().take_while(|&word| word != FORWARD)
    }
}

/// The plans to one cut, best first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cut {
    len: u32,
    plans: [Link; WIDEST],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LineBeam {
    cuts: [Cut; RING],
    /// The plan that all others continue.
    pub settled: PlanId,
}

impl LineBeam {
    /// Leaves only the empty plan.
    pub(super) fn start(&mut self) {
        self.cuts.iter_mut().for_each(|cut| cut.len = 0);
        (self.cuts[0].len, self.cuts[0].plans[0]) = (1, Link::zeroed());
        self.settled = PlanId::zeroed();
    }

    pub(super) fn plans(&self, cut: u32) -> &[Link] {
        let cut = &self.cuts[cut as usize % RING];
        &cut.plans[..cut.len as usize]
    }

    pub(super) fn link(&self, plan: PlanId) -> &Link {
        &self.cuts[plan.cut as usize % RING].plans[plan.place as usize]
    }

    /// Makes room for the runs that can end furthest from `cut`.
    pub(super) fn open(&mut self, cut: u32) {
        self.cuts[(cut as usize + LONGEST) % RING].len = 0;
    }

    /// A plan and those that it continues, back to just after the settled one.
    pub(super) fn lineage(&self, plan: PlanId) -> impl Iterator<Item = PlanId> {
        let all = core::iter::successors(Some(plan), |&plan| Some(self.link(plan).before));
        all.take_while(|plan| plan.cut > self.settled.cut)
    }

    /// What a plan must beat to get in at a cut.
    pub(super) fn bar(&self, cut: u32, width: usize, gap: Points) -> Points {
        let plans = self.plans(cut);
        let last = plans.get(width - 1).map(|link| link.value);
        last.max(plans.first().map(|link| link.value - gap)).unwrap_or(Points::MIN)
    }

    pub(super) fn offer(&mut self, cut: u32, width: usize, link: &Link) {
        let Cut { len, plans } = &mut self.cuts[cut as usize % RING];
        let (held, is_rival) = (width.min(*len as usize), |it: &Link| it.ending == link.ending);
        *len = ranking::offer(&mut plans[..width], held, *link, |it| it.value, is_rival) as u32;
    }

    /// Settles the old part of the best plan to `cut`, or all of it, and drops the plans that
    /// disagree. Returns the runs so settled, first to last.
    pub(super) fn settle(&mut self, cut: u32, all: bool) -> ArrayVec<PlanId, RING> {
        let lineage = self.lineage(PlanId { cut, place: 0 });
        let mut runs: ArrayVec<_, RING> =
            lineage.filter(|plan| all || plan.cut + LAG <= cut).collect();
        runs.reverse();
        self.settled = runs.last().copied().unwrap_or(self.settled);
        if !all && !runs.is_empty() {
            (cut..cut + LONGEST as u32).for_each(|cut| self.drop_rivals(cut));
        }
        runs
    }

    /// Drops the plans to a cut that do not continue the settled one.
    fn drop_rivals(&mut self, cut: u32) {
        let mut kept = 0;
        for place in 0..self.plans(cut).len() {
            let oldest = self.lineage(PlanId { cut, place: place as u32 }).last();
            if oldest.is_some_and(|oldest| self.link(oldest).before == self.settled) {
                self.cuts[cut as usize % RING].plans.copy_within(place..=place, kept);
                kept += 1;
            }
        }
        self.cuts[cut as usize % RING].len = kept as u32;
    }
}
