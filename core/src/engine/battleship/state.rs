//! A game between two requests, and the upload of its fleet.

use super::table::{Counters, LiveGame};
use super::{Mode, Reply, Request};
use crate::Search;
use crate::arena::Arena;
use crate::battleship::{Board, Fleet, PackedShip, Rules, Ship};
use crate::engine::Fault;
use crate::engine::session::{Context, Outcome, Session};

#[derive(Default)]
pub(in crate::engine) struct State(Option<SavedGame>);

struct SavedGame {
    mode: Mode,
    rules: Rules,
    board: Board,
    ships: u16,
    uploaded: u16,
    saved: Counters,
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
            let saved = Counters::new(mode);
            self.0 = Some(SavedGame { mode, rules, board, ships, uploaded: 0, saved });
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
        self.0.as_ref().map_or(0, SavedGame::memory_needed)
    }
}

impl SavedGame {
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
        LiveGame::resume(arena, fleet, self.mode, &mut self.saved)?.serve(request, steps)
    }
}
