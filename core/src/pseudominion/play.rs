//! Pseudominion in play: a small deal for one person. A move is the number of a card.
//!
//! ```
//! use parlor_core::Search;
//! use parlor_core::play::{Game, Outcome, Owned, Turn};
//! use parlor_core::pseudominion::Card;
//! use parlor_core::pseudominion::play::{Pseudominion, Settings};
//!
//! let mut game = Owned::<Pseudominion, _>::new([0; Pseudominion::MEMORY_BYTES]);
//! let mut table = game.table(None);
//! let cards = [Card::new(1, 1, 1), Card::new(0, 6, 0), Card::new(0, 1, 3)];
//! table.start(&Settings { cards: cards.into_iter().collect(), hand: 2 }, 0)?;
//! while table.turn() == Turn::Person {
//!     if let Search::Done(card) = table.hint(500)? {
//!         table.play(&card)?;
//!     }
//! }
//! assert_eq!(table.turn(), Turn::Over(Outcome::Scored(8)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{Card, CardNumber, Game, Goal, PlayError, Position, Solver, SolverState};
use crate::Search;
use crate::play::{self, Error, Lent, Name, Outcome, Result, Turn, take};

/// The most cards in a deal in play, which must fit in a message.
pub const MAX_CARDS: usize = 20;

type PerCard<T> = heapless::Vec<T, MAX_CARDS, u8>;

/// A deal. Saves hold it as it is declared here.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Settings {
    /// None may draw more than two.
    pub cards: PerCard<Card>,
    /// How many of them are held, from the first on.
    pub hand: u8,
}

impl Settings {
    /// A random deal of 12 to 16 cards: a hand with a turn or two to spare and rival ways to draw,
    /// and a deck that rewards digging.
    pub fn deal(seed: u64) -> Self {
        let mut random = Rand32::new(seed);
        let mut roll = |least: u32, most: u32| random.rand_range(least..most + 1) as u16;
        let mut cards = PerCard::new();
        cards.push(Card::new(0, 0, roll(2, 3))).ok();
        cards.extend([1, 2].map(|draws| Card::new(draws, roll(0, 9), 0)));
        cards.extend((0..roll(0, 1)).map(|_| Card::new(roll(0, 2), roll(0, 9), 0)));
        let hand = cards.len();
        (1..hand).for_each(|last| cards.swap(last, roll(0, last as u32).into()));
        cards.extend((0..roll(9, 12)).map(|_| {
            let turns = if roll(1, 100) <= 35 { roll(1, 3) } else { 0 };
            Card::new(roll(0, 2), roll(0, 30), turns)
        }));
        Self { cards, hand: hand as u8 }
    }
}

/// Where a card is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Pile {
    /// Not yet drawn.
    Deck,
    /// Held, so that it may be played.
    Hand,
    /// Spent.
    Played,
}

/// The whole deal, face up.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct View {
    /// The score so far.
    pub score: u32,
    /// The turns left.
    pub turns: u32,
    cards: PerCard<Card>,
    drawn: u8,
    /// The cards played, first to last.
    pub played: PerCard<CardNumber>,
}

impl View {
    /// Each card in the order of the deal, with its number and where it is.
    pub fn cards(&self) -> impl Iterator<Item = (CardNumber, Card, Pile)> {
        (0..).map(CardNumber::from_index).zip(&self.cards).map(|(number, &card)| {
            let pile = if number.index() < self.drawn.into() { Pile::Hand } else { Pile::Deck };
            (number, card, if self.played.contains(&number) { Pile::Played } else { pile })
        })
    }
}

/// Pseudominion, for a [`Table`](play::Table). Its hints reach the highest score that is left.
pub struct Pseudominion {
    cards: PerCard<Card>,
    position: Position,
    search: Option<SolverState>,
}

crate::arena::debug_by!(Pseudominion, position);

impl play::Game for Pseudominion {
    type Settings = Settings;
    type Move = CardNumber;
    type Illegal = PlayError;
    type Part = ();
    type View = View;

    const MEMORY_BYTES: usize =
        Self::SAVE_BYTES + Solver::memory_for_any_short_draws(MAX_CARDS as u16) as usize;
    // A card takes up to seven bytes, and one more when it is played.
    const SAVE_BYTES: usize = 24 + 8 * MAX_CARDS;
    const NAME: Name = Name::Pseudominion;

    fn begin(Settings { cards, hand }: Settings, _: Lent<'_>) -> Result<Self, Self> {
        let game = Game::new(&cards, hand.into()).ok();
        let game = game.filter(|_| !cards.iter().any(|card| card.has_long_draw()));
        let position = game.ok_or(Error::Settings)?.position().clone();
        Ok(Self { cards, position, search: None })
    }

    fn turn(&self) -> Turn {
        let outcome = Outcome::Scored(self.position.score());
        if self.position.is_over() { Turn::Over(outcome) } else { Turn::Person }
    }

    fn apply(&mut self, written: &mut &[u8], _: Lent<'_>) -> Result<(), Self> {
        let mut game = Game::resume(&self.cards, self.position.clone());
        game.play(take(written)?).map_err(Error::Illegal)?;
        (self.position, self.search) = (game.position().clone(), None);
        Ok(())
    }

    fn search(&mut self, lent: Lent<'_>, steps: &mut u32) -> Result<Search<CardNumber>, Self> {
        let game = Game::resume(&self.cards, self.position.clone());
        let solver = self.search.get_or_insert_with(|| SolverState::new(&game, Goal::Line));
        let search = solver.run(lent.memory, &game, steps)?;
        search.map(|_| solver.line(game)?.next()).ok_or(Error::OutOfTurn)
    }

    fn view(&self, (): (), mut lent: Lent<'_>) -> Result<View, Self> {
        Ok(View {
            score: self.position.score(),
            turns: self.position.turns(),
            cards: self.cards.clone(),
            drawn: self.position.drawn() as u8,
            played: core::iter::from_fn(|| take::<_, PlayError>(&mut lent.moves).ok()).collect(),
        })
    }
}
