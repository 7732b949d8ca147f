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

use super::{Example, FromGame, Game, Hint, LoadScreens, PackageParts, Solve};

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

    fn variant_flags() -> Vec<clap::Arg> {
        gunnery::flags()
    }

    fn variant<T: FromGame>(flags: &clap::ArgMatches) -> Option<T> {
        gunnery::chosen(flags)
    }
}
