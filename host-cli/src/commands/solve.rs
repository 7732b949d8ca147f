//! `parlor solve`: the flags that all games share.

use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

use clap::Parser;

use crate::games::Game;
use crate::job::{Job, Purpose, SearchOptions};
use crate::link::{Link, LinkOptions};
use crate::status::{Failure, Result, Verdict, note};
use crate::system;
use crate::text::Reader;

#[derive(clap::Parser)]
#[command(about = G::ABOUT)]
pub struct Args<G: Game> {
    #[command(flatten)]
    game: G::SolveArgs,

    /// The input; standard input if absent or `-`
    file: Option<PathBuf>,

    /// Show why the answer is right, for people
    #[arg(long)]
    explain: bool,

    /// Report memory, time and steps on stderr
    #[arg(long)]
    stats: bool,

    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    link: LinkOptions,
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    args.solve(Reader::open(args.file.as_deref())?, out)
}

impl<G: Game> Args<G> {
    /// Reads what would follow `parlor solve GAME`.
    pub fn from_flags(flags: &[&str]) -> Result<Self> {
        Self::try_parse_from([G::NAME].iter().chain(flags)).map_err(Failure::unable)
    }

    pub fn solve(&self, input: Reader, out: &mut dyn Write) -> Result<Verdict> {
        let (link, search, explain) = (Link::open(&self.link)?, self.search, self.explain);
        let job =
            &mut Job { input, link, out, search, explain, purpose: Purpose::Answer, result: None };
        let start = Instant::now();
        let verdict = G::SOLVE(&self.game, job)?;
        if self.stats {
            job.out.flush()?;
            report_stats(&mut job.link, start)?;
        }
        Ok(verdict)
    }
}

/// What `parlor solve GAME FLAGS` prints for this input.
pub fn to_string<G: Game>(flags: &[&str], input: &str) -> Result<String> {
    let mut out = Vec::new();
    Args::<G>::from_flags(flags)?.solve(Reader::of_text(input), &mut out)?;
    Ok(String::from_utf8_lossy(&out).into_owned())
}

fn report_stats(link: &mut Link, start: Instant) -> Result<()> {
    let scope = if link.is_local() { "" } else { ", since the device started" };
    note(format_args!("memory: {} bytes at the peak{scope}", link.peak_memory()?));
    let (wall, cpu) = (start.elapsed().as_secs_f64(), system::cpu_time().as_secs_f64());
    note(format_args!("time: {wall:.3} s, of which {cpu:.3} s of this machine's CPU"));
    if let Some(steps) = link.steps()? {
        note(format_args!("steps: {steps}"));
    }
    Ok(())
}
