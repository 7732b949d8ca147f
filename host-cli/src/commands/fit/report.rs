//! What `parlor fit` found, as people read it.

use bytesize::ByteSize;
use indicatif::HumanCount;

use super::rehearsal::Run;
use crate::columns::columns;

/// Its fields are those of the JSON.
#[derive(serde::Serialize)]
pub struct BoardRow {
    pub name: &'static str,
    pub memory: u64,
    pub flash: u64,
    pub fits: bool,
    pub estimated_seconds: Option<f64>,
}

pub fn needs(least_memory: u64, flash: u64) -> String {
    let image = (flash > 0).then(|| format!("Dictionary image in flash: {flash} bytes\n"));
    format!("Least memory: {least_memory} bytes\n{}\n", image.unwrap_or_default())
}

pub fn tables(least_memory: u64, flash: u64, results: &[Run], boards: &[BoardRow]) -> String {
    let results = columns(results.iter().filter_map(|run| {
        let (memory, steps) = (run.memory.to_string(), HumanCount(run.steps).to_string());
        Some([("memory", memory), ("steps", steps), run.result?.cell()])
    }));
    let boards = columns(boards.iter().map(|board| {
        let fits = match board.estimated_seconds {
            Some(seconds) => format!("yes, {}", roughly(seconds)),
            None if flash > board.flash && least_memory <= board.memory => {
                "no: too little flash".into()
            }
            None => "no: too little memory".into(),
        };
        let [memory, flash] = [board.memory, board.flash].map(|it| ByteSize(it).to_string());
        [("board", board.name.into()), ("memory", memory), ("flash", flash), ("fits", fits)]
    }));
    let caveat = "Each time is an estimate from the steps, and leaves out the serial line.";
    format!("{results}\n{boards}\n{caveat}\n").trim_start_matches('\n').into()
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
