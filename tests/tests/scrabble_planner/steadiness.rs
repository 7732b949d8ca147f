//! More effort or memory never costs much, and a board's numbering hardly matters.
//!
//! One game on a small board is noisy, so each rule is for the sum of ten boards.

use parlor_tests::reference::scrabble::games::{Game, built_in_words, node};

use super::boards::{plan, play, renumbered, with_edges};

/// Makes a board from the contest's group, its nodes, and the tenths of an edge for each.
type Kind = (u32, usize, usize);

const SHORT_LINE: Kind = (2, 300, 0);
const LONG_LINE: Kind = (2, 2000, 0);
const SMALL_TREE: Kind = (3, 300, 0);
const LARGE_TREE: Kind = (3, 2000, 0);
const DENSE: Kind = (3, 300, 50);
const VERY_DENSE: Kind = (3, 300, 200);

fn ten_boards((group, nodes, tenths): Kind) -> Vec<Game> {
    let words = built_in_words(16);
    let board = |seed| {
        let game = Game::of_group(group, nodes, words.clone(), seed);
        if tenths > 0 { with_edges(game, tenths, seed) } else { game }
    };
    (0..10).map(board).collect()
}

fn assert_steady(kind: Kind, scores: &[u64]) {
    let mut best = 0;
    for &score in scores {
        best = score.max(best);
        assert!(100 * score >= 95 * best, "{kind:?}: {scores:?}");
    }
    assert!(scores[0] < best, "{kind:?}: {scores:?}");
}

#[test]
fn more_effort_never_loses_more_than_5_percent() {
    for kind in [SHORT_LINE, SMALL_TREE, LARGE_TREE, DENSE, VERY_DENSE] {
        let boards = ten_boards(kind);
        let total = |effort| boards.iter().map(|game| plan(game, effort).score).sum();
        assert_steady(kind, &[0, 300_000, 1_000_000, 3_000_000].map(total));
    }
}

#[test]
fn more_memory_never_loses_more_than_5_percent() {
    for kind in [SMALL_TREE, LARGE_TREE, VERY_DENSE] {
        let boards = ten_boards(kind);
        let wanted = plan(&boards[0], 0).memory;
        let total = |percent: u64| {
            let memory = Some(wanted * percent / 100);
            boards.iter().map(|game| play(game, 2_000_000, u32::MAX, memory).score).sum()
        };
        assert_steady(kind, &[5, 30, 60, 100].map(total));
    }
}

fn assert_alike(name: &str, boards: &[Game], effort: u64) {
    let first: u64 = boards.iter().map(|game| plan(game, effort).score).sum();
    let second: u64 = boards.iter().map(|game| plan(&renumbered(game), effort).score).sum();
    assert!(100 * first.abs_diff(second) <= 3 * first, "{name}: {first} and {second}");
}

#[test]
fn numbering_moves_a_score_by_at_most_3_percent() {
    assert_alike("trees", &ten_boards(LARGE_TREE), 2_000_000);
}

#[test]
fn numbering_hardly_moves_the_score_of_even_one_short_or_very_dense_game() {
    for kind in [SHORT_LINE, SMALL_TREE, DENSE, VERY_DENSE] {
        for game in &ten_boards(kind)[..2] {
            let [first, second] = [game, &renumbered(game)].map(|it| plan(it, 1_000_000).score);
            // Only the last few moves may differ, which the frugal player makes.
            assert!(100 * first.abs_diff(second) <= first, "{kind:?}: {first} and {second}");
        }
    }
}

#[test]
fn a_long_line_is_a_line_however_it_is_numbered_and_so_is_a_ring() {
    // With this effort the line planner plays, and gains far more than 3%.
    let (mut boards, effort) = (ten_boards(LONG_LINE), 11_000_000);
    boards.truncate(4);
    for ring in &mut boards[2..] {
        ring.edges.push([0, ring.squares.len() - 1].map(node));
    }
    assert_alike("lines and rings", &boards, effort);
}
