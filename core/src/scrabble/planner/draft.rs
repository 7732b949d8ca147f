//! What every planner works on: the index, the map, the prices and the plan so far.
//!
//! Runs are laid on it by [`super::placer`].

use super::auction::Auction;
use super::index::{Entry, Index, Rates};
use super::map::Map;
use super::plan::Plan;
use super::prices::{self, Prices};
use super::structure::GraphKind;
use super::trail::Trail;
use super::trails::Trails;
use super::tuning::{OPENING_PRICES, Tuning};
use super::walks::Walks;
use super::{Dimensions, KINDS, LONGEST, Points, Row, Site, Symbol, TrieNode, numbering};
use crate::arena::carved;
use crate::scrabble::Board;
use crate::scrabble::order::TileOrder;

/// A guess at [`Draft::walk_steps`], until the rematch has measured them.
const USUAL_WALK_STEPS: u64 = 200;

carved! {
    pub(super) struct Draft<'m>(sizes: Dimensions; steps: &'m mut u64) {
        pub index: Index<'m> = carve(sizes),
        pub map: Map<'m> = carve(sizes),
        pub plan: Plan<'m> = carve(sizes),
        /// The other words that the planned tiles complete, as far as they are known.
        pub auction: Auction<'m> = carve(sizes),
        pub prices: &'m mut Prices = take_one(),
        pub tuning: &'m mut Tuning = take_one(),
        /// The tiles of each kind that the bag is expected to hold.
        pub bag: &'m mut [u32; KINDS] = take_one(),
        /// How many tiles the game is expected to place.
        pub to_place: &'m mut u32 = take_one(),
        /// The steps to follow the walks that start at one site of the full board, on average.
        pub walk_steps: &'m mut u64 = take_one(),
        /// The steps taken in the whole game.
        pub steps: &'m mut u64 = init(steps),
        pub trails: Trails<'m> = carve(sizes),
        /// A trail is dropped if its best word would score less than this.
        pub cutoff: &'m mut Points = take_one(),
        /// The walks through the run that was valued last, and the best order of its tiles.
        pub walks: Walks<'m> = carve(),
        pub order: TileOrder<'m> = carve(LONGEST),
        /// For each site of the run being valued, its bit in a set of tiles. Otherwise 0.
        pub marks: &'m mut [u16] = take(sizes.nodes as usize),
    }
}

impl Draft<'_> {
    /// Copies the board, and sets the opening prices for a bag that held `tiles`.
    pub(super) fn survey(
        &mut self,
        board: &Board<'_>,
        kind: GraphKind,
        is_short: bool,
        tiles: u32,
    ) {
        *self.tuning = Tuning::of(kind);
        self.map.survey(board, |nodes, scratch| match kind {
            _ if is_short => numbering::canonical(board, nodes, scratch),
            GraphKind::Line => numbering::end_to_end(board, nodes),
            _ if self.tuning.numbering.per_neighbour == 0 => {
                numbering::depth_first(board, nodes, scratch);
            }
            _ => numbering::from_core(board, self.tuning, nodes, scratch),
        });
        self.plan.start(&self.map);
        self.auction.clear();
        self.trails.clear();
        self.marks.fill(0);
        let (mut on_board, mut empty, mut edge_ends) = ([0; KINDS], 0, 0);
        for site in self.map.sites().map(|site| self.map.site(site)) {
            edge_ends += u64::from(site.degree);
            match site.tile() {
                Some(tile) => on_board[tile] += 1,
                None => empty += 1,
            }
        }
        let share = |tile: Symbol| (u64::from(tiles) * tile.percent() as u64).div_ceil(100) as u32;
        *self.bag = Symbol::table(|tile| share(tile).saturating_sub(on_board[tile]));
        *self.to_place = self.bag.iter().copied().fold(0, u32::saturating_add).min(empty);
        *self.prices = Prices::new(self.stock_for(*self.to_place), OPENING_PRICES.map(Points));
        (*self.walk_steps, *self.cutoff) = (USUAL_WALK_STEPS, Points::ZERO);
        *self.steps += 20 * u64::from(self.map.len()) + 4 * edge_ends;
    }

    /// The tiles of each kind that a plan for so many `sites` may count on.
    pub(super) fn stock_for(&self, sites: u32) -> [i32; KINDS] {
        let in_bag = self.bag.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let dealt = |count: u32| (u64::from(count) * u64::from(sites)).div_ceil(in_bag) as i32;
        let mut stock = self.bag.map(dealt);
        stock[Symbol::BLANK] = self.tuning.blanks.planned.of(stock[Symbol::BLANK]);
        stock
    }

    /// Builds the index of `words`, which are in alphabetical order.
    pub(super) fn read(&mut self, words: impl Iterator<Item = Row>) {
        let demand = prices::demand(self.map.len(), self.index.word_count());
        self.index.build(words, |letters| prices::base_price(letters, demand, self.tuning));
        self.count_steps(3 * self.index.len() as usize);
        self.reappraise();
    }

    /// Brings the index's outlooks up to date with the prices.
    pub(super) fn reappraise(&mut self) {
        let site_cost = self.tuning.outlook.site_cost;
        self.index.reappraise(Rates {
            tile_costs: Symbol::table(|letter| (self.prices.letter(letter) + site_cost).packed()),
            multiplier: self.tuning.outlook.multiplier,
            scarcity: self.prices.scarcity,
            runner_up: self.tuning.outlook.runner_up,
        });
        *self.steps += self.reappraisal_steps();
    }

    pub(super) fn reappraisal_steps(&self) -> u64 {
        u64::from(self.index.len()) / 2
    }

    /// The score less the price of the unplayed word that a trail spells, or 0 if there is none.
    #[inline]
    pub(super) fn gain_of(&self, trail: Trail, entry: Entry) -> Points {
        if entry.is_word() { trail.score() - self.prices.word(entry) } else { Points::ZERO }
    }

    /// Plans a tile that is already on the map.
    pub(super) fn add_tile(&mut self, site: Site, tile: Symbol) {
        self.plan.add_tile(site);
        self.prices.spend(tile);
    }

    /// Plans an unplayed word for the tile at `site`, if it has a walk there with the stem's
    /// last letter at `end`.
    pub(super) fn add_word(&mut self, site: Site, word: TrieNode, end: Site) {
        if self.index.entry(word).is_word() {
            let steps = self.plan.add_word(&self.index, &self.map, site, word, end);
            self.count_steps(140 + steps);
            if self.plan.word(site).is_some() {
                self.index.play(word);
            }
        }
    }

    /// The steps that are left until the count reaches `deadline`.
    pub(super) fn steps_until(&self, deadline: u64) -> u64 {
        deadline.saturating_sub(*self.steps)
    }

    #[inline]
    pub(super) fn count_steps(&mut self, steps: usize) {
        *self.steps += steps as u64;
    }
}
