//! Runs solvers on all the cases, side by side.

use std::collections::BTreeMap;

use indicatif::ProgressBar;
use parking_lot::Mutex;

use super::Problem;
use super::entrant::Entrant;
use super::fault::FaultKind;
use super::outcome::{EXCERPT, Outcome, Row};
use super::side_by_side::side_by_side;
use super::trial::Bench;
use crate::status::Result;

/// A solver that idles on this many cases in a row would only be waited for on the rest.
const MOST_IDLE_IN_A_ROW: usize = 3;

/// The cases that one solver has finished, by their numbers.
struct Sheet {
    rows: BTreeMap<usize, Row>,
    /// The first case that it need not be given.
    end: usize,
}

impl<G: Problem> Bench<'_, G> {
    /// Each solver's rows, in order. If something stops the run, they are of the cases that all
    /// have finished. `watch` sees each case's number and outcome as it comes, with its whole output.
    pub fn run(
        &self,
        entrants: &[Entrant],
        watch: impl Fn(usize, &Outcome, G::Record) -> Result<()> + Sync,
    ) -> (Vec<Vec<Row>>, Result<()>) {
        let (cases, jobs) = (self.cases.len(), self.args.jobs);
        let sheet = |_| Mutex::new(Sheet { rows: BTreeMap::new(), end: cases });
        let sheets: Vec<_> = entrants.iter().map(sheet).collect();
        // Case by case, so that a slow spell of the machine falls on all solvers alike.
        let judge = |task: usize, bar: &ProgressBar| {
            let (index, solver) = (task / entrants.len(), task % entrants.len());
            if index < sheets[solver].lock().end {
                let mut record = G::Record::default();
                let row =
                    self.row(index, |input| self.judge(&entrants[solver], input, &mut record))?;
                if let Some(fault) = row.outcome.fault() {
                    bar.set_message(format!("failed: {}", fault.kind));
                }
                watch(index, &row.outcome, record)?;
                sheets[solver].lock().add(index, row);
            }
            Ok(())
        };
        let ended = side_by_side("judging", cases * entrants.len(), jobs, judge);

        let mut sheets: Vec<_> = sheets.into_iter().map(Mutex::into_inner).collect();
        let ended = ended.and_then(|_| sheets.iter_mut().try_for_each(|it| self.skip_rest(it)));
        let is_whole = |index: &usize| sheets.iter().all(|sheet| sheet.rows.contains_key(index));
        let whole: Vec<_> = (0..cases).filter(is_whole).collect();
        let rows = |mut sheet: Sheet| whole.iter().filter_map(|it| sheet.rows.remove(it)).collect();
        (sheets.into_iter().map(rows).collect(), ended)
    }

    /// Other jobs had begun some of these cases. Which ones is luck, so none of them counts.
    fn skip_rest(&self, sheet: &mut Sheet) -> Result<()> {
        let reason = format!("it had idled on {MOST_IDLE_IN_A_ROW} cases in a row");
        for index in sheet.end..self.cases.len() {
            sheet.add(index, self.row(index, |input| Ok(Outcome::not_run::<G>(input, &reason)))?);
        }
        Ok(())
    }

    fn row(&self, index: usize, judge: impl FnOnce(&G::Input) -> Result<Outcome>) -> Result<Row> {
        let case = self.cases[index].clone();
        let input = case.input(&self.args.generator)?;
        Ok(Row { case, outcome: judge(&input)?, par: G::par(&input)? })
    }
}

impl Sheet {
    fn add(&mut self, index: usize, mut row: Row) {
        let kept = if row.outcome.ruling.is_ok() { 0 } else { EXCERPT };
        row.outcome.output = row.outcome.output.iter().take(kept).copied().collect();
        self.rows.insert(index, row);
        let idled = |at| self.rows.get(&at).is_some_and(|it| it.outcome.is(FaultKind::IdleLimit));
        for first in index.saturating_sub(MOST_IDLE_IN_A_ROW - 1)..=index {
            if (first..first + MOST_IDLE_IN_A_ROW).all(idled) {
                self.end = self.end.min(first + MOST_IDLE_IN_A_ROW);
            }
        }
    }
}
