//! A replay or a gunner between two requests. The memory holds the fleet, and then that one's tables.

use super::{Mode, Reply, Request, replay};
use crate::Search;
use crate::arena::Arena;
use crate::battleship::{
    Battle, BattleState, Board, Contradiction, Fleet, Gunner, GunnerState, PackedShip, Rules, Ship,
    Shot,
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

#[derive(Default)]
pub(in crate::engine) struct State(Option<Problem>);

struct Problem {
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

    fn admit(context: &Context<'_>, request: &Request) -> Result<(), Fault> {
        let Request::Start { mode, board, ships, .. } = *request else {
            return Err(Fault::OutOfOrder);
        };
        Fleet::check_size(board, ships.into()).map_err(|_| Fault::OutOfRange)?;
        context.require(mode.memory_needed(board, ships.into()))
    }

    fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        if let Request::Start { mode, rules, board, ships } = *request {
            Self::admit(&context, request)?;
            let work = match mode {
                Mode::Replay { missiles } => Work::Replay(BattleState::new(Some(missiles))),
                Mode::Gunner { seed } => Work::Gunner(GunnerState::new(seed), false),
            };
            self.0 = Some(Problem { mode, rules, board, ships, uploaded: 0, work });
            return Ok(Search::Done(Reply::Ready));
        }
        let game = self.0.as_mut().ok_or(Fault::OutOfOrder)?;
        if let Request::Ships(ships) = request {
            game.upload(context.memory, ships)?;
            return Ok(Search::Done(Reply::Ready));
        }
        game.serve(context, Some(request))
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        self.0.as_mut().ok_or(Fault::OutOfOrder)?.serve(context, None)
    }

    fn memory_used(&self) -> u64 {
        self.0.as_ref().map_or(0, Problem::memory_needed)
    }
}

impl Problem {
    fn memory_needed(&self) -> u64 {
        self.mode.memory_needed(self.board, self.ships.into())
    }

    fn upload(&mut self, memory: &mut [u8], ships: &[Ship]) -> Result<(), Fault> {
        let all = Arena::new(memory, 0)?.take::<PackedShip>(self.ships.into())?;
        let missing = &mut all[self.uploaded.into()..];
        if ships.len() > missing.len() {
            return Err(Fault::OutOfOrder);
        }
        for (slot, &ship) in missing.iter_mut().zip(ships) {
            *slot = ship.into();
        }
        self.uploaded += ships.len() as u16;
        Ok(())
    }

    /// Answers a request or goes on with the last one, once the fleet is complete.
    fn serve(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Context { memory, steps, .. } = context;
        if self.uploaded < self.ships {
            return Err(Fault::OutOfOrder);
        }
        let mut arena = Arena::new(memory, 0)?;
        let ships = arena.take(self.ships.into())?;
        let fleet = Fleet { rules: self.rules, board: self.board, ships };
        match &mut self.work {
            Work::Replay(state) => {
                let battle = &mut Battle::resume(&mut arena, fleet, *state)?;
                let reply =
                    replay::answer(battle, self.board, request.ok_or(Fault::OutOfOrder)?, steps);
                *state = battle.state;
                reply.map(Search::Done)
            }
            Work::Gunner(state, has_won) => {
                *has_won = match request {
                    None => *has_won,
                    Some(Request::Aim) => false,
                    Some(&Request::Report(_, shot)) => shot == Shot::Won,
                    Some(_) => return Err(Fault::OutOfOrder),
                };
                let gunner = &mut Gunner::resume(&mut arena, fleet, state)?;
                let search = run(gunner, request, *has_won, steps);
                *state = gunner.state;
                Ok(search.unwrap_or_else(|why| Search::Done(Reply::Contradiction(why))))
            }
        }
    }
}

fn run(
    gunner: &mut Gunner<'_>,
    request: Option<&Request>,
    has_won: bool,
    steps: &mut u32,
) -> Result<Search<Reply>, Contradiction> {
    if let Some(&Request::Report(target, shot)) = request {
        gunner.record(target, shot)?;
    }
    if has_won {
        return Ok(gunner.revise(steps).map(|()| Reply::Ready));
    }
    Ok(gunner.aim_within(steps)?.map(Reply::Target))
}
