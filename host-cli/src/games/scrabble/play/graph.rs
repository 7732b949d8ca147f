//! The ways between the nodes of a grid.

use parlor_core::scrabble::Node;
use parlor_core::scrabble::play::Grid;

pub fn is_joined(grid: &Grid, a: usize, b: usize) -> bool {
    grid.edges().any(|edge| edge.map(Node::index) == [a.min(b), a.max(b)])
}

/// To the right, below, to the left and above, as far as there are edges.
pub fn neighbours(grid: &Grid, node: usize) -> impl Iterator<Item = usize> + Clone {
    let columns = usize::from(grid.width());
    let around = [node + 1, node + columns, node.wrapping_sub(1), node.wrapping_sub(columns)];
    around.into_iter().filter(move |&other| is_joined(grid, node, other))
}
