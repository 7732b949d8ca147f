//! Lets the *tips* of a plan change their letters.
//!
//! A tip is a site that no other site's word passes, so its tile can be lifted at no loss. It then
//! bids for every word that any letter there would complete, and pays for the letter too.

use crate::scrabble::planner::auction::Choice;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::Entry;
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::walks::Walk;
use crate::scrabble::planner::{Site, Symbol};

/// Bounds the search from one site, which on a clique has countless walks to follow.
const MOST_STEPS: usize = 50_000;

/// Lists the words that go on over one tip from the draft's walks, which began at `start`.
/// Returns the steps taken.
pub(super) fn list_words(draft: &mut Draft<'_>, start: Site) -> usize {
    let mut lister = Lister { draft, start, tip: Site::NONE, letter: Symbol::NONE, steps: 0 };
    for place in 0..lister.draft.walks.all().len() {
        let walk = lister.draft.walks.all()[place];
        let entry = lister.draft.index.entry(walk.trail.stem);
        if lister.draft.map.site(walk.site).exits > 0 && lister.may_go_on(walk.trail, entry) {
            lister.try_tips(walk, entry);
        }
    }
    lister.steps
}

struct Lister<'a, 'm> {
    draft: &'a mut Draft<'m>,
    start: Site,
    /// The tip that is being tried, and the letter on it.
    tip: Site,
    letter: Symbol,
    steps: usize,
}

impl Lister<'_, '_> {
    fn may_go_on(&self, trail: Trail, entry: Entry) -> bool {
        self.steps < MOST_STEPS && trail.most_to_expect(entry) >= *self.draft.cutoff
    }

    /// Tries each letter that can follow a walk, on each tip next to its end.
    fn try_tips(&mut self, walk: Walk, entry: Entry) {
        for edge in 0..self.draft.map.neighbours(walk.site).len() {
            let tip = self.draft.map.neighbours(walk.site)[edge];
            let here = self.draft.map.site(tip);
            if here.is_empty() {
                for (letter, stem) in entry.children() {
                    (self.tip, self.letter) = (tip, letter);
                    self.draft.map.sketch(tip, letter);
                    self.visit(walk.trail.with_tile(stem, letter, here.multiplier), tip);
                }
                self.draft.map.erase(tip);
            }
        }
    }

    /// Recurses once for each letter of a word.
    fn visit(&mut self, trail: Trail, site: Site) {
        let entry = self.draft.index.entry(trail.stem);
        self.steps += 1;
        if entry.is_any_word() {
            self.list(Choice::new(&self.draft.index, trail.stem, site, trail.score()));
        }
        // A backward walk is needed only for the words that begin on the tip.
        let goes_on = self.draft.index.is_prefix(trail.stem)
            && entry.next_letters().meets(self.draft.map.site(site).around | self.letter.spells());
        if goes_on && self.may_go_on(trail, entry) {
            self.steps += 1;
            for edge in 0..self.draft.map.neighbours(site).len() {
                let next = self.draft.map.neighbours(site)[edge];
                let there = self.draft.map.site(next);
                for letter in trail.ways_onto(entry, there).iter() {
                    self.visit(trail.onto(entry, there, letter), next);
                }
            }
        }
    }

    fn list(&mut self, choice: Choice) {
        let Draft { index, auction, prices, .. } = self.draft;
        let mut choice = choice.with_new_tile(self.letter, prices);
        if auction.wants(self.tip, choice) {
            if !index.is_prefix(choice.word) {
                (choice.word, choice.end) = (index.forward(choice.word), self.start);
            }
            auction.list(self.tip, choice);
            self.steps += 2;
        }
    }
}
