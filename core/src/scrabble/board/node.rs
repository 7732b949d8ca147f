//! The checked values of which a board is made.

use core::fmt;

use serde::{Deserialize, Serialize};

use super::BoardError;
use crate::scrabble::Tile;

/// A node of the graph. It shows as the contest numbers it, from 1.
///
/// ```
/// use parlor_core::scrabble::Node;
///
/// assert_eq!(Node::from_index(0).unwrap().to_string(), "1");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(try_from = "u32")]
pub struct Node(u32);

impl Node {
    /// The node with this index, from 0, unless no board is so large.
    pub const fn from_index(index: usize) -> Option<Self> {
        if index < Shape::MAX_NODES { Some(Self(index as u32)) } else { None }
    }

    /// For an index that is known to be on a board.
    pub(crate) const fn at(index: u32) -> Self {
        Self(index)
    }

    /// Its index, from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u32> for Node {
    type Error = BoardError;

    fn try_from(index: u32) -> Result<Self, BoardError> {
        Self::from_index(index as usize).ok_or(BoardError::OutOfRange)
    }
}

impl fmt::Display for Node {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        (self.0 + 1).fmt(out)
    }
}

/// What is on a node: its multiplier, and perhaps a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(try_from = "(u8, Option<Tile>)", into = "(u8, Option<Tile>)")]
pub struct Square {
    pub(super) multiplier: u8,
    pub(super) tile: Option<Tile>,
}

impl Square {
    /// The highest multiplier. The lowest is 1.
    pub const MAX_MULTIPLIER: u8 = 10;

    /// A square, unless the multiplier is out of range.
    pub const fn new(multiplier: u8, tile: Option<Tile>) -> Option<Self> {
        if matches!(multiplier, 1..=Self::MAX_MULTIPLIER) {
            Some(Self { multiplier, tile })
        } else {
            None
        }
    }

    /// How many times a tile's points count here.
    pub const fn multiplier(self) -> u8 {
        self.multiplier
    }

    /// The tile, unless the node is empty.
    pub const fn tile(self) -> Option<Tile> {
        self.tile
    }
}

impl From<Square> for (u8, Option<Tile>) {
    fn from(square: Square) -> Self {
        (square.multiplier, square.tile)
    }
}

impl TryFrom<(u8, Option<Tile>)> for Square {
    type Error = BoardError;

    fn try_from((multiplier, tile): (u8, Option<Tile>)) -> Result<Self, BoardError> {
        Self::new(multiplier, tile).ok_or(BoardError::OutOfRange)
    }
}

/// The sizes of a graph, which decide the memory that its board needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(try_from = "(u32, Option<u32>)", into = "(u32, Option<u32>)")]
pub struct Shape {
    nodes: u32,
    /// None for a line.
    edges: Option<u32>,
}

impl Shape {
    /// The most nodes in a graph.
    pub const MAX_NODES: usize = 2_000_000;

    /// The most edges in a graph, counting repeats.
    pub const MAX_EDGES: usize = 4_000_000;

    /// Any graph, unless it has no node or is past the limits.
    pub const fn graph(nodes: usize, edges: usize) -> Option<Self> {
        if matches!(nodes, 1..=Self::MAX_NODES) && edges <= Self::MAX_EDGES {
            Some(Self { nodes: nodes as u32, edges: Some(edges as u32) })
        } else {
            None
        }
    }

    /// A graph in which each node is joined to the next and no other. Its edges take no memory.
    pub const fn line(nodes: usize) -> Option<Self> {
        match Self::graph(nodes, 0) {
            Some(graph) => Some(Self { edges: None, ..graph }),
            None => None,
        }
    }

    /// A [`line`](Self::line) if these edges make one, and otherwise a [`graph`](Self::graph).
    pub fn of(nodes: usize, edges: &[[Node; 2]]) -> Option<Self> {
        let in_line = |(index, &[from, to]): (usize, &[Node; 2])| {
            from.min(to).index() == index && from.max(to).index() == index + 1
        };
        if edges.len() + 1 == nodes && edges.iter().enumerate().all(in_line) {
            Self::line(nodes)
        } else {
            Self::graph(nodes, edges.len())
        }
    }

    /// How many nodes there are.
    pub const fn node_count(self) -> usize {
        self.nodes as usize
    }

    /// How many edges there are, counting repeats.
    pub const fn edge_count(self) -> usize {
        match self.edges {
            Some(edges) => edges as usize,
            None => self.node_count() - 1,
        }
    }

    /// Whether the edges go without saying.
    pub const fn is_line(self) -> bool {
        self.edges.is_none()
    }
}

impl From<Shape> for (u32, Option<u32>) {
    fn from(shape: Shape) -> Self {
        (shape.nodes, shape.edges)
    }
}

impl TryFrom<(u32, Option<u32>)> for Shape {
    type Error = BoardError;

    fn try_from((nodes, edges): (u32, Option<u32>)) -> Result<Self, BoardError> {
        let shape = Self::graph(nodes as usize, edges.unwrap_or(0) as usize);
        shape.and(Some(Self { nodes, edges })).ok_or(BoardError::OutOfRange)
    }
}
