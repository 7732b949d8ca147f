use oorandom::Rand32;
use parlor_core::dictionary::Dictionary;
use parlor_core::killer_word::{Board, BoardError, InPlaceSolver, Round, Survey, Surveyor};
use parlor_core::{Letter, Search};
use parlor_tests::device::{Device, workloads};
use parlor_tests::programs::parlor;
use parlor_tests::reference::killer_word::{self as reference, random_order, random_words};
use parlor_tests::{dirty_memory, image_of, list_file, seeded};
use proptest::prelude::*;

use super::{ALPHABET, parse_all};

fn answer(
    solver: &mut InPlaceSolver<'_, impl AsMut<[u8]>>,
    order: &str,
    steps: u32,
) -> (String, usize) {
    loop {
        if let Search::Done(killer) = solver.find_killer(&order.parse().unwrap(), steps).unwrap() {
            return (killer.unwrap().word().to_string(), killer.unwrap().misses().into());
        }
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    /// The least memory holds from 15 to 130 words, so most of these take several pages.
    #[test]
    fn it_agrees_with_playing_every_round_however_it_is_paged_and_sliced(
        patterns in prop::collection::vec("[?]{1,4}|[ab?]{1,6}|[abc?]{9,32}", 1..4),
        letters in 1..=26_usize,
        count in 1..170_usize,
        spare in 0..300_u64,
        steps in prop_oneof![1..40_u32, Just(u32::MAX)],
        seed: u64,
    ) {
        let random = &mut Rand32::new(seed);
        let mut words = random_words(random, count, &patterns, &ALPHABET[..letters]);
        words.sort();
        let image = image_of(&parse_all(&words));
        let memory = dirty_memory(InPlaceSolver::memory_needed() + spare);
        let solver = &mut InPlaceSolver::new(memory, Dictionary::new(&image).unwrap());
        let _dropped = solver.find_killer(&ALPHABET.parse().unwrap(), 50);
        let order = random_order(random);
        prop_assert_eq!(answer(solver, &order, steps), reference::killer(&words, &order));
    }

    #[test]
    fn a_board_without_its_secret_is_surveyed_as_the_rounds_own(steps in 1..50_u32, seed: u64) {
        let random = &mut Rand32::new(seed);
        let words = parse_all(&random_words(random, 60, &["???", "????", "?????"], "abcd"));
        let (image, secret) = (image_of(&words), words[0]);
        let (mut round, mut board) = (Round::new(secret), Board::new(secret.len()).unwrap());
        for letter in random_order(random).bytes().filter_map(Letter::from_ascii) {
            let mut surveyor = Surveyor::new(board.clone(), Dictionary::new(&image).unwrap());
            while let Search::Working(_) = surveyor.run(steps) {}
            let expected = Survey::new(round.board(), words.iter().copied());
            prop_assert_eq!(surveyor.run(0), Search::Done(&expected));
            if round.call(letter).is_ok() {
                let places = secret.letters().enumerate().filter(|&(_, it)| it == letter);
                board.mark(letter, places.map(|(place, _)| place)).unwrap();
            }
            prop_assert_eq!(&board, round.board());
        }
    }
}

#[test]
fn a_mark_that_cannot_be_leaves_the_board_as_it_was() {
    let [a, b] = [b'a', b'b'].map(|ascii| Letter::from_ascii(ascii).unwrap());
    assert_eq!([0, 33].map(Board::new), [Err(BoardError::Length), Err(BoardError::Length)]);
    let mut board = Board::new(3).unwrap();
    board.mark(a, [1]).unwrap();
    let before = board.clone();
    assert_eq!(board.mark(a, []), Err(BoardError::Repeated(a)));
    assert_eq!(board.mark(b, [0, 1]), Err(BoardError::NotBlank(1)));
    assert_eq!(board.mark(b, [0, 3]), Err(BoardError::NotBlank(3)));
    assert_eq!(board, before);
}

#[test]
fn one_byte_too_few_is_an_error_and_an_empty_dictionary_has_no_killer() {
    let (order, needed) = (ALPHABET.parse().unwrap(), InPlaceSolver::memory_needed());
    let find = |words: &[&str], bytes| {
        let image = image_of(&parse_all(words));
        InPlaceSolver::new(dirty_memory(bytes), Dictionary::new(&image).unwrap())
            .find_killer(&order, 99)
    };
    assert_eq!(find(&["a"], needed - 1).unwrap_err().needed(), needed);
    assert_eq!(find(&[], needed), Ok(Search::Done(None)));
}

#[test]
fn ten_thousand_words_in_flash_get_the_same_answers_in_8_kib() {
    for patterns in [&["???", "?????", "a??????", "??????????"][..], &["ab??????"]] {
        let random = &mut Rand32::new(1);
        let words = random_words(random, 10_000, patterns, ALPHABET);
        let (file, order) = (list_file(&words), random_order(random));
        let solve = [
            "solve",
            "killer-word",
            "--explain",
            "--words",
            file.to_str().unwrap(),
            "--order",
            &order,
        ];
        let expected = parlor(&solve, "").success();
        assert_eq!(parlor(&[&solve[..], &["--memory", "8KiB"]].concat(), "").success(), expected);

        let image = workloads::flash_image(&words.iter().map(String::as_str).collect::<Vec<_>>());
        let device = Device::simulator(&["--memory", "8KiB", "--flash", image.to_str().unwrap()]);
        assert_eq!(device.parlor(&solve, "").success(), expected);
        let other_words = ["solve", "killer-word", "--order", &order];
        device.parlor(&other_words, "").fails(3, "flash does not hold this dictionary");
    }
}
