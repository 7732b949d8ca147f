//! Streams a battle's missiles through the core, and tells what they did.

use std::io::Write;

use parlor_core::battleship::{Cell, Placement, Player, Rules, Shot, Turn};
use parlor_core::engine::Batch;
use parlor_core::engine::battleship::{Event, Mode, request};

use super::explain::{LEGEND, redraw};
use super::format::Case;
use crate::link::{Link, unexpected};
use crate::status::Result;

/// Writes the battle's story. With `explain`, both boards are drawn whenever one changes.
pub fn replay(case: &Case, link: &mut Link, explain: bool, out: &mut dyn Write) -> Result<()> {
    let mut turn = deploy(case, link)?;
    let drawn = &mut [Vec::new(), Vec::new()];
    if explain {
        writeln!(out, "{LEGEND}")?;
        redraw(case.board, drawn, &Player::BOTH, link, out)?;
    }
    let mut missiles = case.missiles.each_ref().map(Vec::as_slice);
    loop {
        let batches = Player::BOTH.map(|player| {
            // To draw each shot, the core must stop after each.
            let count = if explain { usize::from(turn == Turn::Fire(player)) } else { usize::MAX };
            Batch::fill(missiles[player.index()].iter().copied().take(count))
        });
        match turn {
            Turn::Won(player) => return Ok(writeln!(out, "{player} won the battle")?),
            Turn::Peace => return Ok(writeln!(out, "Peace Declared")?),
            _ => {}
        }
        let events;
        (events, turn) = link.ask(request::Replay(batches))?;
        if events.is_empty() {
            return Err(unexpected(turn));
        }
        for &event in events.iter() {
            tell(event, &mut missiles, out)?;
            if let (true, Event::Fired(player, _)) = (explain, event) {
                redraw(case.board, drawn, &[player.enemy()], link, out)?;
            }
        }
    }
}

/// Places both fleets, and returns the first turn.
fn deploy(case: &Case, link: &mut Link) -> Result<Turn> {
    let mode = Mode::Replay { missiles: case.missiles.each_ref().map(|all| all.len() as u32) };
    super::client::start(link, mode, Rules::Pq, case.board, &case.fleet())?;
    let requests = Player::BOTH.into_iter().flat_map(|player| {
        let corners = case.ships.iter().map(move |(_, corners)| corners[player.index()]);
        Batch::split(corners.map(Placement::at)).map(move |batch| request::Place(player, batch))
    });
    let mut turn = Turn::Place(Player::One);
    link.upload(requests, |reply| {
        turn = reply.map_err(unexpected)?;
        Ok(())
    })?;
    Ok(turn)
}

/// Writes an event's line, and takes the missile that it used from `missiles`.
fn tell(event: Event, missiles: &mut [&[Cell]; 2], out: &mut dyn Write) -> Result<()> {
    match event {
        Event::Fired(player, shot) => {
            let target = missiles[player.index()].split_off_first();
            let target = target.ok_or_else(|| unexpected(event))?;
            let result = if shot == Shot::Miss { "miss" } else { "hit" };
            writeln!(out, "{player} fires a missile with target {target} which got {result}")?;
        }
        Event::Passed(player) => writeln!(out, "{player} has no more missiles left to launch")?,
    }
    Ok(())
}
