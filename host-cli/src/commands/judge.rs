//! `parlor judge`: runs a solver on each case, reports, and shrinks an input that breaks it.

use std::ffi::OsString;
use std::io::Write;

use indicatif::ProgressBar;
use itertools::Itertools;
use parking_lot::Mutex;

use super::feedback::investigate;
use super::per_game::GameCommand;
use crate::games::Game;
use crate::judge::entrant::language::Language;
use crate::judge::report::{self, json, table};
use crate::judge::{Bench, FaultKind, Given, Row, RunArgs, Scoring};
use crate::status::{Failure, Result, Verdict, note};
use crate::text::{Destination, save, shown};
use crate::{interrupt, progress};

pub const EXAMPLES: &str = "\
Examples:
  parlor judge killer-word mine.cpp                        look for a wrong answer
  parlor judge pseudominion --size large -- python3 a.py   test its speed
  parlor judge guess-word --every-secret --leetcode solution.py
  parlor judge battleship --seeds 0..1000 --json -- ./a.out
  parlor judge scrabble --inputs case.in --transcript moves.txt --svg game.svg -- ./a.out

Exit status: 0 all accepted, 1 not all, 2 bad input or usage, 3 the solver cannot be started.";

#[derive(clap::Args)]
#[command(about = G::ABOUT, after_help = EXAMPLES)]
pub struct Args<G: Game> {
    #[command(flatten)]
    run: RunArgs<G>,

    /// Print one line of JSON for each case
    #[arg(long)]
    json: bool,

    /// Save the counter-example's input
    #[arg(long, value_name = "FILE")]
    save: Option<Destination>,

    /// Save the solver's output in the first game that fails, or else in the first
    #[arg(long, value_name = "FILE", hide = G::SCORING == Scoring::Cases)]
    transcript: Option<Destination>,

    /// Or any command that runs the solver, after `--`
    #[arg(last = true, value_name = "SOLVER")]
    solver: Vec<OsString>,

    #[command(flatten)]
    picture: G::PictureArgs,
}

impl<G: Game> Args<G> {
    fn given(&self) -> Result<Given> {
        if let Some(file) = self.run.files.iter().find(|file| Language::of(file).is_none()) {
            let name = shown(file);
            return Err(Failure::bad_input(format!(
                "cannot tell the language of {name}; a command goes after `--`, as in `-- {name}`"
            )));
        }
        let command = (!self.solver.is_empty()).then(|| Given::Command(self.solver.clone()));
        let sources = self.run.sources()?.into_iter().map(|(_, given)| given);
        sources.chain(command).exactly_one().map_err(|_| {
            let class = if G::LEETCODE.is_some() { " or `--leetcode FILE`" } else { "" };
            Failure::bad_input(format!("expected one solver: FILE or `-- SOLVER`{class}"))
        })
    }
}

/// The one game that is kept whole: the first that failed, or else the first.
struct Kept<G: Game> {
    is_accepted: bool,
    index: usize,
    transcript: Vec<u8>,
    record: G::Record,
}

pub struct Judge;

impl GameCommand for Judge {
    type Args<G: Game> = Args<G>;

    const TAKES_VARIANTS: bool = true;

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
        let given = args.given()?;
        given.protect()?;
        let mut bench = Bench::new(&args.run)?;
        bench.keeps_transcripts = args.transcript.is_some();
        let guard = interrupt::Guard::new();
        let entrants = [bench.build(&given)?];
        if let Err(fault) = &entrants[0].program
            && fault.kind != FaultKind::NotRun
        {
            return Err(Failure::bad_input(&fault.reason));
        }
        let kept = Mutex::new(None);
        let (rows, ended) = bench.run(&entrants, |row, record, bar| {
            tell_of(row, bar).map(|()| keep::<G>(&mut kept.lock(), row, record))
        });
        let Some(kept) = kept.into_inner() else { return ended.map(|()| Verdict::Positive) };
        let (rows, repeat) = (&rows[0], args.run.repeat(&given));

        // The table goes out before the shrinking, which takes a while.
        let mut printed = if args.json { Ok(()) } else { table::write(rows, G::SCORING, out) };
        printed = printed.and_then(|()| out.flush());
        let saved = args.save.as_deref();
        let shrink =
            || investigate(&bench, &entrants[0], rows, saved, &progress::bar("shrinking", 0));
        let finding = ended.is_ok().then(shrink).transpose()?.flatten();
        printed = printed.and_then(|()| {
            if args.json {
                report::score(rows, G::SCORING).into_iter().for_each(note);
                json::write(rows, G::SCORING, finding.as_ref(), out)?;
            } else {
                table::write_failure(finding.as_ref(), rows, &repeat, out)?;
            }
            out.flush()
        });

        let input = bench.cases.input(kept.index)?;
        match (saved, finding) {
            (Some(path), Some(finding)) => save(path, finding.example.input.as_bytes())?,
            (Some(path), None) if !kept.is_accepted => save(path, input.to_string().as_bytes())?,
            _ => {}
        }
        if let Some(path) = &args.transcript {
            save(path, &kept.transcript)?;
        }
        ended.and(guard.check())?;
        let first_fault = rows.iter().find_map(|row| row.outcome.fault());
        G::draw(&args.picture, &input, &kept.record, first_fault)?;
        report::conclude(printed, Verdict::positive_if(kept.is_accepted))
    }
}

/// Shows a failure at once. A solver that cannot be started ends the job.
fn tell_of(row: &Row, bar: &ProgressBar) -> Result<()> {
    match row.outcome.fault() {
        Some(fault) if fault.kind == FaultKind::NotRun => {
            return Err(Failure::unable(&fault.reason));
        }
        Some(fault) => bar.set_message(format!("failed: {}", fault.kind)),
        None => {}
    }
    Ok(())
}

fn keep<G: Game>(kept: &mut Option<Kept<G>>, row: &Row, record: G::Record) {
    let (is_accepted, index) = (row.outcome.ruling.is_ok(), row.index);
    if kept.as_ref().is_none_or(|kept| (is_accepted, index) < (kept.is_accepted, kept.index)) {
        *kept = Some(Kept { is_accepted, index, transcript: row.outcome.output.clone(), record });
    }
}
