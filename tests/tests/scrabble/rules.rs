//! The core's board and referee, against the statement and against the slow referee.

use std::collections::BTreeSet;

use oorandom::Rand32;
use parlor_core::scrabble::{
    Board, BoardError, IllegalMove, Move, Placement, Referee, Square, Tile,
};
use parlor_core::{Letter, Word};
use parlor_tests::reference::scrabble::SlowReferee;
use parlor_tests::reference::scrabble::games::{Game, node};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::odd_games::recipes;

fn tile(byte: u8) -> Tile {
    Tile::from_ascii(byte).unwrap()
}

/// Nodes are numbered from 1 here, as in the statement.
fn game(words: &str, multipliers: &[u8], board: &str, edges: &[[usize; 2]], bag: &str) -> Game {
    let square = |(&multiplier, byte)| Square::new(multiplier, Tile::from_ascii(byte)).unwrap();
    Game {
        words: words.split(' ').map(|text| text.parse().unwrap()).collect(),
        squares: multipliers.iter().zip(board.bytes()).map(square).collect(),
        edges: edges.iter().map(|edge| edge.map(|number| node(number - 1))).collect(),
        bag: bag.bytes().map(tile).collect(),
    }
}

fn put(tiles: &str, on: &[usize], walk: &[usize], word: &str) -> Move {
    let nodes =
        |numbers: &[usize]| numbers.iter().map(|number| node(number - 1)).collect::<Vec<_>>();
    let placements: Vec<_> =
        nodes(on).into_iter().zip(tiles.bytes().map(tile)).map(Placement::from).collect();
    Move::new(&placements, &nodes(walk), word.parse().unwrap()).unwrap()
}

pub fn first_example() -> Game {
    let edges: Vec<_> = (1..15).map(|number| [number, number + 1]).collect();
    let multipliers = [9, 8, 7, 6, 5, 4, 3, 2, 1, 10, 1, 2, 3, 4, 5];
    game("ABCDEF GHIJKL", &multipliers, &".".repeat(15), &edges, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")
}

pub fn second_example() -> Game {
    game(
        "SING SINGINGS",
        &[1, 2, 3, 4, 5],
        ".....",
        &[[1, 2], [2, 3], [3, 4], [4, 5], [4, 2]],
        "GGIINNSS",
    )
}

#[test]
fn the_first_example_scores_134_then_175() {
    let game = first_example();
    game.refereed(|referee| {
        let (mut bag, first, second) =
            (game.bag.iter().copied(), [1, 2, 3, 4, 5, 6], [7, 8, 9, 10, 11, 12]);
        referee.deal(&mut bag);
        assert_eq!(referee.play(&put("GHIJKL", &first, &first, "GHIJKL")), Ok(134));
        referee.deal(&mut bag);
        assert_eq!(referee.rack().to_string(), "ABCDEFMNOPQRSTUVWXYZ");
        referee.play(&put("ABCDEF", &second, &second, "ABCDEF")).unwrap();
        assert_eq!(referee.score(), 175);
    });
}

#[test]
fn a_node_visited_twice_scores_twice() {
    let sing = put("SING", &[1, 2, 3, 4], &[1, 2, 3, 4], "SING");
    let singings = put("S", &[5], &[1, 2, 3, 4, 2, 3, 4, 5], "SINGINGS");
    assert_eq!(second_example().score(&[sing, singings]), 14 + (14 + 13 + 5));
}

#[test]
fn each_illegal_move_is_named_and_changes_nothing() {
    let edges = [[1, 2], [2, 3], [3, 4], [4, 5]];
    let game = game("AT BAT TAB TAT", &[1, 2, 3, 4, 5], "_A...", &edges, "BTT");
    let [first, third, fourth, sixth] = [0, 2, 3, 5].map(node);
    let illegal = [
        (put("", &[], &[2, 1], "AT"), IllegalMove::NoTiles),
        (put("B", &[6], &[3, 2, 1], "BAT"), IllegalMove::NoSuchNode(sixth)),
        (put("B", &[4], &[4, 5, 6], "BAT"), IllegalMove::NoSuchNode(sixth)),
        (put("TT", &[4, 5], &[1, 2, 3], "BAT"), IllegalMove::NotOnRack(tile(b'T'))),
        (put("B", &[1], &[1, 2, 3], "BAT"), IllegalMove::Occupied(first)),
        (put("BT", &[4, 4], &[1, 2, 3], "BAT"), IllegalMove::Occupied(fourth)),
        (put("B", &[4], &[3, 4], "TB"), IllegalMove::NotAWord),
        (put("T", &[4], &[2, 3], "AT"), IllegalMove::PlayedBefore),
        (put("B", &[4], &[4, 3], "BAT"), IllegalMove::WrongLength),
        (put("B", &[4], &[4, 2, 3], "BAT"), IllegalMove::NoEdge(fourth, node(1))),
        (put("B", &[4], &[1, 2, 3], "BAT"), IllegalMove::NoNewTile),
        (put("B", &[5], &[5, 4, 3], "BAT"), IllegalMove::EmptyNode(fourth)),
        (
            put("B", &[4], &[4, 3, 2], "BAT"),
            IllegalMove::WrongLetter(third, Letter::from_ascii(b'a').unwrap()),
        ),
    ];
    game.refereed(|referee| {
        referee.deal(game.bag.iter().copied());
        assert_eq!(referee.play(&put("T", &[3], &[2, 3], "AT")), Ok(5));
        for (play, rule) in illegal {
            assert_eq!(referee.play(&play), Err(rule));
            assert_eq!((referee.score(), referee.rack().to_string()), (5, "BT".to_owned()));
            assert_eq!(referee.board().tile(fourth), None);
        }
    });
}

#[test]
fn a_blank_is_one_letter_in_a_move_and_may_be_another_in_the_next() {
    let game = game("BAT MOM TAT", &[9, 2, 3], "_..", &[[1, 2], [1, 3]], "AO");
    game.refereed(|referee| {
        referee.deal(game.bag.iter().copied());
        assert_eq!(
            referee.play(&put("A", &[2], &[1, 2, 1], "BAT")),
            Err(IllegalMove::BlankChanges(node(0)))
        );
        assert_eq!(referee.play(&put("A", &[2], &[1, 2, 1], "TAT")), Ok(2));
        assert_eq!(referee.play(&put("O", &[3], &[1, 3, 1], "MOM")), Ok(3));
    });
}

#[test]
fn a_board_refuses_an_edge_to_nowhere_and_too_little_memory() {
    let Game { squares, edges, .. } = &second_example();
    let needed = Board::memory_needed(second_example().shape());
    let refusal = |bytes, squares| Board::new(&mut dirty_memory(bytes), squares, edges).err();
    assert_eq!(refusal(needed, &squares[..4]), Some(BoardError::OutOfRange));
    assert!(
        matches!(refusal(needed - 1, squares), Some(BoardError::OutOfMemory(lack)) if lack.needed() == needed)
    );
}

/// A random walk with tiles put on it for some word, and now and then a flaw.
fn plausible_move(game: &Game, referee: &Referee<'_>, random: &mut Rand32) -> Move {
    let mut below = |bound: usize| random.rand_range(0..bound as u32) as usize;
    let (board, nodes) = (referee.board(), game.squares.len());
    let word = game.words.get(below(game.words.len() + 1)).copied();
    let word = word.unwrap_or(Word::from_ascii(b"ea").unwrap());
    let mut walk = vec![node(below(nodes + 1))];
    for _ in 1..word.len() - usize::from(below(30) == 0).min(word.len() - 1) {
        let next: Vec<_> = board.neighbours(walk[walk.len() - 1]).collect();
        let strays = next.is_empty() || below(30) == 0;
        walk.push(if strays { node(below(nodes)) } else { next[below(next.len())] });
    }
    let mut placements: Vec<Placement> = Vec::new();
    for (&node, letter) in walk.iter().zip(word.letters()).take(20) {
        let free = board.tile(node).is_none() && placements.iter().all(|it| it.node() != node);
        let held = referee.rack().tiles().contains(&letter.into());
        if free != (below(30) == 0) {
            placements.push(Placement::new(node, if held { letter.into() } else { Tile::BLANK }));
        }
    }
    Move::new(&placements, &walk, word).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_referee_agrees_with_the_slow_one(recipe in recipes(1..30_usize), seed: u64) {
        let (game, random) = (recipe.game(), &mut Rand32::new(seed));
        let (mut slow, mut bag) = (SlowReferee::new(&game), game.bag.iter().copied());
        game.refereed(|referee| {
            for _ in 0..100 {
                referee.deal(&mut bag);
                assert_eq!(referee.rack().to_string(), slow.rack());
                let play = plausible_move(&game, referee, random);
                assert_eq!(referee.play(&play).ok().map(u64::from), slow.play(&play), "{play:?}");
            }
        });
    }

    /// The sizes cross those at which an index takes one byte more.
    #[test]
    fn a_board_has_exactly_the_edges_given(recipe in recipes(prop_oneof![1..40_usize, 126..132_usize, 254..259_usize])) {
        let game = recipe.game();
        let expected: BTreeSet<_> = game.edges.iter().flat_map(|&[a, b]| [(a, b), (b, a)]).collect();
        game.set_up(|board, _| {
            let listed = board.nodes().flat_map(|a| board.neighbours(a).map(move |b| (a, b)));
            assert!(listed.eq(expected.iter().copied()));
            for (a, b) in board.nodes().take(9).flat_map(|a| board.nodes().map(move |b| (a, b))) {
                assert_eq!(board.joins(a, b), expected.contains(&(a, b)));
            }
        });
    }
}
