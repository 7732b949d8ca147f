//! One game on a list that is complete.
//!
//! The handlers are never inlined, so that a chip's stack holds the locals of only one.

use super::{Branches, Breach, Places, Reply, Request};
use crate::engine::Fault;
use crate::engine::session::Outcome;
use crate::guess_word::{
    Master, MasterState, Planner, PlayError, Settings, Solver, SolverState, Status, Turn, WordList,
};
use crate::{Search, Word};

pub(super) struct Game {
    solver: SolverState,
    master: Option<MasterState>,
    /// Whether the last request was for a hint.
    is_hinting: bool,
    memory_used: u64,
}

impl Game {
    /// Puts a new game in `place`, or leaves the old one as it was.
    #[inline(never)]
    pub fn start(
        place: &mut Option<Self>,
        memory: &mut [u8],
        list: &WordList<'_>,
        settings: Settings,
        secret: Option<&Word>,
    ) -> Result<Reply, Fault> {
        let master = match secret.map(|secret| Master::new(list, secret, settings.allowance())) {
            Some(None) => return Ok(Reply::Rejected(Breach::SecretNotListed)),
            master => master.flatten().map(|master| master.suspend()),
        };
        let solver = Solver::new(memory, list, settings)?;
        let memory_used = solver.memory_used();
        *place = Some(Self { solver: solver.suspend(), master, is_hinting: false, memory_used });
        Ok(Reply::Ready)
    }

    pub const fn is_hinting(&self) -> bool {
        self.is_hinting
    }

    pub const fn memory_used(&self) -> u64 {
        self.memory_used
    }

    pub fn handle(
        &mut self,
        memory: &mut [u8],
        list: &WordList<'_>,
        steps: u32,
        request: &Request,
    ) -> Outcome<Reply> {
        let mut solver = Solver::resume(memory, list, self.solver)?;
        let mut master = self.master.map(|state| Master::resume(list, state));
        let outcome = match request {
            Request::Plan => {
                let mut planner = Planner::new(solver);
                let reply = plan(&mut planner, steps);
                solver = planner.into_solver();
                reply.map(Search::Done)
            }
            _ if self.solver.is_planning() => Err(Fault::OutOfOrder),
            Request::Candidates { from } => Ok(Search::Done(candidates(&solver, *from))),
            _ => play(&mut solver, master.as_mut(), steps, request),
        };
        (self.solver, self.master) = (solver.suspend(), master.map(|master| master.suspend()));
        self.is_hinting = matches!(request, Request::Hint);
        outcome
    }
}

/// Answers the requests that need a game still in play.
#[inline(never)]
fn play(
    solver: &mut Solver<'_>,
    master: Option<&mut Master<'_>>,
    steps: u32,
    request: &Request,
) -> Outcome<Reply> {
    let hear = |solver: &mut Solver<'_>, guess: Word, answer| {
        solver.hear(&guess, answer)?;
        Ok(Search::Done(answered(solver, Turn { guess, answer })))
    };
    let result = match (request, master) {
        _ if solver.status() != Status::Playing => return Ok(rejected(Breach::GameOver)),
        (Request::Hint, _) => solver
            .choose(steps)
            .map(|search| search.map(|guess| Reply::Hint { guess, outlook: solver.outlook() })),
        (Request::Guess(None), Some(master)) => {
            solver.play(master, steps).map(|search| search.map(|turn| answered(solver, turn)))
        }
        (&Request::Guess(Some(guess)), Some(master)) => {
            master.guess(&guess).map_err(Into::into).and_then(|answer| hear(solver, guess, answer))
        }
        (&Request::Hear { guess, answer }, None) => hear(solver, guess, answer),
        _ => return Err(Fault::OutOfOrder),
    };
    result.or_else(|error| match error {
        PlayError::OutOfMemory(lack) => Err(lack.into()),
        PlayError::GameOver(_) => Ok(rejected(Breach::GameOver)),
        PlayError::Contradiction(_) => Ok(rejected(Breach::Contradiction)),
    })
}

const fn rejected(breach: Breach) -> Search<Reply> {
    Search::Done(Reply::Rejected(breach))
}

fn answered(solver: &Solver<'_>, turn: Turn) -> Reply {
    let (status, guesses_left) = (solver.status(), solver.guesses_left());
    Reply::Answered { turn, status, guesses_left, candidates: solver.candidates().len() as u16 }
}

#[inline(never)]
fn candidates(solver: &Solver<'_>, mut from: u16) -> Reply {
    // The solver's own order changes as it searches, so each word is sought afresh.
    Reply::Candidates(Places::fill(core::iter::from_fn(|| {
        let next = solver.candidates().filter(|&word| word >= from).min()?;
        from = next + 1;
        Some(next)
    })))
}

#[inline(never)]
fn plan(planner: &mut Planner<'_>, mut steps: u32) -> Result<Reply, Fault> {
    let mut last = Ok(Search::Working(planner.progress()));
    let branches = Branches::fill(core::iter::from_fn(|| {
        last = planner.spend(&mut steps);
        if let Ok(Search::Done(branch)) = last { branch } else { None }
    }));
    let progress = (last? != Search::Done(None)).then(|| planner.progress());
    Ok(Reply::Plan { branches, progress })
}
