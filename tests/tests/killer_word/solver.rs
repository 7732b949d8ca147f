use oorandom::Rand32;
use parlor_core::killer_word::{AddError, DictionarySize, Killer, LetterOrder, Solver};
use parlor_core::{Search, Word};
use parlor_tests::reference::killer_word::{self as reference, random_order, random_words};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;

use super::{ALPHABET, parse_all};

/// Each gives a different search.
const MEMORIES: [fn(DictionarySize) -> u64; 2] = [Solver::memory_needed, Solver::memory_wanted];

fn load<'m>(memory: &'m mut [u8], size: DictionarySize, words: &[Word]) -> Solver<'m> {
    let mut solver = Solver::new(memory, size).unwrap();
    for word in words {
        solver.add(word).unwrap();
    }
    solver
}

fn finish(solver: &mut Solver<'_>, order: &LetterOrder, steps: u32) -> Option<Killer> {
    loop {
        if let Search::Done(killer) = solver.find_killer(order, steps) {
            return killer;
        }
    }
}

fn answer(solver: &mut Solver<'_>, order: &str, steps: u32) -> (String, usize) {
    let killer = finish(solver, &order.parse().unwrap(), steps).unwrap();
    (killer.word().to_string(), killer.misses().into())
}

fn assert_exact(dictionary: &[String], size: DictionarySize, orders: &[String], steps: u32) {
    let expected: Vec<_> =
        orders.iter().map(|order| reference::killer(dictionary, order)).collect();
    for bytes in MEMORIES {
        let memory = &mut dirty_memory(bytes(size));
        let solver = &mut load(memory, size, &parse_all(dictionary));
        let answers: Vec<_> = orders.iter().map(|order| answer(solver, order, steps)).collect();
        assert_eq!(answers, expected, "in {} bytes, for {dictionary:?}", bytes(size));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn it_agrees_with_playing_every_round_however_it_is_sliced(
        patterns in prop::collection::vec("[?]{1,4}|[ab?]{1,6}|[abc?]{9,32}", 1..4),
        letters in 1..=26_usize,
        count in 1..50_usize,
        steps in prop_oneof![1..40_u32, Just(u32::MAX)],
        seed: u64,
    ) {
        let random = &mut Rand32::new(seed);
        let dictionary = random_words(random, count, &patterns, &ALPHABET[..letters]);
        let size = DictionarySize::of(&parse_all(&dictionary)).unwrap();
        assert_exact(&dictionary, size, &[(); 3].map(|()| random_order(random)), steps);
    }
}

proptest! {
    #![proptest_config(seeded(25))]

    #[test]
    fn both_searches_agree_on_thousands_of_words(
        patterns in prop::collection::vec("[?]{2,6}|[ab??]{5,14}", 1..3),
        letters in 2..=26_usize,
        seed: u64,
    ) {
        let random = &mut Rand32::new(seed);
        let words = parse_all(&random_words(random, 3000, &patterns, &ALPHABET[..letters]));
        let size = DictionarySize::of(&words).unwrap();
        let orders = [(); 8].map(|()| random_order(random));
        let [frugal, fast] = MEMORIES.map(|bytes| {
            let memory = &mut dirty_memory(bytes(size));
            let solver = &mut load(memory, size, &words);
            orders.each_ref().map(|order| answer(solver, order, 5000))
        });
        prop_assert_eq!(frugal, fast);
    }
}

#[test]
fn every_place_of_the_longest_word_counts_in_the_largest_dictionary() {
    let size = DictionarySize::new(DictionarySize::MAX_WORDS, Word::MAX_LEN).unwrap();
    let memory = &mut vec![0; Solver::memory_needed(size) as usize];
    for place in 0..Word::MAX_LEN - 1 {
        // Were the two places of the 'b' confused, the 'c' would cost the last word a point.
        let word = |middle| format!("{}{middle}{}", "a".repeat(place), "a".repeat(30 - place));
        let dictionary = [word("bc"), word("db")];
        let solver = &mut load(memory, size, &parse_all(&dictionary));
        assert_eq!(answer(solver, ALPHABET, u32::MAX), (dictionary[0].clone(), 0));
    }
}

#[test]
fn the_stack_holds_a_miss_for_every_letter_and_then_halving_to_one_word() {
    let mut dictionary: Vec<_> = ('a'..='z').map(|letter| letter.to_string().repeat(32)).collect();
    let spell = |bits| format!("{bits:032b}").replace('0', "y").replace('1', "z");
    dictionary.extend((1..64).map(spell));
    let size = DictionarySize::of(&parse_all(&dictionary)).unwrap();
    assert_exact(&dictionary, size, &[ALPHABET.into()], 1);
}

#[test]
fn a_large_class_is_searched_across_the_shortest_slices() {
    let random = &mut Rand32::new(2);
    let mut dictionary = random_words(random, 400, &["ab????", "a????????????b"], "abcdef");
    dictionary.extend(vec![dictionary[0].clone(); 150]);
    let size = DictionarySize::of(&parse_all(&dictionary)).unwrap();
    assert_exact(&dictionary, size, &[ALPHABET.into(), random_order(random)], 1);
}

#[test]
fn a_repeated_word_changes_nothing() {
    let dictionary = ["ab", "cc", "ab", "cc", "cd", "cc"].map(String::from);
    let orders = [ALPHABET.into(), ALPHABET.chars().rev().collect()];
    assert_exact(&dictionary, DictionarySize::new(6, 2).unwrap(), &orders, u32::MAX);
}

#[test]
fn words_may_be_added_between_searches_and_a_search_may_be_dropped() {
    let random = &mut Rand32::new(1);
    let dictionary = random_words(random, 30, &["??", "???"], "abcde");
    let size = DictionarySize::new(dictionary.len(), 3).unwrap();
    for bytes in MEMORIES {
        let memory = &mut dirty_memory(bytes(size));
        let solver = &mut load(memory, size, &[]);
        assert_eq!(finish(solver, &ALPHABET.parse().unwrap(), 9), None);
        assert_eq!(solver.add(&"long".parse().unwrap()), Err(AddError::TooLong));
        for (count, word) in (1..).zip(parse_all(&dictionary)) {
            solver.add(&word).unwrap();
            let _ = solver.find_killer(&ALPHABET.parse().unwrap(), 3);
            let order = random_order(random);
            assert_eq!(answer(solver, &order, 9), reference::killer(&dictionary[..count], &order));
        }
        assert_eq!(solver.add(&"zzz".parse().unwrap()), Err(AddError::Full));
    }
}

#[test]
fn the_contest_fits_in_82000_bytes_and_its_small_set_in_2_kib() {
    assert!(Solver::memory_needed(DictionarySize::new(10_000, 10).unwrap()) <= 82_000);
    assert!(Solver::memory_needed(DictionarySize::new(100, 10).unwrap()) <= 2048);
}

#[test]
fn one_byte_too_few_is_an_error_that_names_the_need() {
    for (words, longest) in [(1, 1), (100, 10), (20_000, 32)] {
        let size = DictionarySize::new(words, longest).unwrap();
        let needed = Solver::memory_needed(size);
        let error = Solver::new(&mut dirty_memory(needed - 1), size).err().unwrap();
        assert_eq!((error.needed(), error.available()), (needed, needed - 1));
    }
}

#[test]
fn it_allocates_nothing() {
    let words = parse_all(&random_words(&mut Rand32::new(1), 2000, &["???", "a??????"], ALPHABET));
    let (size, order) = (DictionarySize::of(&words).unwrap(), ALPHABET.parse().unwrap());
    for bytes in MEMORIES {
        let memory = &mut dirty_memory(bytes(size));
        let allocations = allocation_counter::measure(|| {
            assert!(finish(&mut load(memory, size, &words), &order, 100).is_some());
        });
        assert_eq!(allocations.count_total, 0);
    }
}
