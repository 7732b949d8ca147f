//! The runs that a search keeps: the best unfinished ones of each length, and the best of all.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::brief::{Placement, Run};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::index::Stem;
use crate::scrabble::planner::letters::LONGEST;
use crate::scrabble::planner::trail::Trail;

/// The most tips in the first level, which holds the trails that a search starts from,
const MOST_OPENINGS: usize = 2048;
/// and in the others.
const WIDEST: usize = 64;
const TIPS: usize = MOST_OPENINGS + LONGEST * WIDEST;

pub(super) const MOST_CANDIDATES: usize = 12;
/// A run that seems this much worse than the best is not worth playing out.
const SPREAD: i32 = 50;

/// The last tile of a run.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Link {
    pub site: u32,
    /// The tip that it extends, or [`Link::NO_PARENT`].
    pub parent: u16,
    pub letter: u16,
    /// A hash of the run's first few tiles.
    pub family: u32,
    pub gain: i32,
}

impl Link {
    pub(super) const NO_PARENT: u16 = u16::MAX;
}

/// A run that may go on, and where its walk stands.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Tip {
    pub link: Link,
    pub trail: Trail,
    pub head: u32,
}

/// Gathers one level of tips while the last is extended.
pub(super) struct Beam<'m> {
    tips: &'m mut [Tip],
    /// The level being gathered, as ranks and places in `tips`, worst on top.
    gathering: &'m mut [Keyed],
    /// The last level, best first.
    closed: &'m mut [Keyed],
    first: usize,
    len: usize,
    width: usize,
    cut: i32,
}

impl<'m> Beam<'m> {
    pub(super) const fn footprint(before: Footprint) -> Footprint {
        before.and::<Tip>(TIPS).and::<Keyed>(MOST_OPENINGS).and::<Keyed>(MOST_OPENINGS)
    }

    pub(super) fn carve(arena: &mut Arena<'m>) -> Result<Self, OutOfMemory> {
        let (tips, gathering) = (arena.take(TIPS)?, arena.take(MOST_OPENINGS)?);
        let closed = arena.take(MOST_OPENINGS)?;
        Ok(Self { tips, gathering, closed, first: 0, len: 0, width: 0, cut: 0 })
    }

    /// Begins the first level, for tips that rank above `cut`.
    pub(super) fn start(&mut self, width: usize, cut: i32) {
        (self.first, self.len, self.width, self.cut) = (0, 0, width.clamp(1, MOST_OPENINGS), cut);
    }

    /// The rank that a tip must pass to be admitted.
    #[inline]
    pub(super) fn cut(&self) -> i32 {
        self.cut
    }

    /// Whether the level admits any tips at all.
    #[inline]
    pub(super) fn is_open(&self) -> bool {
        self.width > 0
    }

    pub(super) fn is_empty(&self) -> bool {
        self.len == 0
    }

    /// Adds a tip that passes the cut, in place of the worst if the level is full.
    pub(super) fn admit(&mut self, rank: i32, tip: Tip) {
        let place;
        if self.len < self.width {
            place = (self.first + self.len) as u32;
            self.len += 1;
            heap::push(&mut self.gathering[..self.len], Keyed::new(rank, place));
        } else {
            place = self.gathering[0].value();
            heap::replace_least(&mut self.gathering[..self.len], Keyed::new(rank, place));
        }
        self.tips[place as usize] = tip;
        if self.len == self.width {
            self.cut = self.gathering[0].key();
        }
    }

    /// Closes the level and begins one of `width`. Returns the size of the closed one.
    pub(super) fn close(&mut self, width: usize) -> usize {
        let len = core::mem::take(&mut self.len);
        core::mem::swap(&mut self.gathering, &mut self.closed);
        heap::drain(&mut self.closed[..len]);
        self.first += len;
        self.width = width.min(WIDEST);
        self.cut = if width > 0 { i32::MIN } else { i32::MAX };
        len
    }

    /// The closed level's `nth` best: its rank, its number as a parent, and the tip.
    #[inline]
    pub(super) fn closed(&self, nth: usize) -> (i32, u16, Tip) {
        let ranked = self.closed[nth];
        (ranked.key(), ranked.value() as u16, self.tips[ranked.value() as usize])
    }

    /// A run's tiles, last first.
    #[inline]
    pub(super) fn tiles(&self, last: Link) -> impl Iterator<Item = Placement> {
        core::iter::successors(Some(last), |link| {
            Some(self.tips.get(usize::from(link.parent))?.link)
        })
        .map(|link| Placement { site: link.site, tile: link.letter as u8 })
    }

    pub(super) fn run(&self, last: Link) -> Run {
        let mut run: Run = self.tiles(last).collect();
        run.reverse();
        run
    }
}

/// The best whole runs, each with its last word: best first, and no two of one family.
pub(super) struct Shortlist {
    runs: ArrayVec<(Link, Stem), MOST_CANDIDATES>,
    wanted: usize,
    bar: i32,
}

impl Shortlist {
    pub(super) fn new(wanted: usize, bar: i32) -> Self {
        Self { runs: ArrayVec::new(), wanted: wanted.clamp(1, MOST_CANDIDATES), bar }
    }

    /// The gain that a run must pass to be listed.
    #[inline]
    pub(super) fn bar(&self) -> i32 {
        self.bar
    }

    /// Lists a run that passes the bar, unless a better one of its family is there.
    pub(super) fn propose(&mut self, link: Link, word: Stem) {
        match self.runs.iter().position(|(other, _)| other.family == link.family) {
            Some(rival) if self.runs[rival].0.gain >= link.gain => return,
            Some(rival) => _ = self.runs.remove(rival),
            None => self.runs.truncate(self.wanted - 1),
        }
        let place = self.runs.partition_point(|(other, _)| other.gain >= link.gain);
        self.runs.insert(place, (link, word));
        let least = self.runs[0].0.gain - SPREAD;
        self.runs.truncate(self.runs.partition_point(|(other, _)| other.gain >= least));
        let worst = self.runs.get(self.wanted - 1).map_or(least, |(link, _)| link.gain);
        self.bar = self.bar.max(worst);
    }

    pub(super) fn runs(&self) -> &[(Link, Stem)] {
        &self.runs
    }
}
