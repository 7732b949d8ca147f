//! A Scrabble game on one sheet: its best moves, and the score over time.

mod chart;

use std::cmp::Reverse;
use std::num::NonZeroUsize;

use indicatif::HumanCount;
use parlor_core::scrabble::{Node, Square, Tile};
use svg::node::element::Group;
use svg::{Document, Node as _};

use super::format::Case;
use super::page;
use super::record::{Played, Record};
use crate::picture::{
    ACCENTS, FAINT_INK, INK, MARGIN, PAPER, Point, TOP, block, centred, sheet, text,
};
use crate::status::{Failure, Result};
use crate::text::{Destination, capitals, counted, save};

const SHEET: Point = (960.0, 500.0);
/// The room for one move, and for each of its tiles unless the word is too long for that.
const ROW: Point = (560.0, 98.0);
const PITCH: f64 = 46.0;
const TILE: f64 = 32.0;
/// The left side of the column that holds the factors and the chart.
const PANEL: f64 = 620.0;
/// A tile's colour deepens with its node's multiplier.
const SHADES: [&str; 10] = [
    "#fffdf6", "#fdf7e4", "#fcf1d2", "#fbeabf", "#f9e2aa", "#f8d994", "#f6cf7d", "#f4c465",
    "#f2b84c", "#efaa2f",
];

#[derive(clap::Args)]
#[command(next_help_heading = "Picture", group = clap::ArgGroup::new("picture").multiple(true))]
pub struct GameArgs {
    /// Draw the game: its best moves, and the score over time
    #[arg(long, value_name = "FILE", group = "picture")]
    svg: Option<Destination>,

    /// Write a web page that replays the game move by move, and shows where points were lost
    #[arg(long, value_name = "FILE", group = "picture")]
    html: Option<Destination>,

    /// Open the page at this node, and draw only moves that go through it
    #[arg(long, value_name = "NODE", requires = "picture")]
    around: Option<NonZeroUsize>,
}

impl GameArgs {
    pub fn is_wanted(&self) -> bool {
        self.svg.is_some() || self.html.is_some()
    }

    /// Refuses a node that a graph of `nodes` does not have, before a game is spent on it.
    pub fn check(&self, nodes: usize) -> Result<()> {
        match self.around {
            Some(node) if node.get() > nodes => Err(Failure::bad_input(format!(
                "--around {node}: the graph's nodes are 1 to {nodes}"
            ))),
            _ => Ok(()),
        }
    }

    /// Saves what is wanted of a game on this case's graph, up to any `fault`.
    pub fn save(&self, case: &Case, record: &Record, fault: Option<&str>) -> Result<()> {
        self.check(case.squares.len())?;
        let centre = self.around.map(|node| node.get() - 1);
        if let Some(path) = &self.svg {
            save(path, format!("{}\n", draw(&case.squares, record, centre)).as_bytes())?;
        }
        if let Some(path) = &self.html {
            save(path, page::write(case, record, fault, centre).as_bytes())?;
        }
        Ok(())
    }
}

fn draw(squares: &[Square], record: &Record, centre: Option<usize>) -> Document {
    let (moves, tiles) = (&record.moves, record.final_tiles(squares));
    let passes = |&index: &usize| {
        centre.is_none_or(|centre| moves[index].play.walk().iter().any(|it| it.index() == centre))
    };
    let mut best: Vec<usize> = (0..moves.len()).filter(passes).collect();
    best.sort_by_key(|&index| Reverse(moves[index].points));
    best.truncate(ACCENTS.len());

    let mut drawing = panel(squares, record, &best);
    for (row, (&index, colour)) in best.iter().zip(ACCENTS).enumerate() {
        let (y, Played { play, points }) = (TOP + 14.0 + ROW.1 * row as f64, &moves[index]);
        let (number, word) = (HumanCount(index as u64 + 1), capitals(play.word()));
        let heading = format!("Move {number}: {word}, {}", counted(*points, "point"));
        drawing.append(text((MARGIN, y), 14.0, colour, heading).set("font-weight", "bold"));
        let scale = (ROW.0 / PITCH / play.walk().len() as f64).min(1.0);
        let mut walk = Group::new();
        for (step, &node) in play.walk().iter().enumerate() {
            let at = (MARGIN + TILE / 2.0 + PITCH * step as f64, y + 38.0);
            let (tile, square) =
                (tiles[node.index()].unwrap_or(Tile::BLANK), squares[node.index()]);
            walk.append(draw_tile(at, node, tile, square.multiplier()));
        }
        let shrink = format!("translate({MARGIN} {y}) scale({scale:.3}) translate(-{MARGIN} -{y})");
        drawing.append(walk.set("transform", shrink));
    }
    let subtitle = format!(
        "{} in {} on {}. The best moves{}:",
        counted(record.score(), "point"),
        counted(moves.len(), "move"),
        counted(squares.len(), "node"),
        centre.map(|node| format!(" through node {}", node + 1)).unwrap_or_default(),
    );
    sheet(SHEET, "Scrabble on a Graph", &subtitle, drawing)
}

fn draw_tile((x, y): Point, node: Node, tile: Tile, multiplier: u8) -> Group {
    let shade = SHADES[usize::from(multiplier).clamp(1, SHADES.len()) - 1];
    let face = block((x - TILE / 2.0, y - TILE / 2.0), (TILE, TILE), 5.0, shade);
    let letter = if tile == Tile::BLANK { String::new() } else { tile.to_string() };
    Group::new()
        .add(face.set("stroke", "#b9a678"))
        .add(centred((x - 2.0, y), 18.0, INK, letter).set("font-weight", "bold"))
        .add(centred((x + 10.0, y + 10.0), 8.0, INK, tile.points()))
        .add(block((x + 3.0, y - 22.0), (23.0, 12.0), 6.0, INK))
        .add(centred((x + 14.5, y - 16.0), 8.5, PAPER, format!("×{multiplier}")))
        .add(centred((x, y + 26.0), 10.0, FAINT_INK, node))
}

/// The score's factors, and the chart with the `best` moves on it.
fn panel(squares: &[Square], record: &Record, best: &[usize]) -> Group {
    let heading = |y, words| text((PANEL, y), 13.0, INK, words).set("font-weight", "bold");
    let room = (SHEET.0 - MARGIN - PANEL, 196.0);
    let mut panel = Group::new()
        .add(heading(TOP + 14.0, "The score is the product of"))
        .add(heading(TOP + 154.0, "Score over time"))
        .add(chart::draw(&record.moves, best, (PANEL, TOP + 174.0), room));
    for (row, (name, figure)) in record.factors(squares).figures().enumerate() {
        let y = TOP + 40.0 + 22.0 * row as f64;
        panel.append(text((PANEL, y), 13.0, INK, format!("{figure} {name}")));
    }
    panel
}
