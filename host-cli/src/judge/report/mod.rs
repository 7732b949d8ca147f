//! What the judge prints: a table for people, or a line of JSON for each case.

pub mod json;
pub mod table;

use std::io;

use super::counterexample::Counterexample;
use super::session::Row;
use crate::status::{Failure, Result, Verdict};

/// A counter-example, with all that helps to understand it.
pub struct Finding {
    pub example: Counterexample,
    /// What `parlor solve` prints for it, without and with `--explain`, if it is short and solved exactly.
    pub solution: Option<(String, String)>,
    /// The shell command that judges it again.
    pub command: String,
}

/// The sum of the accepted cases' scores.
pub fn total_score(rows: &[Row]) -> u64 {
    rows.iter().filter_map(|row| row.outcome.ruling.as_ref().ok()).sum()
}

/// The verdict, which stands even if its reader left before all was `printed`.
pub fn conclude(printed: io::Result<()>, verdict: Verdict) -> Result<Verdict> {
    match printed.map_err(Failure::from) {
        Ok(()) | Err(Failure::OutputClosed) => Ok(verdict),
        Err(failure) => Err(failure),
    }
}
