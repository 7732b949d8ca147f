//! `parlor solve guess-word`: a test case, its plan, a comparison, or an interactive game.

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use parlor_core::guess_word::{Settings, Strategy};

use super::format::Listing;
use super::list::{List, NO_LIMIT, length_parser};
use super::picture::PlanArgs;
use super::{game, plan, report, table};
use crate::job::{Figure, Job, Purpose};
use crate::status::{Result, Verdict};
use crate::text::word_list::ListArgs;

const EXAMPLES: &str = r#"Examples:
  echo '"acckzz" ["acckzz","ccbazz","eiowzz","abcczz"] 10' | parlor solve guess-word
  parlor solve guess-word case.in --plan                       the guesses for every secret
  parlor solve guess-word case.in --plan --strategy optimal    the least worst case, proved
  parlor solve guess-word case.in --compare                    all strategies side by side
  parlor solve guess-word --plan --words words.txt --length 5  on the five-letter words of a list"#;

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(group = clap::ArgGroup::new("mode").args(["plan", "interactive", "compare"]).multiple(true))]
#[command(group = clap::ArgGroup::new("list").args(["words", "length"]).multiple(true).requires("mode").conflicts_with("file"))]
pub struct SolveArgs {
    /// How to choose the guesses
    #[arg(long, value_name = "NAME", default_value_t, value_parser = strategy_parser())]
    strategy: Strategy,

    /// Print the guesses made for every secret, one line each
    #[arg(long, conflicts_with_all = ["interactive", "compare"])]
    plan: bool,

    /// Read `N ALLOWANCE` and N words, then print guesses and read their match counts
    #[arg(long, conflicts_with_all = ["compare", "svg"])]
    interactive: bool,

    /// Print each strategy's mean and worst case for the list
    #[arg(long, conflicts_with_all = ["strategy", "svg"])]
    compare: bool,

    #[command(flatten)]
    words: ListArgs,

    /// Take the words of this length, from --words or else from the built-in list
    #[arg(long, value_name = "N", value_parser = length_parser())]
    length: Option<u8>,

    /// The guesses allowed with --words or --length [default: no limit]
    #[arg(long, value_name = "N", requires = "list", value_parser = clap::value_parser!(u16).range(1..))]
    allowance: Option<u16>,

    #[command(flatten)]
    picture: PlanArgs,
}

pub fn solve(args: &SolveArgs, job: &mut Job<'_>) -> Result<Verdict> {
    let (list, secret, allowance) = if args.words.given()?.is_some() || args.length.is_some() {
        let list = List::of_length(args.words.load()?, args.length)?;
        (list, None, args.allowance.unwrap_or(NO_LIMIT))
    } else {
        let Listing { secret, words, allowance } = if args.interactive {
            Listing::read_opening(&mut job.input)?
        } else {
            Listing::read(&mut job.input, !args.plan && !args.compare)?
        };
        (List { words, source: Vec::new() }, secret, allowance)
    };
    let (seed, effort) = (job.search.seed, job.search.effort);
    let settings = Settings { allowance, strategy: args.strategy, seed, effort };
    let draw = |plan: &plan::Plan<'_>| args.picture.save(plan.lines(), secret.as_ref());
    match secret {
        _ if args.plan && job.purpose == Purpose::Sizing && args.strategy == Strategy::Best => {
            table::Table::open(&mut job.link, &list, args.strategy)?.new_game(settings, None)?;
            Ok(Verdict::Positive)
        }
        _ if args.plan => report::print_plan(job, &list, settings, draw),
        _ if args.compare => report::compare(job, &list, settings),
        None => game::play(job, &list, None, settings),
        Some(_) => {
            if args.picture.is_wanted() {
                draw(&table::Table::open(&mut job.link, &list, args.strategy)?.plan(settings)?)?;
            }
            if job.purpose != Purpose::Answer {
                // One secret's guesses are mostly luck, so the figure is for all of them.
                let link = &mut job.link.local_twin();
                let plan = table::Table::open(link, &list, args.strategy)?.plan(settings)?;
                job.result = Some(Figure::MeanGuesses(plan.mean()));
            }
            game::play(job, &list, secret, settings)
        }
    }
}

fn strategy_parser() -> impl TypedValueParser<Value = Strategy> {
    let values =
        Strategy::ALL.iter().map(|&one| PossibleValue::new(one.name()).help(game::picks(one)));
    PossibleValuesParser::new(values).try_map(|name| {
        Strategy::ALL.iter().copied().find(|one| one.name() == name).ok_or("no such strategy")
    })
}
