//! Scrabble on a Graph, word for word from its rules.
