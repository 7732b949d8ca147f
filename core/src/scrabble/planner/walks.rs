//! Follows walks over the filled sites for as long as they spell the start or the end of a word.

use bytemuck::{Pod, Zeroable};

use super::auction::Choice;
use super::draft::Draft;
use super::index::{Entry, Stem};
use super::letters::members;
use super::trail::Trail;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// Bounds the walks of one search, which on a clique are countless.
pub(super) const MOST_WALKS: usize = 8192;

/// A trail, and where it has come to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Walk {
    pub trail: Trail,
    pub site: u32,
    /// What the caller keeps of the sites that it has passed.
    pub note: u32,
}

impl Walk {
    /// The word that it spells forwards, whose entry is `entry`.
    #[inline]
    pub(super) fn choice(self, entry: Entry) -> Choice {
        Choice::new(self.trail.stem, entry, self.site, self.trail.score())
    }
}

pub(super) struct Walks<'m> {
    found: &'m mut [Walk],
    /// The entry of each walk's stem.
    entries: &'m mut [Entry],
    len: usize,
}

impl<'m> Walks<'m> {
    pub(super) const fn footprint(before: Footprint) -> Footprint {
        before.and::<Walk>(MOST_WALKS).and::<Entry>(MOST_WALKS)
    }

    pub(super) fn carve(arena: &mut Arena<'m>) -> Result<Self, OutOfMemory> {
        Ok(Self { found: arena.take(MOST_WALKS)?, entries: arena.take(MOST_WALKS)?, len: 0 })
    }

    /// Begins a search.
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// The walks that the search has followed, each with its stem's entry.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Walk, Entry)> {
        self.found[..self.len].iter().copied().zip(self.entries.iter().copied())
    }

    /// Queues the walks that start at `site` in the trie of `root`.
    pub(super) fn start(&mut self, draft: &Draft<'_>, root: Stem, site: u32, note: u32) {
        self.step(draft, Trail::start(root), draft.index.entry(root), site, || note);
    }

    /// Queues each way for a trail to go on to `site`. `entry` is its stem's.
    #[inline]
    pub(super) fn step(
        &mut self,
        draft: &Draft<'_>,
        trail: Trail,
        entry: Entry,
        site: u32,
        note: impl Fn() -> u32,
    ) {
        let there = draft.map.site(site);
        for letter in members(trail.ways_onto(entry, there)) {
            if let Some(walk) = self.found.get_mut(self.len) {
                *walk = Walk { trail: trail.onto(entry, there, letter), site, note: note() };
                draft.index.prefetch(walk.trail.stem);
                self.len += 1;
            }
        }
    }

    /// Follows the queued walks as far as they go. `passing` adds a site to a walk's note.
    /// Returns the steps taken.
    pub(super) fn follow(
        &mut self,
        draft: &Draft<'_>,
        least_promise: i32,
        passing: impl Fn(u32, u32) -> u32,
    ) -> usize {
        let mut done = 0;
        // Breadth first, so that an entry has time to come from memory while others are read.
        while done < self.len {
            let Walk { trail, site, note } = self.found[done];
            let entry = draft.index.entry(trail.stem);
            self.entries[done] = entry;
            if entry.next_letters() & draft.map.site(site).around != 0
                && trail.most_to_expect(entry) >= least_promise
            {
                for &next in draft.map.neighbours(site) {
                    self.step(draft, trail, entry, next, || passing(note, next));
                }
            }
            done += 1;
        }
        2 * done
    }
}
