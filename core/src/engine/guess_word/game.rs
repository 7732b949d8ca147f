//! One game on a list that is complete.

use super::guesser::Guesser;
use super::{Branches, Breach, Places, Reply, Request, Standing};
use crate::engine::Fault;
use crate::engine::session::Outcome;
use crate::guess_word::{Answer, GameOver, PlayError, Status, Turn};
use crate::{Progress, Search, Word};

/// What is left to do of a request.
enum Task {
    /// Choose the solver's guess, and then reply with it or make it.
    Hint,
    Guess,
    Hear(Turn),
    Candidates {
        from: u16,
    },
}

/// All of a game but its solver.
pub(super) struct GameSession {
    secret: Option<Word>,
    task: Task,
    /// The words that the task has listed so far.
    found: Places,
}

impl GameSession {
    pub fn new(secret: Option<Word>) -> Self {
        Self { secret, task: Task::Hint, found: Places::fill([]) }
    }

    /// Starts `request`, or goes on with the last one.
    pub fn handle(
        &mut self,
        guesser: &mut dyn Guesser,
        request: Option<&Request>,
        steps: &mut u32,
        reply: &mut Reply,
    ) -> Outcome<()> {
        let result = match request {
            Some(Request::Plan) => return plan(guesser, steps, reply).map(Search::Done),
            Some(request) if !self.begin(guesser, request)? => Err(GameOver.into()),
            _ => self.advance(guesser, steps, reply),
        };
        result.or_else(|error| match error {
            PlayError::OutOfMemory(lack) => Err(lack.into()),
            PlayError::GameOver(_) => Ok(reject(reply, Breach::GameOver)),
            PlayError::Contradiction(_) => Ok(reject(reply, Breach::Contradiction)),
        })
    }

    /// Sets the task. False if it is too late for one.
    #[inline(never)]
    fn begin(&mut self, guesser: &mut dyn Guesser, request: &Request) -> Result<bool, Fault> {
        self.task = match (request, self.secret) {
            _ if guesser.is_planning() => return Err(Fault::OutOfOrder),
            (&Request::Candidates { from }, _) => Task::Candidates { from },
            _ if guesser.standing().0 != Status::Playing => return Ok(false),
            (Request::Hint, _) => Task::Hint,
            (Request::Guess(None), Some(_)) => Task::Guess,
            (&Request::Guess(Some(guess)), Some(secret)) => Task::Hear(Turn {
                guess,
                answer: Answer::new(&guess, &secret, guesser.lists(&guess)),
            }),
            (&Request::Hear { guess, answer }, None) => Task::Hear(Turn { guess, answer }),
            _ => return Err(Fault::OutOfOrder),
        };
        if let Task::Candidates { .. } = self.task {
            guesser.begin_listing();
        }
        self.found = Places::fill([]);
        Ok(true)
    }

    fn advance(
        &mut self,
        guesser: &mut dyn Guesser,
        steps: &mut u32,
        reply: &mut Reply,
    ) -> Result<Search<()>, PlayError> {
        if let Task::Hint | Task::Guess = self.task {
            let guess = match guesser.choose(steps)? {
                Search::Working(progress) => return Ok(Search::Working(progress)),
                Search::Done(guess) => guess,
            };
            let (Task::Guess, Some(secret)) = (&self.task, &self.secret) else {
                *reply = Reply::Hint { guess, outlook: guesser.outlook() };
                return Ok(Search::Done(()));
            };
            self.task = Task::Hear(Turn { guess, answer: Answer::new(&guess, secret, true) });
        }
        self.conclude(guesser, steps, reply)
    }

    /// All that follows the choice of a guess, or needs none.
    #[inline(never)]
    fn conclude(
        &mut self,
        guesser: &mut dyn Guesser,
        steps: &mut u32,
        reply: &mut Reply,
    ) -> Result<Search<()>, PlayError> {
        Ok(match self.task {
            Task::Hear(turn) => guesser.hear(&turn, steps)?.map(|()| {
                let (status, guesses_left, candidates) = guesser.standing();
                *reply = Reply::Answered(Standing { turn, status, guesses_left, candidates });
            }),
            Task::Candidates { from } if guesser.list_candidates(from, &mut self.found, steps) => {
                *reply = Reply::Candidates(self.found.clone());
                Search::Done(())
            }
            _ => Search::Working(Progress::new(0, 0)),
        })
    }
}

pub(super) fn reject(reply: &mut Reply, breach: Breach) -> Search<()> {
    *reply = Reply::Rejected(breach);
    Search::Done(())
}

#[inline(never)]
fn plan(guesser: &mut dyn Guesser, steps: &mut u32, reply: &mut Reply) -> Result<(), Fault> {
    *reply = Reply::Plan { branches: Branches::fill([]), progress: None };
    if let Reply::Plan { branches, progress } = reply {
        while !branches.is_full() {
            match guesser.next_branch(steps)? {
                Search::Done(Some(branch)) => branches.push(branch),
                Search::Done(None) => return Ok(()),
                Search::Working(_) => break,
            };
        }
        *progress = Some(guesser.plan_progress());
    }
    Ok(())
}
