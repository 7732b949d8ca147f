//! Slow solvers that follow the rules word for word, and share no logic with the core.

pub mod battleship;
pub mod guess_word;
pub mod killer_word;
pub mod pseudominion;
pub mod scrabble;
