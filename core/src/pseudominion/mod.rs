//! Pseudominion: play cards for draws, score and turns, knowing the order of the deck.
//!
//! [`Game`] holds the rules. [`Solver`] finds the highest score that a game can
//! still reach, and a [`Line`] of play that reaches it. [`play`] adds dealing,
//! hints, undo and saves.
//!
//! ```
//! use parlor_core::Search;
//! use parlor_core::pseudominion::{Card, Game, Goal, Solver};
//!
//! // Two cards in the hand, and one in the deck.
//! let cards = [Card::new(1, 1, 1), Card::new(0, 6, 0), Card::new(0, 1, 3)];
//! let game = Game::new(&cards, 2)?;
//!
//! let mut memory = [0; Solver::memory_for_any_short_draws(3) as usize];
//! let mut solver = Solver::new(&mut memory, &game, Goal::Line)?;
//! assert_eq!(solver.run(10_000)?, Search::Done(8));
//!
//! let mut replay = game.clone();
//! for card in solver.line().unwrap() {
//!     replay.play(card)?;
//! }
//! assert_eq!(replay.position().score(), 8);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod play;

mod card;
mod rules;
mod solver;

pub use card::{Card, CardNumber};
pub use rules::{DealError, Game, PlayError, Position};
pub(crate) use solver::SolverState;
pub use solver::{Goal, Line, Solver};

/// The most cards in a deal, hand and deck together.
pub const MAX_CARDS: usize = 800;

/// The most cards in a deal in which some card [has a long draw](Card::has_long_draw).
pub const MAX_CARDS_WITH_LONG_DRAWS: usize = 80;
