//! Answers Guess the Word's requests.
//!
//! A list in memory stands first, and its solver has the rest. A list in flash leaves all of it.

use super::game::GameSession;
use super::list::List;
use super::{Breach, Reply, Request, memory_needed};
use crate::engine::Fault;
use crate::engine::session::{Context, Outcome, Session};
use crate::guess_word::{
    Guesser, InPlaceGame, InPlaceSolver, InPlaceState, Settings, Solver, SolverState, Strategy,
    WordList,
};
use crate::{Search, Word};

pub(in crate::engine) struct State {
    list: List,
    game: Option<(AnySolver, GameSession)>,
    solver_memory: u64,
}

enum AnySolver {
    InMemory(SolverState),
    InFlash(InPlaceState),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        Ok(List::open(context, request)?.map(|list| Self { list, game: None, solver_memory: 0 }))
    }

    fn answer(&mut self, mut context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        match request {
            Some(Request::Start { .. }) => Ok(Search::Done(Reply::Ready)),
            Some(Request::Words(batch)) => self.list.add(context, batch),
            Some(&Request::NewGame { settings, secret }) => {
                self.start(&mut context, settings, secret).map(Search::Done)
            }
            _ if self.list.is_loading() => self.list.load(context),
            _ => self.play(context, request),
        }
    }

    fn memory_used(&self) -> u64 {
        self.list.memory_used() + self.solver_memory
    }
}

impl State {
    /// A new game that is refused leaves the old one as it was.
    #[inline(never)]
    fn start(
        &mut self,
        context: &mut Context<'_>,
        settings: Settings,
        secret: Option<Word>,
    ) -> Result<Reply, Fault> {
        let List { words, letters, copy, flash, .. } = &self.list;
        let fits = context.require(memory_needed(*words, *letters, settings.strategy));
        let (solver, bytes) = if let Some(copy) = *copy {
            let (list, memory) = WordList::resume(context.memory, copy)?;
            if list.len() < *words {
                return Err(Fault::OutOfOrder);
            } else if secret.is_some_and(|secret| list.index_of(&secret).is_none()) {
                return Ok(Reply::Rejected(Breach::SecretNotListed));
            }
            fits?;
            let solver = Solver::new(memory, &list, settings)?;
            (AnySolver::InMemory(solver.state), solver.memory_used())
        } else {
            let (dictionary, memory) = flash.split(context.memory, context.flash)?;
            let bytes = InPlaceSolver::memory_wanted(*letters).min(memory.len() as u64);
            let mut state = InPlaceState::new(*letters, settings.allowance, settings.effort);
            let solver = InPlaceGame::resume(memory, dictionary, &mut state)?;
            if settings.strategy != Strategy::Best {
                return fits.and(Err(Fault::OutOfRange));
            } else if secret.is_some_and(|secret| !solver.lists(&secret)) {
                return Ok(Reply::Rejected(Breach::SecretNotListed));
            }
            (AnySolver::InFlash(state), bytes)
        };
        (self.game, self.solver_memory) = (Some((solver, GameSession::new(secret))), bytes);
        Ok(Reply::Ready)
    }

    /// Starts a request of the game, or goes on with the last one.
    #[inline(never)]
    fn play(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Context { memory, flash, steps, .. } = context;
        match (self.list.copy, &mut self.game) {
            (Some(copy), Some((AnySolver::InMemory(state), game))) => {
                let (list, memory) = WordList::resume(memory, copy)?;
                let solver = &mut Solver::resume(memory, &list, state)?;
                let outcome = game.handle(solver, request, steps);
                *state = solver.state;
                outcome.map_err(|fault| match fault {
                    Fault::OutOfMemory(lack) => lack.after(self.list.memory_used()).into(),
                    fault => fault,
                })
            }
            (_, Some((AnySolver::InFlash(state), game))) => {
                let (dictionary, memory) = self.list.flash.split(memory, flash)?;
                game.handle(&mut InPlaceGame::resume(memory, dictionary, state)?, request, steps)
            }
            _ => Err(Fault::OutOfOrder),
        }
    }
}
