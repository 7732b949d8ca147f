//! Lays a run of tiles on the map and finds what it really gains: every word through it,
//! in the best order. A run is laid for good, or for a trial that is then undone.

use arrayvec::ArrayVec;

use super::brief::{Placement, Run};
use super::trails::Trails;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{ROOTS, Stem};
use crate::scrabble::planner::order::{Find, Orderer};
use crate::scrabble::planner::tuning::weigh;
use crate::scrabble::planner::walks::{MOST_WALKS, Walks};
use crate::scrabble::planner::{Sizes, take_one};

/// Only a run's best finds are ordered.
const MOST_FINDS: usize = 40;
const MOST_TRIAL_TILES: usize = 64;

/// What a trial has changed.
#[derive(Default)]
#[must_use]
pub(super) struct Trial {
    sites: ArrayVec<u32, MOST_TRIAL_TILES>,
    words: ArrayVec<Stem, MOST_TRIAL_TILES>,
}

impl Trial {
    /// How many more tiles it can hold.
    pub(super) fn room(&self) -> usize {
        self.sites.remaining_capacity()
    }

    /// Holds one more run's sites and one of its words, without following any walks.
    pub(super) fn reserve(&mut self, draft: &mut Draft<'_>, run: &[Placement], word: Stem) {
        for &Placement { site, tile } in run {
            draft.map.put(site, tile);
            self.sites.push(site);
        }
        self.hold(draft, word);
    }

    fn hold(&mut self, draft: &mut Draft<'_>, word: Stem) {
        draft.index.set_played(word, true);
        self.words.push(word);
    }
}

pub(super) struct Layer<'m> {
    pub trails: Trails<'m>,
    walks: Walks<'m>,
    /// For each site of the run being laid, its bit in a set of tiles. Otherwise 0.
    marks: &'m mut [u16],
    orderer: &'m mut Orderer,
    finds: &'m mut [Find],
    find_count: usize,
    /// The site of each trail that the last run left.
    left_at: &'m mut [u32],
    left_count: usize,
    /// The run that `walks` are of.
    walked: Run,
}

impl<'m> Layer<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Walks::footprint(Trails::footprint(before, sizes))
            .and::<u16>(sizes.nodes as usize)
            .and::<Orderer>(1)
            .and::<Find>(MOST_FINDS)
            .and::<u32>(MOST_WALKS)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            trails: Trails::carve(arena, sizes)?,
            walks: Walks::carve(arena)?,
            marks: arena.take(sizes.nodes as usize)?,
            orderer: take_one(arena)?,
            finds: arena.take(MOST_FINDS)?,
            find_count: 0,
            left_at: arena.take(MOST_WALKS)?,
            left_count: 0,
            walked: Run::new(),
        })
    }

    pub(super) fn clear(&mut self) {
        self.trails.clear();
        self.marks.fill(0);
    }

    /// Forgets the last trial, whose walks would otherwise serve again for the same run.
    pub(super) fn forget_trial(&mut self) {
        self.walked.clear();
    }

    /// Leaves the trails that start at a tile that was given.
    pub(super) fn trace(&mut self, draft: &mut Draft<'_>, site: u32, least_promise: i32) {
        self.walks.clear();
        self.start_walks(draft, site);
        draft.count_steps(self.walks.follow(draft, least_promise, |_, _| 0));
        self.leave_trails(draft, least_promise);
    }

    /// Lays a run for good, adds it to the plan, and lists its words for the auction.
    pub(super) fn commit(&mut self, draft: &mut Draft<'_>, run: &[Placement], least_promise: i32) {
        self.lay(draft, run, least_promise);
        let turns = self.orderer.turns(run.len());
        for turn in &turns {
            let Placement { site, tile } = run[usize::from(turn.tile)];
            draft.add_tile(site, tile);
            if let Some(Find { word, end, .. }) =
                turn.find.map(|place| self.finds[usize::from(place)])
            {
                draft.add_word(site, word, end);
            }
        }
        for (walk, entry) in self.walks.iter() {
            if entry.is_any_word()
                && draft.index.is_prefix(walk.trail.stem)
                && let Some(last) = turns.iter().rfind(|turn| walk.note >> turn.tile & 1 != 0)
            {
                draft.auction.list(run[usize::from(last.tile)].site, walk.choice(entry));
            }
        }
        for &next in run.iter().flat_map(|placement| draft.map.neighbours(placement.site)) {
            if draft.map.site(next).exits == 0 {
                self.trails.forget(next);
            }
        }
    }

    /// Lays a run until [`Self::undo`]. Returns its words' scores less their prices.
    pub(super) fn try_out(
        &mut self,
        draft: &mut Draft<'_>,
        run: &[Placement],
        least_promise: i32,
    ) -> (i32, Trial) {
        let (gain, mut trial) = (self.lay(draft, run, least_promise), Trial::default());
        trial.sites.extend(run.iter().map(|placement| placement.site));
        for place in self.orderer.turns(run.len()).iter().filter_map(|turn| turn.find) {
            trial.hold(draft, self.finds[usize::from(place)].word);
        }
        (gain, trial)
    }

    pub(super) fn undo(&mut self, draft: &mut Draft<'_>, trial: Trial) {
        self.left_at[..self.left_count].iter().for_each(|&site| self.trails.pop(site));
        trial.words.into_iter().for_each(|word| draft.index.set_played(word, false));
        trial.sites.into_iter().for_each(|site| draft.map.lift(site));
    }

    fn lay(&mut self, draft: &mut Draft<'_>, run: &[Placement], least_promise: i32) -> i32 {
        for &Placement { site, tile } in run {
            draft.map.put(site, tile);
        }
        if self.walked.as_slice() != run {
            self.find_walks(draft, run, least_promise);
            self.walked = run.iter().copied().collect();
        }
        self.leave_trails(draft, least_promise);
        self.find_words(draft);
        draft.count_steps(10 + run.len() * run.len() / 2);
        self.orderer.solve(run.len(), &self.finds[..self.find_count])
    }

    /// Finds the walks through a run that is on the map, but has left no trails yet. Each
    /// one's note is the set of the run's tiles that it has passed.
    fn find_walks(&mut self, draft: &mut Draft<'_>, run: &[Placement], least_promise: i32) {
        self.walks.clear();
        let mut steps = 0;
        for (place, &Placement { site, .. }) in run.iter().enumerate() {
            self.marks[site as usize] = 1 << place;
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
        let passing = |tiles, site| tiles | u32::from(marks[site as usize]);
        draft.count_steps(steps + self.walks.follow(draft, least_promise, passing));
        for placement in run {
            self.marks[placement.site as usize] = 0;
        }
    }

    fn start_walks(&mut self, draft: &Draft<'_>, site: u32) {
        for root in ROOTS.into_iter().take(draft.tuning.directions as usize) {
            self.walks.start(draft, root, site, self.marks[site as usize].into());
        }
    }

    fn leave_trails(&mut self, draft: &Draft<'_>, least_promise: i32) {
        self.left_count = 0;
        for (walk, entry) in self.walks.iter() {
            let may_go_on = entry.reach() > 0 && draft.map.site(walk.site).exits > 0;
            if may_go_on
                && walk.trail.most_to_expect(entry) >= least_promise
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
        for (walk, entry) in self.walks.iter().filter(|(_, entry)| entry.is_word()) {
            let word = walk.trail.stem;
            let gain =
                walk.trail.score() + 1 - weigh(draft.prices.word(entry), draft.tuning.found_price);
            if gain <= 0 {
                continue;
            }
            let find = Find { word, end: walk.site, gain: gain as i16, tiles: walk.note as u16 };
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
