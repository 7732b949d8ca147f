//! Follows walks over the filled sites for as long as they spell the start or the end of a word.

use bytemuck::{Pod, Zeroable};

use super::auction::Choice;
use super::draft::Draft;
use super::index::Entry;
use super::trail::Trail;
use super::{Points, Site, TrieNode};
use crate::arena::carved;

/// Bounds the walks of one search, which on a clique are countless.
pub(super) const MOST_WALKS: usize = 8192;

/// A trail, and where it has come to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Walk {
    pub trail: Trail,
    pub site: Site,
}

impl Walk {
    /// The word that it spells forwards, whose entry is `entry`.
    #[inline]
    pub(super) fn choice(self, entry: Entry) -> Choice {
        Choice::new(self.trail.stem, entry, self.site, self.trail.score())
    }
}

carved! {
    /// `T` is what the caller wants to know of the sites that a walk has passed.
    pub(super) struct Walks<'m, T: Pod>() {
        found: &'m mut [Walk] = take(MOST_WALKS),
        /// The entry of each walk's stem.
        entries: &'m mut [Entry] = take(MOST_WALKS),
        passed: &'m mut [T] = take(MOST_WALKS),
        len: usize = init(0),
    }
}

impl<T: Pod> Walks<'_, T> {
    /// Begins a search.
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// The walks that the search has followed, each with its stem's entry.
    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = (Walk, Entry)> {
        self.found[..self.len].iter().copied().zip(self.entries.iter().copied())
    }

    /// What each of those walks has passed.
    #[inline]
    pub(super) fn passed(&self) -> impl Iterator<Item = T> {
        self.passed[..self.len].iter().copied()
    }

    /// Queues the walks that start at `site` in the trie of `root`.
    pub(super) fn start(&mut self, draft: &Draft<'_>, root: TrieNode, site: Site, passed: T) {
        self.step(draft, Trail::start(root), draft.index.entry(root), site, || passed);
    }

    /// Queues each way for a trail to go on to `site`. `entry` is its stem's.
    #[inline]
    pub(super) fn step(
        &mut self,
        draft: &Draft<'_>,
        trail: Trail,
        entry: Entry,
        site: Site,
        passed: impl Fn() -> T,
    ) {
        let there = draft.map.site(site);
        for letter in trail.ways_onto(entry, there).iter() {
            if let Some(walk) = self.found.get_mut(self.len) {
                *walk = Walk { trail: trail.onto(entry, there, letter), site };
                self.passed[self.len] = passed();
                draft.index.prefetch(walk.trail.stem);
                self.len += 1;
            }
        }
    }

    /// Follows the queued walks as far as they go. `passing` adds a site to what a walk has
    /// passed. Returns the steps taken.
    pub(super) fn follow(
        &mut self,
        draft: &Draft<'_>,
        cutoff: Points,
        passing: impl Fn(T, Site) -> T,
    ) -> usize {
        let (mut done, mut edges) = (0, 0);
        // Breadth first, so that an entry has time to come from memory while others are read.
        while done < self.len {
            let (Walk { trail, site }, passed) = (self.found[done], self.passed[done]);
            let entry = draft.index.entry(trail.stem);
            self.entries[done] = entry;
            if entry.next_letters().meets(draft.map.site(site).around)
                && trail.most_to_expect(entry) >= cutoff
            {
                edges += draft.map.neighbours(site).len() / 16;
                for &next in draft.map.neighbours(site) {
                    self.step(draft, trail, entry, next, || passing(passed, next));
                }
            }
            done += 1;
        }
        2 * done + 2 * edges
    }
}
