//! Where a game lost points.
//!
//! A move scores one word, however many tiles it places. So a game at its best fills every node,
//! and lets each tile complete a word of its own.

use std::cmp::Reverse;
use std::collections::HashSet;

use indicatif::HumanCount;
use parlor_core::scrabble::Node;

use super::record::{Played, Record};
use crate::text::counted;

/// One way in which nodes miss their words.
pub struct Loss {
    /// The highest multipliers first.
    pub nodes: Vec<Node>,
    /// How many they are, as in `3 tiles`, and the words that follow that.
    pub count: String,
    pub label: &'static str,
}

pub fn find(record: &Record) -> [Loss; 4] {
    let (mut shared, mut aside, mut walked) = (Vec::new(), Vec::new(), HashSet::<Node>::new());
    for Played { play, .. } in &record.moves {
        let placed = play.placements().iter().map(|placement| placement.node());
        aside.extend(placed.clone().filter(|node| !play.walk().contains(node)));
        // The last tile on the walk completes the word.
        shared.extend(placed.filter(|node| play.walk().contains(node)).rev().skip(1));
        walked.extend(play.walk());
    }
    let (later, unused) = aside.into_iter().partition(|node| walked.contains(node));
    let empty = (0..record.squares.len()).filter(|&node| record.squares[node].tile().is_none());
    let loss = |mut nodes: Vec<Node>, noun, label| {
        nodes.sort_by_key(|&node| (Reverse(record.multiplier(node)), node));
        Loss { count: counted(nodes.len(), noun), nodes, label }
    };
    [
        loss(shared, "tile", "placed with another tile of the same word"),
        loss(later, "tile", "placed off the walk, for a later word"),
        loss(unused, "tile", "placed off the walk, and never in a word"),
        loss(empty.filter_map(Node::from_index).collect(), "node", "left empty"),
    ]
}

pub fn summary(moves: &[Played]) -> String {
    let tiles: usize = moves.iter().map(|played| played.play.placements().len()).sum();
    let idle = HumanCount((tiles - moves.len()) as u64);
    format!("{idle} of {} completed no word", counted(tiles, "tile"))
}
