//! Pseudominion, word for word from its rules.
