//! The gunner's dialogue: a fleet in, then a target out and an answer in, until the win.

use parlor_core::battleship::{Rules, Shot};
use parlor_core::engine::battleship::{Mode, request};

use super::format::{read_board, read_ship, read_ships};
use crate::job::{Job, Purpose};
use crate::status::Result;
use crate::text::Reader;

/// Plays one game, and then as many more as follow.
pub(super) fn play_games(rules: Rules, job: &mut Job<'_>) -> Result<()> {
    let mut seed = job.search.seed;
    loop {
        play_game(rules, seed, job)?;
        if job.input.skip_blank()?.is_none() {
            return Ok(());
        }
        seed = seed.wrapping_add(1);
    }
}

fn play_game(rules: Rules, seed: u64, job: &mut Job<'_>) -> Result<()> {
    let Job { input, link, out, purpose, .. } = job;
    let board = read_board(input)?;
    let ships = read_ships(input, board, read_ship)?;
    super::client::start(link, Mode::Gunner { seed }, rules, board, &ships)?;

    let aim = link.ask(request::Aim)?;
    let mut next = Some(
        aim.map_err(|why| input.error(format_args!("the fleet does not fit the board: {why}")))?,
    );
    while let Some(target) = next {
        writeln!(out, "{target}")?;
        out.flush()?;
        if *purpose != Purpose::Answer && input.skip_blank()?.is_none() {
            return Ok(());
        }
        let aim = link.ask(request::Report(target, read_answer(input, rules, ships.len())?))?;
        next = aim
            .map_err(|why| input.error(format_args!("no layout agrees with the answers: {why}")))?;
    }
    Ok(())
}

fn read_answer(input: &mut Reader, rules: Rules, ships: usize) -> Result<Shot> {
    let classic = rules == Rules::Classic;
    let expected = if classic { "miss, hit, sunk K or won" } else { "miss, hit or won" };
    let shot = match input.token(expected)? {
        token if token.is("miss") => Shot::Miss,
        token if token.is("hit") => Shot::Hit,
        token if token.is("won") => Shot::Won,
        token if !token.is("sunk") => return Err(token.unexpected(expected)),
        token if !classic => return Err(token.error("'sunk' is an answer only with --classic")),
        _ => Shot::Sunk(input.number("the sunk ship's number", 1..=ships as u32)? as u16 - 1),
    };
    input.end_line()?;
    Ok(shot)
}
