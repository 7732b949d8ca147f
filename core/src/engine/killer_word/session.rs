//! Answers Killer Word's requests.
//!
//! A request starts a [`Task`], and the end of one task may start the next. The larger handlers
//! are never inlined, so that a chip's stack holds one's locals at a time.

use super::scan::{Count, Words};
use super::{Reply, Request};
use crate::dictionary::{Check, Dictionary, Header};
use crate::engine::session::{Context, Outcome, Session};
use crate::engine::{Fault, WordBatch};
use crate::killer_word::{
    Board, CallError, DictionarySize, InPlaceSolver, Killer, LetterOrder, Paging, Round, Solver,
    SolverState,
};
use crate::{Letter, Search, Word};

#[derive(Default)]
pub(in crate::engine) struct State {
    source: Source,
    round: Option<Round>,
    task: Option<Task>,
    memory_used: u64,
}

/// Where the dictionary is.
#[derive(Default)]
enum Source {
    #[default]
    None,
    Checking(Check),
    Flash(Header),
    Uploaded(SolverState),
}

#[allow(clippy::large_enum_variant, reason = "there is no heap")]
enum Task {
    Solve(LetterOrder),
    Page(Paging),
    Count(Count, Purpose),
}

/// What words are being counted for.
#[derive(Clone, Copy)]
enum Purpose {
    /// To see that the secret is one of them.
    Choose(Word),
    Begin,
    Called(Letter),
    Sean(LetterOrder),
    Hint,
    Survey,
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn admit(context: &Context<'_>, request: &Request) -> Result<(), Fault> {
        match *request {
            Request::Load(size) => context.require(Solver::memory_needed(size)),
            Request::OpenFlash(_) => Ok(()),
            _ => Err(Fault::OutOfOrder),
        }
    }

    fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        match *request {
            Request::Load(size) => {
                Self::admit(&context, request)?;
                self.load(context.memory, size)?;
                Ok(Search::Done(Reply::Accepted))
            }
            Request::OpenFlash(digest) => {
                self.open(context.flash, digest);
                Ok(self.check(context))
            }
            _ => self.work(context, Some(request)),
        }
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        match self.source {
            Source::Checking(_) => Ok(self.check(context)),
            _ => self.work(context, None),
        }
    }

    fn memory_used(&self) -> u64 {
        match &self.source {
            Source::Uploaded(solver) => solver.memory_used(),
            _ => self.memory_used,
        }
    }
}

impl State {
    #[inline(never)]
    fn load(&mut self, memory: &mut [u8], size: DictionarySize) -> Result<(), Fault> {
        self.replace(Source::None);
        self.source = Source::Uploaded(Solver::new(memory, size)?.suspend());
        Ok(())
    }

    #[inline(never)]
    fn open(&mut self, flash: &[u8], digest: u64) {
        self.replace(Check::with_digest(flash, digest).map_or(Source::None, Source::Checking));
    }

    fn replace(&mut self, source: Source) {
        (self.source, self.round, self.memory_used) = (source, None, 0);
    }

    #[inline(never)]
    fn check(&mut self, Context { flash, steps, .. }: Context<'_>) -> Search<Reply> {
        if let Source::Checking(check) = &mut self.source {
            match check.advance(flash, steps) {
                Ok(Search::Working(progress)) => return Search::Working(progress),
                Ok(Search::Done(header)) if Dictionary::resume(flash, header).word_count() > 0 => {
                    self.source = Source::Flash(header);
                    return Search::Done(Reply::Accepted);
                }
                _ => self.source = Source::None,
            }
        }
        Search::Done(Reply::NoDictionary)
    }

    /// Starts `request` on the dictionary, or goes on with the task.
    fn work(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Context { memory, flash, steps, .. } = context;
        let words = &mut match self.source {
            Source::Uploaded(state) => Words::Uploaded(Solver::resume(memory, state)?),
            Source::Flash(header) => Words::Flash(Dictionary::resume(flash, header), memory),
            Source::None | Source::Checking(_) => return Err(Fault::OutOfOrder),
        };
        let mut outcome = request.map_or(Ok(None), |request| self.begin(words, request));
        let outcome = loop {
            match outcome.transpose() {
                Some(outcome) => break outcome,
                None => outcome = self.advance(words, steps),
            }
        };
        if let Words::Uploaded(solver) = words {
            self.source = Source::Uploaded(solver.suspend());
        }
        outcome
    }

    /// Answers at once, or sets a task.
    #[inline(never)]
    fn begin(&mut self, words: &mut Words<'_>, request: &Request) -> Step {
        self.task = Some(match (request, &mut *words) {
            (Request::Words(batch), Words::Uploaded(solver)) => return add(solver, batch),
            (_, Words::Uploaded(solver)) if solver.word_count() < solver.size().words() => {
                return Err(Fault::OutOfOrder);
            }
            (&Request::Solve(order), Words::Uploaded(_)) => Task::Solve(order),
            (&Request::Solve(order), Words::Flash(..)) => Task::Page(Paging::new(order)),
            (&Request::Choose(word), _) => {
                return self.count(Board::showing(&word), Purpose::Choose(word));
            }
            (Request::Survey(board), _) => return self.count(board.clone(), Purpose::Survey),
            (&Request::Call(letter), _) => return self.call(letter),
            (&Request::LetSeanCall(order), _) => return self.count_round(Purpose::Sean(order)),
            (Request::Hint, _) => return self.count_round(Purpose::Hint),
            _ => return Err(Fault::OutOfOrder),
        });
        Ok(None)
    }

    /// Works on the task until the steps run out, it has the answer, or it has set the next task.
    #[inline(never)]
    fn advance(&mut self, words: &mut Words<'_>, steps: &mut u32) -> Step {
        match (self.task.as_mut().ok_or(Fault::OutOfOrder)?, words) {
            (Task::Solve(order), Words::Uploaded(solver)) => found(solver.spend(order, steps)),
            (Task::Page(paging), Words::Flash(dictionary, memory)) => {
                let search = paging.run(memory, dictionary, steps)?;
                self.memory_used =
                    InPlaceSolver::memory_wanted(dictionary).min(memory.len() as u64);
                found(search)
            }
            (Task::Count(count, _), words) => match count.run(words, steps) {
                Search::Working(progress) => Ok(Some(Search::Working(progress))),
                Search::Done(()) => self.conclude_count(),
            },
            _ => Err(Fault::OutOfOrder),
        }
    }

    #[inline(never)]
    fn conclude_count(&mut self) -> Step {
        let Some(Task::Count(Count { position, survey, .. }, purpose)) = &self.task else {
            return Err(Fault::OutOfOrder);
        };
        // A guesser has no letter to call only when the word is complete.
        let complete = Reply::Illegal(CallError::Complete);
        answer(match *purpose {
            Purpose::Choose(_) if survey.words_left() == 0 => Reply::UnknownWord,
            Purpose::Choose(secret) => return self.start_round(secret),
            Purpose::Begin => Reply::Position(position.clone()),
            Purpose::Called(letter) => Reply::Called(letter, position.clone()),
            Purpose::Sean(order) => match survey.seans_call(&order) {
                Some(letter) => return self.call(letter),
                None => complete,
            },
            Purpose::Hint => survey
                .safest_call()
                .map_or(complete, |(letter, holders)| Reply::Hint { letter, holders }),
            Purpose::Survey => Reply::Survey(survey.clone()),
        })
    }

    fn start_round(&mut self, secret: Word) -> Step {
        self.round = Some(Round::new(secret));
        self.count_round(Purpose::Begin)
    }

    fn call(&mut self, letter: Letter) -> Step {
        match self.round.as_mut().ok_or(Fault::OutOfOrder)?.call(letter) {
            Ok(_) => self.count_round(Purpose::Called(letter)),
            Err(error) => answer(Reply::Illegal(error)),
        }
    }

    fn count_round(&mut self, purpose: Purpose) -> Step {
        self.count(self.round.as_ref().ok_or(Fault::OutOfOrder)?.board().clone(), purpose)
    }

    #[inline(never)]
    #[expect(clippy::unnecessary_wraps, reason = "its callers end with it")]
    fn count(&mut self, board: Board, purpose: Purpose) -> Step {
        self.task = Some(Task::Count(Count::new(board), purpose));
        Ok(None)
    }
}

/// The outcome of the request, or `None` while a task has steps to go on with.
type Step = Result<Option<Search<Reply>>, Fault>;

#[expect(clippy::unnecessary_wraps, reason = "its callers end with it")]
const fn answer(reply: Reply) -> Step {
    Ok(Some(Search::Done(reply)))
}

fn found(search: Search<Option<Killer>>) -> Step {
    match search {
        Search::Working(progress) => Ok(Some(Search::Working(progress))),
        Search::Done(killer) => answer(Reply::Killer(killer.ok_or(Fault::OutOfOrder)?)),
    }
}

#[inline(never)]
fn add(solver: &mut Solver<'_>, batch: &WordBatch) -> Step {
    for word in batch.words() {
        solver.add(&word).map_err(|_| Fault::OutOfRange)?;
    }
    answer(Reply::Accepted)
}
