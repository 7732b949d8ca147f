//! Shows how each move comes by its points, and where a game lost some.

use std::io::{self, Write};

use itertools::Itertools;
use parlor_core::scrabble::{Node, Placement};

use super::losses::{self, Loss};
use super::record::{Played, Record};
use crate::text::{capitals, counted, spaced};

/// The most nodes that are named for one kind of loss.
const NODES_LISTED: usize = 8;

/// Explains the moves, then their score and their losses.
pub fn write_game(record: &Record, out: &mut dyn Write) -> io::Result<()> {
    let (moves, score) = (record.moves.len(), record.score());
    (1..=moves).try_for_each(|number| writeln!(out, "{}", a_move(record, number)))?;
    let mean = score as f64 / moves.max(1) as f64;
    writeln!(out, "\n{}, {mean:.1} a move:\n  {}", counted(score, "point"), record.factors())?;
    writeln!(out, "\n{}.", losses::summary(&record.moves))?;
    for Loss { nodes, count, label } in losses::find(record) {
        let name = |&node: &Node| format!("{node} (x{})", record.multiplier(node));
        let names = nodes.iter().take(NODES_LISTED).map(name).join(", ");
        let more = if nodes.len() > NODES_LISTED { ", ..." } else { "" };
        if !nodes.is_empty() {
            writeln!(out, "{count} {label}: {names}{more}")?;
        }
    }
    writeln!(out)
}

/// Two lines on the move with this number, from 1.
pub fn a_move(record: &Record, number: usize) -> String {
    let Played { play, points, total } = &record.moves[number - 1];
    let placed = |placement: &Placement| {
        let aside = if play.walk().contains(&placement.node()) { "" } else { " (for later)" };
        format!("{} on {}{aside}", placement.tile(), placement.node())
    };
    let term = |&node: &Node| format!("{}x{}", record.tile(node).points(), record.multiplier(node));
    format!(
        "Move {number}: {}\n  {} along {}: {} = {points}, making {total}",
        play.placements().iter().map(placed).format(", "),
        capitals(play.word()),
        spaced(play.walk().iter()),
        play.walk().iter().map(term).format(" + "),
    )
}
