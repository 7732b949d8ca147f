use parlor_core::pseudominion::{Card, DealError, Game, PlayError};

use super::{card, cards, worked_example};

#[test]
fn the_worked_example_goes_as_in_the_statement() {
    let deal = worked_example();
    let mut game = deal.game();
    let after_each_move: [(u16, &[u16], u32, u32); 5] = [
        (1, &[2, 3], 2, 0),
        (3, &[2, 4, 5], 2, 1),
        (2, &[4, 5], 1, 6),
        (5, &[4], 1, 7),
        (4, &[6], 0, 8),
    ];
    for (number, hand, turns, score) in after_each_move {
        assert!(!game.position().is_over());
        game.play(card(number)).unwrap();
        let position = game.position();
        assert!(position.hand().eq(hand.iter().copied().map(card)));
        assert_eq!((position.turns(), position.score()), (turns, score));
    }
    assert!(game.position().is_over());
    assert_eq!(game.play(card(6)), Err(PlayError::NoTurn));
}

#[test]
fn an_illegal_move_is_named_and_changes_nothing() {
    let deal = worked_example();
    let mut game = deal.game();
    game.play(card(1)).unwrap();
    let before = game.clone();
    assert_eq!(game.play(card(1)), Err(PlayError::Played(card(1))));
    assert_eq!(game.play(card(4)), Err(PlayError::InDeck(card(4))));
    assert_eq!(game.play(card(7)), Err(PlayError::NoSuchCard(card(7))));
    assert_eq!(game, before);
}

#[test]
fn a_draw_stops_at_the_end_of_the_deck() {
    let cards = cards(&[[u16::MAX, 0, 1], [0, 0, 0]]);
    let mut game = Game::new(&cards, 1).unwrap();
    game.play(card(1)).unwrap();
    assert!(game.position().hand().eq([card(2)]));
}

#[test]
fn an_empty_hand_ends_the_game_with_turns_and_a_deck_left() {
    let cards = cards(&[[0, 0, 5], [0, 9, 0]]);
    let mut game = Game::new(&cards, 1).unwrap();
    game.play(card(1)).unwrap();
    assert!(game.position().is_over());
}

#[test]
fn a_deal_past_the_limits_is_refused() {
    let mut cards = vec![Card::new(2, 0, 0); 801];
    assert_eq!(Game::new(&cards, 1), Err(DealError::TooManyCards));
    assert!(Game::new(&cards[..800], 800).is_ok());
    assert_eq!(Game::new(&cards[..5], 6), Err(DealError::HandTooLarge));
    cards[9] = Card::new(3, 0, 0);
    assert_eq!(Game::new(&cards[..81], 1), Err(DealError::LongDraw(card(10))));
    assert!(Game::new(&cards[..80], 1).is_ok());
}
