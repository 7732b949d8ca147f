//! Draws both boards, side by side, as a battle goes.

use std::collections::HashMap;
use std::fmt::{self, Display};

use parlor_core::battleship::{Armor, Board, Cell, Player};

use super::format::{Case, grid};
use super::sizes::cells;

pub const LEGEND: &str = "P Q unharmed   q hit once   X destroyed   o missed   . open water";

pub struct Boards {
    board: Board,
    /// Each player's cells that are not open water, as the legend has them.
    marks: [HashMap<Cell, char>; 2],
}

impl Boards {
    pub fn new(case: &Case) -> Self {
        let mut marks = [HashMap::new(), HashMap::new()];
        for &(ship, corners) in &case.ships {
            let mark = if ship.armor() == Armor::P { 'P' } else { 'Q' };
            for (marks, corner) in marks.iter_mut().zip(corners) {
                marks.extend(cells(ship, corner).map(|cell| (cell, mark)));
            }
        }
        Self { board: case.board, marks }
    }

    /// Marks a missile on the owner's board, and tells whether that shows.
    pub fn mark(&mut self, owner: Player, target: Cell) -> bool {
        let marks = &mut self.marks[owner.index()];
        match marks.get(&target) {
            None if self.board.contains(target) => marks.insert(target, 'o'),
            Some('Q') => marks.insert(target, 'q'),
            Some('P' | 'q') => marks.insert(target, 'X'),
            _ => return false,
        };
        true
    }
}

impl Display for Boards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pitch = if self.board.width() < 10 { 2 } else { 3 };
        let [left, right] = Player::BOTH.map(|owner| {
            let mark = |cell| self.marks[owner.index()].get(&cell).unwrap_or(&'.').to_string();
            let marks: Vec<_> = self.board.cells().map(mark).collect();
            [vec![owner.to_string()], grid(self.board, &marks, pitch)].concat()
        });
        let width = left.iter().map(String::len).max().unwrap_or_default();
        writeln!(out)?;
        left.iter()
            .zip(right)
            .try_for_each(|(left, right)| writeln!(out, "  {left:width$}     {right}"))
    }
}
