//! Prices, which let each local choice answer for the whole game.
//!
//! A letter's price rises while the plan uses it faster than the bag will deal it. A word's
//! price stands for the better place that it may yet find, so it fades as the board fills.

use bytemuck::{Pod, Zeroable};

use super::index::Entry;
use super::tuning::Tuning;
use super::{KINDS, LETTERS, Points, Row, Symbol, SymbolSet, Weight};

/// A correction is in proportion to half the price, plus this.
const LEAST_STRIDE: i32 = 12;
const HIGHEST: i32 = 1000;
/// An ordinary short word's points, and the share of the bag that each of its letters has.
const USUAL_POINTS: i32 = 10;
const USUAL_PERCENT: i32 = 6;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Prices {
    /// Each price, as a multiple of one point, so that small corrections add up.
    letters: [Weight; LETTERS],
    /// The tiles of each kind that the plan may still use.
    stock: [i32; KINDS],
    /// The stock at the last adjustment.
    last_stock: [i32; KINDS],
    opening_stock: [i32; KINDS],
    /// The sites planned at the last adjustment.
    planned: u32,
    /// The set of tiles that are in stock.
    in_stock: SymbolSet,
    /// The part of its base price that a word costs.
    pub scarcity: Weight,
}

impl Prices {
    /// Prices for a plan that may use `stock`, starting from those of `letters`.
    pub(super) fn new(stock: [i32; KINDS], letters: [Points; LETTERS]) -> Self {
        let in_stock = SymbolSet::of_kinds(|tile| stock[tile] > 0);
        let letters = letters.map(|price| Weight::ONE * price.0);
        Self {
            letters,
            stock,
            last_stock: stock,
            opening_stock: stock,
            planned: 0,
            in_stock,
            scarcity: Weight::ONE,
        }
    }

    #[inline]
    pub(super) fn letter(&self, letter: Symbol) -> Points {
        Points(1) * self.letters[letter]
    }

    #[inline]
    pub(super) fn word(&self, word: Entry) -> Points {
        word.base_price() * self.scarcity
    }

    /// The set of tiles that the plan may still use.
    #[inline]
    pub(super) fn in_stock(&self) -> SymbolSet {
        self.in_stock
    }

    pub(super) fn stock(&self, tile: Symbol) -> i32 {
        self.stock[tile]
    }

    /// Takes a tile from the stock.
    pub(super) fn spend(&mut self, tile: Symbol) {
        self.stock[tile] -= 1;
        if self.stock(tile) <= 0 {
            self.in_stock.remove(tile);
        }
    }

    /// Undoes [`Self::spend`].
    pub(super) fn refund(&mut self, tile: Symbol) {
        self.stock[tile] += 1;
        if self.stock(tile) > 0 {
            self.in_stock |= SymbolSet::only(tile);
        }
    }

    /// Sets word prices for a plan with `left` of its `total` sites to go.
    pub(super) fn fade(&mut self, left: u32, total: u32, tuning: &Tuning) {
        let straight = Weight::ratio(left.into(), total.into());
        let bowed = Weight::root_of_ratio(left.into(), total.into());
        self.scarcity = straight + (bowed - straight) * tuning.word_prices.fade_bow;
    }

    /// Corrects letter prices after `done` more sites were planned, with `left` to go.
    pub(super) fn adjust(&mut self, done: u32, left: u32, tuning: &Tuning) {
        let tuning = &tuning.letter_prices;
        self.planned += done;
        let (done, to_go) = (i64::from(done), i64::from(done + left).max(1));
        let total = i64::from(self.planned + left).max(1);
        // A backlog is spread over the sites to go, unless that would make it up too slowly.
        let making_up = done.max(tuning.catch_up.of(to_go as i32).into());
        // Counts of tiles are in the unit of a weight, since a share may be less than one tile.
        let one = i64::from(Weight::ONE.0);
        for (letter, price) in self.letters.iter_mut().enumerate() {
            let [opening, before, now] = [&self.opening_stock, &self.last_stock, &self.stock]
                .map(|stock| one * i64::from(stock[letter]));
            // These sites' share of the letter, and of what earlier ones left over.
            let (share, backlog) = (opening * done / total, before - opening * to_go / total);
            let excess = before - now - share - backlog * making_up / to_go;
            // Three more tiles keep the chance use of a rare letter from moving its price far.
            let error = Weight((one * excess / (share + 3 * one)).clamp(-one, one * 3 / 2) as i32);
            let stride = price.of(1).abs() / 2 + LEAST_STRIDE;
            let corrected = *price + error * stride * tuning.gain;
            *price = corrected.clamp(Weight::ONE * tuning.floor.0, Weight::ONE * HIGHEST);
        }
        self.last_stock = self.stock;
    }

    /// Begins another pass over the sites, which is to share out what is in stock.
    pub(super) fn reopen(&mut self) {
        let letters = Symbol::table(|letter| self.letter(letter));
        *self = Self::new(self.stock.map(|count| count.max(0)), letters);
    }
}

/// How much the words of a dictionary are in demand: in full once there is a
/// site for every three of them, and falling as the fourth root below that.
pub(super) fn demand(sites: u32, words: u32) -> Weight {
    Weight::root_of_ratio(3 * u64::from(sites), words.into()).sqrt().min(Weight::ONE)
}

/// What a word costs at first. Short words are few, and nearly any site can use one.
pub(super) fn base_price(letters: Row, demand: Weight, tuning: &Tuning) -> Points {
    let (tuning, len) = (&tuning.word_prices, letters.len() as i32);
    let Points(points) = letters.points();
    let percent: i32 = letters.iter().map(|letter| letter.percent()).sum();
    let richness = Weight::ONE + tuning.richness * (points - USUAL_POINTS) / 8;
    let ease = Weight::ONE + tuning.ease * (percent - USUAL_PERCENT * len) / len;
    let mut price = tuning.per_point * points * richness.max(Weight::ZERO) * ease.max(Weight::ZERO);
    for three in letters.windows(3) {
        // A letter that repeats the last but one needs no site of its own: the walk turns back.
        let is_folded = three[0] == three[2];
        price = price * if is_folded { tuning.per_folded_letter } else { tuning.per_letter };
    }
    Points(1) * (price * demand)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::planner::fixture::tile;
    use crate::scrabble::planner::structure::GraphKind;

    #[test]
    fn a_price_follows_the_use_of_its_letter() {
        let mut prices = Prices::new([100; KINDS], [Points(20); LETTERS]);
        for (letter, used) in [(0, 30), (1, 10), (2, 0)] {
            (0..used).for_each(|_| prices.spend(Symbol(letter)));
        }
        prices.adjust(100, 900, &Tuning::of(GraphKind::Tree));
        let [overused, even, unused] = Symbol::table(|letter| prices.letter(letter).0);
        assert!(overused > 20 && even == 20 && unused < 20);
    }

    #[test]
    fn a_spent_letter_is_out_of_stock() {
        let mut prices = Prices::new([1; KINDS], [Points::ZERO; LETTERS]);
        prices.spend(Symbol(4));
        assert_eq!(prices.in_stock().0, (1 << KINDS) - 1 - (1 << 4));
    }

    fn price(word: &str) -> Points {
        base_price(word.bytes().map(tile).collect(), Weight::ONE, &Tuning::of(GraphKind::Tree))
    }

    #[test]
    fn a_word_costs_more_for_its_points_its_common_letters_and_its_folds() {
        for (dear, cheap) in [("ZONE", "TONE"), ("BEE", "BUS"), ("NANA", "ANNA")] {
            assert!(price(dear) > price(cheap), "{dear}");
        }
    }

    #[test]
    fn short_words_cost_most_and_only_while_sites_are_left() {
        assert!(price("BAD") > price("TRAINS") && price("TRAINS") > price("INTERLINEATIONS"));
        let mut prices = Prices::new([0; KINDS], [Points::ZERO; LETTERS]);
        let scarcities = [1000, 500, 0].map(|left| {
            prices.fade(left, 1000, &Tuning::of(GraphKind::Tree));
            prices.scarcity.0
        });
        assert!(matches!(scarcities, [64, 32..64, 0]), "{scarcities:?}");
    }
}
