//! Prices, which let each local choice answer for the whole game.
//!
//! A letter's price rises while the plan uses it faster than the bag will deal it. A word's
//! price stands for the better place that it may yet find, so it fades as the board fills.

use bytemuck::{Pod, Zeroable};

use super::index::Entry;
use super::letters::{KINDS, LETTERS, percent, points};
use super::tuning::{Tuning, weigh};
use crate::scrabble::Tile;

/// Letter prices are kept in 64ths of a point, so that small corrections add up.
const FRACTION_BITS: u32 = 6;
/// A correction is in proportion to half the price, plus this.
const LEAST_STRIDE: i32 = 12;
const HIGHEST: i32 = 1000;
/// An ordinary short word's points, and the share of the bag that each of its letters has.
const USUAL_POINTS: i32 = 10;
const USUAL_PERCENT: i32 = 6;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Prices {
    letters: [i32; LETTERS],
    /// The tiles of each kind that the plan may still use.
    stock: [i32; KINDS],
    /// The stock at the last adjustment.
    last_stock: [i32; KINDS],
    opening_stock: [i32; KINDS],
    /// The sites planned at the last adjustment.
    planned: u32,
    /// The set of tiles that are in stock.
    in_stock: u32,
    scarcity: i32,
}

impl Prices {
    /// Prices for a plan that may use `stock`, starting from `letters` in points.
    pub(super) fn new(stock: [i32; KINDS], letters: [i32; LETTERS]) -> Self {
        let in_stock = (0..KINDS).fold(0, |set, tile| set | u32::from(stock[tile] > 0) << tile);
        let letters = letters.map(|price| price << FRACTION_BITS);
        Self {
            letters,
            stock,
            last_stock: stock,
            opening_stock: stock,
            planned: 0,
            in_stock,
            scarcity: 64,
        }
    }

    #[inline]
    pub(super) fn letter(&self, letter: u8) -> i32 {
        self.letters[usize::from(letter)] >> FRACTION_BITS
    }

    #[inline]
    pub(super) fn word(&self, word: Entry) -> i32 {
        weigh(word.rarity(), self.scarcity)
    }

    /// The part of its rarity that a word costs, in 64ths.
    pub(super) fn scarcity(&self) -> i32 {
        self.scarcity
    }

    /// The set of tiles that the plan may still use.
    #[inline]
    pub(super) fn in_stock(&self) -> u32 {
        self.in_stock
    }

    pub(super) fn stock(&self, tile: u8) -> i32 {
        self.stock[usize::from(tile)]
    }

    /// Takes a tile from the stock.
    pub(super) fn spend(&mut self, tile: u8) {
        self.stock[usize::from(tile)] -= 1;
        if self.stock(tile) <= 0 {
            self.in_stock &= !(1 << tile);
        }
    }

    /// Sets word prices for a plan with `left` of its `total` sites to go.
    pub(super) fn fade(&mut self, left: u32, total: u32, tuning: &Tuning) {
        let part = (u64::from(left) * 4096 / u64::from(total.max(1))) as u32;
        let (straight, bowed) = (part as i32 / 64, part.isqrt() as i32);
        self.scarcity = straight + weigh(bowed - straight, tuning.fade_bow);
    }

    /// Corrects letter prices after `done` more sites were planned, with `left` to go.
    pub(super) fn adjust(&mut self, done: u32, left: u32, tuning: &Tuning) {
        self.planned += done;
        let (done, to_go) = (i64::from(done), i64::from(done + left).max(1));
        let total = i64::from(self.planned + left).max(1);
        let haste = i64::from(tuning.price_haste).max(1024 * done / to_go);
        for (letter, price) in self.letters.iter_mut().enumerate() {
            let [opening, before, now] = [&self.opening_stock, &self.last_stock, &self.stock]
                .map(|stock| 64 * i64::from(stock[letter]));
            // These sites' share of the letter, and of what earlier ones left over.
            let (share, backlog) = (opening * done / total, before - opening * to_go / total);
            let excess = before - now - share - backlog * haste / 1024;
            // Three more tiles keep the chance use of a rare letter from moving its price far.
            let error = (64 * excess / (share + 3 * 64)).clamp(-64, 96) as i32;
            let stride = (*price >> FRACTION_BITS).abs() / 2 + LEAST_STRIDE;
            *price = (*price + weigh(error * stride, tuning.price_gain))
                .clamp(tuning.price_floor << FRACTION_BITS, HIGHEST << FRACTION_BITS);
        }
        self.last_stock = self.stock;
    }

    /// Cuts letter prices for a last look round, as unused tiles are worth nothing.
    pub(super) fn clearance(&mut self) {
        self.letters = self.letters.map(|price| price / 2);
        self.scarcity = 0;
    }
}

/// How much the words of a dictionary are in demand, as a weight: in full once there is a
/// site for every three of them, and falling as the fourth root below that.
pub(super) fn demand(sites: u32, words: u32) -> i32 {
    ((u64::from(sites) * 3) << 24)
        .checked_div(words.into())
        .map_or(64, |ratio| ratio.isqrt().isqrt().min(64) as i32)
}

/// What a word costs at first. Short words are few, and nearly any site can use one.
pub(super) fn rarity(letters: &[u8], demand: i32, tuning: &Tuning) -> u8 {
    let sum = |of: fn(u8) -> i32| letters.iter().map(|&letter| of(letter)).sum::<i32>();
    let (points, len) = (sum(points), letters.len() as i32);
    let richness = 64 + (points - USUAL_POINTS) * tuning.rich_word / 8;
    let ease = 64 + (sum(percent) - USUAL_PERCENT * len) * tuning.easy_word / len;
    let opening = weigh(weigh(points * tuning.rarity, richness.max(0)), ease.max(0));
    // A letter that repeats the last but one needs no site of its own: the walk turns back.
    let price = letters.windows(3).fold(opening, |price, three| {
        weigh(
            price,
            if three[0] == three[2] { tuning.folded_letter } else { tuning.further_letter },
        )
    });
    (weigh(price, demand) >> 6).min(u8::MAX.into()) as u8
}

/// The tiles of each kind to expect in the bag, when `on_board` are gone from one of `tiles`.
pub(super) fn bag(tiles: u32, on_board: &[u32; KINDS]) -> [u32; KINDS] {
    let mut bag = [0; KINDS];
    for ((count, tile), &gone) in bag.iter_mut().zip(Tile::all()).zip(on_board) {
        let all = (u64::from(tiles) * u64::from(tile.percent())).div_ceil(100);
        *count = (all as u32).saturating_sub(gone);
    }
    bag
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::Shape;

    fn tuning() -> Tuning {
        Tuning::for_graph(Shape::graph(1000, 999).unwrap())
    }

    #[test]
    fn a_price_follows_the_use_of_its_letter() {
        let mut prices = Prices::new([100; KINDS], [20; LETTERS]);
        for (letter, used) in [(0, 30), (1, 10), (2, 0)] {
            (0..used).for_each(|_| prices.spend(letter));
        }
        prices.adjust(100, 900, &tuning());
        assert!(prices.letter(0) > 20 && prices.letter(1) == 20 && prices.letter(2) < 20);
    }

    #[test]
    fn a_spent_letter_is_out_of_stock() {
        let mut prices = Prices::new([1; KINDS], [0; LETTERS]);
        prices.spend(4);
        assert_eq!(prices.in_stock(), (1 << KINDS) - 1 - (1 << 4));
    }

    fn price(word: &str) -> u8 {
        rarity(&word.bytes().map(|letter| letter - b'A').collect::<Vec<_>>(), 64, &tuning())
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
        let mut prices = Prices::new([0; KINDS], [0; LETTERS]);
        let scarcities = [1000, 500, 0].map(|left| {
            prices.fade(left, 1000, &tuning());
            prices.scarcity()
        });
        assert!(matches!(scarcities, [64, 32..64, 0]), "{scarcities:?}");
    }
}
