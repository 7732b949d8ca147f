//! What `parlor fit` found. Its fields are those of the JSON.

use std::fmt::{self, Display, Formatter};

use bytesize::ByteSize;
use indicatif::HumanCount;
use parlor_core::boards::Board;

use super::rehearsal::Run;

/// Loads, stores and taken branches cost a Cortex-M two or three cycles, and the rest one.
const CYCLES_PER_INSTRUCTION: f64 = 1.5;

/// What is known long before the rest.
#[derive(serde::Serialize)]
pub struct Needs {
    pub least_memory: u64,
    pub flash: u64,
}

/// It shows all but the needs.
#[derive(serde::Serialize)]
pub struct Report {
    pub game: &'static str,
    #[serde(flatten)]
    pub needs: Needs,
    /// By rising memory. An exact solver has none.
    pub results: Vec<Run>,
    pub boards: Vec<BoardRow>,
}

#[derive(serde::Serialize)]
pub struct BoardRow {
    name: &'static str,
    memory: u64,
    flash: u64,
    fits: bool,
    estimated_seconds: Option<f64>,
}

impl BoardRow {
    /// `run` is the job on the board, if that has room for it.
    pub fn new(board: &Board, run: Option<Run>, instructions_per_step: u32) -> Self {
        let (memory, flash) = (board.memory as u64, board.dictionary as u64);
        let step_seconds =
            f64::from(instructions_per_step) * CYCLES_PER_INSTRUCTION / f64::from(board.clock);
        let seconds = run.map(|run| run.steps as f64 * step_seconds);
        Self {
            name: board.name,
            memory,
            flash,
            fits: seconds.is_some(),
            estimated_seconds: seconds,
        }
    }
}

impl Display for Needs {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        writeln!(out, "Least memory: {} bytes", self.least_memory)?;
        if self.flash > 0 {
            writeln!(out, "Dictionary image in flash: {} bytes", self.flash)?;
        }
        Ok(())
    }
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Needs { least_memory, flash } = self.needs;
        if let Some(figure) = self.results.first().and_then(|run| run.result) {
            writeln!(out, "\n{:>12} {:>14} {:>14}", "memory", "steps", figure.name())?;
        }
        for run in &self.results {
            let (steps, figure) = (HumanCount(run.steps), run.result.map(|it| it.to_string()));
            let (steps, figure) = (steps.to_string(), figure.unwrap_or_default());
            writeln!(out, "{:>12} {steps:>14} {figure:>14}", run.memory)?;
        }
        writeln!(out, "\n{:<14} {:>10} {:>10}  fits", "board", "memory", "flash")?;
        for board in &self.boards {
            let verdict = match board.estimated_seconds {
                Some(seconds) => format!("yes, {}", roughly(seconds)),
                None if flash > board.flash && least_memory <= board.memory => {
                    "no: too little flash".into()
                }
                None => "no: too little memory".into(),
            };
            let [memory, flash] = [board.memory, board.flash].map(ByteSize);
            writeln!(out, "{:<14} {memory:>10} {flash:>10}  {verdict}", board.name)?;
        }
        writeln!(out, "\nEach time is an estimate from the steps, and leaves out the serial line.")
    }
}

fn roughly(seconds: f64) -> String {
    match seconds {
        ..0.1 => "in under 0.1 s".into(),
        ..10.0 => format!("in about {seconds:.1} s"),
        ..120.0 => format!("in about {seconds:.0} s"),
        ..7200.0 => format!("in about {:.0} min", seconds / 60.0),
        _ => format!("in about {:.0} h", seconds / 3600.0),
    }
}
