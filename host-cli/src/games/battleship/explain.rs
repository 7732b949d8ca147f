//! Draws both boards, side by side, as a battle goes.

use std::io::Write;

use parlor_core::battleship::{Board, Player, Sight, Square};
use parlor_core::engine::battleship::request;

use super::format::row_name;
use crate::link::{Link, unexpected};
use crate::status::Result;

const LEGEND: &str = "P Q unharmed   q hit once   X destroyed   o missed   . open water";

/// The owner's board, row by row.
fn view(link: &mut Link, board: Board, owner: Player) -> Result<Vec<Square>> {
    let mut squares = Vec::new();
    while squares.len() < board.area() {
        let more =
            link.ask(request::View { owner, sight: Sight::Owner, skip: squares.len() as u16 })?;
        if more.is_empty() {
            return Err(unexpected(more));
        }
        squares.extend_from_slice(&more);
    }
    Ok(squares)
}

/// The boards as they were last drawn.
pub(super) struct Picture {
    board: Board,
    squares: [Vec<Square>; 2],
}

impl Picture {
    /// Draws the legend, and the boards before the first shot.
    pub(super) fn begin(board: Board, link: &mut Link, out: &mut dyn Write) -> Result<Self> {
        let [first, second] = Player::BOTH.map(|owner| view(link, board, owner));
        let picture = Self { board, squares: [first?, second?] };
        writeln!(out, "{LEGEND}")?;
        picture.draw(out)?;
        Ok(picture)
    }

    /// Draws the boards again if the owner's has changed.
    pub(super) fn update(
        &mut self,
        owner: Player,
        link: &mut Link,
        out: &mut dyn Write,
    ) -> Result<()> {
        let squares = view(link, self.board, owner)?;
        if squares != self.squares[owner.index()] {
            self.squares[owner.index()] = squares;
            self.draw(out)?;
        }
        Ok(())
    }

    fn draw(&self, out: &mut dyn Write) -> Result<()> {
        let [left, right] = Player::BOTH.map(|owner| self.lines(owner));
        let width = left.iter().map(String::len).max().unwrap_or_default();
        writeln!(out)?;
        for (left, right) in left.iter().zip(&right) {
            writeln!(out, "  {left:width$}     {right}")?;
        }
        Ok(writeln!(out)?)
    }

    fn lines(&self, owner: Player) -> Vec<String> {
        let columns = self.board.width();
        let pitch = if columns < 10 { 2 } else { 3 };
        let line = |head: char, items: &mut dyn Iterator<Item = String>| {
            items.fold(head.to_string(), |line, item| format!("{line}{item:>pitch$}"))
        };
        let heading = line(' ', &mut (1..=columns).map(|column| column.to_string()));
        let rows = (0..).zip(self.squares[owner.index()].chunks(columns.into()));
        let rows = rows.map(|(y, row)| line(row_name(y), &mut row.iter().map(|&s| mark(s).into())));
        [owner.to_string(), heading].into_iter().chain(rows).collect()
    }
}

const fn mark(square: Square) -> char {
    match square {
        Square::Blank => '.',
        Square::Miss => 'o',
        Square::P => 'P',
        Square::Q => 'Q',
        Square::Hit => 'q',
        Square::Destroyed => 'X',
    }
}
