//! What a solver's author is told about its failures.

use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;

use super::repeat::Repeat;
use crate::commands::solve;
use crate::games::Game;
use crate::judge::Scoring;
use crate::judge::cases::Cases;
use crate::judge::counterexample::Counterexample;
use crate::judge::report::{Finding, table};
use crate::judge::session::Row;
use crate::judge::trial::Program;
use crate::status::Result;

/// One solver's finished run.
pub struct Feedback<'a, G: Game> {
    pub cases: &'a Cases<G>,
    pub program: Program<'a>,
    pub rows: &'a [Row],
    pub repeat: Repeat<'a, G>,
}

impl<G: Game> Feedback<'_, G> {
    /// Shrinks a failing input, if one can be, and solves what is left. It may be `saved` later.
    pub fn investigate(
        &self,
        time: Duration,
        saved: Option<&Path>,
        spinner: ProgressBar,
    ) -> Result<Option<Finding>> {
        let found = Counterexample::find(self.cases, self.rows, self.program, time, spinner)?;
        Ok(found.map(|example| {
            let text = example.is_short().then_some(example.input.as_str());
            let command = match (saved, text) {
                (Some(path), _) => self.repeat.file(path),
                (None, Some(text)) => self.repeat.text(text),
                (None, None) => self.repeat.case(&self.rows[example.index].origin),
            };
            // A game for points or shots has no right answer: the rule that was broken says it all.
            let has_answer = matches!(G::SCORING, Scoring::Cases | Scoring::Guesses);
            let solution = text.filter(|_| has_answer).and_then(|text| {
                let solve = |flags| solve::to_string::<G>(flags, text).ok();
                Some((solve(&[])?, solve(&["--explain"])?))
            });
            Finding { example, solution, command }
        }))
    }

    pub fn first_failure(&self) -> Option<&Row> {
        self.rows.iter().find(|row| row.outcome.ruling.is_err())
    }

    /// The finding, or else the first failure.
    pub fn write(&self, finding: Option<&Finding>, out: &mut dyn Write) -> io::Result<()> {
        match (finding, self.first_failure()) {
            (Some(it), _) => table::write_finding(it, &self.rows[it.example.index].origin, out),
            (None, Some(row)) => table::write_failure(row, &self.repeat.case(&row.origin), out),
            (None, None) => Ok(()),
        }
    }
}
