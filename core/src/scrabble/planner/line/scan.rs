//! Estimates the best-ranked motifs at every site, and keeps the best for each first letter.
//!
//! A table holds what each bead gains on each site of a stretch. A motif's estimate at 32
//! neighbouring sites, the *lanes*, is then one vector addition for each of its letters. An
//! estimate leaves out the words that would reach into the runs beside it. A letter that disagrees
//! with a given tile costs so much that its motif is never kept.

use bytemuck::{Pod, Zeroable};
use wide::i16x8;

use super::ground::Ground;
use super::library::{LONGEST_OVERLAP, Reading};
use super::motif::{Bead, Motif};
use crate::scrabble::planner::{LETTERS, LONGEST, Points, Site, Symbol, ranking};

const VECTORS: usize = 4;
/// The sites at which one scan starts motifs.
const LANES: usize = 8 * VECTORS;
/// The table also covers the sites that an overlap reaches back to.
const BEFORE: usize = LONGEST_OVERLAP;
const COLUMNS: usize = (BEFORE + LANES + LONGEST).next_multiple_of(8);
/// The motifs kept for one site and first letter.
pub(super) const KEPT: usize = 8;
/// A bead's gain, and the refund of a shared letter, are cut off here so that sums fit a lane.
const MOST_GAIN: Points = Points(2000);
const MOST_REFUND: Points = Points(400);
/// What it takes to fill the table.
const TABLE_STEPS: usize = 3000;

/// A reading and its estimate.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Rated(Points, Reading);

/// The best readings offered to it, best first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct TopReadings<const N: usize>([Rated; N]);

impl<const N: usize> TopReadings<N> {
    pub(super) const EMPTY: Self = Self([Rated(Points::MIN, Reading(0)); N]);

    /// What a reading must beat to get in.
    pub(super) fn bar(&self) -> Points {
        self.0[N - 1].0
    }

    pub(super) fn offer(&mut self, estimate: Points, reading: Reading) {
        ranking::offer(&mut self.0, N, Rated(estimate, reading), |it| it.0, |_| false);
    }

    pub(super) fn each(&self) -> impl Iterator<Item = (Points, Reading)> {
        self.0.iter().take_while(|it| it.0 > Points::MIN).map(|it| (it.0, it.1))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scan {
    /// By bead and site: what the bead scores there, less what its letter and the site cost.
    gains: [[i16; COLUMNS]; Bead::COUNT],
    /// By first letter and lane: the estimate to beat.
    bars: [[i16; LANES]; LETTERS],
    shortlists: [[TopReadings<KEPT>; LANES]; LETTERS],
    /// The site of the first lane.
    start: Site,
    /// It knows the motifs that start at each site before this.
    pub end: Site,
}

impl Scan {
    /// Scans `motifs`, which are the first of the library, from the site before `site` on. Returns
    /// the steps taken.
    pub(super) fn run(&mut self, site: Site, ground: Ground<'_>, motifs: &[Motif]) -> usize {
        self.start = Site(site.0.saturating_sub(1));
        self.end = self.start.moved(LANES as i32);
        self.tabulate(ground);
        for (number, motif) in (0..).zip(motifs) {
            let sums = self.sum(motif);
            for (sums, reversed) in sums.iter().zip([false, true]) {
                let first = motif.bead(0, reversed).letter();
                let bars: [i16x8; VECTORS] = bytemuck::cast(self.bars[first]);
                let lead = (0..VECTORS)
                    .fold(i16x8::ZERO, |lead, at| lead.max(sums[at].saturating_sub(bars[at])));
                if lead != i16x8::ZERO {
                    self.keep(first, bytemuck::cast_ref(sums), Reading::new(number, reversed));
                }
            }
        }
        TABLE_STEPS + motifs.len() * 2
    }

    fn tabulate(&mut self, ground: Ground<'_>) {
        let (start, hopeless) = (self.start, ground.draft.tuning.motifs.hopeless);
        for column in 0..COLUMNS {
            let site = start.moved(column as i32 - BEFORE as i32);
            let costs: [_; LETTERS] = Symbol::table(|letter| ground.cost(site, letter));
            let multiplier = ground.multiplier(site);
            for (gains, bead) in self.gains.iter_mut().zip((0..).map(Bead)) {
                let gain = bead.weight() * multiplier - costs[bead.letter()];
                gains[column] = gain.min(MOST_GAIN).packed();
            }
        }
        for (bars, letter) in self.bars.iter_mut().zip(Symbol::letters()) {
            // The first letter comes free if it is shared with the run before.
            *bars = core::array::from_fn(|lane| {
                (hopeless - ground.cost(start.moved(lane as i32), letter).min(MOST_REFUND)).packed()
            });
        }
        self.shortlists.as_flattened_mut().fill(TopReadings::EMPTY);
    }

    /// The motif's estimate in each lane, read forwards and backwards.
    #[inline]
    fn sum(&self, motif: &Motif) -> [[i16x8; VECTORS]; 2] {
        let mut sums = [[i16x8::splat(-motif.price); VECTORS]; 2];
        let beads = motif.beads();
        for (place, bead) in beads.iter().enumerate() {
            let gains = &self.gains[*bead][BEFORE..];
            for (sums, place) in sums.iter_mut().zip([place, beads.len() - 1 - place]) {
                for (sum, &gains) in sums.iter_mut().zip(gains[place..][..LANES].as_chunks().0) {
                    *sum = sum.saturating_add(i16x8::from_array(gains));
                }
            }
        }
        sums
    }

    #[inline(never)]
    fn keep(&mut self, first: Symbol, sums: &[i16; LANES], reading: Reading) {
        let lanes = self.bars[first].iter_mut().zip(&mut self.shortlists[first]);
        for ((bar, shortlist), &sum) in lanes.zip(sums) {
            if sum > *bar {
                shortlist.offer(Points::of(sum), reading);
                *bar = shortlist.bar().max(Points::of(*bar)).packed();
            }
        }
    }

    /// The best readings that start at `site` with this letter.
    pub(super) fn best(&self, site: Site, first: Symbol) -> &TopReadings<KEPT> {
        &self.shortlists[first][site.index() - self.start.index()]
    }

    /// The estimate for one reading that starts at `site`.
    #[inline]
    pub(super) fn estimate(&self, site: Site, motif: &Motif, reversed: bool) -> Points {
        let column = site.index() + BEFORE - self.start.index();
        let gain = |place| self.gains[motif.bead(place, reversed)][column + place];
        (0..motif.beads().len()).map(|place| Points::of(gain(place))).sum::<Points>()
            - Points::of(motif.price)
    }
}
