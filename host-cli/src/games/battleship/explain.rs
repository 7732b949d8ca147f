//! Both boards as a battle goes, to draw them side by side or to explain a wrong line.

use std::fmt::{self, Display};

use indexmap::IndexMap;
use parlor_core::battleship::{Armor, Board, Cell, Player};

use super::format::{Case, grid};
use super::sizes::cells;

pub const LEGEND: &str = "P Q unharmed   q hit once   X destroyed   o missed   . open water";

pub struct Boards {
    pub board: Board,
    /// Each player's cells that are not open water, in the order of the fleet. Each has its mark, as
    /// in the legend, and its ship's number, which is 0 for a miss.
    pub marks: [IndexMap<Cell, (char, usize)>; 2],
}

impl Boards {
    pub fn new(case: &Case) -> Self {
        let mut marks = [IndexMap::new(), IndexMap::new()];
        for (number, &(ship, corners)) in (1..).zip(&case.ships) {
            let mark = if ship.armor() == Armor::P { 'P' } else { 'Q' };
            for (marks, corner) in marks.iter_mut().zip(corners) {
                marks.extend(cells(ship, corner).map(|cell| (cell, (mark, number))));
            }
        }
        Self { board: case.board, marks }
    }

    /// Marks a missile on the owner's board, and tells whether that shows.
    pub fn mark(&mut self, owner: Player, target: Cell) -> bool {
        let marks = &mut self.marks[owner.index()];
        match marks.get(&target) {
            None if self.board.contains(target) => marks.insert(target, ('o', 0)),
            Some(&('Q', ship)) => marks.insert(target, ('q', ship)),
            Some(&('P' | 'q', ship)) => marks.insert(target, ('X', ship)),
            _ => return false,
        };
        true
    }
}

impl Display for Boards {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pitch = if self.board.width() < 10 { 2 } else { 3 };
        let [left, right] = Player::BOTH.map(|owner| {
            let mark =
                |cell| self.marks[owner.index()].get(&cell).map_or('.', |it| it.0).to_string();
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
