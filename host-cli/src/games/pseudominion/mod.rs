//! Pseudominion: the order of play that scores most in a deal of cards.

mod client;
mod explain;
mod format;
mod judge;
mod play;
mod sizes;
mod solve;

use super::{Example, Game, LoadScreens, NoFlags, PackageParts, Solve};

pub struct Pseudominion;

impl Game for Pseudominion {
    type SolveArgs = solve::SolveArgs;
    type PlayArgs = NoFlags;
    type HintArgs = NoFlags;

    const ABOUT: &str = "Find the highest score in a deal of cards";

    const EXAMPLE: Example = Example {
        title: "Pseudominion: which order of play scores most, if each card gives draws, score and turns?",
        flags: &["--explain"],
        input: "1\n3\n0 0 2\n0 5 0\n2 1 1\n3\n1 1 0\n0 1 1\n2 2 0\n",
    };

    const PACKAGE: PackageParts = PackageParts {
        files: &[
            ("problem.yaml", include_str!("package/problem.yaml")),
            ("problem_statement/problem.en.tex", include_str!("package/problem.tex")),
        ],
        accepted: include_str!("package/accepted.py"),
        mistake: ["best(drawn, turns, *rest) if kind else 0", "0"],
    };

    const INSTRUCTIONS_PER_STEP: u32 = 49;
    const SOLVE: Solve<Self> = solve::solve;
    const SCREENS: LoadScreens<Self> = |_| Ok(play::screens());
}
