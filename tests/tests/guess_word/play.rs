use oorandom::Rand32;
use parlor_core::guess_word::Answer;
use parlor_core::guess_word::play::{GuessWord, Illegal, MAX_GUESSES, Move, Seat, Settings};
use parlor_core::play::{Error, Outcome, Turn};
use parlor_tests::seeded;
use parlor_tests::table::{Trial, assert_fits, dictionary, follow_hints, started};
use proptest::prelude::*;

use super::{SAMPLE, word};

proptest! {
    #![proptest_config(seeded(40))]

    /// The longer lists outgrow the sample that the least memory holds.
    #[test]
    fn neither_a_save_nor_an_undo_changes_what_follows(
        words in prop::collection::btree_set("[a-f]{4}|[ab]{2}", 20..700).prop_map(Vec::from_iter),
        seats in [0..2_usize, 0..2], guesses in 1..8_u8, seed: u64,
    ) {
        let [host, guesser] = seats.map(|seat| [Seat::Person, Seat::Machine][seat]);
        let mut settings = Settings::new(host, guesser, 4);
        settings.guesses = guesses;
        let any_move = |random: &mut Rand32| {
            let listed = word(&words[random.rand_u32() as usize % words.len()]);
            [Move::Choose(listed), Move::Guess(listed), Move::Guess(word("zzzz"))][random.rand_range(0..3) as usize]
        };
        let words = Some(dictionary(&words));
        Trial::<GuessWord> { settings, words, seed, parts: vec![0, 5], any_move: &any_move }.assert_undisturbed();
    }
}

#[test]
fn an_unlisted_or_repeated_guess_costs_nothing() {
    let words = dictionary(&SAMPLE.split(' ').chain(["cat"]).collect::<Vec<_>>());
    let mut table =
        started::<GuessWord>(&Settings::new(Seat::Person, Seat::Person, 6), Some(words), 0);
    table.play(&Move::Choose(word("acckzz"))).unwrap();
    table.play(&Move::Guess(word("ccbazz"))).unwrap();
    for (guess, rule) in
        [("aaaaaa", Illegal::NotListed), ("cat", Illegal::NotListed), ("ccbazz", Illegal::Repeated)]
    {
        assert_eq!(table.play(&Move::Guess(word(guess))), Err(Error::Illegal(rule)));
    }
    let view = table.view(0).unwrap();
    assert_eq!((view.left, view.secret, view.guesses[0].answer), (9, None, Answer::Matches(3)));
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Won));
    assert_eq!(table.view(0).unwrap().secret, Some(word("acckzz")));
}

#[test]
fn the_longest_game_is_lost_with_its_last_guess() {
    let words = ('a'..='z').map(|letter| letter.to_string().repeat(16)).collect::<Vec<_>>();
    let mut settings = Settings::new(Seat::Person, Seat::Person, 16);
    settings.guesses = MAX_GUESSES;
    let mut table = started::<GuessWord>(&settings, Some(dictionary(&words)), 0);
    table.play(&Move::Choose(word(&words[25]))).unwrap();
    assert_eq!(follow_hints(&mut table), Turn::Over(Outcome::Lost));
    let view = table.view(15).unwrap();
    assert_eq!((view.made, view.guesses[4].guess), (MAX_GUESSES, word(&words[19])));
    assert_fits(&view);
}
