//! Where a game lost points.
//!
//! A move scores one word, however many tiles it places. So a game at its best fills every node,
//! and lets each tile complete a word of its own.

use parlor_core::scrabble::{Node, Square};

use super::record::Played;

/// How a node missed its word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Loss {
    /// Its tile was on its move's walk, as was a later tile of that move.
    Shared,
    /// Its tile was placed off the walk, and a later word went through it.
    Aside,
    /// No walk ever went through its tile.
    Unused,
    Empty,
}

impl Loss {
    pub const ALL: [Self; 4] = [Self::Shared, Self::Aside, Self::Unused, Self::Empty];

    /// What follows the number of such nodes.
    pub fn label(self) -> &'static str {
        match self {
            Self::Shared => "placed with another tile of the same word",
            Self::Aside => "placed off the walk, for a later word",
            Self::Unused => "placed off the walk, and never in a word",
            Self::Empty => "left empty",
        }
    }
}

/// The nodes of each of [`Loss::ALL`], the highest multipliers first.
pub fn find(squares: &[Square], moves: &[Played]) -> [Vec<Node>; 4] {
    let is_empty = |square: &Square| square.tile().is_none();
    let mut losses: Vec<_> = squares.iter().map(|it| is_empty(it).then_some(Loss::Empty)).collect();
    for Played { play, .. } in moves {
        let placed = || play.placements().iter().map(|placement| placement.node());
        let completing = placed().rfind(|node| play.walk().contains(node));
        for node in placed() {
            let loss = if play.walk().contains(&node) { Loss::Shared } else { Loss::Unused };
            losses[node.index()] = (Some(node) != completing).then_some(loss);
        }
        for node in play.walk() {
            if let Some(loss @ Loss::Unused) = &mut losses[node.index()] {
                *loss = Loss::Aside;
            }
        }
    }
    Loss::ALL.map(|loss| {
        let lost = (0..squares.len()).filter(|&node| losses[node] == Some(loss));
        let mut nodes: Vec<_> = lost.filter_map(Node::from_index).collect();
        nodes.sort_by_key(|node| std::cmp::Reverse(squares[node.index()].multiplier()));
        nodes
    })
}
