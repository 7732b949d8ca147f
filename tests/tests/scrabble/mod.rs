//! Scrabble on a Graph: the dictionary, the rules, the players, the engine and the commands.

mod command;
mod dictionary;
mod engine;
pub mod odd_games;
mod play;
mod player;
mod rules;
