//! What the players are told of a game.

use super::played::Played;
use super::{Board, Dictionary, Rack};

/// What a player is told before the game.
#[derive(Clone, Copy)]
pub(super) struct Brief {
    /// The whole bag, with the tiles that are on the board. A hint expects none, and is
    /// always the frugal player's.
    pub tiles: u32,
    pub seed: u64,
}

/// The game as a strong player sees it.
#[cfg_attr(
    not(feature = "scrabble-planner"),
    expect(dead_code, reason = "there is none to see it")
)]
pub(super) struct Position<'a> {
    pub board: &'a Board<'a>,
    pub dictionary: &'a Dictionary<'a>,
    pub played: Played<'a>,
    /// Without one, it does only the thinking that any rack would need.
    pub rack: Option<&'a Rack>,
    /// The whole bag, with the tiles that start on the board.
    pub tiles: u32,
    /// The counts of steps at which it is to pause, and to have ended the game.
    pub pause: u64,
    pub deadline: u64,
}
