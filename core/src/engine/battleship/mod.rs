//! Battleship, by request and reply.
//!
//! A problem opens with [`Request::Start`] and its [`Request::Ships`]. Then, by [`Mode`]:
//!
//! | Mode | Requests |
//! |---|---|
//! | `Replay` | `Place` both fleets, then `Replay` until the turn is `Won` or `Peace` |
//! | `Gunner` | `Aim` once, then `Report` each answer |
//!
//! `View` shows the boards of a replay.
//!
//! ```
//! use parlor_core::battleship::{Board, Rules, Ship};
//! use parlor_core::engine::battleship::{Mode, Reply, Request};
//! use parlor_core::engine::{self, Engine, batch_of};
//!
//! # let memory = &mut [0; 4096];
//! let mut engine = Engine::new(memory, []);
//! let mut ask = |request: Request| engine.handle(&request.into());
//! let mode = Mode::Gunner { seed: 0 };
//! ask(Request::Start { mode, rules: Rules::Classic, board: Board::CLASSIC, ships: 5 });
//! ask(Request::Ships(batch_of(Ship::CLASSIC_FLEET)));
//! assert!(matches!(ask(Request::Aim), engine::Reply::Battleship(Reply::Target(_))));
//! ```

mod message;
mod replay;
mod state;

pub use message::{Event, Events, Mode, Reply, Request, Squares, request};
pub(super) use state::State;
