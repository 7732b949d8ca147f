use parlor_core::dictionary::Dictionary;
use parlor_core::guess_word::{Answer, InPlaceSolver, PlayError, Status};
use parlor_core::{Search, Word};
use parlor_tests::device::{Device, workloads};
use parlor_tests::reference::guess_word::{
    Lines, assert_is_plan, cost, matches, random_list, split,
};
use parlor_tests::{dirty_memory, image_of, list_file, seeded};
use proptest::prelude::*;
use proptest::sample::select;

use super::command::solve;
use super::{SAMPLE, word, words};

type Solver<'d> = InPlaceSolver<'d, Vec<u8>>;

fn solver(image: &[u8], letters: usize) -> Solver<'_> {
    let memory = dirty_memory(InPlaceSolver::memory_needed());
    InPlaceSolver::new(memory, Dictionary::new(image).unwrap(), letters as u8, 100)
}

fn finish<T>(mut call: impl FnMut() -> Result<Search<T>, PlayError>) -> Result<T, PlayError> {
    loop {
        if let Search::Done(result) = call()? {
            return Ok(result);
        }
    }
}

fn game(image: &[u8], secret: &Word, steps: u32) -> Vec<Word> {
    let (mut solver, mut made) = (solver(image, secret.len()), Vec::new());
    while solver.status() == Status::Playing {
        let guess = finish(|| solver.choose(steps)).unwrap();
        let answer = Answer::Matches(matches(&guess, secret) as u8);
        finish(|| solver.hear(&guess, answer, steps)).unwrap();
        made.push(guess);
    }
    made
}

fn lines(plan: &str) -> Lines {
    plan.lines().map(words).collect()
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn its_games_are_one_plan_and_the_first_guess_tells_most(
        (letters, alphabet) in select(&[(2, 8), (3, 4), (6, 2), (7, 12), (16, 3)]),
        count in 1..50_usize,
        steps in 1..200_u32,
        seed: u64,
    ) {
        let mut list = random_list(seed, count, letters, alphabet);
        list.sort();
        let image = image_of(&[&list[..], &words("a abcdefghijklmnopq")].concat());
        let games: Lines = list.iter().map(|secret| game(&image, secret, steps)).collect();
        assert_is_plan(&list, &games);
        prop_assert_eq!(&game(&image, &list[0], u32::MAX), &games[0]);

        let bits_left = |guess: &Word| -> f64 {
            split(&list, guess).values().map(|part| part.len() as f64).map(|n| n * n.log2()).sum()
        };
        let least = list.iter().map(bits_left).fold(f64::MAX, f64::min);
        prop_assert!(bits_left(&games[0][0]) <= least + 0.02 * count as f64);
    }
}

#[test]
fn an_answer_that_fits_no_word_or_is_left_unfinished_changes_nothing() {
    let image = image_of(&words(SAMPLE));
    let (mut solver, guess) = (solver(&image, 6), word("acckzz"));
    let first = finish(|| solver.choose(9)).unwrap();
    for (guess, answer) in [
        (guess, Answer::Matches(5)),
        (guess, Answer::Matches(200)),
        (guess, Answer::NotListed),
        (word("zzzzzz"), Answer::Matches(2)),
    ] {
        let result = finish(|| solver.hear(&guess, answer, 9));
        assert!(matches!(result, Err(PlayError::Contradiction(_))));
    }
    assert!(matches!(solver.hear(&guess, Answer::Matches(2), 1), Ok(Search::Working(_))));
    assert_eq!(finish(|| solver.choose(9)), Ok(first));
    assert_eq!(solver.guesses_left(), 100);

    // A clue that rules out nothing takes no room.
    for _ in 0..500 {
        finish(|| solver.hear(&guess, Answer::Matches(2), 9)).unwrap();
    }
    assert_eq!(finish(|| solver.choose(9)), Ok(word("eiowzz")));
}

#[test]
fn a_length_without_words_and_too_little_memory_are_errors() {
    let image = image_of(&words("a abcdefghijklmnop abcdefghijklmnopq"));
    for letters in [0, 2, 17, 255] {
        let mut solver = solver(&image, letters);
        assert!(matches!(finish(|| solver.choose(9)), Err(PlayError::GameOver(_))));
    }
    let memory = dirty_memory(InPlaceSolver::memory_needed() - 1);
    let mut solver = InPlaceSolver::new(memory, Dictionary::new(&image).unwrap(), 1, 9);
    assert!(matches!(solver.choose(9), Err(PlayError::OutOfMemory(_))));
}

#[test]
fn a_long_list_in_flash_is_planned_in_8_kib_nearly_as_well_as_by_entropy() {
    let mut list = random_list(1, 1500, 5, 12);
    list.sort();
    let all: Vec<&str> = list.iter().map(Word::as_str).chain(["ox", "parlor"]).collect();
    let (file, image) = (list_file(&all), workloads::flash_image(&all));
    let with = |flags: &[&str], input: &str| {
        solve(&[&["--words", file.to_str().unwrap(), "--length", "5"], flags].concat(), input)
    };
    let device = Device::simulator(&["--memory", "8KiB", "--flash", image.to_str().unwrap()]);
    let plan = with(&["--plan", "--port", device.port()], "").success();
    assert_eq!(with(&["--plan", "--memory", "8KiB"], "").success(), plan);

    let (plan, entropy) =
        (lines(&plan), lines(&with(&["--plan", "--strategy", "entropy"], "").success()));
    assert_is_plan(&list, &plan);
    assert!(cost(&plan, 99).1 * 100 <= cost(&entropy, 99).1 * 103);

    let answers: Vec<_> =
        plan[700].iter().map(|it| format!("{}\n", matches(it, &list[700]))).collect();
    let game = with(&["--interactive", "--port", device.port()], &answers.concat());
    assert_eq!(words(&game.success()), plan[700]);

    with(&["--plan", "--strategy", "minimax", "--port", device.port()], "")
        .fails(3, "the device has");
    solve(&["--plan", "--length", "5", "--port", device.port()], "")
        .fails(3, "flash does not hold");
}

#[test]
fn a_list_in_flash_that_fits_the_memory_is_played_as_an_uploaded_one() {
    let list = random_list(2, 60, 4, 9);
    let texts: Vec<&str> = list.iter().map(Word::as_str).collect();
    let (file, image) =
        (list_file(&[&texts[..], &["ox"]].concat()), workloads::flash_image(&texts));
    let device = Device::simulator(&["--memory", "8KiB", "--flash", image.to_str().unwrap()]);
    let flags = ["--plan", "--words", file.to_str().unwrap(), "--length", "4", "--memory", "8KiB"];
    assert_eq!(solve(&[&flags[..], &["--port", device.port()]].concat(), ""), solve(&flags, ""));
    solve(&flags[..3], "").fails(2, "choose one with --length");
    solve(&flags[1..], "").fails(2, "--plan");
}
