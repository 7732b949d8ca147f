//! The replay format, and the opening lines that the gunner's dialogue shares with it.

use std::fmt::{self, Display};

use parlor_core::Letter;
use parlor_core::battleship::{Armor, Battle, Board, Cell, Placement, Player, Rules, Ship};

use crate::status::{Failure, Result};
use crate::text::{Place, Reader, Token, spaced};

/// For each player.
pub const MAX_MISSILES: usize = 1_000_000;
/// The column that ends the search for a colon on an endless line.
const MAX_LABEL: u64 = 1000;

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

/// A ship, with each player's corner for it and the place of that in the text.
type ShipEntry = (Ship, [(Cell, Place); 2]);

impl Case {
    /// Reads the whole input, and refuses ships that overlap or leave the board.
    pub fn read(input: &mut Reader) -> Result<Self> {
        let labelled = input.skip_blank()?.is_some_and(|first| !first.is_ascii_digit());
        let case = if labelled { Self::read_labelled(input) } else { Self::read_bare(input) }?;
        input.finish().map(|()| case)
    }

    fn read_bare(input: &mut Reader) -> Result<Self> {
        let board = read_board(input)?;
        let board_line = input.place().line;
        refuse_one_line(input)?;
        let entries = read_ships(input, board, |input| read_ship_entry(input, |_, _| Ok(())))?;
        let ships = check_layout(input, board, &entries)?;
        let missiles = read_missile_lines(input, board_line + 1 + ships.len() as u64)?;
        Ok(Self { board, ships, missiles })
    }

    /// The exercise's first edition, in which each line is a label, a colon and its values.
    ///
    /// The labels' wording varies from copy to copy, so only the order of the lines counts. No line
    /// counts the ships: they go on for as long as a type comes next.
    fn read_labelled(input: &mut Reader) -> Result<Self> {
        input.split_at_marks(b":");
        pass_label(input, "the board's width (1 to 26), or a label that ends with ':'")?;
        let (board, mut entries) = (read_board(input)?, Vec::new());
        next_label(input, "the first ship's type")?;
        while entries.is_empty() || input.next_is("P")? || input.next_is("Q")? {
            entries.push(read_ship_entry(input, next_label)?);
            if entries.len() > board.area() {
                return Err(input.error("the fleet has more ships than the board has cells"));
            }
            next_label(input, "a ship's type or Player-1's missiles")?;
        }
        let ships = check_layout(input, board, &entries)?;
        let first = read_targets(input, Player::One)?;
        next_label(input, "Player-2's missiles")?;
        Ok(Self { board, ships, missiles: [first, read_targets(input, Player::Two)?] })
    }
}

impl Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ships = self.ships.iter().map(|(ship, [one, two])| (*ship, format!(" {one} {two}")));
        f.write_str(&fleet_text(self.board, ships))?;
        self.missiles.iter().try_for_each(|missiles| match missiles[..] {
            [] => writeln!(f, "-"),
            _ => writeln!(f, "{}", spaced(missiles.iter())),
        })
    }
}

/// The board's line, the count, and a line for each ship that ends with the given text.
pub fn fleet_text(board: Board, ships: impl ExactSizeIterator<Item = (Ship, String)>) -> String {
    let opening = format!("{} {}\n{}\n", board.width(), row_name(board.height() - 1), ships.len());
    ships.fold(opening, |text, (ship, rest)| {
        text + &format!("{:?} {} {}{rest}\n", ship.armor(), ship.width(), ship.height())
    })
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
    let (width, height) = read_sides(input, "the board")?;
    Board::new(width, height).ok_or_else(|| input.error("the board is too large"))
}

/// Reads the count that follows the board's line, and then a `line` for each ship.
pub(super) fn read_ships<T>(
    input: &mut Reader,
    board: Board,
    line: fn(&mut Reader) -> Result<T>,
) -> Result<Vec<T>> {
    input.end_line()?;
    let count = input.number("the number of ships", 1..=board.area() as u32)?;
    input.end_line()?;
    (0..count).map(|_| line(input).and_then(|ship| input.end_line().map(|()| ship))).collect()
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
    let (width, height) = read_sides(input, "the ship")?;
    Ship::new(armor, width, height).ok_or_else(|| input.error("the ship is too large"))
}

/// A width, and a height as a letter or a number.
fn read_sides(input: &mut Reader, owner: &str) -> Result<(u8, u8)> {
    let sides = 1..=Board::MAX_SIDE.into();
    let width = input.number(format_args!("{owner}'s width"), sides.clone())?;
    let expected = format_args!("{owner}'s height, as a letter or a number");
    let token = input.token(expected)?;
    let height = match token.byte().and_then(Letter::from_ascii) {
        Some(letter) => letter.index() as u32 + 1,
        None => token.number(expected, sides)?,
    };
    Ok((width as u8, height as u8))
}

/// `lead_in` reads whatever stands before each part that follows the type.
fn read_ship_entry(
    input: &mut Reader,
    lead_in: fn(&mut Reader, &str) -> Result<()>,
) -> Result<ShipEntry> {
    let armor = read_armor(input)?;
    lead_in(input, "the ship's width and height")?;
    let ship = read_size(input, armor)?;
    let mut corner = |player| -> Result<_> {
        let expected = format!("the place of {player}'s ship");
        lead_in(input, &expected)?;
        Ok((cell(input.token(&expected)?, &expected)?, input.place()))
    };
    Ok((ship, [corner(Player::One)?, corner(Player::Two)?]))
}

fn check_layout(
    input: &Reader,
    board: Board,
    entries: &[ShipEntry],
) -> Result<Vec<(Ship, [Cell; 2])>> {
    let fleet: Vec<_> = entries.iter().map(|&(ship, _)| ship).collect();
    let mut memory = vec![0; Battle::memory_needed(board, fleet.len()) as usize];
    let mut battle = Battle::new(&mut memory, Rules::Pq, board, &fleet).map_err(Failure::unable)?;
    for (number, &(_, corners)) in (1..).zip(entries) {
        for (player, (corner, place)) in Player::BOTH.into_iter().zip(corners) {
            if let Err(error) = battle.place(player, Placement::at(corner)) {
                let message = format!("{player}'s ship {number} cannot lie at {corner}: {error}");
                return Err(input.error_at(place, message));
            }
        }
    }
    Ok(entries.iter().map(|&(ship, corners)| (ship, corners.map(|(corner, _)| corner))).collect())
}

pub(super) fn cell(token: Token<'_>, expected: &str) -> Result<Cell> {
    str::from_utf8(token.text).ok().and_then(|text| text.parse().ok()).ok_or_else(|| {
        token.unexpected(format_args!("{expected} (a letter and a number up to 65535, like D4)"))
    })
}

/// Reads both players' missiles. Without blank lines, the ships would end on `last_ship_line`.
fn read_missile_lines(input: &mut Reader, last_ship_line: u64) -> Result<[Vec<Cell>; 2]> {
    let no_blank_yet = input.place().line == last_ship_line;
    let mut lines = Vec::new();
    while lines.len() < 2 && input.skip_blank()?.is_some() {
        lines.push(read_targets(input, Player::BOTH[lines.len()])?);
        input.end_line()?;
    }
    let (line, end) = (input.place().line, input.next_place());
    if lines.len() == 1 && no_blank_yet && line == last_ship_line + 2 && end.line <= line + 1 {
        // The only blank line stands where Player-1's missiles would.
        lines.insert(0, Vec::new());
    }
    let message = "expected a line of missiles for each player, found the end of the input; \
                   if the file is not cut off, write '-' on the line of a player who has none";
    lines.try_into().map_err(|_| input.error_at(end, message))
}

/// Reads the rest of the line, and stays on it.
fn read_targets(input: &mut Reader, player: Player) -> Result<Vec<Cell>> {
    let (expected, mut missiles) = (format!("a target for {player}"), Vec::new());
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
    let ship_follows = input.next_is("P")? || input.next_is("Q")?;
    Err(if ship_follows { input.error_at(place, ONE_LINE) } else { left_over })
}

/// Ends this line, and passes the label of the next, which is to hold these `values`.
fn next_label(input: &mut Reader, values: &str) -> Result<()> {
    input.end_line()?;
    pass_label(input, &format!("a label that ends with ':', and then {values}"))
}

fn pass_label(input: &mut Reader, expected: &str) -> Result<()> {
    let first = input.token(expected)?;
    let (mut has_ended, no_label) = (first.is(":"), first.unexpected(expected));
    while !has_ended && input.place().column < MAX_LABEL && !input.at_line_end()? {
        has_ended = input.token(expected)?.is(":");
    }
    if has_ended { Ok(()) } else { Err(no_label) }
}
