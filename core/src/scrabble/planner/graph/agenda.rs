//! The empty sites still to be tried, highest toll first.

use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::{Sizes, take_one};
use bytemuck::{Pod, Zeroable};

/// Tolls run from 0 to one less than this.
const TOLLS: usize = 256;
const NONE: u32 = u32::MAX;

/// A site's place in the list for its toll.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Item {
    /// [`NONE`] if it is not on the agenda.
    toll: u32,
    previous: u32,
    next: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Lists {
    first: [u32; TOLLS],
    /// No list above this holds a site.
    highest: u32,
}

pub(super) struct Agenda<'m> {
    items: &'m mut [Item],
    lists: &'m mut Lists,
}

impl<'m> Agenda<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        before.and::<Item>(sizes.nodes as usize).and::<Lists>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self { items: arena.take(sizes.nodes as usize)?, lists: take_one(arena)? })
    }

    pub(super) fn clear(&mut self) {
        self.items.fill(Item { toll: NONE, previous: NONE, next: NONE });
        self.lists.first.fill(NONE);
        self.lists.highest = 0;
    }

    /// Has `site` tried at `toll`, instead of any toll that it had.
    pub(super) fn add(&mut self, site: u32, toll: i32) {
        self.remove(site);
        let toll = toll.clamp(0, TOLLS as i32 - 1) as u32;
        let next = core::mem::replace(&mut self.lists.first[toll as usize], site);
        self.items[site as usize] = Item { toll, previous: NONE, next };
        if let Some(next) = self.items.get_mut(next as usize) {
            next.previous = site;
        }
        self.lists.highest = self.lists.highest.max(toll);
    }

    /// Takes the site with the highest toll, and of those the one added last.
    pub(super) fn pop(&mut self) -> Option<(u32, i32)> {
        while self.lists.first[self.lists.highest as usize] == NONE {
            self.lists.highest = self.lists.highest.checked_sub(1)?;
        }
        let site = self.lists.first[self.lists.highest as usize];
        self.remove(site);
        Some((site, self.lists.highest as i32))
    }

    fn remove(&mut self, site: u32) {
        let Item { toll, previous, next } = self.items[site as usize];
        if toll == NONE {
            return;
        }
        self.items[site as usize].toll = NONE;
        match self.items.get_mut(previous as usize) {
            Some(previous) => previous.next = next,
            None => self.lists.first[toll as usize] = next,
        }
        if let Some(next) = self.items.get_mut(next as usize) {
            next.previous = previous;
        }
    }
}
