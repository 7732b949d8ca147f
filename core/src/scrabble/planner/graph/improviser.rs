//! Plays a small game, or the end of a larger one, from the rack alone.
//!
//! A short game deals too few tiles for a plan to count on any. But it has the steps to search
//! from every empty site for each run, and so to find the one place where the rack does best.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::query::{Breadth, Query};
use super::{Searcher, blanks};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::placer::NewTile;
use crate::scrabble::planner::prices::Prices;
use crate::scrabble::planner::tuning::OPENING_PRICES;
use crate::scrabble::planner::{LONGEST, Points, Site, Symbol, Weight};
use crate::scrabble::{Move, Placement, Rack};

/// About how many tiles a run has, to share the steps among the runs.
const TILES_PER_RUN: u32 = 3;
/// With fewer tiles than this to place, the rack's letters and the words lose their prices.
const LAST_TILES: u32 = 30;
/// The last few tiles are too few to repay a blank's site, and have so few runs that the search
/// need drop none for seeming poor.
const FEW_TILES: u32 = 10;
const NO_PRUNING: Points = Points(500);
/// After so many rounds in a row without a run, each at a lower cost, it gives up.
const MOST_FAILURES: u32 = 3;

/// A *round* searches the empty sites for the next run.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Improviser {
    /// The count of steps at which the round ends, if it has found a run by then.
    last_step: u64,
    /// So many of the plan's tiles are on the real board.
    played: u32,
    /// The next site to search from, and how many are left to try. 0 between two rounds.
    cursor: Site,
    untried: u32,
    /// What a run must earn for each site that it fills.
    cost: Points,
    /// How many rounds in a row have found no run.
    failures: u32,
    breadth: Breadth,
    /// The round's best run so far, which is the first `len` of `tiles`, and its gain.
    gain: Points,
    tiles: [NewTile; LONGEST],
    len: u8,
}

impl Improviser {
    /// About what it takes to index the words again, trace the board and make a few searches.
    pub(crate) fn least_steps(draft: &Draft<'_>) -> u64 {
        8 * u64::from(draft.index.len()) + *draft.walk_steps * u64::from(draft.map.len())
    }

    /// The steps that a plan should leave for it, of a game's `steps` in all. It gets none if it
    /// would need more than half the part of them that the ending is of the game.
    pub(crate) fn share(steps: u64, draft: &Draft<'_>) -> u64 {
        let tuning = &draft.tuning.improviser;
        let wanted = Self::least_steps(draft) + u64::from(tuning.ending_steps);
        let parts = (2 * *draft.to_place / tuning.ending.max(1)).max(8);
        if wanted <= steps / u64::from(parts) { wanted } else { 0 }
    }

    pub(crate) fn new(draft: &Draft<'_>) -> Self {
        Self { cost: draft.tuning.improviser.first_cost, ..Self::zeroed() }
    }

    /// Does a little more, at a pace to end the game when the draft has taken `deadline` steps.
    /// True once it has a move for `rack`, or never will.
    pub(crate) fn advance<'m>(
        &mut self,
        draft: &mut Draft<'m>,
        searcher: &mut Searcher<'m>,
        rack: &Rack,
        deadline: u64,
    ) -> bool {
        draft.count_steps(1);
        if self.untried > 0 {
            self.try_next_site(draft, searcher);
            if self.untried == 0 || (self.len > 0 && *draft.steps >= self.last_step) {
                self.close_round(draft);
            }
        } else if self.failures == MOST_FAILURES || self.tiles_for_a_move(draft).is_some() {
            return true;
        } else {
            self.open_round(draft, rack, deadline);
        }
        false
    }

    /// Begins the search for a run, with its share of the steps.
    fn open_round(&mut self, draft: &mut Draft<'_>, rack: &Rack, deadline: u64) {
        let (left, sites) = (tiles_left(draft), draft.map.len());
        self.set_prices(draft, rack, left);
        let steps = draft.steps_until(deadline) / u64::from(left / TILES_PER_RUN + 1);
        (self.last_step, self.untried) = (*draft.steps + steps, sites);
        // A wide search of a few sites beats a narrow one of many. The others wait for later rounds.
        // A game that is stuck may end, so on a small board the search is then wide whatever it costs.
        let is_stuck = self.failures > 0 && sites < draft.tuning.improviser.most_tiles;
        let breadth = Breadth::within(if is_stuck { u64::MAX } else { steps }, 1, draft.tuning);
        self.breadth = breadth.min(Breadth(draft.tuning.improviser.most_breadth));
        if steps > 2 * draft.reappraisal_steps() {
            draft.reappraise();
        }
        if draft.prices.stock(Symbol::BLANK) > 0 && left > FEW_TILES {
            // It goes down with the next move.
            blanks::place(draft, Site(0), Site(sites));
        }
    }

    fn try_next_site<'m>(&mut self, draft: &mut Draft<'m>, searcher: &mut Searcher<'m>) {
        let site = self.cursor;
        (self.cursor, self.untried) = (Site((site.0 + 1) % draft.map.len()), self.untried - 1);
        let usual = Query::new(self.cost, self.breadth, draft.tuning);
        let leniency = if tiles_left(draft) <= FEW_TILES { NO_PRUNING } else { usual.leniency };
        if draft.map.site(site).is_empty()
            && let Some(best) =
                searcher.choose(draft, site, Query { least_gain: self.gain, leniency, ..usual })
            && best.gain > self.gain
        {
            (self.gain, self.len) = (best.gain, best.run.len() as u8);
            self.tiles[..best.run.len()].copy_from_slice(&best.run);
        }
    }

    /// Makes the rack the whole stock, and prices each letter by what it is worth to keep.
    fn set_prices(&self, draft: &mut Draft<'_>, rack: &Rack, left: u32) {
        let (tuning, mut held) = (draft.tuning.improviser, rack.counts().map(i32::from));
        let waiting = &draft.plan.order()[self.played as usize..];
        waiting.iter().filter_map(|&site| draft.map.site(site).tile()).for_each(|it| held[it] -= 1);
        // What is kept matters less towards the end, and not at all in a last try for a run.
        let to_come = if self.failures + 1 < MOST_FAILURES { left.min(LAST_TILES) } else { 0 };
        let care = Weight::ONE * to_come as i32 / LAST_TILES as i32;
        // A round without a run is a sign that the rack is clogging.
        let per_copy = tuning.per_copy * (1 + self.failures as i32);
        let price = |letter: Symbol| {
            let usual = Points(OPENING_PRICES[letter]) * tuning.letter_worth;
            let for_copies = per_copy * (held[letter] - 1);
            (usual + letter.points() * tuning.per_point - for_copies) * care
        };
        *draft.prices = Prices::new(held, Symbol::table(price));
        let wanted = (tuning.scarcity * care).of(left as i32) as u32;
        draft.prices.fade(wanted, *draft.to_place, draft.tuning);
    }

    /// Lays the best run, and sets the next one's cost by what this one earned.
    fn close_round(&mut self, draft: &mut Draft<'_>) {
        self.untried = 0;
        if self.len == 0 {
            self.failures += 1;
            self.cost =
                if self.failures + 1 < MOST_FAILURES { self.cost / 2 } else { Points::ZERO };
            return;
        }
        let earned = self.cost + self.gain / i32::from(self.len);
        self.cost += (earned * draft.tuning.improviser.cost_share - self.cost) / 4;
        draft.commit(&self.tiles[..self.len.into()]);
        (self.failures, self.gain, self.len) = (0, Points::ZERO, 0);
    }

    /// The next tiles of the plan, up to the first that completes a word.
    fn tiles_for_a_move<'d>(&self, draft: &'d Draft<'_>) -> Option<&'d [Site]> {
        let waiting = &draft.plan.order()[self.played as usize..];
        let last = waiting.iter().position(|&site| draft.plan.word(site).is_some())?;
        Some(&waiting[..=last])
    }

    /// The next move, which must then be played. `None` means that no word fits.
    pub(crate) fn next_move(&mut self, draft: &Draft<'_>, rack: &Rack) -> Option<Move> {
        let (sites, mut rack) = (self.tiles_for_a_move(draft)?, rack.clone());
        let mut placements = ArrayVec::<Placement, { Rack::SIZE }>::new();
        for &site in sites {
            let tile = draft.map.site(site).tile()?.tile().filter(|&tile| rack.remove(tile))?;
            placements.push(Placement::new(draft.map.node(site), tile));
        }
        self.played += sites.len() as u32;
        draft.plan.word(*sites.last()?)?.as_move(&draft.map, &placements)
    }
}

/// How many more tiles the game is expected to place.
fn tiles_left(draft: &Draft<'_>) -> u32 {
    draft.to_place.saturating_sub(draft.plan.order().len() as u32)
}
