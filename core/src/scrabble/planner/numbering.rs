//! The orders in which nodes become sites.
//!
//! Each function lists all the `nodes`, and most have a second place for each to work in.

use core::cmp::Reverse;

use super::structure::along_line;
use super::tuning::Tuning;
use crate::hash;
use crate::scrabble::{Board, Node};
use crate::sort::sort_by_key;

/// A core grows in this many rounds, of at least so many nodes. With smaller rounds, words
/// wait for more recent tiles, and too few are ready at once to suit the rack.
const ROUNDS: usize = 64;
const LEAST_ROUND: usize = 500;
/// A node's colour tells of the nodes up to this many edges away.
const COLOUR_RADIUS: u32 = 5;

/// Along a line, or once round a ring.
pub(super) fn end_to_end(board: &Board<'_>, nodes: &mut [u32]) {
    nodes.iter_mut().zip(along_line(board)).for_each(|(slot, node)| *slot = node.index() as u32);
}

/// Depth first through a spanning forest, so that near nodes of a sparse graph get near numbers.
pub(super) fn depth_first(board: &Board<'_>, nodes: &mut [u32], parents: &mut [u32]) {
    span(board, nodes, parents);
    let mut roots = (0..nodes.len() as u32).filter(|&node| parents[node as usize] == node);
    // The nodes that wait are a stack at the end of the list.
    let mut top = nodes.len();
    for listed in 0..nodes.len() {
        let node = nodes.get(top).copied().or_else(|| roots.next()).unwrap_or(0);
        (nodes[listed], top) = (node, nodes.len().min(top + 1));
        for child in
            neighbours(board, node).filter(|&it| it != node && parents[it as usize] == node)
        {
            top -= 1;
            nodes[top] = child;
        }
    }
}

/// Finds each node's parent in a forest that is grown breadth first from leaves. A root is its own.
fn span(board: &Board<'_>, queue: &mut [u32], parents: &mut [u32]) {
    const UNREACHED: u32 = u32::MAX;
    parents.fill(UNREACHED);
    let (all, mut visited, mut reached) = (0..queue.len() as u32, 0, 0);
    for root in all.clone().filter(|&node| neighbours(board, node).len() < 2).chain(all) {
        if parents[root as usize] == UNREACHED {
            (parents[root as usize], queue[reached], reached) = (root, root, reached + 1);
        }
        while let Some(&parent) = queue[..reached].get(visited) {
            for node in neighbours(board, parent) {
                if parents[node as usize] == UNREACHED {
                    (parents[node as usize], queue[reached], reached) = (parent, node, reached + 1);
                }
            }
            visited += 1;
        }
    }
}

fn neighbours(board: &Board<'_>, node: u32) -> impl ExactSizeIterator<Item = u32> {
    board.neighbours(Node::at(node)).map(|next| next.index() as u32)
}

/// From a core outwards, for a graph with many cycles. Nodes with many neighbours already listed
/// come first, as they can complete long words, and so do high multipliers, which more words can
/// then pass.
pub(super) fn from_core(board: &Board<'_>, tuning: &Tuning, nodes: &mut [u32], merits: &mut [u32]) {
    for ((node, slot), merit) in board.nodes().zip(&mut *nodes).zip(&mut *merits) {
        // A tile that is given is there from the start.
        let for_tile = if board.tile(node).is_some() { u32::MAX / 2 } else { 0 };
        let for_multiplier = board.multiplier(node) * tuning.numbering.per_multiplier;
        *merit = for_tile + for_multiplier + 2 * board.neighbours(node).len() as u32;
        *slot = node.index() as u32;
    }
    let size = nodes.len().div_ceil(ROUNDS).max(LEAST_ROUND);
    for first in (0..nodes.len()).step_by(size) {
        let rest = &mut nodes[first..];
        let last = size.min(rest.len()) - 1;
        rest.select_nth_unstable_by_key(last, |&node| (Reverse(merits[node as usize]), node));
        rest[..=last].sort_unstable();
        for next in rest[..=last].iter().flat_map(|&node| neighbours(board, node)) {
            merits[next as usize] += tuning.numbering.per_neighbour;
        }
    }
}

/// By their colour, which is a hash of what lies around each (colour refinement).
///
/// A small game is so noisy that breaking ties by the board's own numbers would move its score by
/// several percent.
pub(super) fn canonical(board: &Board<'_>, nodes: &mut [u32], colours: &mut [u32]) {
    let mix = |colour: u32| hash::scramble(colour.into()) as u32;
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
