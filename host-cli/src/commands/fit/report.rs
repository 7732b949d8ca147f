//! What `parlor fit` found. Its fields are those of the JSON.

use bytesize::ByteSize;
use indicatif::HumanCount;

use super::rehearsal::Run;
use crate::columns::columns;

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

impl Report {
    /// All but the least memory and the flash, which were shown long before.
    pub fn tables(&self) -> String {
        let results = columns(self.results.iter().filter_map(|run| {
            let (memory, steps) = (run.memory.to_string(), HumanCount(run.steps).to_string());
            Some([
                ("memory", memory),
                ("steps", steps),
                run.result.map(|it| (it.name(), it.to_string()))?,
            ])
        }));
        let boards = columns(self.boards.iter().map(|board| {
            let fits = match board.estimated_seconds {
                Some(seconds) => format!("yes, {}", roughly(seconds)),
                None if self.flash > board.flash && self.least_memory <= board.memory => {
                    "no: too little flash".into()
                }
                None => "no: too little memory".into(),
            };
            let [memory, flash] = [board.memory, board.flash].map(|it| ByteSize(it).to_string());
            [("board", board.name.into()), ("memory", memory), ("flash", flash), ("fits", fits)]
        }));
        let caveat = "Each time is an estimate from the steps, and leaves out the serial line.\n";
        [&results, &boards, caveat]
            .iter()
            .filter(|it| !it.is_empty())
            .flat_map(|it| ["\n", it])
            .collect()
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
