//! One web page that replays a game. It holds its own style, script and data.

use std::collections::BTreeMap;

use parlor_core::scrabble::{IllegalMove, Move, Node, Tile};
use serde::Serialize;

use super::format::Case;
use super::losses::{self, Loss};
use super::record::{Played, Record};

/// The script's modules, each after those that it imports.
const MODULES: [&str; 9] = [
    include_str!("elements.js"),
    include_str!("game.js"),
    include_str!("place.js"),
    include_str!("layout.js"),
    include_str!("board.js"),
    include_str!("chart.js"),
    include_str!("panels.js"),
    include_str!("summary.js"),
    include_str!("main.js"),
];

/// The type `Data` of game.js.
#[derive(Serialize)]
struct Data<'a> {
    multipliers: Vec<u8>,
    tiles: String,
    values: BTreeMap<char, u32>,
    edges: Vec<[usize; 2]>,
    moves: Vec<(String, u32, Vec<usize>, Vec<usize>)>,
    factors: Vec<(&'static str, String)>,
    losses: Vec<(&'static str, Vec<usize>)>,
    fault: Option<&'a str>,
    attempt: Option<Attempt>,
    around: Option<usize>,
}

/// The type `Attempt` of game.js.
#[derive(Serialize)]
struct Attempt {
    word: String,
    placed: Vec<(usize, String)>,
    walk: Vec<usize>,
    blamed: Vec<usize>,
}

impl Attempt {
    fn new(play: &Move, rule: IllegalMove) -> Self {
        let placed = play.placements().iter().map(|it| (it.node().index(), it.tile().to_string()));
        let blamed = match rule {
            IllegalMove::NoEdge(from, to) => vec![from, to],
            IllegalMove::Occupied(node)
            | IllegalMove::EmptyNode(node)
            | IllegalMove::WrongLetter(node, _)
            | IllegalMove::BlankChanges(node) => vec![node],
            _ => Vec::new(),
        };
        Self {
            word: play.word().as_str().to_uppercase(),
            placed: placed.collect(),
            walk: indices(play.walk()),
            blamed: indices(&blamed),
        }
    }
}

fn indices(nodes: &[Node]) -> Vec<usize> {
    nodes.iter().map(|node| node.index()).collect()
}

/// The page for a game on this case's graph. It opens at the node `around`.
pub fn write(case: &Case, record: &Record, fault: Option<&str>, around: Option<usize>) -> String {
    let Case { squares, edges, .. } = case;
    let (tiles, symbol) = (record.final_tiles(squares), |tile: Tile| char::from(tile.to_ascii()));
    let moves = record.moves.iter().map(|Played { play, points }| {
        let placed = play.placements().iter().map(|it| it.node().index()).collect();
        (play.word().as_str().to_uppercase(), *points, placed, indices(play.walk()))
    });
    let losses = Loss::ALL.into_iter().zip(losses::find(squares, &record.moves));
    let data = Data {
        multipliers: squares.iter().map(|square| square.multiplier()).collect(),
        tiles: tiles.iter().map(|tile| tile.map_or('.', symbol)).collect(),
        values: (0..=u8::MAX)
            .filter_map(Tile::from_ascii)
            .map(|it| (symbol(it), it.points()))
            .collect(),
        edges: edges.iter().map(|ends| ends.map(Node::index)).collect(),
        moves: moves.collect(),
        factors: record.factors(squares).figures().collect(),
        losses: losses.map(|(loss, nodes)| (loss.label(), indices(&nodes))).collect(),
        fault,
        attempt: record.attempt.as_ref().map(|(play, rule)| Attempt::new(play, *rule)),
        around,
    };
    // A fault quotes the solver, which must not be able to close the data's element.
    let data = serde_json::to_string(&data).expect("its keys are text").replace('<', "\\u003c");
    // In one script the modules share a scope, and need no imports.
    let lines = MODULES.iter().flat_map(|module| module.lines());
    let script = lines.filter(|line| !line.starts_with("import ")).collect::<Vec<_>>().join("\n");
    let style = include_str!("style.css");
    let parts = format!(
        "<style>\n{style}</style>\n\
         <script id=\"data\" type=\"application/json\">{data}</script>\n\
         <script type=\"module\">\n{script}\n</script>"
    );
    include_str!("page.html").replace("<!-- The style, the data and the script. -->", &parts)
}
