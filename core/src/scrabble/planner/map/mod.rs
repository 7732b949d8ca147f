//! The planner's own copy of the board, on which it tries tiles out.
//!
//! Nodes are renumbered as *sites*, in the order in which they are planned. In a sparse
//! graph near nodes get near numbers, and a line runs from end to end. Loops are left out.

mod numbering;

use bytemuck::{Pod, Zeroable};

use super::Sizes;
use super::letters::{BLANK, EVERY_LETTER, points};
use super::tuning::Tuning;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::{Board, Node};
use numbering::Branch;

/// Edges beyond this many at a node are left out, which bounds the work at a star's centre.
const MOST_NEIGHBOURS: usize = 32;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Site {
    first_edge: u32,
    /// The letters that its tile can spell: none if it is empty, and all for a blank.
    pub spells: u32,
    /// The letters that its neighbours can spell.
    pub around: u32,
    pub degree: u8,
    /// How many neighbours are empty.
    pub exits: u8,
    pub multiplier: u8,
    /// What a visit scores.
    pub worth: u8,
}

impl Site {
    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.spells == 0
    }

    #[inline]
    pub(super) fn is_blank(self) -> bool {
        self.spells == EVERY_LETTER
    }

    pub(super) fn tile(self) -> Option<u8> {
        match self.spells {
            0 => None,
            EVERY_LETTER => Some(BLANK),
            letter => Some(letter.trailing_zeros() as u8),
        }
    }
}

pub(super) struct Map<'m> {
    sites: &'m mut [Site],
    edges: &'m mut [u32],
    /// The board's node for each site.
    nodes: &'m mut [u32],
    forest: &'m mut [Branch],
}

impl<'m> Map<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        let nodes = sizes.nodes as usize;
        before
            .and::<Site>(nodes)
            .and::<u32>(2 * sizes.edges as usize)
            .and::<u32>(nodes)
            .and::<Branch>(nodes)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        let nodes = sizes.nodes as usize;
        Ok(Self {
            sites: arena.take(nodes)?,
            edges: arena.take(2 * sizes.edges as usize)?,
            nodes: arena.take(nodes)?,
            forest: arena.take(nodes)?,
        })
    }

    /// Copies the board, with the tiles that are on it.
    pub(super) fn survey(&mut self, board: &Board<'_>, tuning: &Tuning) {
        if tuning.core_neighbours > 0 {
            self.grow_core(board, tuning);
        } else {
            self.span(board);
            self.number();
        }
        for (branch, node) in self.forest.iter().zip(0..) {
            self.nodes[branch.site as usize] = node;
        }
        let mut first_edge = 0;
        for (site, &node) in self.sites.iter_mut().zip(&*self.nodes) {
            *site = Site {
                first_edge,
                multiplier: board.multiplier(Node::at(node)) as u8,
                ..Site::zeroed()
            };
            first_edge += board.neighbours(Node::at(node)).len().min(MOST_NEIGHBOURS) as u32;
        }
        for site in 0..self.len() {
            for node in board.neighbours(self.node(site)) {
                self.join(site, self.forest[node.index()].site);
            }
        }
        for site in 0..self.len() {
            if let Some(tile) = board.tile(self.node(site)) {
                self.put(site, tile.index() as u8);
            }
        }
    }

    fn join(&mut self, low: u32, high: u32) {
        let has_room = |site| usize::from(self.site(site).degree) < MOST_NEIGHBOURS;
        if low < high && has_room(low) && has_room(high) {
            for (from, to) in [(low, high), (high, low)] {
                let site = &mut self.sites[from as usize];
                self.edges[site.first_edge as usize + usize::from(site.degree)] = to;
                site.degree += 1;
                site.exits += 1;
            }
        }
    }

    /// How many sites there are.
    #[inline]
    pub(super) fn len(&self) -> u32 {
        self.sites.len() as u32
    }

    /// The board's number for a site.
    pub(super) fn node(&self, site: u32) -> Node {
        Node::at(self.nodes[site as usize])
    }

    #[inline]
    pub(super) fn site(&self, site: u32) -> Site {
        self.sites[site as usize]
    }

    #[inline]
    pub(super) fn neighbours(&self, site: u32) -> &[u32] {
        &self.edges[self.edge_range(site)]
    }

    /// The empty neighbours.
    #[inline]
    pub(super) fn exits(&self, site: u32) -> impl Iterator<Item = u32> {
        self.neighbours(site).iter().copied().filter(|&next| self.site(next).is_empty())
    }

    /// The letters that a site's neighbours can spell, sketched ones included.
    #[inline]
    pub(super) fn spelt_around(&self, site: u32) -> u32 {
        self.neighbours(site).iter().fold(0, |set, &next| set | self.site(next).spells)
    }

    #[inline]
    fn edge_range(&self, site: u32) -> core::ops::Range<usize> {
        let Site { first_edge, degree, .. } = self.site(site);
        first_edge as usize..first_edge as usize + usize::from(degree)
    }

    /// Puts a tile on an empty site.
    pub(super) fn put(&mut self, site: u32, tile: u8) {
        self.sketch(site, tile);
        let spells = self.site(site).spells;
        for &next in &self.edges[self.edge_range(site)] {
            let next = &mut self.sites[next as usize];
            next.around |= spells;
            next.exits -= 1;
        }
    }

    /// Undoes [`Self::put`].
    pub(super) fn lift(&mut self, site: u32) {
        self.erase(site);
        for edge in self.edge_range(site) {
            let next = self.edges[edge];
            let around = self.spelt_around(next);
            let next = &mut self.sites[next as usize];
            next.around = around;
            next.exits += 1;
        }
    }

    /// As [`Self::put`], but quicker, for the neighbours are not told.
    #[inline]
    pub(super) fn sketch(&mut self, site: u32, tile: u8) {
        let site = &mut self.sites[site as usize];
        site.spells = if tile == BLANK { EVERY_LETTER } else { 1 << tile };
        site.worth = points(tile) as u8 * site.multiplier;
    }

    /// Undoes [`Self::sketch`].
    #[inline]
    pub(super) fn erase(&mut self, site: u32) {
        self.sites[site as usize].spells = 0;
    }
}

#[cfg(test)]
mod tests;
