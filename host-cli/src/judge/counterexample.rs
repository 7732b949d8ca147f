//! Finds the smallest input on which a solver still shows its fault.

use std::cell::Cell;
use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::cases::Case;
use super::entrant::Entrant;
use super::outcome::{EXCERPT, Outcome, Row};
use super::shrink::shrink;
use super::strict::Limits;
use super::trial::Bench;
use super::{Problem, Scoring};
use crate::status::Result;
use crate::text::Reader;

pub struct Counterexample<'r> {
    /// The case that it was shrunk from.
    pub row: &'r Row,
    pub input: String,
    /// A case with which to repeat it: the input itself if that is short.
    pub case: Case,
    pub outcome: Outcome,
    /// The runs of the solver that shrinking took.
    pub runs: u32,
    /// False if time ran out or Ctrl-C came first.
    pub fully_shrunk: bool,
    /// What `parlor solve` prints for it, without and with `--explain`.
    pub solution: [Option<String>; 2],
}

impl<G: Problem> Bench<'_, G> {
    /// Shrinks the failing case that promises most, if there is one. `solve` takes flags and an input.
    pub fn shrink<'r>(
        &self,
        entrant: &Entrant,
        rows: &'r [Row],
        solve: fn(&[&str], &str) -> Result<String>,
        bar: &ProgressBar,
    ) -> Result<Option<Counterexample<'r>>> {
        let promise = |it: &Outcome| Some((it.fault()?.kind, it.failing_bytes?));
        let failures = rows.iter().filter_map(|row| Some((row, promise(&row.outcome)?)));
        let Some((row, (kind, _))) = failures.min_by_key(|it| it.1) else { return Ok(None) };
        let input = row.case.input(&self.args.generator)?;
        let lost_game = row.outcome.secret.and_then(|secret| G::WITH_SECRET?(&input, secret));
        let input = lost_game.unwrap_or(input);

        // A smaller input that takes much longer shows another fault, and is not worth the wait.
        let cpu = self.time_limit(&input).min(2 * row.outcome.totals.cpu + Duration::from_secs(1));
        // A solver may rely on the contest's limits, so an input within them stays there.
        let keeps_to_limits = within_limits::<G>(&input);
        let (mut best, mut outcome, mut runs) = (input.to_string(), row.outcome.clone(), 0);
        let hasher = RandomState::new();
        let mut tried = HashSet::from([hasher.hash_one(&best)]);
        let mut still_fails = |text: String| -> Result<bool> {
            let is_new = tried.insert(hasher.hash_one(&text));
            let input = is_new.then(|| G::read(&mut Reader::of_text(&text)).ok()).flatten();
            let Some(input) = input.filter(|it| !keeps_to_limits || within_limits::<G>(it)) else {
                return Ok(false);
            };
            runs += 1;
            bar.set_message(format!("{} bytes left", best.len()));
            let game = self.play(entrant, &input, cpu, &mut G::Record::default())?;
            let fails = game.is(kind) && game.failing_bytes.is_some() && G::is_fair(&input)?;
            if fails {
                (best, outcome) = (text, game);
            }
            Ok(fails)
        };

        // Whatever stops the search, the smallest input so far is still a counter-example.
        let (deadline, given_up) = (Instant::now() + self.args.shrink_time, Cell::new(false));
        shrink(input, G::shrink, &given_up, &mut |candidate| {
            let fails = (Instant::now() < deadline).then(|| still_fails(candidate.to_string()));
            given_up.set(!matches!(fails, Some(Ok(_))));
            matches!(fails, Some(Ok(true)))
        });

        let is_short = best.len() <= EXCERPT;
        let piped = || Case::File("-".into(), Some(best.as_str().into()));
        let case = if is_short { piped() } else { row.case.clone() };
        // A game for points or shots has no right answer: the rule that was broken says it all.
        let has_answer = is_short && matches!(G::SCORING, Scoring::Cases | Scoring::Guesses);
        let solution =
            [&[][..], &["--explain"]].map(|it| has_answer.then(|| solve(it, &best).ok())?);
        let fully_shrunk = !given_up.get();
        Ok(Some(Counterexample { row, input: best, case, outcome, runs, fully_shrunk, solution }))
    }
}

fn within_limits<G: Problem>(input: &G::Input) -> bool {
    G::check_limits(input, &mut Limits::new("input", input.to_string())).is_ok()
}
