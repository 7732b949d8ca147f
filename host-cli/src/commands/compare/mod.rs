//! `parlor compare`: ranks several solvers on the same inputs.

mod report;

use std::io::Write;
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::solve;
use crate::games::Game;
use crate::judge::comparison::{csv, json, ranking, table};
use crate::judge::entrant::language::is_runtime;
use crate::judge::report::table::{failure, verdicts};
use crate::judge::side_by_side::side_by_side;
use crate::judge::{Bench, Entrant, Given, Row, RunArgs};
use crate::status::{Failure, Result, Verdict, note, print};
use crate::text::{counted, printable, shown};
use crate::{interrupt, system};

pub const EXAMPLES: &str = "\
Examples:
  parlor compare killer-word class --report marks
  parlor compare pseudominion ann.cpp bob.py --inputs tests
  parlor compare scrabble --size small --solver ./old --solver './new --beam 8'

Exit status: 0 ranked, however the solvers did; 2 bad input or usage; 3 the judge itself failed.";

#[derive(clap::Args)]
#[command(about = G::ABOUT, after_help = EXAMPLES)]
pub struct Args<G: Game> {
    /// A solver and its arguments, in quotes; once for each solver. No shell runs it
    #[arg(long = "solver", value_name = "COMMAND")]
    solvers: Vec<String>,

    /// Write results.csv there, and a page for each solver with its counter-example
    #[arg(long, value_name = "DIR")]
    report: Option<PathBuf>,

    /// Replace even those files of the report that someone has edited
    #[arg(long, requires = "report")]
    force: bool,

    #[command(flatten)]
    run: RunArgs<G>,

    /// Print one JSON object in place of the tables
    #[arg(long)]
    json: bool,
}

impl<G: Game> Args<G> {
    /// Each solver, with the name that it is ranked under.
    fn given(&self) -> Result<Vec<(String, Given)>> {
        let wants_a_file = self.solvers.iter().any(|solver| is_runtime(solver));
        let is_stray = |word: &&PathBuf| wants_a_file || !self.solvers.is_empty() && !word.exists();
        if let Some(word) = self.run.files.iter().find(is_stray) {
            return Err(Failure::bad_input(format!(
                "unexpected '{}'; give each solver's whole command in quotes, as in --solver 'python3 a.py'",
                shown(word)
            )));
        }
        let commands = self.solvers.iter().map(|line| Ok((line.clone(), command(line)?)));
        let given = [commands.collect::<Result<_>>()?, self.run.sources()?].concat();
        if given.is_empty() {
            return Err(Failure::bad_input("expected source files, or `--solver COMMAND`"));
        }
        given.iter().try_for_each(|(_, solver)| solver.protect()).map(|()| given)
    }
}

fn command(line: &str) -> Result<Given> {
    let refuse = |why| Failure::bad_input(format!("--solver '{}': {why}", printable(line)));
    let words = system::split_command(line).ok_or_else(|| refuse("a quote is not closed"))?;
    let first =
        words.first().ok_or_else(|| refuse("expected a command, such as 'python3 a.py'"))?;
    // A pipe, a redirection, `~/` or `NAME=value` was probably meant for a shell.
    let marks = ["|", "&", ";", "<", ">", "2>", "~/"];
    let is_marked = |word: &&String| marks.iter().any(|mark| word.starts_with(mark));
    let setting = Some(first).filter(|first| first.contains('=') && !first.contains('/'));
    if let Some(word) = setting.or_else(|| words.iter().find(is_marked)).map(|it| printable(it)) {
        note(format_args!("warning: no shell runs a solver, so '{word}' is an ordinary word"));
    }
    Ok(Given::Command(words.into_iter().map(Into::into).collect()))
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    let (names, given): (Vec<_>, Vec<_>) = args.given()?.into_iter().unzip();
    let (bench, jobs) = (Bench::new(&args.run)?, args.run.jobs);
    let pages = report::page_names(&names);
    if let Some(folder) = &args.report {
        report::prepare(folder, &pages, args.force)?;
    }

    let guard = interrupt::Guard::new();
    let entrants =
        side_by_side("compiling", given.len(), jobs, |at, _| args.run.build(&given[at]))?;
    let (rows, ended) = bench.run(&entrants, |_, _, _| Ok(()));
    let ranking = ranking(&names, &rows);
    let repeat = |solver: usize, case: &_| args.run.repeat(&given[solver], case);
    if !rows[0].is_empty() {
        print(out, if args.json { json::object(&ranking) } else { table::text(&ranking, repeat) })?;
    }
    ended.and(guard.check())?;

    if let Some(folder) = &args.report {
        let page = |at: usize, _: &_| page(&bench, &names[at], &entrants[at], &rows[at]);
        let texts = side_by_side("shrinking", given.len(), jobs, page)?;
        let results = csv::results(&ranking, &pages)?;
        report::bundle(folder, results, &pages, texts, args.force)?.save(true)?;
        let (pages, folder) = (counted(given.len(), "page"), shown(folder));
        note(format_args!("wrote results.csv and {pages} to {folder}"));
    }
    Ok(Verdict::Positive)
}

/// What `parlor judge` would print for one solver. It tells nothing of the others.
fn page<G: Game>(bench: &Bench<G>, name: &str, entrant: &Entrant, rows: &[Row]) -> Result<String> {
    let heading = format!("{} on {}\n\n", printable(name), G::NAME);
    if let Err(fault) = &entrant.program {
        return Ok(format!("{heading}not-run: {}\n", fault.reason));
    }
    let example = bench.shrink(entrant, rows, solve::to_string::<G>, &ProgressBar::hidden())?;
    let failure = failure(example.as_ref(), rows, |case| bench.args.repeat(&entrant.given, case));
    Ok(heading + &verdicts(rows, G::SCORING) + &failure)
}
