//! A comparison as one JSON object, for scripts. Fields may be added, but none changes.

use serde_json::{Value, json};

use super::difference::Difference;
use super::ranking::Standing;
use crate::judge::outcome::Row;
use crate::judge::report::json::{case, row, seconds};

pub fn object(ranking: &[Standing]) -> String {
    let difference = Difference::of(ranking).map(|it| {
        json!({
            "measure": if it.is_of_cpu { "cpu" } else { "score" },
            "ahead": it.ahead,
            "wins": it.wins,
            "p_value": it.p_value,
            "more_than_noise": it.is_more_than_noise(),
            "cases": it.widest.iter().map(|[row, _]| case(&row.case)).collect::<Value>(),
        })
    });
    let solvers: Value = ranking.iter().map(solver).collect();
    json!({ "solvers": solvers, "difference": difference }).to_string() + "\n"
}

fn solver(standing: &Standing) -> Value {
    let attempt = |(own @ Row { outcome, .. }, share): (&Row, &f64)| {
        let mut case = row(own);
        case["score"] = json!(outcome.score());
        case["stderr"] = json!(outcome.fault().map(|_| &outcome.stderr));
        case["relative"] = json!(share);
        case
    };
    let mut solver = json!({
        "rank": standing.rank,
        "index": standing.index,
        "command": standing.name,
        "accepted": standing.all.accepted,
        "score": standing.typical.score(),
        "relative": standing.relative,
        "cpu_seconds": seconds(standing.all.cpu),
        "memory_bytes": standing.all.memory,
        "cases": standing.rows.iter().zip(&standing.shares).map(attempt).collect::<Value>(),
    });
    for (name, value) in standing.all.factors.values() {
        solver["factors"][name.replace(' ', "_")] = json!(value);
    }
    solver
}
