//! What the judge prints: a table for people, or a line of JSON for each case.

pub mod json;
mod shots;
pub mod table;
pub mod totals;

use std::io;

use super::Scoring;
use super::counterexample::Counterexample;
use super::session::Row;
use crate::status::{Failure, Result, Verdict};

/// A counter-example, with all that helps to understand it.
pub struct Finding<'r> {
    pub example: Counterexample<'r>,
    /// What `parlor solve` prints for it, without and with `--explain`, if it is short and solved exactly.
    pub solution: Option<(String, String)>,
    /// The shell command that judges it again.
    pub command: String,
}

/// The lines that end the table, in a game that is played for its score.
pub fn score(rows: &[Row], scoring: Scoring) -> Option<String> {
    let accepted = rows.iter().filter_map(|row| row.outcome.ruling.as_ref().ok());
    match scoring {
        Scoring::Points => Some(format!("Score = {}", accepted.sum::<u64>())),
        Scoring::Shots => Some(shots::summary(rows)),
        Scoring::Cases | Scoring::Guesses => None,
    }
}

/// A command with nothing in it that could steer a terminal. Line ends and tabs stay, so that it runs.
pub fn harmless(command: &str) -> String {
    let reorders_text = |it| matches!(it, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let steers = |it: char| it.is_control() && !matches!(it, '\n' | '\t');
    command.replace(|it| steers(it) || reorders_text(it), "?")
}

/// The verdict, which stands even if its reader left before all was `printed`.
pub fn conclude(printed: io::Result<()>, verdict: Verdict) -> Result<Verdict> {
    match printed.map_err(Failure::from) {
        Ok(()) | Err(Failure::OutputClosed) => Ok(verdict),
        Err(failure) => Err(failure),
    }
}
