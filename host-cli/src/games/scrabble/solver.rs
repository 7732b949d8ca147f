//! Asks the engine's player for one move after another.

use parlor_core::engine::scrabble::{Moved, request};
use parlor_core::scrabble::{Move, Rack};

use super::clock::{Clock, MOST_TILES_BETWEEN_CHECKS};
use crate::link::{Link, unexpected};
use crate::status::Result;
use crate::system::cpu_time;

/// What limits a player's search.
pub enum Allowance {
    /// A fixed effort, with which a game can be repeated.
    Steps(u64),
    Time(Clock),
}

/// Plays the game that is set up, and tells whether the time ran out with tiles on the rack.
///
/// `deal` hears each run of moves, and fills the rack that their tiles have left.
pub fn play_out(
    link: &mut Link,
    mut allowance: Allowance,
    mut rack: Rack,
    mut deal: impl FnMut(&[Moved], &mut Rack) -> Result<()>,
) -> Result<bool> {
    let (mut placed, mut next_check, mut least_points) = (0, 0, 0);
    while !rack.tiles().is_empty() {
        if placed >= next_check {
            think(link, &mut allowance, placed)?;
            (next_check, least_points) = match &mut allowance {
                Allowance::Steps(_) => (placed + MOST_TILES_BETWEEN_CHECKS, 0),
                Allowance::Time(clock) if placed > 0 && clock.is_over(cpu_time()) => {
                    return Ok(true);
                }
                Allowance::Time(clock) => {
                    (placed + clock.tiles_between_checks(), clock.least_points(cpu_time(), placed))
                }
            };
        }
        let mut moves = moves_from(link, &mut rack)?;
        if moves.is_empty() {
            break;
        }
        merge_poor_moves(&mut moves, least_points);
        placed += moves.iter().map(|it| it.play.placements().len() as u64).sum::<u64>();
        deal(&moves, &mut rack)?;
    }
    Ok(false)
}

/// The moves that the player makes before it waits for new tiles. Their tiles leave the `rack`.
fn moves_from(link: &mut Link, rack: &mut Rack) -> Result<Vec<Moved>> {
    let (mut next, mut moves) = (link.ask(request::NextMove(rack.clone()))?, Vec::new());
    while let Some(moved) = next {
        if !moved.play.placements().iter().all(|placement| rack.remove(placement.tile())) {
            return Err(unexpected(moved.play));
        }
        next = if moved.plays_ahead { link.ask(request::MoveAhead(rack.clone()))? } else { None };
        moves.push(moved);
    }
    Ok(moves)
}

/// Saves the time of each move that scores under `least_points`, by adding its tiles to the move
/// beside it. Tiles may lie off the walk, so only the poorer of the two words is lost.
fn merge_poor_moves(moves: &mut Vec<Moved>, least_points: u32) {
    moves.dedup_by(|later, kept| {
        if later.points.min(kept.points) >= least_points {
            return false;
        }
        let tiles = [kept.play.placements(), later.play.placements()].concat();
        let best = if later.points > kept.points { &*later } else { &*kept };
        let Ok(play) = Move::new(&tiles, best.play.walk(), *best.play.word()) else { return false };
        (kept.play, kept.points) = (play, best.points);
        true
    });
}

/// Tells the player how many steps are left, until it is ready to move.
fn think(link: &mut Link, allowance: &mut Allowance, placed: u64) -> Result<()> {
    // Between moves, the first request only learns what they took.
    let mut steps = (placed == 0).then_some(0);
    loop {
        let left = steps.map_or(0, |steps| match allowance {
            Allowance::Steps(effort) => effort.saturating_sub(steps),
            Allowance::Time(clock) => clock.steps_left(cpu_time(), steps, placed),
        });
        let thought = link.ask(request::Think(left))?;
        if thought.ready && steps.is_some() {
            return Ok(());
        }
        steps = Some(thought.steps_taken);
    }
}

#[cfg(test)]
mod tests {
    use parlor_core::scrabble::{Node, Placement, Tile};

    use super::*;

    #[test]
    fn a_poor_move_gives_its_tiles_to_a_richer_one() {
        let one_tile = |(index, (word, points)): (usize, (&str, u32))| {
            let node = Node::from_index(index).unwrap();
            let play =
                Move::new(&[Placement::new(node, Tile::BLANK)], &[node], word.parse().unwrap());
            Moved { play: play.unwrap(), points, plays_ahead: true }
        };
        let merged = |least_points| {
            let words = [("a", 5), ("b", 40), ("c", 9), ("d", 30)];
            let mut moves = words.into_iter().enumerate().map(one_tile).collect();
            merge_poor_moves(&mut moves, least_points);
            let tell = |it: &Moved| format!("{} {}", it.play.word(), it.play.placements().len());
            moves.iter().map(tell).collect::<Vec<_>>()
        };
        assert_eq!(merged(0), ["a 1", "b 1", "c 1", "d 1"]);
        assert_eq!(merged(10), ["b 3", "d 1"]);
        assert_eq!(merged(100), ["b 4"]);
    }
}
