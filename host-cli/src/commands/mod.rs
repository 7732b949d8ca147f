//! One module for each command: its flags, and `run`.

pub mod check;
pub mod compare;
pub mod completions;
pub mod demo;
pub mod device;
pub mod dict;
pub mod fit;
pub mod generate;
pub mod hint;
pub mod judge;
pub mod package;
pub mod per_game;
pub mod play;
pub mod solve;
