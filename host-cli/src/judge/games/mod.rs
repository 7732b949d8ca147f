//! Each game's part in judging, on top of its own text format and the core's rules.

mod battleship;
mod code_jam;
mod guess_word;
mod killer_word;
pub mod pseudominion;
pub mod scrabble;

pub use battleship::Battleship;
pub use guess_word::GuessWord;
pub use killer_word::KillerWord;
pub use pseudominion::Pseudominion;
pub use scrabble::Scrabble;
