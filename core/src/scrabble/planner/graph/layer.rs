//! Lays a run of tiles on the map and finds what it really gains: every word through it,
//! in the best order. A run is laid for good, or for a trial that is then undone.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::trails::{Trail, Trails};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{BACKWARD, Entry, FORWARD, Stem};
use crate::scrabble::planner::letters::{LONGEST, members};
use crate::scrabble::planner::order::{Find, Orderer};
use crate::scrabble::planner::{Sizes, take_one};

/// Bounds the walks followed through one run, which on a clique are countless.
const MOST_WALKS: usize = 8192;
/// Only a run's best finds are ordered.
const MOST_FINDS: usize = 32;
/// Bounds the trails and tiles of one trial.
const MOST_TRIAL_TRAILS: usize = 8192;
pub(super) const MOST_TRIAL_TILES: usize = 64;

/// A tile for a site.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Placement {
    pub site: u32,
    pub tile: u8,
}

/// New tiles, in the order in which one walk passes them.
pub(super) type Run = ArrayVec<Placement, LONGEST>;

/// A trail on its way through the filled sites.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Walk {
    trail: Trail,
    site: u32,
    /// The set of the run's tiles that it has passed.
    tiles: u32,
}

/// A list in a fixed space, which drops what does not fit.
#[derive(Clone, Copy, Zeroable)]
#[repr(C)]
struct Lengths {
    walks: usize,
    finds: usize,
    trial_trails: usize,
    trial_words: usize,
    trial_sites: usize,
}

pub(super) struct Layer<'m> {
    pub trails: Trails<'m>,
    /// For each site of the run, its bit in a set of tiles. Otherwise 0.
    marks: &'m mut [u16],
    walks: &'m mut [Walk],
    entries: &'m mut [Entry],
    finds: &'m mut [Find],
    orderer: &'m mut Orderer,
    /// What the trial has changed.
    trial_trails: &'m mut [u32],
    trial_words: &'m mut [Stem],
    trial_sites: &'m mut [u32],
    len: Lengths,
}

impl<'m> Layer<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Trails::footprint(before, sizes)
            .and::<u16>(sizes.nodes as usize)
            .and::<Walk>(MOST_WALKS)
            .and::<Entry>(MOST_WALKS)
            .and::<Find>(MOST_FINDS)
            .and::<Orderer>(1)
            .and::<u32>(MOST_TRIAL_TRAILS)
            .and::<Stem>(MOST_TRIAL_TILES)
            .and::<u32>(MOST_TRIAL_TILES)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            trails: Trails::carve(arena, sizes)?,
            marks: arena.take(sizes.nodes as usize)?,
            walks: arena.take(MOST_WALKS)?,
            entries: arena.take(MOST_WALKS)?,
            finds: arena.take(MOST_FINDS)?,
            orderer: take_one(arena)?,
            trial_trails: arena.take(MOST_TRIAL_TRAILS)?,
            trial_words: arena.take(MOST_TRIAL_TILES)?,
            trial_sites: arena.take(MOST_TRIAL_TILES)?,
            len: Lengths::zeroed(),
        })
    }

    /// Finds the trails among the tiles that are on the map.
    pub(super) fn start(&mut self, draft: &mut Draft<'_>) {
        self.trails.clear();
        self.marks.fill(0);
        for site in 0..draft.map.len() {
            self.len.walks = 0;
            for root in [FORWARD, BACKWARD] {
                self.step(draft, Trail::start(root), draft.index.entry(root), site, 0);
            }
            self.follow(draft, false);
        }
    }

    /// Lays a run for good, and adds it to the plan.
    pub(super) fn commit(&mut self, draft: &mut Draft<'_>, run: &[Placement]) {
        self.lay(draft, run, false);
        for turn in self.orderer.turns(run.len()) {
            let Placement { site, tile } = run[usize::from(turn.tile)];
            draft.add_tile(site, tile);
            if let Some(find) = turn.find.map(|place| self.finds[usize::from(place)]) {
                draft.add_word(site, find.word, find.end);
            }
        }
        for &Placement { site, .. } in run {
            for &next in draft.map.neighbours(site) {
                if draft.map.site(next).exits == 0 {
                    self.trails.forget(next);
                }
            }
        }
    }

    /// Lays a run as part of a trial. Returns its words' scores less their prices.
    pub(super) fn try_out(&mut self, draft: &mut Draft<'_>, run: &[Placement]) -> i32 {
        let gain = self.lay(draft, run, true);
        for turn in self.orderer.turns(run.len()) {
            self.trial_sites[self.len.trial_sites] = run[usize::from(turn.tile)].site;
            self.len.trial_sites += 1;
            if let Some(find) = turn.find.map(|place| self.finds[usize::from(place)]) {
                draft.index.set_played(find.word, true);
                self.trial_words[self.len.trial_words] = find.word;
                self.len.trial_words += 1;
            }
        }
        gain
    }

    /// The sites that the trial has filled.
    pub(super) fn trial_sites(&self) -> &[u32] {
        &self.trial_sites[..self.len.trial_sites]
    }

    /// Takes back the trial.
    pub(super) fn undo(&mut self, draft: &mut Draft<'_>) {
        self.trial_trails[..self.len.trial_trails].iter().for_each(|&site| self.trails.pop(site));
        self.trial_words[..self.len.trial_words]
            .iter()
            .for_each(|&word| draft.index.set_played(word, false));
        self.trial_sites().iter().for_each(|&site| draft.map.lift(site));
        self.len = Lengths::zeroed();
    }

    fn lay(&mut self, draft: &mut Draft<'_>, run: &[Placement], is_trial: bool) -> i32 {
        for (place, &Placement { site, tile }) in run.iter().enumerate() {
            draft.map.put(site, tile);
            self.marks[site as usize] = 1 << place;
        }
        self.len.walks = 0;
        run.iter().for_each(|placement| self.enter(draft, placement.site));
        self.follow(draft, is_trial);
        run.iter().for_each(|placement| self.marks[placement.site as usize] = 0);
        draft.count_steps(run.len() * run.len());
        self.orderer.solve(run.len(), &self.finds[..self.len.finds])
    }

    /// Starts the walks whose first new tile is at `site`.
    fn enter(&mut self, draft: &mut Draft<'_>, site: u32) {
        for root in [FORWARD, BACKWARD] {
            self.step(draft, Trail::start(root), draft.index.entry(root), site, 0);
        }
        let here = draft.map.site(site);
        let tiles = self.marks[site as usize].into();
        let mut count = 0;
        for &next in draft.map.neighbours(site) {
            for &trail in self.trails.at(next).flatten() {
                let entry = draft.index.entry(trail.stem);
                count += 1;
                for letter in members(trail.ways_onto(entry, here)) {
                    if let Some(walk) = self.walks.get_mut(self.len.walks) {
                        *walk = Walk { trail: trail.onto(entry, here, letter), site, tiles };
                        self.len.walks += 1;
                    }
                }
            }
        }
        draft.count_steps(count);
    }

    /// Queues each way for a trail to go on to `site`.
    #[inline]
    fn step(&mut self, draft: &Draft<'_>, trail: Trail, entry: Entry, site: u32, tiles: u32) {
        let there = draft.map.site(site);
        for letter in members(trail.ways_onto(entry, there)) {
            if let Some(walk) = self.walks.get_mut(self.len.walks) {
                let tiles = tiles | u32::from(self.marks[site as usize]);
                *walk = Walk { trail: trail.onto(entry, there, letter), site, tiles };
                self.len.walks += 1;
            }
        }
    }

    /// Follows the queued walks as far as they go, noting words and leaving trails.
    fn follow(&mut self, draft: &mut Draft<'_>, is_trial: bool) {
        self.len.finds = 0;
        let mut done = 0;
        while done < self.len.walks {
            let wave = done..self.len.walks;
            done = wave.end;
            // A whole wave's entries are fetched first, so that their cache misses overlap.
            for (entry, walk) in
                self.entries[wave.clone()].iter_mut().zip(&self.walks[wave.clone()])
            {
                *entry = draft.index.entry(walk.trail.stem);
            }
            for at in wave {
                self.visit(draft, self.walks[at], self.entries[at], is_trial);
            }
        }
        draft.count_steps(2 * done);
    }

    #[inline]
    fn visit(&mut self, draft: &Draft<'_>, walk: Walk, entry: Entry, is_trial: bool) {
        let Walk { trail, site, tiles } = walk;
        if entry.is_word() {
            let gain =
                trail.score() - ((draft.prices.word(entry) * draft.tuning.found_price) >> 6) + 1;
            if gain > 0 {
                self.note(
                    draft,
                    Find { word: trail.stem, end: site, gain: gain as i16, tiles: tiles as u16 },
                );
            }
        }
        if entry.reach() == 0 || trail.score() + entry.reach() * 6 < draft.tuning.least_promise {
            return;
        }
        let here = draft.map.site(site);
        if here.exits > 0 {
            if !is_trial {
                self.trails.push(site, trail);
            } else if self.len.trial_trails < MOST_TRIAL_TRAILS && self.trails.push(site, trail) {
                self.trial_trails[self.len.trial_trails] = site;
                self.len.trial_trails += 1;
            }
        }
        if entry.next_letters() & here.around != 0 {
            for &next in draft.map.neighbours(site) {
                self.step(draft, trail, entry, next, tiles);
            }
        }
    }

    /// Keeps the best finds in order, and each word once.
    fn note(&mut self, draft: &Draft<'_>, find: Find) {
        let finds = &self.finds[..self.len.finds];
        let is_twin = |other: &Find| {
            draft.index.entry(other.word).points() == draft.index.entry(find.word).points()
                && (other.word == find.word || other.word == draft.index.twin(find.word))
        };
        let mut hole = match finds.iter().position(is_twin) {
            Some(same) => same,
            None if finds.len() == MOST_FINDS => MOST_FINDS - 1,
            None => finds.len(),
        };
        if finds.get(hole).is_some_and(|old| old.gain >= find.gain) {
            return;
        }
        self.len.finds = self.len.finds.max(hole + 1);
        while hole > 0 && self.finds[hole - 1].gain < find.gain {
            self.finds[hole] = self.finds[hole - 1];
            hole -= 1;
        }
        self.finds[hole] = find;
    }
}
