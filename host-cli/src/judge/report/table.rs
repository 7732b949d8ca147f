//! The results as people read them.

use itertools::Itertools;

use super::harmless;
use super::summary::summary;
use crate::columns::columns;
use crate::judge::Scoring;
use crate::judge::cases::Case;
use crate::judge::counterexample::Counterexample;
use crate::judge::outcome::{EXCERPT, Outcome, Row, Totals};
use crate::text::printable;

/// Enough of a solver's output for a game of guesses.
const OUTPUT_LINES: usize = 12;
/// Enough of its standard error for the end of a stack trace.
const STDERR_LINES: usize = 8;

/// A row for each case, one for each size, and then the totals.
pub fn verdicts(rows: &[Row], scoring: Scoring) -> String {
    let mut tables = vec![columns(rows.iter().map(|Row { case, outcome, .. }| {
        let [.., cpu, _, memory] = outcome.totals.cells();
        let score = ("score", outcome.ruling.as_ref().map_or("-".into(), u64::to_string));
        let reason = ("", outcome.fault().map(|fault| fault.reason.clone()).unwrap_or_default());
        [("case", case.to_string()), ("verdict", outcome.verdict()), score, cpu, memory, reason]
    }))];
    let sizes = Totals::by_size(rows);
    if 1 < sizes.len() && sizes.len() < rows.len() {
        let row = |(size, it): (&str, Totals)| [&[("size", size.into())], &it.cells()[..]].concat();
        tables.push(columns(sizes.into_iter().map(row)));
    }
    tables.join("\n") + "\n" + &summary(rows, scoring)
}

/// The counter-example, or else the first failure. `repeat` gives the command for a case.
pub fn failure(
    example: Option<&Counterexample<'_>>,
    rows: &[Row],
    repeat: impl Fn(&Case) -> String,
) -> String {
    let (text, case) = match (example, rows.iter().find(|row| row.outcome.ruling.is_err())) {
        (Some(example), _) => (counterexample(example), &example.case),
        (None, Some(Row { case, outcome, .. })) => {
            (format!("\nThe first failure is {case}.\n{}", traces(outcome)), case)
        }
        (None, None) => return String::new(),
    };
    format!("{text}\nTo repeat it:\n    {}\n", harmless(&repeat(case)))
}

fn counterexample(example: &Counterexample<'_>) -> String {
    let Counterexample { row: Row { case, .. }, input, outcome, solution, .. } = example;
    let history = match (example.runs, example.fully_shrunk) {
        (0, _) => format!("from {case}"),
        (runs, true) => format!("shrunk from {case} in {runs} runs"),
        (_, false) => format!("partly shrunk from {case}; more --shrink-time would go on"),
    };
    let too_long = format!("({} bytes; --save FILE keeps it)", input.len());
    let input = if input.len() <= EXCERPT { input } else { &too_long };
    let [answer, explanation] = solution.each_ref().map(|it| it.as_deref().unwrap_or_default());
    section(&format!("Counter-example, {history}"), input)
        + &traces(outcome)
        + &section("Verdict", &outcome.fault().iter().join(""))
        + &section("Right answer", answer)
        + &section("Explanation", explanation.trim_end())
}

/// What the solver itself printed.
fn traces(outcome: &Outcome) -> String {
    let output = String::from_utf8_lossy(&outcome.output[..outcome.output.len().min(EXCERPT)]);
    let mut lines = output.trim_end().lines();
    let first = lines.by_ref().take(OUTPUT_LINES).map(printable).join("\n");
    let last = outcome.stderr.trim_end().lines().tail(STDERR_LINES).map(printable).join("\n");
    section("The solver's output", &(first + lines.next().map_or("", |_| "\n...")))
        + &section("The end of the solver's standard error", &last)
}

/// Nothing, if there is no text.
fn section(heading: &str, text: &str) -> String {
    let lines = text.lines().map(|line| format!("    {line}").trim_end().to_owned()).join("\n");
    if text.is_empty() { lines } else { format!("\n{heading}:\n{lines}\n") }
}
