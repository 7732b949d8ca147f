//! What the frugal player keeps in its memory from one call to the next, beside its tables.

use bytemuck::{Pod, Zeroable};

use super::fronts::Fronts;
use super::prices::Market;
use super::sizes::MIN_WIDTH;
use crate::scrabble::Rack;

/// A sweep is barren if it adds no more than one in so many to the tiles placed.
const BARREN_BELOW_ONE_IN: u32 = 500;
/// The beam's width is kept in 256ths.
pub(super) const WIDTH_SHIFT: u32 = 8;

/// The counters that last from move to move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct GameRecord {
    pub market: Market,
    pub fronts: Fronts,
    /// How many tiles the game was expected to take at the start.
    pub expected: u32,
    pub width: u32,
    pub laps: u32,
    /// How many tiles it has placed, in all and before this sweep of the board.
    pub placed: u32,
    pub placed_before_lap: u32,
    /// How many sweeps in a row were barren. After one it plans from the rack alone until that
    /// bears fruit, and after two it stops.
    pub barren_laps: u16,
    /// 1 once the fronts are through, and the queue is only being played out.
    pub lap_is_ending: u16,
    /// The places in a row at which no word was found.
    pub misses: u32,
    pub salt: u32,
    /// 1 if the plan under way is made ahead of the rack, and 0 if it is to be played at once.
    pub ahead: u32,
}

impl GameRecord {
    pub(super) fn tiles_left(&self) -> u32 {
        self.expected.saturating_sub(self.placed)
    }

    pub(super) fn unplanned(&self) -> u32 {
        self.tiles_left().saturating_sub(self.market.backlog)
    }

    pub(super) fn lap_is_barren(&self) -> bool {
        self.placed - self.placed_before_lap <= self.placed / BARREN_BELOW_ONE_IN
    }

    /// Nudges the width towards the one at which `budget` lasts the game.
    pub(super) fn pace(&mut self, effort: u32, tiles: usize, budget: u64, widest: usize) {
        let budget = budget / u64::from(self.unplanned() + Rack::SIZE as u32);
        let (allowed, effort) = (budget.min(1 << 20) as i32 * tiles as i32, effort as i32);
        let slack_in_64ths = (allowed - effort) / ((allowed + effort) / 64 + 1);
        let width = self.width.saturating_add_signed(self.width as i32 * slack_in_64ths / (8 * 64));
        self.width =
            width.max((MIN_WIDTH as u32) << WIDTH_SHIFT).min((widest as u32) << WIDTH_SHIFT);
    }
}
