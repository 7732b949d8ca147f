//! `parlor compare`: ranks several solvers on the same inputs.

mod report;

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;

use indicatif::ProgressBar;

use super::judge::feedback::Feedback;
use super::judge::given::Given;
use super::judge::repeat::Repeat;
use super::judge::run_args::{RunArgs, not_for};
use super::per_game::GameCommand;
use crate::games::Game;
use crate::judge::cases::files_in;
use crate::judge::comparison::{Comparison, csv, json, table};
use crate::judge::entrant::language::{Language, is_runtime};
use crate::judge::process::Workplaces;
use crate::judge::report::{conclude, table as verdicts};
use crate::judge::session::{Purpose, Session};
use crate::judge::side_by_side::map_side_by_side;
use crate::status::{Failure, Result, Verdict, note};
use crate::text::{counted, printable, shown};
use crate::{interrupt, system};
use report::Report;

const EXAMPLES: &str = "\
Examples:
  parlor compare killer-word class --report marks
  parlor compare pseudominion ann.cpp bob.py --inputs tests
  parlor compare scrabble --size small --solver ./old --solver './new --beam 8'

Exit status: 0 ranked, however the solvers did; 2 bad input or usage; 3 the judge itself failed.";

#[derive(clap::Args)]
#[command(about = G::HELP.judge, after_help = EXAMPLES)]
pub struct Args<G: Game> {
    /// Solvers in C, C++, Python, Java, JavaScript or Rust, or folders of them
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,

    /// A solver and its arguments, in quotes; once for each solver. No shell runs it
    #[arg(long = "solver", value_name = "COMMAND", value_parser = SolverCommand::parse)]
    solvers: Vec<SolverCommand>,

    /// Solutions in Python, C++, Java or JavaScript as submitted to LeetCode, or folders of them
    #[arg(long, value_name = "FILE", num_args = 1.., hide = G::LEETCODE.is_none())]
    leetcode: Vec<PathBuf>,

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
        if !self.leetcode.is_empty() && G::LEETCODE.is_none() {
            return Err(not_for::<G>("--leetcode"));
        }
        let wants_a_file = self.solvers.iter().any(|solver| is_runtime(&solver.command));
        let is_stray = |word: &&PathBuf| wants_a_file || !self.solvers.is_empty() && !word.exists();
        if let Some(word) = self.files.iter().find(is_stray) {
            return Err(Failure::bad_input(format!(
                "unexpected '{}'; give each solver's whole command in quotes, as in --solver 'python3 a.py'",
                shown(word)
            )));
        }
        for word in self.solvers.iter().filter_map(SolverCommand::shell_syntax).map(printable) {
            note(format_args!("warning: no shell runs a solver, so '{word}' is an ordinary word"));
        }

        let commands = self.solvers.iter();
        let mut given: Vec<_> =
            commands.map(|it| (it.command.clone(), Given::Command(it.words.clone()))).collect();
        let kinds: [(&[_], fn(_) -> _); 3] = [
            (&self.leetcode, Given::Class),
            (&self.files, Given::File),
            (self.run.sources(), Given::File),
        ];
        for (paths, kind) in kinds {
            for path in paths {
                let files = files_in(path, |file| Language::of(file).is_some())?;
                if files.is_empty() {
                    note(format_args!("warning: the folder {} has no source file", shown(path)));
                }
                given.extend(files.into_iter().map(|it| (it.to_string_lossy().into(), kind(it))));
            }
        }
        if given.is_empty() {
            return Err(Failure::bad_input("expected source files, or `--solver COMMAND`"));
        }
        given.iter().try_for_each(|(_, solver)| solver.protect()).map(|()| given)
    }
}

#[derive(Clone)]
struct SolverCommand {
    command: String,
    words: Vec<OsString>,
}

impl SolverCommand {
    fn parse(command: &str) -> Result<Self, &'static str> {
        let words = system::split_command(command).ok_or("a quote is not closed")?;
        if words.is_empty() {
            return Err("expected a command, such as 'python3 solver.py'");
        }
        Ok(Self { command: command.into(), words: words.into_iter().map(OsString::from).collect() })
    }

    /// A word that was probably meant for a shell: a pipe, a redirection, `~/` or `NAME=value`.
    fn shell_syntax(&self) -> Option<&str> {
        let mut words = self.words.iter().filter_map(|word| word.to_str()).peekable();
        let setting = words.next_if(|first| first.contains('=') && !first.contains('/'));
        let marks = ["|", "&", ";", "<", ">", "2>", "~/"];
        setting.or_else(|| words.find(|word| marks.iter().any(|mark| word.starts_with(mark))))
    }
}

pub struct Compare;

impl GameCommand for Compare {
    type Args<G: Game> = Args<G>;

    const EXAMPLES: Option<&str> = Some(EXAMPLES);
    const TAKES_VARIANTS: bool = true;

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
        let (run, given) = (&args.run, args.given()?);
        let names: Vec<_> = given.iter().map(|(name, _)| name.as_str()).collect();
        let cases = run.cases()?;
        let prepare = |folder| Report::prepare(folder, &names, args.force);
        let report = args.report.as_deref().map(prepare).transpose()?;

        let guard = interrupt::Guard::new();
        let build = |solver: usize| given[solver].1.build::<G>(run.builder());
        let entrants = map_side_by_side("compiling", given.len(), run.jobs, build)?;
        let workplaces = Workplaces::default();
        let programs: Vec<_> = entrants.iter().map(|it| run.program(it, &workplaces)).collect();
        let (sessions, ended) = Session::run(&cases, &programs, run.jobs, Purpose::Comparing);

        let rows: Vec<_> = sessions.iter().map(|session| &session.rows[..]).collect();
        let comparison = Comparison::new(G::SCORING, &names, &rows);
        let repeat = |solver: usize| Repeat(run, &given[solver].1);
        let printed = match (comparison.is_empty(), args.json) {
            (true, _) => Ok(()),
            (false, true) => json::write(&comparison, out),
            (false, false) => table::write(&comparison, &|it, case| repeat(it).case(case), out),
        };
        // The ranking goes out before the shrinking, which takes a while.
        let printed = printed.and_then(|()| out.flush());
        ended.and(guard.check())?;

        if let Some(report) = report {
            let page = |solver: usize| {
                let (program, rows) = (programs[solver], rows[solver]);
                let feedback = Feedback { cases: &cases, program, rows, repeat: repeat(solver) };
                page(args, names[solver], &feedback)
            };
            let pages = map_side_by_side("shrinking", given.len(), run.jobs, page)?;
            report.save(csv::results(&comparison, &report.pages)?, pages)?;
            let (pages, folder) = (counted(given.len(), "page"), shown(report.folder));
            note(format_args!("wrote results.csv and {pages} to {folder}"));
        }
        conclude(printed, Verdict::Positive)
    }
}

/// What `parlor judge` would print for one solver. It tells nothing of the others.
fn page<G: Game>(args: &Args<G>, name: &str, feedback: &Feedback<'_, G>) -> Result<Vec<u8>> {
    let mut page = format!("{} on {}\n\n", printable(name), G::NAME).into_bytes();
    if let Some(failure) = &feedback.program.entrant.unbuilt {
        writeln!(page, "not-run: {failure}")?;
    } else {
        verdicts::write(feedback.rows, G::SCORING, &mut page)?;
        let finding = feedback.investigate(args.run.shrink_time, None, ProgressBar::hidden())?;
        feedback.write(finding.as_ref(), &mut page)?;
    }
    Ok(page)
}
