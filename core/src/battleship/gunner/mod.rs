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

pub use evidence::Contradiction;
use evidence::{Cursor, Evidence, PendingAnswer};
use heat_map::{Census, DIVISION_STEPS, HeatMap};
use lattice::Lattice;
use posterior::Enumeration;
use target::CellRanking;

use super::grid::ShipExtent;
use super::{Board, Cell, Fleet, Placement, Rules, SetupError, Ship, Shot};
use crate::arena::{Arena, Footprint};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Progress, Search};

/// Why the gunner chose its target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pass: Pass,
    /// How far the pass has come, if it goes through the ships.
    at: Cursor,
    census: Census,
    /// A sure hit is known long before the heat map is, and then only a hint needs the map.
    target: Option<(Cell, Motive)>,
}

impl GunnerState {
    /// A gunner that has not fired, whatever its memory holds.
    pub(crate) fn new(seed: u64) -> Self {
        let (pass, at) = (Pass::Revise { fresh: true, answer: None }, Cursor::default());
        Self { seed, pass, at, census: Census::default(), target: None }
    }

    fn begin(&mut self, pass: Pass) {
        (self.pass, self.at) = (pass, Cursor::default());
    }

    const fn is_new(&self) -> bool {
        matches!(self.pass, Pass::Revise { fresh: true, answer: None })
    }
}

/// The passes that choose a shot, in order.
#[derive(Clone, Copy)]
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
enum Pass {
    /// Brings each ship's placements up to date: sets them up if `fresh`, and applies the answer.
    Revise {
        fresh: bool,
        answer: Option<PendingAnswer>,
    },
    Count,
    Enumerate(Enumeration),
    /// These two stand in for an enumeration that was too large.
    Recount,
    Estimate,
    Weigh,
    AddDensity,
    AddWorth,
    Rank(CellRanking),
    Mapped(CellRanking),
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

crate::arena::debug_by!(Gunner<'_>, state.target);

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
        if state.is_new() {
            evidence.forget_hits();
        }
        Ok(Self { evidence, heat, state: *state })
    }

    /// Takes in the answer to a shot, whether the gunner chose it or not.
    ///
    /// The work on it is left to [`Self::aim`], or else to the next answer. So a contradiction may
    /// also come to light later. After one, the gunner's shots mean nothing.
    pub fn record(&mut self, target: Cell, shot: Shot) -> Result<(), Contradiction> {
        let fresh = self.state.is_new();
        while !fresh && self.revise(&mut { u32::MAX }) != Search::Done(()) {}
        let recorded = self.evidence.record(target, shot);
        self.state.begin(Pass::Revise { fresh, answer: recorded.unwrap_or(None) });
        self.state.target = None;
        recorded.map(drop)
    }

    /// Works on the next target for about `steps` steps. A classic shot takes about 25,000.
    pub fn aim(&mut self, mut steps: u32) -> Result<Search<Cell>, Contradiction> {
        self.aim_within(&mut steps)
    }

    /// Like [`Self::aim`], and takes the steps that it used from `steps`.
    pub(crate) fn aim_within(&mut self, steps: &mut u32) -> Result<Search<Cell>, Contradiction> {
        loop {
            match self.state.target {
                Some((target, _)) => return Ok(Search::Done(target)),
                None if *steps == 0 => return Ok(Search::Working(Progress::new(0, 0))),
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
        self.restart();
        while !matches!(self.state.pass, Pass::Mapped(_)) {
            self.advance(&mut { u32::MAX })?;
        }
        let (Pass::Mapped(ranking), Some((target, motive))) = (&self.state.pass, self.state.target)
        else {
            return Err(Contradiction::NothingAfloat);
        };
        let at = self.evidence.fleet.board.locate(target).unwrap_or_default();
        Ok((target, motive, ranking.percentages(&self.heat, at)))
    }

    /// Applies the last answer to the ships' placements, while steps are left.
    pub(crate) fn revise(&mut self, steps: &mut u32) -> Search<()> {
        while let Pass::Revise { fresh, answer } = self.state.pass {
            let ship = usize::from(self.state.at.ship);
            if ship == self.heat.ships.len() {
                self.restart();
                break;
            } else if *steps == 0 {
                return Search::Working(Progress::new(0, 0));
            } else if fresh {
                self.evidence.allow_all(ship);
                steps.spend(self.evidence.steps_for_a_ship());
            }
            if let Some(answer) = answer {
                self.evidence.strike(ship, answer);
            }
            steps.spend(self.evidence.steps_for_a_ship());
            self.state.at.next_ship();
        }
        Search::Done(())
    }

    /// Begins on a shot, with the evidence as it stands.
    fn restart(&mut self) {
        self.state.begin(Pass::Count);
        self.state.target = None;
    }

    /// Does the next piece of work. After a contradiction it starts again, and finds the same one.
    fn advance(&mut self, steps: &mut u32) -> Result<(), Contradiction> {
        match self.state.pass {
            Pass::Revise { .. } => _ = self.revise(steps),
            _ if usize::from(self.state.at.ship) == self.heat.ships.len() => self.end_pass(steps),
            _ => self.go_on(steps).inspect_err(|_| self.restart())?,
        }
        Ok(())
    }

    /// Works on one ship, placement, explanation or row.
    fn go_on(&mut self, steps: &mut u32) -> Result<(), Contradiction> {
        let Self { evidence, heat, state } = self;
        let (board, index) = (evidence.fleet.board, usize::from(state.at.ship));
        match &mut state.pass {
            Pass::Count | Pass::Recount => {
                heat.count_ship(evidence, index, &mut state.census, steps)?;
                state.at.next_ship();
            }
            Pass::Enumerate(enumeration) => {
                if let Some(total) = enumeration.advance(evidence, heat, steps)? {
                    state.census.explanations = total;
                    state.begin(if total == 0 { Pass::Recount } else { Pass::Weigh });
                }
            }
            Pass::Weigh => {
                let odds = &mut heat.ships[index];
                odds.placement_weight =
                    hunt::placement_weight(evidence.ship(index), odds, &state.census);
                steps.spend(3 * DIVISION_STEPS);
                state.at.next_ship();
            }
            Pass::Estimate | Pass::AddDensity | Pass::AddWorth => self.add_placements(steps),
            Pass::Rank(ranking) => {
                steps.spend((3 + DIVISION_STEPS) * (heat.width + 2));
                if ranking.advance(heat) {
                    let best = ranking.best(board).ok_or(Contradiction::NothingAfloat)?;
                    let follows = board.index_of(best).is_some_and(|at| heat.cells[at].found > 0);
                    let motive = if follows { Motive::FollowUp } else { Motive::Hunt };
                    state.target.get_or_insert((best, motive));
                    state.pass = Pass::Mapped(*ranking);
                }
            }
            Pass::Revise { .. } | Pass::Mapped(_) => {}
        }
        Ok(())
    }

    /// Adds a ship's placements to the heat map, while steps are left. An estimate takes those
    /// that cover a hit, and the hunt the clear ones.
    fn add_placements(&mut self, steps: &mut u32) {
        let Self { evidence, heat, state: GunnerState { pass, at, .. } } = self;
        let (index, is_hunt) = (usize::from(at.ship), !matches!(pass, Pass::Estimate));
        let weight = heat.ships[index].placement_weight;
        let wanted = |extent: ShipExtent, y| match extent.corners_touching(evidence.hit_once, y) {
            _ if is_hunt && weight == 0 => 0,
            hit if is_hunt => !hit,
            hit => hit,
        };
        steps.spend(evidence.steps_for_a_ship());
        while let Some(placement) = evidence.next_placement(at, wanted) {
            match pass {
                Pass::Estimate => posterior::estimate(evidence, heat, index, placement),
                Pass::AddDensity => hunt::add_density(heat, placement, weight),
                _ => hunt::add_worth(heat, placement, weight),
            }
            steps.spend(DIVISION_STEPS + 2 * placement.extent.area());
            if *steps == 0 {
                return;
            }
        }
        at.next_ship();
    }

    /// Goes from a pass that has been through all the ships to the next.
    fn end_pass(&mut self, steps: &mut u32) {
        let Self { evidence, heat, state } = self;
        let next = match state.pass {
            Pass::Count => {
                state.target = state.census.sure_hit.map(|cell| (cell, Motive::SureHit));
                Pass::Enumerate(Enumeration::new(evidence, heat))
            }
            Pass::Recount => Pass::Estimate,
            Pass::Estimate => Pass::Weigh,
            Pass::Weigh => Pass::AddDensity,
            Pass::AddDensity => Pass::AddWorth,
            _ => {
                steps.spend(evidence.steps_for_a_ship() + heat.cells.len() / 2);
                Pass::Rank(CellRanking::new(
                    Lattice::cheapest(evidence, heat),
                    state.census,
                    state.seed,
                ))
            }
        };
        state.begin(next);
        steps.spend(evidence.steps_for_a_ship() + heat.ships.len());
    }
}
