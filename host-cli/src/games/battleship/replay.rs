//! Streams a battle's missiles through the core, and tells what they did.

use std::io::Write;

use parlor_core::battleship::{Placement, Player, Rules, Shot, Turn};
use parlor_core::engine::battleship::{Event, Mode, request};
use parlor_core::engine::{batch_of, batches_of};

use super::explain::{Boards, LEGEND};
use super::format::Case;
use crate::link::{Link, unexpected};
use crate::status::Result;

/// Writes the battle's story. With `explain`, both boards are drawn whenever one changes.
pub fn replay(case: &Case, link: &mut Link, explain: bool, out: &mut dyn Write) -> Result<()> {
    let (mut turn, mut boards) = (deploy(case, link)?, Boards::new(case));
    if explain {
        writeln!(out, "{LEGEND}\n{boards}")?;
    }
    let mut missiles = case.missiles.each_ref().map(|all| all.iter().copied());
    loop {
        match turn {
            Turn::Won(player) => return Ok(writeln!(out, "{player} won the battle")?),
            Turn::Peace => return Ok(writeln!(out, "Peace Declared")?),
            _ => {}
        }
        let events;
        (events, turn) = link.ask(request::Replay(missiles.clone().map(batch_of)))?;
        if events.is_empty() {
            return Err(unexpected(turn));
        }
        for &event in &events {
            match event {
                Event::Fired(player, shot) => {
                    let target =
                        missiles[player.index()].next().ok_or_else(|| unexpected(event))?;
                    let got = if shot == Shot::Miss { "miss" } else { "hit" };
                    writeln!(out, "{player} fires a missile with target {target} which got {got}")?;
                    if explain && boards.mark(player.enemy(), target) {
                        writeln!(out, "{boards}")?;
                    }
                }
                Event::Passed(player) => {
                    writeln!(out, "{player} has no more missiles left to launch")?;
                }
            }
        }
    }
}

/// Places both fleets, and returns the first turn.
fn deploy(case: &Case, link: &mut Link) -> Result<Turn> {
    let mode = Mode::Replay { missiles: case.missiles.each_ref().map(|all| all.len() as u32) };
    let fleet: Vec<_> = case.ships.iter().map(|&(ship, _)| ship).collect();
    super::client::start(link, mode, Rules::Pq, case.board, &fleet)?;
    let requests = Player::BOTH.into_iter().flat_map(|player| {
        let corners = case.ships.iter().map(move |(_, corners)| corners[player.index()]);
        batches_of(corners.map(Placement::at)).map(move |batch| request::Place(player, batch))
    });
    let mut turn = Turn::Place(Player::One);
    link.upload(requests, |reply| {
        turn = reply.map_err(unexpected)?;
        Ok(())
    })?;
    Ok(turn)
}
