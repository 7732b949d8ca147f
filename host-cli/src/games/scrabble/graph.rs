//! Walks and prunes a case's graph.

use indexmap::IndexSet;
use parlor_core::scrabble::Node;

use super::format::Case;

/// The nodes that the first one reaches, nearest first.
pub fn breadth_first(case: &Case) -> Vec<usize> {
    let mut neighbours = vec![Vec::new(); case.squares.len()];
    for [a, b] in case.edges.iter().map(|ends| ends.map(Node::index)) {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let (mut order, mut done) = (IndexSet::from([0]), 0);
    while let Some(&node) = order.get_index(done) {
        order.extend(neighbours[node].iter().copied());
        done += 1;
    }
    order.into_iter().collect()
}

/// Keeps only these nodes, numbered in this order, and the edges between them.
pub fn keep(case: &mut Case, nodes: &[usize]) {
    let mut renumbered = vec![None; case.squares.len()];
    for (new, &old) in nodes.iter().enumerate() {
        renumbered[old] = Node::from_index(new);
    }
    case.squares = nodes.iter().map(|&node| case.squares[node]).collect();
    let kept = |&[a, b]: &[Node; 2]| Some([renumbered[a.index()]?, renumbered[b.index()]?]);
    case.edges = case.edges.iter().filter_map(kept).collect();
}
