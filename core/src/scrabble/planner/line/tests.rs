use super::*;
use crate::scrabble::planner::fixture::{line, with_draft};

#[test]
fn every_open_site_is_planned_once_and_no_word_twice() {
    let list = "a aa aaa at ate eat tea teat tee ten net nett one to ton tone note noted rote tore";
    let boards =
        [".".repeat(700), "..E...._.....TQ..".repeat(40), "T".repeat(300) + "..", "ON".into()];
    for board in boards {
        with_draft(list, &board, &line(board.len() as u32), |draft, arena, sizes| {
            let mut planner = LinePlanner::carve(arena, sizes).unwrap();
            planner.start(draft);
            while !planner.advance(draft, 3_000_000) {}
            assert_eq!(draft.plan.order().len(), board.matches('.').count());
            let words = draft.plan.order().iter().filter_map(|&site| draft.plan.word(site));
            let mut words: Vec<_> = words.map(|word| word.letters.to_vec()).collect();
            words.sort();
            assert!(words.is_sorted_by(|earlier, later| earlier < later));
            assert!(words.len() >= 10 || board.matches('.').count() < 100, "{words:?}");
        });
    }
}
