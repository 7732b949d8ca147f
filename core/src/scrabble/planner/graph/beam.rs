//! The runs that a search keeps: the best unfinished ones of each length, and the best of all.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::query::Candidate;
use crate::arena::carved;
use crate::scrabble::planner::placer::{NewTile, Run};
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::{LONGEST, Points, Site, Symbol, TrieNode, ranking};

/// The most states in a level.
const WIDEST: usize = 128;
pub(super) const MOST_CANDIDATES: usize = 32;
/// A run that seems this much worse than the best is not worth rolling out.
const SPREAD: Points = Points(50);
pub(super) const NO_PARENT: u16 = u16::MAX;

/// The last tile of a run.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RunEnd {
    pub site: Site,
    /// The state that it extends, or [`NO_PARENT`].
    pub parent: u16,
    pub letter: Symbol,
    pub padding: u8,
    /// A hash of the run's first few tiles.
    pub family: u32,
    pub gain: Points,
}

/// A run that may go on, and where its walk stands.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct BeamState {
    pub rank: Points,
    pub end: RunEnd,
    pub trail: Trail,
    pub head: Site,
}

/// A whole run, and its last word.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Finished(RunEnd, TrieNode);

carved! {
    pub(super) struct RunBeam<'m>() {
        /// One level after another, each best first. The last is being gathered.
        pub states: &'m mut [BeamState] = take(LONGEST * WIDEST),
        pub level: Range<usize> = init(0..0),
        width: usize = init(0),
        /// The rank that a state must pass to be admitted.
        pub cut: Points = init(Points::ZERO),
        /// The best whole runs, of which no two are of one family.
        finished: &'m mut [Finished] = take(MOST_CANDIDATES),
        finished_len: usize = init(0),
        wanted: usize = init(0),
        /// The gain that a whole run must pass to be kept.
        pub bar: Points = init(Points::ZERO),
    }
}

impl RunBeam<'_> {
    /// Begins a search for `wanted` runs that gain more than `bar`.
    pub(super) fn start(&mut self, wanted: usize, bar: Points) {
        (self.level, self.finished_len) = (0..0, 0);
        (self.wanted, self.bar) = (wanted.min(MOST_CANDIDATES), bar);
    }

    /// Begins a level of `width`, and returns the places of the last one's states.
    pub(super) fn next_level(&mut self, width: usize) -> Range<usize> {
        self.width = width.min(WIDEST);
        self.cut = if width > 0 { Points::MIN } else { Points::MAX };
        let end = self.level.end;
        core::mem::replace(&mut self.level, end..end)
    }

    /// Whether the level admits any states at all.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.width > 0
    }

    /// Adds a state that passes the cut, in place of the worst if the level is full.
    pub(super) fn admit(&mut self, state: BeamState) {
        let states = &mut self.states[self.level.start..][..self.width];
        let len = ranking::offer(states, self.level.len(), state, |it| it.rank, |_| false);
        self.level.end = self.level.start + len;
        if len == self.width {
            self.cut = states[len - 1].rank;
        }
    }

    /// Keeps a whole run that passes the bar.
    pub(super) fn finish(&mut self, end: RunEnd, word: TrieNode) {
        let runs = &mut self.finished[..self.wanted];
        let (run, is_rival) = (Finished(end, word), |it: &Finished| it.0.family == end.family);
        let len = ranking::offer(runs, self.finished_len, run, |it| it.0.gain, is_rival);
        let least = runs[0].0.gain - SPREAD;
        self.finished_len = runs[..len].partition_point(|run| run.0.gain >= least);
        let is_full = self.finished_len == self.wanted;
        self.bar = self.bar.max(if is_full { runs[self.wanted - 1].0.gain } else { least });
    }

    /// A run's tiles, last first.
    #[inline]
    pub(super) fn tiles(&self, last: RunEnd) -> impl Iterator<Item = NewTile> {
        let parent = |end: &RunEnd| Some(self.states.get(usize::from(end.parent))?.end);
        let ends = core::iter::successors(Some(last), parent);
        ends.map(|end| NewTile { site: end.site, tile: end.letter })
    }

    /// The whole runs, best first.
    pub(super) fn candidates(&self) -> impl Iterator<Item = Candidate> {
        self.finished[..self.finished_len].iter().map(|&Finished(end, last_word)| {
            let mut run: Run = self.tiles(end).collect();
            run.reverse();
            Candidate { run, gain: end.gain, last_word }
        })
    }
}
