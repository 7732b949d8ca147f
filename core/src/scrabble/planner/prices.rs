//! Prices, which let each local choice answer for the whole game.
//!
//! A letter's price rises while the plan uses it faster than the bag will deal it. A word's
//! price stands for the better place that it may yet find, so it fades as the board fills.

use bytemuck::{Pod, Zeroable};

use super::index::Entry;
use super::letters::{KINDS, LETTERS};
use super::tuning::Tuning;
use crate::scrabble::Tile;

/// Letter prices are kept in 64ths of a point, so that small corrections add up.
const FRACTION_BITS: u32 = 6;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Prices {
    letters: [i32; LETTERS],
    /// The tiles of each kind that the plan may still use.
    stock: [i32; KINDS],
    /// The stock at the last adjustment.
    last_stock: [i32; KINDS],
    /// The set of tiles that are in stock.
    in_stock: u32,
    scarcity: i32,
}

impl Prices {
    /// Prices for a plan that may use `stock`, starting from `letters` in points.
    pub(super) fn new(stock: [i32; KINDS], letters: [i32; LETTERS]) -> Self {
        let in_stock = (0..KINDS).fold(0, |set, tile| set | u32::from(stock[tile] > 0) << tile);
        let letters = letters.map(|price| price << FRACTION_BITS);
        Self { letters, stock, last_stock: stock, in_stock, scarcity: 64 }
    }

    #[inline]
    pub(super) fn letter(&self, letter: u8) -> i32 {
        self.letters[usize::from(letter)] >> FRACTION_BITS
    }

    #[inline]
    pub(super) fn word(&self, word: Entry) -> i32 {
        (word.rarity() * self.scarcity) >> 6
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
        self.scarcity = straight + (((bowed - straight) * tuning.fade_bow) >> 6);
    }

    /// Corrects letter prices after `done` more sites were planned, with `left` to go.
    pub(super) fn adjust(&mut self, done: u32, left: u32, tuning: &Tuning) {
        for (letter, price) in self.letters.iter_mut().enumerate() {
            let (before, now) = (i64::from(self.last_stock[letter]), i64::from(self.stock[letter]));
            let fair = 64 * before.max(0) * i64::from(done) / i64::from((done + left).max(1));
            let excess = 64 * (64 * (before - now) - fair) / (fair + 3 * 64);
            let stride = (*price >> FRACTION_BITS) / 2 + tuning.price_stride;
            let change = (excess.clamp(-64, 96) as i32 * stride * tuning.price_gain) >> 6;
            *price = (*price + change).clamp(0, 1000 << FRACTION_BITS);
        }
        self.last_stock = self.stock;
    }

    /// Cuts letter prices for a last look round, as unused tiles are worth nothing.
    pub(super) fn clearance(&mut self) {
        self.letters = self.letters.map(|price| price / 2);
        self.scarcity = 0;
    }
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
