//! What the screens of all games share.

use super::seat::Seat;

#[test]
fn each_games_rules_fit_their_three_lines() {
    for (game, words, ending) in [
        ("hangman", "cat", "that still fits has it."),
        ("pseudominion", "", "your cards run out."),
        ("guess-word", "cat", "but not which ones."),
        ("battleship", "", "fleet to win."),
        ("battleship --classic", "", "enemy fleet wins."),
        ("scrabble", "cat", "is any letter."),
    ] {
        Seat::new(game, words, 1).sees(ending);
    }
}

#[test]
fn giving_up_a_game_takes_two_presses_in_a_row() {
    let mut seat = Seat::new("pseudominion", "", 1);
    seat.press("⎋").sees("Press Esc again").press("→⎋").sees("Press Esc again");
    seat.quit();
}

#[test]
fn playing_again_takes_the_next_seed() {
    let mut seat = Seat::new("pseudominion", "", 41);
    let first = seat.sees("seed 41").screen.clone();
    seat.follow_hints().press(" ").sees("seed 42");
    assert_eq!(seat.screen, Seat::new("pseudominion", "", 42).screen);
    assert_ne!(seat.screen.replace("seed 42", "seed 41"), first);
}

#[test]
fn a_small_terminal_is_told_what_it_lacks() {
    for (width, height) in [(79, 23), (80, 22)] {
        let mut seat = Seat::of_size("pseudominion", "", 1, (width, height));
        seat.press("a").sees(&format!("needs 80 x 23, and this terminal is {width} x {height}"));
        seat.quit();
    }
    Seat::of_size("pseudominion", "", 1, (1, 1)).quit();
}

#[test]
fn a_large_terminal_has_the_game_in_its_middle() {
    let seat = Seat::of_size("pseudominion", "", 1, (100, 30));
    assert!(seat.screen.lines().nth(3).unwrap().starts_with("          ╭ Pseudominion"));
}
