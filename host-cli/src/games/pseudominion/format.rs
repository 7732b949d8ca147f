//! The contest's text: the number of cases, then each case's hand and deck.

use std::fmt;

use parlor_core::pseudominion::{Card, Game, MAX_CARDS};

use crate::status::Result;
use crate::text::Reader;

/// One deal.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Case {
    pub hand: Vec<Card>,
    /// Top first.
    pub deck: Vec<Card>,
}

impl Case {
    pub fn read(input: &mut Reader) -> Result<Self> {
        let hand = read_pile(input, "the number of cards in the hand", MAX_CARDS)?;
        let deck = read_pile(input, "the number of cards in the deck", MAX_CARDS - hand.len())?;
        let case = Self { hand, deck };
        Game::new(&case.cards(), case.hand.len()).map_err(|error| input.error(error))?;
        Ok(case)
    }

    /// All the cards, in the order of their numbers.
    pub fn cards(&self) -> Vec<Card> {
        [&self.hand[..], &self.deck].concat()
    }
}

/// Reads a count and that many cards.
fn read_pile(input: &mut Reader, count_name: &str, most: usize) -> Result<Vec<Card>> {
    let count = input.number(count_name, 0..=most as u32)?;
    input.end_line()?;
    let mut pile = Vec::with_capacity(count as usize);
    for _ in 0..count {
        let draws = read_bonus(input, "a card's draws (c)")?;
        let score = read_bonus(input, "a card's score (s)")?;
        pile.push(Card::new(draws, score, read_bonus(input, "a card's turns (t)")?));
        input.end_line()?;
    }
    Ok(pile)
}

#[inline]
fn read_bonus(input: &mut Reader, name: &str) -> Result<u16> {
    Ok(input.number(name, 0..=u16::MAX.into())? as u16)
}

impl fmt::Display for Case {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pile in [&self.hand, &self.deck] {
            writeln!(formatter, "{}", pile.len())?;
            for card in pile {
                writeln!(formatter, "{} {} {}", card.draws, card.score, card.turns)?;
            }
        }
        Ok(())
    }
}
