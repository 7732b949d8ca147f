//! All that is known of the hidden fleet, and the placements that this leaves each ship.

use std::fmt::Display;

use itertools::iproduct;
use parlor_core::battleship::{Board, Cell, Gunner, Motive, Placement, Rules, Ship};

use super::clue::{Answer, Clue};
use crate::status::{Failure, Result};

/// The gunner's, here and on a device.
pub const SEED: u64 = 0;

#[derive(Clone)]
pub struct Sea {
    pub rules: Rules,
    pub board: Board,
    pub fleet: Vec<Ship>,
    /// In the order of their shots, and all on the board.
    pub clues: Vec<Clue>,
    /// Whether a plain hit may have sunk a ship, though other sinkings are told.
    pub hides_sinkings: bool,
}

/// One ship in one placement.
#[derive(Clone, Copy)]
pub struct Placed {
    pub ship: usize,
    placement: Placement,
    /// A bit for each column that it covers, and for each row.
    columns: u32,
    rows: u32,
}

impl Placed {
    /// Whether no layout has both.
    pub const fn excludes(&self, other: &Self) -> bool {
        self.ship == other.ship || self.columns & other.columns != 0 && self.rows & other.rows != 0
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.columns >> (cell.column() - 1) & self.rows >> cell.row().index() & 1 == 1
    }
}

impl Sea {
    /// The target of each shot that hit.
    pub fn hits(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().filter(|clue| clue.answer != Answer::Miss).map(|clue| clue.target)
    }

    pub fn is_destroyed(&self) -> bool {
        self.hits().count() >= self.fleet.iter().map(|&ship| strength(ship)).sum()
    }

    pub fn answers_at(&self, cell: Cell) -> impl DoubleEndedIterator<Item = Answer> {
        self.clues.iter().filter(move |clue| clue.target == cell).map(|clue| clue.answer)
    }

    /// Whether any sinking has been told. If so, a plain hit is taken to have sunk nothing.
    pub fn tells_sinkings(&self) -> bool {
        !self.hides_sinkings && self.clues.iter().any(|clue| matches!(clue.answer, Answer::Sunk(_)))
    }

    pub fn blame(&self, clue: usize, problem: impl Display) -> Failure {
        Failure::bad_input(format_args!("clue {}, {}, {problem}", clue + 1, self.clues[clue]))
    }

    /// The gunner's shot and its motive, and each cell's worth in percent of that shot's.
    pub fn appraise(&self) -> Result<(Cell, Motive, Vec<u8>)> {
        let mut memory = vec![0; Gunner::memory_needed(self.board, self.fleet.len()) as usize];
        let mut gunner = Gunner::new(&mut memory, self.rules, self.board, &self.fleet, SEED)
            .map_err(Failure::bad_input)?;
        let (target, motive, worths) = gunner
            .appraise(self.hits(), self.placements().into_iter().map(|it| (it.ship, it.placement)))
            .map_err(|why| Failure::bad_input(format!("no layout agrees with the clues: {why}")))?;
        Ok((target, motive, worths.collect()))
    }

    /// The placements in which a ship would have given the answers told of its cells.
    pub fn placements(&self) -> Vec<Placed> {
        let place = |(ship, is_turned, corner): (usize, bool, Cell)| {
            let (width, height) = (self.fleet[ship].width(), self.fleet[ship].height());
            let (across, down, placement) = match is_turned {
                true if self.rules != Rules::Classic || width == height => return None,
                true => (height, width, Placement::turned_at(corner)),
                false => (width, height, Placement::at(corner)),
            };
            let (x, y) = (corner.column() as u8 - 1, corner.row().index() as u8);
            self.board.cell(x + across - 1, y + down - 1)?;
            let (columns, rows) = (((1 << across) - 1) << x, ((1 << down) - 1) << y);
            Some(Placed { ship, placement, columns, rows })
        };
        let all = iproduct!(0..self.fleet.len(), [false, true], self.board.cells());
        all.filter_map(place).filter(|placed| self.agrees(placed)).collect()
    }

    /// Fires the shots again at this ship alone.
    fn agrees(&self, placed: &Placed) -> bool {
        let ship = self.fleet[placed.ship];
        let (armor, mut hits) = (usize::from(ship.armor().hits()), Vec::new());
        let mut shots = (1..).zip(&self.clues).filter(|(_, clue)| placed.covers(clue.target));
        shots.all(|(number, &Clue { target, answer })| {
            if hits.iter().filter(|&&hit| hit == target).count() == armor {
                return answer == Answer::Miss;
            }
            hits.push(target);
            match (answer, hits.len() == strength(ship)) {
                (Answer::Miss, _) => false,
                (Answer::Sunk(naming), sinks) => sinks && naming.fits(placed.ship, ship),
                // The shot that ends the game is often told as a plain hit.
                (Answer::Hit, true) if self.tells_sinkings() => {
                    number == self.clues.len() && self.is_destroyed()
                }
                (Answer::Hit, _) => true,
            }
        })
    }
}

/// The hits that sink a ship.
fn strength(ship: Ship) -> usize {
    ship.area() * usize::from(ship.armor().hits())
}
