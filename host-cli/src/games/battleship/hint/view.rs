//! The heat map and the fleet, as text.

use std::cmp::Reverse;

use parlor_core::battleship::{Cell, Rules};

use super::super::format::grid;
use super::clue::{Answer, Naming};
use super::sea::Sea;
use crate::hint::{Advice, runners_up};

/// The worth that is left to any cell that has not been proved empty.
const TRACE: u8 = 1;

const LEGEND: &str = "\
A number is the worth of a shot, in percent of the best, rounded up.
* the best shot   o miss   x hit   # sinking   . cannot hit";

/// A shot and its reasons, given the worth of each cell, row by row.
pub fn advice(sea: &Sea, target: Cell, reason: &str, worths: &[u8]) -> Advice {
    let cells = sea.board.cells().zip(worths.iter().copied());
    let mut others: Vec<_> =
        cells.clone().filter(|&(cell, worth)| cell != target && worth > TRACE).collect();
    others.sort_by_key(|&(_, worth)| Reverse(worth));
    let marks =
        cells.map(|(cell, it)| if cell == target { "*".into() } else { mark(sea, cell, it) });
    let marks: Vec<_> = marks.collect();
    let pitch = 1 + marks.iter().map(String::len).fold(3, usize::max);
    let reasons = vec![
        runners_up(others.iter().map(|(cell, worth)| format!("{cell} ({worth}%)"))),
        format!("{target} {reason}.\n"),
        grid(sea.board, &marks, pitch).join("\n"),
        format!("\n{LEGEND}\n"),
        fleet(sea),
    ];
    Advice::new(target, reasons)
}

fn mark(sea: &Sea, cell: Cell, worth: u8) -> String {
    match sea.answers_at(cell).rfind(|&it| it != Answer::Miss).or(sea.answers_at(cell).next()) {
        None if worth > 0 => worth.to_string(),
        // A cell of a Q ship takes a second hit.
        Some(_) if worth > 0 => format!("x{worth}"),
        None => ".".into(),
        Some(Answer::Miss) => "o".into(),
        Some(Answer::Hit) => "x".into(),
        Some(Answer::Sunk(_)) => "#".into(),
    }
}

fn fleet(sea: &Sea) -> String {
    let lie = if sea.rules == Rules::Classic { "may lie turned" } else { "lie as given" };
    let heading = format!("The fleet, as width x height (ships {lie}):");
    (1..).zip(&sea.fleet).fold(heading, |text, (number, ship)| {
        let is_sunk = sea.clues.iter().any(|it| it.answer == Answer::Sunk(Naming::Number(number)));
        let (armor, width, height) = (ship.armor(), ship.width(), ship.height());
        let state = if is_sunk { "  sunk" } else { "" };
        format!("{text}\n{number:>3}  {armor:?}{width}x{height}{state}")
    })
}
