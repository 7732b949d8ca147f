//! Guess the Word (LeetCode 843): find a secret in a known list from counts of matching positions.
//!
//! A [`WordList`] and a [`Master`] are the rules. A [`Solver`] hears only the
//! master's answers, and a [`Planner`] writes out what it would guess after each.
//! For a list that stays in flash there is the [`InPlaceSolver`]. [`play`] has the whole game.
//!
//! ```
//! use parlor_core::guess_word::{Master, Settings, Solver, Status, WordList};
//!
//! let (mut for_list, mut for_solver) = ([0; 256], [0; 4096]);
//! let mut list = WordList::new(&mut for_list, 4, 6)?;
//! for word in ["acckzz", "ccbazz", "eiowzz", "abcczz"] {
//!     list.push(&word.parse()?)?;
//! }
//! let mut master = Master::new(&list, &"abcczz".parse()?, 10).ok_or("not listed")?;
//! let mut solver = Solver::new(&mut for_solver, &list, Settings::new(10))?;
//! while master.status() == Status::Playing {
//!     let _ = solver.play(&mut master, 100_000)?;
//! }
//! assert_eq!((master.status(), master.guesses_left()), (Status::Won, 8));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod play;

mod block;
mod guesser;
mod in_place;
mod list;
mod master;
mod solver;

pub use guesser::{Branch, Contradiction, Outlook, PlayError};
pub use in_place::InPlaceSolver;
pub use list::{ListError, WordList};
pub use master::{Answer, GameOver, Master, Status, Turn, matches};
pub use solver::{Planner, Settings, Solver, Strategy};

pub(crate) use guesser::Guesser;
pub(crate) use in_place::{InPlaceGame, InPlaceState};
pub(crate) use list::ListState;
pub(crate) use solver::SolverState;
