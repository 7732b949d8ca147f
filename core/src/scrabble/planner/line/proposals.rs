//! Chooses the runs that are worth an exact valuation after a given plan.
//!
//! A run is a motif, less the first letters that it shares with the end of the plan.

use arrayvec::ArrayVec;

use super::ground::Ground;
use super::library::{LONGEST_OVERLAP, Library, Reading};
use super::motif::{Letters, Motif};
use super::scan::{KEPT, Scan, Shortlist};
use super::strip::Strip;
use super::tolls::Tolls;
use super::tuning::{HOPELESS, OVERLAP_LOSS};
use crate::scrabble::planner::letters::LETTERS;

/// The most proposals for one overlap.
const MOST: usize = 2 * KEPT;
/// Plans to one site often end alike, so their proposals are remembered.
const MOST_REMEMBERED: usize = 48;
/// Listed motifs lie far apart. Copying several in a row lets their cache misses overlap.
const FETCHED_TOGETHER: usize = 32;

#[derive(Clone)]
pub(super) struct Proposal {
    pub estimate: i32,
    pub letters: Letters,
}

/// Proposes runs that begin at one site.
pub(super) struct Proposer {
    site: usize,
    /// How many motifs are read for an overlap of two or more.
    listed: usize,
    /// How many of those are proposed. Shorter overlaps have more to choose from, and get more.
    tried: usize,
    remembered: ArrayVec<(Letters, Shortlist<MOST>), MOST_REMEMBERED>,
    pub steps: usize,
}

impl Proposer {
    pub(super) fn new(site: usize, listed: usize, tried: usize) -> Self {
        Self { site, listed, tried, remembered: ArrayVec::new(), steps: 0 }
    }

    /// The runs to try after the plan that is pencilled on the ground. Those that share no
    /// letter suit all plans alike, so only the leading one gets them.
    pub(super) fn propose(
        &mut self,
        is_leading: bool,
        (ground, scan): (&Ground<'_>, &Scan),
        library: &mut Library<'_>,
        (strip, tolls): (&mut Strip<'_>, &Tolls<'_>),
        mut proposal: impl FnMut(Proposal),
    ) {
        for overlap in usize::from(!is_leading)..=LONGEST_OVERLAP.min(self.site) {
            let start = self.site - overlap;
            let shared = ground.letters(start..self.site);
            let tried = self.tried * [3, 2, 1][overlap.min(2)];
            let known = self.remembered.iter().find(|(letters, _)| *letters == shared);
            let shortlist = known.map(|&(_, shortlist)| shortlist).unwrap_or_else(|| {
                let mut shortlist = Shortlist::EMPTY;
                for (_, reading) in
                    self.gather(&shared, ground, scan, library).each().take(2 * tried)
                {
                    library.renew(reading, strip, tolls);
                    let estimate =
                        scan.estimate(start, library.motif(reading), reading.is_reversed());
                    shortlist.offer(estimate, reading);
                    self.steps += 4;
                }
                let _ = self.remembered.try_push((shared.clone(), shortlist));
                shortlist
            });
            for (estimate, reading) in shortlist.each().take(tried) {
                let mut letters = library.motif(reading).letters(reading.is_reversed());
                let paid = |(site, letter)| ground.cost(site, letter) - OVERLAP_LOSS;
                let refund: i32 = (start..self.site).zip(&mut letters).map(paid).sum();
                let (estimate, letters) = (estimate + refund, letters.collect::<Letters>());
                if estimate > HOPELESS && (1..=ground.len() - self.site).contains(&letters.len()) {
                    proposal(Proposal { estimate, letters });
                }
            }
        }
    }

    /// The best motifs that begin with the `shared` letters, by estimates that may be stale.
    fn gather(
        &mut self,
        shared: &[u8],
        ground: &Ground<'_>,
        scan: &Scan,
        library: &Library<'_>,
    ) -> Shortlist<MOST> {
        let start = self.site - shared.len();
        let mut shortlist = Shortlist::EMPTY;
        let mut offer_all = |first| {
            scan.best(start, first)
                .each()
                .for_each(|(estimate, reading)| shortlist.offer(estimate, reading));
        };
        match *shared {
            [first] if !ground.is_blank(start) => offer_all(first),
            [] | [_] => (0..LETTERS as u8).for_each(offer_all),
            _ => {
                let readings = library.beginning_with(shared);
                let readings = &readings[..readings.len().min(self.listed)];
                self.steps += readings.len();
                let best = best_beginning_with(shared, start, readings, scan, library);
                best.each().for_each(|(estimate, reading)| shortlist.offer(estimate, reading));
            }
        }
        shortlist
    }
}

fn best_beginning_with(
    shared: &[u8],
    start: usize,
    readings: &[Reading],
    scan: &Scan,
    library: &Library<'_>,
) -> Shortlist<KEPT> {
    let mut best = Shortlist::EMPTY;
    for readings in readings.chunks(FETCHED_TOGETHER) {
        let motifs: ArrayVec<Motif, FETCHED_TOGETHER> =
            readings.iter().map(|&reading| *library.motif(reading)).collect();
        for (&reading, motif) in readings.iter().zip(&motifs) {
            let estimate = scan.estimate(start, motif, reading.is_reversed());
            let beginning = motif.letters(reading.is_reversed()).take(shared.len());
            if estimate > best.bar() && beginning.eq(shared.iter().copied()) {
                best.offer(estimate, reading);
            }
        }
    }
    best
}
