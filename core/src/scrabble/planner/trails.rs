//! For each filled site, the walks that end there and could still become words.
//!
//! A new tile extends its neighbours' trails, so no walk is ever followed twice.

use core::iter::successors;

use bytemuck::{Pod, Zeroable};

use super::trail::Trail;
use super::walks::{MOST_WALKS, Walk};
use super::{Dimensions, Site};
use crate::arena::carved;

const PER_CHUNK: usize = 15;
const NONE: u32 = u32::MAX;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Chunk {
    /// The site's next older chunk, or the next free one.
    next: u32,
    len: u32,
    trails: [Trail; PER_CHUNK],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Pool {
    first_free: u32,
    /// Chunks from here on were never used, so their memory need not be resident.
    untouched: u32,
}

carved! {
    /// A stack of trails for each site, in chunks from one pool.
    pub(super) struct Trails<'m>(sizes: Dimensions) {
        newest: &'m mut [u32] = take(sizes.nodes as usize),
        chunks: &'m mut [Chunk] = take(2 * sizes.edges as usize + 1024),
        pool: &'m mut Pool = take_one(),
        /// The site of each trail that was added last.
        latest: &'m mut [Site] = take(MOST_WALKS),
        latest_len: usize = init(0),
    }
}

impl Trails<'_> {
    pub(super) fn clear(&mut self) {
        self.newest.fill(NONE);
        *self.pool = Pool { first_free: NONE, untouched: 0 };
    }

    /// The trails that end at any of `sites`.
    #[inline]
    pub(super) fn at(&self, sites: &[Site]) -> impl Iterator<Item = &Trail> {
        let chunk = |number: u32| self.chunks.get(number as usize);
        let chunks =
            move |&site: &Site| successors(chunk(self.newest[site]), move |it| chunk(it.next));
        sites.iter().flat_map(chunks).flat_map(|chunk| &chunk.trails[..chunk.len as usize])
    }

    /// Adds the trails of some walks, as far as there is room.
    pub(super) fn add<'w>(&mut self, walks: impl Iterator<Item = &'w Walk>) {
        self.latest_len = 0;
        for &Walk { trail, site, .. } in walks {
            let newest = self.chunks.get(self.newest[site] as usize);
            if newest.is_some_and(|chunk| (chunk.len as usize) < PER_CHUNK) || self.add_chunk(site)
            {
                let chunk = &mut self.chunks[self.newest[site] as usize];
                (chunk.trails[chunk.len as usize], chunk.len) = (trail, chunk.len + 1);
                (self.latest[self.latest_len], self.latest_len) = (site, self.latest_len + 1);
            }
        }
    }

    /// Undoes the last [`Self::add`].
    pub(super) fn take_back(&mut self) {
        for place in 0..self.latest_len {
            let site = self.latest[place];
            let chunk = &mut self.chunks[self.newest[site] as usize];
            chunk.len -= 1;
            if chunk.len == 0 {
                self.free_chunk(site);
            }
        }
    }

    /// Drops all of a site's trails.
    pub(super) fn forget(&mut self, site: Site) {
        while self.newest[site] != NONE {
            self.free_chunk(site);
        }
    }

    fn add_chunk(&mut self, site: Site) -> bool {
        let mut chunk = self.pool.first_free;
        if chunk != NONE {
            self.pool.first_free = self.chunks[chunk as usize].next;
        } else if (self.pool.untouched as usize) < self.chunks.len() {
            chunk = self.pool.untouched;
            self.pool.untouched += 1;
        } else {
            return false;
        }
        self.chunks[chunk as usize].next = core::mem::replace(&mut self.newest[site], chunk);
        self.chunks[chunk as usize].len = 0;
        true
    }

    fn free_chunk(&mut self, site: Site) {
        let chunk = self.newest[site];
        self.newest[site] = self.chunks[chunk as usize].next;
        self.chunks[chunk as usize].next = core::mem::replace(&mut self.pool.first_free, chunk);
    }
}
