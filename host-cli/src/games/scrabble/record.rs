//! A game's moves, as they are kept for explanations and pictures.

use parlor_core::scrabble::{IllegalMove, Move, Node, Square, Tile};

use crate::judge::Factors;

/// A legal move, and what it scored.
pub struct Played {
    pub play: Move,
    pub points: u32,
}

#[derive(Default)]
pub struct Record {
    pub moves: Vec<Played>,
    /// The move that ended the game, and the rule that it breaks.
    pub attempt: Option<(Move, IllegalMove)>,
}

impl Record {
    pub fn score(&self) -> u64 {
        self.moves.iter().map(|played| u64::from(played.points)).sum()
    }

    /// What each node holds after the last move, on a graph that began as `squares`.
    pub fn final_tiles(&self, squares: &[Square]) -> Vec<Option<Tile>> {
        let mut tiles: Vec<_> = squares.iter().map(|square| square.tile()).collect();
        for placement in self.moves.iter().flat_map(|played| played.play.placements()) {
            tiles[placement.node().index()] = Some(placement.tile());
        }
        tiles
    }

    /// The mean multiplier weighs each letter by its points, so that the product is the score.
    pub fn factors(&self, squares: &[Square]) -> Factors {
        let tiles = self.final_tiles(squares);
        let letters = || self.moves.iter().flat_map(|played| played.play.walk());
        let points = |node: &Node| u64::from(tiles[node.index()].map_or(0, Tile::points));
        Factors::new([
            ("moves", self.moves.len() as u64),
            ("letters a word", letters().count() as u64),
            ("points a letter", letters().map(points).sum()),
            ("mean multiplier", self.score()),
        ])
    }
}
