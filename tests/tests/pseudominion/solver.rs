use parlor_core::Search;
use parlor_core::pseudominion::{Card, Game, Goal, Solver};
use parlor_tests::reference::pseudominion::{Family, solve};
use parlor_tests::{dirty_memory, seeded};
use proptest::prelude::*;
use proptest::sample::Index;

use super::{CONTEST, cards, deals, replay};

/// The highest score, once both goals agree on it and the rules have replayed the line to it.
fn checked_score(game: &Game<'_>) -> u32 {
    let memory = &mut dirty_memory(1 << 20);
    let solution = solve(memory, game, Goal::Line);
    assert_eq!(replay(game.clone(), &solution.line), solution.score);
    assert_eq!(solve(memory, game, Goal::Score).score, solution.score);
    solution.score
}

/// The solver's score in `bytes` of memory, or the bytes that its error asks for.
fn score_within(bytes: u64, game: &Game<'_>) -> Result<u32, u64> {
    let memory = &mut dirty_memory(bytes);
    match Solver::new(memory, game, Goal::Line).and_then(|mut solver| solver.run(u32::MAX)) {
        Ok(Search::Done(score)) => Ok(score),
        Ok(Search::Working(_)) => panic!("the search does not end"),
        Err(lack) => {
            assert_eq!(lack.available(), bytes);
            Err(lack.needed())
        }
    }
}

proptest! {
    #![proptest_config(seeded(2500))]

    #[test]
    fn short_draws_score_as_trying_every_card_does(deal in deals(13, 2)) {
        prop_assert_eq!(checked_score(&deal.game()), deal.best_by_trial(&[]));
    }

    #[test]
    fn long_draws_score_as_trying_every_card_does(deal in deals(13, 6)) {
        prop_assert_eq!(checked_score(&deal.game()), deal.best_by_trial(&[]));
    }

    #[test]
    fn a_hint_is_best_after_any_opening(
        deal in deals(12, 4),
        picks in prop::collection::vec(any::<Index>(), 0..4),
    ) {
        let (mut game, mut opening) = (deal.game(), Vec::new());
        for (turn, pick) in picks.iter().enumerate() {
            let hand: Vec<_> = game.position().hand().collect();
            if !game.position().is_over() {
                // The first card gives turns, so that most openings leave a game to play.
                opening.push(if turn == 0 { hand[0] } else { *pick.get(&hand) });
                game.play(opening[turn]).unwrap();
            }
        }
        prop_assert_eq!(checked_score(&game), deal.best_by_trial(&opening));
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn larger_deals_score_as_the_contests_analysis_does(deal in deals(36, 2)) {
        prop_assert_eq!(checked_score(&deal.game()), deal.best_by_analysis());
    }

    #[test]
    fn the_memory_used_is_enough_and_a_byte_less_is_the_typed_error(deal in deals(40, 4)) {
        let game = deal.game();
        let solution = solve(&mut dirty_memory(1 << 20), &game, Goal::Line);
        let (used, foretold) = (solution.memory_used, Solver::memory_needed(&game));
        prop_assert_eq!(score_within(used, &game), Ok(solution.score));
        prop_assert_eq!(score_within(used - 1, &game), Err(used));
        prop_assert_eq!(score_within(0, &game), Err(foretold));
        let long_draws = deal.cards.iter().any(|card| card.has_long_draw());
        prop_assert!(foretold == used || long_draws && foretold < used);
    }
}

#[test]
fn the_longer_draw_goes_first_to_get_to_a_turn_card_in_time() {
    // Playing the 5 first would draw the 9 only with the last turn.
    let cards = cards(&[[0, 0, 2], [1, 5, 0], [2, 1, 0], [0, 0, 0], [0, 9, 3]]);
    assert_eq!(checked_score(&Game::new(&cards, 3).unwrap()), 15);
}

#[test]
fn an_empty_deal_or_hand_scores_nothing() {
    assert_eq!(checked_score(&Game::new(&[], 0).unwrap()), 0);
    assert_eq!(checked_score(&Game::new(&cards(&[[5, 5, 5]]), 0).unwrap()), 0);
}

#[test]
fn the_highest_bonuses_do_not_overflow() {
    let most = u16::MAX;
    for (count, draws) in [(800, 2), (80, most)] {
        let mut cards = vec![Card::new(draws, most, most); count];
        assert_eq!(checked_score(&Game::new(&cards, 1).unwrap()), count as u32 * u32::from(most));
        cards[1..].fill(Card::new(draws, most, 0));
        assert_eq!(checked_score(&Game::new(&cards, 1).unwrap()), count as u32 * u32::from(most));
    }
}

#[test]
fn bursts_nest_as_deep_as_a_deal_allows() {
    // Each card draws one more than the last, and the next such card comes with its last draw.
    let mut cards = vec![Card::new(0, 0, 40)];
    for draws in 1..=12 {
        cards.push(Card::new(draws, 1, 0));
        cards.extend((1..draws).map(|_| Card::new(0, 0, 0)));
    }
    cards.push(Card::new(13, 1, 0));
    assert_eq!(checked_score(&Game::new(&cards, 2).unwrap()), 13);
}

#[test]
fn with_800_cards_in_the_hand_the_best_are_played() {
    let family = Family { cards: 800, hand: 800, score: u16::MAX, turn_cards: 0, ..CONTEST };
    let mut deal = family.deal(1);
    deal.cards[0] = Card::new(0, 0, 60);
    let mut scores: Vec<u32> = deal.cards.iter().map(|card| card.score.into()).collect();
    scores.sort_unstable();
    assert_eq!(checked_score(&deal.game()), scores[740..].iter().sum::<u32>());
}

#[test]
fn the_largest_table_fits_the_memory_for_any_deal() {
    for count in [0, 1, 2, 7, 80, 81] {
        let mut cards: Vec<_> = (0..count).map(|index| Card::new(1 + index % 2, 1, 0)).collect();
        cards.insert(0, Card::new(0, 0, 1000));
        let needed = Solver::memory_needed(&Game::new(&cards, cards.len()).unwrap());
        assert!(needed <= Solver::memory_for_any_short_draws(count + 1));
        assert!(needed >= Solver::memory_for_any_short_draws(count));
    }
}

#[test]
fn a_search_that_ran_out_of_memory_never_goes_on_to_a_guess() {
    let deal = Family { draws: 5, ..CONTEST }.deal(1);
    let game = deal.game();
    let memory = &mut dirty_memory(Solver::memory_needed(&game) + 200);
    let mut solver = Solver::new(memory, &game, Goal::Line).unwrap();
    let lack = solver.run(u32::MAX).unwrap_err();
    assert_eq!(solver.run(u32::MAX), Err(lack));
    assert!(solver.line().is_none());
}

#[test]
fn nothing_is_allocated() {
    for draws in [2, 5] {
        let deal = Family { draws, ..CONTEST }.deal(1);
        let memory = &mut dirty_memory(4 << 20);
        let allocations = allocation_counter::measure(|| {
            let game = deal.game();
            let mut solver = Solver::new(memory, &game, Goal::Line).unwrap();
            assert!(matches!(solver.run(u32::MAX), Ok(Search::Done(_))));
            assert!(solver.line().unwrap().count() > 1);
        });
        assert_eq!(allocations.count_total, 0);
    }
}
