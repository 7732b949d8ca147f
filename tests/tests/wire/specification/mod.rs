//! Makes `docs/messages.md` from the core, and holds the page to that.
//!
//! With `PARLOR_UPDATE_DOCS=1` the page is written instead.

mod numbered;
mod schema;

use std::fmt::{Debug, Write};
use std::fs;

use parlor_core::engine::{Engine, Game, Reply, Request};
use parlor_core::wire::{Device, Stack};
use parlor_tests::device::line::{Frame, HELLO, REQUEST, answers, encode};
use parlor_tests::device::scripts::{self, MEMORY, SCRIPTS, converse};
use serde::Serialize;
use serde::de::DeserializeOwned;

use schema::Scope;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/messages.md");
const UPDATE: &str = "PARLOR_UPDATE_DOCS=1 cargo test --workspace --test all specification";
const TABLE: u8 = 9;
const IN_PLAY: &str = "Each game's part \"in play\" below says what its `Settings`, `Move`, \
    `Illegal`, `Part` and `View` are.";

#[test]
fn the_reference_is_current_and_every_vector_still_holds() {
    let old = fs::read_to_string(PATH).unwrap();
    let (requests, replies) = examples();
    let new = format!(
        include_str!("page.md"),
        update = UPDATE,
        session = session(),
        types = types(),
        requests = vectors("Request", &old, &requests),
        replies = vectors("Reply", &old, &replies),
    );
    if std::env::var_os("PARLOR_UPDATE_DOCS").is_some() {
        fs::write(PATH, new).unwrap();
    } else {
        assert!(old == new, "run `{UPDATE}`, and read the diff");
    }
}

fn module(game: Game) -> String {
    game.name().replace('-', "_")
}

fn shared_scope() -> Scope {
    Scope::read(&[
        "arena.rs",
        "effort.rs",
        "word.rs",
        "engine/batch.rs",
        "engine/games.rs",
        "engine/message.rs",
        "engine/mod.rs",
        "engine/words.rs",
        "wire",
    ])
}

fn game_scope(module: &str) -> Scope {
    Scope::read(&[module, &format!("engine/{module}")])
}

fn from_hex(hex: &str) -> Vec<u8> {
    hex.split_whitespace().map(|byte| u8::from_str_radix(byte, 16).unwrap()).collect()
}

fn to_hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect::<Vec<_>>().join(" ")
}

fn types() -> String {
    let shared = shared_scope();
    let roots =
        ["Greeting", "Rejection", "Request", "Reply", "WordBatch", "WordSource", "ImageBatch"];
    let mut types = format!("\n### Shared\n{}", shared.describe(&roots, &shared));
    let table =
        Scope::read(&["play", "engine/table.rs"]).describe(&["Request", "Reply", "Error"], &shared);
    write!(types, "\n### Any game in play\n\n{IN_PLAY}\n{table}").unwrap();
    for module in Game::ALL.iter().copied().map(module) {
        let described = game_scope(&module).describe(&["Request", "Reply"], &shared);
        let introduction = schema::introduction(&format!("engine/{module}/mod.rs"));
        let in_play = game_scope(&module).with_play(&module).describe_play(&shared);
        write!(types, "\n### {module}\n{introduction}{described}").unwrap();
        write!(types, "\n### {module}, in play\n{in_play}").unwrap();
    }
    types
}

/// Frames to a device, and what it answers.
fn session() -> String {
    let request = |sequence, request: &Request| Frame::new(REQUEST, 0x1234_5678, sequence, request);
    let usage = |sequence| request(sequence, &Request::Usage).packet();
    let mut flipped = usage(2);
    flipped[3] ^= 1;
    let frames = [
        ("Usage before any hello: UnknownSession", usage(1)),
        ("Hello: the greeting", Frame::new(HELLO, 0x1234_5678, 0, &()).packet()),
        (
            "Reset to 300 bytes: Usage",
            request(1, &Request::Reset { memory_limit: Some(300) }).packet(),
        ),
        ("Usage with a bit flipped: Damaged", flipped),
        ("The same, intact", usage(2)),
        ("A sequence is skipped: OutOfSequence", usage(4)),
        ("No such request: Malformed", Frame::new(REQUEST, 0x1234_5678, 3, &127_u8).packet()),
    ];
    let mut device = Device::new("badge", Engine::new(vec![0; 8192], Vec::new()));
    device.set_stack_gauge(|| Stack { size: 4096, peak: 2000 });
    let exchange = |(comment, packet): (&str, Vec<u8>)| {
        let answer = answers(&mut device, &packet)[0].packet();
        format!("# {comment}\n> {}\n< {}", to_hex(&packet), to_hex(&answer))
    };
    frames.map(exchange).join("\n\n")
}

/// The rows of the enum `name`. Those on the old page keep their bytes, and a variant without a row
/// gets the first of `examples`.
fn vectors<T: Debug + Serialize + DeserializeOwned>(
    name: &str,
    old: &str,
    examples: &[T],
) -> String {
    let table = old.split_once(&format!("| {name} | Bytes |")).map_or("", |(_, rest)| rest);
    let rows = table.lines().skip(2).take_while(|row| row.starts_with('|'));
    let mut rows: Vec<_> = rows.map(|row| from_hex(row.split('`').nth(3).unwrap())).collect();
    for tags in variant_tags(name) {
        let example = examples.iter().map(encode).find(|bytes| bytes.starts_with(&tags));
        let example = example.unwrap_or_else(|| panic!("no script has the {name} {tags:?}"));
        if !rows.iter().any(|bytes| bytes.starts_with(&tags)) {
            rows.push(example);
        }
    }
    rows.sort();
    let row = |bytes: &Vec<u8>| {
        let hex = to_hex(bytes);
        let message: T = postcard::from_bytes(bytes).unwrap_or_else(|_| panic!("{hex} is broken"));
        assert_eq!(to_hex(&encode(&message)), hex, "{message:?}");
        format!("| `{}` | `{hex}` |", serde_json::to_string(&message).unwrap())
    };
    rows.iter().map(row).collect::<Vec<_>>().join("\n")
}

/// The bytes with which each message of the enum `name` begins.
fn variant_tags(name: &str) -> Vec<Vec<u8>> {
    let tags = |outer: u8| match Game::ALL.iter().find(|&&game| game as u8 == outer) {
        // A table's requests are shown for one game.
        None if outer == TABLE => {
            let game = (name == "Request").then_some(Game::GuessWord as u8);
            let tags = |inner| [outer].into_iter().chain(game).chain([inner]).collect();
            Scope::read(&["engine/table.rs"]).variants(name).into_iter().map(tags).collect()
        }
        None => vec![vec![outer]],
        Some(&game) => {
            let inner = game_scope(&module(game)).variants(name);
            inner.into_iter().map(|inner| vec![outer, inner]).collect()
        }
    };
    shared_scope().variants(name).into_iter().flat_map(tags).collect()
}

/// What the scripts ask and are told, in slices so short that searches say `Working`.
fn examples() -> (Vec<Request>, Vec<Reply>) {
    let mut engine = scripts::engine(MEMORY).with_slice(20);
    let requests = scripts::requests(&SCRIPTS.concat());
    requests.iter().flat_map(|request| converse(&mut engine, request, usize::MAX)).unzip()
}
