//! Scrabble on a Graph.
