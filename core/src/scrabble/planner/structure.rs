//! What kind of graph a board is, however its nodes are numbered and its edges listed.

use crate::hash;
use crate::scrabble::{Board, Node};
use crate::sort::sort_by_key;

/// A small graph is very dense if most nodes have this many neighbours. A larger game suits a plan
/// better, so it takes one more for each so many nodes,
const VERY_DENSE: usize = 7;
const NODES_PER_DEGREE: usize = 2500;
/// up to where a plan's walks are too many to follow at any size.
const ALWAYS_VERY_DENSE: usize = 16;
/// A node's colour tells of the nodes up to this many edges away.
const COLOUR_RADIUS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum GraphKind {
    /// A line or a ring, with any loops left out.
    Line,
    /// Fewer than 2.5 edges at a node, on average.
    Tree,
    /// About three.
    Loops,
    /// From 3.5 to 6.5.
    Mesh,
    /// So many that one tile nearly always completes a long word.
    Dense,
    /// So many at most nodes that nearly any word has a walk.
    VeryDense,
}

impl GraphKind {
    pub(super) fn of(board: &Board<'_>) -> Self {
        let nodes = board.node_count();
        let degrees = || board.nodes().map(|node| board.neighbours(node).len());
        let many = ALWAYS_VERY_DENSE.min(VERY_DENSE + nodes / NODES_PER_DEGREE);
        let has_no_fork = board.nodes().all(|node| others(board, node).nth(2).is_none());
        match 10 * degrees().sum::<usize>() / nodes {
            _ if has_no_fork && along_line(board).count() == nodes => Self::Line,
            _ if 2 * degrees().filter(|&degree| degree >= many).count() > nodes => Self::VeryDense,
            0..25 => Self::Tree,
            25..35 => Self::Loops,
            35..65 => Self::Mesh,
            _ => Self::Dense,
        }
    }
}

/// The nodes of a line from end to end, or of a ring once round.
pub(super) fn along_line(board: &Board<'_>) -> impl Iterator<Item = Node> {
    let end = board.nodes().find(|&node| others(board, node).nth(1).is_none());
    let first = end.unwrap_or(Node::at(0));
    let step = move |&(before, node): &(Node, Node)| {
        others(board, node).find(|&next| next != before && next != first).map(|next| (node, next))
    };
    core::iter::successors(Some((first, first)), step).map(|(_, node)| node)
}

/// Lists the `nodes` by their colour, which is a hash of what lies around each (colour refinement).
///
/// A small game is so noisy that breaking ties by the board's own numbers would move its score by
/// several percent. `colours` is working space, with a place for each node.
pub(super) fn canonical_order(board: &Board<'_>, nodes: &mut [u32], colours: &mut [u32]) {
    let mix = |colour: u32| hash::scramble(colour.into()) as u32;
    let colours = &mut colours[..nodes.len()];
    for (node, colour) in board.nodes().zip(&mut *colours) {
        let tile = board.tile(node).map_or(0, |tile| tile.index() as u32 + 1);
        *colour = mix(board.multiplier(node) << 8 | tile);
    }
    for _ in 0..COLOUR_RADIUS {
        for (node, next) in board.nodes().zip(&mut *nodes) {
            let around = board.neighbours(node).map(|other| colours[other.index()]);
            *next = mix(around.fold(mix(colours[node.index()]), u32::wrapping_add));
        }
        colours.copy_from_slice(nodes);
    }
    nodes.iter_mut().zip(0..).for_each(|(slot, node)| *slot = node);
    sort_by_key(nodes, |&node| colours[node as usize]);
}

fn others(board: &Board<'_>, node: Node) -> impl Iterator<Item = Node> {
    board.neighbours(node).filter(move |&other| other != node)
}
