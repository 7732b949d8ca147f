//! Scrabble's planner: whole games through the library, and the clock through the binary.

mod boards;
mod generated;
mod steadiness;

use boards::{graph, plan, play};
use parlor_core::Word;
use parlor_core::scrabble::Tile;
use parlor_tests::programs::parlor;
use parlor_tests::reference::scrabble::games::node;
use parlor_tests::seeded;
use proptest::prelude::*;

use crate::scrabble::odd_games;

/// One for each of the planner's tunings, and one that is played from the words.
const DENSITIES: [usize; 5] = [10, 14, 20, 33, 150];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_whole_plan_for_an_odd_game_is_legal(recipe in odd_games::recipes(1800..1860_usize)) {
        let outcome = plan(&recipe.game(), 2_500_000);
        prop_assert!(outcome.thought < 2_900_000, "{}", outcome.thought);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn an_odd_game_with_many_more_edges_is_legal(
        recipe in odd_games::recipes(10..80_usize),
        tenths in 60..400_usize,
    ) {
        // The referee in `plan` accepts every move.
        let game = boards::with_edges(recipe.game(), tenths, 1);
        prop_assert!(plan(&game, 300_000).thought > 0 || game.bag.is_empty());
    }
}

#[test]
fn it_beats_the_frugal_player_at_every_density() {
    for tenths in DENSITIES {
        let game = graph(3000, tenths, 8);
        let [planned, frugal] =
            [None, Some(120 << 10)].map(|memory| play(&game, 5_000_000, 100_000, memory));
        assert!(planned.thought > 0 && frugal.thought == 0);
        assert!(planned.score > frugal.score, "{tenths}: {} and {}", planned.score, frugal.score);
    }
}

#[test]
fn slices_do_not_change_the_plan_at_any_density() {
    for tenths in DENSITIES {
        let game = graph(2100, tenths, 40);
        assert_eq!(play(&game, 1_500_000, 1, None), play(&game, 1_500_000, u32::MAX, None));
    }
}

#[test]
fn more_effort_scores_more_and_is_kept_to() {
    let game = graph(2500, 10, 16);
    let efforts = [1_200_000, 8_000_000];
    let [low, high] = efforts.map(|effort| plan(&game, effort));
    assert!(low.score < high.score, "{} and {}", low.score, high.score);
    for (outcome, effort) in [low, high].iter().zip(efforts) {
        assert!(
            (effort / 2..effort + effort / 20).contains(&outcome.thought),
            "{}",
            outcome.thought
        );
    }
}

#[test]
fn a_small_game_ends_however_much_effort_it_is_given() {
    for game in [graph(60, 10, 40), graph(60, 150, 40), graph(2000, 10, 40)] {
        let outcome = plan(&game, u64::MAX);
        assert!(outcome.steps < 300_000_000, "{}", outcome.steps);
        assert_eq!(outcome, plan(&game, 1 << 50));
    }
}

#[test]
fn steps_and_memory_grow_no_faster_than_the_graph() {
    let [small, large] =
        [2000, 20_000].map(|nodes| plan(&graph(nodes, 10, 40), 800 * nodes as u64));
    assert!(large.memory <= 10 * small.memory);
    // The same effort for each node still reaches the end of the board.
    assert!(large.moves.len() > 2 * small.moves.len() && large.thought <= 11 * small.thought);
}

#[test]
fn cliques_full_of_walks_are_played_legally_and_in_bounded_steps() {
    let mut game = graph(2120, 10, 10);
    let pairs = (0..2120).flat_map(|to| (to / 40 * 40..=to).map(move |from| [from, to].map(node)));
    game.edges = pairs.collect();
    game.words.extend((1..=32).map(|len| "e".repeat(len).parse::<Word>().unwrap()));
    game.words.sort();
    // Each move has a least search, which goes on when the effort is spent.
    let outcome = plan(&game, 10_000_000);
    assert!((1..2120 * 20_000).contains(&outcome.steps) && outcome.score > 0, "{}", outcome.steps);
}

#[test]
fn a_bag_unlike_the_contests_is_played_legally() {
    let mut game = graph(1000, 12, 40);
    game.bag = Tile::all().cycle().take(game.bag.len()).collect();
    assert!(plan(&game, 1_000_000).moves.len() > 100);
}

#[test]
fn a_game_ends_properly_with_no_time_at_all() {
    let game = graph(1000, 10, 40).to_string();
    let run = parlor(&["solve", "scrabble", "--think", "0.000001"], game);
    assert!(run.status == 0 && run.stdout.ends_with("\n-1\n"), "{run:?}");
    assert!(run.stderr.starts_with("note: the time ran out with tiles left and "), "{run:?}");
}

#[test]
fn an_effort_replaces_the_clock() {
    let game = graph(1000, 10, 40).to_string();
    let [hurried, leisurely] = ["0.000001", "100"].map(|seconds| {
        parlor(&["solve", "scrabble", "--effort", "500000", "--think", seconds], &game)
    });
    assert_eq!(hurried, leisurely);
    assert!(hurried.stderr.starts_with("Score"));
    assert!(hurried.status == 0 && hurried.stdout.lines().count() > 500);
}

#[test]
fn a_time_that_is_not_positive_is_refused() {
    let run = parlor(&["solve", "scrabble", "--think", "0"], "");
    assert!(run.status == 2 && run.stderr.contains("a positive number of seconds"), "{run:?}");
}
