//! How much empty graph lies beyond a site, remembered for the length of one search.

use bytemuck::{Pod, Zeroable};

use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::index::HORIZONS;
use crate::scrabble::planner::map::Map;
use crate::scrabble::planner::{Sizes, take_one};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Room {
    /// The search in which it was measured.
    search: u32,
    /// The empty neighbours.
    pub exits: u16,
    /// The longest path of empty sites from one of them, up to [`HORIZONS`].
    pub depth: u16,
}

pub(super) struct Rooms<'m> {
    rooms: &'m mut [Room],
    search: &'m mut u32,
}

impl<'m> Rooms<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        before.and::<Room>(sizes.nodes as usize).and::<u32>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self { rooms: arena.take(sizes.nodes as usize)?, search: take_one(arena)? })
    }

    pub(super) fn clear(&mut self) {
        self.rooms.fill(Room::zeroed());
        *self.search = 0;
    }

    /// Begins a search.
    pub(super) fn forget(&mut self) {
        *self.search = self.search.wrapping_add(1);
    }

    /// The room beyond `site`, as it was when this search first asked.
    #[inline]
    pub(super) fn at(&mut self, map: &Map<'_>, site: u32) -> Room {
        let room = &mut self.rooms[site as usize];
        if room.search != *self.search {
            let (exits, depth) =
                (map.exits(site).count() as u16, depth(map, site, site, HORIZONS as u16));
            *room = Room { search: *self.search, exits, depth };
        }
        *room
    }
}

/// The longest path of at most `limit` empty sites from `site`, not back through `from`.
fn depth(map: &Map<'_>, site: u32, from: u32, limit: u16) -> u16 {
    let mut deepest = 0;
    for next in map.exits(site).filter(|&next| next != from) {
        deepest = deepest.max(if limit > 1 { 1 + depth(map, next, site, limit - 1) } else { 1 });
        if deepest == limit {
            break;
        }
    }
    deepest
}
