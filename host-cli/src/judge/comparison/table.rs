//! A comparison as people read it.

use itertools::Itertools;

use super::difference::Difference;
use super::ranking::Standing;
use crate::columns::columns;
use crate::judge::cases::Case;
use crate::judge::fault::FaultKind;
use crate::judge::outcome::Row;
use crate::judge::report::harmless;
use crate::text::{counted, printable};

/// Enough of a solver's standard error to name an exception and its place.
const STDERR_LINES: usize = 3;

/// `repeat` gives the shell command that judges one solver on one case again.
pub fn text(ranking: &[Standing], repeat: impl Fn(usize, &Case) -> String) -> String {
    let name = |it: &Standing| ("solver", printable(it.name));
    let mut parts = vec![columns(ranking.iter().map(|it| {
        let ([accepted, _, cpu, slowest, memory], [_, score, ..]) =
            (it.all.cells(), it.typical.cells());
        let relative = ("relative", format!("{:.2}%", 100.0 * it.relative));
        [("rank", it.rank.to_string()), accepted, score, relative, cpu, slowest, memory, name(it)]
    }))];

    let factors = ranking.iter().map(|it| it.all.factors.figures().chain([name(it)]).collect_vec());
    let factors = columns(factors.filter(|cells| cells.len() > 1));
    if !factors.is_empty() {
        parts.push(format!("Each score is the product of:\n{factors}"));
    }
    for standing in ranking.iter().filter(|it| it.all.accepted < it.all.cases) {
        parts.push(failures(standing, |case| repeat(standing.index, case)));
    }
    if ranking.len() == 2 {
        let none = || "No conclusion: both solvers must run on every case, and pass one.\n".into();
        parts.push(Difference::of(ranking).map_or_else(none, |it| difference(&it)));
    }
    parts.join("\n")
}

/// The first case with each verdict.
fn failures(standing: &Standing, repeat: impl Fn(&Case) -> String) -> String {
    let failures = standing.rows.iter().filter_map(|row| Some((row.outcome.fault()?, row)));
    let verdicts = failures.into_group_map_by(|(fault, _)| fault.kind);
    let mut lines = vec![printable(standing.name)];
    for (verdict, failures) in verdicts.into_iter().sorted_by_key(|&(kind, _)| kind) {
        let (fault, Row { case, outcome, .. }) = failures[0];
        // A compiler's message has several lines.
        let reason = fault.reason.replace('\n', "\n        ");
        let cases = counted(failures.len(), "case");
        if verdict == FaultKind::NotRun {
            lines.push(format!("    {verdict} on {cases}: {reason}"));
        } else {
            lines.push(format!("    {verdict} on {cases}, first on {case}: {reason}"));
            let stderr = outcome.stderr.trim_end().lines().tail(STDERR_LINES);
            lines.extend(stderr.map(|line| format!("        stderr: {}", printable(line))));
            lines.push(format!("        to repeat: {}", harmless(&repeat(case))));
        }
    }
    lines.join("\n") + "\n"
}

fn difference(difference: &Difference) -> String {
    let &Difference { pair: [a, b], is_of_cpu, wins: [a_wins, b_wins], .. } = difference;
    if difference.widest.is_empty() {
        return "No case tells the two apart.\n".into();
    }
    let (heading, better, measure) = if is_of_cpu {
        ("They score the same on every case. The CPU times that differ most:", "faster", "speed")
    } else {
        ("The cases that differ most:", "better", "relative score")
    };
    let figure = |Row { outcome, .. }: &Row| {
        let [_, (_, score), (_, cpu), ..] = outcome.totals.cells();
        outcome.score().map_or(outcome.verdict(), |_| if is_of_cpu { cpu } else { score })
    };
    let row =
        |&[a, b]: &[&Row; 2]| [("A", figure(a)), ("B", figure(b)), ("case", a.case.to_string())];
    let table = columns(difference.widest.iter().map(row));

    let (level, a_wins) = (a.rows.len() - a_wins - b_wins, counted(a_wins, "case"));
    let noise = if difference.is_more_than_noise() { "is more than" } else { "could be" };
    let chance = match difference.p_value {
        ..0.001 => "p < 0.001".into(),
        chance => format!("p = {chance:.3}"),
    };
    let conclusion = difference.ahead.map_or("In all they are level".into(), |ahead| {
        format!("{}'s lead in {measure} {noise} noise ({chance})", ["A", "B"][ahead])
    });
    let [a, b] = [a.name, b.name].map(printable);
    format!(
        "A: {a}\nB: {b}\n\n{heading}\n{table}\n\
         A is {better} on {a_wins}, B on {b_wins}, and neither on {level}.\n{conclusion}.\n"
    )
}
