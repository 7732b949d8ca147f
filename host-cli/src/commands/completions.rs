//! `parlor completions`.

use std::io::Write;

use crate::status::{Result, Verdict};

const EXAMPLES: &str = "\
Examples:
  parlor completions bash > ~/.local/share/bash-completion/completions/parlor
  parlor completions fish > ~/.config/fish/completions/parlor.fish";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell to complete for
    shell: clap_complete::Shell,
}

pub fn run(args: &Args, mut parlor: clap::Command, out: &mut dyn Write) -> Result<Verdict> {
    // The generator panics on a failed write, so it gets a buffer.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut parlor, "parlor", &mut script);
    out.write_all(&script)?;
    Ok(Verdict::Positive)
}
