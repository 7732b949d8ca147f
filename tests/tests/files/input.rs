//! What the one reader does for every format, shown on Killer Word's.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use parlor_tests::programs::{Run, parlor, parlor_path};

const CLEAN: &str = "1\n2 1\nant\nbee\nabcdefghijklmnopqrstuvwxyz\n";

fn solve(input: impl AsRef<[u8]>) -> Run {
    parlor(&["solve", "killer-word"], input)
}

#[test]
fn every_way_of_saving_reads_alike() {
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let forms: [Vec<u8>; 6] = [
        CLEAN.replace('\n', "\r").to_uppercase().into(),
        CLEAN.replace('\n', "\t\n \n ").replace(" 1", "\u{a0} 01").into(),
        // As in files that were joined end to end.
        CLEAN.replace('\n', "\n\u{feff}").into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
    ];
    for form in forms {
        assert_eq!(solve(form).success(), "Case #1: bee\n");
    }
}

#[test]
fn a_message_names_the_place_what_was_expected_and_what_was_found() {
    for (input, message) in [
        ("", "1:1: expected the number of cases, found the end of the input"),
        ("1\n2\n1", "2:2: expected the number of letter orders, found the end of the line"),
        ("4294967297", "1:1: expected the number of cases (1 to 4294967295), found '4294967297'"),
        ("1\n3.0 1\nant\nbee\n", "2:1: expected the number of words (1 to 1000000), found '3.0'"),
        (
            "1\r\n\r\n1 1\r\nné",
            "4:1: expected word 1 of 1 (1 to 32 letters from a to z), found 'né'",
        ),
        ("1 \u{feff}\x1b[2J", r"1:4: expected the end of the line, found '\u{1b}[2J'"),
        (&"7".repeat(100_000), "1:1: expected an item of at most 256 B"),
        (&" \n".repeat(33 << 20), "found over 64 MiB of blank space"),
    ] {
        solve(input).fails(2, message);
    }
}

#[test]
fn columns_count_characters_and_a_refused_one_is_shown_whole() {
    parlor(&["solve", "battleship"], "Área é: 0 E").fails(2, "1:9: expected the board's width");
    parlor(&["solve", "scrabble"], "0\n1 0\n1\n.\nab é").fails(2, "a blank), found 'é'");
}

/// The reader takes short cuts only where some more text is at hand.
#[test]
fn an_item_reads_alike_at_the_end_of_the_text_and_before_more() {
    let numbers = ["1", "01", "0", "1x", " 1", "1 1"].map(|it| format!("1\n1 {it}\n?"));
    let words = ["a", "Banana", "ban ana", " ban", "\nban", "ban4na", "bané", "7"];
    for text in numbers.into_iter().chain(words.map(|it| format!("1\n1 1\n{it}\n?"))) {
        let at_the_end = solve(&text);
        at_the_end.fails(2, "expected");
        assert_eq!(solve(text + &" ".repeat(40)), at_the_end);
    }
}

#[test]
fn text_may_come_byte_by_byte_and_nothing_waits_past_a_lines_end() {
    let game = "\u{feff}2 10\r\nAnt\u{a0}bee\r0\r3\r";
    for bytes in [game.into(), game.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()] {
        let mut guesser = Command::new(parlor_path());
        guesser.args(["solve", "guess-word", "--interactive"]);
        let mut guesser = guesser.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut input = guesser.stdin.take().unwrap();
        for byte in bytes {
            input.write_all(&[byte]).unwrap();
            // So that the bytes are likely to be read one by one.
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
        // Its input is still open.
        assert_eq!(io::read_to_string(guesser.stdout.take().unwrap()).unwrap(), "ant\nbee\n");
        assert!(guesser.wait().unwrap().success());
    }
}
