//! Turns a seed and the name of a size into an input.

use std::marker::PhantomData;
use std::ops::{Range, RangeInclusive};
use std::sync::OnceLock;

use clap::builder::{PossibleValue, PossibleValuesParser};
use itertools::Itertools;
use parlor_core::Word;

use super::Problem;
use crate::dice::Dice;
use crate::status::{Failure, Result};
use crate::text::built_in;
use crate::text::word_list::ListArgs;

/// Every case's result is held until the end.
const MAX_SEEDS: u64 = 1_000_000;

/// A family of inputs: one of the contest's sizes, or a trap for a usual mistake.
pub struct Size<I> {
    pub name: &'static str,
    /// How many cases of it the default run has.
    cases: u64,
    about: &'static str,
    generate: Generate<I>,
}

type Generate<I> = fn(&mut Dice, &Stock<'_>) -> Result<I>;

pub const fn size<I>(
    name: &'static str,
    cases: u64,
    about: &'static str,
    generate: Generate<I>,
) -> Size<I> {
    Size { name, cases, about, generate }
}

/// What a family may use beside its dice.
pub struct Stock<'g> {
    pub seed: u64,
    /// The words from `--words`, if any.
    pub given: Option<&'g [Word]>,
}

impl Stock<'_> {
    /// The given or built-in words of these lengths, alphabetically. There is at least one.
    pub fn words(&self, lengths: RangeInclusive<usize>) -> Result<Vec<Word>> {
        static BUILT_IN: OnceLock<Vec<Word>> = OnceLock::new();
        let all = self.given.unwrap_or_else(|| BUILT_IN.get_or_init(built_in::all));
        let words = all.iter().filter(|word| lengths.contains(&word.len())).copied().collect_vec();
        if words.is_empty() {
            let lengths = [lengths.start(), lengths.end()].into_iter().dedup().join(" to ");
            return Err(Failure::bad_input(format!("--words has no word of {lengths} letters")));
        }
        Ok(words)
    }
}

#[derive(clap::Args)]
pub struct Generator<G: Problem> {
    #[arg(long, value_name = "A..B", value_parser = parse_seeds, help = seeds_help::<G>())]
    seeds: Option<Range<u64>>,

    /// The kind of input [default: the one that `judge` gives the seed]
    #[arg(long, value_name = "NAME", value_parser = size_names::<G>())]
    size: Option<String>,

    #[command(flatten)]
    pub words: ListArgs,

    #[arg(skip)]
    game: PhantomData<fn() -> G>,
}

fn size_names<G: Problem>() -> PossibleValuesParser {
    G::SIZES.iter().map(|size| PossibleValue::new(size.name).help(size.about)).into()
}

fn seeds_help<G: Problem>() -> String {
    let seeds = default_run::<G>();
    format!("The seeds from A up to but not including B, or a single one [default: {seeds:?}]")
}

fn parse_seeds(text: &str) -> Result<Range<u64>, String> {
    let number = |text: &str| text.trim().parse::<u64>().ok();
    let through = |last: &str| number(last)?.checked_add(1);
    let (start, end) = match text.split_once("..") {
        Some((start, end)) => (number(start), end.strip_prefix('=').map_or(number(end), through)),
        None => (number(text), through(text)),
    };
    match (start, end) {
        (Some(start), Some(end)) if start >= end => {
            Err(format!("that is no seed at all; {start} alone is written {start}"))
        }
        (Some(start), Some(end)) if end - start <= MAX_SEEDS => Ok(start..end),
        (Some(_), Some(_)) => Err(format!("expected at most {MAX_SEEDS} seeds")),
        _ => Err("expected seeds such as 0..100, or one such as 7".into()),
    }
}

/// The seeds that `judge` runs unless it is given others.
fn default_run<G: Problem>() -> Range<u64> {
    0..G::SIZES.iter().map(|size| size.cases).sum()
}

/// The sizes take turns until each has had its cases, so that even a few seeds try them all.
/// After the default run, the same order begins again.
fn size_in_turn<G: Problem>(seed: u64) -> &'static Size<G::Input> {
    let round = |round| G::SIZES.iter().filter(move |size| round < size.cases);
    let turn = (0..u64::MAX).flat_map(round).nth((seed % default_run::<G>().end) as usize);
    turn.expect("the default run has a case for each of its seeds")
}

impl<G: Problem> Generator<G> {
    /// Refuses bad flags before any work.
    pub fn check(&self) -> Result<()> {
        // The flag also takes the sizes of the game whose variant this is.
        if let Some(name) = self.size.as_ref().filter(|&name| name != self.size(0).name) {
            return Err(Failure::bad_input(format!("{} has no size {name}", G::NAME)));
        }
        self.words.given().map(drop)
    }

    pub fn seeds(&self) -> Range<u64> {
        self.seeds.clone().unwrap_or_else(default_run::<G>)
    }

    pub fn size(&self, seed: u64) -> &'static Size<G::Input> {
        let asked = G::SIZES.iter().find(|size| Some(size.name) == self.size.as_deref());
        asked.unwrap_or_else(|| size_in_turn::<G>(seed))
    }

    /// Contest systems take cases in the order of their names.
    pub fn file_name(&self, seed: u64, extension: &str) -> String {
        format!("{seed:04}-{}.{extension}", self.size(seed).name)
    }

    pub fn generate(&self, seed: u64) -> Result<G::Input> {
        let stock = Stock { seed, given: self.words.given()?.map(|list| &list.words[..]) };
        (self.size(seed).generate)(&mut Dice::new(seed), &stock)
    }
}
