//! The sizes that decide how the planner's memory is laid out.

use super::structure::GraphKind;
use crate::scrabble::{Dictionary, Shape};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Dimensions {
    pub(super) kind: GraphKind,
    /// How many words there is room for.
    pub(super) words: u32,
    /// The letters in the whole dictionary.
    pub(super) letters: u32,
    pub(super) nodes: u32,
    pub(super) edges: u32,
}

impl Dimensions {
    pub(super) const fn new(kind: GraphKind, shape: Shape, dictionary: &Dictionary<'_>) -> Self {
        Self {
            kind,
            words: dictionary.word_count() as u32,
            letters: dictionary.letter_count() as u32,
            nodes: shape.node_count() as u32,
            edges: shape.edge_count() as u32,
        }
    }
}
