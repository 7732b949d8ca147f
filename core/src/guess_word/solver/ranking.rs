//! Ranks the list's words as guesses for a class, a few at a time and in slices.

use bytemuck::{Pod, Zeroable};

use super::class::Slot;
use super::entropy::BIT;
use super::tally::Tally;
use crate::guess_word::WordList;
use crate::guess_word::list::LANES;

/// The guesses that one scan keeps. More would cost memory at each level of a search.
pub(super) const SHORTLIST: usize = 8;

/// The steps after which a scan pauses.
pub(super) const STRIDE: u32 = 4096;

/// What the chance to win at once is worth to a search, beside a guess's information.
const CANDIDATE_BONUS: u64 = 2 * BIT;

/// What makes a guess good.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Metric {
    /// A candidate that leaves the fewest words without a match.
    FewestZeros,
    /// The smallest largest part.
    SmallestLargest,
    /// The most information.
    Entropy,
    /// Information, and the chance to win at once.
    Promise,
    /// The most information from a candidate, since no other word can win with the last guess.
    LastChance,
}

impl Metric {
    /// What a search goes by.
    pub const fn for_search(guesses_left: u16) -> Self {
        match guesses_left {
            1 => Self::LastChance,
            // A guess that tells all the words apart must come first, candidate or not.
            2 => Self::Entropy,
            _ => Self::Promise,
        }
    }

    /// Lower is better.
    fn scores(self, tally: &Tally, weights: &[u64]) -> [u64; LANES] {
        match self {
            Self::FewestZeros => tally.sizes()[0].map(u64::from),
            Self::SmallestLargest => tally.largest().map(u64::from),
            Self::Entropy | Self::Promise | Self::LastChance => {
                let mut scores = [0; LANES];
                // Parts of one word weigh nothing, and most answers have no larger.
                let matters = |sizes: &&[u16; LANES]| sizes.iter().fold(0, |all, n| all | n) > 1;
                for sizes in tally.sizes().iter().filter(matters) {
                    for (score, &size) in scores.iter_mut().zip(sizes) {
                        *score += weights[usize::from(size)];
                    }
                }
                scores
            }
        }
    }

    /// What is added to the score of a word that is ruled out, if such words may be guessed.
    const fn handicap(self) -> Option<u64> {
        match self {
            Self::FewestZeros | Self::LastChance => None,
            Self::SmallestLargest | Self::Entropy => Some(0),
            Self::Promise => Some(CANDIDATE_BONUS),
        }
    }
}

/// A guess's score, whether it is ruled out, and its place in the list: lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Rank(u64);

impl Rank {
    /// Before every guess.
    pub const START: Self = Self(0);
    /// After every guess.
    pub const END: Self = Self(u64::MAX);

    const WORD_BITS: u32 = 15;

    const fn new(score: u64, ruled_out: bool, word: usize) -> Self {
        Self((((score + 1) << 1 | ruled_out as u64) << Self::WORD_BITS) | word as u64)
    }

    pub fn word(self) -> Option<u16> {
        (self != Self::END).then_some((self.0 % (1 << Self::WORD_BITS)) as u16)
    }
}

/// A scan of the list for the best guesses that rank after a given one.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Ranking {
    /// The best so far, in order. Guesses that tell nothing are left out.
    best: [Rank; SHORTLIST],
    after: Rank,
    next_block: u32,
    wanted: u16,
    least_largest: u16,
}

impl Ranking {
    /// A scan for up to `wanted` guesses, of which there must be one at least.
    pub fn new(after: Rank, wanted: u16) -> Self {
        let wanted = wanted.min(SHORTLIST as u16);
        Self { best: [Rank::END; SHORTLIST], after, next_block: 0, wanted, least_largest: u16::MAX }
    }

    pub fn is_done(&self, list: &WordList<'_>) -> bool {
        self.next_block as usize == list.block_count()
    }

    /// The guesses found, best first.
    pub fn best(&self) -> &[Rank] {
        &self.best[..usize::from(self.wanted)]
    }

    /// The fewest words that any guess leaves together at worst.
    pub const fn least_largest(&self) -> u16 {
        self.least_largest
    }

    /// Scans one stride further, for a class of two or more, and returns the steps taken.
    pub fn scan(
        &mut self,
        list: &WordList<'_>,
        members: &[Slot],
        metric: Metric,
        weights: &[u64],
    ) -> u32 {
        let (mut tally, mut steps) = (Tally::new(list), 0);
        let (handicap, cutoff) = (metric.handicap(), usize::from(self.wanted) - 1);
        while steps < STRIDE && !self.is_done(list) {
            let block = self.next_block as usize;
            steps += tally.count(list, block, members);
            let (scores, largest) = (metric.scores(&tally, weights), tally.largest());
            self.least_largest = largest.into_iter().fold(self.least_largest, u16::min);
            for lane in 0..LANES {
                let ruled_out = tally.membership()[lane] == 0;
                let score = scores[lane] + if ruled_out { handicap.unwrap_or(0) } else { 0 };
                let rank = Rank::new(score, ruled_out, block * LANES + lane);
                if rank < self.best[cutoff]
                    && rank > self.after
                    && usize::from(largest[lane]) < members.len()
                    && (handicap.is_some() || !ruled_out)
                {
                    self.insert(rank, cutoff);
                }
            }
            self.next_block += 1;
        }
        steps
    }

    fn insert(&mut self, rank: Rank, mut at: usize) {
        while at > 0 && rank < self.best[at - 1] {
            self.best[at] = self.best[at - 1];
            at -= 1;
        }
        self.best[at] = rank;
    }
}
