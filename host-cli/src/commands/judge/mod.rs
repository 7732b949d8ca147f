//! `parlor judge`: runs a solver on each case, reports, and shrinks an input that breaks it.

mod args;
pub mod feedback;
pub mod given;
pub mod repeat;
pub mod run_args;

use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish};

use super::per_game::GameCommand;
use crate::games::Game;
use crate::interrupt;
use crate::judge::process::Workplaces;
use crate::judge::report::{self, Finding, json, table};
use crate::judge::session::{Purpose, Session};
use crate::status::{Result, Verdict, note};
use crate::text::save;
use args::{Args, EXAMPLES};
use feedback::Feedback;
use repeat::Repeat;

pub struct Judge;

impl GameCommand for Judge {
    type Args<G: Game> = Args<G>;

    const EXAMPLES: Option<&str> = Some(EXAMPLES);
    const TAKES_VARIANTS: bool = true;

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
        let given = args.given()?;
        given.protect()?;
        let cases = args.run.cases()?;
        let guard = interrupt::Guard::new();
        let (mut entrant, workplaces) =
            (given.build::<G>(args.run.builder())?, Workplaces::default());
        entrant.unbuilt.take().map_or(Ok(()), Err)?;
        let program = args.run.program(&entrant, &workplaces);
        let purpose = Purpose::Judging { keeps_transcript: args.transcript.is_some() };
        let (mut sessions, ended) = Session::run(&cases, &[program], args.run.jobs, purpose);
        let Some(Session { rows, kept: Some(kept) }) = sessions.pop() else {
            return ended.map(|()| Verdict::Positive);
        };
        let feedback =
            Feedback { cases: &cases, program, rows: &rows, repeat: Repeat(&args.run, &given) };

        // The table goes out before the shrinking, which takes a while.
        let mut printed = if args.json { Ok(()) } else { table::write(&rows, G::SCORING, out) };
        printed = printed.and_then(|()| out.flush());
        let spinner = ProgressBar::new_spinner().with_finish(ProgressFinish::AndClear);
        let investigate =
            || feedback.investigate(args.run.shrink_time, args.save.as_deref(), spinner);
        let finding = ended.is_ok().then(investigate).transpose()?.flatten();
        printed = printed.and_then(|()| write_details(args.json, &feedback, finding.as_ref(), out));

        if let Some(path) = &args.save {
            match (&finding, feedback.first_failure()) {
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
        report::conclude(printed, Verdict::positive_if(first_fault.is_none()))
    }
}

fn write_details<G: Game>(
    as_json: bool,
    feedback: &Feedback<'_, G>,
    finding: Option<&Finding>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if as_json {
        if let Some(score) = report::score(feedback.rows, G::SCORING) {
            note(score);
        }
        json::write(feedback.rows, G::SCORING, finding, out)?;
    } else {
        feedback.write(finding, out)?;
    }
    out.flush()
}
