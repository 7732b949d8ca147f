//! `parlor judge`.

use std::io::Write;

use crate::status::{Failure, Result, Verdict};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: &Args, _out: &mut dyn Write) -> Result<Verdict> {
    Err(Failure::unable("this command is not built yet"))
}
