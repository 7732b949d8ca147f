//! What `parlor fit` found. Its fields are those of the JSON.

use std::fmt::{self, Display, Formatter};
use std::io::{self, Write};

use bytesize::ByteSize;
use indicatif::HumanCount;

use super::rehearsal::Run;

/// It shows all but the least memory and the flash.
#[derive(serde::Serialize)]
pub struct Report {
    pub game: &'static str,
    pub least_memory: u64,
    pub flash: u64,
    /// By rising memory. An exact solver has none.
    pub results: Vec<Run>,
    pub boards: Vec<BoardRow>,
}

#[derive(serde::Serialize)]
pub struct BoardRow {
    pub name: &'static str,
    pub memory: u64,
    pub flash: u64,
    pub fits: bool,
    pub estimated_seconds: Option<f64>,
}

pub fn write_needs(least_memory: u64, flash: u64, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Least memory: {least_memory} bytes")?;
    if flash > 0 {
        writeln!(out, "Dictionary image in flash: {flash} bytes")?;
    }
    out.flush()
}

impl Display for Report {
    fn fmt(&self, out: &mut Formatter<'_>) -> fmt::Result {
        let Self { least_memory, flash, .. } = *self;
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
