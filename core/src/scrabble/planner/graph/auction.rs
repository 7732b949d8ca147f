//! Shares the words out afresh once all tiles are planned.
//!
//! Each word went to the first tile that could pay its price. Now every tile bids for the
//! few best words that it completes, which finds the best matching (Bertsekas's auction).

use bytemuck::{Pod, Zeroable};

use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::Sizes;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{Index, Stem};

/// How many words a tile bids for, besides the one planned for it.
const CHOICES: usize = 6;
/// Bids are in eighths of a point.
const PER_POINT: i32 = 8;
/// The least by which a bid must rise. Less comes nearer the best matching, but takes longer.
const LEAST_RAISE: i32 = 2;
const NOBODY: u32 = u32::MAX;

/// A word that a tile completes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Choice {
    /// In the forward trie.
    pub word: Stem,
    /// The site of its last letter.
    pub end: u32,
    pub score: i32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Bidder {
    /// The planned word, then the others. One that scores 0 is none.
    choices: [Choice; 1 + CHOICES],
    /// The choice that it holds, or [`NOBODY`].
    holds: u32,
    bid: i32,
}

pub(super) struct Auction<'m> {
    bidders: &'m mut [Bidder],
    /// The site that holds each word.
    holders: &'m mut [u32],
}

impl<'m> Auction<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        before.and::<Bidder>(sizes.nodes as usize).and::<u32>(Index::most_prefixes(sizes))
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            bidders: arena.take(sizes.nodes as usize)?,
            holders: arena.take(Index::most_prefixes(sizes))?,
        })
    }

    pub(super) fn clear(&mut self) {
        self.bidders.fill(Bidder { holds: NOBODY, ..Bidder::zeroed() });
        self.holders.fill(NOBODY);
    }

    /// Notes the word that is planned for a site.
    pub(super) fn list_planned(&mut self, site: u32, choice: Choice) {
        self.bidders[site as usize].choices[0] = choice;
    }

    /// Notes another word that the site's tile completes, if it is among the best.
    #[inline]
    pub(super) fn list(&mut self, site: u32, choice: Choice) {
        let choices = &mut self.bidders[site as usize].choices;
        let worst = || (1..=CHOICES).min_by_key(|&at| choices[at].score);
        let place = choices.iter().position(|other| other.word == choice.word).or_else(worst);
        if let Some(place) = place.filter(|&place| choices[place].score < choice.score) {
            choices[place] = choice;
        }
    }

    /// Lets a site bid, then the one that it outbids, and so on. Returns how many bids were made.
    pub(super) fn enter(&mut self, mut site: u32) -> usize {
        let mut bids = 0;
        while site != NOBODY {
            site = self.bid(site);
            bids += 1;
        }
        bids
    }

    /// Bids for the word that profits most, up to where the next best would do as well.
    /// Returns the site that held it.
    fn bid(&mut self, site: u32) -> u32 {
        let (mut best, mut runner_up, mut place) = (0, 0, NOBODY);
        for (choice, at) in self.bidders[site as usize]
            .choices
            .iter()
            .zip(0..)
            .filter(|(choice, _)| choice.score > 0)
        {
            let holder = self.bidders.get(self.holders[choice.word as usize] as usize);
            let profit = choice.score * PER_POINT - holder.map_or(0, |holder| holder.bid);
            runner_up = runner_up.max(profit.min(best));
            if profit > best {
                (best, place) = (profit, at);
            }
        }
        let bidder = &mut self.bidders[site as usize];
        bidder.holds = place;
        let Some(choice) = bidder.choices.get(place as usize) else { return NOBODY };
        bidder.bid = choice.score * PER_POINT - runner_up + LEAST_RAISE;
        core::mem::replace(&mut self.holders[choice.word as usize], site)
    }

    /// Gives each site the word that it holds, once all have bid. The index is not told.
    pub(super) fn settle(&self, draft: &mut Draft<'_>) {
        for (bidder, site) in self.bidders.iter().zip(0..) {
            let planned = draft.plan.word(site).map_or(0, |word| word.score);
            if bidder.holds != 0 || bidder.choices[0].score > planned {
                draft.plan.remove_word(site);
                if let Some(choice) = bidder.choices.get(bidder.holds as usize) {
                    draft.plan.add_word(
                        &draft.map,
                        site,
                        &draft.index.spell(choice.word),
                        choice.end,
                    );
                    draft.count_steps(60);
                }
            }
        }
    }
}
