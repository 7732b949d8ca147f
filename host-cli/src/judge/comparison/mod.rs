//! Runs several solvers on the same cases, and ranks them.

mod difference;
pub mod json;
mod ranking;
pub mod table;

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::time::Duration;

use super::cases::{Cases, Origin};
use super::factors::Factors;
use super::process::Program;
use super::side_by_side::side_by_side;
use super::trial::{self, EXCERPT, Outcome, Tally};
use super::{Problem, Scoring};
use crate::status::{Failure, Result};

/// The verdict on a solver that the judge could not start or watch.
const NOT_RUN: &str = "not-run";

/// A solver, and the name that it is ranked under.
pub struct Entrant<'a> {
    pub name: &'a str,
    /// Or else why there is none, such as a compile error.
    pub program: Result<Program<'a>, &'a str>,
}

/// What one solver made of one case.
#[derive(Clone, Default)]
struct Attempt {
    rejection: Option<Rejection>,
    tally: Tally,
    /// Empty unless it was accepted.
    factors: Factors,
    cpu: Duration,
    memory: u64,
}

/// Why an attempt was not accepted.
#[derive(Clone, Default)]
struct Rejection {
    verdict: &'static str,
    reason: String,
    /// The end of the solver's standard error.
    stderr: String,
}

impl Attempt {
    fn make<G: Problem>(entrant: &Entrant<'_>, input: &G::Input) -> Result<Self> {
        let mut record = G::Record::default();
        let run = |program| trial::run::<G>(program, input, &mut record, EXCERPT);
        match entrant.program.map_err(Failure::unable).and_then(run) {
            Ok(Outcome { ruling, ending, tally, .. }) => {
                let factors =
                    ruling.as_ref().map(|_| G::factors(input, &record)).unwrap_or_default();
                let rejection = ruling.err().map(|fault| Rejection {
                    verdict: fault.kind.name(),
                    reason: fault.reason,
                    stderr: ending.stderr,
                });
                Ok(Self { rejection, tally, factors, cpu: ending.cpu, memory: ending.memory })
            }
            Err(Failure::Unable(reason)) => {
                let tally = Tally { games: 1, lost: 1, total: G::forfeit(input) };
                let rejection = Rejection { verdict: NOT_RUN, reason, stderr: String::new() };
                Ok(Self { rejection: Some(rejection), tally, ..Self::default() })
            }
            Err(failure) => Err(failure),
        }
    }

    fn verdict(&self) -> &'static str {
        self.rejection.as_ref().map_or("accepted", |it| it.verdict)
    }

    /// None unless it was accepted.
    fn score(&self) -> Option<f64> {
        self.rejection.is_none().then(|| self.tally.mean())
    }
}

/// One case, with each solver's attempt at it.
struct Round {
    origin: Origin,
    attempts: Vec<Attempt>,
}

/// The cases that all the solvers have finished.
pub struct Comparison<'a> {
    scoring: Scoring,
    names: Vec<&'a str>,
    rounds: Vec<Round>,
}

impl<'a> Comparison<'a> {
    /// If something stops it, the cases finished so far come with the reason.
    pub fn run<G: Problem>(
        cases: &Cases<G>,
        entrants: &[Entrant<'a>],
        jobs: Option<NonZeroUsize>,
    ) -> (Self, Result<()>) {
        let solvers = entrants.len();
        // Case by case, so that a busy spell of the machine falls on all solvers alike.
        let attempt = |task: usize| {
            let (index, solver) = (task / solvers, task % solvers);
            Ok((index, solver, Attempt::make::<G>(&entrants[solver], &*cases.input(index)?)?))
        };
        let mut made = BTreeMap::new();
        let tasks = cases.len() * solvers;
        let ended = side_by_side("comparing", tasks, jobs, attempt, |(index, solver, it), _| {
            made.entry(index).or_insert_with(|| vec![None; solvers])[solver] = Some(it);
        });
        let rounds = made.into_iter().filter_map(|(index, attempts)| {
            let attempts = attempts.into_iter().collect::<Option<_>>()?;
            Some(Round { origin: cases.origin(index), attempts })
        });
        let names = entrants.iter().map(|entrant| entrant.name).collect();
        (Self { scoring: G::SCORING, names, rounds: rounds.collect() }, ended)
    }

    pub fn is_empty(&self) -> bool {
        self.rounds.is_empty()
    }

    /// The factors of a solver's score over all its accepted games.
    fn factors(&self, solver: usize) -> Factors {
        Factors::sum(self.rounds.iter().map(|round| &round.attempts[solver].factors))
    }

    /// A solver's score as a share of the best on the case: 1 for the best, and 0 for a failure.
    fn relative(&self, round: &Round, solver: usize) -> f64 {
        let Some(own) = round.attempts[solver].score() else { return 0.0 };
        let scores = round.attempts.iter().filter_map(Attempt::score);
        if self.scoring.is_a_cost() {
            share(scores.fold(own, f64::min), own)
        } else {
            share(own, scores.fold(own, f64::max))
        }
    }
}

/// `part / whole`, where nothing is all of nothing.
fn share(part: f64, whole: f64) -> f64 {
    if whole > 0.0 { part / whole } else { 1.0 }
}

#[cfg(test)]
impl Comparison<'_> {
    /// For each case, each solver's score, if it was accepted, and its milliseconds of CPU.
    fn of<const N: usize>(scoring: Scoring, cases: &[[(Option<u64>, u64); N]]) -> Self {
        let attempt = |(score, cpu): (Option<u64>, u64)| Attempt {
            rejection: score.is_none().then(Rejection::default),
            tally: Tally { games: 1, lost: score.is_none().into(), total: score.unwrap_or(0) },
            cpu: Duration::from_millis(cpu),
            ..Attempt::default()
        };
        let round = |(seed, case): (u64, &[_; N])| Round {
            origin: Origin::Seed { seed, size: "tiny" },
            attempts: case.map(attempt).into(),
        };
        Self { scoring, names: vec!["solver"; N], rounds: (0..).zip(cases).map(round).collect() }
    }
}
