//! What every planner works on: the index, the map, the prices and the plan so far.

use super::auction::Auction;
use super::index::{Index, Rates, Stem};
use super::letters::{BLANK, KINDS, LETTERS};
use super::map::Map;
use super::plan::Plan;
use super::prices::{self, Prices};
use super::tuning::{OPENING_PRICES, Tuning, weigh};
use super::{Sizes, take_one};
use crate::arena::{Arena, Footprint};
use crate::scrabble::Board;
use crate::{OutOfMemory, Word};

/// The weight of the blanks that the plan counts on. The rest stand in for letters that run short.
const PLANNED_BLANKS: i32 = 60;

pub(super) struct Draft<'m> {
    pub index: Index<'m>,
    pub map: Map<'m>,
    pub plan: Plan<'m>,
    /// The other words that the planned tiles complete, as far as they are known.
    pub auction: Auction<'m>,
    pub prices: &'m mut Prices,
    pub tuning: &'m mut Tuning,
    /// The tiles of each kind that the bag is expected to hold.
    pub bag: &'m mut [u32; KINDS],
    steps: &'m mut u64,
}

impl<'m> Draft<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        let tables = Map::footprint(Index::footprint(before, sizes), sizes);
        Auction::footprint(Plan::footprint(tables, sizes), sizes)
            .and::<Prices>(1)
            .and::<Tuning>(1)
            .and::<[u32; KINDS]>(1)
            .and::<u64>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            index: Index::carve(arena, sizes)?,
            map: Map::carve(arena, sizes)?,
            plan: Plan::carve(arena, sizes)?,
            auction: Auction::carve(arena, sizes)?,
            prices: take_one(arena)?,
            tuning: take_one(arena)?,
            bag: take_one(arena)?,
            steps: take_one(arena)?,
        })
    }

    /// Copies the board, and sets the opening prices for a bag that held `tiles`.
    pub(super) fn survey(&mut self, board: &Board<'_>, tiles: u32) {
        *self.tuning = Tuning::for_graph(board.shape());
        self.map.survey(board, self.tuning);
        self.plan.start(&self.map);
        self.auction.clear();
        let (mut on_board, mut empty, mut edge_ends) = ([0; KINDS], 0, 0);
        for site in (0..self.map.len()).map(|site| self.map.site(site)) {
            edge_ends += u64::from(site.degree);
            match site.tile() {
                Some(tile) => on_board[usize::from(tile)] += 1,
                None => empty += 1,
            }
        }
        *self.bag = prices::bag(tiles, &on_board);

        // A bag larger than the board deals only a sample of itself.
        let in_bag = self.bag.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let mut stock =
            self.bag.map(|count| (u64::from(count) * in_bag.min(empty)).div_ceil(in_bag) as i32);
        stock[usize::from(BLANK)] = weigh(stock[usize::from(BLANK)], PLANNED_BLANKS);
        *self.prices = Prices::new(stock, OPENING_PRICES);
        *self.steps = 20 * u64::from(self.map.len()) + 4 * edge_ends;
    }

    /// Builds the index of distinct `words`.
    pub(super) fn read(&mut self, words: impl Iterator<Item = Word>) {
        let demand = prices::demand(self.map.len(), self.index.word_count());
        self.index.build(words, |letters| prices::rarity(letters, demand, self.tuning));
        self.count_steps(3 * self.index.len() as usize);
    }

    /// Brings the index's outlooks up to date with the prices, at `toll` for each node used.
    pub(super) fn reappraise(&mut self, toll: i32) {
        self.index.reappraise(Rates {
            tile_costs: core::array::from_fn::<_, LETTERS, _>(|letter| {
                (self.prices.letter(letter as u8) + toll) as i16
            }),
            multiplier: self.tuning.usual_multiplier,
            scarcity: self.prices.scarcity(),
            runner_up: self.tuning.runner_up,
        });
        *self.steps += self.reappraisal_steps();
    }

    pub(super) fn reappraisal_steps(&self) -> u64 {
        u64::from(self.index.len()) / 2
    }

    /// Plans a tile that is already on the map.
    pub(super) fn add_tile(&mut self, site: u32, tile: u8) {
        self.plan.add_tile(site);
        self.prices.spend(tile);
    }

    /// Plans an unplayed word for the tile at `site`, if it has a walk there with the stem's
    /// last letter at `end`.
    pub(super) fn add_word(&mut self, site: u32, word: Stem, end: u32) {
        if self.index.entry(word).is_word()
            && self.plan.add_word(&self.map, site, &self.index.spell(word), end)
        {
            self.index.play(word);
        }
        self.count_steps(150);
    }

    /// The steps taken since the survey began.
    #[inline]
    pub(super) fn steps(&self) -> u64 {
        *self.steps
    }

    #[inline]
    pub(super) fn count_steps(&mut self, steps: usize) {
        *self.steps += steps as u64;
    }
}
