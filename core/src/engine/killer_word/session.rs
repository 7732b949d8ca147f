//! Answers Killer Word's requests.
//!
//! The handlers are never inlined, so that a chip's stack holds one's locals at a time.

use super::{Position, Reply, Request};
use crate::engine::session::{Context, Outcome, Session};
use crate::engine::{Fault, WordBatch};
use crate::killer_word::{Board, CallError, LetterOrder, Round, Solver, SolverState, Survey};
use crate::{Letter, Search, Word};

#[derive(Default)]
pub(in crate::engine) struct State {
    solver: Option<SolverState>,
    round: Option<Round>,
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        let mut solver = match (request, self.solver) {
            (&Request::Load(size), _) => {
                *self = Self::default();
                Solver::new(context.memory, size)?
            }
            (_, Some(state)) => Solver::resume(context.memory, state)?,
            (_, None) => return Err(Fault::OutOfOrder),
        };
        let outcome = self.answer(&mut solver, request, context.slice);
        self.solver = Some(solver.suspend());
        outcome
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        let order =
            self.solver.and_then(|solver| solver.paused_order()).ok_or(Fault::OutOfOrder)?;
        self.handle(context, &Request::Solve(order))
    }

    fn memory_used(&self) -> u64 {
        self.solver.map_or(0, |solver| solver.memory_used())
    }
}

impl State {
    fn answer(&mut self, solver: &mut Solver<'_>, request: &Request, steps: u32) -> Outcome<Reply> {
        Ok(Search::Done(match request {
            Request::Load(_) => Reply::Accepted,
            Request::Words(batch) => add(solver, batch)?,
            _ if solver.word_count() < solver.size().words() => return Err(Fault::OutOfOrder),
            Request::Solve(order) => return solve(solver, order, steps),
            Request::Choose(word) => self.choose(solver, word),
            Request::Draw { seed } => self.choose(solver, &draw(solver, *seed)?),
            Request::Call(letter) => self.call(solver, Some(*letter))?,
            Request::LetSeanCall(order) => {
                self.call(solver, self.survey(solver)?.seans_call(order))?
            }
            Request::Hint => match self.survey(solver)?.safest_call() {
                Some((letter, holders)) => Reply::Hint { letter, holders },
                None => Reply::Illegal(CallError::Complete),
            },
        }))
    }

    #[inline(never)]
    fn choose(&mut self, solver: &Solver<'_>, secret: &Word) -> Reply {
        if !solver.words_of_length(secret.len()).any(|word| word == *secret) {
            return Reply::UnknownWord;
        }
        Reply::Position(position(solver, self.round.insert(Round::new(*secret)).board()))
    }

    /// A guesser has no letter to call only when the word is complete.
    #[inline(never)]
    fn call(&mut self, solver: &Solver<'_>, letter: Option<Letter>) -> Result<Reply, Fault> {
        let round = self.round.as_mut().ok_or(Fault::OutOfOrder)?;
        let Some(letter) = letter else { return Ok(Reply::Illegal(CallError::Complete)) };
        Ok(match round.call(letter) {
            Ok(_) => Reply::Called(letter, position(solver, round.board())),
            Err(error) => Reply::Illegal(error),
        })
    }

    #[inline(never)]
    fn survey(&self, solver: &Solver<'_>) -> Result<Survey, Fault> {
        let board = self.round.as_ref().ok_or(Fault::OutOfOrder)?.board();
        Ok(Survey::new(board, solver.words_of_length(board.cells().len())))
    }
}

#[inline(never)]
fn add(solver: &mut Solver<'_>, batch: &WordBatch) -> Result<Reply, Fault> {
    for word in batch.words() {
        word.ok().and_then(|word| solver.add(&word).ok()).ok_or(Fault::OutOfRange)?;
    }
    Ok(Reply::Accepted)
}

#[inline(never)]
fn draw(solver: &Solver<'_>, seed: u64) -> Result<Word, Fault> {
    let index = oorandom::Rand32::new(seed).rand_range(0..solver.word_count() as u32);
    solver.word(index as usize).ok_or(Fault::OutOfOrder)
}

#[inline(never)]
fn solve(solver: &mut Solver<'_>, order: &LetterOrder, steps: u32) -> Outcome<Reply> {
    match solver.find_killer(order, steps) {
        Search::Working(progress) => Ok(Search::Working(progress)),
        Search::Done(killer) => Ok(Search::Done(Reply::Killer(killer.ok_or(Fault::OutOfOrder)?))),
    }
}

#[inline(never)]
fn position(solver: &Solver<'_>, board: &Board) -> Position {
    let mut position =
        Position { board: board.clone(), words_left: 0, examples: heapless::Vec::new() };
    for mut word in solver.words_of_length(board.cells().len()).filter(|word| board.admits(word)) {
        position.words_left += 1;
        for example in &mut position.examples {
            if word < *example {
                core::mem::swap(example, &mut word);
            }
        }
        // When the list is full, what falls off its end is not wanted.
        position.examples.push(word).ok();
    }
    position
}
