//! Battleship: the replay of a battle, and a gunner that chooses its own shots.

mod client;
mod explain;
mod format;
mod gunner;
mod gunnery;
mod hint;
mod judge;
mod play;
mod replay;
mod sizes;
mod solve;

use clap::{Arg, ArgAction, ArgMatches};

use super::{Example, FromGame, Game, Hint, LoadScreens, PackageParts, Solve};
use gunnery::Gunnery;

pub struct Battleship;

impl Game for Battleship {
    type SolveArgs = solve::SolveArgs;
    type PlayArgs = play::PlayArgs;
    type HintArgs = hint::HintArgs;

    const ABOUT: &str = "Replay a battle, or choose the shots";
    const ABOUT_PLAY: &str = "Sink the fleet of the gunner, or of a second person";

    const EXAMPLE: Example = Example {
        title: "Battleship: who wins with these ships and missiles?",
        flags: &[],
        input: "5 E\n2\nQ 1 1 A1 B2\nP 2 1 D4 C3\nA1 B2 B2 B3\nB2 A1 A1 B3 D4 D5\n",
    };

    const PACKAGE: PackageParts = PackageParts {
        files: &[
            ("problem.yaml", include_str!("package/problem.yaml")),
            ("problem_statement/problem.en.tex", include_str!("package/problem.tex")),
        ],
        accepted: include_str!("package/accepted.py"),
        mistake: ["2 if armor", "1 if armor"],
    };

    const INSTRUCTIONS_PER_STEP: u32 = 47;
    const SOLVE: Solve<Self> = solve::solve;
    const SCREENS: LoadScreens<Self> = |args| Ok(play::screens(args));
    const HINT: Option<(&str, Hint<Self>)> =
        Some(("The next shot, and a heat map of the board", hint::hint));

    fn variant_flags() -> Vec<Arg> {
        let flag =
            |name| Arg::new(name).long(name).action(ArgAction::SetTrue).help_heading("Gunner");
        vec![
            flag("gunner").help(
                "The solver chooses shots at a hidden fleet, as `solve battleship --interactive` \
             does. The default seeds are then 0..200",
            ),
            flag("classic").requires("gunner").help(
                "The classic fleet on 10 by 10: ships may lie turned, and `sunk K` is an answer",
            ),
        ]
    }

    fn variant<T: FromGame>(flags: &ArgMatches) -> Option<T> {
        match (flags.get_flag("gunner"), flags.get_flag("classic")) {
            (false, _) => None,
            (true, false) => Some(T::from_game::<Gunnery<false>>()),
            (true, true) => Some(T::from_game::<Gunnery<true>>()),
        }
    }
}
