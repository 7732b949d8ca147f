//! A comparison as people read it.

use std::io::{self, Write};
use std::time::Duration;

use itertools::Itertools;

use super::Comparison;
use super::difference::{Difference, Measure};
use super::ranking::Standing;
use crate::judge::cases::Origin;
use crate::judge::fault::{Fault, FaultKind};
use crate::judge::report::harmless;
use crate::judge::report::totals::Totals;
use crate::judge::session::Row;
use crate::text::{counted, printable};

/// Two solvers' names, in the order that they were given.
const PAIR: [&str; 2] = ["A", "B"];
/// Enough of a solver's standard error to name an exception and its place.
const STDERR_LINES: usize = 3;

/// `repeat` gives the shell command that judges one solver on one case again.
pub fn write(
    comparison: &Comparison<'_>,
    repeat: &dyn Fn(usize, &Origin) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let ranking = comparison.ranking();
    write_ranking(comparison, &ranking, out)?;
    write_factors(comparison, &ranking, out)?;
    for standing in &ranking {
        write_failures(comparison, standing.solver, repeat, out)?;
    }
    match comparison.difference() {
        Some(difference) => write_difference(comparison, &difference, out),
        None if ranking.len() != PAIR.len() => Ok(()),
        None => {
            writeln!(out, "\nNo conclusion: both solvers must run on every case, and pass one.")
        }
    }
}

fn write_ranking(
    comparison: &Comparison<'_>,
    ranking: &[Standing],
    out: &mut dyn Write,
) -> io::Result<()> {
    let (score, decimals) = Totals::score_column(comparison.scoring);
    let heading = ["rank", "accepted", score, "relative", "CPU", "slowest", "memory", "solver"];
    let rows = ranking.iter().map(|standing| {
        [
            standing.rank.to_string(),
            format!("{}/{}", standing.all.accepted, comparison.rounds.len()),
            format!("{:.decimals$}", standing.score),
            format!("{:.2}%", 100.0 * standing.relative),
            seconds(standing.all.cpu),
            seconds(standing.all.slowest),
            standing.all.mebibytes(),
            printable(&comparison.names[standing.solver]),
        ]
    });
    write_columns(&heading, rows, out)
}

fn write_factors(
    comparison: &Comparison<'_>,
    ranking: &[Standing],
    out: &mut dyn Write,
) -> io::Result<()> {
    let (mut heading, mut rows) = (Vec::new(), Vec::new());
    for &Standing { solver, .. } in ranking {
        let (names, figures): (Vec<_>, Vec<_>) = comparison.factors(solver).figures().unzip();
        if !names.is_empty() {
            heading = [names, vec!["solver"]].concat();
            rows.push([figures, vec![printable(&comparison.names[solver])]].concat());
        }
    }
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "\nEach score is the product of:")?;
    write_columns(&heading, rows.into_iter(), out)
}

fn write_failures(
    comparison: &Comparison<'_>,
    solver: usize,
    repeat: &dyn Fn(usize, &Origin) -> String,
    out: &mut dyn Write,
) -> io::Result<()> {
    let failures = comparison.attempts(solver).filter_map(|row| Some((row.outcome.fault()?, row)));
    let verdicts = failures.into_group_map_by(|(fault, _)| fault.kind);
    if !verdicts.is_empty() {
        writeln!(out, "\n{}", printable(&comparison.names[solver]))?;
    }
    for (verdict, failures) in verdicts.into_iter().sorted_by_key(|&(kind, _)| kind) {
        let (Fault { reason, .. }, Row { origin, outcome, .. }) = failures[0];
        let cases = counted(failures.len(), "case");
        if verdict == FaultKind::NotRun {
            // A compiler's message has several lines.
            writeln!(out, "    {verdict} on {cases}: {}", reason.replace('\n', "\n        "))?;
        } else {
            writeln!(out, "    {verdict} on {cases}, first on {origin}: {reason}")?;
            for line in outcome.ending.stderr.trim_end().lines().tail(STDERR_LINES) {
                writeln!(out, "        stderr: {}", printable(line))?;
            }
            writeln!(out, "        to repeat: {}", harmless(&repeat(solver, origin)))?;
        }
    }
    Ok(())
}

fn write_difference(
    comparison: &Comparison<'_>,
    difference: &Difference<'_>,
    out: &mut dyn Write,
) -> io::Result<()> {
    if difference.widest.is_empty() {
        return writeln!(out, "\nNo case tells the two apart.");
    }
    writeln!(out)?;
    for (name, command) in PAIR.iter().zip(comparison.names) {
        writeln!(out, "{name}: {}", printable(command))?;
    }
    let (heading, better, lead, show): (_, _, _, fn(&Row) -> String) = match difference.measure {
        Measure::Score => {
            ("The cases that differ most:", "better", "relative score", score_or_verdict)
        }
        Measure::Cpu => (
            "They score the same on every case. The CPU times that differ most:",
            "faster",
            "speed",
            |attempt| seconds(attempt.outcome.ending.cpu),
        ),
    };
    writeln!(out, "\n{heading}")?;
    let rows = (difference.widest.iter())
        .map(|round| [show(round[0]), show(round[1]), round[0].origin.to_string()]);
    write_columns(&[PAIR[0], PAIR[1], "case"], rows, out)?;

    let ([a, b], cases) = (difference.wins, comparison.rounds.len());
    let level = cases - a - b;
    writeln!(out, "\nA is {better} on {}, B on {b}, and neither on {level}.", counted(a, "case"))?;
    let Some(ahead) = difference.ahead else { return writeln!(out, "In all they are level.") };
    let conclusion =
        if difference.is_more_than_noise() { "is more than noise" } else { "could be noise" };
    let chance = match difference.p_value {
        ..0.001 => "p < 0.001".into(),
        chance => format!("p = {chance:.3}"),
    };
    writeln!(out, "{}'s lead in {lead} {conclusion} ({chance}).", PAIR[ahead])
}

fn score_or_verdict(attempt: &Row) -> String {
    let decimals = if attempt.outcome.tally.games > 1 { 2 } else { 0 };
    attempt.score().map_or(attempt.outcome.verdict(), |score| format!("{score:.decimals$}"))
}

fn seconds(time: Duration) -> String {
    format!("{:.3} s", time.as_secs_f64())
}

/// Figures, aligned to the right, and last a name, which may be of any width.
fn write_columns(
    heading: &[&str],
    rows: impl Iterator<Item: Into<Vec<String>>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let last = heading.len() - 1;
    let heading = heading.iter().map(ToString::to_string).collect();
    let rows: Vec<Vec<_>> = std::iter::once(heading).chain(rows.map(Into::into)).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).fold(0, usize::max);
    let widths: Vec<_> = (0..last).map(width).collect();
    for row in &rows {
        row.iter().zip(&widths).try_for_each(|(cell, width)| write!(out, "{cell:>width$}  "))?;
        writeln!(out, "{}", row[last])?;
    }
    Ok(())
}
