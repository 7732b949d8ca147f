//! Boards, fleets and the cursor.

use parlor_core::Letter;
use parlor_core::battleship::play::{Damage, Settings, View};
use parlor_core::battleship::{Armor, Board, Cell, Rules, Shot, Square};
use ratatui::text::Line;

use crate::play::console::Console;
use crate::play::page::{ACCENT, BAD, CHOSEN, Cursor, FAINT, GOOD, Lines, PLAIN, WATER};
use crate::play::page::{capital, item, line, span};
use crate::play::terminal::Key;

pub const BOARD_WIDTH: usize = 40;

const CLASSIC_NAMES: [&str; 5] = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];

/// A cursor on a board.
#[derive(Clone, Copy)]
pub struct Aim {
    board: Board,
    cursor: Cursor,
}

impl Aim {
    pub fn new(board: Board) -> Self {
        Self { board, cursor: Cursor::new(board.width().into(), board.area()) }
    }

    pub fn index(self) -> usize {
        self.cursor.index
    }

    pub fn cell(self) -> Cell {
        self.board.cells().nth(self.index()).expect("the cursor stays on the board")
    }

    pub fn go_to(&mut self, cell: Cell) {
        self.cursor.index = self.board.cells().position(|it| it == cell).unwrap_or(self.index());
    }

    /// Moves by an arrow, a row's letter or a column's digit. The digit 0 is column 10.
    pub fn press(&mut self, key: Key, console: &mut Console<'_>) {
        let now = self.cell();
        let cell = match (key, key.letter()) {
            (Key::Arrow(right, down), _) => return self.cursor.step(right, down),
            (_, Some(row)) => Cell::new(row, now.column()),
            (Key::Char('0'), _) => Cell::new(now.row(), 10),
            (Key::Char(digit @ '1'..='9'), _) => {
                Cell::new(now.row(), u16::from(digit as u8 - b'0'))
            }
            _ => {
                return console
                    .warn("Move with the arrows or type a cell such as D4, then press Enter.");
            }
        };
        if !self.board.contains(cell) {
            console.warn(format_args!("{cell} is off the board."));
        }
        self.go_to(cell);
    }

    /// The places on the board of a rectangle that has its top left corner here.
    pub fn covering(self, (width, height): (u8, u8)) -> Vec<usize> {
        let columns = usize::from(self.board.width());
        let is_covered = |&index: &usize| {
            let within =
                |at: usize, start, len: u8| (start..start + usize::from(len)).contains(&at);
            within(index % columns, self.cursor.column(), width)
                && within(index / columns, self.cursor.row(), height)
        };
        (0..self.board.area()).filter(is_covered).collect()
    }
}

/// A board under its heading, with the `marked` places in brackets.
pub fn board(game: &Settings, heading: &str, view: &View, marked: &[usize]) -> Lines {
    let columns = usize::from(game.board.width());
    let squares: Vec<Square> = view.squares().map(|(.., square)| square).collect();
    let numbers = (1..=columns).map(|column| span(format!(" {column:<2}"), FAINT));
    let mut lines =
        vec![line(heading, ACCENT), [span("  ", FAINT)].into_iter().chain(numbers).collect()];
    for (letter, squares) in Letter::all().zip(squares.chunks(columns)) {
        let mut row = line(format!("{} ", capital(letter)), FAINT);
        for (index, square) in (letter.index() * columns..).zip(squares) {
            let (symbol, style) = match square {
                Square::Blank => ('·', WATER),
                Square::Miss => ('o', PLAIN),
                Square::P if game.rules == Rules::Classic => ('■', GOOD),
                Square::P => ('P', GOOD),
                Square::Q => ('Q', GOOD),
                Square::Hit => ('*', CHOSEN),
                Square::Destroyed => ('X', BAD),
            };
            row.extend(item(symbol, style, marked.contains(&index)));
        }
        lines.push(row);
    }
    lines
}

pub fn legend(game: &Settings) -> &'static str {
    match game.rules {
        Rules::Classic => "■ ship   o miss   X hit",
        _ => "P Q ship   o miss   * hit once (a Q needs another)   X destroyed",
    }
}

pub fn ship_name(game: &Settings, index: usize) -> String {
    match (game.ships().get(index), CLASSIC_NAMES.get(index)) {
        (Some(ship), Some(name)) if game.rules == Rules::Classic => {
            format!("{name} ({})", ship.area())
        }
        (Some(ship), _) => {
            let armor = if ship.armor() == Armor::P { 'P' } else { 'Q' };
            format!("{armor} {}×{}", ship.width(), ship.height())
        }
        (None, _) => "ship".into(),
    }
}

/// The ships that are not known to be sunk.
pub fn fleet(game: &Settings, damage: Damage) -> Line<'static> {
    let is_classic = game.rules == Rules::Classic;
    let afloat = (0..game.ships().len()).filter(|ship| !is_classic || damage.sunk >> ship & 1 == 0);
    let name = |ship: usize| {
        if is_classic { game.ships()[ship].area().to_string() } else { ship_name(game, ship) }
    };
    let names: Vec<String> = afloat.map(name).collect();
    line(format!("{} {}", if is_classic { "Afloat:" } else { "Ships:" }, names.join(", ")), PLAIN)
}

pub fn last_shot(damage: Damage) -> Line<'static> {
    let shot = match damage.last {
        None => return Line::default(),
        Some((cell, Shot::Miss)) => span(format!("{cell} miss"), PLAIN),
        Some((cell, Shot::Hit)) => span(format!("{cell} hit"), CHOSEN),
        Some((cell, Shot::Sunk(_) | Shot::Won)) => span(format!("{cell} sunk"), BAD),
    };
    vec![span("Last: ", PLAIN), shot].into()
}
