use parlor_core::pseudominion::Card;
use parlor_tests::programs::{Run, parlor};
use parlor_tests::reference::pseudominion::{Deal, Family};

use super::{CONTEST, card, replay, worked_example};

const SAMPLE: &str = "2\n4\n1 0 0\n1 1 1\n0 5 0\n1 2 0\n0\n2\n1 1 1\n0 6 0\n1\n0 1 3\n";
const SAMPLE_ANSWER: &str = "Case #1: 6\nCase #2: 8\n";

fn solve(flags: &[&str], input: impl AsRef<[u8]>) -> Run {
    parlor(&[&["solve", "pseudominion"], flags].concat(), input)
}

fn file(deals: &[Deal]) -> String {
    format!("{}\n{}", deals.len(), deals.iter().map(Deal::text).collect::<String>())
}

/// Each case's score, once its `Play:` line has been replayed to it.
fn replayed_scores(deals: &[Deal], flags: &[&str]) -> Vec<u32> {
    let output = solve(&[&["--moves"], flags].concat(), file(deals)).success();
    let lines: Vec<_> = output.lines().collect();
    assert_eq!(lines.len(), 2 * deals.len());
    let check = |(number, (deal, lines)): (u32, (&Deal, &[&str]))| {
        let numbers = lines[1].strip_prefix("Play:").unwrap().split_whitespace();
        let line: Vec<_> = numbers.map(|number| card(number.parse().unwrap())).collect();
        let score = replay(deal.game(), &line);
        assert_eq!(lines[0], format!("Case #{number}: {score}"));
        score
    };
    (1..).zip(deals.iter().zip(lines.chunks(2))).map(check).collect()
}

#[test]
fn the_statements_sample_gives_its_answer() {
    assert_eq!(solve(&[], SAMPLE).success(), SAMPLE_ANSWER);
}

#[test]
fn the_sample_may_be_saved_as_people_do() {
    let untidy = format!("\u{feff}{}", SAMPLE.replace(' ', " \t\u{a0}").replace('\n', " \r\n\r\n"));
    assert_eq!(solve(&[], untidy.trim_end()).success(), SAMPLE_ANSWER);
}

#[test]
fn moves_at_contest_size_are_best_and_fit_8_kib() {
    let deals: Vec<_> = (0..6).map(|seed| Family { hand: 5, ..CONTEST }.deal(seed)).collect();
    let best: Vec<_> = deals.iter().map(Deal::best_by_analysis).collect();
    assert_eq!(replayed_scores(&deals, &["--memory", "8KiB"]), best);
}

#[test]
fn one_file_may_mix_long_draws_many_cards_and_no_cards() {
    let long_draws = Family { cards: 14, hand: 4, draws: 7, ..CONTEST }.deal(1);
    let many = Deal { cards: vec![Card::new(1, 3, 1); 800], hand: 1 };
    let scores = [8, long_draws.best_by_trial(&[]), 2400, 0];
    let deals = [worked_example(), long_draws, many, Deal { cards: Vec::new(), hand: 0 }];
    assert_eq!(replayed_scores(&deals, &[]), scores);
}

#[test]
fn explain_shows_the_position_before_each_move() {
    let table = "\
Case #1: 8
  Hand   Turns left  Score  Card played
  1-3             1      0  1 (c=0 s=0 t=2)
  2 3             2      0  3 (c=2 s=1 t=1)
  2 4 5           2      1  5 (c=0 s=1 t=1)
  2 4             2      2  4 (c=1 s=1 t=0)
  2 6             1      3  2 (c=0 s=5 t=0)
  6               0      8  none: no turn is left
";
    assert_eq!(solve(&["--explain"], file(&[worked_example()])).success(), table);
}

#[test]
fn a_case_that_does_not_fit_prints_nothing_and_keeps_the_earlier_ones() {
    for draws in [2, 5] {
        let large = Family { draws, turns: 50, ..CONTEST }.deal(1);
        let run = solve(&["--moves", "--memory", "1500"], file(&[worked_example(), large]));
        run.fails(3, "bytes, but --memory gives 1500");
        assert_eq!(run.stdout, "Case #1: 8\nPlay: 1 3 5 4 2\n");
    }
}

#[test]
fn the_bytes_named_are_enough_even_if_the_cards_did_not_fit() {
    let input = file(&[worked_example()]);
    let message = solve(&["--memory", "0"], &input).stderr;
    let needed = message.split(' ').find(|item| item.parse::<u64>().is_ok()).unwrap();
    assert_eq!(solve(&["--memory", needed], &input).success(), "Case #1: 8\n");
}

#[test]
fn bad_input_is_named_with_its_place() {
    let eighty = "0 0 0\n".repeat(80);
    for (input, message) in [
        ("", ":1:1: expected the number of cases"),
        ("1\n801\n", ":2:1: expected the number of cards in the hand"),
        ("1\n1\n0 0 0\n800\n", ":4:1: expected the number of cards in the deck"),
        ("1\n1\n0 65536 0\n0\n", ":3:3: expected a card's score (s)"),
        ("1\n1\n-1 0 0\n0\n", ":3:1: expected a card's draws (c)"),
        ("1\n1\n0 0\n0\n", ":3:4: expected a card's turns (t), found the end of the line"),
        ("1\n1\n0 0 0 0\n0\n", ":3:7: expected the end of the line"),
        ("1\n2\n0 0 0\n", ":4:1: expected a card's draws (c), found the end of the input"),
        ("1\n1\n0 0 0\n0\n7\n", ":5:1: expected the end of the input"),
        (&format!("1\n1\n3 0 0\n80\n{eighty}"), ":84:5: card 1 draws more than 2, so the deal may"),
        (&format!("1\n80\n{eighty}1\n3 0 0\n"), ":84:5: card 81 draws more than 2"),
    ] {
        solve(&[], input).fails(2, message);
    }
}

#[test]
fn cases_before_a_bad_one_stay_answered() {
    let run = solve(&[], SAMPLE.replacen('2', "3", 1));
    run.fails(2, "found the end of the input");
    assert_eq!(run.stdout, SAMPLE_ANSWER);
}
