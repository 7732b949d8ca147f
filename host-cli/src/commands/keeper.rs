//! `parlor keeper`, which only `parlor judge` calls.

use std::io::Write;

pub use crate::judge::process::keeper::Args;
use crate::status::{Result, Verdict};

#[expect(clippy::unnecessary_wraps, reason = "every command ends in the same type")]
pub fn run(args: &Args, _out: &mut dyn Write) -> Result<Verdict> {
    crate::judge::process::keeper::run(args);
    Ok(Verdict::Positive)
}
