//! A comparison as one JSON object, for scripts. Fields may be added, but none changes.

use std::io::{self, Write};
use std::time::Duration;

use serde::Serialize;

use super::Comparison;
use super::difference::{Difference, Measure};
use super::ranking::Standing;
use crate::judge::cases::Origin;
use crate::judge::factors::Factors;

#[derive(Serialize)]
struct Report<'a> {
    solvers: Vec<SolverRow<'a>>,
    difference: Option<Pair<'a>>,
}

#[derive(Serialize)]
struct SolverRow<'a> {
    rank: usize,
    index: usize,
    command: &'a str,
    accepted: usize,
    score: f64,
    #[serde(skip_serializing_if = "Factors::is_empty")]
    factors: Factors,
    relative: f64,
    cpu_seconds: f64,
    memory_bytes: u64,
    cases: Vec<Case<'a>>,
}

#[derive(Serialize)]
struct Case<'a> {
    #[serde(flatten)]
    origin: &'a Origin,
    verdict: &'a str,
    reason: Option<&'a str>,
    stderr: Option<&'a str>,
    score: Option<f64>,
    relative: f64,
    cpu_seconds: f64,
    memory_bytes: u64,
}

#[derive(Serialize)]
struct Pair<'a> {
    measure: Measure,
    ahead: Option<usize>,
    wins: [usize; 2],
    p_value: f64,
    more_than_noise: bool,
    cases: Vec<&'a Origin>,
}

pub fn write(comparison: &Comparison<'_>, out: &mut dyn Write) -> io::Result<()> {
    let solvers = comparison.ranking().iter().map(|it| solver(comparison, it)).collect();
    let report = Report { solvers, difference: comparison.difference().as_ref().map(pair) };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}

fn solver<'a>(comparison: &'a Comparison<'_>, standing: &Standing) -> SolverRow<'a> {
    let cases = comparison.rounds.iter().map(|round| {
        let attempt = round.attempts[standing.solver];
        let (fault, ending) = (attempt.outcome.ruling.as_ref().err(), &attempt.outcome.ending);
        Case {
            origin: round.origin,
            verdict: attempt.outcome.verdict(),
            reason: fault.map(|it| it.reason.as_str()),
            stderr: fault.map(|_| ending.stderr.as_str()),
            score: attempt.score(),
            relative: comparison.relative(round, standing.solver),
            cpu_seconds: seconds(ending.cpu),
            memory_bytes: ending.memory,
        }
    });
    SolverRow {
        rank: standing.rank,
        index: standing.solver,
        command: comparison.names[standing.solver],
        accepted: standing.accepted,
        score: standing.score,
        factors: comparison.factors(standing.solver),
        relative: standing.relative,
        cpu_seconds: seconds(standing.cpu),
        memory_bytes: standing.memory,
        cases: cases.collect(),
    }
}

fn pair<'a>(difference: &Difference<'a>) -> Pair<'a> {
    Pair {
        measure: difference.measure,
        ahead: difference.ahead,
        wins: difference.wins,
        p_value: difference.p_value,
        more_than_noise: difference.is_more_than_noise(),
        cases: difference.widest.iter().map(|round| round.origin).collect(),
    }
}

fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}
