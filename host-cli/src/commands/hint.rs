//! `parlor hint`: the best next move in a game that is being played elsewhere.

use std::io::Write;

use crate::games::Game;
use crate::hint::Adviser;
use crate::link::{Link, LinkOptions};
use crate::status::{Failure, Result, Verdict};

pub const EXAMPLES: &str = "\
Examples:
  parlor hint hangman
  parlor hint hangman _e____s --missed at
  parlor hint guess-word slate=2 crane=0
  parlor hint battleship A1=miss B2=hit C2=sunk

With no clue, on a terminal, it asks for each answer in turn. With clues it prints one hint, whose
first line is the move alone.";

#[derive(clap::Args)]
#[command(about = G::HINT.map(|(about, _)| about), hide = G::HINT.is_none())]
#[command(visible_aliases = G::ALIAS)]
pub struct Args<G: Game> {
    #[command(flatten)]
    game: G::HintArgs,

    #[command(flatten)]
    link: LinkOptions,
}

pub fn run<G: Game>(args: &Args<G>, out: &mut dyn Write) -> Result<Verdict> {
    let Some((_, hint)) = G::HINT else {
        let remedy = format!("`parlor solve {} --explain` shows the best play", G::NAME);
        return Err(Failure::bad_input(format!("{} has no hints; {remedy}", G::NAME)));
    };
    let has_device = args.link.port.is_some() || args.link.memory.is_some();
    let device = has_device.then(|| Link::open(&args.link)).transpose()?;
    hint(&args.game, &mut Adviser { device, out })?;
    Ok(Verdict::Positive)
}
