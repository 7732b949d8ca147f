//! Ranks several solvers that have run on the same cases.

pub mod csv;
mod difference;
pub mod json;
mod ranking;
pub mod table;

use itertools::Itertools;

use super::Scoring;
use super::cases::typical;
use super::factors::Factors;
use super::session::Row;

/// Each solver's attempt at one case.
type Round<'a> = Vec<&'a Row>;

/// The cases that all the solvers have finished.
pub struct Comparison<'a> {
    scoring: Scoring,
    names: &'a [String],
    rounds: Vec<Round<'a>>,
}

impl<'a> Comparison<'a> {
    /// `rows` has each solver's.
    pub fn new(scoring: Scoring, names: &'a [String], rows: &'a [Vec<Row>]) -> Self {
        let rounds = rows.iter().flatten().into_group_map_by(|row| row.index).into_values();
        let whole = rounds.filter(|round| round.len() == names.len());
        Self { scoring, names, rounds: whole.sorted_by_key(|round| round[0].index).collect() }
    }

    fn attempts(&self, solver: usize) -> impl Iterator<Item = &'a Row> {
        self.rounds.iter().map(move |round| round[solver])
    }

    /// The rounds that decide a rank.
    fn ranked(&self) -> Vec<&Round<'a>> {
        typical(&self.rounds, |round| &round[0].origin)
    }

    pub fn is_empty(&self) -> bool {
        self.rounds.is_empty()
    }

    /// The factors of a solver's score over all its accepted games.
    fn factors(&self, solver: usize) -> Factors {
        Factors::sum(self.attempts(solver).map(|row| &row.factors))
    }

    /// A solver's score as a share of the best on the case: 1 for the best, and 0 for a failure.
    fn relative(&self, round: &Round<'_>, solver: usize) -> f64 {
        let Some(own) = round[solver].score() else { return 0.0 };
        let scores = round.iter().filter_map(|row| row.score());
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
        use std::time::Duration;

        use super::cases::Origin;
        use super::fault::{Fault, FaultKind};
        use super::trial::{Outcome, Tally};
        use crate::system::Ending;

        let row = |index: usize, (score, cpu): (Option<u64>, u64)| Row {
            index,
            origin: Origin::Seed { seed: index as u64, size: "tiny", is_typical: true },
            outcome: Outcome {
                ruling: score.ok_or(Fault::new(FaultKind::WrongAnswer, "")),
                ending: Ending { cpu: Duration::from_millis(cpu), ..Ending::default() },
                tally: Tally { games: 1, lost: score.is_none().into(), total: score.unwrap_or(0) },
                output: Vec::new(),
                ignored_input: false,
                secret: None,
            },
            par: None,
            factors: Factors::default(),
            failing_bytes: None,
        };
        let rows = |solver| (0..cases.len()).map(|at| row(at, cases[at][solver])).collect();
        Self::new(scoring, vec!["solver".into(); N].leak(), (0..N).map(rows).collect_vec().leak())
    }
}
