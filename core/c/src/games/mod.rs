//! Each game's translations, its memory and its view.

mod battleship;
mod guess_word;
mod hangman;
mod pseudominion;
mod scrabble;
