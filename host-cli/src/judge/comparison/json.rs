//! A comparison as one JSON object, for scripts. Fields may be added, but none changes.

use std::io::{self, Write};

use serde_json::{Value, json};

use super::difference::Difference;
use super::ranking::Standing;
use super::{Comparison, Round};
use crate::judge::report::json::{case, origin, seconds};

pub fn write(comparison: &Comparison<'_>, out: &mut dyn Write) -> io::Result<()> {
    let solvers: Value = comparison.ranking().iter().map(|it| solver(comparison, it)).collect();
    let difference = comparison.difference().as_ref().map(pair);
    writeln!(out, "{}", json!({ "solvers": solvers, "difference": difference }))
}

fn solver(comparison: &Comparison<'_>, standing: &Standing) -> Value {
    let attempt = |round: &Round<'_>| {
        let row = round[standing.solver];
        let mut case = case(row);
        case["score"] = json!(row.score());
        case["stderr"] = json!(row.score().is_none().then_some(&row.outcome.ending.stderr));
        case["relative"] = json!(comparison.relative(round, standing.solver));
        case
    };
    let mut solver = json!({
        "rank": standing.rank,
        "index": standing.solver,
        "command": comparison.names[standing.solver],
        "accepted": standing.all.accepted,
        "score": standing.score,
        "relative": standing.relative,
        "cpu_seconds": seconds(standing.all.cpu),
        "memory_bytes": standing.all.memory,
        "cases": comparison.rounds.iter().map(attempt).collect::<Value>(),
    });
    let factors = comparison.factors(standing.solver);
    if !factors.is_empty() {
        solver["factors"] = json!(factors);
    }
    solver
}

fn pair(difference: &Difference<'_>) -> Value {
    json!({
        "measure": difference.measure,
        "ahead": difference.ahead,
        "wins": difference.wins,
        "p_value": difference.p_value,
        "more_than_noise": difference.is_more_than_noise(),
        "cases": difference.widest.iter().map(|round| origin(&round[0].origin)).collect::<Value>(),
    })
}
