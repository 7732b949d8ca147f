//! Prices that make the plans use letters as the bag supplies them.
//!
//! A letter costs more while the plans wait for more than its share, and less while it lies on the
//! rack. All prices rise until plans hardly profit, which weighs long words against short ones.

use bytemuck::{Pod, Zeroable};

use super::sketch::{LetterAt, points};
use crate::Letter;
use crate::scrabble::Tile;

/// A letter's first price: this much, and this much more for each of its points.
const OPENING_PRICE: [i32; 2] = [28, 20];
/// The opening prices suit a dictionary of 2^18 words, and this is that exponent's square.
const FULL_RICHNESS: i32 = 18 * 18;
/// The profit on each tile at which prices stop rising. More favours longer words.
const MARGIN: i32 = 12;
/// A tile on the rack weighs as much as so many planned ones, since a clogged rack stops the game.
const RACK_WEIGHT: i32 = 3;
/// How far a shortage moves a price at once, and for good. Stronger reactions make prices swing.
const REACTION: i32 = 115;
const LASTING_REACTION: i32 = 6;
/// At the start, a word is charged this for each letter that it has fewer than `FULL_WORD_LEN`.
/// Short words are few, and this saves them for high multipliers.
const SHORT_WORD_PENALTY: u32 = 9;
const FULL_WORD_LEN: usize = 6;

/// Prices drift in 256ths of a point.
const FRACTION_BITS: u32 = 8;
/// No price strays further from zero.
const MAX_PRICE: i32 = 2000 << FRACTION_BITS;

/// What a plan is charged.
pub(super) struct Terms {
    /// By letter. There are 32, so that no letter's index needs a check.
    pub prices: [i16; 32],
    pub short_word_penalty: u16,
    /// The most that chance adds to a walk's rank in the beam.
    pub noise: u32,
    /// The only tiles to plan with, if the plan has to be playable now.
    pub rack: Option<[u8; Tile::COUNT]>,
}

impl Terms {
    /// What a word is worth to a plan: something, however little it scores.
    #[inline]
    pub(super) fn worth(&self, score: u16, len: usize) -> u16 {
        score
            .saturating_sub(self.short_word_penalty * FULL_WORD_LEN.saturating_sub(len) as u16)
            .max(1)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Market {
    /// Each letter's price, apart from its shortage of the moment.
    drift: [i32; Letter::COUNT],
    /// How many planned tiles are still to be placed, in all and of each letter.
    pub backlog: u32,
    owed: [u16; Letter::COUNT],
}

impl Market {
    /// Prices for a dictionary of so many words. With fewer, a tile can earn less, and costs less.
    pub(super) fn new(words: usize) -> Self {
        let richness = (words as u32 | 1).ilog2().pow(2) as i32;
        let [base, per_point] = OPENING_PRICE;
        let opening = |letter| {
            ((base + per_point * points(letter) as i32) << FRACTION_BITS) * richness / FULL_RICHNESS
        };
        Self { drift: core::array::from_fn(opening), ..Self::zeroed() }
    }

    /// The terms for the next plan. `future` is the share of the game still to come, in 256ths.
    pub(super) fn terms(&self, rack: &[u8; Tile::COUNT], future: u32) -> Terms {
        let mut prices = [0; 32];
        for (letter, price) in prices[..Letter::COUNT].iter_mut().enumerate() {
            let exact = self.drift[letter] + REACTION * self.shortage(letter, rack);
            *price = (exact.clamp(-MAX_PRICE, MAX_PRICE) >> FRACTION_BITS) as i16;
        }
        Terms {
            prices,
            short_word_penalty: ((SHORT_WORD_PENALTY * future.isqrt() + 8) / 16) as u16,
            noise: 0,
            rack: None,
        }
    }

    /// Books a plan's tiles, and moves the prices by what it gained over them.
    pub(super) fn order(&mut self, tiles: &[LetterAt], profit: i32, rack: &[u8; Tile::COUNT]) {
        for tile in tiles {
            self.owed[tile.letter()] += 1;
            self.backlog += 1;
        }
        let count = tiles.len() as i32;
        let inflation = (profit - MARGIN * count) * 3 / 4;
        for letter in 0..Letter::COUNT {
            let pressure = LASTING_REACTION * self.shortage(letter, rack) * count / 256;
            self.drift[letter] =
                (self.drift[letter] + pressure + inflation).clamp(-MAX_PRICE, MAX_PRICE);
        }
    }

    /// Notes that a planned tile is placed, or given up.
    pub(super) fn settle(&mut self, letter: usize) {
        self.owed[letter] -= 1;
        self.backlog -= 1;
    }

    /// How far the demand for a letter exceeds its share of all demand: in 16ths of a tile for the
    /// rarest letters, and less for common ones, whose supply is steadier.
    fn shortage(&self, letter: usize, rack: &[u8; Tile::COUNT]) -> i32 {
        let percent = Tile::from_index(letter).map_or(0, Tile::percent) as i32;
        let held: u8 = rack[..Letter::COUNT].iter().sum();
        let demand = i32::from(self.owed[letter]) - RACK_WEIGHT * i32::from(rack[letter]);
        let all_demand = self.backlog as i32 - RACK_WEIGHT * i32::from(held);
        let letters_percent = 100 - Tile::BLANK.percent() as i32;
        (demand * letters_percent - all_demand * percent) / (3 * (percent + 1))
    }
}
