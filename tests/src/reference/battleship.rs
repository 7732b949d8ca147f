//! Battleship, word for word from its rules.
