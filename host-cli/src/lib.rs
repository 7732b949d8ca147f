//! The `parlor` command: text formats, commands, and terminal and serial I/O.
//!
//! This is a library only so that its readers can be fuzzed, and is no API. To
//! call the games from Rust, use [`parlor_core`].

mod cli;
mod columns;
mod commands;
mod dice;
mod dictionary;
mod games;
mod hint;
mod interrupt;
mod job;
mod judge;
mod link;
mod picture;
mod play;
mod port;
mod progress;
mod status;
mod system;
mod text;

#[doc(hidden)]
pub mod fuzzing;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

/// Runs the command line of this process.
#[doc(hidden)]
pub fn main() -> ExitCode {
    if system::serve_as_keeper() {
        return ExitCode::SUCCESS;
    }
    let mut out = BufWriter::new(io::stdout());
    let result = cli::run(&mut out);
    // Before any message, so that the cases already answered come first.
    let flushed = out.write_all(&text::HELD_FOR_STDOUT.lock()).and_then(|()| out.flush());
    status::conclude(result, flushed)
}
