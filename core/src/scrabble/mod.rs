//! Scrabble on a Graph: put tiles on nodes, and score words along walks.
//!
//! A game is a [`Dictionary`] and a [`Board`]. A [`Referee`] checks and scores the moves of anyone,
//! and a [`Player`] chooses them. A move puts tiles from the [`Rack`] on any empty nodes, and names a
//! walk over one of them that spells a word not yet played. It scores each tile's points times its
//! node's multiplier, as often as the walk visits it.
//!
//! [`play`] has a whole game for a person, on a small grid.

pub mod play;

mod board;
mod frugal;
mod hint;
mod moves;
mod order;
#[cfg_attr(not(feature = "scrabble-planner"), path = "no_planner.rs")]
mod planner;
mod played;
mod player;
mod position;
mod referee;
mod strategy;
mod tile;
mod word_set;

use crate::dictionary::Dictionary;
pub use board::{Board, BoardError, Node, Shape, Square};
pub use hint::Hint;
pub use moves::{IllegalMove, Move, Placement};
#[cfg(feature = "scrabble-tuning")]
#[doc(hidden)]
pub use planner::knobs;
pub use player::{Player, Settings};
pub use referee::Referee;
pub use tile::{Rack, Tile};

pub(crate) use {board::Indexing, hint::HintState, referee::RefereeState, strategy::StrategyState};
