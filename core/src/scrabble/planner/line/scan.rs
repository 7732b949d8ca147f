//! Estimates every motif at every site, and keeps the best for each first letter.
//!
//! A table holds what each bead gains on each site of a stretch. A motif's estimate at 32
//! neighbouring sites is then one vector addition for each of its letters.

use bytemuck::{Pod, Zeroable};
use wide::i16x8;

use super::ground::Ground;
use super::library::{LONGEST_OVERLAP, Library, Reading};
use super::motif::{Bead, Motif};
use super::tuning::HOPELESS;
use crate::scrabble::planner::letters::{LETTERS, LONGEST};

const VECTORS: usize = 4;
/// The sites at which one scan starts motifs.
const LANES: usize = 8 * VECTORS;
/// The table also covers the sites that an overlap reaches back to.
const BEFORE: usize = LONGEST_OVERLAP;
const COLUMNS: usize = (BEFORE + LANES + LONGEST).next_multiple_of(8);
/// The motifs kept for one site and first letter.
pub(super) const KEPT: usize = 8;

/// The best readings offered to it, best first.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Shortlist<const N: usize>([[i32; 2]; N]);

impl<const N: usize> Shortlist<N> {
    pub(super) const EMPTY: Self = Self([[i32::MIN, 0]; N]);

    /// What a reading must beat to get in.
    #[inline]
    pub(super) fn bar(&self) -> i32 {
        self.0[N - 1][0]
    }

    #[inline]
    pub(super) fn offer(&mut self, estimate: i32, reading: Reading) {
        if estimate > self.bar() {
            let mut place = N - 1;
            while place > 0 && self.0[place - 1][0] < estimate {
                self.0[place] = self.0[place - 1];
                place -= 1;
            }
            self.0[place] = [estimate, reading.0 as i32];
        }
    }

    pub(super) fn each(&self) -> impl Iterator<Item = (i32, Reading)> {
        let filled = self.0.iter().take_while(|entry| entry[0] > i32::MIN);
        filled.map(|&[estimate, reading]| (estimate, Reading(reading as u32)))
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Scan {
    gains: [[i16; COLUMNS]; Bead::COUNT],
    /// By first letter and lane: the estimate to beat.
    bars: [[i16; LANES]; LETTERS],
    shortlists: [[Shortlist<KEPT>; LANES]; LETTERS],
    /// The site of the first lane, and the one after the last.
    start: u32,
    end: u32,
}

impl Scan {
    pub(super) fn clear(&mut self) {
        self.end = 0;
    }

    /// Whether it knows the motifs that start at `site`, and at the site before.
    pub(super) fn covers(&self, site: usize) -> bool {
        site < self.end as usize
    }

    /// Scans the best `count` motifs from the site before `site` on. Returns the steps taken.
    pub(super) fn run(
        &mut self,
        site: usize,
        ground: &Ground<'_>,
        library: &Library<'_>,
        count: usize,
    ) -> usize {
        let start = site.saturating_sub(1);
        (self.start, self.end) = (start as u32, (start + LANES) as u32);
        self.tabulate(ground);
        for (number, motif) in library.best(count) {
            let sums = self.sum(motif);
            for (sums, reversed) in sums.iter().zip([false, true]) {
                let first = usize::from(motif.bead(0, reversed).letter());
                let bars: [i16x8; VECTORS] = bytemuck::cast(self.bars[first]);
                let lead = (0..VECTORS)
                    .fold(i16x8::ZERO, |lead, at| lead.max(sums[at].saturating_sub(bars[at])));
                if lead != i16x8::ZERO {
                    self.keep(first, bytemuck::cast_ref(sums), Reading::new(number, reversed));
                }
            }
        }
        3000 + count.min(library.len()) * 2
    }

    fn tabulate(&mut self, ground: &Ground<'_>) {
        let start = self.start as usize;
        for column in 0..COLUMNS {
            let site = (start + column).wrapping_sub(BEFORE);
            let costs: [i32; LETTERS] =
                core::array::from_fn(|letter| ground.cost(site, letter as u8));
            let multiplier = ground.multiplier(site);
            for (gains, bead) in self.gains.iter_mut().zip(Bead::all()) {
                let gain = bead.weight() * multiplier - costs[usize::from(bead.letter())];
                gains[column] = gain.min(2000) as i16;
            }
        }
        for (bars, letter) in self.bars.iter_mut().zip(0..) {
            // The first letter comes free if it is shared with the run before.
            *bars = core::array::from_fn(|lane| {
                (HOPELESS - ground.cost(start + lane, letter).min(400)) as i16
            });
        }
        self.shortlists.as_flattened_mut().fill(Shortlist::EMPTY);
    }

    /// The motif's estimate in each lane, read forwards and backwards.
    #[inline]
    fn sum(&self, motif: &Motif) -> [[i16x8; VECTORS]; 2] {
        let mut sums = [[i16x8::splat(-motif.toll); VECTORS]; 2];
        let beads = motif.beads();
        for (place, bead) in beads.iter().enumerate() {
            let gains = &self.gains[bead.index()][BEFORE..];
            for (sums, place) in sums.iter_mut().zip([place, beads.len() - 1 - place]) {
                for (sum, &gains) in sums.iter_mut().zip(gains[place..][..LANES].as_chunks().0) {
                    *sum = sum.saturating_add(i16x8::from_array(gains));
                }
            }
        }
        sums
    }

    #[inline(never)]
    fn keep(&mut self, first: usize, sums: &[i16; LANES], reading: Reading) {
        let lanes = self.bars[first].iter_mut().zip(&mut self.shortlists[first]);
        for ((bar, shortlist), &sum) in lanes.zip(sums) {
            if sum > *bar {
                shortlist.offer(sum.into(), reading);
                *bar = shortlist.bar().max((*bar).into()) as i16;
            }
        }
    }

    /// The best readings that start at `site` with this letter.
    pub(super) fn best(&self, site: usize, first: u8) -> &Shortlist<KEPT> {
        &self.shortlists[usize::from(first)][site - self.start as usize]
    }

    /// The estimate for one reading that starts at `site`.
    #[inline]
    pub(super) fn estimate(&self, site: usize, motif: &Motif, reversed: bool) -> i32 {
        let column = site + BEFORE - self.start as usize;
        let gain = |place| self.gains[motif.bead(place, reversed).index()][column + place];
        (0..motif.beads().len()).map(|place| i32::from(gain(place))).sum::<i32>()
            - i32::from(motif.toll)
    }
}
