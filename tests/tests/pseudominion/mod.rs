//! Pseudominion: the rules, the solvers, the engine's requests and the command.

mod command;
mod engine;
mod play;
mod rules;
mod solver;

use parlor_core::pseudominion::{Card, CardNumber, Game};
use parlor_tests::reference::pseudominion::{Deal, Family};
use proptest::prelude::*;

/// Contest size, with few enough turns that the choice of cards matters.
const CONTEST: Family =
    Family { cards: 80, hand: 12, draws: 2, score: 50, turns: 9, turn_cards: 10 };

fn cards(bonuses: &[[u16; 3]]) -> Vec<Card> {
    bonuses.iter().map(|&[draws, score, turns]| Card::new(draws, score, turns)).collect()
}

/// The statement's worked example, whose best score is 8.
fn worked_example() -> Deal {
    let cards = cards(&[[0, 0, 2], [0, 5, 0], [2, 1, 1], [1, 1, 0], [0, 1, 1], [2, 2, 0]]);
    Deal { cards, hand: 3 }
}

/// A card by the number that people see.
fn card(number: u16) -> CardNumber {
    CardNumber::from_index(number - 1)
}

/// The score after `line`, which must be legal and end the game.
fn replay(mut game: Game<'_>, line: &[CardNumber]) -> u32 {
    for &card in line {
        game.play(card).unwrap();
    }
    assert!(game.position().is_over());
    game.position().score()
}

/// Deals of up to `most_cards` cards, from families in which turns are scarce.
fn deals(most_cards: usize, most_draws: u16) -> impl Strategy<Value = Deal> {
    let scores = prop::sample::select(&[1, 9, 50, u16::MAX]);
    let turns = 1..=most_cards as u16 / 3;
    let family = (most_cards / 2..=most_cards, 1..=most_cards / 2, scores, turns, 0..35_u32);
    (family, most_draws.div_ceil(2)..=most_draws, any::<u64>()).prop_map(
        |((cards, hand, score, turns, turn_cards), draws, seed)| {
            Family { cards, hand, draws, score, turns, turn_cards }.deal(seed)
        },
    )
}
