//! The graph, its multipliers and its tiles.
//!
//! A node takes two bytes, a line's edges take none, and other edges take indices no wider than
//! the graph needs, so that 10,000 nodes leave a microcontroller room to think.

mod links;
mod node;
mod packed;

pub(crate) use links::Indexing;
pub use node::{Node, Shape, Square};

use super::Tile;
use crate::arena::{Arena, Footprint, carved};
use crate::{OutOfMemory, Search};
use links::Links;

/// In place of a tile's index.
const EMPTY: u8 = u8::MAX;

/// Why a board cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BoardError {
    /// It does not fit.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// A size or a value is past the limits, or an edge names a node that the board lacks.
    #[error("a value is out of range for the board")]
    OutOfRange,
}

carved! {
    /// An undirected graph with a multiplier on each node, and tiles on some.
    ///
    /// Its methods take a node that is not on the board as an empty one with no edges.
    ///
    /// ```
    /// use parlor_core::scrabble::{Board, Node, Square};
    ///
    /// let [a, b, c] = [0, 1, 2].map(|index| Node::from_index(index).unwrap());
    /// let squares = [Square::new(3, None).unwrap(); 3];
    /// let mut memory = [0; 128];
    /// let board = Board::new(&mut memory, &squares, &[[c, a], [a, b], [b, a]])?;
    /// assert!(board.neighbours(a).eq([b, c]));
    /// # Ok::<(), parlor_core::scrabble::BoardError>(())
    /// ```
    pub struct Board<'m>(shape: Shape) {
        shape: Shape = init(shape),
        multipliers: &'m mut [u8] = take(shape.node_count()),
        tiles: &'m mut [u8] = take(shape.node_count()),
        links: Links<'m> = carve(shape),
    }
}

crate::arena::debug_by!(Board<'_>, shape);

impl<'m> Board<'m> {
    /// The bytes that [`Self::new`] needs for a graph of this shape.
    pub const fn memory_needed(shape: Shape) -> u64 {
        // Indexing the edges takes a second copy of them.
        Links::footprint(Self::footprint(Footprint::EMPTY, shape), shape).bytes()
    }

    /// A board with one square for each node. Edges may be loops, repeat, and come in any order.
    pub fn new(
        memory: &'m mut [u8],
        squares: &[Square],
        edges: &[[Node; 2]],
    ) -> Result<Self, BoardError> {
        let shape = Shape::of(squares.len(), edges).ok_or(BoardError::OutOfRange)?;
        let mut arena = Arena::new(memory, Self::memory_needed(shape))?;
        let mut board = Self::carve(&mut arena, shape)?;
        board.set_squares(0, squares)?;
        if !shape.is_line() {
            board.set_edges(0, edges)?;
            let (scratch, at) = (&mut Links::carve(&mut arena, shape)?, &mut Indexing::default());
            while board.links.index(scratch, shape, at, &mut { u32::MAX }) != Search::Done(()) {}
        }
        Ok(board)
    }

    /// Sets the squares from node `first` on.
    pub(crate) fn set_squares(
        &mut self,
        first: usize,
        squares: &[Square],
    ) -> Result<(), BoardError> {
        if first + squares.len() > self.node_count() {
            return Err(BoardError::OutOfRange);
        }
        for (node, square) in (first..).zip(squares) {
            self.multipliers[node] = square.multiplier;
            self.tiles[node] = square.tile.map_or(EMPTY, |tile| tile.index() as u8);
        }
        Ok(())
    }

    /// Sets the edges from number `first` on.
    pub(crate) fn set_edges(
        &mut self,
        first: usize,
        edges: &[[Node; 2]],
    ) -> Result<(), BoardError> {
        let on_board = edges.as_flattened().iter().all(|&node| self.has(node));
        if !on_board || first + edges.len() > self.shape.edge_count() {
            return Err(BoardError::OutOfRange);
        }
        for (edge, [from, to]) in (first..).zip(edges) {
            self.links.set_edge(edge, from.index(), to.index());
        }
        Ok(())
    }

    /// Makes the board ready once all its edges are set. What it takes from `scratch` is free
    /// again.
    pub(crate) fn index_edges(
        &mut self,
        scratch: &mut Arena<'_>,
        at: &mut Indexing,
        steps: &mut u32,
    ) -> Result<Search<()>, OutOfMemory> {
        if self.shape.is_line() {
            return Ok(Search::Done(()));
        }
        Ok(self.links.index(&mut Links::carve(scratch, self.shape)?, self.shape, at, steps))
    }

    /// The sizes of its graph.
    pub const fn shape(&self) -> Shape {
        self.shape
    }

    /// How many nodes it has.
    pub const fn node_count(&self) -> usize {
        self.shape.node_count()
    }

    /// Its nodes, in order.
    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node> + ExactSizeIterator + use<> {
        (0..self.node_count() as u32).map(Node::at)
    }

    /// Whether the node is on this board.
    pub const fn has(&self, node: Node) -> bool {
        node.index() < self.node_count()
    }

    /// How many times a tile's points count on this node.
    #[inline]
    pub fn multiplier(&self, node: Node) -> u32 {
        self.multipliers.get(node.index()).map_or(1, |&multiplier| multiplier.into())
    }

    /// The tile on this node, unless it is empty.
    #[inline]
    pub fn tile(&self, node: Node) -> Option<Tile> {
        Tile::from_index((*self.tiles.get(node.index())?).into())
    }

    pub(crate) fn square(&self, node: Node) -> Square {
        Square { multiplier: self.multiplier(node) as u8, tile: self.tile(node) }
    }

    /// The nodes one edge away, in order and each once. A loop makes a node its own neighbour.
    #[inline]
    pub fn neighbours(&self, node: Node) -> impl ExactSizeIterator<Item = Node> + Clone {
        self.neighbour_places(node).map(move |place| self.neighbour_at(node, place))
    }

    /// Numbers that [`Self::neighbour_at`] turns into this node's neighbours.
    #[inline]
    pub(crate) fn neighbour_places(&self, node: Node) -> core::ops::Range<usize> {
        if !self.has(node) {
            0..0
        } else if self.shape.is_line() {
            usize::from(node.index() == 0)..1 + usize::from(node.index() + 1 < self.node_count())
        } else {
            self.links.list(node.index())
        }
    }

    #[inline]
    pub(crate) fn neighbour_at(&self, node: Node, place: usize) -> Node {
        let line = self.shape.is_line();
        let index = if line { node.index() + 2 * place - 1 } else { self.links.nodes.get(place) };
        Node::at(index as u32)
    }

    /// Whether an edge joins the two.
    pub fn joins(&self, from: Node, to: Node) -> bool {
        if !(self.has(from) && self.has(to)) {
            false
        } else if self.shape.is_line() {
            from.index().abs_diff(to.index()) == 1
        } else {
            self.links.joins(from.index(), to.index())
        }
    }

    /// Places a legal move's tiles, and returns what its walk scores.
    pub(crate) fn apply(&mut self, play: &super::Move) -> u32 {
        for placement in play.placements() {
            if let Some(slot) = self.tiles.get_mut(placement.node().index()) {
                *slot = placement.tile().index() as u8;
            }
        }
        let points = |&node| self.tile(node).map_or(0, Tile::points) * self.multiplier(node);
        play.walk().iter().map(points).sum()
    }
}
