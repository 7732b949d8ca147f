//! Chooses shots from the answers alone.

mod chart;

use chart::Chart;
pub use chart::Contradiction;

use super::{Board, Cell, Fleet, Rules, SetupError, Ship, Shot, grid};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Progress, Search};

/// All of a [`Gunner`] that is not in the caller's memory.
#[derive(Clone, Copy)]
pub(crate) struct GunnerState {
    seed: u64,
    /// The ships already weighed for the next shot.
    weighed: u16,
}

impl GunnerState {
    pub(crate) const fn new(seed: u64) -> Self {
        Self { seed, weighed: 0 }
    }
}

/// A player that sinks a hidden fleet in few shots.
pub struct Gunner<'m> {
    chart: Chart<'m>,
    odds: &'m mut [u32],
    state: GunnerState,
}

impl<'m> Gunner<'m> {
    /// The bytes for a fleet of `ships` ships.
    pub const fn memory_needed(board: Board, ships: usize) -> u64 {
        Self::footprint(Fleet::footprint(ships), board, ships).bytes()
    }

    /// A gunner that has not fired yet. The seed varies its play among equally good shots.
    pub fn new(
        memory: &'m mut [u8],
        rules: Rules,
        board: Board,
        ships: &[Ship],
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut arena = Arena::new(memory, Self::memory_needed(board, ships.len()))?;
        let fleet = Fleet::store(&mut arena, rules, board, ships)?;
        let mut gunner = Self::resume(&mut arena, fleet, GunnerState::new(seed))?;
        gunner.clear();
        Ok(gunner)
    }

    pub(crate) const fn footprint(before: Footprint, board: Board, ships: usize) -> Footprint {
        Chart::footprint(before, board, ships).and::<u32>(board.area())
    }

    pub(crate) fn resume(
        arena: &mut Arena<'m>,
        fleet: Fleet<'m>,
        state: GunnerState,
    ) -> Result<Self, OutOfMemory> {
        let chart = Chart::carve(arena, fleet)?;
        Ok(Self { chart, odds: arena.take(fleet.board.area())?, state })
    }

    pub(crate) fn suspend(&self) -> GunnerState {
        self.state
    }

    pub(crate) fn clear(&mut self) {
        self.chart.clear();
        self.state.weighed = 0;
    }

    /// Takes in the answer to a shot, whether the gunner chose it or not.
    pub fn record(&mut self, target: Cell, shot: Shot) -> Result<(), Contradiction> {
        self.state.weighed = 0;
        self.chart.record(target, shot)
    }

    /// Chooses the next target, in about `steps` steps.
    pub fn aim(&mut self, mut steps: u32) -> Result<Search<Cell>, Contradiction> {
        self.aim_within(&mut steps)
    }

    /// Like [`Self::aim`], and takes the steps that it used from `steps`.
    pub(crate) fn aim_within(&mut self, steps: &mut u32) -> Result<Search<Cell>, Contradiction> {
        let fleet = self.chart.fleet;
        let width = usize::from(fleet.board.width());
        if self.state.weighed == 0 {
            self.odds.fill(0);
        }
        while let Some(ship) = fleet.ship(self.state.weighed.into()) {
            if *steps == 0 {
                let progress = Progress::new(self.state.weighed.into(), fleet.ships.len() as u32);
                return Ok(Search::Working(progress));
            }
            let (wounds, wrecked) = (self.chart.wounds(), self.chart.wrecked(ship.armor()));
            for (shape, corners) in self.chart.berths(self.state.weighed.into(), ship) {
                for (x, y) in grid::cells(corners) {
                    let cover = grid::run(shape.width) << x;
                    let rows = y..y + shape.height;
                    let hits: u32 = rows.clone().map(|y| (wounds[y] & cover).count_ones()).sum();
                    for y in rows {
                        for x in grid::columns(cover & !wrecked[y]) {
                            let odds = &mut self.odds[y * width + x];
                            *odds = odds.saturating_add(1 << (4 * hits.min(5)));
                        }
                    }
                    *steps = steps.saturating_sub(ship.area() as u32);
                }
            }
            self.state.weighed += 1;
        }
        let first = self.state.seed as usize % 2;
        let scored = fleet.board.cells().zip(self.odds.iter().copied()).enumerate();
        let best = scored
            .filter(|(_, (_, odds))| *odds > 0)
            .max_by_key(|&(i, (_, odds))| (odds, i ^ first));
        best.map(|(_, (cell, _))| Search::Done(cell)).ok_or(Contradiction::NothingAfloat)
    }
}
