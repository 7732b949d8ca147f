//! Runs solvers on all the cases, side by side.

use std::collections::BTreeMap;

use indicatif::ProgressBar;
use parking_lot::Mutex;

use super::Problem;
use super::bench::Bench;
use super::cases::Origin;
use super::entrant::Entrant;
use super::factors::Factors;
use super::fault::FaultKind;
use super::side_by_side::side_by_side;
use super::trial::{EXCERPT, Outcome};
use crate::status::Result;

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
}

impl<G: Problem> Bench<'_, G> {
    /// Each solver's rows, in order. If something stops the run, they are those finished so far.
    ///
    /// `watch` sees each row as it comes, with its whole output and its record.
    pub fn run(
        &self,
        entrants: &[Entrant],
        watch: impl Fn(&Row, G::Record, &ProgressBar) -> Result<()> + Sync,
    ) -> (Vec<Vec<Row>>, Result<()>) {
        let cases = self.cases.len();
        let sheet = |_| Mutex::new(Sheet { rows: BTreeMap::new(), end: cases });
        let sheets: Vec<_> = entrants.iter().map(sheet).collect();
        // Case by case, so that a slow spell of the machine falls on all solvers alike.
        let judge = |task: usize, bar: &ProgressBar| {
            let (index, solver) = (task / entrants.len(), task % entrants.len());
            if index < sheets[solver].lock().end {
                let (input, mut record) = (self.cases.input(index)?, G::Record::default());
                let outcome = self.judge(&entrants[solver], &input, &mut record)?;
                let row = self.row(index, &input, outcome, &record)?;
                watch(&row, record, bar)?;
                sheets[solver].lock().add(row);
            }
            Ok(())
        };
        let mut ended =
            side_by_side("judging", cases * entrants.len(), self.args.jobs, judge).map(drop);

        let mut all = Vec::new();
        for Sheet { mut rows, end } in sheets.into_iter().map(Mutex::into_inner) {
            // Other jobs had begun some later cases. Which ones is luck, so none of them counts.
            let skip = |index| self.skip(index).map(|row| _ = rows.insert(index, row));
            ended = ended.and_then(|()| (end..cases).try_for_each(skip));
            all.push(rows.into_values().collect());
        }
        (all, ended)
    }

    fn skip(&self, index: usize) -> Result<Row> {
        let input = self.cases.input(index)?;
        let reason = format!("it had idled on {MOST_IDLE_IN_A_ROW} cases in a row");
        self.row(index, &input, Outcome::not_run::<G>(&input, &reason), &G::Record::default())
    }

    fn row(
        &self,
        index: usize,
        input: &G::Input,
        outcome: Outcome,
        record: &G::Record,
    ) -> Result<Row> {
        let (factors, failing_bytes) = match outcome.ruling {
            Ok(_) => (G::factors(input, record), None),
            Err(_) => (Factors::default(), Some(input.to_string().len())),
        };
        let (origin, par) = (self.cases.origin(index), G::par(input)?);
        Ok(Row { index, origin, outcome, par, factors, failing_bytes })
    }
}

/// The cases that one solver has finished.
struct Sheet {
    rows: BTreeMap<usize, Row>,
    /// The first case that it need not be given.
    end: usize,
}

impl Sheet {
    fn add(&mut self, mut row: Row) {
        let (index, kept) = (row.index, if row.outcome.ruling.is_ok() { 0 } else { EXCERPT });
        row.outcome.output = row.outcome.output.iter().take(kept).copied().collect();
        self.rows.insert(index, row);
        let idled =
            |case| self.rows.get(&case).is_some_and(|it| it.outcome.is(FaultKind::IdleLimit));
        for first in index.saturating_sub(MOST_IDLE_IN_A_ROW - 1)..=index {
            if (first..first + MOST_IDLE_IN_A_ROW).all(idled) {
                self.end = self.end.min(first + MOST_IDLE_IN_A_ROW);
            }
        }
    }
}
