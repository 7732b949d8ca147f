//! Chooses the runs that are worth an exact valuation after a given plan.
//!
//! A run is a motif, less the first letters that it shares with the end of the plan: after `CATS`,
//! the motif `STAR` has an overlap of one and gives the run `TAR`. For an overlap of none or one,
//! the scan has the best motifs. For a longer one, the library lists those that begin so.

use arrayvec::ArrayVec;

use super::ground::Ground;
use super::library::{LONGEST_OVERLAP, Library, Reading};
use super::motif::{Motif, Row};
use super::scan::{KEPT, Scan, TopReadings};
use super::strip::Strip;
use crate::scrabble::planner::{Points, Symbol};

/// The most proposals for one overlap.
const MOST: usize = 2 * KEPT;
/// Plans to one cut often end alike, so their proposals are remembered.
const MOST_REMEMBERED: usize = 48;
/// Listed motifs lie far apart. Copying several in a row lets their cache misses overlap.
const FETCHED_TOGETHER: usize = 32;

pub(super) type Proposals = ArrayVec<Proposal, 64>;

#[derive(Clone)]
pub(super) struct Proposal {
    pub estimate: Points,
    pub letters: Row,
}

/// Where proposals come from.
pub(super) struct Sources<'a, 'm> {
    pub ground: &'a Ground<'m>,
    pub scan: &'a Scan,
    pub library: &'a mut Library<'m>,
    /// A strip with no tiles, on which stale motifs get new words.
    pub strip: Strip<'a>,
}

/// Proposes runs that begin at one site.
pub(super) struct Proposer {
    site: usize,
    /// How many motifs are read for an overlap of two or more.
    listed: usize,
    /// How many of those are proposed.
    tried: usize,
    remembered: ArrayVec<(Row, TopReadings<MOST>), MOST_REMEMBERED>,
    pub steps: usize,
}

impl Proposer {
    pub(super) fn new(site: usize, listed: usize, tried: usize) -> Self {
        Self { site, listed, tried, remembered: ArrayVec::new(), steps: 0 }
    }

    /// The runs to try after the plan that is pencilled on the ground. Those that share no
    /// letter suit all plans alike, so only the leading one gets them.
    pub(super) fn propose(&mut self, is_leading: bool, from: &mut Sources<'_, '_>) -> Proposals {
        let (mut proposals, tuning) = (Proposals::new(), from.strip.draft.tuning.motifs);
        for overlap in usize::from(!is_leading)..=LONGEST_OVERLAP.min(self.site) {
            let shared = from.ground.letters(self.site - overlap..self.site);
            // Shorter overlaps have more to choose from.
            let tried = self.tried * [3, 2, 1][overlap.min(2)];
            for (estimate, reading) in self.shortlist(shared, tried, from).each().take(tried) {
                let mut letters = from.library.motif(reading).letters(reading.is_reversed());
                // The estimate charged for the shared letters, but the plan has paid for those.
                let paid = |(site, letter)| from.ground.cost(site, letter) - tuning.overlap_loss;
                let refund: Points =
                    (self.site - overlap..self.site).zip(&mut letters).map(paid).sum();
                let (estimate, letters) = (estimate + refund, letters.collect::<Row>());
                let fits = (1..=from.ground.len() - self.site).contains(&letters.len());
                let is_new = proposals.iter().all(|other| other.letters != letters);
                if estimate > tuning.hopeless && fits && is_new && !proposals.is_full() {
                    proposals.push(Proposal { estimate, letters });
                }
            }
        }
        proposals
    }

    /// The best motifs that begin with the `shared` letters, enough to choose `tried` from.
    fn shortlist(
        &mut self,
        shared: Row,
        tried: usize,
        from: &mut Sources<'_, '_>,
    ) -> TopReadings<MOST> {
        if let Some(&(_, known)) = self.remembered.iter().find(|(letters, _)| *letters == shared) {
            return known;
        }
        let (start, mut shortlist) = (self.site - shared.len(), TopReadings::EMPTY);
        for (_, reading) in self.gather(&shared, from).each().take(2 * tried) {
            from.library.renew(reading, &mut from.strip);
            let motif = from.library.motif(reading);
            shortlist.offer(from.scan.estimate(start, motif, reading.is_reversed()), reading);
            self.steps += 4;
        }
        // What is not remembered is only worked out again.
        let _ = self.remembered.try_push((shared, shortlist));
        shortlist
    }

    /// As [`Self::shortlist`], by estimates that may count on words already played.
    fn gather(&mut self, shared: &[Symbol], from: &Sources<'_, '_>) -> TopReadings<MOST> {
        let (start, mut shortlist) = (self.site - shared.len(), TopReadings::EMPTY);
        let mut merge = |other: &TopReadings<KEPT>| {
            other.each().for_each(|(estimate, reading)| shortlist.offer(estimate, reading));
        };
        match *shared {
            [first] if !from.ground.is_blank(start) => merge(from.scan.best(start, first)),
            [] | [_] => Symbol::letters().for_each(|first| merge(from.scan.best(start, first))),
            _ => {
                let readings = from.library.beginning_with(shared);
                let readings = &readings[..readings.len().min(self.listed)];
                self.steps += readings.len();
                merge(&best_beginning_with(shared, start, readings, from.scan, from.library));
            }
        }
        shortlist
    }
}

fn best_beginning_with(
    shared: &[Symbol],
    start: usize,
    readings: &[Reading],
    scan: &Scan,
    library: &Library<'_>,
) -> TopReadings<KEPT> {
    let mut best = TopReadings::EMPTY;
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
