//! The commands whose next word is a game, such as `parlor solve`.

use std::io::Write;

use clap::{Arg, ArgMatches, Command};

use super::{check, compare, fit, generate, hint, judge, package, play, solve};
use crate::games::{self, FromGame, Game};
use crate::status::{Failure, Result, Verdict};

/// Each one's name, its line in the help, and its examples.
const COMMANDS: [(&str, &str, &str); 9] = [
    ("solve", "Read a game's contest format and print the answer", ""),
    ("play", "Play a game in the terminal", play::EXAMPLES),
    ("hint", "Suggest the next move in a game that is being played elsewhere", hint::EXAMPLES),
    ("gen", "Generate an input", generate::EXAMPLES),
    ("check", "Validate an input, or check an output against it", check::EXAMPLES),
    ("judge", "Test a solver, and shrink the input that breaks it", judge::EXAMPLES),
    ("compare", "Rank several solvers on the same inputs", compare::EXAMPLES),
    ("package", "Write a problem package for Kattis or DOMjudge", package::EXAMPLES),
    ("fit", "Find the least memory for a job, and the boards that can run it", fit::EXAMPLES),
];

/// Those that have the flags of [`Game::variant_flags`].
const WITH_VARIANTS: [&str; 4] = ["gen", "check", "judge", "compare"];

/// One game under one command.
struct Subcommand {
    add_flags: fn(Command) -> Command,
    run: Box<Run>,
}

type Run = dyn Fn(&ArgMatches, &mut dyn Write) -> Result<Verdict>;

impl Subcommand {
    fn of<G: Game>(command: &str) -> Self {
        match command {
            "solve" => Self::new(solve::run::<G>),
            "play" => Self::new(play::run::<G>),
            "hint" => Self::new(hint::run::<G>),
            "gen" => Self::new(generate::run::<G>),
            "check" => Self::new(check::run::<G>),
            "judge" => Self::new(judge::run::<G>),
            "compare" => Self::new(compare::run::<G>),
            "package" => Self::new(package::run::<G>),
            "fit" => Self::new(fit::run::<G>),
            _ => unreachable!("{command} takes no game"),
        }
    }

    fn new<A: clap::Args + 'static>(run: fn(&A, &mut dyn Write) -> Result<Verdict>) -> Self {
        let parse = |flags: &ArgMatches| A::from_arg_matches(flags).map_err(Failure::bad_input);
        Self {
            add_flags: A::augment_args,
            run: Box::new(move |flags, out| run(&parse(flags)?, out)),
        }
    }
}

/// A game, or a variant of one.
struct Entry {
    name: &'static str,
    under: fn(&str) -> Subcommand,
    variant_flags: fn() -> Vec<Arg>,
    variant: fn(&ArgMatches) -> Option<Self>,
}

impl FromGame for Entry {
    fn from_game<G: Game>() -> Self {
        let (variant_flags, variant) = (G::variant_flags, G::variant);
        Self { name: G::NAME, under: Subcommand::of::<G>, variant_flags, variant }
    }
}

pub fn commands() -> [Command; COMMANDS.len()] {
    COMMANDS.map(|(name, about, examples)| {
        let command = Command::new(name).about(about).after_help(examples);
        // Building every command's flags for every game would take most of a short run.
        command.subcommand_required(true).arg_required_else_help(true).defer(add_games)
    })
}

fn add_games(command: Command) -> Command {
    let name = command.get_name().to_owned();
    let games = games::all().into_iter().map(|game: Entry| {
        let variant_flags = WITH_VARIANTS.contains(&&*name).then(game.variant_flags);
        ((game.under)(&name).add_flags)(Command::new(game.name))
            .args(variant_flags.unwrap_or_default())
    });
    command.subcommands(games).subcommand_value_name("GAME").subcommand_help_heading("Games")
}

/// None if the command line has a command of another kind.
pub fn run(line: &ArgMatches, out: &mut dyn Write) -> Option<Result<Verdict>> {
    let (command, rest) = line.subcommand()?;
    let (name, flags) = rest.subcommand()?;
    let game: Entry = games::all().into_iter().find(|game: &Entry| game.name == name)?;
    let variant = WITH_VARIANTS.contains(&command).then(|| (game.variant)(flags)).flatten();
    Some(((variant.unwrap_or(game).under)(command).run)(flags, out))
}
