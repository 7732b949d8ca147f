//! Deals in which turns are scarce, so that choices matter, and the contest's two sizes.

use parlor_core::pseudominion::Card;

use super::format::Case;
use crate::dice::Dice;
use crate::judge::{CaseFile, Size, size};

pub type Input = CaseFile<Case>;

pub const SIZES: &[Size<Input>] = &[
    size("tiny", 4, "1 to 6 cards, with empty decks, overdraws and too few turns", |dice, _| {
        Ok(Input::generate(100, dice, tiny))
    }),
    size("choices", 4, "5 to 8 cards and few turns: the first draw decides the game", |dice, _| {
        Ok(Input::generate(100, dice, |dice| choices(dice, 4)))
    }),
    size("turns", 2, "Up to 8 cards that pile up just about 128 or 256 turns", |dice, _| {
        Ok(Input::generate(100, dice, turns))
    }),
    size("medium", 4, "Up to 16 cards, with several rounds of choices", |dice, _| {
        Ok(Input::generate(100, dice, |dice| choices(dice, 12)))
    }),
    size("small", 2, "The contest's Small: 100 deals of 80 cards that draw up to 1", |dice, _| {
        Ok(Input::generate(100, dice, |dice| contest(dice, 1, 20)))
    }),
    size("large", 1, "The contest's Large: 100 deals of 80 cards that draw up to 2", |dice, _| {
        Ok(Input::generate(100, dice, |dice| contest(dice, 2, 50)))
    }),
    size("long", 1, "80 cards that all count, and turns for 30 to all of them", |dice, _| {
        Ok(Input::generate(50, dice, long))
    }),
];

/// The highest of each bonus, and how often a card gives any turn.
#[derive(Clone, Copy)]
struct Pack {
    draws: u32,
    score: u32,
    turns: u32,
    percent_with_turns: u32,
}

impl Pack {
    fn card(self, dice: &mut Dice) -> Card {
        let turns =
            if dice.percent(self.percent_with_turns) { dice.roll(1..=self.turns) } else { 0 };
        card(dice.roll(0..=self.draws), dice.roll(0..=self.score), turns)
    }
}

fn card(draws: u32, score: u32, turns: u32) -> Card {
    Card::new(draws as u16, score as u16, turns as u16)
}

fn tiny(dice: &mut Dice) -> Case {
    let pack = Pack { draws: 2, score: 9, turns: 3, percent_with_turns: 35 };
    Case {
        hand: dice.list(1..=3, |dice| pack.card(dice)),
        deck: dice.list(0..=3, |dice| pack.card(dice)),
    }
}

/// A hand with a turn or two to spare and rival ways to draw, and a deck that rewards digging.
pub fn choices(dice: &mut Dice, deck: u32) -> Case {
    let plain = Pack { draws: 2, score: 9, turns: 1, percent_with_turns: 0 };
    let mut hand = vec![card(0, 0, dice.roll(2..=3))];
    hand.extend([1, 2].map(|draws| card(draws, dice.roll(0..=9), 0)));
    hand.extend(dice.list(0..=1, |dice| plain.card(dice)));
    dice.shuffle(&mut hand);
    let rich = Pack { score: 30, turns: 3, percent_with_turns: 35, ..plain };
    Case { hand, deck: dice.list(2..=deck, |dice| rich.card(dice)) }
}

/// Turn cards that end on a count at which a byte overflows, and plain cards to spend it on.
fn turns(dice: &mut Dice) -> Case {
    let (mut hand, mut missing) = (Vec::new(), dice.pick(&[128, 256]) + dice.roll(0..=1) - 1);
    while missing > 0 {
        let gain = dice.roll(43..=49).min(missing);
        hand.push(card(0, dice.roll(0..=50), gain + 1));
        missing -= gain;
    }
    hand.extend(dice.list(1..=2, |dice| card(0, dice.roll(1..=50), 0)));
    dice.shuffle(&mut hand);
    Case { hand, deck: Vec::new() }
}

/// A long game with few choices, which a solver for the contest's Small has time for.
fn long(dice: &mut Dice) -> Case {
    const CARDS: u32 = 80;
    let (mut hand, mut missing) = (Vec::new(), dice.roll(30..=CARDS + 10));
    while missing > 0 {
        let gain = missing.min(49);
        hand.push(card(0, dice.roll(0..=50), gain + 1));
        missing -= gain;
    }
    // Either a few cards draw a short deck, or a chain of them digs through a long one.
    let (links, draws) = (dice.pick(&[0, 0, 3, 8, 36]), dice.roll(1..=2));
    let mut deck = Vec::new();
    for _ in 0..links {
        deck.push(card(draws, dice.roll(0..=20), 0));
        deck.extend(dice.list(draws - 1..=draws - 1, |dice| card(0, dice.roll(20..=50), 0)));
    }
    hand.extend(deck.drain(..deck.len().min(1)));
    let rest = CARDS - (hand.len() + deck.len()) as u32;
    hand.extend(dice.list(rest..=rest, |dice| card(0, dice.roll(1..=50), 0)));
    dice.shuffle(&mut hand);
    Case { hand, deck }
}

/// Uniform bonuses would let nearly every card be played, so most deals are short of turns.
fn contest(dice: &mut Dice, draws: u32, most: u32) -> Case {
    let (turns, percent_with_turns) =
        dice.pick(&[(2, 30), (3, 25), (5, 15), (most, 3), (most, 90)]);
    let pack = Pack { draws, score: most, turns, percent_with_turns };
    let count = if dice.percent(75) { 80 } else { dice.roll(1..=80) };
    let mut hand = dice.list(count..=count, |dice| pack.card(dice));
    if dice.percent(80) {
        hand[0] = card(0, dice.roll(0..=most), dice.roll(2..=most.min(30)));
    }
    let deck = hand.split_off(dice.roll(1..=count) as usize);
    dice.shuffle(&mut hand);
    Case { hand, deck }
}
