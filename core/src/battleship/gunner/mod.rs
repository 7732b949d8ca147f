//! Chooses shots from the answers alone.
//!
//! A shot is worth its chance of hitting a ship that is already found, plus what it
//! does for the hunt of those that are not:
//!
//! 1. The [`evidence`] keeps the placements in which each ship may still lie.
//! 2. The [`posterior`] weighs every way in which the ships could have taken the hits.
//! 3. The [`hunt`] spreads the ships that are still hidden over their placements, and leans
//!    towards the cells that will be hard to do without.
//! 4. The [`lattice`] favours the pattern that corners the smallest ship in fewest shots.
//! 5. The [`target`] is the cell that is worth most.

mod evidence;
mod heat_map;
mod hunt;
mod lattice;
mod posterior;
mod target;

use core::fmt;

use serde::{Deserialize, Serialize};

pub use evidence::Contradiction;
use evidence::{Evidence, PendingAnswer, PlacementCursor};
use heat_map::{Census, HeatMap};
use hunt::Weighing;
use lattice::Lattice;
use posterior::{Enumeration, Scaling};
use target::CellRanking;

use super::{Board, Cell, Fleet, Placement, Rules, SetupError, Ship, Shot};
use crate::arena::{Arena, Footprint};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Progress, Search};

/// Why the gunner chose its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Motive {
    /// A ship has only one placement left, and the target is a live cell of it.
    SureHit,
    /// The target may belong to a ship that has been hit.
    FollowUp,
    /// It is the best place to look for the ships that have not been hit.
    Hunt,
}

/// All of a [`Gunner`] that is not in the caller's memory.
#[derive(Clone, Copy)]
pub(crate) struct GunnerState {
    seed: u64,
    stage: AimStage,
    /// A sure hit is known long before the heat map is, and then only a hint needs the map.
    target: Option<(Cell, Motive)>,
}

impl GunnerState {
    /// A gunner that has not fired, whatever its memory holds.
    pub(crate) const fn new(seed: u64) -> Self {
        Self { seed, stage: AimStage::Revise { ship: 0, fresh: true, answer: None }, target: None }
    }

    /// A gunner whose memory holds all the answers so far.
    pub(crate) fn between_shots(seed: u64) -> Self {
        Self { seed, stage: AimStage::Count(Census::default()), target: None }
    }
}

/// The passes that choose a shot, in order, each with how far it has come.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
enum AimStage {
    /// Brings each ship's placements up to date: sets them up if `fresh`, and applies the answer.
    Revise {
        ship: u16,
        fresh: bool,
        answer: Option<PendingAnswer>,
    },
    Count(Census),
    Enumerate(Enumeration),
    Scale(Scaling),
    /// Stands in for an enumeration that was too large.
    Estimate(PlacementCursor),
    Weigh(Weighing),
    AddDensity(PlacementCursor),
    AddWorth(PlacementCursor),
    Rank(CellRanking),
    Mapped(CellRanking),
}

impl AimStage {
    const fn progress(&self) -> Progress {
        let done = match self {
            Self::Revise { .. } | Self::Count(_) => 0,
            Self::Enumerate(_) | Self::Scale(_) | Self::Estimate(_) => 1,
            Self::Weigh(_) | Self::AddDensity(_) => 2,
            Self::AddWorth(_) | Self::Rank(_) | Self::Mapped(_) => 3,
        };
        Progress::new(done, 4)
    }
}

/// A player that sinks a hidden fleet in few shots.
///
/// ```
/// use parlor_core::Search;
/// use parlor_core::battleship::{Armor, Board, Gunner, Rules, Ship, Shot};
///
/// let (board, ship) = (Board::new(3, 1).unwrap(), Ship::new(Armor::P, 2, 1).unwrap());
/// let mut memory = [0; 256];
/// let mut gunner = Gunner::new(&mut memory, Rules::Pq, board, &[ship], 0)?;
///
/// gunner.record("A2".parse()?, Shot::Hit)?;
/// gunner.record("A1".parse()?, Shot::Miss)?;
/// assert_eq!(gunner.aim(u32::MAX)?, Search::Done("A3".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Gunner<'m> {
    evidence: Evidence<'m>,
    heat: HeatMap<'m>,
    pub(crate) state: GunnerState,
}

impl fmt::Debug for Gunner<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("Gunner").field("target", &self.state.target).finish_non_exhaustive()
    }
}

impl<'m> Gunner<'m> {
    /// The bytes for a fleet of `ships` ships: about 2 KiB in the classic game.
    pub const fn memory_needed(board: Board, ships: usize) -> u64 {
        Self::footprint(Fleet::footprint(ships), board, ships).bytes()
    }

    /// A gunner that has not fired yet. The seed decides among equally good shots.
    pub fn new(
        memory: &'m mut [u8],
        rules: Rules,
        board: Board,
        ships: &[Ship],
        seed: u64,
    ) -> Result<Self, SetupError> {
        let mut arena = Arena::new(memory, Self::memory_needed(board, ships.len()))?;
        let fleet = Fleet::store(&mut arena, rules, board, ships)?;
        Ok(Self::resume(&mut arena, fleet, &GunnerState::new(seed))?)
    }

    pub(crate) const fn footprint(before: Footprint, board: Board, ships: usize) -> Footprint {
        Evidence::footprint(HeatMap::footprint(before, board, ships), board, ships)
    }

    pub(crate) fn resume(
        arena: &mut Arena<'m>,
        fleet: Fleet<'m>,
        state: &GunnerState,
    ) -> Result<Self, OutOfMemory> {
        let (board, ships) = (fleet.board, fleet.ships.len());
        let heat = HeatMap::carve(arena, board, ships)?;
        let mut evidence = Evidence::carve(arena, board, ships, fleet)?;
        if let AimStage::Revise { fresh: true, answer: None, .. } = state.stage {
            evidence.forget_hits();
        }
        Ok(Self { evidence, heat, state: *state })
    }

    /// Takes in the answer to a shot, whether the gunner chose it or not.
    ///
    /// The work on it is left to [`Self::aim`], or else to the next answer. So a contradiction may
    /// also come to light later. After one, the gunner's shots mean nothing.
    pub fn record(&mut self, target: Cell, shot: Shot) -> Result<(), Contradiction> {
        let fresh = matches!(self.state.stage, AimStage::Revise { fresh: true, answer: None, .. });
        while !fresh && self.revise(&mut { u32::MAX }) != Search::Done(()) {}
        let recorded = self.evidence.record(target, shot);
        let answer = recorded.unwrap_or(None);
        (self.state.stage, self.state.target) = (AimStage::Revise { ship: 0, fresh, answer }, None);
        recorded.map(drop)
    }

    /// Works on the next target for about `steps` steps. A classic shot takes up to 15,000.
    pub fn aim(&mut self, mut steps: u32) -> Result<Search<Cell>, Contradiction> {
        self.aim_within(&mut steps)
    }

    /// Like [`Self::aim`], and takes the steps that it used from `steps`.
    pub(crate) fn aim_within(&mut self, steps: &mut u32) -> Result<Search<Cell>, Contradiction> {
        loop {
            match self.state.target {
                Some((target, _)) => return Ok(Search::Done(target)),
                None if *steps == 0 => return Ok(Search::Working(self.state.stage.progress())),
                None => self.advance(steps)?,
            }
        }
    }

    /// Why it aims where it does, once it does.
    pub(super) fn motive(&self) -> Option<Motive> {
        self.state.target.map(|(_, motive)| motive)
    }

    /// Aims in one call from what the caller has worked out, in place of any answers recorded: the
    /// target of each hit, and the placements that are left, each with its ship's index.
    ///
    /// This suits answers that [`Self::record`] cannot take, such as a sinking of an unnamed ship.
    /// Beside the target it gives each cell's worth, row by row, in percent of the target's.
    pub fn appraise(
        &mut self,
        hits: impl IntoIterator<Item = Cell>,
        placements: impl IntoIterator<Item = (usize, Placement)>,
    ) -> Result<(Cell, Motive, impl Iterator<Item = u8>), Contradiction> {
        self.evidence.replace(hits, placements);
        self.state = GunnerState::between_shots(self.state.seed);
        while !matches!(self.state.stage, AimStage::Mapped(_)) {
            self.advance(&mut { u32::MAX })?;
        }
        let (AimStage::Mapped(ranking), Some((target, motive))) =
            (&self.state.stage, self.state.target)
        else {
            return Err(Contradiction::NothingAfloat);
        };
        let at = self.evidence.fleet.board.locate(target).unwrap_or_default();
        Ok((target, motive, ranking.percentages(&self.heat, at)))
    }

    /// Applies the last answer to the ships' placements, while steps are left.
    pub(crate) fn revise(&mut self, steps: &mut u32) -> Search<()> {
        while let AimStage::Revise { ship, fresh, answer } = &mut self.state.stage {
            if *steps == 0 {
                return Search::Working(self.state.stage.progress());
            }
            if *fresh {
                self.evidence.allow_all(usize::from(*ship));
                steps.spend(self.evidence.steps_for_a_ship());
            }
            if let Some(answer) = *answer {
                self.evidence.strike(usize::from(*ship), answer);
            }
            steps.spend(self.evidence.steps_for_a_ship());
            *ship += 1;
            if usize::from(*ship) == self.heat.ships.len() {
                self.state.stage = AimStage::Count(Census::default());
            }
        }
        Search::Done(())
    }

    /// Does the next piece of work. After a contradiction it starts again, and finds the same one.
    fn advance(&mut self, steps: &mut u32) -> Result<(), Contradiction> {
        let result = self.advance_stage(steps);
        if result.is_err() {
            (self.state.stage, self.state.target) = (AimStage::Count(Census::default()), None);
        }
        result
    }

    fn advance_stage(&mut self, steps: &mut u32) -> Result<(), Contradiction> {
        let Self { evidence, heat, state: GunnerState { seed, stage, target } } = self;
        let (board, ships) = (evidence.fleet.board, heat.ships.len());
        match stage {
            AimStage::Revise { .. } => _ = self.revise(steps),
            AimStage::Count(census) if usize::from(census.ships) < ships => {
                heat.count_ship(evidence, census, steps)?;
            }
            AimStage::Count(census) => {
                *target = census.sure_hit.map(|cell| (cell, Motive::SureHit));
                *stage = AimStage::Enumerate(Enumeration::new(evidence, heat));
                steps.spend(evidence.steps_for_a_ship() + ships);
            }
            AimStage::Enumerate(enumeration) => {
                if let Some(scaling) = enumeration.advance(evidence, heat, steps)? {
                    *stage = AimStage::Scale(scaling);
                }
            }
            AimStage::Scale(scaling) => {
                match (scaling.advance(heat, steps), scaling.needs_estimate()) {
                    (false, _) => {}
                    (true, true) => *stage = AimStage::Estimate(PlacementCursor::default()),
                    (true, false) => *stage = AimStage::Weigh(Weighing::default()),
                }
            }
            AimStage::Estimate(scan) if scan.ship() < ships => {
                *scan = posterior::estimate(evidence, heat, *scan, steps);
            }
            AimStage::Estimate(_) => *stage = AimStage::Weigh(Weighing::default()),
            AimStage::Weigh(weighing) => {
                if weighing.advance(evidence, heat, steps) {
                    *stage = AimStage::AddDensity(PlacementCursor::default());
                }
            }
            AimStage::AddDensity(scan) if scan.ship() < ships => {
                *scan = hunt::add_density(evidence, heat, *scan, steps);
            }
            AimStage::AddDensity(_) => *stage = AimStage::AddWorth(PlacementCursor::default()),
            AimStage::AddWorth(scan) if scan.ship() < ships => {
                *scan = hunt::add_worth(evidence, heat, *scan, steps);
            }
            AimStage::AddWorth(_) => {
                *stage = AimStage::Rank(CellRanking::new(Lattice::cheapest(evidence, heat), *seed));
                steps.spend(2 * evidence.steps_for_a_ship() + ships + board.area() / 2);
            }
            AimStage::Rank(ranking) => {
                steps.spend(3 * (heat.width + 2));
                if ranking.advance(heat) {
                    let best = ranking.best(board).ok_or(Contradiction::NothingAfloat)?;
                    let follows = board.index_of(best).is_some_and(|at| heat.cells[at].found > 0);
                    target.get_or_insert((
                        best,
                        if follows { Motive::FollowUp } else { Motive::Hunt },
                    ));
                    *stage = AimStage::Mapped(*ranking);
                }
            }
            AimStage::Mapped(_) => {}
        }
        Ok(())
    }
}
