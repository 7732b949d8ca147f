//! `parlor fit`: will this job run on my chip?

mod rehearsal;
mod report;

use std::any::TypeId;
use std::io::Write;
use std::path::PathBuf;

use itertools::Itertools;
use parlor_core::boards::BOARDS;

use crate::games::Game;
use crate::job::{Job, Purpose, SearchOptions};
use crate::status::{Result, Verdict, print};
use crate::text::Destination;
use rehearsal::{Rehearsals, Run};
use report::BoardRow;

pub const EXAMPLES: &str = "\
Examples:
  parlor fit pseudominion deals.in
  parlor fit guess-word case.in
  parlor fit killer-word --words words.txt --order etaoinshrdlcumwfgypbvkjxqz
  parlor fit scrabble game.in --effort 20000000 --json

The input and the game's flags are those of `parlor solve`, which is run in several memories.";

/// The memories in the table of results, besides the boards', the least and the most.
const LARGER_SIZES: [u64; 2] = [1 << 20, 8 << 20];
/// Loads, stores and taken branches cost a Cortex-M two or three cycles, and the rest one.
const CYCLES_PER_INSTRUCTION: f64 = 1.5;

#[derive(clap::Args)]
#[command(about = G::ABOUT, after_help = EXAMPLES, mut_args = without_picture)]
pub struct Args<G: Game> {
    #[command(flatten)]
    game: G::SolveArgs,

    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,

    /// Count what `solve --explain` needs
    #[arg(long)]
    explain: bool,

    /// Print one JSON object
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    search: SearchOptions,
}

/// Pictures come with the game's flags, but no one of the many runs is the game to draw.
fn without_picture(flag: clap::Arg) -> clap::Arg {
    let refuse =
        |_: &str| Err::<Destination, _>("`parlor fit` has no such flag; `parlor solve` draws");
    let is_file = flag.get_value_parser().type_id() == TypeId::of::<Destination>();
    let is_hidden = flag.get_help_heading() == Some("Picture");
    if is_file { flag.value_parser(refuse) } else { flag }.hide(is_hidden)
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    let solve = |job: &mut Job<'_>| {
        job.explain = args.explain;
        G::SOLVE(&args.game, job)
    };
    let rehearsals = &mut Rehearsals::new(&solve, args.file.as_deref(), args.search)?;
    let least_memory =
        least_memory(|memory| Ok(rehearsals.run(Some(memory), Purpose::Sizing)?.err()))?;
    let flash = rehearsals.run(Some(least_memory), Purpose::Sizing)?.map_or(0, |run| run.flash);
    if !args.json {
        // This much is known long before the rest.
        rehearsals.progress.suspend(|| print(out, report::needs(least_memory, flash)))?;
    }
    let (results, boards) = (results(rehearsals, least_memory)?, boards::<G>(rehearsals)?);
    rehearsals.progress.finish_and_clear();
    if args.json {
        let report = serde_json::json!({
            "game": G::NAME,
            "least_memory": least_memory,
            "flash": flash,
            "results": results,
            "boards": boards,
        });
        writeln!(out, "{report}")?;
    } else {
        print(out, report::tables(least_memory, flash, &results, &boards))?;
    }
    Ok(Verdict::Positive)
}

fn results(rehearsals: &mut Rehearsals<'_>, least_memory: u64) -> Result<Vec<Run>> {
    let ample = rehearsals.run(None, Purpose::Rehearsal)?;
    let Some(ample) = ample.ok().filter(|run| run.result.is_some()) else { return Ok(Vec::new()) };
    let sizes = BOARDS.iter().map(|board| board.memory as u64).chain(LARGER_SIZES);
    let sizes = sizes.filter(|&size| size > least_memory).chain([least_memory]);
    let mut results = Vec::new();
    for size in sizes.filter(|&size| size < ample.memory).sorted() {
        results.extend(rehearsals.run(Some(size), Purpose::Rehearsal)?);
    }
    results.push(ample);
    Ok(results)
}

fn boards<G: Game>(rehearsals: &mut Rehearsals<'_>) -> Result<Vec<BoardRow>> {
    let rows = BOARDS.iter().map(|board| {
        let (memory, flash) = (board.memory as u64, board.dictionary as u64);
        let has_room =
            rehearsals.run(Some(memory), Purpose::Sizing)?.is_ok_and(|run| run.flash <= flash);
        let run =
            if has_room { rehearsals.run(Some(memory), Purpose::Rehearsal)?.ok() } else { None };
        let cycles_per_step = f64::from(G::INSTRUCTIONS_PER_STEP) * CYCLES_PER_INSTRUCTION;
        let estimated_seconds =
            run.map(|run| run.steps as f64 * (cycles_per_step / f64::from(board.clock)));
        Ok(BoardRow { name: board.name, memory, flash, fits: run.is_some(), estimated_seconds })
    });
    rows.collect()
}

/// The memory that is enough while one byte less is not. `lack` gives nothing if a memory is
/// enough, and otherwise a size that the job is known to need.
fn least_memory(mut lack: impl FnMut(u64) -> Result<Option<u64>>) -> Result<u64> {
    let (mut low, mut high, mut stride) = (0, 0, 1);
    while let Some(needed) = lack(high)? {
        (low, high, stride) = (high + 1, needed.max(high + stride), 2 * stride);
    }
    // Most jobs state their whole need at once, and a run that fails is quick.
    let mut probe = high.saturating_sub(1);
    while low < high {
        if lack(probe)?.is_some() {
            low = probe + 1;
        } else {
            high = probe;
        }
        probe = low.midpoint(high);
    }
    Ok(high)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_least_memory_is_found_however_little_a_failure_tells() {
        for least in [0, 1, 2, 17, 4096, 1_000_003] {
            for rise in [0, 1, 16, u64::from(u32::MAX)] {
                let mut runs = 0;
                let found = least_memory(|memory| {
                    runs += 1;
                    Ok((memory < least).then_some(least.min(memory + rise)))
                });
                assert_eq!(found.unwrap(), least);
                assert!(runs <= if rise > least { 3 } else { 42 }, "{runs} runs for {least}");
            }
        }
    }
}
