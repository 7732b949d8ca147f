//! A replay or a gunner between two requests. The memory holds the fleet, and then that one's tables.

use super::{Mode, Reply, Request, replay};
use crate::Search;
use crate::arena::Arena;
use crate::battleship::{
    Battle, BattleState, Board, Contradiction, Fleet, Gunner, GunnerState, PackedShip, Rules, Shot,
};
use crate::engine::Fault;
use crate::engine::session::{Context, Outcome, Session};

impl Mode {
    /// The bytes that an engine needs for this mode, with fleets of `ships` ships.
    pub const fn memory_needed(self, board: Board, ships: usize) -> u64 {
        let fleet = Fleet::footprint(ships);
        match self {
            Self::Replay { .. } => Battle::footprint(fleet, board).bytes(),
            Self::Gunner { .. } => Gunner::footprint(fleet, board, ships).bytes(),
        }
    }
}

pub(in crate::engine) struct State {
    mode: Mode,
    rules: Rules,
    board: Board,
    ships: u16,
    uploaded: u16,
    work: Work,
}

#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
enum Work {
    Replay(BattleState),
    /// With whether it has won, and so has only to take in that news.
    Gunner(GunnerState, bool),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let Request::Start { mode, rules, board, ships } = *request else { return Ok(None) };
        Fleet::check_size(board, ships.into()).map_err(|_| Fault::OutOfRange)?;
        context.require(mode.memory_needed(board, ships.into()))?;
        let work = match mode {
            Mode::Replay { missiles } => Work::Replay(BattleState::new(Some(missiles))),
            Mode::Gunner { seed } => Work::Gunner(GunnerState::new(seed), false),
        };
        Ok(Some(Self { mode, rules, board, ships, uploaded: 0, work }))
    }

    fn answer(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let arena = &mut Arena::new(context.memory, 0)?;
        let ships = arena.take(self.ships.into())?;
        let missing = &mut ships[self.uploaded.into()..];
        match request {
            Some(Request::Start { .. }) => {}
            Some(Request::Ships(batch)) if batch.len() <= missing.len() => {
                missing
                    .iter_mut()
                    .zip(batch.iter())
                    .for_each(|(slot, &ship)| *slot = PackedShip::from(ship));
                self.uploaded += batch.len() as u16;
            }
            _ if missing.is_empty() => {
                let fleet = Fleet { rules: self.rules, board: self.board, ships };
                return self.work.answer(arena, fleet, request, context.steps);
            }
            _ => return Err(Fault::OutOfOrder),
        }
        Ok(Search::Done(Reply::Ready))
    }

    fn memory_used(&self) -> u64 {
        self.mode.memory_needed(self.board, self.ships.into())
    }
}

impl Work {
    fn answer<'m>(
        &mut self,
        arena: &mut Arena<'m>,
        fleet: Fleet<'m>,
        request: Option<&Request>,
        steps: &mut u32,
    ) -> Outcome<Reply> {
        match (self, request) {
            (Self::Replay(state), Some(request)) => {
                let battle = &mut Battle::resume(arena, fleet, *state)?;
                let reply = replay::answer(battle, fleet.board, request, steps);
                *state = battle.state;
                reply.map(Search::Done)
            }
            (Self::Gunner(state, has_won), None | Some(Request::Aim | Request::Report(..))) => {
                let gunner = &mut Gunner::resume(arena, fleet, state)?;
                let search = aim(gunner, request, has_won, steps);
                *state = gunner.state;
                Ok(search.unwrap_or_else(|why| Search::Done(Reply::Contradiction(why))))
            }
            _ => Err(Fault::OutOfOrder),
        }
    }
}

fn aim(
    gunner: &mut Gunner<'_>,
    request: Option<&Request>,
    has_won: &mut bool,
    steps: &mut u32,
) -> Result<Search<Reply>, Contradiction> {
    *has_won = request.map_or(*has_won, |it| matches!(it, Request::Report(_, Shot::Won)));
    if let Some(&Request::Report(target, shot)) = request {
        gunner.record(target, shot)?;
    }
    if *has_won {
        return Ok(gunner.revise(steps).map(|()| Reply::Ready));
    }
    Ok(gunner.aim_within(steps)?.map(Reply::Target))
}
