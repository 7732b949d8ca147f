//! Gives the planned tiles better words, once all their places are known.
//!
//! Each word went to the first tile that could pay for it, so the first round auctions the words
//! that the planner came across. Each tile was also planned with only the earlier ones in view.
//! A later round so lets the tiles that profit least come as late as they can, where more walks
//! are open to them, and lists every word on the board for the auction. The [`tips`] may change
//! their letters in it.

mod tips;
mod turns;

use super::auction::Choice;
use super::draft::Draft;
use super::index::ROOTS;
use super::trail::Trail;
use super::{Site, Symbol};
pub(super) use turns::Turns;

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
#[derive(Clone, Copy, Default)]
pub(super) struct Rematch {
    /// The plan's score when it began. 0 for the first round, which is always followed up.
    opening_score: i64,
    /// The steps that following walks has taken.
    walk_steps: u64,
    /// The words that start before this are listed.
    listed: u32,
    /// The sites before this have bid.
    bidders: u32,
    /// The tips in all, and those that have bid.
    tips: u32,
    tips_done: u32,
}

impl Rematch {
    /// The steps that a planner should leave for it, of a game's `steps` in all.
    pub(super) fn share(steps: u64, draft: &Draft<'_>) -> u64 {
        let sites = u64::from(draft.map.len());
        // While the sweep has to hurry, it makes more of a step.
        let hurried = sites * u64::from(draft.tuning.pace.steps_per_site) / 4;
        let wanted = draft.tuning.rematch.share.of_steps(steps.saturating_sub(hurried));
        wanted.max(CLOSING_STEPS * sites).min(steps / 2)
    }

    pub(super) fn new(draft: &mut Draft<'_>) -> Self {
        // An empty site may yet get a tile.
        let empty = draft.map.sites().filter(|&site| draft.map.site(site).is_empty());
        empty.for_each(|site| draft.plan.add_tile(site));
        *draft.cutoff = draft.tuning.rematch.cutoff;
        Self { listed: draft.map.len(), ..Self::default() }
    }

    /// Does a little more, to be through when the draft has taken `deadline` steps. True once it is.
    pub(super) fn advance(
        &mut self,
        draft: &mut Draft<'_>,
        turns: &mut Turns<'_>,
        deadline: u64,
    ) -> bool {
        let (sites, tiles) = (draft.map.len(), draft.plan.order().len() as u64);
        let has_time = draft.steps_until(deadline) > CLOSING_STEPS * tiles;
        if self.listed < sites && self.bidders == 0 && has_time {
            self.list_words(draft, Site(self.listed));
            self.listed += 1;
        } else if self.bidders < sites {
            bid(draft, Site(self.bidders));
            if self.tips > 0 && draft.map.site(Site(self.bidders)).is_empty() {
                self.tips_done += 1;
                if self.tips_done.is_multiple_of(TIPS_PER_REVIEW) {
                    draft.prices.adjust(TIPS_PER_REVIEW, self.tips - self.tips_done, draft.tuning);
                }
            }
            self.bidders += 1;
        } else {
            settle(draft);
            let score: i64 =
                draft.map.sites().map(|site| i64::from(draft.plan.score(site).0)).sum();
            let has_paid = (score - self.opening_score) * LEAST_GAIN > score;
            // A round that is cut short still gains in proportion, less what it costs to close.
            if !has_paid || draft.steps_until(deadline) <= 2 * CLOSING_STEPS * tiles {
                return true;
            }
            let tips = reorder(draft, turns);
            *self = Self { opening_score: score, tips, ..Self::default() };
        }
        false
    }

    /// Lists each word that starts at `site` for the tile that completes it.
    fn list_words(&mut self, draft: &mut Draft<'_>, site: Site) {
        let Draft { index, map, plan, walks, auction, .. } = draft;
        // Each walk knows the latest turn of the tiles that it has passed.
        walks.clear();
        for root in ROOTS {
            walks.step(index, map, Trail::start(root), site, || plan.turns[site]);
        }
        let latest = |turn: u32, site| turn.max(plan.turns[site]);
        let mut steps = 1 + walks.follow(index, map, *draft.cutoff, latest);
        self.walk_steps += steps as u64;
        *draft.walk_steps = self.walk_steps / u64::from(site.0 + 1);
        for walk in walks.all().iter().filter(|walk| walk.passed > 0) {
            if let Some(choice) = Choice::spelt(index, walk.trail, walk.site) {
                auction.list(plan.order()[walk.passed as usize - 1], choice);
                steps += 1;
            }
        }
        steps += tips::list_words(draft, site);
        draft.count_steps(steps);
    }
}

/// Prepares a later round: lifts the tips, and lets the tiles that profit least come late. Returns
/// how many tips there are.
fn reorder(draft: &mut Draft<'_>, turns: &mut Turns<'_>) -> u32 {
    let Draft { index, map, plan, auction, prices, tuning, .. } = draft;
    turns.count_users(plan);
    for &site in plan.order().iter().filter(|&&site| turns.users[site] == 0) {
        let letter = map.site(site).tile().filter(|&tile| tile != Symbol::BLANK);
        if let Some(letter) = letter.filter(|_| tuning.rematch.lifts_tips == 1) {
            map.lift(site);
            prices.refund(letter);
        }
    }
    prices.reopen();
    index.set_base_prices(|_, word| auction.price(word));
    // A tip's word may pass any tile, so the tips come last.
    let is_tip = |site| map.site(site).is_empty();
    let urgency = |site| if is_tip(site) { -1 } else { auction.profit(site).max(0) };
    turns.deal(plan, tuning.rematch.gap, urgency);
    auction.clear();
    *draft.steps += DEALING_STEPS * plan.order().len() as u64 + u64::from(index.len()) / 8;
    map.sites().filter(|&site| is_tip(site)).count() as u32
}

/// Enters a site in the auction, with its planned word among its choices.
fn bid(draft: &mut Draft<'_>, site: Site) {
    if let Some(planned) = draft.plan.word(site)
        && let Some(&end) = planned.walk().last()
    {
        let word = draft.index.find(&planned.letters);
        let mut choice = Choice::new(&draft.index, word, end, planned.score);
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
                let steps = draft.plan.add_word(&draft.index, &draft.map, site, word, end);
                draft.count_steps(SPELLING_STEPS + steps);
            }
        }
    }
}

#[cfg(test)]
mod tests;
