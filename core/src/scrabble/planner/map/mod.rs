//! The planner's own copy of the board, on which it tries tiles out.
//!
//! Nodes are renumbered as *sites*, in the order in which they are planned. In a sparse
//! graph near nodes get near numbers, and a line runs from end to end. Loops are left out.

use bytemuck::{Pod, Zeroable};

use super::{Dimensions, Site, Symbol, SymbolSet};
use crate::arena::carved;
use crate::scrabble::{Board, Node};
use crate::sort::sort_by_key;

/// Edges beyond this many at a node are left out, which bounds the work at a star's centre.
const MOST_NEIGHBOURS: usize = 32;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct SiteInfo {
    first_edge: u32,
    /// The letters that its tile can spell: none if it is empty, and all for a blank.
    pub spells: SymbolSet,
    /// The letters that its neighbours can spell.
    pub around: SymbolSet,
    pub degree: u8,
    /// How many neighbours are empty.
    pub exits: u8,
    pub multiplier: u8,
    /// What a visit scores.
    pub worth: u8,
}

impl SiteInfo {
    #[inline]
    pub(super) fn is_empty(self) -> bool {
        self.spells == SymbolSet::EMPTY
    }

    #[inline]
    pub(super) fn is_blank(self) -> bool {
        self.spells == SymbolSet::LETTERS
    }

    pub(super) fn tile(self) -> Option<Symbol> {
        if self.is_blank() { Some(Symbol::BLANK) } else { self.spells.first() }
    }
}

carved! {
    pub(super) struct Map<'m>(sizes: Dimensions) {
        sites: &'m mut [SiteInfo] = take(sizes.nodes as usize),
        edges: &'m mut [Site] = take(2 * sizes.edges as usize),
        /// The board's node for each site, and the reverse.
        nodes: &'m mut [u32] = take(sizes.nodes as usize),
        numbers: &'m mut [u32] = take(sizes.nodes as usize),
    }
}

impl Map<'_> {
    /// Copies the board, with the tiles that are on it. `number` is a [`super::numbering`].
    pub(super) fn survey(&mut self, board: &Board<'_>, number: impl Fn(&mut [u32], &mut [u32])) {
        number(self.nodes, self.numbers);
        self.nodes.iter().zip(0..).for_each(|(&node, site)| self.numbers[node as usize] = site);
        let mut first_edge = 0;
        for (site, &node) in self.sites.iter_mut().zip(&*self.nodes) {
            *site = SiteInfo {
                first_edge,
                multiplier: board.multiplier(Node::at(node)) as u8,
                ..SiteInfo::zeroed()
            };
            first_edge += board.neighbours(Node::at(node)).len().min(MOST_NEIGHBOURS) as u32;
        }
        for site in self.sites() {
            for node in board.neighbours(self.node(site)) {
                self.join(site, Site(self.numbers[node.index()]));
            }
        }
        for site in self.sites() {
            let edges = self.edge_range(site);
            sort_by_key(&mut self.edges[edges], |&next| next);
            if let Some(tile) = board.tile(self.node(site)) {
                self.put(site, Symbol::of(tile));
            }
        }
    }

    fn join(&mut self, low: Site, high: Site) {
        let has_room = |site| usize::from(self.site(site).degree) < MOST_NEIGHBOURS;
        if low < high && has_room(low) && has_room(high) {
            for (from, to) in [(low, high), (high, low)] {
                let site = &mut self.sites[from];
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

    /// All the sites, in order.
    pub(super) fn sites(&self) -> impl DoubleEndedIterator<Item = Site> + Clone + use<> {
        (0..self.len()).map(Site)
    }

    /// The board's number for a site.
    pub(super) fn node(&self, site: Site) -> Node {
        Node::at(self.nodes[site])
    }

    #[inline]
    pub(super) fn site(&self, site: Site) -> SiteInfo {
        self.sites[site]
    }

    #[inline]
    pub(super) fn neighbours(&self, site: Site) -> &[Site] {
        &self.edges[self.edge_range(site)]
    }

    /// The empty neighbours.
    #[inline]
    pub(super) fn exits(&self, site: Site) -> impl Iterator<Item = Site> {
        self.neighbours(site).iter().copied().filter(|&next| self.site(next).is_empty())
    }

    /// The letters that a site's neighbours can spell, sketched ones included.
    #[inline]
    pub(super) fn spelt_around(&self, site: Site) -> SymbolSet {
        self.neighbours(site)
            .iter()
            .fold(SymbolSet::EMPTY, |set, &next| set | self.site(next).spells)
    }

    #[inline]
    fn edge_range(&self, site: Site) -> core::ops::Range<usize> {
        let SiteInfo { first_edge, degree, .. } = self.site(site);
        first_edge as usize..first_edge as usize + usize::from(degree)
    }

    /// Puts a tile on an empty site.
    pub(super) fn put(&mut self, site: Site, tile: Symbol) {
        self.sketch(site, tile);
        let spells = self.site(site).spells;
        for &next in &self.edges[self.edge_range(site)] {
            let next = &mut self.sites[next];
            next.around |= spells;
            next.exits -= 1;
        }
    }

    /// Undoes [`Self::put`].
    pub(super) fn lift(&mut self, site: Site) {
        self.erase(site);
        for edge in self.edge_range(site) {
            let next = self.edges[edge];
            let around = self.spelt_around(next);
            let next = &mut self.sites[next];
            next.around = around;
            next.exits += 1;
        }
    }

    /// Marks a site that has a blank or is kept for one, by a multiplier of 0.
    pub(super) fn keep_for_blank(&mut self, site: Site) {
        self.sites[site].multiplier = 0;
    }

    /// As [`Self::put`], but quicker, for the neighbours are not told.
    #[inline]
    pub(super) fn sketch(&mut self, site: Site, tile: Symbol) {
        let site = &mut self.sites[site];
        site.spells = tile.spells();
        site.worth = tile.points().0 as u8 * site.multiplier;
    }

    /// Undoes [`Self::sketch`].
    #[inline]
    pub(super) fn erase(&mut self, site: Site) {
        self.sites[site].spells = SymbolSet::EMPTY;
    }
}

#[cfg(test)]
mod tests;
