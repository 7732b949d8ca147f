//! Judges a Battleship replay, event by event against Parlor's own.

mod cause;
mod event;

use parlor_core::battleship::{Armor, Board, Ship};

use super::explain::Boards;
use super::format::Case;
use super::replay::replay;
use super::{Battleship, sizes};
use crate::games::NoFlags;
use crate::judge::{Dialogue, Fault, FaultKind, Limits, Problem, Scoring, Shrinker, Size, Stop};
use crate::link::Link;
use crate::status::Result;
use crate::text::{Reader, printable};
use event::Event;

/// The most lines in a row that tell nothing new. It ends an endless output.
const MAX_IDLE_LINES: usize = 10_000;

impl Problem for Battleship {
    type Input = Case;
    type Record = ();
    type PictureArgs = NoFlags;

    const NAME: &str = "battleship";
    const SIZES: &[Size<Case>] = sizes::SIZES;
    const TIME_LIMIT: u64 = 2;
    const SCORING: Scoring = Scoring::Cases;

    fn read(input: &mut Reader) -> Result<Case> {
        Case::read(input)
    }

    fn check_limits(case: &Case, text: &mut Limits) -> Result<()> {
        text.number("the board's width", 1..=9)?;
        text.skip_lines(2 + case.ships.len())?;
        case.missiles.iter().try_for_each(|missiles| {
            text.skip_lines(1)?;
            text.require(!missiles.is_empty(), "each player has a missile")
        })
    }

    fn referee(case: &Case, solver: &mut Dialogue, (): &mut ()) -> Result<u64, Stop> {
        let mut story = Vec::new();
        replay(case, &mut Link::local(), false, &mut story)?;
        let story = String::from_utf8_lossy(&story);
        let mut due = story.lines().filter_map(|line| Some((line, *Event::all_in(line).first()?)));
        let (mut boards, mut last) = (Boards::new(case), None);
        // The lines since the last event. An unclear one is the likely cause of a fault.
        let (mut idle_lines, mut remark) = (0, String::new());
        while solver.output.skip_blank()?.is_some() {
            let start = solver.output.next_place();
            let line = read_line(&mut solver.output)?;
            let events = Event::all_in(&line);
            idle_lines += 1;
            for &told in &events {
                let reason = match due.next() {
                    Some((_, right)) if told == right => {
                        if let Event::Fired { player, target, .. } = told {
                            boards.mark(player.enemy(), target);
                        }
                        (last, idle_lines) = (Some(told), 0);
                        continue;
                    }
                    Some((text, right)) => {
                        let why = cause::why(&boards, last, right, told);
                        format!("expected '{text}', found {}: {why}", quoted(&line))
                    }
                    // A banner may repeat the outcome.
                    None if last == Some(told) => continue,
                    None => format!("found {} after the end of the battle", quoted(&line)),
                };
                let fault = solver.fault_at(start, FaultKind::WrongAnswer, reason + &remark);
                return Err(fault.into());
            }
            remark.clear();
            if events.is_empty() {
                remark = format!("; line {}, {}, tells no event", start.line, quoted(&line));
            }
            if idle_lines > MAX_IDLE_LINES {
                let reason = format_args!("over {MAX_IDLE_LINES} lines in a row tell no new event");
                return Err(solver.output.error_at(start, reason).into());
            }
        }
        let Some((text, _)) = due.next() else { return Ok(1) };
        let reason = format_args!("the output ends before '{text}'{remark}");
        Err(Fault::new(FaultKind::Incomplete, reason).into())
    }

    fn shrink(shrinker: &mut Shrinker<Case>) {
        shrinker.remove(|case| &mut case.missiles[0]);
        shrinker.remove(|case| &mut case.missiles[1]);
        shrinker.remove(|case| &mut case.ships);
        for index in 0..shrinker.best().ships.len() {
            shrinker.within(|case| &mut case.ships[index].0, shrink_ship);
        }
        shrinker.within(|case| &mut case.board, shrink_board);
    }
}

fn read_line(output: &mut Reader) -> Result<String> {
    let line = String::from_utf8_lossy(output.rest_of_line(64 << 10)?.text.trim_ascii()).into();
    output.end_line().map(|()| line)
}

/// The end of a line, for prompts may stand before it.
fn quoted(line: &str) -> String {
    const MOST: usize = 100;
    let start = line.ceil_char_boundary(line.len().saturating_sub(MOST));
    format!("'{}{}'", if start > 0 { "..." } else { "" }, printable(&line[start..]))
}

fn shrink_ship(shrinker: &mut Shrinker<Ship>) {
    let mut change = |to: fn(Ship) -> Option<Ship>| {
        shrinker.attempt(|ship| *ship = to(*ship).unwrap_or(*ship));
    };
    change(|ship| Ship::new(Armor::P, ship.width(), ship.height()));
    change(|ship| Ship::new(ship.armor(), ship.width() - 1, ship.height()));
    change(|ship| Ship::new(ship.armor(), ship.width(), ship.height() - 1));
}

fn shrink_board(shrinker: &mut Shrinker<Board>) {
    shrinker.lower(shrinker.best().width().into(), 1, |board, width| {
        *board = Board::new(width as u8, board.height()).unwrap_or(*board);
    });
    shrinker.lower(shrinker.best().height().into(), 1, |board, height| {
        *board = Board::new(board.width(), height as u8).unwrap_or(*board);
    });
}
