//! What a solver's author is told about its failures.

use std::path::Path;

use indicatif::ProgressBar;

use super::solve;
use crate::games::Game;
use crate::judge::report::Finding;
use crate::judge::{Bench, Entrant, Row, Scoring};
use crate::status::Result;

/// Shrinks a failing input, if one can be, and solves what is left. It may be `saved` later.
pub fn investigate<'r, G: Game>(
    bench: &Bench<'_, G>,
    entrant: &Entrant,
    rows: &'r [Row],
    saved: Option<&Path>,
    bar: &ProgressBar,
) -> Result<Option<Finding<'r>>> {
    let Some(example) = bench.shrink(entrant, rows, bar)? else { return Ok(None) };
    let repeat = bench.args.repeat(&entrant.given);
    let command = match (saved, example.short_input()) {
        (Some(path), _) => repeat.file(path),
        (None, Some(text)) => repeat.text(text),
        (None, None) => repeat.case(&example.row.origin),
    };
    // A game for points or shots has no right answer: the rule that was broken says it all.
    let has_answer = matches!(G::SCORING, Scoring::Cases | Scoring::Guesses);
    let solution = example.short_input().filter(|_| has_answer).and_then(|text| {
        let solve = |flags| solve::to_string::<G>(flags, text).ok();
        Some((solve(&[])?, solve(&["--explain"])?))
    });
    Ok(Some(Finding { example, solution, command }))
}
