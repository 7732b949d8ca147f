//! `parlor solve killer-word`: a contest file, or a word list with orders.

use std::io::Write;

use parlor_core::killer_word::{InPlaceSolver, Killer, LetterOrder};

use super::format::Case;
use super::{client, explain};
use crate::job::{Job, Purpose};
use crate::status::{Result, Verdict};
use crate::text::spaced;
use crate::text::word_list::ListArgs;

const HELP: &str = "\
Examples:
  parlor solve killer-word round1.in
  parlor solve killer-word round1.in --explain --memory 82000
  parlor solve killer-word --order etaoinshrdlcumwfgypbvkjxqz
  parlor solve killer-word --words words.txt --order etaoinshrdlcumwfgypbvkjxqz";

#[derive(clap::Args)]
#[command(after_help = HELP)]
#[command(mut_arg("words", |flag| flag.requires("order").conflicts_with("file")))]
pub struct SolveArgs {
    /// Answer for this order of the 26 letters, in place of a contest file; may be repeated
    #[arg(long, value_name = "LETTERS", conflicts_with = "file")]
    order: Vec<LetterOrder>,

    #[command(flatten)]
    words: ListArgs,
}

pub fn solve(args: &SolveArgs, job: &mut Job<'_>) -> Result<Verdict> {
    if args.order.is_empty() {
        solve_contest(job)?;
    } else {
        solve_list(&Case { words: args.words.load()?, orders: args.order.clone() }, job)?;
    }
    Ok(Verdict::Positive)
}

fn solve_contest(job: &mut Job<'_>) -> Result<()> {
    for number in 1..=job.input.case_count()? {
        let case = Case::read(&mut job.input)?;
        let killers = client::solve(&mut job.link, &case)?;
        writeln!(job.out, "Case #{number}: {}", spaced(killers.iter().map(|it| it.word())))?;
        if job.explain {
            explain_all(&case, &killers, job.out)?;
        }
    }
    job.input.finish()
}

fn solve_list(case: &Case, job: &mut Job<'_>) -> Result<()> {
    // With less than it takes to search a flash, only the search can tell.
    let is_sized =
        job.purpose == Purpose::Sizing && job.link.begin(0)? >= InPlaceSolver::memory_needed();
    client::load_list(&mut job.link, &case.words, &case.words)?;
    if is_sized {
        return Ok(());
    }
    let killers = client::killers(&mut job.link, &case.orders)?;
    for killer in &killers {
        writeln!(job.out, "{}", killer.word())?;
    }
    if job.explain {
        explain_all(case, &killers, job.out)?;
    }
    Ok(())
}

fn explain_all(case: &Case, killers: &[Killer], out: &mut dyn Write) -> Result<()> {
    for (order, killer) in case.orders.iter().zip(killers) {
        let (_, table) = explain::replay(&case.words, killer.word(), *order);
        write!(out, "\n{table}")?;
    }
    Ok(writeln!(out)?)
}
