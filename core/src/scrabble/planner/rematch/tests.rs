use super::*;
use crate::scrabble::planner::fixture::{line, plan, planned, tile, with_draft};
use crate::scrabble::planner::prices::Prices;
use crate::scrabble::planner::{KINDS, LETTERS, Points};

/// The words, by their letters, after a rematch of the plan that `sketch` makes.
fn rematched(words: &str, tiles: &str, deadline: u64, sketch: fn(&mut Draft<'_>)) -> Vec<String> {
    let mut outcome = Vec::new();
    with_draft(words, tiles, &line(tiles.len() as u32), |draft, arena, sizes| {
        *draft.prices = Prices::new([2; KINDS], [Points::ZERO; LETTERS]);
        draft.tuning.rematch.lifts_tips = 1;
        sketch(draft);
        let (mut rematch, mut turns) = (Rematch::new(draft), Turns::carve(arena, sizes).unwrap());
        while !rematch.advance(draft, &mut turns, deadline) {}
        for &site in draft.plan.order() {
            assert!(draft.plan.needs(site).all(|it| draft.plan.turns[it] < draft.plan.turns[site]));
        }
        outcome = planned(draft);
    });
    outcome.sort();
    outcome
}

#[test]
fn a_word_moves_to_where_it_scores_more() {
    let outcome = rematched("AT", "A..A.", u64::MAX, |draft| {
        plan(draft, 1, b'T', Some(("AT", 1)));
    });
    assert_eq!(outcome, ["AT 9"]);
}

fn silent_tile_first(draft: &mut Draft<'_>) {
    plan(draft, 0, b'C', None);
    plan(draft, 1, b'A', None);
    plan(draft, 2, b'T', Some(("AT", 2)));
    plan(draft, 3, b'S', Some(("CATS", 3)));
}

#[test]
fn a_tile_without_a_word_comes_later_and_gets_one() {
    let outcome = rematched("AT CAT CATS", "....", u64::MAX, silent_tile_first);
    assert_eq!(outcome, ["AT 5", "CAT 8", "CATS 12"]);
}

#[test]
fn a_tip_changes_its_letter_for_a_richer_word() {
    let outcome = rematched("AT AX", "A.", u64::MAX, |draft| {
        plan(draft, 1, b'T', Some(("AT", 1)));
    });
    assert_eq!(outcome, ["AX 17"]);
}

#[test]
fn empty_sites_get_words_that_begin_or_end_there_while_the_letters_last() {
    let outcome = rematched("AX IT XA ZA", ".A..A.I.", u64::MAX, |draft| {
        plan(draft, 7, b'T', Some(("IT", 7)));
        (0..2).for_each(|_| draft.prices.spend(tile(b'Z')));
    });
    assert_eq!(outcome.iter().map(|word| &word[..2]).collect::<Vec<_>>(), ["AX", "IT", "XA"]);
}

#[test]
fn with_no_steps_left_the_plan_stands() {
    let outcome = rematched("AT CAT CATS", "....", 0, silent_tile_first);
    assert_eq!(outcome, ["AT 5", "CATS 12"]);
}

#[test]
fn turns_leave_a_gap_where_they_can() {
    for (gap, expected) in [(0, [2, 3, 0, 1]), (1, [2, 0, 3, 1]), (9, [2, 0, 3, 1])] {
        with_draft("AT IT", "....", &[[0, 1], [1, 2], [2, 3]], |draft, arena, sizes| {
            plan(draft, 0, b'A', None);
            plan(draft, 1, b'T', Some(("AT", 1)));
            plan(draft, 2, b'I', None);
            plan(draft, 3, b'T', Some(("IT", 3)));
            Turns::carve(arena, sizes).unwrap().deal(&mut draft.plan, gap, |site| site.0 as i32);
            assert_eq!(draft.plan.order(), expected.map(Site), "{gap}");
        });
    }
}
