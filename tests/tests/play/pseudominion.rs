use super::seat::Seat;

fn seat(seed: u64) -> Seat {
    Seat::new("pseudominion", "", seed)
}

#[test]
fn the_hints_lead_to_the_best_score() {
    for seed in 0..10 {
        let mut seat = seat(seed);
        seat.follow_hints().sees("a perfect game");
        seat.quit();
    }
}

#[test]
fn a_worse_line_is_shown_beside_the_best() {
    let best = seat(1).follow_hints().word_after("You scored");
    let mut seat = seat(1);
    seat.press("a").repeat("bcdefghijklm");
    seat.sees(&format!("You scored 4, and the best line of play scores {best}."));
    assert_eq!(seat.word_after("Solver"), best);
}

#[test]
fn each_illegal_card_is_explained_and_a_move_can_be_taken_back() {
    let mut seat = seat(1);
    seat.press("z").sees("there is no card Z.");
    seat.press("k").sees("card K is still in the deck");
    seat.press("⌫").sees("no move to take back");
    let card = seat.press("?").word_after("would play");
    seat.press("⏎").sees("played").press(&card).sees(&format!("{card} has been played already."));
    seat.press("⌫").sees("Score 0     Turns left 1").sees(&format!("[{card}]"));
    assert!(!seat.shows("played"));
}
