//! `parlor device`: what the device on a port is and can hold.

use std::io::Write;
use std::path::PathBuf;

use parlor_core::engine::Game;

use crate::link::DEFAULT_BAUD;
use crate::port::Device;
use crate::status::{Result, Verdict};
use crate::text::printable;

const EXAMPLES: &str = "\
Examples:
  parlor device info --port /dev/ttyACM0
  parlor-sim --pty badge --board microbit &
  parlor device info --port badge";

#[derive(clap::Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Command {
    /// Show its protocol version, memory, dictionary and games, and its peaks since it started
    #[command(after_help = EXAMPLES)]
    Info {
        /// The device's serial port (/dev/ttyACM0, COM3), pseudo-terminal or Unix socket
        #[arg(long, value_name = "PATH")]
        port: PathBuf,

        /// The serial port's speed
        #[arg(long, value_name = "RATE", default_value_t = DEFAULT_BAUD,
              value_parser = clap::value_parser!(u32).range(1..))]
        baud: u32,
    },
}

pub fn run(command: &Command, out: &mut dyn Write) -> Result<Verdict> {
    let Command::Info { port, baud } = command;
    let device = Device::open(port, *baud)?;
    let greeting = device.greeting();

    let dictionary = greeting.dictionary.map_or_else(
        || "none".into(),
        |found| format!("{} words, digest {:016x}", found.words, found.digest),
    );
    let stack = greeting.stack.map_or_else(
        || "not measured".into(),
        |stack| format!("{} of {} bytes", stack.peak, stack.size),
    );
    let games: Vec<&str> = greeting.games().map(Game::name).collect();
    writeln!(out, "device:           {}", printable(greeting.name()))?;
    writeln!(out, "protocol version: {}", greeting.version)?;
    writeln!(out, "largest message:  {} bytes", greeting.max_message)?;
    writeln!(out, "memory:           {} bytes", greeting.memory.available)?;
    writeln!(out, "dictionary:       {dictionary}")?;
    writeln!(out, "peak memory:      {} bytes", greeting.memory.peak)?;
    writeln!(out, "peak stack:       {stack}")?;
    writeln!(out, "games:            {}", games.join(", "))?;
    Ok(Verdict::Positive)
}
