//! Lays a run of tiles on the map and finds what it really gains: every word through it,
//! in the best order. A run is laid for good, or for a rollout that is then undone.

use arrayvec::ArrayVec;

use super::query::{NewTile, Run};
use super::trails::Trails;
use crate::arena::carved;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::ROOTS;
use crate::scrabble::planner::order::{Find, Orderer};
use crate::scrabble::planner::walks::{MOST_WALKS, Walks};
use crate::scrabble::planner::{Dimensions, Points, Site, TrieNode};

/// Only a run's best finds are ordered.
const MOST_FINDS: usize = 40;
const MOST_ROLLOUT_TILES: usize = 64;

/// What a rollout has changed.
#[derive(Default)]
#[must_use]
pub(super) struct Rollout {
    sites: ArrayVec<Site, MOST_ROLLOUT_TILES>,
    words: ArrayVec<TrieNode, MOST_ROLLOUT_TILES>,
}

impl Rollout {
    /// How many more tiles it can hold.
    pub(super) fn room(&self) -> usize {
        self.sites.remaining_capacity()
    }

    /// Holds one more run's sites and one of its words, without following any walks.
    pub(super) fn reserve(&mut self, draft: &mut Draft<'_>, run: &[NewTile], word: TrieNode) {
        for &NewTile { site, tile } in run {
            draft.map.put(site, tile);
            self.sites.push(site);
        }
        self.hold(draft, word);
    }

    fn hold(&mut self, draft: &mut Draft<'_>, word: TrieNode) {
        draft.index.set_played(word, true);
        self.words.push(word);
    }
}

carved! {
    pub(super) struct Placer<'m>(sizes: Dimensions) {
        pub trails: Trails<'m> = carve(sizes),
        /// Each with the set of the run's tiles that it has passed.
        walks: Walks<'m, u16> = carve(),
        /// For each site of the run being laid, its bit in a set of tiles. Otherwise 0.
        marks: &'m mut [u16] = take(sizes.nodes as usize),
        orderer: &'m mut Orderer = take_one(),
        finds: &'m mut [Find] = take(MOST_FINDS),
        find_count: usize = init(0),
        /// The site of each trail that the last run left.
        left_at: &'m mut [Site] = take(MOST_WALKS),
        left_count: usize = init(0),
        /// The run that `walks` are of.
        walked: Run = init(Run::new()),
    }
}

impl Placer<'_> {
    pub(super) fn clear(&mut self) {
        self.trails.clear();
        self.marks.fill(0);
    }

    /// Forgets the last rollout, whose walks would otherwise serve again for the same run.
    pub(super) fn forget_rollout(&mut self) {
        self.walked.clear();
    }

    /// Leaves the trails that start at a tile that was given.
    pub(super) fn trace(&mut self, draft: &mut Draft<'_>, site: Site, cutoff: Points) {
        self.walks.clear();
        self.start_walks(draft, site);
        draft.count_steps(self.walks.follow(draft, cutoff, |_, _| 0));
        self.leave_trails(draft, cutoff);
    }

    /// Lays a run for good, adds it to the plan, and lists its words for the auction.
    pub(super) fn commit(&mut self, draft: &mut Draft<'_>, run: &[NewTile], cutoff: Points) {
        self.lay(draft, run, cutoff);
        let turns = self.orderer.turns(run.len());
        for turn in &turns {
            let NewTile { site, tile } = run[usize::from(turn.tile)];
            draft.add_tile(site, tile);
            if let Some(Find { word, end, .. }) =
                turn.find.map(|place| self.finds[usize::from(place)])
            {
                draft.add_word(site, word, end);
            }
        }
        for ((walk, entry), tiles) in self.walks.iter().zip(self.walks.passed()) {
            if entry.is_any_word()
                && draft.index.is_prefix(walk.trail.stem)
                && let Some(last) = turns.iter().rfind(|turn| tiles >> turn.tile & 1 != 0)
            {
                draft.auction.list(run[usize::from(last.tile)].site, walk.choice(entry));
            }
        }
        for &next in run.iter().flat_map(|new| draft.map.neighbours(new.site)) {
            if draft.map.site(next).exits == 0 {
                self.trails.forget(next);
            }
        }
    }

    /// Lays a run until [`Self::undo`]. Returns its words' scores less their prices.
    pub(super) fn try_out(
        &mut self,
        draft: &mut Draft<'_>,
        run: &[NewTile],
        cutoff: Points,
    ) -> (Points, Rollout) {
        let (gain, mut rollout) = (self.lay(draft, run, cutoff), Rollout::default());
        rollout.sites.extend(run.iter().map(|new| new.site));
        for place in self.orderer.turns(run.len()).iter().filter_map(|turn| turn.find) {
            rollout.hold(draft, self.finds[usize::from(place)].word);
        }
        (gain, rollout)
    }

    pub(super) fn undo(&mut self, draft: &mut Draft<'_>, rollout: Rollout) {
        self.left_at[..self.left_count].iter().for_each(|&site| self.trails.pop(site));
        rollout.words.into_iter().for_each(|word| draft.index.set_played(word, false));
        rollout.sites.into_iter().for_each(|site| draft.map.lift(site));
    }

    fn lay(&mut self, draft: &mut Draft<'_>, run: &[NewTile], cutoff: Points) -> Points {
        for &NewTile { site, tile } in run {
            draft.map.put(site, tile);
        }
        if self.walked.as_slice() != run {
            self.find_walks(draft, run, cutoff);
            self.walked = run.iter().copied().collect();
        }
        self.leave_trails(draft, cutoff);
        self.find_words(draft);
        draft.count_steps(10 + run.len() * run.len() / 2);
        self.orderer.solve(run.len(), &self.finds[..self.find_count])
    }

    /// Finds the walks through a run that is on the map, but has left no trails yet.
    fn find_walks(&mut self, draft: &mut Draft<'_>, run: &[NewTile], cutoff: Points) {
        self.walks.clear();
        let mut steps = 0;
        for (place, &NewTile { site, .. }) in run.iter().enumerate() {
            self.marks[site] = 1 << place;
            self.start_walks(draft, site);
            for chunk in draft.map.neighbours(site).iter().flat_map(|&next| self.trails.at(next)) {
                steps += chunk.len();
                for trail in chunk {
                    draft.index.prefetch(trail.stem);
                }
                for &trail in chunk {
                    let entry = draft.index.entry(trail.stem);
                    self.walks.step(draft, trail, entry, site, || 1 << place);
                }
            }
        }
        let marks = &*self.marks;
        let passing = |tiles, site: Site| tiles | marks[site];
        draft.count_steps(steps + self.walks.follow(draft, cutoff, passing));
        for new in run {
            self.marks[new.site] = 0;
        }
    }

    fn start_walks(&mut self, draft: &Draft<'_>, site: Site) {
        for root in ROOTS.into_iter().take(draft.tuning.beam.directions as usize) {
            self.walks.start(draft, root, site, self.marks[site]);
        }
    }

    fn leave_trails(&mut self, draft: &Draft<'_>, cutoff: Points) {
        self.left_count = 0;
        for (walk, entry) in self.walks.iter() {
            let may_go_on = entry.goes_on() && draft.map.site(walk.site).exits > 0;
            if may_go_on
                && walk.trail.most_to_expect(entry) >= cutoff
                && self.trails.push(walk.site, walk.trail)
            {
                self.left_at[self.left_count] = walk.site;
                self.left_count += 1;
            }
        }
    }

    /// Keeps the best walk for each of the best words.
    fn find_words(&mut self, draft: &Draft<'_>) {
        self.find_count = 0;
        let walks = self.walks.iter().zip(self.walks.passed());
        for ((walk, entry), tiles) in walks.filter(|((_, entry), _)| entry.is_word()) {
            let word = walk.trail.stem;
            let price = draft.prices.word(entry) * draft.tuning.word_prices.once_laid;
            // A word that just meets its price is better than none.
            let gain = walk.trail.score() - price + Points(1);
            if gain <= Points::ZERO {
                continue;
            }
            let find = Find { word, end: walk.site, gain: gain.packed(), tiles };
            let (finds, twin) = (&mut self.finds[..self.find_count], draft.index.twin(word));
            let rival =
                match finds.iter().position(|other| other.word == word || other.word == twin) {
                    None if finds.len() == MOST_FINDS => {
                        finds.iter_mut().min_by_key(|other| other.gain)
                    }
                    same => same.map(|same| &mut finds[same]),
                };
            if let Some(rival) = rival {
                *rival = if find.gain > rival.gain { find } else { *rival };
            } else {
                self.finds[self.find_count] = find;
                self.find_count += 1;
            }
        }
    }
}
