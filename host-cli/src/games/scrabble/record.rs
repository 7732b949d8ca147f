//! A game's moves, as they are kept for explanations and pictures.

use parlor_core::scrabble::{IllegalMove, Move, Node, Square, Tile};

use crate::judge::Factors;
use crate::link::unexpected;
use crate::status::Result;

/// A legal move, what it scored, and the score after it.
pub struct Played {
    pub play: Move,
    pub points: u32,
    pub total: u64,
}

#[derive(Default)]
pub struct Record {
    /// As the moves have left them.
    pub squares: Vec<Square>,
    pub moves: Vec<Played>,
    /// The move that ended the game, and the rule that it breaks.
    pub attempt: Option<(Move, IllegalMove)>,
}

impl Record {
    pub fn new(squares: &[Square]) -> Self {
        Self { squares: squares.into(), ..Self::default() }
    }

    /// Refuses a move that leaves the graph: a device is not trusted.
    pub fn push(&mut self, play: Move, points: u32) -> Result<()> {
        let placed = play.placements().iter().map(|placement| placement.node());
        if placed.chain(play.walk().iter().copied()).any(|it| it.index() >= self.squares.len()) {
            return Err(unexpected(play));
        }
        lay_tiles(&mut self.squares, &play);
        self.moves.push(Played { play, points, total: self.score() + u64::from(points) });
        Ok(())
    }

    pub fn score(&self) -> u64 {
        self.moves.last().map_or(0, |played| played.total)
    }

    pub fn tile(&self, node: Node) -> Tile {
        self.squares[node.index()].tile().unwrap_or(Tile::BLANK)
    }

    pub fn multiplier(&self, node: Node) -> u8 {
        self.squares[node.index()].multiplier()
    }

    /// The mean multiplier weighs each letter by its points, so that the product is the score.
    pub fn factors(&self) -> Factors {
        let letters = || self.moves.iter().flat_map(|played| played.play.walk());
        Factors(vec![
            ("moves", self.moves.len() as u64),
            ("letters a word", letters().count() as u64),
            ("points a letter", letters().map(|&node| u64::from(self.tile(node).points())).sum()),
            ("mean multiplier", self.score()),
        ])
    }
}

pub fn lay_tiles(squares: &mut [Square], play: &Move) {
    for placement in play.placements() {
        let square = &mut squares[placement.node().index()];
        *square = Square::new(square.multiplier(), Some(placement.tile())).unwrap_or(*square);
    }
}
