//! `parlor hint`: the best next move in a game that is being played elsewhere.

use std::io::Write;

use super::per_game::GameCommand;
use crate::games::Game;
use crate::hint::Adviser;
use crate::link::{Link, LinkOptions};
use crate::status::{Result, Verdict};

const EXAMPLES: &str = "\
Examples:
  parlor hint hangman
  parlor hint hangman _e____s --missed at
  parlor hint guess-word slate=2 crane=0
  parlor hint battleship A1=miss B2=hit C2=sunk

With no clue, on a terminal, it asks for each answer in turn. With clues it prints one hint, whose
first line is the move alone.";

#[derive(clap::Args)]
pub struct Args<G: Game> {
    #[command(flatten)]
    game: G::HintArgs,

    #[command(flatten)]
    link: LinkOptions,
}

pub struct Hint;

impl GameCommand for Hint {
    type Args<G: Game> = Args<G>;

    const EXAMPLES: Option<&str> = Some(EXAMPLES);

    fn describe<G: Game>(subcommand: clap::Command) -> clap::Command {
        let help = G::HELP;
        subcommand.about(help.hint).hide(help.hint.is_none()).visible_aliases(help.play_alias)
    }

    fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
        let has_device = args.link.port.is_some() || args.link.memory.is_some();
        let device = has_device.then(|| Link::open(&args.link)).transpose()?;
        G::hint(&args.game, &mut Adviser { device, out })?;
        Ok(Verdict::Positive)
    }
}
