//! Chooses the runs that are worth an exact valuation after a given plan.
//!
//! A run is a motif, less the first letters that it shares with the end of the plan: after `CATS`,
//! the motif `STAR` has an overlap of one and gives the run `TAR`. For an overlap of none or one,
//! the scan has the best motifs. For a longer one, the library lists those that begin so.

use arrayvec::ArrayVec;

use super::library::{LONGEST_OVERLAP, Library};
use super::pass::Pass;
use super::scan::{KEPT, Scan, TopReadings};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::prefetch;
use crate::scrabble::planner::{Points, Row, Symbol};
use crate::sort::sort_by_key;

/// The most proposals for one overlap.
const MOST: usize = 2 * KEPT;
/// Plans to one cut often end alike, so their proposals are remembered.
const MOST_REMEMBERED: usize = 48;

#[derive(Clone)]
pub(super) struct Proposal {
    pub estimate: Points,
    pub letters: Row,
}

/// Proposes runs that begin at the site which a pass has come to.
pub(super) struct Proposer {
    pass: Pass,
    remembered: ArrayVec<(Row, TopReadings<MOST>), MOST_REMEMBERED>,
}

impl Proposer {
    pub(super) fn new(pass: &Pass) -> Self {
        Self { pass: *pass, remembered: ArrayVec::new() }
    }

    /// The runs to try after the plan that is on the map, best first, so that those raise the bar
    /// for the rest. Runs that share no letter suit all plans alike, so only the leading one gets them.
    pub(super) fn propose(
        &mut self,
        draft: &mut Draft<'_>,
        library: &mut Library<'_>,
        scan: &Scan,
        is_leading: bool,
    ) -> ArrayVec<Proposal, 64> {
        let (site, tuning) = (self.pass.site, draft.tuning.motifs);
        let mut proposals = ArrayVec::<Proposal, _>::new();
        for overlap in usize::from(!is_leading)..=LONGEST_OVERLAP.min(site.index()) {
            let sites = site.moved(-(overlap as i32)).up_to(site);
            let shared = sites.clone().filter_map(|site| draft.map.site(site).tile()).collect();
            // Shorter overlaps have more to choose from.
            let tried =
                self.pass.slowly_scaled(tuning.tried).max(1) as usize * [3, 2, 1][overlap.min(2)];
            for (estimate, reading) in
                self.shortlist(draft, library, scan, shared, tried).each().take(tried)
            {
                let mut letters = library.motif(reading).letters(reading.is_reversed());
                // The estimate charged for the shared letters, but the plan has paid for those.
                let paid = |(site, letter)| {
                    self.pass.ground(draft).cost(site, letter) - tuning.overlap_loss
                };
                let refund: Points = sites.clone().zip(&mut letters).map(paid).sum();
                let (estimate, letters) = (estimate + refund, letters.collect::<Row>());
                let fits = (1..=draft.map.len() - site.0).contains(&(letters.len() as u32));
                let is_new = proposals.iter().all(|other| other.letters != letters);
                if estimate > tuning.hopeless && fits && is_new && !proposals.is_full() {
                    proposals.push(Proposal { estimate, letters });
                }
            }
        }
        sort_by_key(&mut proposals, |proposal| -proposal.estimate);
        proposals
    }

    /// The best motifs that begin with the `shared` tiles, enough to choose `tried` from.
    fn shortlist(
        &mut self,
        draft: &mut Draft<'_>,
        library: &mut Library<'_>,
        scan: &Scan,
        shared: Row,
        tried: usize,
    ) -> TopReadings<MOST> {
        if let Some(&(_, known)) = self.remembered.iter().find(|(letters, _)| *letters == shared) {
            return known;
        }
        let start = self.pass.site.moved(-(shared.len() as i32));
        // These estimates may count on words that have been played since.
        let mut likely = TopReadings::<MOST>::EMPTY;
        if shared.len() < 2 {
            let firsts = shared.first().unwrap_or(&Symbol::BLANK).spells().iter();
            let scanned = firsts.flat_map(|first| scan.best(start, first).each());
            scanned.for_each(|(estimate, reading)| likely.offer(estimate, reading));
        } else {
            let listed = library.beginning_with(&shared);
            let count = listed.len().min(self.pass.breadth.of(draft.tuning.motifs.listed) as usize);
            // They lie far apart, so all are fetched before the first is read.
            listed[..count].iter().for_each(|&reading| prefetch(library.motif(reading)));
            for &reading in &listed[..count] {
                let (motif, reversed) = (library.motif(reading), reading.is_reversed());
                let estimate = scan.estimate(start, motif, reversed);
                let beginning = motif.letters(reversed).take(shared.len());
                if estimate > likely.bar() && beginning.eq(shared.iter().copied()) {
                    likely.offer(estimate, reading);
                }
            }
            draft.count_steps(count);
        }
        let mut shortlist = TopReadings::EMPTY;
        for (_, reading) in likely.each().take(2 * tried) {
            let motif = library.renewed(reading, draft);
            shortlist.offer(scan.estimate(start, motif, reading.is_reversed()), reading);
            draft.count_steps(4);
        }
        // What is not remembered is only worked out again.
        let _ = self.remembered.try_push((shared, shortlist));
        shortlist
    }
}
