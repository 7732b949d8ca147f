//! What came of a game, of a case, or of many cases.

use std::time::Duration;

use indexmap::IndexMap;

use super::Problem;
use super::cases::Case;
use super::factors::Factors;
use super::fault::{Fault, FaultKind, Ruling};
use crate::columns::Cell;

/// How much of a solver's output, or of its standard error, a report may show.
pub const EXCERPT: usize = 2048;

/// One case, judged.
pub struct Row {
    pub case: Case,
    pub outcome: Outcome,
    /// Parlor's own score, in a game that reports it.
    pub par: Option<u64>,
}

#[derive(Clone)]
pub struct Outcome {
    pub ruling: Ruling,
    pub totals: Totals,
    /// The beginning of what the solver printed.
    pub output: Vec<u8>,
    /// The end of its standard error.
    pub stderr: String,
    /// The length of the input's text, if that is a counter-example that can be shrunk.
    pub failing_bytes: Option<usize>,
    /// With every secret played, the number of the one that this tells of.
    pub secret: Option<usize>,
}

impl Outcome {
    /// One game, with nothing yet known of its run.
    pub fn new(ruling: Ruling, forfeit: u64, is_a_cost: bool) -> Self {
        let (won, sum) = (u64::from(ruling.is_ok()), *ruling.as_ref().unwrap_or(&forfeit));
        let game = Totals { cases: 1, games: 1, is_a_cost, ..Totals::default() };
        let totals = Totals { accepted: won, lost: 1 - won, sum, ..game };
        let (output, stderr) = Default::default();
        Self { ruling, totals, output, stderr, failing_bytes: None, secret: None }
    }

    pub fn not_run<G: Problem>(input: &G::Input, reason: &str) -> Self {
        let fault = Fault::new(FaultKind::NotRun, reason);
        Self::new(Err(fault), G::forfeit(input), G::SCORING.is_a_cost())
    }

    pub fn fault(&self) -> Option<&Fault> {
        self.ruling.as_ref().err()
    }

    pub fn verdict(&self) -> String {
        self.fault().map_or("accepted".into(), |fault| fault.kind.to_string())
    }

    pub fn is(&self, kind: FaultKind) -> bool {
        self.fault().is_some_and(|fault| fault.kind == kind)
    }

    /// The mean of its games, if it was accepted.
    pub fn score(&self) -> Option<f64> {
        self.ruling.is_ok().then(|| self.totals.score())
    }
}

/// What some games add up to.
#[derive(Clone, Default)]
pub struct Totals {
    pub cases: u64,
    pub accepted: u64,
    pub games: u64,
    pub lost: u64,
    /// The scores of the games won, and a [`Problem::forfeit`] for each other.
    pub sum: u64,
    /// Whether a lower score is better.
    pub is_a_cost: bool,
    /// Of the games won.
    pub factors: Factors,
    pub cpu: Duration,
    /// The most that one game took.
    pub slowest: Duration,
    pub memory: u64,
}

impl Totals {
    pub fn of<'r>(rows: impl IntoIterator<Item = &'r Row>) -> Self {
        let mut totals = Self::default();
        rows.into_iter().for_each(|row| totals.add(&row.outcome.totals));
        totals
    }

    /// In the order that the sizes first appear. Input files have none.
    pub fn by_size(rows: &[Row]) -> IndexMap<&'static str, Self> {
        let mut sizes = IndexMap::<_, Self>::new();
        for row in rows {
            if let Case::Seed { size, .. } = row.case {
                sizes.entry(size).or_default().add(&row.outcome.totals);
            }
        }
        sizes
    }

    pub fn add(&mut self, other: &Self) {
        self.cases += other.cases;
        self.accepted += other.accepted;
        self.games += other.games;
        self.lost += other.lost;
        self.sum += other.sum;
        self.is_a_cost = other.is_a_cost;
        self.factors.add(&other.factors);
        self.cpu += other.cpu;
        self.slowest = self.slowest.max(other.slowest);
        self.memory = self.memory.max(other.memory);
    }

    /// The mean of a cost, or else the sum.
    pub fn score(&self) -> f64 {
        self.sum as f64 / if self.is_a_cost { self.games as f64 } else { 1.0 }
    }

    pub fn cells(&self) -> [Cell; 5] {
        let (score, decimals) = if self.is_a_cost { ("mean", 2) } else { ("score", 0) };
        [
            ("accepted", format!("{}/{}", self.accepted, self.cases)),
            (score, format!("{:.decimals$}", self.score())),
            ("CPU", format!("{:.3} s", self.cpu.as_secs_f64())),
            ("slowest", format!("{:.3} s", self.slowest.as_secs_f64())),
            ("memory", format!("{:.1} MiB", self.memory as f64 / f64::from(1 << 20))),
        ]
    }
}
