//! A Scrabble game on one sheet: the points of each move, and the best moves.

use std::num::NonZeroUsize;

use parlor_core::scrabble::{Node, Tile};
use svg::node::element::Group;
use svg::{Document, Node as _};

use super::format::Case;
use super::page::{self, chart};
use super::record::Record;
use crate::picture::{FAINT_INK, INK, MARGIN, PAPER, Point, TOP, block, centred, sheet, text};
use crate::status::{Failure, Result};
use crate::text::{Destination, counted, save};

const MOVES_DRAWN: usize = 4;
/// The room for the chart, for each move below it, and for each of a move's tiles.
const CHART: Point = (620.0, 160.0);
const ROW: f64 = 92.0;
const PITCH: f64 = 46.0;
const TILE: f64 = 32.0;

#[derive(clap::Args)]
#[command(next_help_heading = "Picture", group = clap::ArgGroup::new("picture").multiple(true))]
pub struct GameArgs {
    /// Draw the game: the points of each move, and the best moves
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
            save(path, format!("{}\n", draw(record, centre)).as_bytes())?;
        }
        if let Some(path) = &self.html {
            save(path, page::write(case, record, fault, centre).as_bytes())?;
        }
        Ok(())
    }
}

fn draw(record: &Record, centre: Option<usize>) -> Document {
    let moves = &record.moves;
    let passes = |&index: &usize| {
        centre.is_none_or(|centre| moves[index].play.walk().iter().any(|it| it.index() == centre))
    };
    let through = centre.map(|node| format!(" through node {}", node + 1)).unwrap_or_default();
    let (mut width, mut y) = (CHART.0, TOP + CHART.1);
    let mut drawing = Group::new()
        .add(chart::draw(moves).set("transform", format!("translate({MARGIN} {TOP})")))
        .add(text((MARGIN, y - 26.0), 13.0, FAINT_INK, format!("The best moves{through}:")));
    for index in page::ranking(moves).filter(passes).take(MOVES_DRAWN) {
        let caption = chart::caption(index, &moves[index]);
        drawing.append(text((MARGIN, y), 14.0, INK, caption).set("font-weight", "bold"));
        for (step, &node) in (1..).zip(moves[index].play.walk()) {
            let (x, tile) = (PITCH * f64::from(step), record.tile(node));
            drawing.append(draw_tile((x, y + 38.0), node, tile, record.multiplier(node)));
            width = width.max(x);
        }
        y += ROW;
    }
    let subtitle = format!("{} = {}", counted(record.score(), "point"), record.factors());
    sheet((width + 4.0 * MARGIN, y), "Scrabble on a Graph", &subtitle, drawing)
}

/// A tile's colour deepens with its node's multiplier.
fn draw_tile((x, y): Point, node: Node, tile: Tile, multiplier: u8) -> Group {
    let face = block((x - TILE / 2.0, y - TILE / 2.0), (TILE, TILE), 5.0, "#efaa2f");
    Group::new()
        .add(face.set("fill-opacity", f64::from(multiplier) / 10.0).set("stroke", "#b9a678"))
        .add(centred((x - 2.0, y), 18.0, INK, tile).set("font-weight", "bold"))
        .add(centred((x + 10.0, y + 10.0), 8.0, INK, tile.points()))
        .add(block((x + 3.0, y - 22.0), (23.0, 12.0), 6.0, INK))
        .add(centred((x + 14.5, y - 16.0), 8.5, PAPER, format!("×{multiplier}")))
        .add(centred((x, y + 26.0), 10.0, FAINT_INK, node))
}
