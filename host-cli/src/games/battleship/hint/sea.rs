//! All that is known of the hidden fleet, and the placements that this leaves each ship.

use parlor_core::battleship::{Board, Cell, Placement, Rules, Ship};

use super::clue::{Answer, Clue};

#[derive(Clone)]
pub struct Sea<'a> {
    pub rules: Rules,
    pub board: Board,
    pub fleet: &'a [Ship],
    /// In the order of their shots, and all on the board.
    pub clues: Vec<Clue>,
}

/// One ship in one placement.
#[derive(Clone, Copy)]
pub struct Placed {
    pub ship: usize,
    pub placement: Placement,
    /// A bit for each column that it covers, and for each row.
    columns: u32,
    rows: u32,
}

impl Placed {
    pub const fn overlaps(&self, other: &Self) -> bool {
        self.columns & other.columns != 0 && self.rows & other.rows != 0
    }

    pub fn covers(&self, cell: Cell) -> bool {
        self.columns >> (cell.column() - 1) & self.rows >> cell.row().index() & 1 == 1
    }
}

impl Sea<'_> {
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
        self.clues.iter().any(|clue| matches!(clue.answer, Answer::Sunk(_)))
    }

    /// The placements in which a ship would have given the answers told of its cells.
    pub fn placements(&self, tells_sinkings: bool) -> Vec<Placed> {
        let mut shots_at = vec![Vec::new(); self.board.area()];
        let width = usize::from(self.board.width());
        for (shot, Clue { target, .. }) in self.clues.iter().enumerate() {
            shots_at[target.row().index() * width + usize::from(target.column()) - 1].push(shot);
        }
        let mut found = Vec::new();
        for (index, &ship) in self.fleet.iter().enumerate() {
            let unturned = (ship.width(), ship.height(), Placement::at as fn(Cell) -> Placement);
            let turns = self.rules == Rules::Classic && ship.width() != ship.height();
            let turned = turns.then_some((ship.height(), ship.width(), Placement::turned_at as _));
            for (across, down, at) in [unturned].into_iter().chain(turned) {
                for corner in self.board.cells() {
                    let (x, y) = (usize::from(corner.column()) - 1, corner.row().index());
                    let rows = shots_at.chunks(width).skip(y).take(down.into());
                    let cells = rows.flat_map(|row| row.iter().skip(x).take(across.into()));
                    if self.board.cell(x as u8 + across - 1, y as u8 + down - 1).is_some()
                        && self.agrees(index, cells, tells_sinkings)
                    {
                        let (columns, rows) = (((1 << across) - 1) << x, ((1 << down) - 1) << y);
                        found.push(Placed { ship: index, placement: at(corner), columns, rows });
                    }
                }
            }
        }
        found
    }

    /// Whether a ship agrees with the clues, given the indices of those at each of its cells.
    fn agrees<'c>(
        &self,
        index: usize,
        cells: impl Iterator<Item = &'c Vec<usize>>,
        tells_sinkings: bool,
    ) -> bool {
        let (ship, mut hits) = (self.fleet[index], Vec::new());
        for (earlier, &shot) in cells.flat_map(|shots| shots.iter().enumerate()) {
            let is_live = earlier < ship.armor().hits().into();
            if is_live == (self.clues[shot].answer == Answer::Miss) {
                return false;
            }
            hits.extend(is_live.then_some(shot));
        }
        let sinking = hits.iter().max().filter(|_| hits.len() == strength(ship));
        hits.iter().all(|shot| match (self.clues[*shot].answer, Some(shot) == sinking) {
            (Answer::Sunk(naming), sinks) => sinks && naming.fits(index, ship),
            // The shot that ends the game is often told as a plain hit.
            (_, true) if tells_sinkings => shot + 1 == self.clues.len() && self.is_destroyed(),
            _ => true,
        })
    }
}

/// The hits that sink a ship.
fn strength(ship: Ship) -> usize {
    ship.area() * usize::from(ship.armor().hits())
}
