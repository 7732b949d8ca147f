//! Gives a command one subcommand for each game in the list.

use std::io::Write;
use std::marker::PhantomData;

use clap::error::ErrorKind;
use clap::{ArgMatches, Args, FromArgMatches};

use crate::games::{self, FromGame, Game};
use crate::status::{Result, Verdict};

/// A command whose next word is a game, such as `parlor solve`.
pub trait GameCommand: 'static {
    /// All that may follow the game's name. Its `about` is the game's line in the list.
    type Args<G: Game>: Args;

    /// Whether it has the flags of [`Game::variant_flags`].
    const TAKES_VARIANTS: bool = false;

    fn run<G: Game>(args: &Self::Args<G>, out: &mut dyn Write) -> Result<Verdict>;
}

/// The command `C`, with the game and the flags that the user chose.
pub struct Chosen<C>(Box<Run>, PhantomData<C>);

type Run = dyn Fn(&mut dyn Write) -> Result<Verdict>;

impl<C> Chosen<C> {
    pub fn run(&self, out: &mut dyn Write) -> Result<Verdict> {
        self.0(out)
    }
}

/// One game under the command `C`.
struct Entry<C> {
    name: &'static str,
    subcommand: fn() -> clap::Command,
    parse: Parse<C>,
}

impl<C: GameCommand> FromGame for Entry<C> {
    fn from_game<G: Game>() -> Self {
        Self {
            name: G::NAME,
            subcommand: || {
                let command = C::Args::<G>::augment_args(clap::Command::new(G::NAME));
                let variant_flags = if C::TAKES_VARIANTS { G::variant_flags() } else { Vec::new() };
                command.args(variant_flags)
            },
            parse: |matches| {
                let variant = C::TAKES_VARIANTS.then(|| G::variant(matches)).flatten();
                variant.unwrap_or_else(Parser::from_game::<G>).0(matches)
            },
        }
    }
}

/// Reads the flags of `C` as one game or variant understands them.
struct Parser<C>(Parse<C>);

type Parse<C> = fn(&ArgMatches) -> Result<Chosen<C>, clap::Error>;

impl<C: GameCommand> FromGame for Parser<C> {
    fn from_game<G: Game>() -> Self {
        Self(|matches| {
            let args = C::Args::<G>::from_arg_matches(matches)?;
            Ok(Chosen(Box::new(move |out| C::run::<G>(&args, out)), PhantomData))
        })
    }
}

impl<C: GameCommand> FromArgMatches for Chosen<C> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let parse = |entry: &Entry<C>| matches.subcommand_matches(entry.name).map(entry.parse);
        games::all().iter().find_map(parse).ok_or(clap::Error::new(ErrorKind::MissingSubcommand))?
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|chosen| *self = chosen)
    }
}

impl<C: GameCommand> clap::Subcommand for Chosen<C> {
    fn augment_subcommands(command: clap::Command) -> clap::Command {
        // Building every command's flags for every game would take most of a short run.
        command.defer(|command| {
            command
                .subcommands(games::all::<Entry<C>>().iter().map(|entry| (entry.subcommand)()))
                .subcommand_value_name("GAME")
                .subcommand_help_heading("Games")
        })
    }

    fn augment_subcommands_for_update(command: clap::Command) -> clap::Command {
        Self::augment_subcommands(command)
    }

    fn has_subcommand(name: &str) -> bool {
        games::all::<Entry<C>>().iter().any(|entry| entry.name == name)
    }
}
