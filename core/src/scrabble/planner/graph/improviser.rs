//! Plays a small game, or the end of a larger one, from the rack alone.
//!
//! A short game deals too few tiles for a plan to count on any. But it has the steps to search
//! from every empty site for each run, and so to find the one place where the rack does best.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::chooser::{Chooser, Verdict};
use super::pace::Breadth;
use super::placer::Placer;
use super::query::{NewTile, Query, Run};
use super::search::Searcher;
use super::{GraphPlanner, blanks};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::prices::Prices;
use crate::scrabble::planner::tuning::OPENING_PRICES;
use crate::scrabble::planner::{LONGEST, Points, Site, Symbol, Weight};
use crate::scrabble::{Move, Placement, Rack};
use crate::{Progress, Search};

/// About how many tiles a run has, to share the steps among the runs.
const TILES_PER_RUN: u32 = 3;
/// With fewer tiles than this to place, the rack's letters and the words lose their prices.
const LAST_TILES: u32 = 30;
/// With no more tiles than this to place, too few words would pass a blank to repay its site.
const LEAST_FOR_BLANK: u32 = 10;
/// The last few tiles have so few runs that the search need drop none for seeming poor.
const FEW_TILES: usize = 10;
const NO_PRUNING: Points = Points(500);
/// After so many rounds in a row without a run, each at a lower cost, it gives up.
const MOST_FAILURES: u32 = 3;

/// How far the game has come, and the search for the next run.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Round {
    /// The count of steps at which the best run so far is laid.
    last_step: u64,
    /// The given tiles before this site have left their trails.
    traced: u32,
    /// So many of the plan's tiles are on the real board.
    played: u32,
    /// The next site to search from, and how many are left to try. 0 between two rounds.
    cursor: u32,
    untried: u32,
    /// What a run must earn for each site that it fills.
    cost: Points,
    /// How many rounds in a row have found no run.
    failures: u32,
    breadth: Breadth,
    /// The best run so far, and its gain.
    gain: Points,
    len: u32,
    sites: [Site; LONGEST],
    tiles: [Symbol; LONGEST + 1],
}

/// The graph planner's search, put to this other use.
pub(in crate::scrabble::planner) struct Improviser<'a, 'm> {
    placer: &'a mut Placer<'m>,
    searcher: &'a mut Searcher<'m>,
    round: &'a mut Round,
}

impl<'a, 'm> Improviser<'a, 'm> {
    pub(in crate::scrabble::planner) fn new(graph: &'a mut GraphPlanner<'m>) -> Self {
        let GraphPlanner { placer, searcher, round, .. } = graph;
        Self { placer, searcher, round }
    }

    /// About what it takes to index the words again, trace the board and make a few searches.
    pub(in crate::scrabble::planner) fn least_steps(draft: &Draft<'_>) -> u64 {
        8 * u64::from(draft.index.len()) + *draft.walk_steps * u64::from(draft.map.len())
    }

    /// The steps that a plan should leave for it, of a game's `steps` in all. It gets none if it
    /// would need more than half the part of them that the ending is of the game.
    pub(in crate::scrabble::planner) fn share(steps: u64, draft: &Draft<'_>) -> u64 {
        let tuning = &draft.tuning.improviser;
        let wanted = Self::least_steps(draft) + u64::from(tuning.ending_steps);
        let parts = (2 * *draft.to_place / tuning.ending.max(1)).max(8);
        if wanted <= steps / u64::from(parts) { wanted } else { 0 }
    }

    pub(in crate::scrabble::planner) fn start(&mut self, draft: &mut Draft<'m>) {
        self.placer.clear();
        self.searcher.rooms.clear();
        *self.round = Round { cost: draft.tuning.improviser.first_cost, ..Round::zeroed() };
        draft.reappraise(draft.tuning.outlook.site_cost);
    }

    /// Does a little more, at a pace to end the game when the draft has taken `deadline` steps.
    /// It is done when it has a move for `rack`, or never will.
    pub(in crate::scrabble::planner) fn advance(
        &mut self,
        draft: &mut Draft<'m>,
        rack: &Rack,
        deadline: u64,
    ) -> Search<()> {
        draft.count_steps(1);
        let Round { traced, untried, len, last_step, failures, .. } = *self.round;
        if traced < draft.map.len() {
            self.placer.trace(draft, Site(traced), Points::ZERO);
            self.round.traced += 1;
        } else if untried > 0 {
            self.try_next_site(draft);
            if self.round.untried == 0 || (len > 0 && draft.steps() >= last_step) {
                self.close_round(draft);
            }
        } else if failures == MOST_FAILURES || self.tiles_for_a_move(draft).is_some() {
            return Search::Done(());
        } else {
            self.open_round(draft, rack, deadline);
        }
        Search::Working(Progress::new(self.round.played, *draft.to_place))
    }

    /// Begins the search for a run, with its share of the steps.
    fn open_round(&mut self, draft: &mut Draft<'m>, rack: &Rack, deadline: u64) {
        let left = draft.to_place.saturating_sub(draft.plan.order().len() as u32);
        self.set_prices(draft, rack, left);
        let round = &mut *self.round;
        let steps = deadline.saturating_sub(draft.steps()) / u64::from(left / TILES_PER_RUN + 1);
        round.last_step = draft.steps().saturating_add(steps);
        // A wide search of a few sites beats a narrow one of many. The others wait for later rounds.
        // A game that is stuck may end, so on a small board the search is then wide whatever it costs.
        let tuning = draft.tuning.improviser;
        let is_stuck = round.failures > 0 && draft.map.len() < tuning.most_tiles;
        let search_steps = if is_stuck { u32::MAX.into() } else { steps };
        round.breadth = Breadth::within(search_steps, 1, draft.tuning).at_most(tuning.most_breadth);
        (round.untried, round.len, round.gain) = (draft.map.len(), 0, Points::ZERO);
        if steps > 2 * draft.reappraisal_steps() {
            draft.reappraise(draft.tuning.outlook.site_cost);
        }
        if draft.prices.stock(Symbol::BLANK) > 0 && left > LEAST_FOR_BLANK {
            self.place_blank(draft);
        }
    }

    /// Makes the rack the whole stock, and prices each letter by what it is worth to keep.
    fn set_prices(&self, draft: &mut Draft<'m>, rack: &Rack, left: u32) {
        let (tuning, mut held) = (draft.tuning.improviser, rack.counts().map(i32::from));
        let waiting = &draft.plan.order()[self.round.played as usize..];
        waiting.iter().filter_map(|&site| draft.map.site(site).tile()).for_each(|it| held[it] -= 1);
        // What is kept matters less towards the end, and not at all in a last try for a run.
        let to_come =
            if self.round.failures + 1 < MOST_FAILURES { left.min(LAST_TILES) } else { 0 };
        let care = Weight::ONE * to_come as i32 / LAST_TILES as i32;
        let price = |letter: Symbol| {
            let usual = Points(OPENING_PRICES[letter]) * tuning.letter_worth;
            let for_copies = tuning.per_copy * (held[letter] - 1);
            (usual + letter.points() * tuning.per_point - for_copies) * care
        };
        *draft.prices = Prices::new(held, Symbol::table(price));
        let wanted = (tuning.scarcity * care).of(left as i32) as u32;
        draft.prices.fade(wanted, *draft.to_place, draft.tuning);
    }

    /// Puts a blank where most walks can use it. It goes down with the next move.
    fn place_blank(&mut self, draft: &mut Draft<'m>) {
        if let Some(site) = blanks::best(draft, draft.map.sites()) {
            self.commit(draft, &[NewTile { site, tile: Symbol::BLANK }]);
        }
        draft.count_steps(draft.map.len() as usize / 4);
    }

    fn commit(&mut self, draft: &mut Draft<'m>, run: &[NewTile]) {
        self.placer.forget_rollout();
        self.placer.commit(draft, run, Points::ZERO);
    }

    fn try_next_site(&mut self, draft: &mut Draft<'m>) {
        let (round, tuning) = (&mut *self.round, &*draft.tuning);
        let site = Site(round.cursor);
        (round.cursor, round.untried) = ((site.0 + 1) % draft.map.len(), round.untried - 1);
        if !draft.map.site(site).is_empty() {
            return;
        }
        let are_few = *draft.to_place as usize <= draft.plan.order().len() + FEW_TILES;
        let query = Query {
            cost: round.cost,
            frontier: Site::NONE,
            width: round.breadth.scale(tuning.beam.width),
            longest_run: LONGEST,
            candidates: round.breadth.scale(tuning.rollouts.count),
            least_gain: round.gain,
            cutoff: Points::ZERO,
            leniency: if are_few { NO_PRUNING } else { round.breadth.leniency(tuning) },
            from_scratch: true,
        };
        self.placer.forget_rollout();
        let (placer, searcher) = (&mut self.placer, &mut self.searcher);
        let mut chooser = Chooser { draft, placer, searcher, query, is_last_try: true };
        if let Verdict::Lay(run, gain) = chooser.choose(site)
            && gain > round.gain
        {
            (round.gain, round.len) = (gain, run.len() as u32);
            for (place, new) in run.iter().enumerate() {
                (round.sites[place], round.tiles[place]) = (new.site, new.tile);
            }
        }
    }

    /// Lays the best run, and sets the next one's cost by what this one earned.
    fn close_round(&mut self, draft: &mut Draft<'m>) {
        let (round, tuning) = (&mut *self.round, draft.tuning.improviser);
        round.untried = 0;
        if round.len == 0 {
            round.failures += 1;
            round.cost =
                if round.failures + 1 < MOST_FAILURES { round.cost / 2 } else { Points::ZERO };
            return;
        }
        let tiles = round.sites.into_iter().zip(round.tiles).take(round.len as usize);
        let run: Run = tiles.map(|(site, tile)| NewTile { site, tile }).collect();
        let earned = round.cost + round.gain / round.len as i32;
        round.cost += (earned * tuning.cost_share - round.cost) / 4;
        round.failures = 0;
        self.commit(draft, &run);
    }

    /// The next tiles of the plan, up to the first that completes a word.
    fn tiles_for_a_move<'d>(&self, draft: &'d Draft<'_>) -> Option<&'d [Site]> {
        let waiting = &draft.plan.order()[self.round.played as usize..];
        let last = waiting.iter().position(|&site| draft.plan.word(site).is_some())?;
        Some(&waiting[..=last])
    }

    /// The next move, which must then be played. `None` means that no word fits.
    pub(in crate::scrabble::planner) fn next_move(
        &mut self,
        draft: &Draft<'_>,
        rack: &Rack,
    ) -> Option<Move> {
        let (sites, mut rack) = (self.tiles_for_a_move(draft)?, rack.clone());
        let mut placements = ArrayVec::<Placement, { Rack::SIZE }>::new();
        for &site in sites {
            let tile = draft.map.site(site).tile()?.tile().filter(|&tile| rack.remove(tile))?;
            placements.push(Placement::new(draft.map.node(site), tile));
        }
        self.round.played += sites.len() as u32;
        draft.plan.word(*sites.last()?)?.as_move(&draft.map, &placements)
    }
}
