//! All the tests, as one program: it is linked once, and keeps every processor busy to its end.

mod battleship;
mod files;
mod firmware;
mod fit;
mod guess_word;
mod judge;
mod killer_word;
mod manual;
mod pauses;
mod play;
mod pseudominion;
mod released;
mod scrabble;
mod scrabble_planner;
mod wire;
