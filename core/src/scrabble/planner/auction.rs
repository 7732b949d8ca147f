//! Matches words to sites so that they score most in all (Bertsekas's auction).
//!
//! Each site bids for one of the few words that it completes. The last bids are then fair
//! prices: what each word is worth to the site that would otherwise have it.

use bytemuck::{Pod, Zeroable};

use super::index::Index;
use super::prices::Prices;
use super::trail::Trail;
use super::{Dimensions, Points, Site, Symbol, TrieNode, ranking};
use crate::arena::carved;

/// How many words a site bids for, besides the one planned for it.
const CHOICES: usize = 7;
/// Bids are in eighths of a point.
const PER_POINT: i32 = 8;
/// The least by which a bid must rise. Less comes nearer the best matching, but takes longer.
const LEAST_RAISE: i32 = 2;
/// The place of the planned word among a site's choices.
const PLANNED: u32 = 0;
const NO_CHOICE: u32 = u32::MAX;

/// A word that a site's tile completes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Choice {
    /// In the forward trie.
    pub word: TrieNode,
    /// The site of its last letter.
    pub end: Site,
    pub score: i16,
    /// Its score less the prices that it is expected to pay.
    pub profit: i16,
    /// The tile that it puts on a tip, or [`Symbol::NONE`] where the site has its tile.
    tile: Symbol,
    padding: [u8; 3],
}

impl Choice {
    const NONE: Self = Self {
        word: TrieNode(u32::MAX),
        end: Site::NONE,
        score: 0,
        profit: i16::MIN,
        tile: Symbol::NONE,
        padding: [0; 3],
    };

    /// A word that ends at `end`. Its base price stands for the price.
    #[inline]
    pub(super) fn new(index: &Index<'_>, word: TrieNode, end: Site, score: Points) -> Self {
        let profit = (score - index.entry(word).base_price()).packed();
        Self { word, end, score: score.packed(), profit, ..Self::NONE }
    }

    /// The word, played or not, that a trail to `end` spells forwards.
    #[inline]
    pub(super) fn spelt(index: &Index<'_>, trail: Trail, end: Site) -> Option<Self> {
        let is_word = index.entry(trail.stem).is_any_word() && index.is_prefix(trail.stem);
        is_word.then(|| Self::new(index, trail.stem, end, trail.score()))
    }

    /// The same word on a tip, which must buy `tile` for it.
    #[inline]
    pub(super) fn with_new_tile(self, tile: Symbol, prices: &Prices) -> Self {
        Self { tile, profit: self.profit - prices.letter(tile).packed(), ..self }
    }

    pub(super) fn new_tile(self) -> Option<Symbol> {
        (self.tile != Symbol::NONE).then_some(self.tile)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bidder {
    /// The planned word, then the others by falling profit.
    choices: [Choice; 1 + CHOICES],
    /// The choice that it holds, or [`NO_CHOICE`].
    holds: u32,
    bid: i32,
}

carved! {
    pub(super) struct Auction<'m>(sizes: Dimensions) {
        bidders: &'m mut [Bidder] = take(sizes.nodes as usize),
        /// The site that holds each word.
        holders: &'m mut [Site] = take(Index::most_prefixes(sizes)),
    }
}

impl Auction<'_> {
    pub(super) fn clear(&mut self) {
        self.bidders.fill(Bidder { choices: [Choice::NONE; _], holds: NO_CHOICE, bid: 0 });
        self.holders.fill(Site::NONE);
    }

    /// Notes the word that is planned for a site, unless a better walk for it is listed.
    pub(super) fn list_planned(&mut self, site: Site, choice: Choice) {
        let choices = &mut self.bidders[site].choices;
        // Listed twice, a word would be its own runner-up and fetch no price.
        match choices.iter_mut().find(|other| other.word == choice.word) {
            Some(other) if other.profit > choice.profit => return,
            Some(other) => *other = Choice::NONE,
            None => {}
        }
        choices[0] = choice;
    }

    /// Whether a word would be among a site's best.
    #[inline]
    pub(super) fn wants(&self, site: Site, choice: Choice) -> bool {
        choice.profit > self.bidders[site].choices[CHOICES].profit
    }

    /// Notes a word that the site's tile completes, if it is among the best.
    #[inline]
    pub(super) fn list(&mut self, site: Site, choice: Choice) {
        if self.wants(site, choice) {
            let others = &mut self.bidders[site].choices[1..];
            let profit = |it: &Choice| Points::of(it.profit);
            ranking::offer(others, CHOICES, choice, profit, |it| it.word == choice.word);
        }
    }

    /// Lets a site bid, then the one that it outbids, and so on. The tips' tiles come from the stock
    /// of `prices`. Returns how many bids were made.
    pub(super) fn enter(&mut self, mut site: Site, prices: &mut Prices) -> usize {
        let mut bids = 0;
        while site != Site::NONE {
            site = self.bid(site, prices);
            bids += 1;
        }
        bids
    }

    /// Bids for the word that profits most, up to where the next best would do as well.
    /// Returns the site that held it.
    fn bid(&mut self, site: Site, prices: &mut Prices) -> Site {
        if let Some(tile) = self.won(site).and_then(Choice::new_tile) {
            prices.refund(tile);
        }
        let (mut best, mut runner_up, mut place) = (0, 0, NO_CHOICE);
        let choices = self.bidders[site].choices.iter().zip(0..);
        for (choice, at) in choices.filter(|(choice, _)| choice.score > 0) {
            let tile_price = match choice.new_tile() {
                Some(tile) if at != PLANNED && prices.stock(tile) <= 0 => continue,
                Some(tile) => prices.letter(tile),
                None => Points::ZERO,
            };
            let value = Points::of(choice.score) - tile_price;
            let profit = value.0 * PER_POINT - self.highest_bid(choice.word);
            runner_up = runner_up.max(profit.min(best));
            if profit > best {
                (best, place) = (profit, at);
            }
        }
        self.bidders[site].holds = place;
        let Some(choice) = self.won(site) else { return Site::NONE };
        self.bidders[site].bid = self.highest_bid(choice.word) + best - runner_up + LEAST_RAISE;
        if let Some(tile) = choice.new_tile() {
            prices.spend(tile);
        }
        core::mem::replace(&mut self.holders[choice.word], site)
    }

    fn highest_bid(&self, word: TrieNode) -> i32 {
        self.bidders.get(self.holders[word].index()).map_or(0, |holder| holder.bid)
    }

    /// A word's price in points.
    pub(super) fn price(&self, word: TrieNode) -> Points {
        Points(self.highest_bid(word) / PER_POINT)
    }

    /// What a site's word scores beyond its price, in parts of a point.
    pub(super) fn profit(&self, site: Site) -> i32 {
        let bid = self.bidders[site].bid;
        self.won(site).map_or(i32::MIN, |won| i32::from(won.score) * PER_POINT - bid)
    }

    /// Whether a site holds the word that was planned for it.
    pub(super) fn keeps(&self, site: Site) -> bool {
        self.bidders[site].holds == PLANNED
    }

    /// The word that a site holds.
    pub(super) fn won(&self, site: Site) -> Option<Choice> {
        let bidder = &self.bidders[site];
        bidder.choices.get(bidder.holds as usize).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::scrabble::planner::fixture::{line, with_draft};

    const SITES: usize = 5;
    const WORDS: usize = 6;

    /// Tries every way to give the sites distinct words.
    fn best_matching(scores: &[[i16; WORDS]], taken: u32) -> i16 {
        let Some((first, rest)) = scores.split_first() else { return 0 };
        let free = (0..WORDS).filter(|word| taken >> word & 1 == 0);
        let with_word = free.map(|word| first[word] + best_matching(rest, taken | 1 << word));
        with_word.fold(best_matching(rest, taken), i16::max)
    }

    #[test]
    fn no_matching_scores_more() {
        let mut random = oorandom::Rand32::new(1);
        with_draft("ABCDEFGH", ".....", &line(SITES as u32), |draft, _, _| {
            for _ in 0..200 {
                // Even, as the bids may miss the best total by a point.
                let mut score = || 2 * (random.rand_range(0..40) as i16 - 15).max(0);
                let scores = [[(); WORDS]; SITES].map(|row| row.map(|()| score()));
                draft.auction.clear();
                for (row, site) in scores.iter().zip(draft.map.sites()) {
                    let choice = |word: usize| Choice {
                        word: TrieNode(word as u32),
                        end: Site(0),
                        score: row[word],
                        profit: row[word],
                        ..Choice::NONE
                    };
                    (0..WORDS).for_each(|word| draft.auction.list(site, choice(word)));
                    draft.auction.list_planned(site, choice(site.index()));
                    draft.auction.enter(site, draft.prices);
                }
                let won = draft.map.sites().filter_map(|site| draft.auction.won(site));
                assert_eq!(won.map(|won| won.score).sum::<i16>(), best_matching(&scores, 0));
            }
        });
    }
}
