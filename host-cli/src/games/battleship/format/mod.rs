//! The replay format, and the opening lines that the gunner's dialogue shares with it.

mod labelled;

use std::fmt::{self, Display};

use parlor_core::Letter;
use parlor_core::battleship::{Armor, Battle, Board, Cell, Placement, Player, Rules, Ship};

use crate::status::{Failure, Result};
use crate::text::{Place, Reader, Token, spaced};

/// For each player.
pub const MAX_MISSILES: usize = 1_000_000;

const ONE_LINE: &str = "\
the battle is all on one line, so nothing says where Player-1's missiles end. Lay it out so:
  5 E            width and height
  2              ships in each fleet
  Q 1 1 A1 B2    a line for each ship: type, width, height, each player's place
  P 2 1 D4 C3
  A1 B2 B2       Player-1's missiles
  A1 B2 B3       Player-2's missiles";

/// A battle to replay.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub board: Board,
    /// Each ship, with its top-left cell on each player's board.
    pub ships: Vec<(Ship, [Cell; 2])>,
    pub missiles: [Vec<Cell>; 2],
}

impl Case {
    /// Reads the whole input, and refuses ships that overlap or leave the board.
    pub fn read(input: &mut Reader) -> Result<Self> {
        let labelled = input.skip_blank()?.is_some_and(|first| !first.is_ascii_digit());
        let case = if labelled { Self::read_labelled(input) } else { Self::read_bare(input) }?;
        input.finish()?;
        Ok(case)
    }

    fn read_bare(input: &mut Reader) -> Result<Self> {
        let board = read_board(input)?;
        let board_line = input.place().line;
        refuse_one_line(input)?;
        let count = read_ship_count(input, board)?;
        let (mut ships, mut places) = (Vec::new(), Vec::new());
        for _ in 0..count {
            let ship = read_ship(input)?;
            let (first, first_place) = read_corner(input, Player::One)?;
            let (second, second_place) = read_corner(input, Player::Two)?;
            input.end_line()?;
            ships.push((ship, [first, second]));
            places.push([first_place, second_place]);
        }
        let mut case = Self { board, ships, missiles: Default::default() };
        case.check_layout(input, &places)?;
        case.missiles = read_missile_lines(input, board_line + 1 + count as u64)?;
        Ok(case)
    }

    pub fn fleet(&self) -> Vec<Ship> {
        self.ships.iter().map(|&(ship, _)| ship).collect()
    }

    fn check_layout(&self, input: &Reader, places: &[[Place; 2]]) -> Result<()> {
        let mut memory = vec![0; Battle::memory_needed(self.board, self.ships.len()) as usize];
        let battle = Battle::new(&mut memory, Rules::Pq, self.board, &self.fleet());
        let mut battle = battle.map_err(Failure::unable)?;
        for (number, ((_, corners), places)) in (1..).zip(self.ships.iter().zip(places)) {
            for (player, (&corner, &place)) in Player::BOTH.iter().zip(corners.iter().zip(places)) {
                battle.place(*player, Placement::at(corner)).map_err(|error| {
                    let ship = format_args!("{player}'s ship {number} cannot lie at {corner}");
                    input.error_at(place, format_args!("{ship}: {error}"))
                })?;
            }
        }
        Ok(())
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{} {}", self.board.width(), row_name(self.board.height() - 1))?;
        writeln!(f, "{}", self.ships.len())?;
        for (ship, [first, second]) in &self.ships {
            writeln!(f, "{:?} {} {} {first} {second}", ship.armor(), ship.width(), ship.height())?;
        }
        self.missiles.iter().try_for_each(|missiles| match missiles[..] {
            [] => writeln!(f, "-"),
            _ => writeln!(f, "{}", spaced(missiles.iter())),
        })
    }
}

/// The letter of the row `y` rows below the first.
pub fn row_name(y: u8) -> char {
    char::from(b'A' + y)
}

/// The lines of a board with a mark for each cell, under the columns' numbers.
pub fn grid(board: Board, marks: &[String], pitch: usize) -> Vec<String> {
    let heading: Vec<_> = (1..=board.width()).map(|column| column.to_string()).collect();
    let rows = (0..).map(row_name).zip(marks.chunks(heading.len()));
    let line = |(name, row): (char, &[String])| {
        row.iter().fold(name.to_string(), |line, mark| format!("{line}{mark:>pitch$}"))
    };
    [(' ', &heading[..])].into_iter().chain(rows).map(line).collect()
}

/// Reads the width and the height, and stays on their line.
pub(super) fn read_board(input: &mut Reader) -> Result<Board> {
    let width = read_width(input, "the board's width")?;
    let height = read_height(input, "the board's height")?;
    Board::new(width, height).ok_or_else(|| input.error("the board is too large"))
}

/// Reads the line that follows the board's.
pub(super) fn read_ship_count(input: &mut Reader, board: Board) -> Result<usize> {
    input.end_line()?;
    let count = input.number("the number of ships", 1..=board.area() as u32)?;
    input.end_line()?;
    Ok(count as usize)
}

/// Reads a type, a width and a height, and stays on their line.
pub(super) fn read_ship(input: &mut Reader) -> Result<Ship> {
    read_armor(input).and_then(|armor| read_size(input, armor))
}

fn read_armor(input: &mut Reader) -> Result<Armor> {
    const TYPE: &str = "a ship's type, P or Q";
    match input.token(TYPE)? {
        token if token.is("P") => Ok(Armor::P),
        token if token.is("Q") => Ok(Armor::Q),
        token => Err(token.unexpected(TYPE)),
    }
}

fn read_size(input: &mut Reader, armor: Armor) -> Result<Ship> {
    let width = read_width(input, "the ship's width")?;
    let height = read_height(input, "the ship's height")?;
    Ship::new(armor, width, height).ok_or_else(|| input.error("the ship is too large"))
}

fn read_width(input: &mut Reader, expected: &str) -> Result<u8> {
    Ok(input.number(expected, 1..=Board::MAX_SIDE.into())? as u8)
}

fn read_height(input: &mut Reader, expected: &str) -> Result<u8> {
    let token = input.token(expected)?;
    if let &[byte] = token.text
        && let Some(letter) = Letter::from_ascii(byte)
    {
        return Ok(letter.index() as u8 + 1);
    }
    let expected = format_args!("{expected}, as a letter or a number");
    Ok(token.number(expected, 1..=Board::MAX_SIDE.into())? as u8)
}

fn read_corner(input: &mut Reader, player: Player) -> Result<(Cell, Place)> {
    let expected = format!("the place of {player}'s ship");
    let token = input.token(&expected)?;
    Ok((cell(token, &expected)?, token.place))
}

pub(super) fn cell(token: Token<'_>, expected: &str) -> Result<Cell> {
    str::from_utf8(token.text).ok().and_then(|text| text.parse().ok()).ok_or_else(|| {
        token.unexpected(format_args!("{expected} (a letter and a number up to 65535, like D4)"))
    })
}

/// Reads both players' missiles. Without blank lines, the ships would end on `last_ship_line`.
fn read_missile_lines(input: &mut Reader, last_ship_line: u64) -> Result<[Vec<Cell>; 2]> {
    let no_blank_yet = input.place().line == last_ship_line;
    let first = read_missiles(input, Player::One)?;
    let line = input.place().line;
    let one_blank_before = no_blank_yet && line == last_ship_line + 2;
    if input.skip_blank()?.is_none() && one_blank_before && input.next_place().line <= line + 1 {
        // The only blank line stands where Player-1's missiles would.
        return Ok([Vec::new(), first]);
    }
    Ok([first, read_missiles(input, Player::Two)?])
}

fn read_missiles(input: &mut Reader, player: Player) -> Result<Vec<Cell>> {
    if input.skip_blank()?.is_none() {
        let message = format!(
            "expected {player}'s missiles, found the end of the input; \
             if the file is not cut off, write '-' on the line of a player who has none"
        );
        return Err(input.error_at(input.next_place(), message));
    }
    let missiles = read_targets(input, player, Vec::new())?;
    input.end_line().map(|()| missiles)
}

/// Adds the rest of the line to `missiles`, and stays on it.
fn read_targets(input: &mut Reader, player: Player, mut missiles: Vec<Cell>) -> Result<Vec<Cell>> {
    let expected = format!("a target for {player}");
    while let Some(token) = input.token_on_line()? {
        match missiles.len() {
            0 if token.is("-") => break,
            MAX_MISSILES => {
                return Err(token.error(format_args!("{player} has over {MAX_MISSILES} missiles")));
            }
            _ => missiles.push(cell(token, &expected)?),
        }
    }
    Ok(missiles)
}

/// Refuses more on the board's line, and knows a whole battle pasted from a web page.
fn refuse_one_line(input: &mut Reader) -> Result<()> {
    let Some(extra) = input.token_on_line()? else { return Ok(()) };
    let (place, left_over) = (extra.place, extra.unexpected("the end of the line"));
    let ship_follows = input.token_on_line()?.is_some_and(|token| token.is("P") || token.is("Q"));
    Err(if ship_follows { input.error_at(place, ONE_LINE) } else { left_over })
}
