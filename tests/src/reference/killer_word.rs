//! Killer Word, word for word from its rules.
