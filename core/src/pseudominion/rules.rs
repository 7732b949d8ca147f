//! The rules: a game that is played and checked one card at a time.

use serde::{Deserialize, Serialize};

use super::card::CardSet;
use super::{Card, CardNumber, MAX_CARDS, MAX_CARDS_WITH_LONG_DRAWS};

/// Why some cards are no deal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum DealError {
    /// There are more than [`MAX_CARDS`].
    #[error("a deal has at most {MAX_CARDS} cards")]
    TooManyCards,
    /// There are more than [`MAX_CARDS_WITH_LONG_DRAWS`], and this one has a long draw.
    #[error(
        "card {0} draws more than 2, so the deal may have at most {MAX_CARDS_WITH_LONG_DRAWS} cards"
    )]
    LongDraw(CardNumber),
    /// The hand is to hold more cards than there are.
    #[error("the hand is larger than the deal")]
    HandTooLarge,
}

/// Why a card cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum PlayError {
    /// The deal has fewer cards.
    #[error("there is no card {0}")]
    NoSuchCard(CardNumber),
    /// It has not been drawn.
    #[error("card {0} is still in the deck")]
    InDeck(CardNumber),
    /// It is spent.
    #[error("card {0} has been played already")]
    Played(CardNumber),
    /// The turns are used up.
    #[error("no turn is left")]
    NoTurn,
}

/// All that changes while a deal is played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    turns: u32,
    score: u32,
    drawn: u16,
    played: CardSet,
}

impl Position {
    /// The turns left.
    pub const fn turns(&self) -> u32 {
        self.turns
    }

    /// The score so far.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// How many of the deal's cards are held or played. The rest are the deck.
    pub const fn drawn(&self) -> usize {
        self.drawn as usize
    }

    /// The cards held, in the order of the deal. While a turn is left, each is a legal move.
    pub fn hand(&self) -> impl Iterator<Item = CardNumber> + Clone {
        (0..self.drawn).map(CardNumber::from_index).filter(|card| !self.has_played(card.index()))
    }

    /// Whether no turn or no card is left.
    pub fn is_over(&self) -> bool {
        self.turns == 0 || self.hand().next().is_none()
    }

    pub(super) fn has_played(&self, index: usize) -> bool {
        self.played.contains(index)
    }
}

/// A deal being played. It needs no memory but its own, and a clone is a saved game.
///
/// ```
/// use parlor_core::pseudominion::{Card, CardNumber, Game, PlayError};
///
/// let cards = [Card::new(1, 2, 1), Card::new(0, 5, 0)];
/// let [first, second] = [0, 1].map(CardNumber::from_index);
/// let mut game = Game::new(&cards, 1)?;
/// assert_eq!(game.play(second), Err(PlayError::InDeck(second)));
/// game.play(first)?;
/// game.play(second)?;
/// assert!(game.position().is_over());
/// assert_eq!(game.position().score(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Game<'c> {
    cards: &'c [Card],
    position: Position,
}

impl<'c> Game<'c> {
    /// Starts with one turn. The first `hand` cards are held, and the rest are the deck, top first.
    pub const fn new(cards: &'c [Card], hand: usize) -> Result<Self, DealError> {
        if cards.len() > MAX_CARDS {
            return Err(DealError::TooManyCards);
        }
        if hand > cards.len() {
            return Err(DealError::HandTooLarge);
        }
        let mut index = 0;
        while cards.len() > MAX_CARDS_WITH_LONG_DRAWS && index < cards.len() {
            if cards[index].has_long_draw() {
                return Err(DealError::LongDraw(CardNumber::from_index(index as u16)));
            }
            index += 1;
        }
        let position = Position { turns: 1, score: 0, drawn: hand as u16, played: CardSet::EMPTY };
        Ok(Self { cards, position })
    }

    /// Goes on from a position that was reached with the same cards.
    pub(crate) const fn resume(cards: &'c [Card], position: Position) -> Self {
        Self { cards, position }
    }

    /// The whole deal, played or not.
    pub const fn cards(&self) -> &'c [Card] {
        self.cards
    }

    /// The hand, the turns and the score.
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// Spends a turn and a held card, and collects the card's bonuses. An error changes nothing.
    pub fn play(&mut self, number: CardNumber) -> Result<(), PlayError> {
        let position = &mut self.position;
        let card = self.cards.get(number.index()).ok_or(PlayError::NoSuchCard(number))?;
        if position.turns == 0 {
            return Err(PlayError::NoTurn);
        }
        if number.index() >= position.drawn() {
            return Err(PlayError::InDeck(number));
        }
        if position.has_played(number.index()) {
            return Err(PlayError::Played(number));
        }
        position.played.insert(number.index());
        position.drawn = position.drawn.saturating_add(card.draws).min(self.cards.len() as u16);
        position.score += u32::from(card.score);
        position.turns = position.turns - 1 + u32::from(card.turns);
        Ok(())
    }
}
