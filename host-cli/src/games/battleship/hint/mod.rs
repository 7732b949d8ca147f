//! `parlor hint battleship`: the gunner's next shot after any clues, and its heat map.

mod args;

use std::cmp::Reverse;
use std::io::Write;

use parlor_core::battleship::{Cell, Contradiction, Motive, Rules, Shot};
use parlor_core::engine::battleship::{Mode, request};

pub use args::HintArgs;

use super::format::row_name;
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};

const RUNNERS_UP: usize = 4;
/// The gunner leaves this much to any cell that it has not proved empty.
const TRACE: u8 = 1;

const LEGEND: &str = "\
A number is the worth of a shot, in percent of the best, rounded up.
* the best shot   o miss   x hit   # sinking   . cannot hit";

/// What each cell is worth, row by row.
struct HeatMap {
    motive: Motive,
    cells: Vec<u8>,
}

pub fn hint(args: &HintArgs, link: &mut Link, out: &mut dyn Write) -> Result<()> {
    args.check()?;
    super::client::start(link, Mode::Gunner { seed: 0 }, args.rules(), args.board, &args.fleet)?;
    let mut advice = advise(link, args, None)?;
    for clue in 0..args.clues.len() {
        advice = advise(link, args, Some(clue))?;
    }
    let (target, map) = advice;
    writeln!(out, "{target}")?;
    write_reasons(args, target, &map, out)?;
    write_map(args, target, &map, out)?;
    write_fleet(args, out)
}

/// Tells the gunner a clue, if any, and asks for its target and its heat map.
///
/// The map is asked for after each clue, since its making may show that clue to be impossible.
fn advise(link: &mut Link, args: &HintArgs, clue: Option<usize>) -> Result<(Cell, HeatMap)> {
    let refuse = |why, clue| match (why, clue) {
        (why, None) => Failure::bad_input(format_args!("the fleet does not fit the board: {why}")),
        (Contradiction::NothingAfloat, Some(clue)) => {
            args.blame(clue, "leaves nothing afloat: the game is over, or a clue is wrong")
        }
        (why, Some(clue)) => {
            args.blame(clue, format_args!("contradicts the fleet or the clues before it: {why}"))
        }
    };
    let aim = match clue.map(|index| &args.clues[index]) {
        None => link.ask(request::Aim)?.map(Some),
        Some(clue) => link.ask(request::Report(clue.target, clue.shot))?,
    };
    let target = aim.and_then(|target| target.ok_or(Contradiction::NothingAfloat));
    let target = target.map_err(|why| refuse(why, clue))?;
    let (width, mut cells) = (usize::from(args.board.width()), Vec::new());
    loop {
        let heat = link.ask(request::Heat { skip: (cells.len() / width) as u8 })?;
        let (motive, more) = heat.map_err(|why| refuse(why, clue))?;
        if more.len() < width {
            return Err(unexpected(more));
        }
        cells.extend_from_slice(&more[..more.len() / width * width]);
        if cells.len() >= args.board.area() {
            return Ok((target, HeatMap { motive, cells }));
        }
    }
}

fn write_reasons(args: &HintArgs, target: Cell, map: &HeatMap, out: &mut dyn Write) -> Result<()> {
    let cells = args.board.cells().zip(&map.cells);
    let mut others: Vec<_> =
        cells.filter(|&(cell, &worth)| cell != target && worth > TRACE).collect();
    others.sort_by_key(|&(_, worth)| Reverse(worth));
    let others: Vec<_> =
        others.iter().take(RUNNERS_UP).map(|(cell, worth)| format!("{cell} ({worth}%)")).collect();
    writeln!(
        out,
        "Runners-up: {}",
        if others.is_empty() { "none".into() } else { others.join(", ") }
    )?;
    let reason = match map.motive {
        Motive::SureHit => "is sure to hit: a ship has only one place left",
        Motive::FollowUp => "is the best follow-up: a ship that has been hit may lie there",
        _ => "is the best place to look for the ships that have not been hit",
    };
    Ok(writeln!(out, "{target} {reason}.")?)
}

fn write_map(args: &HintArgs, target: Cell, map: &HeatMap, out: &mut dyn Write) -> Result<()> {
    let mark = |cell: Cell, worth: u8| {
        let mut answers =
            args.clues.iter().filter(|clue| clue.target == cell).map(|clue| clue.shot);
        match answers.clone().rfind(|&shot| shot != Shot::Miss).or(answers.next()) {
            _ if cell == target => "*".into(),
            None if worth > 0 => worth.to_string(),
            // A cell of a Q ship takes a second hit.
            Some(_) if worth > 0 => format!("x{worth}"),
            None => ".".into(),
            Some(Shot::Miss) => "o".into(),
            Some(Shot::Sunk(_)) => "#".into(),
            Some(_) => "x".into(),
        }
    };
    let marks: Vec<String> =
        args.board.cells().zip(&map.cells).map(|(cell, &worth)| mark(cell, worth)).collect();
    let pitch = 1 + marks.iter().map(String::len).fold(3, usize::max);
    let heading: Vec<_> = (1..=args.board.width()).map(|column| column.to_string()).collect();
    let rows = (0..).map(row_name).zip(marks.chunks(heading.len()));
    writeln!(out)?;
    for (name, row) in [(' ', &heading[..])].into_iter().chain(rows) {
        let line = row.iter().fold(name.to_string(), |line, mark| format!("{line}{mark:>pitch$}"));
        writeln!(out, "{line}")?;
    }
    Ok(writeln!(out, "\n{LEGEND}")?)
}

fn write_fleet(args: &HintArgs, out: &mut dyn Write) -> Result<()> {
    let lie = if args.rules() == Rules::Classic {
        "may lie turned"
    } else {
        "lie as given, without --classic"
    };
    writeln!(out, "\nThe fleet, as width x height (ships {lie}):")?;
    for (index, ship) in (0..).zip(&args.fleet) {
        let sunk = args.clues.iter().any(|clue| clue.shot == Shot::Sunk(index));
        let (armor, width, height) = (ship.armor(), ship.width(), ship.height());
        writeln!(
            out,
            "{:>3}  {armor:?}{width}x{height}{}",
            index + 1,
            if sunk { "  sunk" } else { "" }
        )?;
    }
    Ok(())
}
