//! Chooses among a search's runs by playing each one out.
//!
//! The search counts only the words that a run spells as it grows. Laying the run finds all
//! the others, and short searches from its sides show what it leaves for its neighbours.

use arrayvec::ArrayVec;

use super::beam::MOST_CANDIDATES;
use super::brief::{Brief, Candidate, Exposure, Placement, Run};
use super::layer::{Layer, Trial};
use super::search::Searcher;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::tuning::weigh;

/// The width and the longest run of a search from the side of a trial.
const SIDE_WIDTH: usize = 2;
const SIDE_RUN: usize = 3;

pub(super) enum Verdict {
    /// This run pays its tolls best.
    Lay(Run),
    /// None pays. One might at a toll this much lower, as far as is known.
    Wait(Option<i32>),
}

pub(super) struct Chooser<'a, 'm> {
    pub draft: &'a mut Draft<'m>,
    pub layer: &'a mut Layer<'m>,
    pub searcher: &'a mut Searcher<'m>,
    pub brief: Brief,
    /// Whether the site will not be tried at a lower toll.
    pub is_last_try: bool,
}

impl Chooser<'_, '_> {
    /// Decides on a run from `site`.
    pub(super) fn choose(&mut self, site: u32) -> Verdict {
        let has_trials = self.brief.candidates > 1;
        let (slack, bar) = if has_trials && !self.is_last_try {
            (self.draft.tuning.trial_slack, self.draft.tuning.trial_bar)
        } else {
            (0, 0)
        };
        let mut candidates = ArrayVec::<Candidate, MOST_CANDIDATES>::new();
        self.searcher.search(
            self.draft,
            &self.layer.trails,
            site,
            Brief { least_gain: -slack, ..self.brief },
            |found| candidates.push(found),
        );

        let (mut best, mut verdict) = (0, Verdict::Wait(None));
        // The likeliest winner comes last, so that its walks need not be followed again to lay it.
        for Candidate { run, gain, .. } in candidates.into_iter().rev() {
            // For one tile at a dead end, the search has seen all that there is.
            let is_exact = run.len() == 1 && self.draft.map.site(site).exits == 0;
            let gain = if has_trials && !is_exact { self.play_out(&run) - bar } else { gain };
            if gain > best {
                (best, verdict) = (gain, Verdict::Lay(run));
            } else if let Verdict::Wait(fall) = &mut verdict {
                *fall = Some(fall.unwrap_or(i32::MAX).min(-gain / run.len() as i32));
            }
        }
        verdict
    }

    /// What a run gains together with the short runs that it makes possible beside it.
    fn play_out(&mut self, run: &[Placement]) -> i32 {
        let (mut gain, mut trial) = self.layer.try_out(self.draft, run, self.brief.least_promise);
        for &Placement { site, tile } in run {
            gain += Exposure::at(self.draft.tuning, self.draft.map.site(site)).of(tile)
                - self.draft.prices.letter(tile)
                - self.brief.toll_at(self.draft, site);
        }
        let mut beside = 0;
        for &Placement { site, .. } in run.iter().rev() {
            for next in 0..self.draft.map.neighbours(site).len() {
                let next = self.draft.map.neighbours(site)[next];
                if self.draft.map.site(next).is_empty() && trial.room() >= SIDE_RUN {
                    beside += self.fill_side(&mut trial, next);
                }
            }
        }
        self.layer.undo(self.draft, trial);
        gain + weigh(beside, self.draft.tuning.trial_share)
    }

    /// Adds the best short run from `site` to a trial, and returns its gain.
    fn fill_side(&mut self, trial: &mut Trial, site: u32) -> i32 {
        // A dead end with no word now will hardly find one later, so its toll is lost.
        let is_dead_end = self.draft.map.site(site).exits == 0;
        let toll = if is_dead_end { self.brief.toll_at(self.draft, site) } else { 0 };
        let least_gain = -weigh(toll, self.draft.tuning.stranding);
        let brief = Brief {
            width: SIDE_WIDTH,
            longest_run: SIDE_RUN,
            candidates: 1,
            least_gain,
            from_scratch: false,
            ..self.brief
        };
        let mut best = None;
        self.searcher
            .search(self.draft, &self.layer.trails, site, brief, |found| best = Some(found));
        best.map_or(least_gain, |Candidate { run, gain, last_word }| {
            trial.reserve(self.draft, &run, last_word);
            gain
        })
    }
}
