//! Answers Killer Word's requests.
//!
//! The larger handlers are never inlined, so that a chip's stack holds one's locals at a time.

use super::{Reply, Request};
use crate::Search;
use crate::dictionary::Walk;
use crate::engine::session::{Context, Outcome, Session};
use crate::engine::words::Words;
use crate::engine::{Fault, WordBatch, WordSource};
use crate::killer_word::{
    Board, InPlaceSolver, Killer, LetterOrder, Paging, Solver, SolverState, Survey,
};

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
    /// With how far it has come, among the uploaded words or in flash.
    Survey(Board, Survey, u32, Option<Walk>),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        Ok(match *request {
            Request::Load(size) => {
                context.require(Solver::memory_needed(size))?;
                Some(Self::default())
            }
            Request::OpenFlash(digest) => {
                let flash = Words::new(WordSource::Flash(digest), context.flash);
                Some(Self { flash, ..Self::default() })
            }
            _ => None,
        })
    }

    fn answer(&mut self, mut context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        match (request, self.uploaded) {
            (Some(&Request::Load(size)), _) => {
                self.uploaded = Some(Solver::new(context.memory, size)?.state);
                return Ok(Search::Done(Reply::Accepted));
            }
            (Some(Request::Words(batch)), _) => return self.add(context.memory, batch),
            (Some(&Request::Solve(order)), Some(_)) => self.task = Task::Solve(order),
            (Some(&Request::Solve(order)), None) => self.task = Task::Page(Paging::new(order)),
            (Some(Request::Survey(board)), _) => {
                self.task = Task::Survey(board.clone(), Survey::EMPTY, 0, None);
            }
            (Some(Request::OpenFlash(_)) | None, _) => {}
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
    #[inline(never)]
    fn add(&mut self, memory: &mut [u8], batch: &WordBatch) -> Outcome<Reply> {
        let solver = &mut Solver::resume(memory, self.uploaded.ok_or(Fault::OutOfOrder)?)?;
        let added = batch.words().try_for_each(|word| solver.add(&word));
        self.uploaded = Some(solver.state);
        added.map(|()| Search::Done(Reply::Accepted)).or(Err(Fault::OutOfRange))
    }

    #[inline(never)]
    fn work_in_memory(&mut self, context: &mut Context<'_>, state: SolverState) -> Outcome<Reply> {
        let solver = &mut Solver::resume(context.memory, state)?;
        let outcome = match &mut self.task {
            _ if !solver.is_full() => Err(Fault::OutOfOrder),
            Task::Solve(order) => found(solver.spend(order, context.steps)),
            Task::Survey(board, survey, passed, _) => {
                let next = &mut || solver.next_admitted(board, passed, context.steps);
                Ok(survey.count_all(board, next).map(|whole| Reply::Survey(whole.clone())))
            }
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
            Task::Survey(board, survey, _, walk) => {
                let walk = walk.get_or_insert_with(|| board.walk(&dictionary));
                let next = &mut || board.next_admitted(walk, &dictionary, context.steps);
                Ok(survey.count_all(board, next).map(|whole| Reply::Survey(whole.clone())))
            }
            _ => Err(Fault::OutOfOrder),
        }
    }
}

fn found(search: Search<Option<Killer>>) -> Outcome<Reply> {
    Ok(search.ok_or(Fault::OutOfOrder)?.map(Reply::Killer))
}
