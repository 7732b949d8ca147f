//! Asks the engine's player for one move after another.

use parlor_core::engine::scrabble::{Moved, request};
use parlor_core::scrabble::{Move, Rack};

use super::clock::Allowance;
use crate::link::{Link, unexpected};
use crate::status::Result;

/// Where a player's moves go, and its tiles come from.
pub trait Opponent {
    fn hear(&mut self, play: &Move, points: u32) -> Result<()>;

    /// Fills `rack` again, after `moves` moves have taken their tiles from it.
    fn deal(&mut self, rack: &mut Rack, moves: usize) -> Result<()>;

    /// Hears that the game ends with tiles on the rack, because the player's time ran out.
    fn time_is_up(&self) {}
}

/// Plays the game that is set up to its end, and returns the score.
pub fn play_out(
    link: &mut Link,
    mut allowance: impl Allowance,
    mut rack: Rack,
    opponent: &mut impl Opponent,
) -> Result<u64> {
    let (mut score, mut moves_made, mut next_check) = (0, 0, 0);
    while !rack.tiles().is_empty() {
        if moves_made >= next_check {
            next_check = moves_made + allowance.moves_between_checks();
            think(link, &mut allowance, moves_made)?;
            if moves_made > 0 && allowance.is_over() {
                opponent.time_is_up();
                break;
            }
        }
        let (mut next, mut moves) = (link.ask(request::NextMove(rack.clone()))?, 0);
        while let Some(Moved { play, points, plays_ahead }) = next {
            if !play.placements().iter().all(|placement| rack.remove(placement.tile())) {
                return Err(unexpected(play));
            }
            opponent.hear(&play, points)?;
            (score, moves) = (score + u64::from(points), moves + 1);
            next = if plays_ahead { link.ask(request::MoveAhead(rack.clone()))? } else { None };
        }
        if moves == 0 {
            break;
        }
        opponent.deal(&mut rack, moves)?;
        moves_made += moves as u64;
    }
    Ok(score)
}

/// Tells the player how many steps are left, until it is ready to move.
fn think(link: &mut Link, allowance: &mut impl Allowance, moves: u64) -> Result<()> {
    // Between moves, the first request only learns what they took.
    let mut steps = (moves == 0).then_some(0);
    loop {
        let left = steps.map_or(0, |steps| allowance.steps_left(steps, moves));
        let thought = link.ask(request::Think(left))?;
        if thought.ready && steps.is_some() {
            return Ok(());
        }
        steps = Some(thought.steps_taken);
    }
}
