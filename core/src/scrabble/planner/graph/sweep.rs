//! Plans any graph, a window of sites at a time.
//!
//! A run must earn a cost for each site that it fills. The cost falls from one pass over the window
//! to the next, so the best runs get first pick of the room, and the rest fill in round them. Prices
//! and the breadth of the search are corrected between windows.

use bytemuck::{Pod, Zeroable};

use super::query::{Breadth, Query};
use super::{Searcher, blanks};
use crate::arena::carved;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::{Dimensions, LONGEST, Points, Site, Symbol, Weight};

/// A window has the square of the sites over this. A small graph so has many windows, in which
/// prices settle and the plan keeps to the rate at which the bag deals each letter.
const WINDOW_SCALE: u32 = 1100;
const LEAST_WINDOW: u32 = 60;
/// Outlooks are worked out afresh about this often in a game.
const APPRAISALS: u32 = 8;
/// The least that the cost falls between two passes.
const LEAST_COST_FALL: Points = Points(4);
/// However dense the graph, runs may be long until this many tiles give single ones a start.
const FIRST_TILES: usize = 40;
/// Below this breadth the beam can hardly narrow any more, so steps are saved in other ways.
const HURRIED: Weight = Weight(11);

/// The window that is being planned.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Window {
    /// The draft's steps when it was opened, and the plan's length then.
    opened_at: u64,
    opening_turn: u32,
    start: u32,
    end: u32,
    /// What a site costs in this pass.
    cost: Points,
    /// The height of the stack of sites to try.
    waiting: u32,
    /// The site from which outlooks are next worked out.
    next_appraisal: u32,
    /// What each site of the last windows scored, on average.
    usual_score: Points,
    breadth: Breadth,
}

carved! {
    pub(crate) struct GraphPlanner<'m>(sizes: Dimensions) {
        window: &'m mut Window = take_one(),
        /// The sites to try. One may be there twice, and is tried only if it is still due.
        stack: &'m mut [Site] = take((sizes.nodes + 2 * sizes.edges) as usize),
        is_due: &'m mut [u8] = take(sizes.nodes as usize),
    }
}

impl<'m> GraphPlanner<'m> {
    pub(crate) fn start(&mut self) {
        *self.window = Window::zeroed();
    }

    /// Does a little more, at a pace to have a whole plan when the draft has taken `deadline`
    /// steps. True once it has.
    pub(crate) fn advance(
        &mut self,
        draft: &mut Draft<'m>,
        searcher: &mut Searcher<'m>,
        deadline: u64,
    ) -> bool {
        draft.count_steps(1);
        let Window { end, cost, waiting, breadth, .. } = *self.window;
        if let Some(top) = waiting.checked_sub(1) {
            self.window.waiting = top;
            self.try_site(draft, searcher, self.stack[top as usize]);
        } else if cost > Points::ZERO {
            // A narrower search lets the cost fall faster, and so tries a site less often.
            let passes = Weight::ONE / 2 + breadth.0 * 3 / 2;
            let fall = draft.tuning.sweep.cost_fall * (2 * Weight::ONE.0) / passes.0;
            self.open_pass(cost - fall.max(LEAST_COST_FALL));
        } else if end < draft.map.len() {
            self.review(draft, draft.steps_until(deadline));
            self.open_window(draft);
        } else {
            return true;
        }
        false
    }

    /// Corrects prices and breadth after a window, with `steps` for the rest.
    fn review(&mut self, draft: &mut Draft<'m>, steps: u64) {
        let (window, sites, tuning) = (&mut *self.window, draft.map.len(), &*draft.tuning);
        let (done, left) = (window.end - window.start, sites - window.end);
        if done == 0 {
            window.breadth = Breadth::within(steps, sites, tuning);
            window.next_appraisal = sites / APPRAISALS / 4;
            return;
        }
        // A site takes more steps, or fewer, as the graph fills.
        let lateness = |left: u32| Weight::ratio((sites - left).into(), sites.into());
        let weight = |left| (Weight::ONE + tuning.pace.late_steps * lateness(left)).0 as u64;
        let at_this_rate = (*draft.steps - window.opened_at) * u64::from(left) / u64::from(done);
        let foreseen = at_this_rate * weight(left / 2) / weight(left);
        window.breadth = window.breadth.corrected(steps, foreseen, tuning);

        let planned = &draft.plan.order()[window.opening_turn as usize..];
        let score: Points = planned.iter().map(|&site| draft.plan.score(site)).sum();
        window.usual_score = (window.usual_score + score / done as i32) / 2;
        let thrift = tuning.pace.thrift * (Weight::ONE - window.breadth.0).max(Weight::ZERO);
        // With a poorer dictionary than it was tuned on, the cutoff would leave no words at all.
        *draft.cutoff = (tuning.beam.cutoff + thrift).min(window.usual_score);
        draft.prices.adjust(done, left, tuning);
        draft.prices.fade(left, sites, tuning);
        // With few steps left, they are better spent on searches.
        if window.end >= window.next_appraisal && steps > 16 * draft.reappraisal_steps() {
            window.next_appraisal = window.end + window.end.min(sites / APPRAISALS);
            draft.reappraise();
        }
    }

    fn open_window(&mut self, draft: &mut Draft<'m>) {
        let (Window { end: start, breadth, .. }, sites) = (*self.window, draft.map.len());
        let span = (sites / WINDOW_SCALE).pow(2).min(draft.tuning.sweep.window).max(LEAST_WINDOW);
        let (end, opening_turn) = (sites.min(start + span), draft.plan.order().len() as u32);
        *self.window = Window { start, end, opened_at: *draft.steps, opening_turn, ..*self.window };
        // In a hurry, there is only one pass, and then not even blanks, which multiply the walks.
        self.open_pass(if breadth.0 < HURRIED {
            Points::ZERO
        } else {
            draft.tuning.sweep.first_cost
        });
        if breadth.0 >= HURRIED * 3 / 4 {
            // The bag deals blanks evenly, so each window gets its share of them.
            let (stock, left) =
                (draft.prices.stock(Symbol::BLANK).max(0) as u64, u64::from(sites - start));
            for _ in 0..(stock * u64::from(end - start) + left / 2) / left {
                blanks::place(draft, Site(start), Site(end));
            }
        }
    }

    fn open_pass(&mut self, cost: Points) {
        self.window.cost = cost.max(Points::ZERO);
        (self.window.start..self.window.end).rev().for_each(|site| self.add(Site(site)));
    }

    fn add(&mut self, site: Site) {
        (self.stack[self.window.waiting as usize], self.is_due[site]) = (site, 1);
        self.window.waiting += 1;
    }

    /// Lays a run from `site` if one pays, and then has the sites beside it tried next.
    fn try_site(&mut self, draft: &mut Draft<'m>, searcher: &mut Searcher<'m>, site: Site) {
        if core::mem::take(&mut self.is_due[site]) == 0 || !draft.map.site(site).is_empty() {
            return;
        }
        let Window { end, cost, breadth, .. } = *self.window;
        let is_first = draft.plan.order().len() < FIRST_TILES;
        let query = Query {
            frontier: Site(end),
            longest_run: if is_first { LONGEST } else { draft.tuning.beam.longest_run as usize },
            from_scratch: draft.map.site(site).exits > 0,
            is_last_try: cost == Points::ZERO,
            ..Query::new(cost, breadth, draft.tuning)
        };
        if let Some(best) = searcher.choose(draft, site, query) {
            draft.commit(&best.run);
            let exits = best.run.iter().flat_map(|new| draft.map.exits(new.site));
            exits.filter(|next| next.0 < end).for_each(|next| self.add(next));
        }
    }
}
