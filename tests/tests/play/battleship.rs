use super::seat::Seat;

const CLASSIC: &str = "battleship --classic";
const P_AND_Q: &str = "battleship --level hard";

/// The unharmed cells of classic ships on the left board and on the right.
fn ships_in_sight(seat: &Seat) -> [usize; 2] {
    [0, 40].map(|left| {
        let rows = seat.screen.lines().skip(7).take(10);
        rows.flat_map(|row| row.chars().skip(left).take(40)).filter(|&cell| cell == '■').count()
    })
}

#[test]
fn a_battle_against_the_gunner_ends_with_the_solvers_par() {
    for game in [P_AND_Q, CLASSIC] {
        let mut seat = Seat::new(game, "", 1);
        seat.press("1⏎").rush(&"?⏎".repeat(100)).sees("won the battle");
        let par: u32 = seat.word_after("The solver would need").parse().unwrap();
        assert!((17..100).contains(&par), "{par}");
        seat.quit();
    }
}

#[test]
fn a_fleet_is_placed_by_hand() {
    let mut seat = Seat::new(CLASSIC, "", 1);
    seat.press("1m").sees("Move the carrier (5)");
    seat.press("a7⏎").sees("the ship leaves the board");
    seat.press("a1⏎").sees("Move the battleship (4)");
    seat.press("r3⏎").sees("the ship overlaps another at A3");
    seat.press("k").sees("K3 is off the board.");
    seat.press("b⏎");
    assert_eq!(ships_in_sight(&seat), [9, 0]);
    seat.press("⌫");
    assert_eq!(ships_in_sight(&seat), [5, 0]);
    seat.press("⏎→⏎→⏎0⏎").sees("Your fleet is ready").press("⏎");
    seat.sees("A  ■  ■  ■  ■  ■  ·").sees("B  ·  ·  ■  ■  ■  ·  ·  ·  ·  ■");
    assert_eq!(ships_in_sight(&seat), [17, 0]);
}

#[test]
fn p_and_q_ships_cannot_be_turned() {
    Seat::new(P_AND_Q, "", 1).press("1mr").sees("P and Q ships cannot be turned.");
}

#[test]
fn a_wasted_shot_is_refused() {
    let mut seat = Seat::new(CLASSIC, "", 1);
    seat.press("1⏎d4⏎").sees("Last: D4").press("⏎").sees("nothing left to hit at D4");
}

#[test]
fn a_shot_is_taken_back_with_the_gunners_answer_but_the_fleet_stays() {
    let mut seat = Seat::new(CLASSIC, "", 1);
    let boards = |seat: &Seat| seat.screen.lines().skip(5).take(15).collect::<String>();
    let before = boards(seat.press("1⏎d4"));
    assert_ne!(boards(seat.press("⏎→")), before);
    assert_eq!(boards(seat.press("⌫").sees("D4 is taken back.")), before);
    assert_eq!(boards(seat.press("⌫").sees("no move to take back")), before);
}

#[test]
fn the_second_person_cannot_lift_the_first_ones_ships() {
    let mut seat = Seat::new(CLASSIC, "", 1);
    seat.press("2 ⏎ ⌫")
        .sees("Move the carrier")
        .press("⌫")
        .sees("no move to take back")
        .press("s⏎ ");
    assert_eq!(ships_in_sight(&seat), [17, 0]);
}

#[test]
fn between_two_people_a_shot_stays() {
    Seat::new(CLASSIC, "", 1).press("2 ⏎ ⏎ d4⏎ ⌫").sees("no move to take back").sees("Last: D4");
}

#[test]
fn two_people_never_see_each_others_ships() {
    let mut seat = Seat::new(CLASSIC, "", 1);
    seat.press("2").sees("Player-2, look away!").press(" ⏎").sees("Player-1, look away!");
    seat.press(" ⏎");
    for mover in [0, 1].into_iter().cycle() {
        if seat.shows("won the battle") {
            break;
        }
        // A stray Enter must not lift the cover.
        seat.press("⏎").sees(&format!("when only Player-{} is looking", mover + 1));
        assert_eq!(ships_in_sight(&seat), [0, 0]);
        assert_eq!(ships_in_sight(seat.press(" "))[1 - mover], 0);
        let target = seat.press("?").word_after("would play");
        if !seat.press("⏎").shows("won the battle") {
            seat.sees(&format!("Last: {target} "));
        }
    }
    assert_eq!(seat.screen.matches("The solver would need").count(), 2);
}
