//! How much empty graph lies beyond a site, remembered for the length of one search.

use bytemuck::{Pod, Zeroable};

use crate::arena::carved;
use crate::scrabble::planner::index::HORIZONS;
use crate::scrabble::planner::map::Map;
use crate::scrabble::planner::{Dimensions, Site};

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Room {
    /// The search in which it was measured.
    search: u32,
    /// The longest path of empty sites from it, up to the search's limit.
    pub depth: u16,
    /// Its empty neighbours.
    pub exits: u8,
    /// The most empty neighbours that one of its empty neighbours has.
    pub next_exits: u8,
}

carved! {
    pub(crate) struct Rooms<'m>(sizes: Dimensions) {
        by_site: &'m mut [Room] = take(sizes.nodes as usize),
        search: &'m mut u32 = take_one(),
        limit: u16 = init(0),
    }
}

impl Rooms<'_> {
    /// A game must begin with this.
    pub(crate) fn clear(&mut self) {
        self.by_site.fill(Room::zeroed());
        *self.search = 0;
    }

    /// Begins a search, which needs no depths beyond `limit`.
    pub(super) fn forget(&mut self, limit: usize) {
        self.limit = limit.clamp(1, HORIZONS) as u16;
        *self.search = self.search.wrapping_add(1);
    }

    /// The room beyond `site`, as it was when this search first asked.
    #[inline]
    pub(super) fn at(&mut self, map: &Map<'_>, site: Site) -> Room {
        let room = &mut self.by_site[site];
        if room.search != *self.search {
            *room = measure(map, site, self.limit, *self.search);
        }
        *room
    }
}

fn measure(map: &Map<'_>, site: Site, limit: u16, search: u32) -> Room {
    let mut room = Room { search, ..Room::zeroed() };
    for next in map.exits(site) {
        room.exits += 1;
        room.next_exits = room.next_exits.max(map.site(next).exits);
        if room.depth < limit {
            room.depth = room.depth.max(path(map, next, site, limit));
        }
    }
    room
}

/// The longest path of at most `limit` empty sites that starts with `site` and does not turn back.
fn path(map: &Map<'_>, site: Site, from: Site, limit: u16) -> u16 {
    let mut longest = 1;
    for next in map.exits(site).filter(|&next| next != from) {
        if longest == limit {
            break;
        }
        longest = longest.max(1 + path(map, next, site, limit - 1));
    }
    longest
}
