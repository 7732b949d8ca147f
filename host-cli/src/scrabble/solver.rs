//! Asks the engine's player for one move after another.

use parlor_core::engine::scrabble::{Reply, Request};
use parlor_core::scrabble::{Move, Rack};

use crate::link::{Link, unexpected};
use crate::status::Result;

/// Where a player's moves go, and its tiles come from.
pub trait Opponent {
    fn hear(&mut self, play: &Move, points: u32) -> Result<()>;

    /// Fills `rack` again, after `moves` moves have taken their tiles from it.
    fn deal(&mut self, rack: &mut Rack, moves: usize) -> Result<()>;
}

/// Plays the game that is set up to its end, and returns the score.
pub fn play_out(
    link: &mut Link,
    effort: u64,
    mut rack: Rack,
    opponent: &mut impl Opponent,
) -> Result<u64> {
    match link.ask(Request::Think(effort))? {
        Reply::Thought { .. } => {}
        reply => return Err(unexpected(reply)),
    }
    let mut score = 0;
    while !rack.tiles().is_empty() {
        let (mut request, mut moves) = (Some(Request::NextMove(rack.clone())), 0);
        while let Some(asked) = request.take() {
            match link.ask(asked)? {
                Reply::Moved { play, points, plays_ahead } => {
                    if !play.placements().iter().all(|placement| rack.remove(placement.tile())) {
                        return Err(unexpected(play));
                    }
                    opponent.hear(&play, points)?;
                    (score, moves) = (score + u64::from(points), moves + 1);
                    request = plays_ahead.then(|| Request::MoveAhead(rack.clone()));
                }
                Reply::NoMove if moves == 0 => return Ok(score),
                Reply::NoMove => {}
                reply => return Err(unexpected(reply)),
            }
        }
        opponent.deal(&mut rack, moves)?;
    }
    Ok(score)
}
