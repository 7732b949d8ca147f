//! Rates each edge by the best chain of longer words that lies beyond it.
//!
//! A Scrabble search that has spelt QUI cannot see QUIZ and QUIZZED, each of which would score its tiles
//! again. The outlook tells it, in bits that the edge has to spare. Any value is valid, so a later
//! release may rate differently without changing the format.

use super::{Dictionary, Edge, Header};
use crate::Letter;

/// Chains are compared as if each word began with letters that score this much.
const TYPICAL_SCORE: i32 = 72;
/// A new tile costs this much, and this much more for each of its points.
const TILE_PRICE: [i32; 2] = [23, 9];
/// The most that a node gains by having a second way on that is nearly as good as its best.
const CHOICE_BONUS: i32 = 12;

/// What lies beyond an edge, in seven bits.
#[derive(Clone, Copy)]
pub(crate) struct EdgeOutlook(u32);

impl Dictionary<'_> {
    /// How much the words beyond an edge promise. It only orders a search. In a huge image, its
    /// lowest bits are 0.
    #[inline]
    pub(crate) const fn outlook(&self, edge: Edge) -> EdgeOutlook {
        EdgeOutlook((edge.0 & self.spare_mask) >> (u32::BITS - Edge::RATING_BITS))
    }
}

impl EdgeOutlook {
    /// The low four bits count in steps of so many points, up from a loss of so many.
    const STEP: i32 = 20;
    const LOWEST: i32 = -270;
    /// The score of a beginning that the low four bits leave out, for each word.
    const BEGINNING: i32 = 59;

    fn of(chain: Chain) -> Self {
        let rest = (chain.value - chain.words * Self::BEGINNING - Self::LOWEST) / Self::STEP;
        Self((chain.words.min(7) << 4 | rest.clamp(0, 15)) as u32)
    }

    /// A guess at what a walk that scores `score` has yet to gain, plus a constant.
    // The chain may be played already, or not fit the graph, so it counts at about three quarters.
    #[inline]
    pub(crate) const fn promise(self, score: u16) -> i32 {
        let (words, rest) = (self.0 as i32 >> 4, self.0 as i32 & 15);
        words * (score as i32 * 3 / 4 - 10) + rest * 14
    }
}

/// Words of which each begins the next.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Chain {
    /// What they score, less the prices of their tiles.
    value: i32,
    words: i32,
}

impl Chain {
    /// The best chain that starts with `edge`, if this is the best beyond it.
    fn through(self, edge: Edge) -> Self {
        let mut chain = self;
        if edge.ends_word() {
            chain = chain.max(Self::default());
            chain = Self { value: chain.value + TYPICAL_SCORE, words: chain.words + 1 };
        }
        let points = i32::from(Letter::POINTS[edge.letter_index()]);
        let (price, on_average_multiplier) =
            (TILE_PRICE[0] + TILE_PRICE[1] * points, points * 11 / 2);
        Self { value: chain.value + chain.words * on_average_multiplier - price, ..chain }
    }

    const fn pack(self) -> u32 {
        (self.value << 8 | self.words) as u32
    }

    const fn unpack(packed: u32) -> Self {
        Self { value: packed as i32 >> 8, words: packed as i32 & 0xFF }
    }
}

/// Writes each edge's outlook. `chains` is scratch, with a slot for each edge.
pub(super) fn rate_edges(edges: &mut [[u8; 4]], chains: &mut [u32], header: Header) {
    const HOPELESS: Chain = Chain { value: i32::MIN / 2, words: 0 };
    chains[0] = Chain::default().pack();
    let (mut node, mut best, mut second) = (1, HOPELESS, HOPELESS);
    // An edge leads to an earlier node, which is rated by now.
    for (number, bytes) in edges.iter_mut().enumerate().skip(1) {
        let edge = Edge::from_bytes(*bytes);
        let beyond = Chain::unpack(chains[edge.unrated_target() as usize]);
        *bytes = edge.rated(EdgeOutlook::of(beyond).0, header).to_bytes();

        let chain = beyond.through(edge);
        (best, second) = (best.max(chain), second.max(best.min(chain)));
        if edge.is_last() {
            let bonus = (CHOICE_BONUS - (best.value - second.value) / 4).max(0);
            chains[node] = Chain { value: best.value + bonus, ..best }.pack();
            (node, best, second) = (number + 1, HOPELESS, HOPELESS);
        }
    }
}
