//! Gives the planned tiles better words, once all their places are known.
//!
//! Each word went to the first tile that could pay for it, so the first round auctions the words
//! that the planner came across. Each tile was also planned with only the earlier ones in view.
//! A later round so lets the tiles that profit least come as late as they can, where more walks
//! are open to them, and lists every word on the board for the auction. The [`tips`] may change
//! their letters in it.

mod tips;
mod turns;

use bytemuck::{Pod, Zeroable};

use super::auction::Choice;
use super::draft::Draft;
use super::index::{BACKWARD, FORWARD};
use super::tuning::Tuning;
use super::walks::Walks;
use super::{Dimensions, Site, Symbol};
use crate::arena::carved;
use crate::{Progress, Search};
use turns::Turns;

/// A round must gain one part in this many for another to follow.
const LEAST_GAIN: i64 = 4000;
/// The steps for each tile: to deal the turns, and for all that follows the listing of words.
const DEALING_STEPS: u64 = 16;
const CLOSING_STEPS: u64 = 70;
/// So many tips bid between two corrections of the letter prices.
const TIPS_PER_REVIEW: u32 = 400;
/// The steps to look up a word's letters.
const SPELLING_STEPS: usize = 50;

/// How far a round has come. The cursors are sites, and run one after the other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Round {
    /// The plan's score when it began. 0 for the first round, which is always followed up.
    opening_score: i64,
    /// The steps that following walks has taken.
    walk_steps: u64,
    /// The words that start before this are listed.
    listed: u32,
    /// The sites before this have bid.
    bidders: u32,
    /// The tips that are still to bid.
    tips_left: u32,
    /// The tips that have bid since letter prices were corrected.
    tips_unreviewed: u32,
}

carved! {
    pub(super) struct Rematch<'m>(sizes: Dimensions) {
        /// Each with the latest turn of the tiles that it has passed.
        walks: Walks<'m, u32> = carve(),
        turns: Turns<'m> = carve(sizes),
        /// The turn that each site was first planned for. That order uses letters as the bag deals them.
        first_turns: &'m mut [u32] = take(sizes.nodes as usize),
        round: &'m mut Round = take_one(),
    }
}

impl Rematch<'_> {
    /// The steps that a planner should leave for it, of a game's `steps` in all.
    pub(super) fn share(steps: u64, sites: u32, tuning: &Tuning) -> u64 {
        // While the sweep has to hurry, it makes more of a step.
        let hurried = u64::from(sites) * u64::from(tuning.pace.steps_per_site) / 4;
        let spare = steps.saturating_sub(hurried);
        let wanted = tuning.rematch.share.of_steps(spare);
        wanted.max(CLOSING_STEPS * u64::from(sites)).min(steps / 2)
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'_>) {
        let mut last_turn = 0;
        for (turn, site) in self.first_turns.iter_mut().zip(draft.map.sites()) {
            if draft.map.site(site).is_empty() {
                // It may yet get a tile, at about the same time as the sites before it.
                draft.plan.add_tile(site);
            } else if !draft.plan.is_given(site) {
                last_turn = draft.plan.turn(site);
            }
            *turn = last_turn;
        }
        *self.round = Round { listed: draft.map.len(), ..Round::zeroed() };
    }

    /// Does a little more. The last round should be over when the draft has taken `deadline` steps.
    pub(super) fn advance(&mut self, draft: &mut Draft<'_>, deadline: u64) -> Search<()> {
        let (Round { listed, bidders, .. }, sites) = (*self.round, draft.map.len());
        let tiles = draft.plan.order().len() as u64;
        if listed < sites && bidders == 0 && draft.steps() + CLOSING_STEPS * tiles < deadline {
            self.list_words(draft, Site(listed));
            self.round.listed += 1;
        } else if bidders < sites {
            bid(draft, Site(bidders));
            if self.round.tips_left > 0 && draft.map.site(Site(bidders)).is_empty() {
                self.count_tip(draft);
            }
            self.round.bidders += 1;
        } else {
            settle(draft);
            let score =
                draft.map.sites().map(|site| i64::from(draft.plan.score(site).0)).sum::<i64>();
            let has_paid = (score - self.round.opening_score) * LEAST_GAIN > score;
            // A round that is cut short still gains in proportion, less what it costs to close.
            let is_in_time = draft.steps() + 2 * CLOSING_STEPS * tiles < deadline;
            draft.count_steps((DEALING_STEPS * tiles) as usize);
            if !(has_paid && is_in_time) {
                let urgency = |site: Site| -(self.first_turns[site] as i32);
                self.turns.deal(&mut draft.plan, draft.tuning.rematch.gap, urgency);
                return Search::Done(());
            }
            self.open_round(draft, score);
        }
        Search::Working(Progress::new(sites, sites))
    }

    fn open_round(&mut self, draft: &mut Draft<'_>, opening_score: i64) {
        if draft.tuning.rematch.lifts_tips == 1 {
            self.lift_tips(draft);
        }
        draft.prices.reopen();
        let Draft { index, map, plan, auction, tuning, .. } = draft;
        let is_tip = |site| map.site(site).is_empty();
        let tips_left = map.sites().filter(|&site| is_tip(site)).count() as u32;
        *self.round = Round { opening_score, tips_left, ..Round::zeroed() };
        index.set_base_prices(|_, word| auction.price(word));
        // A tip's word may pass any tile, so the tips come last.
        let urgency = |site| if is_tip(site) { -1 } else { auction.profit(site).max(0) };
        self.turns.deal(plan, tuning.rematch.gap, urgency);
        auction.clear();
        draft.count_steps(draft.index.len() as usize / 8);
    }

    /// Puts the letters that no other site's word needs back in stock.
    fn lift_tips(&mut self, draft: &mut Draft<'_>) {
        self.turns.count_users(&draft.plan);
        for &site in draft.plan.order().iter().filter(|&&site| !self.turns.is_needed(site)) {
            if let Some(letter) = draft.map.site(site).tile().filter(|&tile| tile != Symbol::BLANK)
            {
                draft.map.lift(site);
                draft.prices.refund(letter);
            }
        }
    }

    /// Notes that a tip has bid, and now and then corrects the letter prices.
    fn count_tip(&mut self, draft: &mut Draft<'_>) {
        let round = &mut *self.round;
        (round.tips_left, round.tips_unreviewed) = (round.tips_left - 1, round.tips_unreviewed + 1);
        if round.tips_unreviewed == TIPS_PER_REVIEW {
            draft.prices.adjust(round.tips_unreviewed, round.tips_left, draft.tuning);
            round.tips_unreviewed = 0;
        }
    }

    /// Lists each word that starts at `site` for the tile that completes it.
    fn list_words(&mut self, draft: &mut Draft<'_>, site: Site) {
        let latest = |turn: u32, site| turn.max(draft.plan.turn(site));
        self.walks.clear();
        self.walks.start(draft, FORWARD, site, draft.plan.turn(site));
        self.walks.start(draft, BACKWARD, site, 0);
        let mut steps = 1 + self.walks.follow(draft, draft.tuning.rematch.cutoff, latest);
        self.round.walk_steps += steps as u64;
        *draft.walk_steps = self.round.walk_steps / u64::from(site.0 + 1);
        for ((walk, entry), latest_turn) in self.walks.iter().zip(self.walks.passed()) {
            let is_word = entry.is_any_word() && draft.index.is_prefix(walk.trail.stem);
            if is_word && let Some(place) = latest_turn.checked_sub(1) {
                draft.auction.list(draft.plan.order()[place as usize], walk.choice(entry));
                steps += 1;
            }
        }
        steps += tips::list_words(draft, site, &self.walks);
        draft.count_steps(steps);
    }
}

/// Enters a site in the auction, with its planned word among its choices.
fn bid(draft: &mut Draft<'_>, site: Site) {
    if let Some(planned) = draft.plan.word(site)
        && let Some(&end) = planned.walk().last()
    {
        let word = draft.index.find(planned.letters());
        let mut choice = Choice::new(word, draft.index.entry(word), end, planned.score);
        if let Some(letter) = planned.letter_at(site).filter(|_| draft.map.site(site).is_empty()) {
            choice = choice.with_new_tile(letter, draft.prices);
        }
        draft.auction.list_planned(site, choice);
    }
    let bids = draft.auction.enter(site, draft.prices);
    draft.count_steps(4 + 4 * bids);
}

/// Gives each site the word that it has won. The index is not told.
fn settle(draft: &mut Draft<'_>) {
    for site in draft.map.sites() {
        if let Some(tile) = draft.auction.won(site).and_then(Choice::new_tile) {
            draft.map.put(site, tile);
        }
        if !draft.auction.keeps(site) {
            draft.plan.remove_word(site);
            if let Some(Choice { word, end, .. }) = draft.auction.won(site) {
                let steps = draft.plan.add_word(&draft.map, site, &draft.index.spell(word), end);
                draft.count_steps(SPELLING_STEPS + steps);
            }
        }
    }
}

#[cfg(test)]
mod tests;
