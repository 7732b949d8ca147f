use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use parlor_core::Word;
use parlor_core::engine::guess_word::memory_needed;
use parlor_core::guess_word::Strategy;
use parlor_tests::programs::{Run, parlor, parlor_path};
use parlor_tests::reference::guess_word::{assert_is_plan, matches, random_list};

use super::{SAMPLE, words};

const WON: &str = "You guessed the secret word correctly.\n";
const LOST: &str = "Either you took too many guesses, or you did not find the secret word.\n";

pub fn solve(flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    parlor(&[&["solve", "guess-word"], flags].concat(), input)
}

fn spaced(words: &[Word]) -> String {
    words.iter().map(Word::as_str).collect::<Vec<_>>().join(" ")
}

/// Plays the master, and sends each answer only once its guess has come.
fn converse(flags: &[&str], list: &[Word], secret: Word) -> Vec<Word> {
    let mut command = Command::new(parlor_path());
    command.args(["solve", "guess-word", "--interactive"]).args(flags);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut answers, guesses) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
    writeln!(answers, "{} 10\n{}", list.len(), spaced(list)).unwrap();
    let mut made = Vec::new();
    for guess in BufReader::new(guesses).lines() {
        made.push(guess.unwrap().parse().unwrap());
        writeln!(answers, "{}", matches(made.last().unwrap(), &secret)).unwrap();
    }
    assert!(child.wait().unwrap().success());
    made
}

#[test]
fn the_statements_examples_are_won() {
    let first = solve(&[], r#""acckzz" ["acckzz","ccbazz","eiowzz","abcczz"] 10"#);
    assert_eq!(first.success(), format!("acckzz 6\n{WON}"));
    let second = solve(&[], r#""khaled" ["hamada","khaled"] 10"#);
    assert_eq!(second.success(), format!("hamada 0\nkhaled 6\n{WON}"));
}

#[test]
fn both_forms_of_game_follow_the_plan() {
    let list = random_list(1, 100, 6, 26);
    let case = |secret: Word| format!("{secret} {}", spaced(&list));
    for flags in [&["--memory", "8KiB"][..], &["--strategy", "random", "--seed", "1"]] {
        let plan = solve(&[flags, &["--plan"]].concat(), case(list[0])).stdout;
        let lines: Vec<_> = plan.lines().map(words).collect();
        assert_is_plan(&list, &lines);
        let line = lines.iter().filter(|line| line.len() <= 10).max_by_key(|it| it.len()).unwrap();
        let secret = *line.last().unwrap();

        let turns = line.iter().map(|guess| format!("{guess} {}\n", matches(guess, &secret)));
        let expected: String = turns.chain([WON.to_owned()]).collect();
        assert_eq!(solve(flags, case(secret)).success(), expected);
        assert_eq!(&converse(flags, &list, secret), line);
    }
}

#[test]
fn guesses_used_up_are_status_1() {
    let run = solve(&[], "cc aa bb cc 2");
    assert_eq!((run.status, run.stdout), (1, format!("aa 0\nbb 0\n{LOST}")));
    let run = solve(&["--interactive"], "3 2\naa bb cc\n0\n0\n");
    assert_eq!(run.stdout, "aa\nbb\n");
    run.fails(1, LOST);
}

#[test]
fn a_plan_that_loses_is_printed_whole_and_says_whose_fault_it_is() {
    let run = solve(&["--plan"], "aa aa bb cc 2");
    assert_eq!(run.stdout, "aa\naa bb\naa bb cc\n");
    run.fails(1, "worst case 3, mean 2.000");
    run.fails(1, "1 of 3 secrets not found within 2 guesses; proved unavoidable");
    solve(&["--plan", "--strategy", "first"], "xx xx aa ab 2").fails(1, "; avoidable");
    solve(&["--plan", "--strategy", "optimal"], "aa aa bb cc 2").fails(1, "3 (proved least)");
}

#[test]
fn compare_has_a_row_for_each_strategy() {
    let table = solve(&["--compare"], "xx xx aa ab 2").success();
    let rows: Vec<Vec<_>> = table.lines().map(|row| row.split_whitespace().collect()).collect();
    assert_eq!(rows.len(), 9);
    assert_eq!(rows[1], ["first", "2.000", "3", "2/3"]);
    assert_eq!(rows[8], ["optimal", "1.667", "2", "3/3"]);
}

#[test]
fn explain_tells_what_each_answer_leaves() {
    let game = solve(&["--explain", "--strategy", "first"], "ab xx aa ab").success();
    assert!(game.contains("xx 0\n  That leaves 2 words: aa ab\naa 1\n"), "{game}");
    let tree = solve(&["--explain", "--plan"], "ab xx aa ab").success();
    let expected = "guess 1 is aa, one of 3 words left\n  \
        if 1: guess 2 is ab, the only word left\n  \
        if 0: guess 2 is xx, the only word left\n";
    assert_eq!(tree, expected);
}

#[test]
fn an_impossible_answer_is_bad_input() {
    let answer = |text| solve(&["--interactive"], format!("4 10\n{SAMPLE}\n{text}"));
    answer("5\n").fails(2, "3:1: no word of the list agrees");
    answer("7\n").fails(2, "3:1: expected the number of matches for 'acckzz' (0 to 6)");
    answer("-1\n").fails(2, "found '-1'");
    answer("").fails(2, "found the end of the input");
}

#[test]
fn one_byte_too_few_is_status_3_with_nothing_printed() {
    let needed = memory_needed(4, 6, Strategy::Optimal);
    let run = |bytes: u64| {
        let flags = ["--strategy", "optimal", "--memory", &bytes.to_string()];
        solve(&flags, format!("acckzz {SAMPLE}"))
    };
    run(needed).success();
    let short = run(needed - 1);
    short.fails(3, &format!("needs at least {needed} bytes"));
    assert_eq!(short.stdout, "");
}

#[test]
fn a_plan_and_a_comparison_need_no_secret() {
    let quoted = r#"["acckzz","ccbazz","eiowzz","abcczz"]"#;
    for mode in ["--plan", "--compare"] {
        let expected = solve(&[mode], format!("ccbazz {SAMPLE}"));
        let labelled = format!("words = {quoted}, allowedGuesses = 10");
        for bare in [SAMPLE, &SAMPLE.replace(' ', "\n"), &format!("{SAMPLE} 10"), quoted, &labelled]
        {
            assert_eq!(solve(&[mode], bare), expected, "{bare}");
        }
        solve(&[mode], format!("\"nosuch\" {quoted}")).fails(2, "'nosuch' is not in the list");
        solve(&[mode], "secret=xy words=ab,cd").fails(2, "'xy' is not in the list");
        solve(&[mode], format!("ox {SAMPLE}")).fails(2, "as long as 'ox'");
    }
    assert_eq!(solve(&["--plan"], "ox").success(), "ox\n");
}

#[test]
fn optimal_is_not_advised_for_a_list_too_long_to_prove() {
    let list = spaced(&random_list(1, 400, 6, 26));
    for mode in ["--plan", "--compare"] {
        let run = solve(&[mode, "--effort", "1000"], format!("{list} 7"));
        assert!(!run.stderr.is_empty() && !run.stderr.contains("--strategy optimal"), "{run:?}");
    }
}
