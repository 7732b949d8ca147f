//! The best score for each count of ones and twos chosen so far.

use super::size::TableSize;
use crate::arena::carved;

/// A cell that no choice of cards reaches. It stays negative whatever is added to it.
const UNREACHED: i32 = i32::MIN;

/// Cells handled at once: two 128-bit vectors on a workstation.
const LANES: usize = 8;

/// The cells that one step updates, and the most that one piece of work does.
pub(super) const CELLS_PER_STEP: usize = 4;
const CELLS_AT_ONCE: usize = 2048;

/// How many cards that draw one, and how many that draw two.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Counts {
    pub ones: u16,
    pub twos: u16,
}

/// The part of the table that can be reached: the rows from `lowest_row`, up to `corner`.
#[derive(Clone, Copy, Default)]
pub(super) struct Reachable {
    pub lowest_row: u16,
    pub corner: Counts,
}

/// A card that is being offered to a run of cells, from its end down.
#[derive(Clone, Copy)]
pub(super) struct Offer {
    start: u32,
    end: u32,
    /// How many cells on the card leads.
    stride: u16,
    gain: i32,
}

impl Offer {
    pub(super) const fn is_through(self) -> bool {
        self.end <= self.start + self.stride as u32
    }
}

carved! {
    /// A row for each count of twos, and a column for each count of ones.
    pub(super) struct ScoreTable<'m>(size: TableSize) {
        cells: &'m mut [i32] = take(size.cells()),
        width: usize = init(size.width()),
    }
}

impl ScoreTable<'_> {
    /// Leaves only the empty choice. Each further row must be cleared before it is reached.
    pub(super) fn clear(&mut self) {
        self.clear_row(0);
        self.cells[0] = 0;
    }

    /// Returns the row's width.
    pub(super) fn clear_row(&mut self, twos: u16) -> usize {
        self.cells[usize::from(twos) * self.width..][..self.width].fill(UNREACHED);
        self.width
    }

    fn index(&self, counts: Counts) -> usize {
        usize::from(counts.twos) * self.width + usize::from(counts.ones)
    }

    pub(super) fn get(&self, counts: Counts) -> Option<u32> {
        self.cells[self.index(counts)].try_into().ok()
    }

    pub(super) fn remove(&mut self, counts: Counts) {
        self.cells[self.index(counts)] = UNREACHED;
    }

    /// The offer of a card that draws one or two to every cell of the window.
    ///
    /// The rows are treated as one run. A row's last cell is unreached until the last one
    /// has been offered, so nothing spills from it into the next row.
    pub(super) fn offer(&self, window: Reachable, draws: u16, gain: i32) -> Offer {
        let start = (usize::from(window.lowest_row) * self.width) as u32;
        let stride = if draws == 1 { 1 } else { self.width as u16 };
        Offer { start, end: self.index(window.corner) as u32 + 1, stride, gain }
    }

    /// Makes an offer to its next cells, and returns how many those were.
    pub(super) fn apply(&mut self, offer: &mut Offer) -> usize {
        let (end, stride) = (offer.end as usize, usize::from(offer.stride));
        let start = end.saturating_sub(CELLS_AT_ONCE + stride).max(offer.start as usize);
        take_or_leave(self.cells.get_mut(start..end).unwrap_or_default(), stride, offer.gain);
        offer.end = (start + stride) as u32;
        end.saturating_sub(start + stride)
    }
}

/// Raises each cell to the old value of the one `stride` before it, plus `gain`.
pub(super) fn take_or_leave(cells: &mut [i32], stride: usize, gain: i32) {
    let mut rest = cells;
    while let Some(sources) =
        rest.len().checked_sub(stride).and_then(|end| rest[..end].last_chunk())
    {
        // Copied first, since they may overlap their targets. This lets the loop vectorise.
        let sources: [i32; LANES] = *sources;
        let (before, targets) = rest.split_at_mut(rest.len() - LANES);
        for (target, source) in targets.iter_mut().zip(sources) {
            *target = (source + gain).max(*target);
        }
        rest = before;
    }
    for index in (stride..rest.len()).rev() {
        rest[index] = (rest[index - stride] + gain).max(rest[index]);
    }
}
