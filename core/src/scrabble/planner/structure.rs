//! What kind of graph a board is, however its nodes are numbered and its edges listed.

use crate::scrabble::{Board, Node};

/// A small graph is very dense if most nodes have this many neighbours. A larger game suits a plan
/// better, so it takes one more for each so many nodes,
const VERY_DENSE: usize = 7;
const NODES_PER_DEGREE: usize = 2500;
/// up to where a plan's walks are too many to follow at any size.
const ALWAYS_VERY_DENSE: usize = 16;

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

fn others(board: &Board<'_>, node: Node) -> impl Iterator<Item = Node> {
    board.neighbours(node).filter(move |&other| other != node)
}
