//! The results as people read them.

use std::io::{self, Write};

use super::totals::Totals;
use super::{Finding, harmless, score};
use crate::judge::Scoring;
use crate::judge::cases::{Origin, typical};
use crate::judge::session::Row;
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
        line([name, row.outcome.verdict(), &score, &cpu(&totals), &totals.mebibytes(), why])?;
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

/// The counter-example, shrunk from the case at `origin`.
pub fn write_finding(finding: &Finding, origin: &Origin, out: &mut dyn Write) -> io::Result<()> {
    let example = &finding.example;
    let runs = example.runs;
    let history = match (runs, example.fully_shrunk) {
        (0, _) => format!("from {origin}"),
        (_, true) => format!("shrunk from {origin} in {runs} runs"),
        (_, false) => format!("partly shrunk from {origin}; more --shrink-time would go on"),
    };
    writeln!(out, "\nCounter-example, {history}:")?;
    if example.is_short() {
        indented(example.input.lines(), out)?;
    } else {
        writeln!(out, "    ({} bytes; --save FILE keeps it)", example.input.len())?;
    }
    write_traces(&example.output, &example.stderr, out)?;
    writeln!(out, "\nVerdict:")?;
    indented(example.fault.to_string().lines(), out)?;
    if let Some((answer, explanation)) = &finding.solution {
        writeln!(out, "\nRight answer:")?;
        indented(answer.lines(), out)?;
        writeln!(out, "\nExplanation:")?;
        indented(explanation.trim_end().lines(), out)?;
    }
    write_command(&finding.command, out)
}

/// A failure that was not shrunk.
pub fn write_failure(row: &Row, command: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nThe first failure is {}.", row.origin)?;
    write_traces(&row.outcome.output, &row.outcome.ending.stderr, out)?;
    write_command(command, out)
}

/// What the solver itself printed.
fn write_traces(output: &[u8], stderr: &str, out: &mut dyn Write) -> io::Result<()> {
    let lines: Vec<_> = String::from_utf8_lossy(output).trim_end().lines().map(printable).collect();
    if !lines.is_empty() {
        writeln!(out, "\nThe solver's output:")?;
    }
    let shown = lines.iter().take(OUTPUT_LINES).map(String::as_str);
    indented(shown.chain((lines.len() > OUTPUT_LINES).then_some("...")), out)?;

    let lines: Vec<_> = stderr.trim_end().lines().map(printable).collect();
    if !lines.is_empty() {
        writeln!(out, "\nThe end of the solver's standard error:")?;
    }
    indented(lines.iter().skip(lines.len().saturating_sub(STDERR_LINES)).map(String::as_str), out)
}

fn write_command(command: &str, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\nTo repeat it:\n    {}", harmless(command))
}

fn indented<'t>(mut lines: impl Iterator<Item = &'t str>, out: &mut dyn Write) -> io::Result<()> {
    lines.try_for_each(|line| writeln!(out, "{}", format!("    {line}").trim_end()))
}
