//! Killer Word.
