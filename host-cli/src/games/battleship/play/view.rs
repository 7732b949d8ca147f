//! Boards, fleets and the cursor.

use parlor_core::Letter;
use parlor_core::battleship::play::{Damage, Settings, View};
use parlor_core::battleship::{Board, Cell, Player, Rules, Shot, Square};
use ratatui::text::Line;

use crate::play::page::{ACCENT, BAD, CHOSEN, FAINT, GOOD, Lines, PLAIN, WATER};
use crate::play::page::{capital, item, line, span, step};
use crate::play::{Console, Key, Page, SPACE};
use crate::status::Result;

pub const BOARD_WIDTH: usize = 40;

const CLASSIC_NAMES: [&str; 5] = ["carrier", "battleship", "cruiser", "submarine", "destroyer"];

/// A cursor on a board, as its cell's place among them all, row by row.
#[derive(Clone, Copy, Default)]
pub struct Aim(usize);

impl Aim {
    pub fn go_to(&mut self, board: Board, cell: Cell) -> Result<(), String> {
        let place = board.cells().position(|it| it == cell);
        place.map(|place| self.0 = place).ok_or_else(|| format!("{cell} is off the board."))
    }

    pub fn cell(self, board: Board) -> Cell {
        board.cells().nth(self.0).expect("the cursor stays on the board")
    }

    /// Moves by an arrow, a row's letter or a column's digit. The digit 0 is column 10.
    pub fn press(&mut self, board: Board, key: Key) -> Result<(), String> {
        let now = self.cell(board);
        let cell = match (key, key.letter()) {
            (Key::Arrow(arrow), _) => {
                Self(step(self.0, arrow, board.width().into(), board.area())).cell(board)
            }
            (_, Some(row)) => Cell::new(row, now.column()),
            (Key::Char('0'), _) => Cell::new(now.row(), 10),
            (Key::Char(digit @ '1'..='9'), _) => Cell::new(now.row(), digit as u16 - '0' as u16),
            _ => return Err("Move with the arrows, or type a cell such as D4.".into()),
        };
        self.go_to(board, cell)
    }
}

/// Waits for `player` to take the keyboard. `body` is what both may see meanwhile.
pub fn hand_over(console: &mut Console, player: Player, body: &Lines) -> Result<()> {
    let keys = format!("Space when only {player} is looking");
    while console.key(Page::new(body.clone(), "Now hand over.", &keys))? != SPACE {}
    Ok(())
}

/// A board under its heading. So many columns and rows from `aim` on are in brackets.
pub fn board(game: &Settings, heading: &str, view: &View, aim: Aim, marked: (u8, u8)) -> Lines {
    let columns = view.board.width();
    let (left, top) = (aim.0 as u8 % columns, aim.0 as u8 / columns);
    let mut lines = vec![line(heading, ACCENT), line("  ", FAINT)];
    lines[1].extend((1..=columns).map(|column| span(format!(" {column:<2}"), FAINT)));
    let names = Letter::all().take(view.board.height().into());
    lines.extend(names.map(|row| line(format!("{} ", capital(row)), FAINT)));
    for (x, y, square) in view.squares().take(view.board.area()) {
        let (symbol, style) = match square {
            Square::Blank => ('·', WATER),
            Square::Miss => ('o', PLAIN),
            Square::P if game.rules == Rules::Classic => ('■', GOOD),
            Square::P => ('P', GOOD),
            Square::Q => ('Q', GOOD),
            Square::Hit => ('*', CHOSEN),
            Square::Destroyed => ('X', BAD),
        };
        let is_marked = (left..left + marked.0).contains(&x) && (top..top + marked.1).contains(&y);
        lines[2 + usize::from(y)].extend(item(symbol, style, is_marked));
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
    match (game.ships.get(index), CLASSIC_NAMES.get(index)) {
        (Some(ship), Some(name)) if game.rules == Rules::Classic => {
            format!("{name} ({})", ship.area())
        }
        (Some(ship), _) => format!("{:?} {}×{}", ship.armor(), ship.width(), ship.height()),
        (None, _) => "ship".into(),
    }
}

/// The ships that are not known to be sunk.
pub fn fleet(game: &Settings, damage: Damage) -> Line<'static> {
    let is_classic = game.rules == Rules::Classic;
    let afloat = (0..game.ships.len()).filter(|ship| !is_classic || damage.sunk >> ship & 1 == 0);
    let name = |ship: usize| {
        if is_classic { game.ships[ship].area().to_string() } else { ship_name(game, ship) }
    };
    let names: Vec<String> = afloat.map(name).collect();
    line(format!("{} {}", if is_classic { "Afloat:" } else { "Ships:" }, names.join(", ")), PLAIN)
}

pub fn last_shot(game: &Settings, damage: Damage) -> Line<'static> {
    let shot = match damage.last {
        None => return Line::default(),
        Some((cell, Shot::Miss)) => span(format!("{cell} miss"), PLAIN),
        Some((cell, Shot::Hit)) => span(format!("{cell} hit"), CHOSEN),
        Some((cell, Shot::Won)) => span(format!("{cell} sank the last ship"), BAD),
        Some((cell, Shot::Sunk(ship))) => {
            span(format!("{cell} sank the {}", ship_name(game, ship.into())), BAD)
        }
    };
    vec![span("Last: ", PLAIN), shot].into()
}
