//! `parlor-sim`: the core's device loop behind a pseudo-terminal.

mod faults;
mod line;
mod options;
mod pty;
mod trace;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Instant;

use clap::Parser;
use parlor_core::engine::Engine;
use parlor_core::wire::Device;

use line::Line;
use options::Options;
use pty::Pty;

/// Why the simulator stopped.
#[derive(Debug, thiserror::Error)]
enum Error {
    #[error("{}: {problem}", path.display())]
    Image { path: PathBuf, problem: String },
    #[error("this computer cannot spare {0} bytes; lower --memory")]
    Memory(usize),
    #[error("cannot serve at {}: {cause}", link.display())]
    Line { link: PathBuf, cause: io::Error },
}

fn main() -> ExitCode {
    let Err(error) = run(&Options::parse()) else { return ExitCode::SUCCESS };
    let _ = writeln!(io::stderr(), "error: {error}");
    ExitCode::from(if matches!(error, Error::Image { .. }) { 2 } else { 3 })
}

fn run(options: &Options) -> Result<(), Error> {
    let flash = options.read_flash()?;
    let bytes = options.memory();
    let mut memory = bytemuck::try_zeroed_vec(bytes).map_err(|()| Error::Memory(bytes))?;
    serve(options, &mut memory, &flash)
        .map_err(|cause| Error::Line { link: options.pty.clone(), cause })
}

/// Boots the device, and again after a reset, until a signal comes.
fn serve(options: &Options, memory: &mut [u8], flash: &[u8]) -> io::Result<()> {
    let mut line = Line::new(Pty::open(&options.pty)?, &options.line, options.fifo());
    let (name, mut frames) = (options.name().leak(), 0);
    loop {
        let engine = options.absent_games().fold(Engine::new(&mut *memory, flash), Engine::without);
        let mut device = Device::new(name, engine);
        loop {
            let Some(byte) = line.receive()? else { return Ok(()) };
            let start = Instant::now();
            let Some(answer) = device.receive(byte) else { continue };
            line.send(answer, start.elapsed())?;
            frames += 1;
            if options.line.reset_after.is_some_and(|last| last.get() == frames) {
                break line.reset()?;
            }
        }
    }
}
