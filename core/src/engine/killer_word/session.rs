//! Answers Killer Word's requests.
//!
//! The larger handlers are never inlined, so that a chip's stack holds one's locals at a time.

use super::{Reply, Request};
use crate::dictionary::Walk;
use crate::engine::session::{Context, Outcome, Session};
use crate::engine::words::Words;
use crate::engine::{Fault, WordSource};
use crate::killer_word::{
    Board, InPlaceSolver, Killer, LetterOrder, Paging, Solver, SolverState, Survey,
};
use crate::{Search, Word};

#[derive(Default)]
pub(in crate::engine) struct State {
    /// The dictionary, unless it is the one in flash.
    uploaded: Option<SolverState>,
    flash: Words,
    task: Task,
    memory_used: u64,
}

#[derive(Default)]
#[allow(clippy::large_enum_variant, reason = "there is no heap")]
enum Task {
    #[default]
    Check,
    Solve(LetterOrder),
    Page(Paging),
    Count(Count),
}

/// A survey, and how far it has come among the uploaded words or in flash.
struct Count {
    board: Board,
    survey: Survey,
    next: u32,
    walk: Option<Walk>,
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        match *request {
            Request::Load(size) => context.require(Solver::memory_needed(size))?,
            Request::OpenFlash(_) => {}
            _ => return Ok(None),
        }
        Ok(Some(Self::default()))
    }

    fn answer(&mut self, mut context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        if let Some(request) = request
            && !self.begin(&mut context, request)?
        {
            return Ok(Search::Done(Reply::Accepted));
        }
        match self.uploaded {
            Some(state) => self.work_in_memory(&mut context, state),
            None => self.work_in_flash(context),
        }
    }

    fn memory_used(&self) -> u64 {
        self.uploaded.as_ref().map_or(self.memory_used, |state| state.memory_used)
    }
}

impl State {
    /// Carries out an upload, or sets a task and says so.
    #[inline(never)]
    fn begin(&mut self, context: &mut Context<'_>, request: &Request) -> Result<bool, Fault> {
        self.task = match (request, self.uploaded) {
            (&Request::Load(size), _) => {
                self.uploaded = Some(Solver::new(context.memory, size)?.state);
                return Ok(false);
            }
            (Request::Words(batch), Some(state)) => {
                let solver = &mut Solver::resume(context.memory, state)?;
                let added = batch.words().try_for_each(|word| solver.add(&word));
                self.uploaded = Some(solver.state);
                return added.or(Err(Fault::OutOfRange)).and(Ok(false));
            }
            (&Request::OpenFlash(digest), _) => {
                self.flash = Words::new(WordSource::Flash(digest), context.flash);
                Task::Check
            }
            (&Request::Solve(order), Some(_)) => Task::Solve(order),
            (&Request::Solve(order), None) => Task::Page(Paging::new(order)),
            (Request::Survey(board), _) => Task::Count(Count {
                board: board.clone(),
                survey: Survey::EMPTY,
                next: 0,
                walk: None,
            }),
            _ => return Err(Fault::OutOfOrder),
        };
        Ok(true)
    }

    #[inline(never)]
    fn work_in_memory(&mut self, context: &mut Context<'_>, state: SolverState) -> Outcome<Reply> {
        let solver = &mut Solver::resume(context.memory, state)?;
        let outcome = match &mut self.task {
            _ if !solver.is_full() => Err(Fault::OutOfOrder),
            Task::Solve(order) => found(solver.spend(order, context.steps)),
            Task::Count(count) => Ok(count
                .run(|Count { board, next, .. }| solver.next_admitted(board, next, context.steps))),
            _ => Err(Fault::OutOfOrder),
        };
        self.uploaded = Some(solver.state);
        outcome
    }

    #[inline(never)]
    fn work_in_flash(&mut self, mut context: Context<'_>) -> Outcome<Reply> {
        if let Task::Check = self.task {
            let reply = |is_sound| if is_sound { Reply::Accepted } else { Reply::NoDictionary };
            return Ok(self.flash.check(&mut context).map(reply));
        }
        let (dictionary, memory) = self.flash.split(context.memory, context.flash)?;
        match &mut self.task {
            Task::Page(paging) => {
                let search = paging.run(memory, &dictionary, context.steps)?;
                self.memory_used =
                    InPlaceSolver::memory_wanted(&dictionary).min(memory.len() as u64);
                found(search)
            }
            Task::Count(count) => Ok(count.run(|Count { board, walk, .. }| {
                let walk = walk.get_or_insert_with(|| board.walk(&dictionary));
                board.next_admitted(walk, &dictionary, context.steps)
            })),
            _ => Err(Fault::OutOfOrder),
        }
    }
}

impl Count {
    /// `next` gives the next word that agrees with the board.
    #[inline(never)]
    fn run(&mut self, mut next: impl FnMut(&mut Self) -> Search<Option<Word>>) -> Search<Reply> {
        loop {
            match next(self) {
                Search::Done(Some(word)) => self.survey.count(&self.board, &word),
                end => return end.map(|_| Reply::Survey(self.survey.clone())),
            }
        }
    }
}

fn found(search: Search<Option<Killer>>) -> Outcome<Reply> {
    Ok(match search {
        Search::Working(progress) => Search::Working(progress),
        Search::Done(killer) => Search::Done(Reply::Killer(killer.ok_or(Fault::OutOfOrder)?)),
    })
}
