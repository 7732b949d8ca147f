//! `parlor compare`: ranks several solvers on the same inputs.

mod report;

use std::io::Write;
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::feedback::investigate;
use super::per_game::GameCommand;
use crate::games::Game;
use crate::judge::comparison::{Comparison, csv, json, table};
use crate::judge::entrant::language::is_runtime;
use crate::judge::report::{conclude, table as verdicts};
use crate::judge::side_by_side::side_by_side;
use crate::judge::{Bench, Entrant, Given, Row, RunArgs};
use crate::status::{Failure, Result, Verdict, note};
use crate::text::{counted, printable, shown};
use crate::{interrupt, system};
use report::Report;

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

pub struct Compare;

impl GameCommand for Compare {
    type Args<G: Game> = Args<G>;

    const TAKES_VARIANTS: bool = true;

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
        let (names, given): (Vec<_>, Vec<_>) = args.given()?.into_iter().unzip();
        let (bench, jobs) = (Bench::new(&args.run)?, args.run.jobs);
        let prepare = |folder| Report::prepare(folder, &names, args.force);
        let report = args.report.as_deref().map(prepare).transpose()?;

        let guard = interrupt::Guard::new();
        let entrants =
            side_by_side("compiling", given.len(), jobs, |at, _| bench.build(&given[at]))?;
        let (rows, ended) = bench.run(&entrants, |_, _, _| Ok(()));

        let comparison = Comparison::new(G::SCORING, &names, &rows);
        let repeat = |solver: usize, case: &_| args.run.repeat(&given[solver]).case(case);
        let printed = match (comparison.is_empty(), args.json) {
            (true, _) => Ok(()),
            (false, true) => json::write(&comparison, out),
            (false, false) => table::write(&comparison, &repeat, out),
        };
        // The ranking goes out before the shrinking, which takes a while.
        let printed = printed.and_then(|()| out.flush());
        ended.and(guard.check())?;

        if let Some(report) = report {
            let page = |at: usize, _: &_| page(&bench, &names[at], &entrants[at], &rows[at]);
            let pages = side_by_side("shrinking", given.len(), jobs, page)?;
            report.save(csv::results(&comparison, &report.pages)?, pages)?;
            let (pages, folder) = (counted(given.len(), "page"), shown(report.folder));
            note(format_args!("wrote results.csv and {pages} to {folder}"));
        }
        conclude(printed, Verdict::Positive)
    }
}

/// What `parlor judge` would print for one solver. It tells nothing of the others.
fn page<G: Game>(
    bench: &Bench<'_, G>,
    name: &str,
    entrant: &Entrant,
    rows: &[Row],
) -> Result<Vec<u8>> {
    let mut page = format!("{} on {}\n\n", printable(name), G::NAME).into_bytes();
    if let Err(fault) = &entrant.program {
        writeln!(page, "not-run: {}", fault.reason)?;
    } else {
        verdicts::write(rows, G::SCORING, &mut page)?;
        let finding = investigate(bench, entrant, rows, None, &ProgressBar::hidden())?;
        verdicts::write_failure(
            finding.as_ref(),
            rows,
            &bench.args.repeat(&entrant.given),
            &mut page,
        )?;
    }
    Ok(page)
}
