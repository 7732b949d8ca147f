//! The runs that a search keeps: the best unfinished ones of each length, and the best of all.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::query::{NewTile, Run};
use crate::arena::carved;
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::{LONGEST, Points, Site, Symbol, TrieNode};

/// The most states in the first level, which holds the trails that a search starts from.
const MOST_OPENINGS: usize = 2048;
/// The most states in any later level.
const WIDEST: usize = 128;
const STATES: usize = MOST_OPENINGS + LONGEST * WIDEST;

pub(super) const MOST_CANDIDATES: usize = 32;
/// A run that seems this much worse than the best is not worth rolling out.
const SPREAD: Points = Points(50);

/// The last tile of a run.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct RunEnd {
    pub site: Site,
    /// The state that it extends, or [`RunEnd::NO_PARENT`].
    pub parent: u16,
    pub letter: Symbol,
    pub padding: u8,
    /// A hash of the run's first few tiles.
    pub family: u32,
    pub gain: Points,
}

impl RunEnd {
    pub(super) const NO_PARENT: u16 = u16::MAX;
}

/// A run that may go on, and where its walk stands.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct BeamState {
    pub end: RunEnd,
    pub trail: Trail,
    pub head: Site,
}

carved! {
    /// Gathers one level of states while the last is extended.
    pub(super) struct RunBeam<'m>() {
        states: &'m mut [BeamState] = take(STATES),
        /// The level being gathered, as ranks and places in `states`, worst on top.
        gathering: &'m mut [Keyed] = take(MOST_OPENINGS),
        /// The last level, best first.
        closed: &'m mut [Keyed] = take(MOST_OPENINGS),
        first: usize = init(0),
        len: usize = init(0),
        width: usize = init(0),
        cut: Points = init(Points::ZERO),
    }
}

impl RunBeam<'_> {
    /// Begins the first level, for states that rank above `cut`.
    pub(super) fn start(&mut self, width: usize, cut: Points) {
        (self.first, self.len, self.width, self.cut) = (0, 0, width.clamp(1, MOST_OPENINGS), cut);
    }

    /// The rank that a state must pass to be admitted.
    #[inline]
    pub(super) fn cut(&self) -> Points {
        self.cut
    }

    /// Whether the level admits any states at all.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.width > 0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a state that passes the cut, in place of the worst if the level is full.
    pub(super) fn admit(&mut self, rank: Points, state: BeamState) {
        let place;
        if self.len < self.width {
            place = (self.first + self.len) as u32;
            self.len += 1;
            heap::push(&mut self.gathering[..self.len], Keyed::new(rank.0, place));
        } else {
            place = self.gathering[0].value();
            heap::replace_least(&mut self.gathering[..self.len], Keyed::new(rank.0, place));
        }
        self.states[place as usize] = state;
        if self.len == self.width {
            self.cut = Points(self.gathering[0].key());
        }
    }

    /// Closes the level and begins one of `width`. Returns the size of the closed one.
    pub(super) fn close(&mut self, width: usize) -> usize {
        let len = core::mem::take(&mut self.len);
        core::mem::swap(&mut self.gathering, &mut self.closed);
        heap::drain(&mut self.closed[..len]);
        self.first += len;
        self.width = width.min(WIDEST);
        self.cut = if width > 0 { Points::MIN } else { Points::MAX };
        len
    }

    /// The closed level's `nth` best: its rank, its number as a parent, and the state.
    #[inline]
    pub(super) fn closed(&self, nth: usize) -> (Points, u16, BeamState) {
        let ranked = self.closed[nth];
        (Points(ranked.key()), ranked.value() as u16, self.states[ranked.value() as usize])
    }

    /// A run's tiles, last first.
    #[inline]
    pub(super) fn tiles(&self, last: RunEnd) -> impl Iterator<Item = NewTile> {
        core::iter::successors(Some(last), |end| {
            Some(self.states.get(usize::from(end.parent))?.end)
        })
        .map(|end| NewTile { site: end.site, tile: end.letter })
    }

    pub(super) fn run(&self, last: RunEnd) -> Run {
        let mut run: Run = self.tiles(last).collect();
        run.reverse();
        run
    }
}

/// The best whole runs, each with its last word: best first, and no two of one family.
pub(super) struct Shortlist {
    runs: ArrayVec<(RunEnd, TrieNode), MOST_CANDIDATES>,
    wanted: usize,
    bar: Points,
}

impl Shortlist {
    pub(super) fn new(wanted: usize, bar: Points) -> Self {
        Self { runs: ArrayVec::new(), wanted: wanted.clamp(1, MOST_CANDIDATES), bar }
    }

    /// The gain that a run must pass to be listed.
    #[inline]
    pub(super) fn bar(&self) -> Points {
        self.bar
    }

    /// Lists a run that passes the bar, unless a better one of its family is there.
    pub(super) fn propose(&mut self, end: RunEnd, word: TrieNode) {
        match self.runs.iter().position(|(other, _)| other.family == end.family) {
            Some(rival) if self.runs[rival].0.gain >= end.gain => return,
            Some(rival) => _ = self.runs.remove(rival),
            None => self.runs.truncate(self.wanted - 1),
        }
        let place = self.runs.partition_point(|(other, _)| other.gain >= end.gain);
        self.runs.insert(place, (end, word));
        let least = self.runs[0].0.gain - SPREAD;
        self.runs.truncate(self.runs.partition_point(|(other, _)| other.gain >= least));
        let worst = self.runs.get(self.wanted - 1).map_or(least, |(end, _)| end.gain);
        self.bar = self.bar.max(worst);
    }

    pub(super) fn runs(&self) -> &[(RunEnd, TrieNode)] {
        &self.runs
    }
}
