//! Scrabble's planner: whole games through the library, and the clock through the binary.

#[path = "../scrabble/odd_games.rs"]
mod odd_games;

use oorandom::Rand32;
use parlor_core::scrabble::{Move, Player, Tile};
use parlor_core::{Search, Word};
use parlor_tests::programs::parlor;
use parlor_tests::reference::scrabble::games::{Game, built_in_words, node};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

/// What a game came to.
#[derive(Debug, PartialEq, Eq)]
struct Outcome {
    moves: Vec<Move>,
    /// By the core's referee, which accepted every move.
    score: u64,
    /// The steps taken before the first move. Only the planner takes any.
    thought: u64,
    memory: u64,
}

fn play(game: &Game, effort: u64, slice: u32, memory: Option<u64>) -> Outcome {
    game.set_up(|board, dictionary| {
        let memory =
            memory.unwrap_or(Player::memory_wanted(game.shape(), &dictionary, game.settings()));
        let (mut bytes, mut moves) = (dirty_memory(memory), Vec::new());
        let mut player = Player::new(&mut bytes, board, dictionary, game.settings()).unwrap();
        player.set_effort(effort);
        while player.think(slice) != Search::Done(()) {}
        let thought = player.steps_taken();
        game.deal_to(&mut player, slice, |play| moves.push(play));
        Outcome { score: game.score(&moves), moves, thought, memory }
    })
}

fn plan(game: &Game, effort: u64) -> Outcome {
    play(game, effort, 100_000, None)
}

/// A random tree with more edges, up to `tenths` tenths of one for each node.
fn graph(nodes: usize, tenths: usize, words_step: usize) -> Game {
    let mut game = Game::of_group(3, nodes, built_in_words(words_step), 1);
    let mut random = Rand32::new(2);
    let mut any = || node(random.rand_range(0..nodes as u32) as usize);
    game.edges.resize_with(nodes * tenths / 10, || [any(), any()]);
    game
}

/// One for each of the planner's tunings.
const DENSITIES: [usize; 4] = [10, 14, 20, 50];

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn a_whole_plan_for_an_odd_game_is_legal(recipe in odd_games::recipes(700..760_usize)) {
        let outcome = plan(&recipe.game(), 2_500_000);
        prop_assert!(outcome.thought < 2_900_000, "{}", outcome.thought);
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
    let game = graph(1500, 10, 16);
    let efforts = [800_000, 6_000_000];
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
    let game = graph(700, 10, 40);
    let outcome = plan(&game, u64::MAX);
    assert!(outcome.thought < 30_000_000, "{}", outcome.thought);
    assert_eq!(outcome, plan(&game, 1 << 40));
}

#[test]
fn steps_and_memory_grow_no_faster_than_the_graph() {
    let [small, large] = [700, 7000].map(|nodes| plan(&graph(nodes, 10, 40), 800 * nodes as u64));
    assert!(large.memory <= 10 * small.memory);
    // The same effort for each node still reaches the end of the board.
    assert!(large.moves.len() > 2 * small.moves.len() && large.thought <= 11 * small.thought);
}

#[test]
fn cliques_full_of_walks_are_planned_legally_and_within_the_effort() {
    let mut game = graph(2120, 10, 400);
    let pairs = (0..2120).flat_map(|to| (to / 40 * 40..=to).map(move |from| [from, to].map(node)));
    game.edges = pairs.collect();
    game.words.extend((1..=32).map(|len| "e".repeat(len).parse::<Word>().unwrap()));
    game.words.sort();
    let outcome = plan(&game, 3_000_000);
    assert!((1..3_500_000).contains(&outcome.thought) && outcome.score > 0, "{}", outcome.thought);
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
}

#[test]
fn an_effort_replaces_the_clock() {
    let game = graph(1000, 10, 40).to_string();
    let [hurried, leisurely] = ["0.000001", "100"].map(|seconds| {
        parlor(&["solve", "scrabble", "--effort", "500000", "--think", seconds], &game)
    });
    assert_eq!(hurried, leisurely);
    assert!(hurried.status == 0 && hurried.stdout.lines().count() > 500);
}

#[test]
fn a_time_that_is_not_positive_is_refused() {
    let run = parlor(&["solve", "scrabble", "--think", "0"], "");
    assert!(run.status == 2 && run.stderr.contains("a positive number of seconds"), "{run:?}");
}
