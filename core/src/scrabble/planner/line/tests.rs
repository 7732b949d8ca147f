use super::strip::{ORIGIN, StripCell};
use super::*;
use crate::scrabble::planner::fixture::{line, tile, with_draft};

/// What `run` gains after `before`, with every multiplier 1 and no prices.
fn gain(list: &str, before: &str, run: &str) -> i32 {
    let cell =
        |text| StripCell { spells: tile(text).spells(), worth: tile(text).points().packed() };
    let mut gain = 0;
    with_draft(list, ".", &[], |draft, arena, _| {
        let mut strip = Strip::new(draft, arena.take_one().unwrap());
        let known = |at: usize| before.as_bytes().get((at + before.len()).wrapping_sub(ORIGIN));
        strip.surround(|at| known(at).map_or(StripCell::default(), |&tile| cell(tile)));
        strip.lay((ORIGIN..).zip(run.bytes().map(cell)));
        gain = strip.gain().0;
    });
    gain
}

#[test]
fn each_tile_completes_one_word_at_most() {
    // AT, EAT, HEAT and then CHEAT or HEATS, but the last tile cannot complete both of those
    // and CHEATS too.
    assert_eq!(gain("at eat heat cheat heats cheats", "", "CHEATS"), 2 + 3 + 7 + 10 + 11);
}

#[test]
fn a_word_may_start_on_old_tiles_and_turn_back() {
    assert_eq!(gain("banana ban", "BA", "N"), 8);
    assert_eq!(gain("nab", "BA", "N"), 5);
    assert_eq!(gain("ba", "BA", "N"), 0);
}

#[test]
fn a_blank_is_one_letter_within_a_word_and_another_in_the_next() {
    assert_eq!(gain("at its", "_", "TS"), 1 + 2);
    assert_eq!(gain("ata", "_", "T"), 1);
    assert_eq!(gain("ate", "_", "T"), 0);
}

#[test]
fn every_open_site_is_planned_once_and_no_word_twice() {
    let list = "a aa aaa at ate eat tea teat tee ten net nett one to ton tone note noted rote tore";
    let boards =
        [".".repeat(700), "..E...._.....TQ..".repeat(40), "T".repeat(300) + "..", "ON".into()];
    for board in boards {
        with_draft(list, &board, &line(board.len() as u32), |draft, arena, sizes| {
            let mut planner = LinePlanner::carve(arena, sizes).unwrap();
            planner.start(draft);
            while planner.advance(draft, 3_000_000) != Search::Done(()) {}
            assert_eq!(draft.plan.order().len(), board.matches('.').count());
            let words = draft.plan.order().iter().filter_map(|&site| draft.plan.word(site));
            let mut words: Vec<_> = words.map(|word| word.letters().to_vec()).collect();
            words.sort();
            assert!(words.is_sorted_by(|earlier, later| earlier < later));
            assert!(words.len() >= 10 || board.matches('.').count() < 100, "{words:?}");
        });
    }
}
