//! Follows every walk through some new tiles that spells the start or the end of a word.

use bytemuck::{Pod, Zeroable};

use super::brief::Placement;
use super::trails::{Trail, Trails};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::Sizes;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{Entry, ROOTS};
use crate::scrabble::planner::letters::members;

/// Bounds the walks through one run, which on a clique are countless.
pub(super) const MOST_WALKS: usize = 8192;

/// A trail, and where it has come to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Walk {
    pub trail: Trail,
    pub site: u32,
    /// The set of the run's tiles that it has passed.
    pub tiles: u32,
}

pub(super) struct Walks<'m> {
    found: &'m mut [Walk],
    /// The entry of each walk's stem.
    entries: &'m mut [Entry],
    len: usize,
    /// For each site of the run, its bit in a set of tiles. Otherwise 0.
    marks: &'m mut [u16],
}

impl<'m> Walks<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        before.and::<Walk>(MOST_WALKS).and::<Entry>(MOST_WALKS).and::<u16>(sizes.nodes as usize)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        let (found, entries) = (arena.take(MOST_WALKS)?, arena.take(MOST_WALKS)?);
        Ok(Self { found, entries, len: 0, marks: arena.take(sizes.nodes as usize)? })
    }

    pub(super) fn clear(&mut self) {
        self.marks.fill(0);
    }

    /// The walks of the last search, each with its stem's entry.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Walk, Entry)> {
        self.found[..self.len].iter().copied().zip(self.entries.iter().copied())
    }

    /// Finds the walks that start at a filled site.
    pub(super) fn starting_at(&mut self, draft: &mut Draft<'_>, site: u32, least_promise: i32) {
        self.len = 0;
        self.start(draft, site);
        self.follow(draft, least_promise);
    }

    /// Finds the walks through a run that is on the map, but not yet in `trails`.
    pub(super) fn through(
        &mut self,
        draft: &mut Draft<'_>,
        trails: &Trails<'_>,
        run: &[Placement],
        least_promise: i32,
    ) {
        for (place, placement) in run.iter().enumerate() {
            self.marks[placement.site as usize] = 1 << place;
        }
        self.len = 0;
        let mut steps = 0;
        for &Placement { site, .. } in run {
            self.start(draft, site);
            for chunk in draft.map.neighbours(site).iter().flat_map(|&next| trails.at(next)) {
                steps += chunk.len();
                for &trail in chunk {
                    self.step(draft, trail, draft.index.entry(trail.stem), site, 0);
                }
            }
        }
        draft.count_steps(steps);
        self.follow(draft, least_promise);
        for placement in run {
            self.marks[placement.site as usize] = 0;
        }
    }

    fn start(&mut self, draft: &Draft<'_>, site: u32) {
        for root in ROOTS.into_iter().take(draft.tuning.directions as usize) {
            self.step(draft, Trail::start(root), draft.index.entry(root), site, 0);
        }
    }

    /// Queues each way for a trail to go on to `site`.
    #[inline]
    fn step(&mut self, draft: &Draft<'_>, trail: Trail, entry: Entry, site: u32, tiles: u32) {
        let there = draft.map.site(site);
        for letter in members(trail.ways_onto(entry, there)) {
            if let Some(walk) = self.found.get_mut(self.len) {
                let tiles = tiles | u32::from(self.marks[site as usize]);
                *walk = Walk { trail: trail.onto(entry, there, letter), site, tiles };
                self.len += 1;
            }
        }
    }

    /// Follows the queued walks as far as they go.
    fn follow(&mut self, draft: &mut Draft<'_>, least_promise: i32) {
        let mut done = 0;
        while done < self.len {
            let wave = done..self.len;
            done = wave.end;
            // A whole wave's entries are fetched first, so that their cache misses overlap.
            for (entry, walk) in
                self.entries[wave.clone()].iter_mut().zip(&self.found[wave.clone()])
            {
                *entry = draft.index.entry(walk.trail.stem);
            }
            for at in wave {
                let (Walk { trail, site, tiles }, entry) = (self.found[at], self.entries[at]);
                if entry.next_letters() & draft.map.site(site).around != 0
                    && trail.most_to_expect(entry) >= least_promise
                {
                    for &next in draft.map.neighbours(site) {
                        self.step(draft, trail, entry, next, tiles);
                    }
                }
            }
        }
        draft.count_steps(2 * done);
    }
}
