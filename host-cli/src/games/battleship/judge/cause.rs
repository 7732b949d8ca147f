//! Names the rule or the fact that makes a line of a replay wrong.

use parlor_core::battleship::{Cell, Player};

use super::event::Event;
use crate::games::battleship::explain::Boards;

/// Why `right` comes next, and not `found`, on the boards that the `last` event has left.
pub fn why(boards: &Boards, last: Option<Event>, right: Event, found: Event) -> String {
    use Event::{Draw, Fired, Passed, Won};
    match (right, found) {
        (_, Won(player)) if let Some(cell) = live_cell(boards, player.enemy()) => cell,
        (Won(_), _) => "destroying the last enemy cell wins at once".into(),
        (Draw, _) => "both players are out of missiles, which ends the battle".into(),
        (Passed(player), Draw) => format!("{} still has missiles", player.enemy()),
        (Fired { player, .. }, Draw) => format!("{player} still has missiles"),
        (Passed(player), Fired { player: shooter, .. }) if shooter == player => {
            format!("{player} has no missile left")
        }
        (Passed(player), _) => format!("the turn has come to {player}, who has no missiles"),
        (Fired { player, target, .. }, Fired { player: shooter, target: aim, .. })
            if (shooter, aim) == (player, target) =>
        {
            state_of(boards, player.enemy(), target)
        }
        (Fired { player, target, .. }, Fired { player: named, .. } | Passed(named))
            if named == player =>
        {
            format!("{player}'s next missile is {target}")
        }
        (Fired { player, .. }, _) => match last {
            None => format!("{player} starts"),
            Some(Fired { hit: true, .. }) => format!("after a hit, {player} fires again"),
            Some(_) => format!("the turn has passed to {player}"),
        },
    }
}

/// What a missile finds on this cell of `owner`'s board.
fn state_of(boards: &Boards, owner: Player, cell: Cell) -> String {
    match boards.marks[owner.index()].get(&cell) {
        Some(('P' | 'Q', ship)) => {
            format!("{owner}'s ship {ship} covers {cell}, which has not been hit yet")
        }
        Some(('q', _)) => format!("{cell} is a Q cell and needs another hit"),
        Some(('X', _)) => format!("{cell} is destroyed already"),
        _ if boards.board.contains(cell) => format!("no ship of {owner} covers {cell}"),
        _ => format!("{cell} is off the board, which is a miss"),
    }
}

/// A cell that keeps `owner` in the battle. One that has been hit is the likelier oversight.
fn live_cell(boards: &Boards, owner: Player) -> Option<String> {
    let first =
        |wanted: &str| boards.marks[owner.index()].iter().find(|(_, it)| wanted.contains(it.0));
    first("q").or_else(|| first("PQ")).map(|(&cell, _)| state_of(boards, owner, cell))
}
