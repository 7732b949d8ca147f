use super::*;
use crate::scrabble::Tile;
use crate::scrabble::planner::fixture::{line, plan, with_draft};

/// Plays a plan of `AT`, `CAT` and `CATS` on a line of six, and tells each move's tiles and word.
fn play(racks: &[&str]) -> Vec<String> {
    let mut moves = Vec::new();
    with_draft("AT CAT CATS", "......", &line(6), |draft, arena, sizes| {
        plan(draft, 1, b'A', None);
        plan(draft, 2, b'T', Some(("AT", 2)));
        plan(draft, 0, b'C', Some(("CAT", 2)));
        plan(draft, 3, b'S', Some(("CATS", 3)));
        let mut scheduler = Scheduler::carve(arena, sizes).unwrap();
        *draft.bag = [0; KINDS];
        scheduler.start(draft);
        for rack in racks {
            let rack = Rack::new(rack.bytes().filter_map(Tile::from_ascii));
            let play = scheduler.next_move(draft, &rack, false);
            let text = play.map(|play| format!("{:?} {}", play.placements(), play.word()));
            moves.push(text.unwrap_or("no move".into()));
        }
    });
    moves
}

#[test]
fn words_are_completed_in_the_order_that_the_plan_allows() {
    let expected = ["[A on 2, T on 3] at", "[C on 1] cat", "[S on 4] cats"];
    assert_eq!(play(&["STCA", "SC", "S"]), expected);
}

#[test]
fn a_blank_stands_in_for_a_missing_letter() {
    assert_eq!(play(&["AT", "_"]), ["[A on 2, T on 3] at", "[_ on 1] cat"]);
}

#[test]
fn an_unwanted_tile_goes_on_a_site_that_no_word_needs() {
    assert_eq!(play(&["ATQQQ"]), ["[A on 2, T on 3, Q on 5, Q on 6] at"]);
}

#[test]
fn a_clogged_rack_gives_up_the_last_words_first() {
    let moves = play(&["ATCQQQQQQQQQQQQQQQQQ", "C"]);
    assert_eq!(moves, ["[A on 2, T on 3, Q on 5, Q on 6, Q on 4] at", "[C on 1] cat"]);
}

#[test]
fn a_rack_that_completes_nothing_gets_no_move() {
    assert_eq!(play(&["CST"]), ["no move"]);
}
