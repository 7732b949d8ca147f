//! The players, on odd games and on games like the contest's, at every size of memory.

use parlor_core::scrabble::{Hint, Move, Player, Rack, Settings, Tile};
use parlor_core::{Search, Word};
use parlor_tests::reference::scrabble::games::{Game, built_in_words};
use parlor_tests::reference::scrabble::{SlowReferee, editorial};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::odd_games::recipes;

const SLICE: u32 = 100_000;

#[derive(Clone, Copy, Debug)]
enum Memory {
    Least,
    LeastAnd(u64),
    /// Too little for the planner, by a hair.
    AlmostWanted,
    Wanted,
}

fn memories() -> impl Strategy<Value = Memory> {
    prop_oneof![
        2 => Just(Memory::Least),
        3 => (0..60_000_u64).prop_map(Memory::LeastAnd),
        1 => Just(Memory::AlmostWanted),
        5 => Just(Memory::Wanted),
    ]
}

/// The player's moves, and its own count of their points.
fn play(
    game: &Game,
    settings: Settings,
    memory: Memory,
    effort: u64,
    slice: u32,
) -> (Vec<Move>, u64) {
    game.set_up(|board, dictionary| {
        let least = Player::memory_needed(game.shape(), &dictionary);
        let wanted = Player::memory_wanted(game.shape(), &dictionary, settings);
        let mut memory = dirty_memory(match memory {
            Memory::Least => least,
            Memory::LeastAnd(spare) => least + spare,
            Memory::AlmostWanted => wanted - 1,
            Memory::Wanted => wanted,
        });
        let (mut player, mut moves) =
            (Player::new(&mut memory, board, dictionary, settings).unwrap(), Vec::new());
        player.set_effort(effort);
        game.deal_to(&mut player, slice, |play| moves.push(play));
        (moves, player.score())
    })
}

/// Whether a tile of the first rack is a word by itself and has a node to go on. No player may
/// miss that, so one that never moves fails.
fn has_a_plain_move(game: &Game) -> bool {
    let is_word = |tile: &Tile| {
        let spells = |word: &Word| tile.letter().is_none_or(|letter| word.letters().eq([letter]));
        game.words.iter().any(|word| word.len() == 1 && spells(word))
    };
    game.squares.iter().any(|square| square.tile().is_none())
        && game.bag.iter().take(Rack::SIZE).any(is_word)
}

proptest! {
    #![proptest_config(seeded(300))]

    /// The largest games go to the planner, if it has the memory.
    #[test]
    fn every_move_in_an_odd_game_is_legal(
        recipe in recipes(prop_oneof![Just(1), 2..40_usize, 700..800_usize]),
        memory in memories(),
        knows_the_bag: bool,
        effort in prop_oneof![Just(0), 0..1_000_000_u64],
    ) {
        let game = recipe.game();
        let settings = if knows_the_bag { game.settings() } else { Settings::default() };
        let (moves, score) = play(&game, settings, memory, effort, SLICE);
        prop_assert!(!moves.is_empty() || !has_a_plain_move(&game));
        prop_assert_eq!(game.score(&moves), score);
        let mut slow = SlowReferee::new(&game);
        prop_assert_eq!(moves.iter().map(|play| slow.play(play)).sum::<Option<u64>>(), Some(score));
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_hint_is_legal(recipe in recipes(1..30_usize)) {
        let game = recipe.game();
        prop_assert!(follow_hints(&game) > 0 || !has_a_plain_move(&game));
    }
}

/// Plays hints until none is given, and counts them.
fn follow_hints(game: &Game) -> usize {
    let mut memory =
        game.set_up(|_, words| dirty_memory(Hint::memory_needed(game.shape(), &words)));
    let (mut slow, mut bag, mut hints) = (SlowReferee::new(game), game.bag.iter().copied(), 0);
    game.refereed(|referee| {
        loop {
            referee.deal(&mut bag);
            let found = Hint::new(&mut memory, referee).unwrap().search(u32::MAX);
            let Search::Done(found) = found else { panic!("the search does not end") };
            let Some(play) = found else { return hints };
            assert_eq!(slow.play(&play), Some(referee.play(&play).unwrap().into()));
            hints += 1;
        }
    })
}

#[test]
fn hints_last_through_a_game_like_the_contests() {
    for group in 1..=4 {
        let hints = follow_hints(&Game::of_group(group, 60, built_in_words(10), 1));
        assert!(hints >= 10, "group {group}: {hints}");
    }
}

#[test]
fn slices_do_not_change_the_moves() {
    for (group, memory) in [(2, Memory::LeastAnd(20_000)), (2, Memory::Wanted), (4, Memory::Wanted)]
    {
        let game = Game::of_group(group, 800, built_in_words(40), 1);
        let [whole, sliced] =
            [u32::MAX, 1].map(|slice| play(&game, game.settings(), memory, 1_000_000, slice));
        assert!(whole.0.len() > 100);
        assert_eq!(whole, sliced);
    }
}

#[test]
fn the_frugal_player_scores_twice_what_the_editorial_does() {
    let words = built_in_words(1);
    for group in [1, 3] {
        let game = Game::of_group(group, 1000, words.clone(), 2);
        let (_, score) = play(&game, game.settings(), Memory::LeastAnd(30_000), 2_000_000, SLICE);
        let baseline = game.score(&editorial::play(&game));
        assert!(
            baseline > 2000 && score > 2 * baseline,
            "group {group}: {score} against {baseline}"
        );
    }
}

#[test]
fn the_game_recovers_from_a_clogged_rack() {
    let mut game = Game::of_group(1, 3000, built_in_words(3), 6);
    let score =
        |game: &Game| play(game, game.settings(), Memory::LeastAnd(30_000), 3_000_000, SLICE).1;
    let usual = score(&game);
    // Some sixty consonants in a row, and later as many vowels.
    game.bag[..200].sort_by_key(|tile| tile.percent());
    assert!(score(&game) > usual * 3 / 4, "{} against {usual}", score(&game));
}

#[test]
fn more_memory_plays_better() {
    let game = Game::of_group(3, 2000, built_in_words(3), 3);
    let scores = [Memory::Least, Memory::LeastAnd(30_000), Memory::Wanted]
        .map(|memory| play(&game, game.settings(), memory, 10_000_000, SLICE).1);
    assert!(scores.is_sorted_by(|less, more| less < more), "{scores:?}");
}

#[test]
fn one_byte_less_than_the_least_is_refused() {
    let game = Game::of_group(4, 50, built_in_words(500), 4);
    game.set_up(|board, dictionary| {
        let needed = Player::memory_needed(game.shape(), &dictionary);
        let mut memory = dirty_memory(needed - 1);
        let lack = Player::new(&mut memory, board, dictionary, game.settings()).err().unwrap();
        assert_eq!((lack.needed(), lack.available()), (needed, needed - 1));
    });
}

#[test]
fn neither_player_allocates() {
    for nodes in [100, 800] {
        let game = Game::of_group(4, nodes, built_in_words(40), 5);
        game.set_up(|board, dictionary| {
            let mut memory =
                dirty_memory(Player::memory_wanted(game.shape(), &dictionary, game.settings()));
            let heap = allocation_counter::measure(|| {
                let mut player =
                    Player::new(&mut memory, board, dictionary, game.settings()).unwrap();
                player.set_effort(1_000_000);
                game.deal_to(&mut player, SLICE, drop);
                assert!(player.score() > 0);
            });
            assert_eq!(heap.count_total, 0);
        });
    }
}
