//! Finds the smallest input on which a solver still shows its fault.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::io::Cursor;
use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use super::Problem;
use super::cases::Cases;
use super::fault::Fault;
use super::session::Row;
use super::shrink::{Trial, shrink};
use super::strict::Limits;
use super::trial::{self, Program};
use crate::status::{Failure, Result};
use crate::text::Reader;

pub struct Counterexample {
    /// The case that it was shrunk from.
    pub index: usize,
    pub input: String,
    pub fault: Fault,
    /// The first of the solver's output on this input, and the last of its standard error.
    pub output: Vec<u8>,
    pub stderr: String,
    /// The runs of the solver that shrinking took.
    pub runs: u32,
    /// False if time ran out or Ctrl-C came first.
    pub fully_shrunk: bool,
}

impl Counterexample {
    /// Whether it is small enough to print and explain.
    pub fn is_short(&self) -> bool {
        self.input.len() <= 2048
    }

    /// Shrinks the failing case that promises most, if there is one, for about `time` at most.
    pub fn find<G: Problem>(
        cases: &Cases<G>,
        rows: &[Row],
        program: Program<'_>,
        time: Duration,
        spinner: ProgressBar,
    ) -> Result<Option<Self>> {
        let failures =
            rows.iter().filter_map(|row| Some((row, row.outcome.ruling.as_ref().err()?)));
        let Some((row, fault)) = failures
            .filter(|(row, fault)| fault.kind.can_be_shrunk() && !row.outcome.ignored_input)
            .min_by_key(|(row, fault)| (fault.kind, row.failing_bytes))
        else {
            return Ok(None);
        };
        let input = cases.input(row.index)?.into_owned();
        let lost_game = row.outcome.secret.and_then(|secret| G::WITH_SECRET?(&input, secret));
        let input = lost_game.unwrap_or(input);
        let text = input.to_string();
        // A smaller input that takes much longer shows another fault, and is not worth the wait.
        let time_limit = Some(
            program
                .limits::<G>(&input)
                .cpu
                .min(2 * row.outcome.ending.cpu + Duration::from_secs(1)),
        );
        let mut search = Search {
            program: Program { time_limit, every_secret: false, ..program },
            deadline: Instant::now() + time,
            keeps_to_limits: within_limits::<G>(&input, &text),
            tried: HashSet::new(),
            hasher: RandomState::new(),
            spinner,
            best: Self {
                index: row.index,
                input: text,
                fault: fault.clone(),
                output: row.outcome.output.clone(),
                stderr: row.outcome.ending.stderr.clone(),
                runs: 0,
                fully_shrunk: true,
            },
        };
        shrink(input, G::shrink, &mut |candidate| {
            // Whatever stops the search, the smallest input so far is still a counter-example.
            let trial = search.try_candidate::<G>(candidate).unwrap_or(Trial::GiveUp);
            search.best.fully_shrunk &= trial != Trial::GiveUp;
            trial
        });
        Ok(Some(search.best))
    }
}

struct Search<'a> {
    program: Program<'a>,
    deadline: Instant,
    /// A solver may rely on the contest's limits, so an input within them stays there.
    keeps_to_limits: bool,
    /// The hashes of the candidates so far.
    tried: HashSet<u64>,
    hasher: RandomState,
    spinner: ProgressBar,
    best: Counterexample,
}

impl Search<'_> {
    fn try_candidate<G: Problem>(&mut self, candidate: &G::Input) -> Result<Trial> {
        if Instant::now() >= self.deadline {
            return Ok(Trial::GiveUp);
        }
        let text = candidate.to_string();
        if text == self.best.input || !self.tried.insert(self.hasher.hash_one(&text)) {
            return Ok(Trial::Useless);
        }
        let input = match G::read(&mut Reader::new("input", Cursor::new(text.clone()))) {
            Err(Failure::BadInput(_)) => return Ok(Trial::Useless),
            input => input?,
        };
        if self.keeps_to_limits && !within_limits::<G>(&input, &text) {
            return Ok(Trial::Useless);
        }

        self.best.runs += 1;
        self.spinner.set_message(format!("shrinking: {} bytes left", self.best.input.len()));
        let outcome =
            trial::run::<G>(self.program, &input, &mut G::Record::default(), trial::EXCERPT)?;
        match outcome.ruling {
            Err(fault)
                if fault.kind == self.best.fault.kind
                    && !outcome.ignored_input
                    && G::is_fair(&input)? =>
            {
                let best = &mut self.best;
                (best.input, best.fault) = (text, fault);
                (best.output, best.stderr) = (outcome.output, outcome.ending.stderr);
                Ok(Trial::Fails)
            }
            _ => Ok(Trial::Useless),
        }
    }
}

fn within_limits<G: Problem>(input: &G::Input, text: &str) -> bool {
    G::check_limits(input, &mut Limits::new("input", text.into())).is_ok()
}
