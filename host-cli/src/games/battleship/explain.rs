//! Draws both boards, side by side, as a battle goes.

use std::io::Write;

use parlor_core::battleship::{Board, Player, Sight, Square};
use parlor_core::engine::battleship::request;

use super::format::grid;
use crate::link::{Link, unexpected};
use crate::status::Result;

pub const LEGEND: &str = "P Q unharmed   q hit once   X destroyed   o missed   . open water";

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

/// Looks at these players' boards, and draws both if one is not as it was last `drawn`.
pub fn redraw(
    board: Board,
    drawn: &mut [Vec<Square>; 2],
    owners: &[Player],
    link: &mut Link,
    out: &mut dyn Write,
) -> Result<()> {
    let before = drawn.clone();
    for &owner in owners {
        drawn[owner.index()] = view(link, board, owner)?;
    }
    if *drawn == before {
        return Ok(());
    }
    let [left, right] = Player::BOTH.map(|owner| {
        let marks: Vec<_> = drawn[owner.index()].iter().map(|&it| mark(it).into()).collect();
        let pitch = if board.width() < 10 { 2 } else { 3 };
        [vec![owner.to_string()], grid(board, &marks, pitch)].concat()
    });
    let width = left.iter().map(String::len).max().unwrap_or_default();
    writeln!(out)?;
    for (left, right) in left.iter().zip(&right) {
        writeln!(out, "  {left:width$}     {right}")?;
    }
    Ok(writeln!(out)?)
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
