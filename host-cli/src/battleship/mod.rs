//! Battleship's text formats: the replay, and the gunner's dialogue.

pub mod explain;
pub mod format;
mod gunner;
mod replay;

use parlor_core::battleship::{Board, Rules, Ship};
use parlor_core::engine::Batch;
use parlor_core::engine::battleship::{Mode, Reply, Request};

use crate::job::{Example, Job};
use crate::link::{Link, unexpected};
use crate::status::{Result, Verdict};
use format::Case;
pub use replay::replay;

pub const EXAMPLE: Example = Example {
    title: "Battleship: who wins with these ships and missiles?",
    arguments: &["battleship"],
    input: "5 E\n2\nQ 1 1 A1 B2\nP 2 1 D4 C3\nA1 B2 B2 B3\nB2 A1 A1 B3 D4 D5\n",
};

const EXAMPLES: &str = "\
Examples:
  parlor solve battleship battle.in                  Replay a battle
  parlor solve battleship battle.in --explain        Also draw both boards as it goes
  parlor solve battleship --interactive --classic    Sink a fleet that you hide";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct SolveArgs {
    /// Choose the shots: print a target, read `miss`, `hit` or `won`, and so on
    #[arg(long, conflicts_with = "explain")]
    interactive: bool,

    /// Ships may lie turned, and the hit that sinks ship K is answered `sunk K`
    #[arg(long, requires = "interactive")]
    classic: bool,
}

pub fn solve(args: &SolveArgs, job: &mut Job<'_>) -> Result<Verdict> {
    if args.interactive {
        gunner::play_games(if args.classic { Rules::Classic } else { Rules::Pq }, job)?;
    } else {
        replay(&Case::read(&mut job.input)?, &mut job.link, job.explain, job.out)?;
    }
    Ok(Verdict::Positive)
}

/// Opens a game and uploads its fleet.
pub fn start(
    link: &mut Link,
    mode: Mode,
    rules: Rules,
    board: Board,
    ships: &[Ship],
) -> Result<()> {
    link.begin(mode.memory_needed(board, ships.len()))?;
    let start = Request::Start { mode, rules, board, ships: ships.len() as u16 };
    let fleet = Batch::split(ships.iter().copied()).map(Request::Ships);
    link.upload(std::iter::once(start).chain(fleet), |reply| match reply {
        Reply::Ready => Ok(()),
        reply => Err(unexpected(reply)),
    })
}
