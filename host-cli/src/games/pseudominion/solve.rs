//! `parlor solve pseudominion`.

use parlor_core::pseudominion::Goal;

use super::client::Client;
use super::explain;
use super::format::Case;
use crate::job::Job;
use crate::status::{Result, Verdict};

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
            explain::write_table(&case, &best.line, job.out)?;
        }
        if let Some(meter) = &mut meter {
            meter.show(number.into(), cases.into());
        }
    }
    job.input.finish()?;
    Ok(Verdict::Positive)
}
