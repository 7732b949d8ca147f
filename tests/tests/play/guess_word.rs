use parlor_tests::list_file;

use super::seat::Seat;
use super::terminal::Terminal;

/// Any two agree in five places, so a guess rules out only itself.
const FAMILY: &str = "backed hacked jacked lacked packed racked sacked tacked wacked yacked zacked";

fn seat(list: &str, seed: u64) -> Seat {
    Seat::new("guess-word", list, seed)
}

#[test]
fn taking_every_hint_matches_the_solver() {
    for seed in 0..5 {
        let list = "barley carton harbor parcel pardon parlor sailor tailor warden";
        seat(list, seed).follow_hints().sees("6/6").sees("You matched the solver!");
    }
}

#[test]
fn a_guess_is_answered_and_ten_wrong_ones_lose() {
    let secret = seat(FAMILY, 3).follow_hints().word_after("The secret was").to_lowercase();
    let wrong: Vec<&str> = FAMILY.split(' ').filter(|&word| word != secret).collect();
    let (mut seat, first) = (seat(FAMILY, 3), wrong[0].to_uppercase());

    seat.press(wrong[0])
        .press("⏎")
        .sees(&format!("{first} has 5 in place. You have 9 guesses left."));
    seat.sees("10 words still possible").sees(&format!("[{}]", wrong[0]));
    seat.press("⇥").sees(&format!("[{first}]"));
    seat.press("⏎").sees("the word has been tried already");
    seat.press("bx").sees("No word of the list begins with BX.");
    seat.press("cked⏎").sees("BXCKED is not in the list.").press("⇥").sees("10 words still");
    for word in &wrong[1..] {
        seat.press(word).press("⏎");
    }
    seat.sees("You are out of guesses");
}

#[test]
fn a_list_without_six_letter_words_plays_with_another_length() {
    seat("ox cat dog eel", 1).sees("[CAT] DOG  EEL").follow_hints().sees("3/3");
    let list = list_file(&["abcdefghijklmnopq"]);
    let mut terminal = Terminal::start(&["guess-word", "--words", list.to_str().unwrap()], "");
    assert_eq!(terminal.status(), 2);
    assert!(terminal.output().contains("the list has no word of 1 to 16 letters"));
}

#[test]
fn a_guess_that_is_taken_back_returns_to_the_prompt() {
    let secret = seat(FAMILY, 3).follow_hints().word_after("The secret was").to_lowercase();
    let wrong = FAMILY.split(' ').find(|&word| word != secret).unwrap();
    let mut seat = seat(FAMILY, 3);
    seat.press("⌫").sees("no move to take back").press(wrong).press("⏎").sees("10 words still");
    seat.press("⌫").sees("11 words still").sees(&format!("Your guess: {}", wrong.to_uppercase()));
    seat.press("⏎").sees("You have 9 guesses left.");
}
