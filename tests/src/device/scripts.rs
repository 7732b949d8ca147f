//! Short conversations that, between them, use every request and draw every reply.
//!
//! They are JSON, so that a test can change any value in any message. A request's fields stand in
//! their order, and a lone field stands for itself.

use std::sync::LazyLock;

use parlor_core::Word;
use parlor_core::dictionary::Dictionary;
use parlor_core::engine::table::{Served, request};
use parlor_core::engine::{Engine, Reply, Request};
use parlor_core::{battleship, guess_word, killer_word, pseudominion, scrabble};
use serde_json::{Value, json};

use crate::{dirty_memory, image_of};

/// Enough for each script as it stands.
pub const MEMORY: u64 = 4 << 20;

/// An engine that owns its memory and its flash.
pub type TestEngine = Engine<Vec<u8>, Vec<u8>>;

/// An engine with the scripts' dictionary in its flash.
pub fn engine(memory: u64) -> TestEngine {
    Engine::new(dirty_memory(memory), image())
}

/// The scripts' dictionary.
pub fn image() -> Vec<u8> {
    image_of(&["gin", "is", "sin", "sing", "singings"].map(|word| word.parse::<Word>().unwrap()))
}

/// Each request that it takes to get `request` answered, with its reply. It leaves a search
/// unfinished after `slices`.
pub fn converse(
    engine: &mut TestEngine,
    request: &Request,
    slices: usize,
) -> Vec<(Request, Reply)> {
    let mut exchanges = vec![(request.clone(), engine.handle(request))];
    while exchanges.len() < slices && matches!(exchanges.last(), Some((_, Reply::Working(_)))) {
        exchanges.push((Request::Continue, engine.handle(&Request::Continue)));
    }
    exchanges
}

/// A script's lines as requests.
pub fn requests(script: &[Value]) -> Vec<Request> {
    let parse = |line: &Value| {
        serde_json::from_value(line.clone()).unwrap_or_else(|error| panic!("{line}: {error}"))
    };
    script.iter().map(parse).collect()
}

/// Each begins with a reset.
pub static SCRIPTS: LazyLock<Vec<Vec<Value>>> = LazyLock::new(|| {
    let games = [
        ("KillerWord", killer_word()),
        ("KillerWord", killer_word_in_flash()),
        ("Pseudominion", pseudominion()),
        ("GuessWord", guess_word("Best")),
        ("GuessWord", guess_word("Optimal")),
        ("GuessWord", guess_word_from_flash()),
        ("Battleship", battleship_replay()),
        ("Battleship", battleship_gunner()),
        ("Scrabble", scrabble_player_on_a_line()),
        ("Scrabble", scrabble_on_a_graph()),
        ("Table", hangman_in_play()),
        ("Table", pseudominion_in_play()),
        ("Table", guess_word_in_play()),
        ("Table", battleship_in_play()),
        ("Table", scrabble_in_play()),
        ("Scrabble", scrabble_for_the_planner(None)),
        ("Scrabble", scrabble_for_the_planner(Some(32))),
    ];
    let script = |(game, lines): (&str, Value)| {
        let lines = lines.as_array().unwrap().iter().map(|line| json!({game: line}));
        let reset = json!({"Reset": MEMORY});
        [reset]
            .into_iter()
            .chain(lines)
            .chain(["Usage", "Steps"].map(|name| json!({name: null})))
            .collect()
    };
    games.into_iter().map(script).collect()
});

fn killer_word() -> Value {
    let order = b"etaoisnhrdlcumwfgypbvkjxqz";
    json!([
        {"Load": [4, 3]},
        {"Words": b"at to "},
        {"Solve": order},
        {"Words": b"it tie "},
        {"Solve": order},
        {"Survey": {"cells": [null, b't'], "called": 1 << 19}},
        {"Solve": order},
    ])
}

fn digest() -> u64 {
    Dictionary::new(&image()).unwrap().digest()
}

fn killer_word_in_flash() -> Value {
    let order = b"etaoisnhrdlcumwfgypbvkjxqz";
    json!([
        {"OpenFlash": 7},
        {"OpenFlash": digest()},
        {"Solve": order},
        {"Survey": {"cells": [null, b'i', null], "called": 1 << 8}},
    ])
}

fn pseudominion() -> Value {
    let cards =
        |bytes: &[u8]| json!({"count": bytes.len() / 3, "widths": [8, 8, 8], "bits": bytes});
    json!([
        {"Deal": [2, 2, null, cards(&[1, 1, 1, 0, 6, 0])]},
        {"Cards": cards(&[0, 1, 3, 2, 4, 0])},
        {"Solve": "Line"},
        {"Line": 1},
        {"Solve": "Score"},
        {"Deal": [3, 4, "Line",
            cards(&[3, 1, 0, 0, 2, 3, 2, 2, 0, 4, 0, 0, 1, 5, 0, 0, 9, 0, 0, 1, 1])]},
    ])
}

fn guess_word(strategy: &str) -> Value {
    let settings = json!({"allowance": 4, "strategy": strategy, "seed": 0, "effort": 5000});
    json!([
        {"Start": [7, 3, strategy]},
        {"Words": b"cat cot "},
        {"Words": b"dog dot bat hat bog "},
        {"NewGame": [settings, "owl"]},
        {"NewGame": [settings, "hat"]},
        {"Hint": null},
        {"Guess": "dog"},
        {"Candidates": 0},
        {"Guess": null},
        {"NewGame": [settings, null]},
        {"Hear": ["cat", {"Matches": 2}]},
        {"Hint": null},
        {"Plan": null},
        {"Plan": null},
    ])
}

fn guess_word_from_flash() -> Value {
    let open = |digest: u64| json!([digest, 2, 3, "Best"]);
    let settings = json!({"allowance": 4, "strategy": "Best", "seed": 0, "effort": null});
    json!([
        {"OpenFlash": open(7)},
        {"OpenFlash": open(digest())},
        {"NewGame": [settings, "sin"]},
        {"Guess": null},
        {"Candidates": 0},
        {"Plan": null},
    ])
}

fn cell(row: u8, column: u16) -> Value {
    json!({"row": row, "column": column})
}

fn battleship_start(mode: &Value, rules: &str) -> Value {
    json!({"Start": [mode, rules, [4, 3], 2]})
}

fn fleet(armor: &str) -> Value {
    json!({"Ships": [["P", 2, 1], [armor, 1, 1]]})
}

fn battleship_replay() -> Value {
    let at = |row, column| json!({"corner": cell(row, column), "turned": false});
    json!([
        battleship_start(&json!({"Replay": [2, 1]}), "Pq"),
        fleet("Q"),
        {"Place": ["One", [at(b'a', 4)]]},
        {"Place": ["One", [at(b'a', 1), at(b'c', 4)]]},
        {"Place": ["Two", [at(b'b', 2), at(b'a', 1)]]},
        {"Replay": [[cell(b'a', 1), cell(b'c', 3)], [cell(b'b', 1)]]},
        {"View": ["Two", "Enemy", 8]},
    ])
}

fn battleship_gunner() -> Value {
    json!([
        battleship_start(&json!({"Gunner": 1}), "Classic"),
        fleet("P"),
        {"Aim": null},
        {"Report": [cell(b'b', 2), "Miss"]},
        {"Report": [cell(b'a', 1), "Hit"]},
        {"Report": [cell(b'a', 2), {"Sunk": 0}]},
        {"Report": [cell(b'c', 4), {"Sunk": 7}]},
    ])
}

fn squares(multipliers: impl IntoIterator<Item = u8>) -> Value {
    let square = |multiplier| json!([multiplier, null]);
    json!({"Squares": multipliers.into_iter().map(square).collect::<Value>()})
}

fn scrabble_player_on_a_line() -> Value {
    let digest = Dictionary::new(&image()).unwrap().digest();
    let begin = |digest| {
        let role = json!({"Player": {"seed": 0, "tiles": null}});
        json!({"Begin": [[20, null], {"Flash": digest}, role]})
    };
    json!([
        begin(1),
        begin(digest),
        squares([3, 1]),
        squares((1..10).chain(1..10)),
        {"Think": 2000},
        {"NextMove": b"GGIINNSS_"},
        {"MoveAhead": b"GINS"},
        {"NextMove": b"GIINNS"},
        {"NextMove": b"SIS"},
        {"NextMove": b""},
    ])
}

/// A game long enough to be planned: a line, or a tree of so many edges among lone nodes.
fn scrabble_for_the_planner(edges: Option<u32>) -> Value {
    let digest = Dictionary::new(&image()).unwrap().digest();
    let role = json!({"Player": {"seed": 0, "tiles": 760}});
    let begin = json!({"Begin": [[760, edges], {"Flash": digest}, role]});
    let mut lines = vec![begin];
    lines.extend(vec![squares((1..=10).cycle().take(76)); 10]);
    let tree = |edges| (1..=edges).map(|node| [node * 2 / 3, node]).collect::<Vec<_>>();
    lines.extend(edges.map(|edges| json!({"Edges": tree(edges)})));
    for rack in [b"GGGIIIINNNSSSSS_QZEA", b"GIINNSS_QZEAGINSGINS", b"QQQQQQQQQQQQQQQQQQQS"] {
        let turn = json!([{"Think": 80_000}, {"NextMove": rack}, {"MoveAhead": rack[5..]}]);
        lines.extend_from_slice(turn.as_array().unwrap());
    }
    lines.into()
}

/// The statement's example.
fn scrabble_on_a_graph() -> Value {
    let (image, role) = (image(), json!({"Player": {"seed": 1, "tiles": 8}}));
    json!([
        {"Begin": [[5, 5], {"Upload": image.len()}, role]},
        {"Image": image[..8]},
        {"Image": image[8..]},
        squares(1..=5),
        {"Edges": [[0, 1], [1, 2]]},
        {"Edges": [[2, 3], [3, 4], [3, 1]]},
        {"Think": 2000},
        {"NextMove": b"GGIINNSS"},
        {"NextMove": b"GINS"},
    ])
}

/// Packs the game's own values, which stand here as JSON too.
fn at_table<G: Served>(lines: &Value) -> Value {
    fn read<T: serde::de::DeserializeOwned>(value: &Value) -> T {
        serde_json::from_value(value.clone()).unwrap()
    }
    let pack = |line: &Value| {
        let request: Request = match line.as_object().and_then(|line| line.iter().next()) {
            Some((name, it)) if name == "Start" => {
                request::Start::<G>::new(&read(&it[0]), read(&it[1])).into()
            }
            Some((name, it)) if name == "Play" => request::Play::<G>::new(&read(it)).into(),
            Some((name, it)) if name == "View" => request::View::<G>::new(&read(it)).into(),
            _ => Request::Table(G::GAME, read(line)),
        };
        json!(request)["Table"].take()
    };
    lines.as_array().unwrap().iter().map(pack).collect()
}

fn hangman_in_play() -> Value {
    let settings = json!({"host": "Cruel", "guesser": "Person", "length": 3, "misses": 2});
    at_table::<killer_word::play::Hangman>(&json!([
        {"Open": {"Flash": 7}},
        {"Open": {"Flash": digest()}},
        {"Start": [settings, 1]},
        "Think",
        "Hint",
        {"Play": {"Call": b's'}},
        "Think",
        {"Play": {"Call": b's'}},
        {"View": null},
        "Undo",
    ]))
}

fn pseudominion_in_play() -> Value {
    at_table::<pseudominion::play::Pseudominion>(&json!([
        {"Open": null},
        {"Start": [pseudominion::play::Settings::deal(1), 0]},
        {"Play": 0},
        "Hint",
        {"Play": 1},
        "Undo",
        {"View": null},
    ]))
}

fn guess_word_in_play() -> Value {
    let image = image();
    let settings = json!({"host": "Machine", "guesser": "Person", "letters": 3, "guesses": 2});
    at_table::<guess_word::play::GuessWord>(&json!([
        {"Open": {"Upload": image.len()}},
        {"Image": image[..8]},
        {"Image": image[8..]},
        {"Start": [settings, 1]},
        "Think",
        "Hint",
        {"Play": {"Guess": "gin"}},
        {"View": 0},
        "Undo",
    ]))
}

fn battleship_in_play() -> Value {
    use battleship::play::{Level, Opponent, Settings};
    at_table::<battleship::play::Battleship>(&json!([
        {"Open": null},
        {"Start": [Settings::classic(Opponent::Machine(Level::Medium)), 1]},
        {"Play": {"Place": {"corner": cell(b'a', 1), "turned": true}}},
        {"Play": {"Scatter": 2}},
        "Think",
        "Hint",
        {"Play": {"Fire": cell(b'b', 2)}},
        "Think",
        {"View": ["One", "Owner"]},
        "Undo",
    ]))
}

fn scrabble_in_play() -> Value {
    let grid =
        json!({"width": 3, "squares": [[1, null], [2, null], [3, null]], "left": 6, "up": 0});
    let is = json!({"placements": [[0, b'I'], [1, b'S']], "walk": [0, 1], "word": "is"});
    at_table::<scrabble::play::Scrabble>(&json!([
        {"Open": {"Flash": digest()}},
        {"Start": [{"grid": grid, "bag": b"GINS"}, 1]},
        {"Play": {"Play": is}},
        "Hint",
        {"View": 0},
        "Undo",
        {"Play": "Finish"},
    ]))
}
