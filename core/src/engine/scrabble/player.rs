//! Requests to the engine as a player.

use super::{Moved, Reply, Request, Thought};
use crate::Search;
use crate::dictionary::Dictionary;
use crate::engine::Fault;
use crate::engine::session::Outcome;
use crate::scrabble::{Board, Player, PlayerState, Rack};

/// A game's share of the memory and the flash.
pub(super) struct Parts<'m> {
    pub dictionary: Dictionary<'m>,
    pub board: Board<'m>,
    pub rest: &'m mut [u8],
}

/// Starts `request`, or goes on with the move for `rack`.
#[inline(never)]
pub(super) fn ask(
    Parts { dictionary, board, rest }: Parts<'_>,
    state: &mut PlayerState,
    rack: &mut Rack,
    request: Option<&Request>,
    steps: &mut u32,
) -> Outcome<Reply> {
    let mut player = Player::resume(rest, board, dictionary, *state)?;
    if let Some(Request::NextMove(dealt)) = request {
        *rack = dealt.clone();
    }
    let before = player.score();
    let search = match request {
        Some(&Request::Think(effort)) => {
            player.set_effort(effort);
            let ready = player.try_think(steps)? == Search::Done(());
            *state = player.suspend();
            let thought = Thought { ready, steps_taken: player.steps_taken() };
            return Ok(Search::Done(Reply::Thought(thought)));
        }
        Some(Request::MoveAhead(left)) => Search::Done(player.try_move_ahead(left)?),
        Some(Request::NextMove(_)) | None => player.try_next_move(rack, steps)?,
        Some(_) => return Err(Fault::OutOfOrder),
    };
    *state = player.suspend();
    let (points, plays_ahead) = ((player.score() - before) as u32, player.plays_ahead());
    let moved = |play| Reply::Moved(Moved { play, points, plays_ahead });
    Ok(search.map(|play| play.map_or(Reply::NoMove, moved)))
}
