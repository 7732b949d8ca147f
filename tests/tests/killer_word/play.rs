use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use oorandom::Rand32;
use parlor_core::killer_word::play::{Guesser, Hangman, Host, Illegal, Move, Settings};
use parlor_core::killer_word::{Board, Candidates};
use parlor_core::play::{Error, Outcome, Table, Turn};
use parlor_core::{Letter, Search, Word};
use parlor_tests::seeded;
use parlor_tests::table::{Trial, dictionary, follow_hints, let_think, started, table};
use proptest::prelude::*;

use super::{ALPHABET, parse_all};

fn letter(text: char) -> Letter {
    Letter::from_ascii(text as u8).unwrap()
}

fn places(word: &Word, call: Letter) -> u32 {
    (0..).zip(word.letters()).map(|(place, it)| u32::from(it == call) << place).sum()
}

fn lists(pattern: &'static str, most: usize) -> impl Strategy<Value = Vec<String>> {
    prop::collection::btree_set(pattern, 1..most).prop_map(Vec::from_iter)
}

fn game(
    host: Host,
    guesser: Guesser,
    words: &[impl AsRef<str>],
    seed: u64,
) -> Table<'static, Hangman> {
    let mut table = started(&Settings::new(host, guesser), Some(dictionary(words)), seed);
    if guesser == Guesser::Person {
        let_think(&mut table, 50);
    }
    table
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn neither_a_save_nor_an_undo_changes_what_follows(
        words in lists("[a-f]{2,6}", 60), host in 0..3_usize, guesser in 0..3_usize, misses in 1..9_u8, seed: u64,
    ) {
        let guesser = [Guesser::Person, Guesser::Machine, Guesser::Sean(ALPHABET.parse().unwrap())][guesser];
        let mut settings = Settings::new([Host::Person, Host::Fair, Host::Cruel][host], guesser);
        settings.misses = misses;
        let any_move = |random: &mut Rand32| match random.rand_range(0..8) {
            0 => Move::Choose(words[random.rand_u32() as usize % words.len()].parse().unwrap()),
            1 => Move::Length(random.rand_range(0..6) as u8),
            2 => Move::Answer(random.rand_range(0..8)),
            3 => Move::Answer(0),
            _ => Move::Call(Letter::from_index(random.rand_range(0..26) as usize).unwrap()),
        };
        let words = Some(dictionary(&words));
        Trial::<Hangman> { settings, words, seed, parts: vec![()], any_move: &any_move }.assert_undisturbed();
    }

    /// Words of few letters split into hundreds of families, far more than one walk counts.
    #[test]
    fn the_cruel_host_keeps_the_largest_family_and_owns_up_to_a_word_that_fits(
        words in prop_oneof![lists("[a-c]{8}", 400), lists("[a-j]{5}", 400)], calls in Just(('a'..='j').collect::<Vec<_>>()).prop_shuffle(),
    ) {
        let (mut table, mut left) = (game(Host::Cruel, Guesser::Person, &words, 0), parse_all(&words));
        for call in calls.into_iter().map(letter) {
            let on_last_miss = table.view(()).unwrap().misses_left == 1;
            if table.play(&Move::Call(call)).is_err() {
                break;
            }
            let mut families = BTreeMap::<u32, usize>::new();
            for word in &left {
                *families.entry(places(word, call)).or_default() += 1;
            }
            let rank = |&(&at, &size): &(&u32, &usize)| (on_last_miss && at == 0, size, Reverse((at.count_ones(), at)));
            let worst = *families.iter().max_by_key(rank).unwrap().0;
            prop_assert_eq!(let_think(&mut table, 100)[0], Move::Answer(worst));
            left.retain(|word| places(word, call) == worst);
        }
        prop_assert!(left.contains(&table.view(()).unwrap().secret.unwrap()));
    }

    #[test]
    fn the_candidates_are_the_words_that_give_the_same_answers(
        words in lists("[a-d]{2,4}", 80), calls in prop::collection::btree_set(0..5_usize, 0..4), slice in 1..40_u32,
    ) {
        let (all, calls) = (parse_all(&words), calls.into_iter().filter_map(Letter::from_index).collect::<Vec<_>>());
        let answers = |word: &Word| (word.len(), calls.iter().map(|&call| places(word, call)).collect::<Vec<_>>());
        let mut board = Board::new(all[0].len()).unwrap();
        for &call in &calls {
            board.mark(call, (0..32).filter(|at| places(&all[0], call) >> at & 1 == 1)).unwrap();
        }
        let (mut candidates, mut found) = (Candidates::new(board, dictionary(&words)), Vec::new());
        loop {
            match candidates.next(&mut { slice }) {
                Search::Working(_) => {}
                Search::Done(Some(word)) => found.push(word),
                Search::Done(None) => break,
            }
        }
        prop_assert_eq!(found, all.iter().copied().filter(|word| answers(word) == answers(&all[0])).collect::<Vec<_>>());
    }
}

#[test]
fn the_sixth_miss_loses_and_only_then_is_the_word_shown() {
    let mut table = game(Host::Fair, Guesser::Person, &["banana"], 0);
    for call in "azyxwv".chars().map(letter) {
        table.play(&Move::Call(call)).unwrap();
        assert_eq!(table.play(&Move::Call(call)), Err(Error::Illegal(Illegal::Repeated(call))));
    }
    let view = table.view(()).unwrap();
    assert_eq!(
        (view.board.unwrap().to_string().as_str(), view.misses_left, view.secret),
        ("_a_a_a", 1, None)
    );
    table.play(&Move::Call(letter('u'))).unwrap();
    assert_eq!(table.turn(), Turn::Over(Outcome::Lost));
    assert_eq!(table.view(()).unwrap().secret, "banana".parse().ok());
    table.undo().unwrap();
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Won));
}

#[test]
fn the_fair_host_draws_each_word_of_a_good_length_or_else_any() {
    let drawn = |words: &[&str]| -> BTreeSet<String> {
        let draw = |seed| {
            let mut table = game(Host::Fair, Guesser::Machine, words, seed);
            follow_hints(&mut table);
            table.view(()).unwrap().secret.unwrap().to_string()
        };
        (0..40).map(draw).collect()
    };
    assert!(
        drawn(&["cat", "maple", "walnut", "chestnut", "sycamores"])
            .iter()
            .eq(["chestnut", "maple", "walnut"])
    );
    assert!(drawn(&["cat", "sycamores"]).iter().eq(["cat", "sycamores"]));
}

#[test]
fn sean_misses_as_the_statement_says() {
    let order = "etaoisnhrdlcumwfgypbvkjxqz".parse().unwrap();
    let mut table = game(Host::Person, Guesser::Sean(order), &["banana", "caravan", "pajamas"], 0);
    assert_eq!(
        table.play(&Move::Choose("bandana".parse().unwrap())),
        Err(Error::Illegal(Illegal::NotListed))
    );
    table.play(&Move::Choose("caravan".parse().unwrap())).unwrap();
    assert_eq!(
        let_think(&mut table, 9),
        "asnrcv".chars().map(letter).map(Move::Call).collect::<Vec<_>>()
    );
}

#[test]
fn the_machine_finds_a_word_that_it_does_not_know_and_the_longest_game_saves_in_256_bytes() {
    let secret: Word = "aaaaaaabcdefghijklmnopqrstuvwxyz".parse().unwrap();
    let mut settings = Settings::new(Host::Person, Guesser::Sean(ALPHABET.parse().unwrap()));
    (settings.misses, settings.length) = (26, Some(3));
    let mut table = started::<Hangman>(&settings, Some(dictionary(&["cat"])), u64::MAX);
    table.play(&Move::Length(32)).unwrap();
    while let [Move::Call(call)] = let_think(&mut table, 9)[..] {
        if table.view(()).unwrap().calls.len() == 25 {
            assert_eq!(table.play(&Move::Answer(0)), Err(Error::Illegal(Illegal::NoLetterLeft)));
            assert_eq!(table.play(&Move::Answer(1)), Err(Error::Illegal(Illegal::NotBlank)));
        }
        table.play(&Move::Answer(places(&secret, call))).unwrap();
    }
    assert_eq!(
        (table.turn(), table.view(()).unwrap().secret),
        (Turn::Over(Outcome::Won), Some(secret))
    );
    assert!(table.save().unwrap().len() <= 256);
}

#[test]
fn a_game_needs_words_of_its_length() {
    let mut settings = Settings::new(Host::Cruel, Guesser::Person);
    assert_eq!(table::<Hangman>(None).start(&settings, 0), Err(Error::NoWords));
    settings.length = Some(4);
    let mut table = started::<Hangman>(&settings, Some(dictionary(&["cat", "maple"])), 0);
    assert_eq!(table.think(u32::MAX), Err(Error::NoWords));
    settings.misses = 0;
    assert_eq!(table.start(&settings, 0), Err(Error::Settings));
}
