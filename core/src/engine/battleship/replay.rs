//! The requests of a battle whose shots are known beforehand.

use super::message::MISSILES_PER_BATCH;
use super::{Event, Events, Reply, Request};
use crate::battleship::{Battle, Board, Cell, Shot, Turn};
use crate::effort::StepsLeft;
use crate::engine::{Batch, Fault, batch_of};

/// Well within the instructions that any call may take beside its steps.
const FREE_STEPS: u32 = 400;

pub(super) fn answer(
    battle: &mut Battle<'_>,
    board: Board,
    request: &Request,
    steps: &mut u32,
) -> Result<Reply, Fault> {
    Ok(match request {
        Request::Place(player, placements) => {
            let placed = placements.iter().try_for_each(|&at| battle.place(*player, at));
            placed.map_or_else(Reply::Misplaced, |()| Reply::Turn(battle.turn()))
        }
        &Request::View { owner, sight, skip } => {
            Reply::Squares(batch_of(battle.squares(owner, sight).skip(skip.into())))
        }
        Request::Replay(missiles) if !matches!(battle.turn(), Turn::Place(_)) => {
            Reply::Events(fire(battle, board, missiles, steps), battle.turn())
        }
        _ => return Err(Fault::OutOfOrder),
    })
}

/// Plays while steps are left. Some are free, so that even the shortest slice gets on.
fn fire(
    battle: &mut Battle<'_>,
    board: Board,
    missiles: &[Batch<Cell, MISSILES_PER_BATCH>; 2],
    steps: &mut u32,
) -> Events {
    let mut left = steps.saturating_add(FREE_STEPS);
    let mut missiles = missiles.each_ref().map(|batch| batch.iter());
    batch_of(core::iter::from_fn(|| match battle.turn() {
        Turn::Fire(player) if left > 0 => {
            let shot = battle.fire(*missiles[player.index()].next()?).ok()?;
            // A hit looks at the whole board, to see what is still afloat.
            let cost = 4 + if shot == Shot::Miss { 0 } else { board.area() / 2 };
            left.spend(cost);
            steps.spend(cost);
            Some(Event::Fired(player, shot))
        }
        Turn::Pass(player) => battle.pass().ok().map(|()| Event::Passed(player)),
        _ => None,
    }))
}
