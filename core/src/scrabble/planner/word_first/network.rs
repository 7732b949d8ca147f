//! The board with each node's neighbours grouped by their tile, so that a walk finds its next
//! letter without a search. Its sites are the board's nodes, in their canonical order.

use bytemuck::{Pod, Zeroable};

use crate::arena::carved;
use crate::scrabble::planner::{Dimensions, KINDS, Site, Symbol, SymbolSet, numbering};
use crate::scrabble::{Board, Node};
use crate::sort::sort_by_key;

/// Edges beyond this many at a node are left out, which bounds the work at a hub.
const MOST_NEIGHBOURS: usize = 1024;
/// One for each kind of tile, and then the empty nodes, as [`Symbol::NONE`].
const GROUPS: usize = KINDS + 1;
/// The size of a table by multiplier.
pub(super) const MULTIPLIERS: usize = 11;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Place {
    /// The letters that its neighbours can spell.
    pub around: SymbolSet,
    pub multiplier: u32,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Census {
    /// How many sites hold each tile on each multiplier.
    pub holders: [[u32; MULTIPLIERS]; KINDS],
    pub filled: u32,
    /// The edges between two filled sites.
    filled_edges: u32,
    edge_ends: u32,
}

carved! {
    pub(super) struct Network<'m>(sizes: Dimensions) {
        /// The board's node for each site, and the reverse.
        nodes: &'m mut [u32] = take(sizes.nodes as usize),
        sites: &'m mut [Site] = take(sizes.nodes as usize),
        pub places: &'m mut [Place] = take(sizes.nodes as usize),
        /// [`Symbol::NONE`] on an empty site.
        pub tiles: &'m mut [Symbol] = take(sizes.nodes as usize),
        edges: &'m mut [Site] = take(2 * sizes.edges as usize),
        /// By group, then by site: where that group of its neighbours starts in `edges`.
        starts: &'m mut [u32] = take((GROUPS + 1) * sizes.nodes as usize),
        pub census: &'m mut Census = take_one(),
    }
}

impl Network<'_> {
    /// Copies the board. Returns the steps taken.
    pub(super) fn survey(&mut self, board: &Board<'_>) -> u64 {
        numbering::canonical(board, self.nodes, &mut self.starts[..self.places.len()]);
        self.nodes.iter().zip(0..).for_each(|(&node, site)| self.sites[node as usize] = Site(site));
        let (sites, mut end) = (self.places.len(), 0);
        for (site, node) in self.nodes.iter().copied().map(Node::at).enumerate() {
            self.places[site] =
                Place { around: SymbolSet::EMPTY, multiplier: board.multiplier(node) };
            (0..GROUPS).for_each(|group| self.starts[group * sites + site] = end);
            for next in board.neighbours(node).take(MOST_NEIGHBOURS) {
                self.edges[end as usize] = self.sites[next.index()];
                end += 1;
            }
            sort_by_key(&mut self.edges[self.starts[site] as usize..end as usize], |&next| next);
            self.starts[GROUPS * sites + site] = end;
        }
        self.tiles.fill(Symbol::NONE);
        *self.census = Census { edge_ends: end, ..Census::zeroed() };
        let mut steps = 2 * u64::from(end) + 8 * sites as u64;
        for site in Site(0).up_to(Site(self.len())) {
            if let Some(tile) = board.tile(self.node(site)) {
                steps += self.put(board, site, Symbol::of(tile));
            }
        }
        steps
    }

    /// The board's number for a site.
    pub(super) fn node(&self, site: Site) -> Node {
        Node::at(self.nodes[site])
    }

    /// Puts a tile on an empty site. Returns the steps taken.
    pub(super) fn put(&mut self, board: &Board<'_>, site: Site, tile: Symbol) -> u64 {
        self.tiles[site] = tile;
        self.census.holders[tile][self.places[site].multiplier as usize] += 1;
        self.census.filled += 1;
        let mut steps = 1;
        for next in board.neighbours(self.node(site)) {
            let next = self.sites[next.index()];
            self.census.filled_edges += u32::from(self.tiles[next] != Symbol::NONE);
            let empty = self.neighbours(next, Symbol::NONE);
            steps += 4 + empty.len() as u64 / 64;
            if let Some(place) = empty.iter().position(|&other| other == site) {
                self.regroup(next, place, tile);
            }
        }
        steps
    }

    /// Moves the empty neighbour at `place` to the group of `tile`, across those in between.
    fn regroup(&mut self, site: Site, place: usize, tile: Symbol) {
        let sites = self.places.len();
        let mut at = self.starts[KINDS * sites + site.index()] as usize + place;
        for group in (tile.index() + 1..GROUPS).rev() {
            let start = &mut self.starts[group * sites + site.index()];
            self.edges.swap(at, *start as usize);
            at = *start as usize;
            *start += 1;
        }
        self.places[site].around |= tile.spells();
    }

    /// The neighbours that hold `tile`, or the empty ones for [`Symbol::NONE`].
    #[inline]
    pub(super) fn neighbours(&self, site: Site, tile: Symbol) -> &[Site] {
        let at = tile.index() * self.places.len() + site.index();
        &self.edges[self.starts[at] as usize..self.starts[at + self.places.len()] as usize]
    }

    pub(super) fn len(&self) -> u32 {
        self.places.len() as u32
    }

    pub(super) fn mean_degree(&self) -> u32 {
        self.census.edge_ends / self.len()
    }

    /// How many filled neighbours a filled site has on average, in 16ths.
    pub(super) fn filled_degree(&self) -> u32 {
        (32 * u64::from(self.census.filled_edges) / u64::from(self.census.filled.max(1))) as u32
    }
}
