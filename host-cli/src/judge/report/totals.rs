//! What some of a solver's cases add up to.

use std::time::Duration;

use indexmap::IndexMap;

use crate::judge::Scoring;
use crate::judge::cases::Origin;
use crate::judge::session::Row;
use crate::judge::trial::Tally;

#[derive(Default)]
pub struct Totals {
    pub cases: usize,
    pub accepted: usize,
    pub tally: Tally,
    pub cpu: Duration,
    /// The most that one case took.
    pub slowest: Duration,
    pub memory: u64,
}

impl Totals {
    pub fn of<'r>(rows: impl IntoIterator<Item = &'r Row>) -> Self {
        let mut totals = Self::default();
        rows.into_iter().for_each(|row| totals.add(row));
        totals
    }

    /// In the order that the sizes first appear. Input files have none.
    pub fn by_size<'r>(rows: impl IntoIterator<Item = &'r Row>) -> IndexMap<&'static str, Self> {
        let mut sizes = IndexMap::<_, Self>::new();
        for row in rows {
            if let Origin::Seed { size, .. } = row.origin {
                sizes.entry(size).or_default().add(row);
            }
        }
        sizes
    }

    fn add(&mut self, Row { outcome, .. }: &Row) {
        self.cases += 1;
        self.accepted += usize::from(outcome.ruling.is_ok());
        self.tally += outcome.tally;
        self.cpu += outcome.ending.cpu;
        self.slowest = self.slowest.max(outcome.ending.cpu);
        self.memory = self.memory.max(outcome.ending.memory);
    }

    /// The mean of a cost, or else the sum.
    pub fn score(&self, scoring: Scoring) -> f64 {
        if scoring.is_a_cost() { self.tally.mean() } else { self.tally.total as f64 }
    }

    /// The heading and the decimals for that score.
    pub fn score_column(scoring: Scoring) -> (&'static str, usize) {
        if scoring.is_a_cost() { ("mean", 2) } else { ("score", 0) }
    }

    pub fn mebibytes(&self) -> String {
        format!("{:.1} MiB", self.memory as f64 / f64::from(1 << 20))
    }
}
