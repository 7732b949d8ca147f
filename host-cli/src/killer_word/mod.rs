//! The text formats of one game.

use crate::job::{Example, Job};
use crate::status::{Failure, Result, Verdict};

pub const EXAMPLE: Example = Example { title: "", arguments: &["killer-word"], input: "" };

#[derive(clap::Args)]
pub struct SolveArgs {}

pub fn solve(_args: &SolveArgs, _job: &mut Job<'_>) -> Result<Verdict> {
    Err(Failure::unable("this game is not built yet"))
}
