//! Scores on the boards of `parlor gen scrabble`, through the binary.

use parlor_core::Word;
use parlor_core::scrabble::{Player, Square, Tile};
use parlor_tests::programs::parlor;
use parlor_tests::reference::scrabble::games::{Game, node};
use parlor_tests::reference::scrabble::greedy;
use parlor_tests::seeded;

use super::boards::plan;

fn generate(size: &str, seed: u64) -> String {
    let seed = seed.to_string();
    parlor(&["gen", "scrabble", "--size", size, "--seed", &seed], "").success()
}

/// Reads a case file as `parlor gen` writes it.
fn parse(case: &str) -> Game {
    let mut tokens = case.split_ascii_whitespace();
    let mut take = |count: usize| tokens.by_ref().take(count).collect::<Vec<_>>();
    let number = |text: &str| text.parse::<usize>().unwrap();
    let count = number(take(1)[0]);
    let mut words: Vec<Word> = take(count).iter().map(|word| word.parse().unwrap()).collect();
    words.sort();
    let (nodes, edges) = (number(take(1)[0]), number(take(1)[0]));
    let square = |(multiplier, tile)| Square::new(number(multiplier) as u8, Tile::from_ascii(tile));
    let squares = take(nodes).into_iter().zip(take(1)[0].bytes()).filter_map(square).collect();
    let ends = take(2 * edges);
    let edges = ends.chunks(2).map(|ends| [0, 1].map(|end| node(number(ends[end]) - 1))).collect();
    Game { words, squares, edges, bag: take(1)[0].bytes().filter_map(Tile::from_ascii).collect() }
}

#[test]
#[ignore = "slow; .ci/scrabble runs it"]
fn a_game_of_the_contests_size_keeps_its_score_at_a_fixed_effort() {
    // About 1% below what each scores.
    let floors =
        [("group2", 637_000), ("group3", 5_670_000), ("hubs", 1_535_000), ("dense", 640_000)];
    for (size, least) in floors {
        let run = parlor(&["solve", "scrabble", "--effort", "100000000"], generate(size, 0));
        let score: u64 = run.stderr.trim().strip_prefix("Score = ").unwrap().parse().unwrap();
        assert!(score >= least, "{size}: {score}");
    }
}

/// `PARLOR_TEST_SCALE=25` plays a hundred boards.
#[test]
#[ignore = "the greedy player takes seconds on each board; run it with --release"]
fn on_tiny_boards_it_never_loses_to_the_best_single_moves() {
    for seed in 0..seeded(4).cases.into() {
        let game = parse(&generate("tiny", seed));
        let ours = plan(&game, Player::DEFAULT_EFFORT).score;
        let greedy = game.score(&greedy::play(&game));
        assert!(ours >= greedy && greedy > 0, "seed {seed}: {ours} against {greedy}");
    }
}
