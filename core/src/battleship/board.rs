//! Boards, and the names of their cells.

use core::fmt;
use core::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::Letter;

/// A row's letter and a column's number, such as `D4`. It may lie off the board.
///
/// ```
/// use parlor_core::battleship::{Board, Cell};
///
/// let cell: Cell = "d4".parse()?;
/// assert_eq!(cell.to_string(), "D4");
/// assert_eq!(Board::CLASSIC.cell(3, 3), Some(cell));
/// # Ok::<(), parlor_core::battleship::CellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Cell {
    row: Letter,
    column: u16,
}

/// Some text is not a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[error("a cell is a letter and a number up to 65535, such as D4")]
#[non_exhaustive]
pub struct CellError;

impl Cell {
    /// The cell with this name. A board's columns start at 1.
    pub const fn new(row: Letter, column: u16) -> Self {
        Self { row, column }
    }

    /// Its row's letter.
    pub const fn row(self) -> Letter {
        self.row
    }

    /// Its column's number.
    pub const fn column(self) -> u16 {
        self.column
    }
}

impl FromStr for Cell {
    type Err = CellError;

    fn from_str(text: &str) -> Result<Self, CellError> {
        let (row, digits) = text.split_at_checked(1).ok_or(CellError)?;
        let row = row.bytes().next().and_then(Letter::from_ascii).ok_or(CellError)?;
        let column = digits.parse().ok().filter(|_| !digits.starts_with('+')).ok_or(CellError)?;
        Ok(Self { row, column })
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(self.row.to_ascii().to_ascii_uppercase()), self.column)
    }
}

/// The size of a board: 1 to 26 columns and rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(try_from = "(u8, u8)", into = "(u8, u8)")]
pub struct Board {
    width: u8,
    height: u8,
}

impl Board {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: u8 = 26;

    /// Ten by ten.
    pub const CLASSIC: Self = Self { width: 10, height: 10 };

    /// A board of `width` columns and `height` rows, if both are in range.
    pub const fn new(width: u8, height: u8) -> Option<Self> {
        if is_side(width) && is_side(height) { Some(Self { width, height }) } else { None }
    }

    /// Its columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// Its rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// How many cells it has.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// The cell `x` columns to the right of `A1` and `y` rows below it, if it is on the board.
    pub const fn cell(self, x: u8, y: u8) -> Option<Cell> {
        match Letter::from_index(y as usize) {
            Some(row) if x < self.width && y < self.height => Some(Cell::new(row, x as u16 + 1)),
            _ => None,
        }
    }

    /// Its cells, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let rows = Letter::all().take(self.height.into());
        rows.flat_map(move |row| (1..=self.width).map(move |column| Cell::new(row, column.into())))
    }

    /// Whether `cell` is on the board.
    pub fn contains(self, cell: Cell) -> bool {
        self.locate(cell).is_some()
    }

    /// The `x` and `y` of a cell on the board.
    pub(super) fn locate(self, cell: Cell) -> Option<(usize, usize)> {
        let (x, y) = (usize::from(cell.column).checked_sub(1)?, cell.row.index());
        (x < self.width.into() && y < self.height.into()).then_some((x, y))
    }

    /// The cell at this place among [`Self::cells`].
    pub(super) fn cell_at(self, index: u8) -> Option<Cell> {
        self.cell(index % self.width, index / self.width)
    }

    /// The place of a cell among [`Self::cells`].
    pub(super) fn index_of(self, cell: Cell) -> Option<usize> {
        self.locate(cell).map(|(x, y)| y * usize::from(self.width) + x)
    }
}

impl From<Board> for (u8, u8) {
    fn from(board: Board) -> Self {
        (board.width, board.height)
    }
}

impl TryFrom<(u8, u8)> for Board {
    type Error = &'static str;

    fn try_from((width, height): (u8, u8)) -> Result<Self, Self::Error> {
        Self::new(width, height).ok_or("a side is 1 to 26 cells long")
    }
}

pub(super) const fn is_side(length: u8) -> bool {
    matches!(length, 1..=Board::MAX_SIDE)
}
