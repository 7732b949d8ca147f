//! `parlor judge`: runs a solver on each case, reports, and shrinks an input that breaks it.

mod args;
pub mod repeat;
pub mod run_args;

use std::io::{self, Write};

use super::per_game::GameCommand;
use super::solve;
use crate::games::Game;
use crate::interrupt;
use crate::judge::Scoring;
use crate::judge::cases::Cases;
use crate::judge::counterexample::Counterexample;
use crate::judge::process::Program;
use crate::judge::report::{self, Finding, json, table};
use crate::judge::session::{Row, Session};
use crate::status::{Result, Verdict, note};
use crate::text::{self, save};
use args::{Args, EXAMPLES};

pub struct Judge;

impl GameCommand for Judge {
    type Args<G: Game> = Args<G>;

    const EXAMPLES: Option<&str> = Some(EXAMPLES);
    const TAKES_VARIANTS: bool = true;

    fn describe<G: Game>(subcommand: clap::Command) -> clap::Command {
        subcommand.about(G::HELP.judge)
    }

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
        text::enter_command(&args.solver)?;
        let cases = args.run.cases()?;
        let submission = args.submission()?;
        let program = args.run.program(submission.as_ref().map_or(&args.solver, |it| &it.command));
        let guard = interrupt::Guard::new();
        let (Session { rows, kept }, ended) =
            Session::run(&cases, program, args.run.jobs, args.transcript.is_some());
        let Some(kept) = kept else { return ended.map(|()| Verdict::Positive) };

        // The table goes out before the shrinking, which takes a while.
        let mut printed = if args.json { Ok(()) } else { table::write(&rows, G::SCORING, out) };
        printed = printed.and_then(|()| out.flush());
        let finding = if ended.is_ok() { investigate(args, program, &cases, &rows)? } else { None };
        printed = printed.and_then(|()| write_details(args, &rows, finding.as_ref(), out));

        if let Some(path) = &args.save {
            match (&finding, rows.iter().find(|row| row.outcome.ruling.is_err())) {
                (Some(finding), _) => save(path, finding.example.input.as_bytes())?,
                (None, Some(row)) => save(path, cases.input(row.index)?.to_string().as_bytes())?,
                (None, None) => {}
            }
        }
        if let Some(path) = &args.transcript {
            save(path, &kept.transcript)?;
        }
        ended.and(guard.check())?;
        let first_fault = rows.iter().find_map(|row| row.outcome.ruling.as_ref().err());
        G::draw(&args.picture, &*cases.input(kept.index)?, &kept.record, first_fault)?;
        let all_accepted = first_fault.is_none();
        if all_accepted && args.run.is_mixture() && G::SPEED_IS_A_TEST && !args.json {
            note("note: these inputs look for mistakes; `--size large` tests speed");
        }
        report::conclude(printed, Verdict::positive_if(all_accepted))
    }
}

/// Shrinks a failing input, if one can be, and solves what is left.
fn investigate<G: Game>(
    args: &Args<G>,
    program: Program<'_>,
    cases: &Cases<G>,
    rows: &[Row],
) -> Result<Option<Finding>> {
    let found = Counterexample::find(cases, rows, program, args.shrink_time)?;
    Ok(found.map(|example| {
        let text = example.is_short().then_some(example.input.as_str());
        let command = match (&args.save, text) {
            (Some(path), _) => args.repeat().file(path),
            (None, Some(text)) => args.repeat().text(text),
            (None, None) => args.repeat().case(&rows[example.index].origin),
        };
        // A game for points or shots has no right answer: the rule that was broken says it all.
        let has_answer = matches!(G::SCORING, Scoring::Cases | Scoring::Guesses);
        let solution = text.filter(|_| has_answer).and_then(|text| {
            let solve = |flags| solve::to_string::<G>(flags, text).ok();
            Some((solve(&[])?, solve(&["--explain"])?))
        });
        Finding { example, solution, command }
    }))
}

fn write_details<G: Game>(
    args: &Args<G>,
    rows: &[Row],
    finding: Option<&Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if args.json {
        if let Some(score) = report::score(rows, G::SCORING) {
            note(score);
        }
        json::write(rows, G::SCORING, finding, out)?;
    } else if let Some(finding) = finding {
        table::write_finding(finding, &rows[finding.example.index].origin, out)?;
    } else if let Some(row) = rows.iter().find(|row| row.outcome.ruling.is_err()) {
        table::write_failure(row, &args.repeat().case(&row.origin), out)?;
    }
    out.flush()
}
