//! `parlor solve`: the flags that all games share, and the choice of game.

use std::io::Write;
use std::path::PathBuf;

use cpu_time::ProcessTime;

use crate::job::{Job, SearchOptions};
use crate::link::{Link, LinkOptions};
use crate::status::{Result, Verdict, note};
use crate::text::Reader;
use crate::{battleship, guess_word, killer_word, pseudominion, scrabble};

// A parser too, so that the demo can read its examples' arguments.
#[derive(clap::Parser)]
#[command(no_binary_name = true)]
pub enum Game {
    /// Find the Hangman word that costs the guesser most
    KillerWord(Args<killer_word::SolveArgs>),
    /// Find the highest score in a deal of cards
    Pseudominion(Args<pseudominion::SolveArgs>),
    /// Find a secret word from counts of matching letters
    GuessWord(Args<guess_word::SolveArgs>),
    /// Replay a battle, or choose the shots
    Battleship(Args<battleship::SolveArgs>),
    /// Play Scrabble on a graph
    Scrabble(Args<scrabble::SolveArgs>),
}

#[derive(clap::Args)]
pub struct Args<G: clap::Args> {
    #[command(flatten)]
    game: G,
    #[command(flatten)]
    shared: SharedArgs,
}

#[derive(clap::Args)]
struct SharedArgs {
    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,

    /// Show why the answer is right, for people
    #[arg(long)]
    explain: bool,

    /// Report memory and time on stderr
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    link: LinkOptions,
}

pub fn run(game: &Game, out: &mut dyn Write) -> Result<Verdict> {
    game.solve(Reader::open(game.shared().file.as_deref())?, out)
}

impl Game {
    pub fn solve(&self, input: Reader, out: &mut dyn Write) -> Result<Verdict> {
        let &SharedArgs { explain, stats, search, ref link, .. } = self.shared();
        let job = &mut Job { input, link: Link::open(link)?, out, search, explain };
        let verdict = match self {
            Self::KillerWord(args) => killer_word::solve(&args.game, job),
            Self::Pseudominion(args) => pseudominion::solve(&args.game, job),
            Self::GuessWord(args) => guess_word::solve(&args.game, job),
            Self::Battleship(args) => battleship::solve(&args.game, job),
            Self::Scrabble(args) => scrabble::solve(&args.game, job),
        }?;
        if stats {
            job.out.flush()?;
            report_stats(&mut job.link)?;
        }
        Ok(verdict)
    }

    fn shared(&self) -> &SharedArgs {
        match self {
            Self::KillerWord(Args { shared, .. })
            | Self::Pseudominion(Args { shared, .. })
            | Self::GuessWord(Args { shared, .. })
            | Self::Battleship(Args { shared, .. })
            | Self::Scrabble(Args { shared, .. }) => shared,
        }
    }
}

fn report_stats(link: &mut Link) -> Result<()> {
    let scope = if link.is_local() { "" } else { ", since the device started" };
    note(format_args!("memory: {} bytes at the peak{scope}", link.peak_memory()?));
    let (wall, cpu) = (link.age().as_secs_f64(), ProcessTime::now().as_duration().as_secs_f64());
    note(format_args!("time: {wall:.3} s, of which {cpu:.3} s of this machine's CPU"));
    Ok(())
}
