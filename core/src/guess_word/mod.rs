//! Guess the Word.
