//! `parlor play`: the flags that all games share.

use std::hash::{BuildHasher, RandomState};
use std::io::Write;

use crate::games::Game;
use crate::link::{Link, LinkOptions};
use crate::play::{Console, Terminal};
use crate::status::{Failure, Result, Verdict};

pub const EXAMPLES: &str = "\
Examples:
  parlor play hangman --level cruel
  parlor play battleship --classic --level easy
  parlor play guess-word --length 5 --port /dev/ttyACM0
  parlor play scrabble --words words.txt --seed 7";

/// A seed that is drawn stays below this, so that it is easy to type again.
const DRAWN_SEEDS: u64 = 1_000_000;

#[derive(clap::Args)]
#[command(about = G::ABOUT_PLAY, after_help = EXAMPLES, visible_aliases = G::ALIAS)]
pub struct Args<G: Game> {
    #[command(flatten)]
    game: G::PlayArgs,

    /// The first game's seed, which the screen shows [default: a new one each time]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Steps that the solver may search in its own game of Scrabble
    #[arg(long, value_name = "N")]
    effort: Option<u64>,

    #[command(flatten)]
    link: LinkOptions,
}

pub fn run<G: Game>(args: &Args<G>, _: &mut dyn Write) -> Result<Verdict> {
    if !Terminal::is_present() {
        return Err(Failure::bad_input(format!(
            "`parlor play` needs a terminal; for files and pipes, use `parlor solve {}`",
            G::NAME
        )));
    }
    // All that can fail or warn early does so before the screen is taken.
    let screens = G::SCREENS(&args.game)?;
    let mut link = Link::open(&args.link)?;
    link.hide_progress();
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % DRAWN_SEEDS);
    let mut console = Console::open(seed, args.effort)?;
    // One game after another, until the person quits.
    loop {
        screens(&mut console, &mut link)?;
        console.seed = console.seed.wrapping_add(1);
    }
}
