//! Follows walks over the filled sites for as long as they spell the start or the end of a word.

use bytemuck::{Pod, Zeroable};

use super::index::Index;
use super::map::Map;
use super::trail::Trail;
use super::{Points, Site};
use crate::arena::carved;

/// Bounds the walks of one search, which on a clique are countless.
pub(super) const MOST_WALKS: usize = 8192;

/// A trail, and where it has come to.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Walk {
    pub trail: Trail,
    pub site: Site,
    /// What the caller wants to know of the sites that it has passed.
    pub passed: u32,
}

carved! {
    pub(super) struct Walks<'m>() {
        found: &'m mut [Walk] = take(MOST_WALKS),
        len: usize = init(0),
    }
}

impl Walks<'_> {
    /// Begins a search.
    pub(super) fn clear(&mut self) {
        self.len = 0;
    }

    /// The walks that the search has followed.
    #[inline]
    pub(super) fn all(&self) -> &[Walk] {
        &self.found[..self.len]
    }

    /// Queues each way for a trail to go on to `site`.
    #[inline]
    pub(super) fn step(
        &mut self,
        index: &Index<'_>,
        map: &Map<'_>,
        trail: Trail,
        site: Site,
        passed: impl Fn() -> u32,
    ) {
        let (entry, there) = (index.entry(trail.stem), map.site(site));
        for letter in trail.ways_onto(entry, there).iter() {
            if let Some(walk) = self.found.get_mut(self.len) {
                *walk = Walk { trail: trail.onto(entry, there, letter), site, passed: passed() };
                index.prefetch(walk.trail.stem);
                self.len += 1;
            }
        }
    }

    /// Follows the queued walks while their best word would score `cutoff`. `passing` adds a site
    /// to what a walk has passed. Returns the steps taken.
    pub(super) fn follow(
        &mut self,
        index: &Index<'_>,
        map: &Map<'_>,
        cutoff: Points,
        passing: impl Fn(u32, Site) -> u32,
    ) -> usize {
        let (mut done, mut edges) = (0, 0);
        // Breadth first, so that an entry has time to come from memory while others are read.
        while let Some(&Walk { trail, site, passed }) = self.all().get(done) {
            let entry = index.entry(trail.stem);
            if entry.next_letters().meets(map.site(site).around)
                && trail.most_to_expect(entry) >= cutoff
            {
                edges += map.neighbours(site).len() / 16;
                for &next in map.neighbours(site) {
                    self.step(index, map, trail, next, || passing(passed, next));
                }
            }
            done += 1;
        }
        2 * done + 2 * edges
    }
}
