//! The best few plans up to each cut, as chains of runs.
//!
//! A *cut* is a place where one run may end and the next begin, numbered by the open sites
//! before it. A plan is kept as its last run, which names the plan that it continues. Only the
//! cuts near the one being extended are kept, in a ring.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::strip::{Completion, ORIGIN};
use crate::scrabble::planner::{LONGEST, Points, Site, Symbol, TrieNode};

pub(super) const WIDEST: usize = 24;
/// Runs this many cuts back are settled: rival plans seldom part so far back.
const LAG: u32 = 40;
/// Holds the lag, a run before it, the cuts between two settlings, and a run ahead.
const RING: usize = 128;
pub(super) const SETTLING_INTERVAL: u32 = 16;

/// A word of a run. Its two places are cells of the strip, where the run starts at [`ORIGIN`].
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct RunWord {
    word: TrieNode,
    cell: u16,
    end: u16,
}

/// A plan, by the cut where it ends and its place among the plans there. The best has place 0.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlanId {
    pub cut: u32,
    pub place: u32,
}

/// The last run of a plan, with its words.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Run {
    /// Of the whole plan: its score, less prices and rent.
    pub value: Points,
    /// Its last two tiles. Of plans that end alike, only the best is kept.
    ending: u32,
    before: PlanId,
    /// Its first site. Its letters cover any given tiles in between.
    pub start: u32,
    letters: [Symbol; LONGEST],
    len: u8,
    words: [RunWord; LONGEST],
    word_count: u32,
}

impl Run {
    pub(super) fn new(
        before: PlanId,
        start: usize,
        letters: &[Symbol],
        ending: u32,
        value: Points,
    ) -> Self {
        let mut run = Self { value, ending, before, start: start as u32, ..Self::zeroed() };
        run.letters[..letters.len()].copy_from_slice(letters);
        run.len = letters.len() as u8;
        run
    }

    pub(super) fn add_word(&mut self, Completion { cell, find, .. }: Completion) {
        self.words[self.word_count as usize] =
            RunWord { word: find.word, cell: cell as u16, end: find.end.0 as u16 };
        self.word_count += 1;
    }

    pub(super) fn letters(&self) -> &[Symbol] {
        &self.letters[..self.len.into()]
    }

    /// In the order of play: the site that completes a word, the word, and its last letter's site.
    pub(super) fn words(&self) -> impl Iterator<Item = (Site, TrieNode, Site)> {
        let site = |cell: u16| Site(self.start + u32::from(cell) - ORIGIN as u32);
        let words = self.words[..self.word_count as usize].iter();
        words.map(move |word| (site(word.cell), word.word, site(word.end)))
    }
}

/// The plans to one cut, best first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Cut {
    len: u32,
    runs: [Run; WIDEST],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct LineBeam {
    cuts: [Cut; RING],
    /// The plan that all others continue.
    settled: PlanId,
}

impl LineBeam {
    /// Leaves only the empty plan.
    pub(super) fn start(&mut self) {
        self.cuts.iter_mut().for_each(|cut| cut.len = 0);
        (self.cuts[0].len, self.cuts[0].runs[0]) = (1, Run::zeroed());
        self.settled = PlanId::zeroed();
    }

    pub(super) fn plans(&self, cut: u32) -> &[Run] {
        let cut = &self.cuts[cut as usize % RING];
        &cut.runs[..cut.len as usize]
    }

    pub(super) fn last_run(&self, plan: PlanId) -> &Run {
        &self.cuts[plan.cut as usize % RING].runs[plan.place as usize]
    }

    pub(super) fn settled(&self) -> PlanId {
        self.settled
    }

    /// Makes room for the runs that can end furthest from `cut`.
    pub(super) fn open(&mut self, cut: u32) {
        self.cuts[(cut as usize + LONGEST) % RING].len = 0;
    }

    /// A plan and those that it continues, back to just after the settled one.
    pub(super) fn lineage(&self, plan: PlanId) -> impl Iterator<Item = PlanId> {
        let all = core::iter::successors(Some(plan), |&plan| Some(self.last_run(plan).before));
        all.take_while(|plan| plan.cut > self.settled.cut)
    }

    /// What a plan must beat to get in at a cut.
    pub(super) fn bar(&self, cut: u32, width: usize, gap: Points) -> Points {
        let plans = self.plans(cut);
        let last = plans.get(width - 1).map(|run| run.value);
        last.max(plans.first().map(|run| run.value - gap)).unwrap_or(Points::MIN)
    }

    /// Makes a place for a plan, unless a better one ends alike.
    pub(super) fn admit(&mut self, cut: u32, width: usize, run: &Run) -> Option<&mut Run> {
        let cut = &mut self.cuts[cut as usize % RING];
        let plans = &cut.runs[..cut.len as usize];
        let place = plans.iter().filter(|other| other.value >= run.value).count();
        let alike = plans.iter().position(|other| other.ending == run.ending);
        let dropped = alike.unwrap_or(plans.len().min(width - 1));
        if dropped < place {
            return None;
        }
        cut.len = cut.len.max(dropped as u32 + 1);
        cut.runs.copy_within(place..dropped, place + 1);
        cut.runs[place] = *run;
        Some(&mut cut.runs[place])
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
            if oldest.is_some_and(|oldest| self.last_run(oldest).before == self.settled) {
                self.cuts[cut as usize % RING].runs.copy_within(place..=place, kept);
                kept += 1;
            }
        }
        self.cuts[cut as usize % RING].len = kept as u32;
    }
}
