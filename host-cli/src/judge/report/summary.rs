//! The last lines of the table.

use crate::judge::Scoring;
use crate::judge::outcome::{Row, Totals};
use crate::text::counted;

pub fn summary(rows: &[Row], scoring: Scoring) -> String {
    let Totals { cases, accepted, games, lost, .. } = Totals::of(rows);
    let mut lines = vec![format!("{accepted} of {cases} accepted")];
    if scoring == Scoring::Guesses {
        let typical = Totals::of(rows.iter().filter(|row| row.case.is_typical()));
        let scope = if typical.cases < cases { " where the secret is drawn evenly" } else { "" };
        lines[0] = format!("{}, in {:.2} guesses on average{scope}", lines[0], typical.score());
    }
    lines.extend(score(rows, scoring));
    let played = counted(games, "game");
    if scoring.is_a_cost() && lost > 0 {
        lines.push(format!("{lost} of {played} lost, each counted as its allowance plus one"));
    } else if games > cases {
        lines.push(format!("{played}, all won"));
    }
    lines.join("\n") + "\n"
}

/// The result of a game that is played for its score.
pub fn score(rows: &[Row], scoring: Scoring) -> Option<String> {
    match scoring {
        Scoring::Points => Some(format!("Score = {}", Totals::of(rows).sum)),
        Scoring::Shots => Some(shots(rows)),
        Scoring::Cases | Scoring::Guesses => None,
    }
}

/// A gunner's mean, beside Parlor's own on the same fleets.
fn shots(rows: &[Row]) -> String {
    let games = rows.iter().map(|row| (row.outcome.totals.sum, row.par.unwrap_or_default()));
    let line = |name: &str, shots: fn(f64, f64) -> f64| {
        let shots = games.clone().map(|(own, par)| shots(own as f64, par as f64));
        let (count, mean) = (rows.len() as f64, shots.clone().sum::<f64>() / rows.len() as f64);
        let variance = shots.map(|it| (it - mean).powi(2)).sum::<f64>() / (count - 1.0);
        let error = (count > 1.0).then(|| format!(" +/- {:.2}", (variance / count).sqrt()));
        format!("\n  {name:11}{mean:7.2}{}", error.unwrap_or_default())
    };
    let with_error = if rows.len() > 1 { ", with their standard error" } else { "" };
    format!("Mean shots in {}{with_error}:", counted(rows.len(), "game"))
        + &line("this gunner", |own, _| own)
        + &line("Parlor's", |_, par| par)
        + &line("difference", |own, par| own - par)
}
