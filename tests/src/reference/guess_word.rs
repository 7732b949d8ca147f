//! Guess the Word, word for word from its rules.
