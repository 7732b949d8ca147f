//! The words of a game so far, and the board that they leave.

use parlor_core::Word;
use parlor_core::scrabble::play::Grid;
use parlor_core::scrabble::{Node, Square};

pub struct Record {
    grid: Grid,
    pub squares: Vec<Square>,
    pub words: Vec<(Word, u32)>,
}

impl Record {
    pub fn new(grid: Grid, words: Vec<(Word, u32)>) -> Self {
        Self { squares: grid.squares().map(|(.., square)| square).collect(), grid, words }
    }

    pub fn score(&self) -> u64 {
        self.words.iter().map(|&(_, points)| u64::from(points)).sum()
    }

    pub fn columns(&self) -> usize {
        self.grid.width().into()
    }

    pub fn is_joined(&self, a: usize, b: usize) -> bool {
        self.grid.edges().any(|edge| edge.map(Node::index) == [a.min(b), a.max(b)])
    }

    /// To the right, below, to the left and above, as far as there are edges.
    pub fn neighbours(&self, node: usize) -> impl Iterator<Item = usize> {
        let columns = self.columns();
        let around = [node + 1, node + columns, node.wrapping_sub(1), node.wrapping_sub(columns)];
        around.into_iter().filter(move |&other| self.is_joined(node, other))
    }
}
