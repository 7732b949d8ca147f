//! `parlor judge`: runs a solver on each case, reports, and shrinks an input that breaks it.

use std::ffi::OsString;
use std::io::Write;

use itertools::Itertools;
use parking_lot::Mutex;

use super::solve;
use crate::games::Game;
use crate::judge::entrant::language::Language;
use crate::judge::report::{json, summary, table};
use crate::judge::{Bench, Case, FaultKind, Given, Row, RunArgs};
use crate::status::{Failure, Result, Verdict, note, print};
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
    #[arg(long, value_name = "FILE", hide = !G::INTERACTIVE)]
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

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    let given = args.given()?;
    given.protect()?;
    let mut bench = Bench::new(&args.run)?;
    bench.keeps_transcripts = args.transcript.is_some();
    let guard = interrupt::Guard::new();
    let entrants = [args.run.build(&given)?];
    if let Err(fault) = &entrants[0].program
        && fault.kind != FaultKind::NotRun
    {
        return Err(Failure::bad_input(&fault.reason));
    }

    // One game is kept whole: the first that failed, or else the first.
    let kept = Mutex::new(None);
    let (rows, ended) = bench.run(&entrants, |index, outcome, record| {
        if let Some(fault) = outcome.fault().filter(|fault| fault.kind == FaultKind::NotRun) {
            return Err(Failure::unable(&fault.reason));
        }
        let (mut kept, place) = (kept.lock(), (outcome.ruling.is_ok(), index));
        if kept.as_ref().is_none_or(|(first, _, _)| place < *first) {
            *kept = Some((place, outcome.output.clone(), record));
        }
        Ok(())
    });
    let rows = &rows[0];
    let first = rows.iter().min_by_key(|row| row.outcome.ruling.is_ok());
    let Some((Row { case, outcome, .. }, (_, transcript, record))) = first.zip(kept.into_inner())
    else {
        return ended.map(|()| Verdict::Positive);
    };

    if args.json {
        summary::score(rows, G::SCORING).into_iter().for_each(note);
    } else {
        // The table goes out before the shrinking, which takes a while.
        print(out, table::verdicts(rows, G::SCORING))?;
    }
    let shrink =
        || bench.shrink(&entrants[0], rows, solve::to_string::<G>, &progress::bar("shrinking", 0));
    let mut example = ended.is_ok().then(shrink).transpose()?.flatten();
    if let (Some(example), Some(path)) = (&mut example, &args.save) {
        example.case = Case::File(path.to_path_buf(), None);
    }
    let report = if args.json { json::lines } else { table::failure };
    print(out, report(example.as_ref(), rows, |case: &Case| args.run.repeat(&given, case)))?;

    let input = case.input(&args.run.generator)?;
    if let Some(path) = args.save.as_ref().filter(|_| outcome.ruling.is_err()) {
        save(path, example.map_or_else(|| input.to_string(), |it| it.input).as_bytes())?;
    }
    if let Some(path) = &args.transcript {
        save(path, &transcript)?;
    }
    ended.and(guard.check())?;
    G::draw(&args.picture, &input, &record, outcome.fault())?;
    Ok(Verdict::positive_if(outcome.ruling.is_ok()))
}
