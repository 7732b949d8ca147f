//! The pieces of one game, and what each request does with them.

use arrayvec::ArrayVec;

use super::message::{EVENTS_PER_BATCH, MISSILES_PER_BATCH};
use super::{Event, Mode, Reply, Request};
use crate::arena::Arena;
use crate::battleship::{
    Battle, BattleState, Board, Cell, Contradiction, Fleet, Gunner, GunnerState, PlaceError, Shot,
    Turn, Waters,
};
use crate::engine::session::Outcome;
use crate::engine::{Batch, Fault};
use crate::{OutOfMemory, Progress, Search};

/// A gunner for each player, then the one that sets the par.
const MAX_GUNNERS: usize = 3;
const PAR_GUNNER: usize = 2;

/// The work that answers the last request.
#[derive(Clone, Copy)]
enum Task {
    Aim { gunner: u8 },
    Par { shots: u16 },
}

/// All of a [`Table`] that is not in the memory.
pub(super) struct Saved {
    battle: BattleState,
    gunners: [GunnerState; MAX_GUNNERS],
    task: Task,
}

impl Saved {
    pub(super) fn new(mode: Mode) -> Self {
        let seed = match mode {
            Mode::Replay { .. } => 0,
            Mode::Play { seed } | Mode::Gunner { seed } => seed,
        };
        let gunners = [0, 1, 2].map(|seat| GunnerState::new(seed.wrapping_add(seat)));
        Self { battle: BattleState::NEW, gunners, task: Task::Aim { gunner: 0 } }
    }
}

pub(super) struct Table<'m> {
    battle: Option<Battle<'m>>,
    /// The copy of a fleet that the par is set on.
    range: Option<Waters<'m>>,
    gunners: ArrayVec<Gunner<'m>, MAX_GUNNERS>,
    task: Task,
}

/// Whether a mode has a battle and a range, and how many gunners it has.
const fn pieces(mode: Mode) -> (bool, bool, usize) {
    match mode {
        Mode::Replay { .. } => (true, false, 0),
        Mode::Play { .. } => (true, true, MAX_GUNNERS),
        Mode::Gunner { .. } => (false, false, 1),
    }
}

impl Mode {
    /// The bytes that an engine needs for this mode, with fleets of `ships` ships.
    pub const fn memory_needed(self, board: Board, ships: usize) -> u64 {
        let (battle, range, mut gunners) = pieces(self);
        let mut footprint = Fleet::footprint(ships);
        if battle {
            footprint = Battle::footprint(footprint, board);
        }
        if range {
            footprint = Waters::footprint(footprint, board);
        }
        while gunners > 0 {
            (footprint, gunners) = (Gunner::footprint(footprint, board, ships), gunners - 1);
        }
        footprint.bytes()
    }
}

impl<'m> Table<'m> {
    pub(super) fn resume(
        arena: &mut Arena<'m>,
        fleet: Fleet<'m>,
        mode: Mode,
        saved: &Saved,
    ) -> Result<Self, OutOfMemory> {
        let (battle, range, gunners) = pieces(mode);
        let mut table = Self {
            battle: battle.then(|| Battle::resume(arena, fleet, saved.battle)).transpose()?,
            range: range.then(|| Waters::carve(arena, fleet)).transpose()?,
            gunners: ArrayVec::new(),
            task: saved.task,
        };
        for &state in &saved.gunners[..gunners] {
            table.gunners.push(Gunner::resume(arena, fleet, state)?);
        }
        Ok(table)
    }

    pub(super) fn suspend(&self, saved: &mut Saved) {
        saved.battle = self.battle.as_ref().map_or(saved.battle, Battle::suspend);
        for (state, gunner) in saved.gunners.iter_mut().zip(&self.gunners) {
            *state = gunner.suspend();
        }
        saved.task = self.task;
    }

    /// Readies the pieces for the first move.
    pub(super) fn lay(&mut self, mode: Mode) {
        self.gunners.iter_mut().for_each(Gunner::clear);
        if let Some(battle) = &mut self.battle {
            battle.clear();
            if let Mode::Replay { missiles } = mode {
                battle.ration(missiles);
            }
        }
    }

    pub(super) fn answer(&mut self, request: &Request, steps: u32) -> Outcome<Reply> {
        let Some(battle) = &mut self.battle else { return self.answer_alone(request, steps) };
        let reply = match (request, battle.turn(), &mut self.range) {
            (Request::Place(player, placements), ..) => {
                let result = placements.iter().try_for_each(|&at| battle.place(*player, at));
                placed(result, battle)
            }
            (&Request::Scatter { player, seed }, ..) => {
                placed(battle.scatter(player, seed), battle)
            }
            (&Request::View { owner, sight, skip }, ..) => {
                Reply::Squares(Batch::fill(battle.squares(owner, sight).skip(skip.into())))
            }
            (_, Turn::Place(_), _) => return Err(Fault::OutOfOrder),
            (Request::Replay(missiles), _, None) => replay(battle, missiles),
            (&Request::Fire(target), Turn::Fire(player), Some(_)) => {
                let shot = battle.fire(target).map_err(|_| Fault::OutOfOrder)?;
                let recorded = self.gunners[player.index()].record(target, shot);
                recorded.map_or_else(Reply::Contradiction, |()| Reply::Fired(shot, battle.turn()))
            }
            (Request::Aim, Turn::Fire(player), Some(_)) => {
                return self.begin(Task::Aim { gunner: player.index() as u8 }, steps);
            }
            (&Request::Par(player), _, Some(range)) => {
                range.copy_layout(battle.waters(player.enemy()));
                self.gunners[PAR_GUNNER].clear();
                return self.begin(Task::Par { shots: 0 }, steps);
            }
            _ => return Err(Fault::OutOfOrder),
        };
        Ok(Search::Done(reply))
    }

    fn answer_alone(&mut self, request: &Request, steps: u32) -> Outcome<Reply> {
        match *request {
            Request::Aim => {}
            Request::Report(target, shot) => match self.gunners[0].record(target, shot) {
                Err(contradiction) => return Ok(Search::Done(Reply::Contradiction(contradiction))),
                Ok(()) if shot == Shot::Won => return Ok(Search::Done(Reply::Ready)),
                Ok(()) => {}
            },
            _ => return Err(Fault::OutOfOrder),
        }
        self.begin(Task::Aim { gunner: 0 }, steps)
    }

    fn begin(&mut self, task: Task, steps: u32) -> Outcome<Reply> {
        self.task = task;
        self.work(steps)
    }

    /// Runs a slice of the task.
    pub(super) fn work(&mut self, steps: u32) -> Outcome<Reply> {
        let result = match (&mut self.task, &mut self.range) {
            (Task::Aim { gunner }, _) => {
                let gunner = self.gunners.get_mut(usize::from(*gunner)).ok_or(Fault::OutOfOrder)?;
                gunner.aim(steps).map(|search| search.map(Reply::Target))
            }
            (Task::Par { shots }, Some(range)) => {
                set_par(&mut self.gunners[PAR_GUNNER], range, shots, steps)
            }
            (Task::Par { .. }, None) => return Err(Fault::OutOfOrder),
        };
        Ok(result.unwrap_or_else(|contradiction| Search::Done(Reply::Contradiction(contradiction))))
    }
}

fn placed(result: Result<(), PlaceError>, battle: &Battle<'_>) -> Reply {
    result.map_or_else(Reply::Misplaced, |()| Reply::Turn(battle.turn()))
}

fn replay(battle: &mut Battle<'_>, missiles: &[Batch<Cell, MISSILES_PER_BATCH>; 2]) -> Reply {
    let mut missiles = missiles.each_ref().map(|batch| batch.iter());
    let events = Batch::<_, EVENTS_PER_BATCH>::fill(core::iter::from_fn(|| match battle.turn() {
        Turn::Fire(player) => {
            let target = *missiles[player.index()].next()?;
            Some(Event::Fired(player, battle.fire(target).ok()?))
        }
        Turn::Pass(player) => battle.pass().ok().map(|()| Event::Passed(player)),
        Turn::Place(_) | Turn::Won(_) | Turn::Peace => None,
    }));
    Reply::Events(events, battle.turn())
}

/// Lets the gunner fire at the range until it wins or the steps run out.
fn set_par(
    gunner: &mut Gunner<'_>,
    range: &mut Waters<'_>,
    shots: &mut u16,
    mut steps: u32,
) -> Result<Search<Reply>, Contradiction> {
    while let Search::Done(target) = gunner.aim_within(&mut steps)? {
        let shot = range.fire(target);
        *shots += 1;
        if shot == Shot::Won {
            return Ok(Search::Done(Reply::Par(*shots)));
        }
        gunner.record(target, shot)?;
    }
    Ok(Search::Working(Progress::new((*shots).into(), 0)))
}
