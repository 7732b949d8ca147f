//! Whole games, with turns, a machine to play against, hints, undo and saves.
//!
//! Every [`Game`] is played at a [`Table`], with the same few calls:
//!
//! ```
//! use parlor_core::battleship::play::{Battleship, Level, Move, Opponent, Settings};
//! use parlor_core::battleship::{Player, Sight};
//! use parlor_core::play::{Game, Owned, Turn};
//! use static_cell::ConstStaticCell;
//!
//! // All zeros, so it takes no flash.
//! static SEA: ConstStaticCell<Owned<Battleship, [u8; Battleship::MEMORY_BYTES]>> =
//!     ConstStaticCell::new(Owned::new([0; _]));
//!
//! # let (stored, draw) = ([0xFF; 256], |_, _, _| ());
//! let mut table = SEA.take().table(None);
//! if table.restore(&stored).is_err() {
//!     table.start(&Settings::classic(Opponent::Machine(Level::Easy)), 7)?;
//!     table.play(&Move::Scatter(7))?;
//! }
//! while table.turn() == Turn::Machine {
//!     let _ = table.think(500)?; // Draw a frame between the slices.
//! }
//! table.play(&Move::Fire("D4".parse()?))?;
//! for (x, y, square) in table.view((Player::Two, Sight::Enemy))?.squares() {
//!     draw(x, y, square);
//! }
//! table.undo()?;
//! assert!(table.save()?.len() <= stored.len());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game *is* its settings and its moves, and the table keeps those in the form of a save. So undo
//! and restore are both a replay. What chance decides, such as a secret word, is a move of the
//! machine: a save never needs a solver or a random generator to be what it was.

mod draw;
mod error;
mod owned;
mod save;
mod table;

use core::fmt::{Debug, Display};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub(crate) use draw::Draw;
pub use error::Error;
pub use owned::Owned;
pub(crate) use save::{Name, put, take};
pub(crate) use table::State;
pub use table::Table;

use crate::Search;
use crate::dictionary::Dictionary;

/// Who moves next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Turn {
    /// Nobody, until [`Table::start`] or [`Table::restore`].
    NoGame,
    /// A person, by [`Table::play`].
    Person,
    /// The machine, by [`Table::think`].
    Machine,
    /// Nobody, unless a move is taken back.
    Over(Outcome),
}

/// How a game ended for the guesser, for Battleship's Player-1, or for a lone player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Outcome {
    /// The word was found, or the enemy's fleet sunk.
    Won,
    /// The other side won.
    Lost,
    /// The points of a game that has no winner.
    Scored(u32),
}

/// What a game's types have in common. Each of them fits in one message.
pub trait Value: Clone + Debug + Eq + Serialize + DeserializeOwned {}

impl<T: Clone + Debug + Eq + Serialize + DeserializeOwned> Value for T {}

/// The result of a call to a [`Table`] of the game `G`.
pub type Result<T, G> = core::result::Result<T, Error<<G as Game>::Illegal>>;

/// A game that can be played at a [`Table`]. Only this crate implements it.
pub trait Game: Sized {
    /// What is agreed before the first move.
    type Settings: Value;
    /// What a person or the machine does in a turn.
    type Move: Value;
    /// The rule that a move breaks.
    type Illegal: Value + Copy + Display;
    /// Which part of the game to look at.
    type Part: Value;
    /// What is seen there.
    type View: Value;

    /// The least memory for its table. It is enough for any settings.
    const MEMORY_BYTES: usize;
    /// The longest save.
    const SAVE_BYTES: usize;

    #[doc(hidden)]
    const NAME: Name;

    /// The game before its first move. An error leaves the memory as it was.
    #[doc(hidden)]
    fn begin(settings: Self::Settings, lent: Lent<'_>) -> Result<Self, Self>;

    #[doc(hidden)]
    fn turn(&self) -> Turn;

    /// Writes a move as a save holds it, and gives its length.
    #[doc(hidden)]
    fn write(&mut self, made: &Self::Move, _: Lent<'_>, out: &mut [u8]) -> Result<usize, Self> {
        put(made, out)
    }

    /// Takes one written move off the front of `written`, and makes it. An error changes nothing.
    #[doc(hidden)]
    fn apply(&mut self, written: &mut &[u8], lent: Lent<'_>) -> Result<(), Self>;

    /// Searches for the next move of whoever has the turn. It depends on `lent` alone, and never
    /// on an earlier search, so that a replay changes nothing that follows.
    #[doc(hidden)]
    fn search(&mut self, lent: Lent<'_>, steps: &mut u32) -> Result<Search<Self::Move>, Self>;

    #[doc(hidden)]
    fn view(&self, part: Self::Part, lent: Lent<'_>) -> Result<Self::View, Self>;
}

pub(crate) use lent::Lent;

// A type that outsiders cannot name, which keeps them from implementing `Game`.
mod lent {
    /// What a table lends its game for one call.
    #[derive(Debug)]
    pub struct Lent<'a> {
        /// The same bytes each time, as the game left them.
        pub memory: &'a mut [u8],
        pub words: &'a super::Dictionary<'a>,
        pub seed: u64,
        /// The moves so far, as they are written.
        pub moves: &'a [u8],
    }
}
