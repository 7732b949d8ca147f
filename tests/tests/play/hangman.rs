use super::seat::Seat;

fn seat(list: &str, seed: u64) -> Seat {
    Seat::new("hangman", list, seed)
}

#[test]
fn a_call_can_be_taken_back_and_a_full_gallows_shows_the_word() {
    let mut seat = seat("banana", 1);
    seat.press("1⌫").sees("no move to take back");
    seat.press("a").sees("_ A _ A _ A").press("⌫").sees("A is taken back.").sees("_ _ _ _ _ _");
    seat.press("cdefghijkl").sees("ends with 1 more miss.").press("m").sees("B A N A N A");
    assert_eq!(seat.message(), "You are out of misses. The solver had 0.");
}

#[test]
fn a_cruel_host_dodges_for_as_long_as_it_can() {
    let list = "bills fills hills kills mills";
    let mut seat = Seat::new("hangman --level cruel", list, 1);
    seat.press("1ilsmkhb").sees("There is no B.").press("f").sees("F I L L S").sees("You had 4");
    seat.press(" 1acdegjnopqb").sees("You are out of misses").sees(" I L L S");
}

#[test]
fn a_guesser_gets_an_everyday_word_and_a_chooser_any() {
    let mut seat = seat("", 1);
    let everyday: u32 = seat.press("1").word_after("Words that fit").parse().unwrap();
    assert!(everyday < 2000, "{everyday}");
    seat.follow_hints().press(" 2aali").sees("AALIi");
}

#[test]
fn a_guesser_sees_hits_and_misses_and_is_compared_with_the_solver() {
    let mut seat = seat("banana", 1);
    seat.press("1").sees("_ _ _ _ _ _");
    seat.press("a").sees("_ A _ A _ A").press("z").sees("There is no Z.").sees("A z");
    seat.press("z").sees("'z' has been called already").press("7").sees("Press a letter");
    seat.press("nb").sees("B A N A N A");
    assert_eq!(seat.message(), "You had 1 miss, and the solver 0. The solver wins this one.");
    seat.quit();
}

#[test]
fn a_guesser_who_takes_every_hint_matches_the_solver() {
    for seed in 0..5 {
        let list = "bills fills hills kills mills pills sills tills wills";
        seat(list, seed).press("1").follow_hints().sees("You matched");
    }
}

#[test]
fn a_word_alone_in_its_length_costs_sean_nothing() {
    // Of two words with no letter in common, the one that he tries second costs him one point.
    let mut seat = seat("cat dog parlor", 1);
    seat.press("2x").sees("No word of the list begins with X.").press("⌫");
    seat.press("pa").sees("PArlor").press("⏎").sees("P A R L O R");
    assert_eq!(seat.message(), "Your word cost Sean 0 points, and the solver's costs him 1.");
}

#[test]
fn hints_spell_out_the_killer_word() {
    let mut seat = seat("cat dog parlor", 1);
    seat.press("2?").sees("The solver's word costs him 1: ").sees("__");
    seat.press("???⏎").sees("Your word cost Sean 1 point. No word costs him more!");
}

#[test]
fn the_longest_word_fits() {
    let word = "abcdefghijklmnopqrstuvwxyzabcdef";
    let mut seat = seat(word, 1);
    seat.press("1").follow_hints().sees(&word.to_uppercase());
    seat.press(" 2").sees("[abcdefghijklmnop]").press("⏎").sees(&word.to_uppercase());
}
