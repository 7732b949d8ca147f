//! One game on a list that is complete.

use super::{Branches, Breach, Places, Reply, Request, Standing};
use crate::engine::Fault;
use crate::engine::session::Outcome;
use crate::guess_word::{Answer, Guesser, PlayError, Status, Turn};
use crate::{OutOfMemory, Progress, Search, Word};

/// What is left to do of a request.
enum Task {
    /// Choose the solver's guess, and then reply with it or make it.
    Hint,
    Guess,
    Hear(Turn),
    /// Add the candidates from this place on to those found.
    List(u16, Places),
    /// How many of the candidates the plan wins so far. Its first branch counts them.
    Plan {
        won: u32,
        candidates: u32,
    },
}

/// All of a game but its solver.
pub(super) struct GameSession {
    secret: Option<Word>,
    task: Task,
}

impl GameSession {
    pub fn new(secret: Option<Word>) -> Self {
        Self { secret, task: Task::Hint }
    }

    /// Starts `request`, or goes on with the last one.
    pub fn handle(
        &mut self,
        guesser: &mut dyn Guesser,
        request: Option<&Request>,
        steps: &mut u32,
    ) -> Outcome<Reply> {
        let rejected = |breach| Ok(Search::Done(Reply::Rejected(breach)));
        match (request, &self.task) {
            (None, _) | (Some(Request::Plan), Task::Plan { .. }) => {}
            (_, Task::Plan { .. }) => return Err(Fault::OutOfOrder),
            (Some(Request::Plan), _) => self.task = Task::Plan { won: 0, candidates: 0 },
            (Some(&Request::Candidates { from }), _) => {
                self.task = Task::List(from, Places::new());
            }
            _ if guesser.standing().0.status() != Status::Playing => {
                return rejected(Breach::GameOver);
            }
            (Some(request), _) => self.task = self.turn_for(request, guesser)?,
        }
        self.advance(guesser, steps).or_else(|error| match error {
            PlayError::OutOfMemory(lack) => Err(lack.into()),
            PlayError::GameOver(_) => rejected(Breach::GameOver),
            PlayError::Contradiction(_) => rejected(Breach::Contradiction),
        })
    }

    fn turn_for(&self, request: &Request, guesser: &dyn Guesser) -> Result<Task, Fault> {
        Ok(match (request, &self.secret) {
            (Request::Hint, _) => Task::Hint,
            (Request::Guess(None), Some(_)) => Task::Guess,
            (&Request::Guess(Some(guess)), Some(secret)) => {
                let answer = Answer::new(&guess, secret, guesser.lists(&guess));
                Task::Hear(Turn { guess, answer })
            }
            (&Request::Hear { guess, answer }, None) => Task::Hear(Turn { guess, answer }),
            _ => return Err(Fault::OutOfOrder),
        })
    }

    fn advance(
        &mut self,
        guesser: &mut dyn Guesser,
        steps: &mut u32,
    ) -> Result<Search<Reply>, PlayError> {
        loop {
            match &mut self.task {
                Task::Hint | Task::Guess => match (guesser.next_guess(steps)?, &self.secret) {
                    (Search::Done((guess, _)), Some(secret))
                        if matches!(self.task, Task::Guess) =>
                    {
                        let answer = Answer::new(&guess, secret, true);
                        self.task = Task::Hear(Turn { guess, answer });
                    }
                    (hint, _) => {
                        return Ok(hint.map(|(guess, outlook)| Reply::Hint { guess, outlook }));
                    }
                },
                &mut Task::Hear(turn) => {
                    return Ok(guesser.take_in(&turn, steps)?.map(|()| {
                        let (scorecard, candidates) = guesser.standing();
                        let (status, guesses_left) = (scorecard.status(), scorecard.guesses_left());
                        Reply::Answered(Standing { turn, status, guesses_left, candidates })
                    }));
                }
                Task::List(from, found) => match guesser.next_candidate(*from, steps) {
                    Search::Done(Some(place)) if found.push(place).is_ok() => *from = place + 1,
                    end => return Ok(end.map(|_| Reply::Candidates(found.clone()))),
                },
                Task::Plan { won, candidates } => {
                    return Ok(Search::Done(plan(guesser, won, candidates, steps)?));
                }
            }
        }
    }
}

/// The branches that one slice settles.
#[inline(never)]
fn plan(
    guesser: &mut dyn Guesser,
    won: &mut u32,
    candidates: &mut u32,
    steps: &mut u32,
) -> Result<Reply, OutOfMemory> {
    let mut branches = Branches::new();
    let progress = loop {
        let so_far = Progress::new(*won, *candidates);
        if branches.is_full() {
            break Some(so_far);
        }
        match guesser.next_branch(steps)? {
            Search::Done(Some(branch)) => {
                *won += u32::from(branch.can_win);
                *candidates = u32::from(branch.candidates).max(*candidates);
                branches.push(branch).ok();
            }
            Search::Done(None) => break None,
            // The first guess may take a long proof, which has a progress of its own.
            Search::Working(first) => break Some(if *candidates == 0 { first } else { so_far }),
        }
    };
    Ok(Reply::Plan { branches, progress })
}
