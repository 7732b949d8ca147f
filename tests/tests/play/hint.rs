//! `parlor hint` with no clue, which asks turn by turn.

use parlor_tests::list_file;

use super::terminal::Terminal;

/// All that is shown for these answers, and the moves that it asked about.
fn converse(arguments: &[&str], answers: &str) -> (String, Vec<String>) {
    let mut terminal = Terminal::run(&[&["hint"], arguments].concat(), "");
    terminal.wait_for("? ");
    terminal.press(answers);
    assert_eq!(terminal.status(), 0, "{}", terminal.output());
    let output = terminal.output();
    let moves = output.split("Try ").skip(1).map(|rest| rest.split('.').next().unwrap().into());
    (output.clone(), moves.collect())
}

#[test]
fn hangman_takes_places_boards_and_other_letters_and_takes_an_answer_back() {
    let list = list_file(&["potato", "tomato", "garlic", "pepper"]);
    let arguments = ["hangman", "--words", list.to_str().unwrap()];
    let (output, moves) = converse(&arguments, "six\n6\nno\nundo\n4\nz=no\n9\n_o_a_o\np=1\n3, 5\n");
    assert_eq!(moves, ["a", "e", "a", "o", "o", "o", "t", "t"]);
    assert_eq!(output.matches("Sorry").count(), 2, "{output}");
    assert!(output.contains("potato\r\nThat is the word, after 1 miss."), "{output}");
}

#[test]
fn hangman_takes_no_empty_answer_for_a_miss() {
    let (output, moves) = converse(&["hangman"], "6\nt=\n,\nquit\n");
    assert_eq!(output.matches("Sorry: expected no, places").count(), 2, "{output}");
    assert!(moves.iter().all(|call| *call == moves[0]), "{output}");
}

#[test]
fn guess_the_word_asks_again_after_an_answer_that_cannot_be() {
    let list = list_file(&["bat", "cat", "dog"]);
    let arguments = ["guess-word", "--words", list.to_str().unwrap()];
    let (output, moves) = converse(&arguments, "undo\ncat=1\ncat=0\n3\n");
    assert_eq!(moves.last().unwrap(), "dog");
    assert!(output.contains("no answer to take back") && output.contains("cat=1 fits no word"));
    assert!(output.contains("That is the secret"), "{output}");
}

#[test]
fn battleship_goes_on_after_a_false_report_and_takes_its_correction() {
    let arguments = ["battleship", "--board", "4x1", "--fleet", "3"];
    let (output, moves) = converse(&arguments, "a2=h\na3=miss\na3=hit\na4=m\nsunk\n");
    assert!(output.contains("A3=miss (clue 2)") && output.contains("fleet is sunk"), "{output}");
    assert_eq!([&moves[2], &moves[4]], ["A1", "A1"]);
}

#[test]
fn the_end_of_the_input_ends_the_questions() {
    for answers in ["\x04", "quit\n"] {
        assert_eq!(converse(&["battleship"], answers).1.len(), 1);
    }
}
