//! `parlor solve pseudominion`.

pub mod client;
pub mod explain;
pub mod format;

use parlor_core::pseudominion::Goal;

use crate::job::{Example, Job};
use crate::status::{Result, Verdict};
use client::Client;
use format::Case;

pub const EXAMPLE: Example = Example {
    title: "Pseudominion: which order of play scores most, if each card gives draws, score and turns?",
    arguments: &["pseudominion", "--explain"],
    input: "1\n3\n0 0 2\n0 5 0\n2 1 1\n3\n1 1 0\n0 1 1\n2 2 0\n",
};

const AFTER_HELP: &str = "\
Input: the number of cases; then for each case N and the N cards of the hand, and M and
the M cards of the deck, top first. A card is a line `c s t`: its draws, score and turns,
each 0 to 65535. A case has at most 800 cards, or 80 if one of them draws more than 2.

Examples:
  parlor solve pseudominion deals.in
  parlor solve pseudominion deals.in --moves --memory 8KiB
  parlor solve pseudominion deals.in --explain";

#[derive(clap::Args)]
#[command(after_help = AFTER_HELP)]
pub struct SolveArgs {
    /// Add a best line of play to each case; cards count from 1, the hand first
    #[arg(long)]
    moves: bool,
}

pub fn solve(args: &SolveArgs, job: &mut Job<'_>) -> Result<Verdict> {
    let goal = if args.moves || job.explain { Goal::Line } else { Goal::Score };
    let cases = job.input.case_count()?;
    let mut meter = (!job.link.is_local()).then(|| job.link.meter("cases"));
    let mut client = Client::new(&mut job.link);
    for number in 1..=cases {
        let case = Case::read(&mut job.input)?;
        let best = client.solve(&case, goal)?;
        writeln!(job.out, "Case #{number}: {}", best.score)?;
        if args.moves {
            write!(job.out, "Play:")?;
            best.line.iter().try_for_each(|card| write!(job.out, " {card}"))?;
            writeln!(job.out)?;
        }
        if job.explain {
            explain::write_table(&mut client, &case, &best.line, job.out)?;
        }
        if let Some(meter) = &mut meter {
            meter.show(number.into(), cases.into());
        }
    }
    job.input.finish()?;
    Ok(Verdict::Positive)
}
