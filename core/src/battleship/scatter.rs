//! Places a fleet at random.
//!
//! Dropping each ship anywhere, and starting again at the first overlap, makes
//! every layout equally likely. A crowded fleet seldom lands that way, so it is
//! tried again with less and less freedom.

use core::cmp::Reverse;

use oorandom::Rand32;

use super::grid::{self, Grid, Rect};
use super::{PlaceError, Placement, Waters};
use crate::bits::ones;
use crate::effort::StepsLeft;
use crate::{Progress, Search};

/// The most tries of each [`DropRule`]. The classic fleet lands in two tries of five.
const MAX_TRIES: usize = 64;
/// The ships that each rule may drop in all, which bounds the time for a large fleet.
const MAX_DROPS: usize = 1024;

/// Where a ship is dropped.
#[derive(Clone, Copy, PartialEq, Eq)]
enum DropRule {
    Anywhere,
    OnOpenWater,
    InTheFirstGap,
}

const RULES: [DropRule; 3] = [DropRule::Anywhere, DropRule::OnOpenWater, DropRule::InTheFirstGap];

/// A search for a random layout.
#[derive(Clone, Copy)]
pub(crate) struct Scatter {
    random: Rand32,
    failed_tries: usize,
    /// The last ship dropped in this try.
    last: Option<usize>,
    allowed: Grid,
}

impl Scatter {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: Rand32::new(seed), failed_tries: 0, last: None, allowed: grid::EMPTY }
    }
}

impl Waters<'_> {
    /// Replaces the layout with a random one, or with none.
    pub(super) fn scatter_at_once(&mut self, seed: u64) -> Result<(), PlaceError> {
        let search = &mut Scatter::new(seed);
        while self.scatter(search, &mut { u32::MAX })? != Search::Done(()) {}
        Ok(())
    }

    /// The same, a ship at a time.
    pub(super) fn scatter(
        &mut self,
        search: &mut Scatter,
        steps: &mut u32,
    ) -> Result<Search<()>, PlaceError> {
        let Scatter { random, failed_tries, last, allowed } = search;
        let (board, ships) = (self.fleet.board, self.fleet.ships.len());
        let tries = (MAX_DROPS / ships).clamp(1, MAX_TRIES);
        while *steps > 0 {
            if last.is_none() {
                self.clear();
                *allowed = grid::whole(board);
            }
            let &rule = RULES.get(*failed_tries / tries).ok_or(PlaceError::Crowded)?;
            let Some(index) = self.next_to_drop(*last) else { return Ok(Search::Done(())) };
            *last = self.drop_ship(index, rule, allowed, random).map(|()| index);
            *failed_tries += usize::from(last.is_none());
            steps.spend(ships + board.area() + 16 * usize::from(board.height()));
        }
        Ok(Search::Working(Progress::new(*failed_tries as u32, 0)))
    }

    /// The largest ships go first, while there is most room.
    fn next_to_drop(&self, last: Option<usize>) -> Option<usize> {
        let last = last.and_then(|index| Some((Reverse(self.fleet.ship(index)?.area()), index)));
        let ships =
            self.fleet.iter().enumerate().map(|(index, ship)| (Reverse(ship.area()), index));
        ships.filter(|&ship| Some(ship) > last).min().map(|(_, index)| index)
    }

    fn drop_ship(
        &mut self,
        index: usize,
        rule: DropRule,
        allowed: &mut Grid,
        random: &mut Rand32,
    ) -> Option<()> {
        let (ship, board) = (self.fleet.ship(index)?, self.fleet.board);
        // Each row of corners takes over the choice in proportion to its share of those seen.
        let (mut seen, mut choice) = (0, None);
        for extent in ship.extents(self.fleet.rules) {
            for y in 0..board.height().into() {
                let mut corners = extent.corners_within(allowed, y);
                if corners == 0 {
                    continue;
                }
                if rule == DropRule::InTheFirstGap {
                    corners = 1 << corners.trailing_zeros();
                }
                seen += corners.count_ones();
                if let Some(x) = ones(corners).nth(random.rand_range(0..seen) as usize) {
                    choice = Some((extent, x, y));
                }
                if rule == DropRule::InTheFirstGap {
                    break;
                }
            }
        }
        let (extent, x, y) = choice?;
        let corner = board.cell(x as u8, y as u8)?;
        let turned = extent != ship.extent(false);
        self.place(
            index,
            if turned { Placement::turned_at(corner) } else { Placement::at(corner) },
        )
        .ok()?;
        if rule != DropRule::Anywhere {
            Rect { extent, x, y }.toggle(allowed);
        }
        Some(())
    }
}
