//! Shows how each move comes by its points, and where a game lost some.

use std::fmt::{self, Display};
use std::io::{self, Write};

use indicatif::HumanCount;
use parlor_core::scrabble::{Move, Node, Square, Tile};

use super::losses::{self, Loss};
use super::record::{Played, Record};
use crate::text::{capitals, counted, spaced};

/// The most nodes that are named for one kind of loss.
const NODES_LISTED: usize = 8;

/// Explains the moves on a graph that began as `squares`, then their score and their losses.
pub fn write_game(squares: &[Square], record: &Record, out: &mut dyn Write) -> io::Result<()> {
    let moves = &record.moves;
    let mut explainer = Explainer::new(squares.to_vec());
    for Played { play, points } in moves {
        writeln!(out, "{}", explainer.explain(play, *points))?;
    }
    let (score, factors) = (record.score(), record.factors(squares));
    let mean = score as f64 / moves.len().max(1) as f64;
    writeln!(out, "\n{}, {mean:.1} a move:\n  {factors}", counted(score, "point"))?;
    let tiles: usize = moves.iter().map(|played| played.play.placements().len()).sum();
    let idle = HumanCount((tiles - moves.len()) as u64);
    writeln!(out, "\n{idle} of {} completed no word.", counted(tiles, "tile"))?;
    for (loss, nodes) in Loss::ALL.into_iter().zip(losses::find(squares, moves)) {
        if !nodes.is_empty() {
            let count = counted(nodes.len(), if loss == Loss::Empty { "node" } else { "tile" });
            writeln!(out, "{count} {}: {}", loss.label(), first_nodes(&nodes, squares))?;
        }
    }
    writeln!(out)
}

fn first_nodes(nodes: &[Node], squares: &[Square]) -> String {
    let name = |node: &Node| format!("{node} (x{})", squares[node.index()].multiplier());
    let names: Vec<_> = nodes.iter().take(NODES_LISTED).map(name).collect();
    names.join(", ") + if nodes.len() > NODES_LISTED { ", ..." } else { "" }
}

/// The game so far, as far as its explanation needs it.
pub struct Explainer {
    squares: Vec<Square>,
    moves: u64,
    total: u64,
}

impl Explainer {
    pub fn new(squares: Vec<Square>) -> Self {
        Self { squares, moves: 0, total: 0 }
    }

    /// Two lines on the next move, which scored `points`.
    pub fn explain(&mut self, play: &Move, points: u32) -> String {
        (self.moves, self.total) = (self.moves + 1, self.total + u64::from(points));
        let mut placed = Vec::new();
        for placement in play.placements() {
            let (node, tile) = (placement.node(), placement.tile());
            if let Some(square) = self.squares.get_mut(node.index()) {
                *square = Square::new(square.multiplier(), Some(tile)).unwrap_or(*square);
            }
            let aside = if play.walk().contains(&node) { "" } else { " (for later)" };
            placed.push(format!("{tile} on {node}{aside}"));
        }
        let squares = play.walk().iter().filter_map(|node| self.squares.get(node.index()));
        let terms: Vec<_> = squares.map(|&square| term(square).to_string()).collect();
        format!(
            "Move {}: {}\n  {} along {}: {} = {points}, making {}",
            self.moves,
            placed.join(", "),
            capitals(play.word()),
            spaced(play.walk().iter()),
            terms.join(" + "),
            self.total
        )
    }
}

/// A tile's points times its multiplier.
fn term(square: Square) -> impl Display {
    let points = square.tile().map_or(0, Tile::points);
    fmt::from_fn(move |out| write!(out, "{points}x{}", square.multiplier()))
}
