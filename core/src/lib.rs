//! Rules and solvers for five games, on memory that the caller supplies.
//!
//! | To | Use |
//! |---|---|
//! | Play a whole game, with a machine opponent, hints, undo and saves | [`play`] |
//! | Solve a problem, or check moves | The solvers and rules in the game's own module |
//! | Read words in place from flash | [`dictionary`] |
//! | Do any of it by request and reply, or serve that on a serial line | [`engine`], [`wire`] |
//!
//! Nothing here allocates, reads a clock or depends on the width of `usize`: the
//! same input, seed, memory and effort give the same result on every machine.
//! A buffer may hold anything and lie at any address. One that is too small
//! gives [`OutOfMemory`], which says how much is needed.
//!
//! On a small chip, keep the buffer in a static of zeros, which takes neither stack nor
//! flash. A solver borrows it, and a [`play::Owned`] can hold it.
//!
//! | Feature | Effect |
//! |---|---|
//! | `scrabble-planner` (default) | Scrabble's strong player, for a host: it needs megabytes |
//! | `defmt` | `defmt::Format` for every value, error and message |

#![cfg_attr(not(test), no_std)]
#![forbid(unsafe_code)]
#![warn(missing_debug_implementations)]
#![warn(clippy::unwrap_used, clippy::expect_used, clippy::panic, clippy::unreachable)]

pub mod battleship;
#[doc(hidden)]
pub mod boards;
pub mod dictionary;
pub mod engine;
pub mod guess_word;
pub mod killer_word;
pub mod play;
pub mod pseudominion;
pub mod scrabble;
pub mod wire;

mod arena;
mod bits;
mod checked;
mod checksum;
mod effort;
mod hash;
mod log2;
#[cfg(feature = "defmt")]
mod logging;
mod sort;
mod word;

pub use arena::OutOfMemory;
pub use effort::{Progress, Search};
pub use word::{Letter, Word, WordError};
