//! The results as people read them.

use std::io::{self, Write};

use itertools::Itertools;

use super::totals::Totals;
use super::{Finding, harmless, score};
use crate::judge::cases::typical;
use crate::judge::repeat::Repeat;
use crate::judge::session::Row;
use crate::judge::trial::{EXCERPT, Outcome};
use crate::judge::{Problem, Scoring};
use crate::text::{counted, printable};

/// Enough of a solver's output for a game of guesses.
const OUTPUT_LINES: usize = 12;
/// Enough of its standard error for the end of a stack trace.
const STDERR_LINES: usize = 8;

/// A row for each case, one for each size, and then the totals.
pub fn write(rows: &[Row], scoring: Scoring, out: &mut dyn Write) -> io::Result<()> {
    let names: Vec<String> = rows.iter().map(|row| row.origin.to_string()).collect();
    let width = names.iter().map(|name| name.chars().count()).fold("case".len(), usize::max);
    let mut line = |[case, verdict, score, cpu, memory, why]: [&str; 6]| {
        let text = format!("{case:width$}  {verdict:12} {score:>9} {cpu:>8} {memory:>10}  {why}");
        writeln!(out, "{}", text.trim_end())
    };
    line(["case", "verdict", "score", "CPU", "memory", ""])?;
    for (row, name) in rows.iter().zip(&names) {
        let (score, why) = match &row.outcome.ruling {
            Ok(score) => (score.to_string(), ""),
            Err(fault) => ("-".into(), fault.reason.as_str()),
        };
        let totals = Totals::of([row]);
        line([name, &row.outcome.verdict(), &score, &cpu(&totals), &totals.mebibytes(), why])?;
    }

    let (sizes, (heading, decimals)) = (Totals::by_size(rows), Totals::score_column(scoring));
    if 1 < sizes.len() && sizes.len() < rows.len() {
        line([""; 6])?;
        line(["size", "accepted", heading, "CPU", "memory", ""])?;
        for (size, totals) in &sizes {
            let score = format!("{:.decimals$}", totals.score(scoring));
            line([size, &accepted(totals), &score, &cpu(totals), &totals.mebibytes(), ""])?;
        }
    }

    write!(out, "\n{} accepted", accepted(&Totals::of(rows)))?;
    match score(rows, scoring) {
        Some(score) => writeln!(out, "\n{score}"),
        None if scoring == Scoring::Guesses => write_mean_guesses(rows, out),
        None => writeln!(out),
    }
}

fn accepted(totals: &Totals) -> String {
    format!("{} of {}", totals.accepted, totals.cases)
}

fn cpu(totals: &Totals) -> String {
    format!("{:.2} s", totals.cpu.as_secs_f64())
}

fn write_mean_guesses(rows: &[Row], out: &mut dyn Write) -> io::Result<()> {
    let typical = typical(rows, |row| &row.origin);
    let scope = if typical.len() < rows.len() { " where the secret is drawn evenly" } else { "" };
    writeln!(out, ", in {:.2} guesses on average{scope}", Totals::of(typical).tally.mean())?;
    let tally = Totals::of(rows).tally;
    let games = counted(tally.games, "game");
    match tally.lost {
        0 if tally.games == rows.len() as u64 => Ok(()),
        0 => writeln!(out, "{games}, all won"),
        lost => writeln!(out, "{lost} of {games} lost, each counted as its allowance plus one"),
    }
}

/// The counter-example, or else the first failure.
pub fn write_failure<G: Problem>(
    finding: Option<&Finding<'_>>,
    rows: &[Row],
    repeat: &Repeat<'_, G>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let command = if let Some(finding) = finding {
        write_finding(finding, out)?;
        finding.command.clone()
    } else if let Some(row) = rows.iter().find(|row| row.outcome.ruling.is_err()) {
        writeln!(out, "\nThe first failure is {}.", row.origin)?;
        write_traces(&row.outcome, out)?;
        repeat.case(&row.origin)
    } else {
        return Ok(());
    };
    writeln!(out, "\nTo repeat it:\n    {}", harmless(&command))
}

fn write_finding(
    Finding { example, solution, .. }: &Finding<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (origin, runs) = (&example.row.origin, example.runs);
    let history = match (runs, example.fully_shrunk) {
        (0, _) => format!("from {origin}"),
        (_, true) => format!("shrunk from {origin} in {runs} runs"),
        (_, false) => format!("partly shrunk from {origin}; more --shrink-time would go on"),
    };
    let too_long = format!("({} bytes; --save FILE keeps it)", example.input.len());
    section(
        &format!("Counter-example, {history}"),
        example.short_input().unwrap_or(&too_long),
        out,
    )?;
    write_traces(&example.outcome, out)?;
    section("Verdict", &example.outcome.fault().iter().join(""), out)?;
    if let Some((answer, explanation)) = solution {
        section("Right answer", answer, out)?;
        section("Explanation", explanation.trim_end(), out)?;
    }
    Ok(())
}

/// What the solver itself printed.
fn write_traces(outcome: &Outcome, out: &mut dyn Write) -> io::Result<()> {
    let output = String::from_utf8_lossy(&outcome.output[..outcome.output.len().min(EXCERPT)]);
    let mut lines = output.trim_end().lines();
    let first = lines.by_ref().take(OUTPUT_LINES).map(printable).join("\n");
    section("The solver's output", &(first + lines.next().map_or("", |_| "\n...")), out)?;
    let last =
        outcome.ending.stderr.trim_end().lines().tail(STDERR_LINES).map(printable).join("\n");
    section("The end of the solver's standard error", &last, out)
}

/// Nothing, if there is no text.
fn section(heading: &str, text: &str, out: &mut dyn Write) -> io::Result<()> {
    if !text.is_empty() {
        writeln!(out, "\n{heading}:")?;
    }
    text.lines().try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))
}
