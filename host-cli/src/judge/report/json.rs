//! One JSON object a line, for scripts. Fields may be added, but none changes.

use std::time::Duration;

use serde_json::{Value, json};

use crate::judge::cases::Case;
use crate::judge::counterexample::Counterexample;
use crate::judge::outcome::Row;

/// `repeat` gives the shell command for a case.
pub fn lines(
    example: Option<&Counterexample<'_>>,
    rows: &[Row],
    repeat: impl Fn(&Case) -> String,
) -> String {
    let line = |row: &Row| {
        let mut line = self::row(row);
        line["counterexample"] = example
            .filter(|it| std::ptr::eq(it.row, row))
            .map(|it| {
                json!({
                    "input": it.input,
                    "reason": it.outcome.fault().map(|fault| &fault.reason),
                    "answer": it.solution[0],
                    "explanation": it.solution[1],
                    "command": repeat(&it.case),
                    "fully_shrunk": it.fully_shrunk,
                })
            })
            .into();
        line.to_string() + "\n"
    };
    rows.iter().map(line).collect()
}

pub fn row(Row { case, outcome, par }: &Row) -> Value {
    let (mut row, totals) = (self::case(case), &outcome.totals);
    row["verdict"] = json!(outcome.verdict());
    row["reason"] = json!(outcome.fault().map(|fault| &fault.reason));
    row["score"] = json!(outcome.ruling.as_ref().ok());
    row["cpu_seconds"] = json!(seconds(totals.cpu));
    row["memory_bytes"] = json!(totals.memory);
    row["stderr"] = json!(outcome.stderr);
    if totals.is_a_cost {
        row["games"] = json!(totals.games);
        row["games_lost"] = json!(totals.lost);
        row["mean_score"] = json!(totals.score());
    }
    if let Some(par) = par {
        row["parlor_score"] = json!(par);
    }
    row
}

pub fn case(case: &Case) -> Value {
    match case {
        Case::Seed { seed, size, .. } => json!({ "seed": seed, "size": size, "file": null }),
        Case::File(path, _) => {
            json!({ "seed": null, "size": null, "file": path.to_string_lossy() })
        }
    }
}

pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}
