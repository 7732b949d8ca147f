//! Runs solvers on many inputs, side by side.

use std::collections::BTreeSet;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use super::Problem;
use super::cases::{Cases, Origin};
use super::factors::Factors;
use super::fault::FaultKind;
use super::side_by_side::side_by_side;
use super::trial::{self, EXCERPT, Outcome, Program};
use crate::status::{Failure, Result};

/// A solver that idles on this many cases in a row would only be waited for on the rest.
const MOST_IDLE_IN_A_ROW: usize = 3;

/// One case, judged.
pub struct Row {
    pub index: usize,
    pub origin: Origin,
    pub outcome: Outcome,
    /// Parlor's own score, in a game that reports it.
    pub par: Option<u64>,
    /// Empty unless it was accepted.
    pub factors: Factors,
    /// The length of the input's text, if the solver failed on it.
    pub failing_bytes: Option<usize>,
}

impl Row {
    /// None unless it was accepted.
    pub fn score(&self) -> Option<f64> {
        self.outcome.ruling.is_ok().then(|| self.outcome.tally.mean())
    }

    /// Failures first, and then in the cases' order.
    fn rank(&self) -> (bool, usize) {
        (self.outcome.ruling.is_ok(), self.index)
    }
}

/// The one game that is kept: the first that failed, or else the first.
pub struct Kept<G: Problem> {
    rank: (bool, usize),
    pub index: usize,
    pub transcript: Vec<u8>,
    pub record: G::Record,
}

/// The cases that one solver has finished, in order.
pub struct Session<G: Problem> {
    pub rows: Vec<Row>,
    pub kept: Option<Kept<G>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// A solver that cannot be started ends the job.
    Judging { keeps_transcript: bool },
    /// It spoils only its own rows.
    Comparing,
}

impl<G: Problem> Session<G> {
    /// Judges each program on every case. If something stops that, the cases finished so far come
    /// with the reason.
    pub fn run(
        cases: &Cases<G>,
        programs: &[Program<'_>],
        jobs: Option<NonZeroUsize>,
        purpose: Purpose,
    ) -> (Vec<Self>, Result<()>) {
        let mut sessions: Vec<_> =
            programs.iter().map(|_| Self { rows: Vec::new(), kept: None }).collect();
        let idling: Vec<_> = programs.iter().map(|_| Idling::default()).collect();
        // Case by case, so that a slow spell of the machine falls on all solvers alike.
        let judge = |task: usize| {
            let (index, solver) = (task / programs.len(), task % programs.len());
            if idling[solver].has_ended_before(index) {
                return Ok((solver, skip_case(cases, index)?, None));
            }
            let (row, kept) = judge_case(cases, index, programs[solver], purpose)?;
            idling[solver].note(&row);
            Ok((solver, row, Some(kept)))
        };
        let tasks = cases.len() * programs.len();
        let mut ended = side_by_side("judging", tasks, jobs, judge, |(solver, row, kept), bar| {
            if row.outcome.ruling.is_err() && purpose != Purpose::Comparing {
                bar.set_message(format!("failed: {}", row.outcome.verdict()));
            }
            let session = &mut sessions[solver];
            session.kept = session.kept.take().into_iter().chain(kept).min_by_key(|it| it.rank);
            session.rows.push(row);
        });
        for (session, idling) in sessions.iter_mut().zip(&idling) {
            session.rows.sort_by_key(|row| row.index);
            // Other jobs had begun some later cases. Which ones is luck, so none of them counts.
            let was_late = |row: &&mut Row| {
                !row.outcome.is(FaultKind::NotRun) && idling.has_ended_before(row.index)
            };
            let mut late = session.rows.iter_mut().filter(was_late);
            ended =
                ended.and(late.try_for_each(|row| skip_case(cases, row.index).map(|it| *row = it)));
        }
        (sessions, ended)
    }
}

/// The cases on which one solver has idled.
#[derive(Default)]
struct Idling(Mutex<BTreeSet<usize>>);

impl Idling {
    fn note(&self, row: &Row) {
        if row.outcome.is(FaultKind::IdleLimit) {
            self.0.lock().unwrap_or_else(PoisonError::into_inner).insert(row.index);
        }
    }

    fn has_ended_before(&self, index: usize) -> bool {
        let idle = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let starts_a_run = |&first: &usize| {
            (first..first + MOST_IDLE_IN_A_ROW).all(|it| it < index && idle.contains(&it))
        };
        idle.iter().any(starts_a_run)
    }
}

fn judge_case<G: Problem>(
    cases: &Cases<G>,
    index: usize,
    program: Program<'_>,
    purpose: Purpose,
) -> Result<(Row, Kept<G>)> {
    let input = cases.input(index)?;
    let mut record = G::Record::default();
    let keeps_all = purpose == Purpose::Judging { keeps_transcript: true };
    let bytes_kept = if keeps_all { usize::MAX } else { EXCERPT };
    let mut outcome = trial::run::<G>(program, &input, &mut record, bytes_kept)?;
    let transcript = std::mem::take(&mut outcome.output);
    let (factors, failing_bytes) = match &outcome.ruling {
        Ok(_) => (G::factors(&input, &record), None),
        Err(fault) if fault.kind == FaultKind::NotRun && purpose != Purpose::Comparing => {
            return Err(Failure::unable(&fault.reason));
        }
        Err(_) => {
            outcome.output.extend(transcript.iter().take(EXCERPT));
            (Factors::default(), Some(input.to_string().len()))
        }
    };
    let (origin, par) = (cases.origin(index), G::par(&input)?);
    let row = Row { index, origin, outcome, par, factors, failing_bytes };
    let kept = Kept { rank: row.rank(), index, transcript, record };
    Ok((row, kept))
}

fn skip_case<G: Problem>(cases: &Cases<G>, index: usize) -> Result<Row> {
    let input = cases.input(index)?;
    let reason = format!("it had idled on {MOST_IDLE_IN_A_ROW} cases in a row");
    let (origin, outcome) = (cases.origin(index), Outcome::not_run::<G>(&input, &reason));
    let par = G::par(&input)?;
    Ok(Row { index, origin, outcome, par, factors: Factors::default(), failing_bytes: None })
}
