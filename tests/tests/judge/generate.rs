//! `parlor gen`: what a seed gives is valid, is as large as it says, and never changes.

use super::scrabble::short_word_list;
use super::{Folder, run};

/// FNV-1a, which is fixed for ever, unlike the standard library's hashes.
fn digest(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
    })
}

/// Holds each `SIZE SEED DIGEST` to its digest. Users keep seeds, so an edit here is a break.
#[track_caller]
fn assert_pinned(game: &str, rest: &[&str], pins: &str) {
    let actual: Vec<_> = (pins.lines().map(|pin| pin.split_whitespace().collect::<Vec<_>>()))
        .map(|pin| {
            let size = if pin[0] == "-" { String::new() } else { format!(" --size {}", pin[0]) };
            let input = run(&format!("gen {game} --seed {}{size}", pin[1]), rest, "").success();
            assert_eq!(run("check", &[game, "-", "--strict"], &input).success(), "valid\n");
            format!("{} {} {:016x}", pin[0], pin[1], digest(&input))
        })
        .collect();
    assert_eq!(actual, pins.lines().map(str::trim).collect::<Vec<_>>());
}

#[test]
fn killer_word_inputs_never_change() {
    assert_pinned(
        "killer-word",
        &[],
        "- 0 18f39a74f03512d2
         - 1 d8498ac3a8723936
         - 2 8dd86cc1de77901a
         - 3 d15438a60679fcd0
         - 4 9b853ab54fd0cce0
         - 5 e648d266bbe81404
         ties 18446744073709551615 e78b18545a075a6f
         large 0 3b48788bcdbae12d
         prefix 0 6838dbd7de484758
         places 24 e50a0863e071ae90
         deep 27 f95e1cc5faa445b1",
    );
}

#[test]
fn pseudominion_inputs_never_change() {
    assert_pinned(
        "pseudominion",
        &[],
        "- 0 0ef6f759a6980a8d
         - 1 db12bf040c5bca92
         - 2 cb4e925ba35088bb
         - 3 cbc54b5d26297827
         - 4 f99436b73895ecee
         - 18446744073709551615 e3c952786246f406
         large 0 63dc218426c8aa40
         long 20 e567752691abb96a",
    );
}

#[test]
fn guess_word_inputs_never_change() {
    assert_pinned(
        "guess-word",
        &[],
        "- 0 9614b41a437fe85b
         - 1 2fc22b34f432ac43
         - 2 dffdd950f20e9afc
         - 3 92718f990e2ac58d
         - 4 6bc15e5db0ae034d
         large 0 7785060574766a37
         close 40 c80d1d1de40035a1
         close 41 a462737fd19b6e86
         unlucky 42 93232cb5804f1524",
    );
}

#[test]
fn battleship_inputs_never_change() {
    assert_pinned(
        "battleship",
        &[],
        "- 0 637ad32216c307bf
         - 1 d45588ba27004eea
         - 2 299456a0d72356f3
         - 3 44c9c78f1f2a1b10
         - 4 74a0a0fa7c7e833f
         large 0 a262c4c04e60ceb4
         giants 40 2ddc816f445cd59d
         full 42 1d90db7c8ce30a54",
    );
}

#[test]
fn scrabble_inputs_never_change() {
    let folder = Folder::new();
    assert_pinned(
        "scrabble",
        &["--words", &folder.write("words", "ox\nAXE\n")],
        "- 0 583db60307c1d8d0
         - 1 8ad53c8bed383f42
         - 6 416f083791d715fc
         - 19 1e0ce4fe8efb4e3b
         tiny 0 f1694b0533407f34
         small 1 1fa45a98a78d79a7
         short-bag 2 abbff69bafc5c730
         blanks 3 8deffe1f928f08ab",
    );
    assert_pinned("scrabble", &[], "tiny 1 56f0f8fb1d212109");
}

#[test]
fn a_scrabble_group_has_the_statements_graph_and_bag() {
    let folder = Folder::new();
    let words = folder.write("words", "ox");
    let case = run("gen scrabble --size group2 --seed 2 --words", &[&words], "").success();
    let lines: Vec<_> = case.lines().collect();
    let (board, bag) = (lines[4].replace('.', ""), lines[lines.len() - 1]);
    assert_eq!((lines[2], lines[5], board.len(), bag.len()), ("10000 9999", "1 2", 300, 9700));
    let count = |tile| board.matches(tile).count() + bag.matches(tile).count();
    assert_eq!(['E', 'Q', '_'].map(count), [1200, 100, 200]);
}

#[test]
fn the_order_of_a_word_list_does_not_matter() {
    let folder = Folder::new();
    let generate =
        |words: &str| run("gen killer-word --size english --words", &[words], "").success();
    let sorted = generate(&short_word_list(&folder));
    let reversed: Vec<_> = folder.read("words").lines().rev().map(str::to_uppercase).collect();
    assert_eq!(generate(&folder.write("reversed", reversed.join("\r\n"))), sorted);
    run("gen guess-word --size english --words", &[&folder.path("words")], "")
        .fails(2, "of 6 letters");
}
