//! `--svg`: pictures of a Scrabble game and of a Guess the Word plan.

mod canvas;
mod game;
mod plan;

pub use game::{GameArgs, Played, neighbours};
pub use plan::PlanArgs;
