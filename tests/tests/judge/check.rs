//! `parlor check` on the three games that have one right output.

use super::{assert_refused, check, run};

const KILLER_WORD: &str = "2\n3 2\nbanana\ncaravan\npajamas\nabcdefghijklmnopqrstuvwxyz\n\
    etaoisnhrdlcumwfgypbvkjxqz\n4 1\npotato\ntomato\ngarlic\npepper\nzyxwvutsrqponmlkjihgfedcba\n";
const KILLER_WORDS: &str = "Case #1: pajamas caravan\nCase #2: garlic\n";
/// Cards 1, 3 and 4 score 14.
const DEAL: &str = "1\n3\n0 0 2\n0 5 0\n1 0 0\n1\n0 9 2\n";
const BATTLE: &str = "2 B\n1\nQ 1 1 A1 B2\nB2 B1 B2 B2\nA1 A2\n";
const STORY: &str = "\
Player-1 fires a missile with target B2 which got hit
Player-1 fires a missile with target B1 which got miss
Player-2 fires a missile with target A1 which got hit
Player-2 fires a missile with target A2 which got miss
Player-1 fires a missile with target B2 which got hit
Player-1 won the battle
";

#[test]
fn a_right_output_is_accepted_however_it_was_saved() {
    for (game, input, output) in [
        ("killer-word", KILLER_WORD, KILLER_WORDS),
        ("pseudominion", DEAL, "Case #1: 14\n"),
        ("battleship", BATTLE, STORY),
    ] {
        let utf16 = format!("\u{feff}{output}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let untidy = output.replace('\n', " \t\r\n\r\n").replace(' ', "  ");
        for saved in [output.into(), output.trim_end().into(), untidy.into_bytes(), utf16] {
            assert_eq!(check(game, input, saved), (0, "accepted\n".into()));
        }
    }
}

#[test]
fn a_wrong_killer_word_is_told_with_what_it_costs() {
    for (from, to, verdict, reason) in [
        (
            "pajamas",
            "banana",
            "wrong-answer",
            "1:10: case 1, order 1: expected 'pajamas', found 'banana', which costs 0, not 1",
        ),
        (
            "caravan",
            "zebra",
            "wrong-answer",
            "order 2: expected 'caravan', found 'zebra', which is not in the dictionary",
        ),
        (
            " caravan",
            "",
            "malformed",
            "1:17: expected the word for order 2, found the end of the line",
        ),
        ("caravan", "caravan caravan", "malformed", "expected the end of the line"),
        ("#2:", "#1:", "malformed", "2:6: expected 'Case #2:', found '#1:'"),
        ("Case #2: garlic", "", "incomplete", "ends before 'Case #2:'"),
    ] {
        assert_refused(
            "killer-word",
            KILLER_WORD,
            &KILLER_WORDS.replace(from, to),
            verdict,
            reason,
        );
    }
    let tie = "1\n2 1\nab\nb\nabcdefghijklmnopqrstuvwxyz\n";
    assert_refused(
        "killer-word",
        tie,
        "Case #1: b",
        "wrong-answer",
        "also costs 0, but comes later",
    );
}

#[test]
fn a_wrong_score_is_told_with_a_better_line_or_as_out_of_reach() {
    assert_refused("pseudominion", DEAL, "Case #1: 5", "wrong-answer", "plays cards 1 3 4 2");
    assert_refused("pseudominion", DEAL, "Case #1: 15", "wrong-answer", "no line of play scores");
    assert_refused("pseudominion", DEAL, "Case #1: 14.0", "malformed", "expected the score");
}

#[test]
fn a_line_of_play_is_replayed() {
    let with_line = |line: &str| format!("Case #1: 14\nPlay: {line}\n");
    assert_eq!(check("pseudominion", DEAL, with_line("1 3 4 2")).0, 0);
    assert_refused("pseudominion", DEAL, &with_line("1 4"), "illegal-move", "still in the deck");
    assert_refused("pseudominion", DEAL, &with_line("1 2 3"), "wrong-answer", "scores 5, not 14");
}

#[test]
fn an_invalid_input_is_status_2_whatever_the_output() {
    let (status, said) = check("pseudominion", &format!("{DEAL}7\n"), "Case #1: 14\n");
    assert!(status == 2 && said.contains("8:1: expected the end of the input"), "{said}");
    run("check pseudominion - -", &[], DEAL).fails(2, "only one of");
    run("check pseudominion - absent.out", &[], DEAL).fails(2, "cannot open absent.out");
}

#[track_caller]
fn assert_only_strict_refuses(game: &str, input: &str, message: &str) {
    assert_eq!(run("check", &[game, "-"], input).success(), "valid\n");
    run("check", &[game, "-", "--strict"], input).fails(2, message);
}

#[test]
fn strict_wants_the_contests_spacing() {
    assert_eq!(run("check pseudominion - --strict", &[], DEAL).success(), "valid\n");
    for (input, message) in [
        (
            DEAL.replace('\n', "\r\n"),
            "1:2: the contest's layout has a line feed here, found a carriage return",
        ),
        (DEAL.replace("5 0", "5  0"), "4:5: the contest's layout has '0' here, found a space"),
        (DEAL.replace("9 2", "09 2"), "7:3: the contest's layout has '9' here, found '0'"),
        (DEAL.trim_end().into(), "7:6: the contest's layout has a line feed here, found the end"),
        (format!("{DEAL}\n"), "8:1: the contest's layout has the end of the input here"),
        (format!("\u{feff}{DEAL}"), "found a byte-order mark"),
    ] {
        assert_only_strict_refuses("pseudominion", &input, message);
    }
}

#[test]
fn strict_wants_the_contests_limits() {
    let graph = |rest: &str| format!("1\nAB\n{rest}\nAB\n");
    for (game, input, message) in [
        (
            "killer-word",
            KILLER_WORD.replace("garlic", "elevenlongs"),
            "11:1: expected a word within",
        ),
        ("pseudominion", DEAL.replace("0 9 2", "3 9 2"), "7:1: expected a card's draws within"),
        ("pseudominion", DEAL.replace("0 9 2", "0 51 2"), "(0 to 50), found '51'"),
        ("pseudominion", format!("1\n1\n0 0 0\n80\n{}", "0 0 0\n".repeat(80)), "4:1: expected"),
        ("battleship", BATTLE.replace("Q 1 1", "Q 1 A"), "has '1' here, found 'A'"),
        ("battleship", BATTLE.replace("2 B\n", "10 B\n"), "(1 to 9), found '10'"),
        (
            "battleship",
            BATTLE.replace("A1 A2", "-"),
            "5:1: in the contest, each player has a missile",
        ),
        ("guess-word", "\"ab\"\n[\"ab\"]\n10\n".into(), "a word has 6 letters"),
        ("guess-word", "\"abcdef\"\n[\"abcdef\"]\n31\n".into(), "(10 to 30), found '31'"),
        ("scrabble", graph("3 1\n1 1 1\n...\n1 2"), "the graph is connected"),
        (
            "scrabble",
            graph("2 2\n1 1\n..\n1 2\n2 1"),
            "7:1: in the contest, no edge loops or repeats",
        ),
        ("scrabble", graph("2 1\n1 1\nA.\n1 2"), "at most 5% of the nodes"),
    ] {
        assert_only_strict_refuses(game, &input, message);
    }
}

#[test]
fn an_endless_run_of_cases_is_refused_before_it_fills_the_memory() {
    let input = format!("4000000000\n{}", format!("0\n{}0\n", "\n".repeat(98)).repeat(50_000));
    run("check pseudominion -", &[], input).fails(2, ":4000002:1: expected every case to begin");
}
