//! Lays a run of tiles on the draft and finds what it really gains: every word through it, in the
//! best order. A run is laid for good, or for a trial that is then undone.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::auction::Choice;
use super::draft::Draft;
use super::index::ROOTS;
use super::trail::Trail;
use super::walks::Walk;
use super::{LONGEST, Points, Site, Symbol, TrieNode};
use crate::scrabble::order::Find;

/// The most tiles in a trial.
pub(super) const TRIAL_TILES: usize = 128;

/// A tile for a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C, packed)]
pub(super) struct NewTile {
    pub site: Site,
    pub tile: Symbol,
}

/// New tiles, in the order in which one walk passes them.
pub(super) type Run = ArrayVec<NewTile, LONGEST>;

/// Tiles that are on the map, and words that count as played, until it is undone.
#[derive(Default)]
#[must_use]
pub(super) struct Trial {
    pub tiles: ArrayVec<NewTile, TRIAL_TILES>,
    words: ArrayVec<TrieNode, TRIAL_TILES>,
}

impl Trial {
    pub(super) fn put(&mut self, draft: &mut Draft<'_>, run: &[NewTile]) {
        draft.put(run);
        self.tiles.extend(run.iter().copied());
    }

    pub(super) fn hold(&mut self, draft: &mut Draft<'_>, word: TrieNode) {
        draft.index.set_played(word, true);
        self.words.push(word);
    }

    pub(super) fn undo(self, draft: &mut Draft<'_>) {
        self.words.iter().for_each(|&word| draft.index.set_played(word, false));
        self.tiles.iter().for_each(|new| draft.map.lift(new.site));
    }
}

impl Draft<'_> {
    pub(super) fn put(&mut self, run: &[NewTile]) {
        for new in run {
            self.map.put(new.site, new.tile);
        }
    }

    /// Leaves the trails that start on those of `sites` that are filled.
    pub(super) fn trace(&mut self, sites: impl Iterator<Item = Site>) {
        self.walks.clear();
        sites.for_each(|site| self.start_walks(site, 0));
        *self.steps += 1 + self.walks.follow(&self.index, &self.map, *self.cutoff, |_, _| 0) as u64;
        self.leave_trails();
    }

    /// The scores less the prices of the words through a run that is on the map, but has left no
    /// trails yet.
    pub(super) fn value(&mut self, run: &[NewTile]) -> Points {
        self.find_walks(run);
        self.order.clear();
        for (walk, source) in self.walks.all().iter().zip(0..) {
            let entry = self.index.entry(walk.trail.stem);
            let price = self.prices.word(entry) * self.tuning.word_prices.once_laid;
            if entry.is_word() && walk.trail.score() >= price {
                // A word that just meets its price is better than none.
                let worth = (walk.trail.score() - price).0 as u16 + 1;
                let TrieNode(word) = self.index.forward(walk.trail.stem);
                self.order.add(Find { word, tiles: walk.passed, worth, source });
            }
        }
        self.order_tiles(run.len())
    }

    /// What so many tiles gain from the finds that were noted, in their best order.
    pub(super) fn order_tiles(&mut self, count: usize) -> Points {
        (1..=count).for_each(|end| self.order.solve_ranges_to(end));
        self.count_steps(4 + count * count / 2);
        Points::of(self.order.worth(count))
    }

    /// The words of that order, first to last.
    pub(super) fn ordered_words(&self, count: usize) -> ArrayVec<TrieNode, LONGEST> {
        self.order.turns(count).filter_map(|(_, find)| Some(TrieNode(find?.word))).collect()
    }

    /// Lays a run for good, adds it to the plan, and lists its words for the auction.
    pub(super) fn commit(&mut self, run: &[NewTile]) {
        self.put(run);
        self.value(run);
        let walk = |find: &Find| self.walks.all()[usize::from(find.source)];
        let turns = self.order.turns(run.len()).map(|(place, find)| (place, find.map(walk)));
        let turns: ArrayVec<_, LONGEST> = turns.collect();
        for &(place, walk) in &turns {
            let NewTile { site, tile } = run[place];
            self.add_tile(site, tile);
            if let Some(walk) = walk {
                self.add_word(site, walk.trail.stem, walk.site);
            }
        }
        for &Walk { trail, site, passed } in self.walks.all() {
            if let Some(choice) = Choice::spelt(&self.index, trail, site)
                && let Some(&(last, _)) = turns.iter().rfind(|(place, _)| passed >> place & 1 == 1)
            {
                self.auction.list(run[last].site, choice);
            }
        }
        self.leave_trails();
        for &next in run.iter().flat_map(|new| self.map.neighbours(new.site)) {
            if self.map.site(next).exits == 0 {
                self.trails.forget(next);
            }
        }
    }

    /// Keeps the last walks that may go on to an empty site.
    pub(super) fn leave_trails(&mut self) {
        self.trails.add(self.walks.all().iter().filter(|walk| {
            let entry = self.index.entry(walk.trail.stem);
            self.map.site(walk.site).exits > 0
                && entry.goes_on()
                && walk.trail.most_to_expect(entry) >= *self.cutoff
        }));
    }

    /// Finds the walks through a run, each with a bit for every new tile that it passes.
    fn find_walks(&mut self, run: &[NewTile]) {
        self.walks.clear();
        for (place, &NewTile { site, .. }) in run.iter().enumerate() {
            self.marks[site] = 1 << place;
            self.start_walks(site, 1 << place);
            let trails = || self.trails.at(self.map.neighbours(site));
            trails().for_each(|trail| self.index.prefetch(trail.stem));
            trails().for_each(|&trail| {
                self.walks.step(&self.index, &self.map, trail, site, || 1 << place);
                *self.steps += 1;
            });
        }
        let passing = |tiles, site: Site| tiles | u32::from(self.marks[site]);
        *self.steps += self.walks.follow(&self.index, &self.map, *self.cutoff, passing) as u64;
        for new in run {
            self.marks[new.site] = 0;
        }
    }

    fn start_walks(&mut self, site: Site, passed: u32) {
        for root in ROOTS.into_iter().take(self.tuning.beam.directions as usize) {
            self.walks.step(&self.index, &self.map, Trail::start(root), site, || passed);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scrabble::planner::fixture::{line, planned, run, with_draft};

    /// The words and scores of a run that follows the tiles `before`.
    fn laid(words: &str, before: &str, tiles: &str) -> String {
        let (board, mut found) = (before.to_owned() + &".".repeat(tiles.len()), Vec::new());
        with_draft(words, &board, &line(board.len() as u32), |draft, _, _| {
            draft.trace(draft.map.sites());
            draft.commit(&run(before.len() as u32, tiles));
            found = planned(draft);
        });
        found.join(", ")
    }

    #[test]
    fn a_run_is_laid_in_the_order_that_completes_most_with_one_word_for_each_tile() {
        assert_eq!(laid("AT CAT CATS SCAT SCATS", "", "SCATS"), "AT 7, CAT 13, CATS 18, SCATS 19");
    }

    #[test]
    fn a_word_may_start_on_old_tiles_and_turn_back() {
        assert_eq!(laid("BANANA BAN", "BA", "N"), "BANANA 15");
        assert_eq!(laid("NAB", "BA", "N"), "NAB 8");
        assert_eq!(laid("BA", "BA", "N"), "");
    }

    #[test]
    fn a_blank_is_one_letter_within_a_word_and_another_in_the_next() {
        assert_eq!(laid("AT ITS", "_", "TS"), "AT 2, ITS 5");
        assert_eq!(laid("ATA", "_", "T"), "ATA 2");
        assert_eq!(laid("ATE", "_", "T"), "");
    }
}
