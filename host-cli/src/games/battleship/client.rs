//! The requests that every kind of game begins with.

use parlor_core::battleship::{Board, Rules, Ship};
use parlor_core::engine::batches_of;
use parlor_core::engine::battleship::{Mode, request};

use crate::link::Link;
use crate::status::Result;

/// Opens a game and uploads its fleet.
pub fn start(
    link: &mut Link,
    mode: Mode,
    rules: Rules,
    board: Board,
    ships: &[Ship],
) -> Result<()> {
    link.begin(mode.memory_needed(board, ships.len()))?;
    link.ask(request::Start { mode, rules, board, ships: ships.len() as u16 })?;
    link.upload(batches_of(ships.iter().copied()).map(request::Ships), Ok)
}
