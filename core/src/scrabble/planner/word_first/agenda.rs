//! The unplayed words, in the order in which they are worth trying.
//!
//! A word is expected to score more if it has more points, and if more walks are likely to
//! spell it. So short words of common letters lead while the board is bare, and the richest
//! words once it has filled. A word that is tried and not played drops back.

use bytemuck::{Pod, Zeroable};

use super::network::Network;
use crate::arena::carved;
use crate::scrabble::planner::heap::{self, Keyed};
use crate::scrabble::planner::tuning::WordFirstTuning;
use crate::scrabble::planner::{Dimensions, LETTERS, LONGEST, Points, Row, Weight};

/// No word of [`LONGEST`] letters has more points.
const MOST_POINTS: usize = 10 * LONGEST;
/// A walk's score on the highest multipliers, for each point of its word.
const CEILING: Weight = Weight(10 * Weight::ONE.0);

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Listing {
    pub letters: Row,
    points: u8,
    /// Its letters but for those that a walk can step back to, like the last of `ANA`.
    stops: u8,
    /// The odds against so many tiles spelling it, in bits.
    rarity: u8,
    /// How often it has been tried of late.
    misses: u8,
}

impl Listing {
    fn new(letters: Row) -> Self {
        let stops = (0..letters.len()).filter(|&at| at < 2 || letters[at - 2] != letters[at]);
        let odds = |at: usize| log2(100) - log2((letters[at].percent() + 1) as u32);
        let rarity = stops.clone().map(odds).sum::<Weight>().of(1) as u8;
        Self {
            letters,
            points: letters.points().0 as u8,
            stops: stops.count() as u8,
            rarity,
            misses: 0,
        }
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Tally {
    /// The heap's length. The words that this move has tried lie after it, last first.
    waiting: u32,
    unplayed: u32,
    /// The game is expected to end with only poorer words than this left.
    marginal_points: Points,
    /// How often each letter comes in the richer words, in 256ths for each word.
    pub demand: [u32; LETTERS],
}

carved! {
    pub(super) struct Agenda<'m>(sizes: Dimensions) {
        words: &'m mut [Listing] = take(sizes.words as usize),
        /// The words' numbers, each keyed by minus its rank.
        heap: &'m mut [Keyed] = take(sizes.words as usize),
        pub tally: &'m mut Tally = take_one(),
    }
}

impl Agenda<'_> {
    /// Lists words, for [`Self::review`] to put in order. Returns the steps taken.
    pub(super) fn read(&mut self, words: impl Iterator<Item = Row>) -> u64 {
        let mut count = 0;
        for (listing, word) in self.words.iter_mut().zip(words) {
            *listing = Listing::new(word);
            self.heap[count as usize] = Keyed::new(0, count);
            count += 1;
        }
        *self.tally = Tally { waiting: count, unplayed: count, ..Tally::zeroed() };
        1 + 6 * u64::from(count)
    }

    /// Prices the words for a game with `moves` to go, and puts them in order. Returns the steps.
    pub(super) fn review(
        &mut self,
        network: &Network<'_>,
        moves: u32,
        tuning: &WordFirstTuning,
    ) -> u64 {
        self.find_margin(tuning.wanted_words.of(moves as i32).max(1) as u32);
        // Each stop of a walk after the first has about this many filled sites to choose from.
        let choice = log2(network.filled_degree().max(8)) - log2(16);
        let first_choice = log2(network.len()) + tuning.spare_bits;
        for place in 0..self.tally.unplayed as usize {
            let number = self.heap[place].value();
            let word = &mut self.words[number as usize];
            word.misses /= 2;
            let bits = first_choice + choice * (i32::from(word.stops) - 1)
                - Weight::ONE * i32::from(word.rarity);
            let multiplier = (tuning.multiplier + bits * tuning.per_bit).min(CEILING);
            let risk = tuning.risk * bits.min(Weight::ZERO);
            let word = *word;
            let rank = Points::of(word.points) * multiplier + risk
                - self.price(word, tuning)
                - tuning.miss * i32::from(word.misses);
            heap::push(&mut self.heap[..=place], Keyed::new(-rank.0, number));
        }
        self.tally.unplayed.into()
    }

    /// Finds the points of the poorest of the `wanted` richest words, and their letters.
    fn find_margin(&mut self, wanted: u32) {
        let words = self
            .words
            .iter()
            .filter(|word| !word.letters.is_empty())
            .take(self.tally.unplayed as usize);
        let mut counts = [0; MOST_POINTS + 1];
        words.clone().for_each(|word| counts[usize::from(word.points)] += 1);
        let mut richer = 0;
        let margin = counts.iter().rposition(|count| {
            richer += count;
            richer >= wanted
        });
        let (margin, mut demand) = (margin.unwrap_or(0) as u8, [0_u32; LETTERS]);
        for word in words.filter(|word| word.points >= margin) {
            word.letters.iter().for_each(|&letter| demand[letter] += 1);
        }
        self.tally.marginal_points = Points::of(margin);
        self.tally.demand = demand.map(|count| count * 256 / richer.max(1));
    }

    /// What a word would gain over a marginal one, if it were left for a later move.
    pub(super) fn price(&self, word: Listing, tuning: &WordFirstTuning) -> Points {
        (Points::of(word.points) - self.tally.marginal_points).max(Points::ZERO) * tuning.price
    }

    /// The next word to try for this move. It will come back as if it had missed `misses` times.
    pub(super) fn take(&mut self, misses: u8, tuning: &WordFirstTuning) -> Option<Listing> {
        heap::pop(&mut self.heap[..self.tally.waiting as usize]);
        self.tally.waiting = self.tally.waiting.checked_sub(1)?;
        let taken = &mut self.heap[self.tally.waiting as usize];
        *taken = Keyed::new(taken.key() + tuning.miss.0 * i32::from(misses), taken.value());
        let word = &mut self.words[taken.value() as usize];
        word.misses = word.misses.saturating_add(misses);
        Some(*word)
    }

    /// Strikes out the `nth` word that this move has taken.
    pub(super) fn play(&mut self, nth: u32) -> Listing {
        self.tally.unplayed -= 1;
        let last = self.tally.unplayed as usize;
        self.heap.swap(last - nth as usize, last);
        core::mem::replace(&mut self.words[self.heap[last].value() as usize], Listing::zeroed())
    }

    /// Puts back the words that the last move took. Returns the steps taken.
    pub(super) fn put_back(&mut self) -> u64 {
        let taken = core::mem::replace(&mut self.tally.waiting, self.tally.unplayed);
        for place in taken as usize..self.tally.unplayed as usize {
            let word = self.heap[place];
            heap::push(&mut self.heap[..=place], word);
        }
        2 * u64::from(self.tally.unplayed - taken)
    }
}

fn log2(number: u32) -> Weight {
    Weight((crate::log2::quick(number) / (crate::log2::BIT >> Weight::BITS)) as i32)
}
