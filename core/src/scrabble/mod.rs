//! Scrabble on a Graph: put tiles on nodes, and score words along walks.

mod board;
mod dictionary;
mod moves;
mod planner;
mod tile;

pub use board::{Board, BoardError, Node, Shape, Square};
pub use dictionary::{BuildError, Dictionary, ImageError};
pub use moves::{IllegalMove, Move, Placement};
pub use tile::{Rack, Tile};
