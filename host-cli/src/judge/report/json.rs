//! One JSON object a line, for scripts. Fields may be added, but none changes.

use std::io::{self, Write};
use std::time::Duration;

use serde_json::{Value, json};

use super::Finding;
use crate::judge::Scoring;
use crate::judge::cases::Origin;
use crate::judge::session::Row;

pub fn write(
    rows: &[Row],
    scoring: Scoring,
    finding: Option<&Finding<'_>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    for row in rows {
        let (mut line, tally) = (case(row), row.outcome.tally);
        line["score"] = json!(row.outcome.ruling.as_ref().ok());
        line["stderr"] = json!(row.outcome.ending.stderr);
        line["counterexample"] =
            finding.filter(|it| it.example.row.index == row.index).map(shrunk).into();
        if scoring.is_a_cost() {
            line["games"] = json!(tally.games);
            line["games_lost"] = json!(tally.lost);
            line["mean_score"] = json!(tally.mean());
        }
        if let Some(par) = row.par {
            line["parlor_score"] = json!(par);
        }
        writeln!(out, "{line}")?;
    }
    Ok(())
}

/// The fields that a case also has in a comparison.
pub fn case(row: &Row) -> Value {
    let mut case = origin(&row.origin);
    case["verdict"] = json!(row.outcome.verdict());
    case["reason"] = json!(row.outcome.fault().map(|fault| &fault.reason));
    case["cpu_seconds"] = json!(seconds(row.outcome.ending.cpu));
    case["memory_bytes"] = json!(row.outcome.ending.memory);
    case
}

pub fn origin(origin: &Origin) -> Value {
    match origin {
        Origin::Seed { seed, size, .. } => json!({ "seed": seed, "size": size, "file": null }),
        Origin::File(path) => json!({ "seed": null, "size": null, "file": path.to_string_lossy() }),
    }
}

pub fn seconds(time: Duration) -> f64 {
    time.as_micros() as f64 / 1e6
}

fn shrunk(Finding { example, solution, command }: &Finding<'_>) -> Value {
    json!({
        "input": example.input,
        "reason": example.outcome.fault().map(|fault| &fault.reason),
        "answer": solution.as_ref().map(|(answer, _)| answer),
        "explanation": solution.as_ref().map(|(_, explanation)| explanation),
        "command": command,
        "fully_shrunk": example.fully_shrunk,
    })
}
