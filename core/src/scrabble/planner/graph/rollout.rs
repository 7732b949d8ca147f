//! Chooses among a search's runs by a rollout of each.
//!
//! The search counts only the words that a run spells as it grows. Laying the run finds all
//! the others, and short searches from its sides show what it leaves for its neighbours.

use super::query::{Candidate, Query, exposure};
use super::search::Searcher;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::placer::{NewTile, Trial};
use crate::scrabble::planner::{Points, Site};

/// The width and the longest run of a search from the side of a rollout.
const SIDE_WIDTH: usize = 2;
const SIDE_RUN: usize = 3;

impl<'m> Searcher<'m> {
    /// The run from `site` that pays its costs best, if any pays them.
    pub(super) fn choose(
        &mut self,
        draft: &mut Draft<'m>,
        site: Site,
        query: Query,
    ) -> Option<Candidate> {
        if query.candidates == 1 {
            return self.search(draft, site, query).pop();
        }
        let tuning = draft.tuning.rollouts;
        let (slack, bar) = if query.is_last_try {
            (Points::ZERO, Points::ZERO)
        } else {
            (tuning.slack, tuning.bar)
        };
        let mut candidates =
            self.search(draft, site, Query { least_gain: query.least_gain - slack, ..query });
        for candidate in &mut candidates {
            // For one tile at a dead end, the search has seen all that there is.
            if candidate.run.len() > 1 || draft.map.site(site).exits > 0 {
                candidate.gain = self.roll_out(draft, &candidate.run, query) - bar;
            }
        }
        candidates.into_iter().filter(|it| it.gain > Points::ZERO).max_by_key(|it| it.gain)
    }

    /// What a run gains together with the short runs that it makes possible beside it.
    pub(super) fn roll_out(
        &mut self,
        draft: &mut Draft<'m>,
        run: &[NewTile],
        query: Query,
    ) -> Points {
        let mut trial = Trial::default();
        trial.put(draft, run);
        let mut gain = draft.value(run);
        draft.leave_trails();
        draft.ordered_words(run.len()).into_iter().for_each(|word| trial.hold(draft, word));
        for &NewTile { site, tile } in run {
            let cost = draft.prices.letter(tile) + query.cost_at(draft, site);
            gain += exposure(draft.tuning, draft.map.site(site), tile) - cost;
        }
        let mut beside = Points::ZERO;
        for &NewTile { site, .. } in run.iter().rev() {
            for next in 0..draft.map.neighbours(site).len() {
                let next = draft.map.neighbours(site)[next];
                if draft.map.site(next).is_empty() && trial.tiles.remaining_capacity() >= SIDE_RUN {
                    beside += self.fill_side(draft, &mut trial, next, query);
                }
            }
        }
        draft.trails.take_back();
        trial.undo(draft);
        gain + beside * draft.tuning.rollouts.side_share
    }

    /// Adds the best short run from `site` to a trial, and returns its gain.
    fn fill_side(
        &mut self,
        draft: &mut Draft<'m>,
        trial: &mut Trial,
        site: Site,
        query: Query,
    ) -> Points {
        // A dead end with no word now will hardly find one later, so its cost is lost.
        let is_dead_end = draft.map.site(site).exits == 0;
        let cost = if is_dead_end { query.cost_at(draft, site) } else { Points::ZERO };
        let least_gain = -(cost * draft.tuning.rollouts.stranding);
        let query = Query {
            width: SIDE_WIDTH,
            longest_run: SIDE_RUN,
            candidates: 1,
            least_gain,
            from_scratch: false,
            ..query
        };
        self.search(draft, site, query).first().map_or(least_gain, |best| {
            trial.put(draft, &best.run);
            trial.hold(draft, best.last_word);
            best.gain
        })
    }
}
