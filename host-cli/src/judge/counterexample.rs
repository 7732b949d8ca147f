//! Finds the smallest input on which a solver still shows its fault.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::Problem;
use super::bench::Bench;
use super::entrant::Entrant;
use super::session::Row;
use super::shrink::{Trial, shrink};
use super::strict::Limits;
use super::trial::Outcome;
use crate::status::Result;
use crate::text::Reader;

pub struct Counterexample<'r> {
    /// The case that it was shrunk from.
    pub row: &'r Row,
    pub input: String,
    pub outcome: Outcome,
    /// The runs of the solver that shrinking took.
    pub runs: u32,
    /// False if time ran out or Ctrl-C came first.
    pub fully_shrunk: bool,
}

impl Counterexample<'_> {
    /// The input, if it is small enough to print and explain.
    pub fn short_input(&self) -> Option<&str> {
        (self.input.len() <= 2048).then_some(&self.input)
    }
}

impl<G: Problem> Bench<'_, G> {
    /// Shrinks the failing case that promises most, if there is one.
    pub fn shrink<'r>(
        &self,
        entrant: &Entrant,
        rows: &'r [Row],
        bar: &ProgressBar,
    ) -> Result<Option<Counterexample<'r>>> {
        let failures = rows.iter().filter_map(|row| Some((row, row.outcome.fault()?.kind)));
        let Some((row, kind)) = failures
            .filter(|(row, kind)| kind.can_be_shrunk() && !row.outcome.ignored_input)
            .min_by_key(|&(row, kind)| (kind, row.failing_bytes))
        else {
            return Ok(None);
        };
        let input = self.cases.input(row.index)?.into_owned();
        let lost_game = row.outcome.secret.and_then(|secret| G::WITH_SECRET?(&input, secret));
        let input = lost_game.unwrap_or(input);

        // A smaller input that takes much longer shows another fault, and is not worth the wait.
        let mut limits = self.limits(&input);
        limits.cpu = limits.cpu.min(2 * row.outcome.ending.cpu + Duration::from_secs(1));
        let deadline = Instant::now() + self.args.shrink_time;
        // A solver may rely on the contest's limits, so an input within them stays there.
        let keeps_to_limits = within_limits::<G>(&input);
        let (text, hasher) = (input.to_string(), RandomState::new());
        let mut tried = HashSet::from([hasher.hash_one(&text)]);
        let outcome = row.outcome.clone();
        let mut best = Counterexample { row, input: text, outcome, runs: 0, fully_shrunk: true };

        let mut still_fails = |text: String| -> Result<Trial> {
            let is_new = tried.insert(hasher.hash_one(&text));
            let input = is_new.then(|| G::read(&mut Reader::of_text(&text)).ok()).flatten();
            let Some(input) = input.filter(|it| !keeps_to_limits || within_limits::<G>(it)) else {
                return Ok(Trial::Useless);
            };
            best.runs += 1;
            bar.set_message(format!("{} bytes left", best.input.len()));
            let outcome = self.play(entrant, &input, limits, &mut G::Record::default())?;
            if !outcome.is(kind) || outcome.ignored_input || !G::is_fair(&input)? {
                return Ok(Trial::Useless);
            }
            (best.input, best.outcome) = (text, outcome);
            Ok(Trial::Fails)
        };
        best.fully_shrunk = shrink(input, G::shrink, &mut |candidate| {
            if Instant::now() >= deadline {
                return Trial::GiveUp;
            }
            // Whatever stops the search, the smallest input so far is still a counter-example.
            still_fails(candidate.to_string()).unwrap_or(Trial::GiveUp)
        });
        Ok(Some(best))
    }
}

fn within_limits<G: Problem>(input: &G::Input) -> bool {
    G::check_limits(input, &mut Limits::new("input", input.to_string())).is_ok()
}
