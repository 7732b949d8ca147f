//! One web page that replays a game. It holds its own style, script and data.
//!
//! What is said of the whole game is written here, and the script shows one place in it.

pub mod chart;

use std::cmp::Reverse;
use std::collections::BTreeMap;

use itertools::Itertools;
use parlor_core::scrabble::{IllegalMove, Move, Node, Tile};
use serde_json::{Value, json};

use super::format::Case;
use super::losses::{self, Loss};
use super::record::{Played, Record};
use crate::text::{capitals, counted};

const BEST_LISTED: usize = 8;

/// The script's modules, each after those that it imports.
const MODULES: [&str; 7] = [
    include_str!("elements.js"),
    include_str!("game.js"),
    include_str!("place.js"),
    include_str!("layout.js"),
    include_str!("board.js"),
    include_str!("panels.js"),
    include_str!("main.js"),
];

/// The page for a game on this case's graph. It opens at the node `around`.
pub fn write(case: &Case, record: &Record, fault: Option<&str>, around: Option<usize>) -> String {
    let (Case { squares, edges, .. }, moves) = (case, &record.moves);
    let losses = losses::find(record);
    let legal = moves.iter().map(|played| move_data(&played.play, played.points));
    let illegal = record.attempt.iter().map(|(play, _)| move_data(play, 0));
    // The type `Data` of game.js.
    let data = json!({
        "multipliers": squares.iter().map(|it| it.multiplier()).collect_vec(),
        "tiles": squares.iter().map(|it| it.tile().map_or(".".into(), |it| it.to_string())).join(""),
        "values": Tile::all().map(|it| (it.to_string(), it.points())).collect::<BTreeMap<_, _>>(),
        "edges": edges.iter().map(|ends| ends.map(Node::index)).collect_vec(),
        "moves": legal.chain(illegal).collect_vec(),
        "blamed": record.attempt.as_ref().map(|&(_, rule)| blamed(rule)),
        "losses": losses.iter().map(|loss| (loss.label, indices(&loss.nodes))).collect_vec(),
        "fault": fault,
        "around": around,
    });
    // In one script the modules share a scope, and need no imports.
    let mut script =
        MODULES.iter().flat_map(|it| it.lines()).filter(|it| !it.starts_with("import "));
    let factors = record.factors();
    let factors = factors.figures().map(|(name, it)| format!("<span><b>{it}</b> {name}</span>"));
    let parts = [
        ("/* style */", include_str!("style.css").into()),
        ("/* script */", script.join("\n")),
        ("{{score}}", counted(record.score(), "point")),
        ("{{factors}}", factors.collect_vec().join(" × ")),
        ("{{mean}}", format!("{:.1}", record.score() as f64 / moves.len().max(1) as f64)),
        ("{{chart}}", chart::draw(moves).to_string()),
        ("{{best}}", best_moves(moves)),
        ("{{losses}}", loss_table(moves, &losses)),
        // A fault quotes the solver, so it goes in last, and cannot close the data's element.
        ("{{data}}", data.to_string().replace('<', "\\u003c")),
    ];
    parts
        .iter()
        .fold(include_str!("page.html").into(), |page, (mark, part)| page.replace(mark, part))
}

/// The indices of the moves, the best first.
pub fn ranking(moves: &[Played]) -> impl Iterator<Item = usize> {
    (0..moves.len()).sorted_by_key(|&index| Reverse(moves[index].points))
}

fn best_moves(moves: &[Played]) -> String {
    let item = |index: usize| {
        let (word, points) = (capitals(moves[index].play.word()), moves[index].points);
        format!(r##"<li><a href="#move={}">{word}</a><span>{points}</span></li>"##, index + 1)
    };
    ranking(moves).take(BEST_LISTED).map(item).collect()
}

fn loss_table(moves: &[Played], losses: &[Loss]) -> String {
    let rows = losses.iter().enumerate().map(|(kind, Loss { nodes, count, label })| {
        let visit = nodes.first().map(|node| format!(r##"<a href="#node={node}">visit</a>"##));
        let visit = visit.unwrap_or_default();
        format!(r#"<p><span class="mark loss-{kind}"></span>{count} {label}{visit}</p>"#)
    });
    format!("<p>{}:</p>{}", losses::summary(moves), rows.format(""))
}

fn move_data(play: &Move, points: u32) -> Value {
    let tiles = play.placements().iter().map(|it| it.tile()).join("");
    let placed = play.placements().iter().map(|it| it.node().index()).collect_vec();
    json!([capitals(play.word()).to_string(), points, tiles, placed, indices(play.walk())])
}

/// The nodes at which a move breaks this rule.
fn blamed(rule: IllegalMove) -> Vec<usize> {
    match rule {
        IllegalMove::NoEdge(from, to) => indices(&[from, to]),
        IllegalMove::Occupied(node)
        | IllegalMove::EmptyNode(node)
        | IllegalMove::WrongLetter(node, _)
        | IllegalMove::BlankChanges(node) => indices(&[node]),
        _ => Vec::new(),
    }
}

fn indices(nodes: &[Node]) -> Vec<usize> {
    nodes.iter().map(|node| node.index()).collect()
}
