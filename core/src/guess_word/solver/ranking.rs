//! Ranks the list's words as guesses for a class, a few at a time and in slices.

use bytemuck::{Pod, Zeroable};

use super::class::Slot;
use super::entropy::BIT;
use super::meter::Meter;
use super::tally::Tally;
use crate::guess_word::WordList;
use crate::guess_word::block::LANES;

/// The guesses that one scan keeps. More would cost memory at each level of a search.
pub(super) const SHORTLIST: usize = 8;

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
    fn scores(self, tally: &Tally<'_>, weights: &[u64]) -> [u64; LANES] {
        match self {
            Self::FewestZeros => tally.sizes[0].map(u64::from),
            Self::SmallestLargest => tally.largest().map(u64::from),
            Self::Entropy | Self::Promise | Self::LastChance => {
                let mut scores = [0; LANES];
                // Parts of one word weigh nothing, and most answers have no larger.
                let matters = |sizes: &&[u16; LANES]| sizes.iter().fold(0, |all, n| all | n) > 1;
                for sizes in tally.sizes.iter().filter(matters) {
                    for (score, &size) in scores.iter_mut().zip(sizes) {
                        *score += weights[usize::from(size)];
                    }
                }
                scores
            }
        }
    }

    const fn rank(self, score: u64, is_candidate: bool, word: usize) -> Rank {
        match self {
            _ if is_candidate => Rank::new(score, false, word),
            Self::FewestZeros | Self::LastChance => Rank::END,
            Self::SmallestLargest | Self::Entropy => Rank::new(score, true, word),
            Self::Promise => Rank::new(score + CANDIDATE_BONUS, true, word),
        }
    }

    /// The best that a guess can rank if it leaves `largest` words together.
    fn best_rank(self, largest: u16, is_candidate: bool, word: usize, weights: &[u64]) -> Rank {
        let score = match self {
            Self::FewestZeros => 0,
            Self::SmallestLargest => largest.into(),
            Self::Entropy | Self::Promise | Self::LastChance => weights[usize::from(largest)],
        };
        self.rank(score, is_candidate, word)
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
    next_block: u16,
    /// How far the tally of that block has come.
    next_member: u16,
    wanted: u16,
    /// The fewest words that any guess leaves together at worst.
    pub least_largest: u16,
}

impl Ranking {
    /// A scan for up to `wanted` guesses, of which there must be one at least.
    pub fn new(after: Rank, wanted: u16) -> Self {
        let wanted = wanted.min(SHORTLIST as u16);
        Self {
            best: [Rank::END; SHORTLIST],
            after,
            wanted,
            least_largest: u16::MAX,
            ..Self::zeroed()
        }
    }

    /// The guesses found, best first.
    pub fn best(&self) -> &[Rank] {
        &self.best[..usize::from(self.wanted)]
    }

    /// Scans further, for a class of two or more. True at the end of the list.
    pub fn scan(
        &mut self,
        (list, members): (&WordList<'_>, &[Slot]),
        metric: Metric,
        weights: &[u64],
        tally: &mut Tally<'_>,
        meter: &mut Meter,
    ) -> bool {
        while usize::from(self.next_block) < list.block_count() {
            let block = usize::from(self.next_block);
            let hope =
                |largest, has_member| metric.best_rank(largest, has_member, block * LANES, weights);
            let has_member = || members.iter().any(|slot| usize::from(slot.word) / LANES == block);
            if !meter.has_steps() {
                return false;
            }
            // On a long list, a small class soon has guesses that only a candidate can beat.
            if self.least_largest == 1 && hope(1, has_member()) >= self.cutoff() {
                meter.spend(members.len() as u32);
                self.next_block += 1;
                continue;
            } else if !tally.count((list, block), members, &mut self.next_member, meter) {
                return false;
            }
            self.next_block += 1;
            let largest = tally.largest();
            let least = largest.into_iter().fold(u16::MAX, u16::min);
            self.least_largest = self.least_largest.min(least);
            if hope(least, *tally.membership() != [0; LANES]) >= self.cutoff() {
                continue;
            }
            for (lane, score) in metric.scores(tally, weights).into_iter().enumerate() {
                let rank = metric.rank(score, tally.membership()[lane] == 1, block * LANES + lane);
                let tells_something = usize::from(largest[lane]) < members.len();
                if rank < self.cutoff() && rank > self.after && tells_something {
                    self.insert(rank);
                }
            }
        }
        true
    }

    /// What a guess must beat to be listed.
    fn cutoff(&self) -> Rank {
        self.best[usize::from(self.wanted - 1) % SHORTLIST]
    }

    fn insert(&mut self, rank: Rank) {
        let mut at = usize::from(self.wanted - 1);
        while at > 0 && rank < self.best[at - 1] {
            self.best[at] = self.best[at - 1];
            at -= 1;
        }
        self.best[at] = rank;
    }
}
