//! Lays a run of tiles on the map and finds what it really gains: every word through it,
//! in the best order. A run is laid for good, or for a trial that is then undone.

use arrayvec::ArrayVec;

use super::auction::{Auction, Choice};
use super::brief::Placement;
use super::trails::Trails;
use super::walks::{MOST_WALKS, Walks};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::Stem;
use crate::scrabble::planner::order::{Find, Orderer};
use crate::scrabble::planner::tuning::weigh;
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
    orderer: &'m mut Orderer,
    finds: &'m mut [Find],
    find_count: usize,
    /// The site of each trail that the last run left.
    left_at: &'m mut [u32],
    left_count: usize,
}

impl<'m> Layer<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Walks::footprint(Trails::footprint(before, sizes), sizes)
            .and::<Orderer>(1)
            .and::<Find>(MOST_FINDS)
            .and::<u32>(MOST_WALKS)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            trails: Trails::carve(arena, sizes)?,
            walks: Walks::carve(arena, sizes)?,
            orderer: take_one(arena)?,
            finds: arena.take(MOST_FINDS)?,
            find_count: 0,
            left_at: arena.take(MOST_WALKS)?,
            left_count: 0,
        })
    }

    pub(super) fn clear(&mut self) {
        self.trails.clear();
        self.walks.clear();
    }

    /// Leaves the trails that start at a tile that was given.
    pub(super) fn trace(&mut self, draft: &mut Draft<'_>, site: u32, least_promise: i32) {
        self.walks.starting_at(draft, site, least_promise);
        self.leave_trails(draft, least_promise);
    }

    /// Lays a run for good, adds it to the plan, and lists its words for the auction.
    pub(super) fn commit(
        &mut self,
        draft: &mut Draft<'_>,
        auction: &mut Auction<'_>,
        run: &[Placement],
        least_promise: i32,
    ) {
        self.lay(draft, run, least_promise);
        let turns = self.orderer.turns(run.len());
        for turn in &turns {
            let Placement { site, tile } = run[usize::from(turn.tile)];
            draft.add_tile(site, tile);
            if let Some(Find { word, end, .. }) =
                turn.find.map(|place| self.finds[usize::from(place)])
            {
                draft.add_word(site, word, end);
                if let Some(planned) = draft.plan.word(site) {
                    let word =
                        if draft.index.is_prefix(word) { word } else { draft.index.twin(word) };
                    let end = planned.walk().last().copied().unwrap_or(end);
                    auction.list_planned(site, Choice { word, end, score: planned.score });
                }
            }
        }
        for (walk, entry) in self.walks.iter() {
            if entry.is_any_word()
                && draft.index.is_prefix(walk.trail.stem)
                && let Some(last) = turns.iter().rfind(|turn| walk.tiles >> turn.tile & 1 != 0)
            {
                let choice =
                    Choice { word: walk.trail.stem, end: walk.site, score: walk.trail.score() };
                auction.list(run[usize::from(last.tile)].site, choice);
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
        self.walks.through(draft, &self.trails, run, least_promise);
        self.leave_trails(draft, least_promise);
        self.find_words(draft);
        draft.count_steps(10 + run.len() * run.len() / 2);
        self.orderer.solve(run.len(), &self.finds[..self.find_count])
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
            let find = Find { word, end: walk.site, gain: gain as i16, tiles: walk.tiles as u16 };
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
