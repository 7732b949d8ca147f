//! Killer Word: the Hangman word that costs a known guesser most.

mod client;
mod explain;
mod format;
mod hint;
mod judge;
mod play;
mod shrink;
mod sizes;
mod solve;

use super::{Example, Game, Hint, LoadScreens, PackageParts, Solve};

pub struct KillerWord;

impl Game for KillerWord {
    type SolveArgs = solve::SolveArgs;
    type PlayArgs = play::PlayArgs;
    type HintArgs = hint::HintArgs;

    const ABOUT: &str = "Find the Hangman word that costs the guesser most";
    const ABOUT_PLAY: &str = "Hangman: guess a word, or choose one that Sean finds hard";
    const ALIAS: Option<&str> = Some("hangman");

    const EXAMPLE: Example = Example {
        title: "Killer Word: which Hangman word costs most against a fixed order of letters?",
        flags: &["--explain"],
        input: "1\n4 1\npotato\ntomato\ngarlic\npepper\nzyxwvutsrqponmlkjihgfedcba\n",
    };

    const PACKAGE: PackageParts = PackageParts {
        files: &[
            ("problem.yaml", include_str!("package/problem.yaml")),
            ("problem_statement/problem.en.tex", include_str!("package/problem.tex")),
        ],
        accepted: include_str!("package/accepted.py"),
        mistake: ["(x == c) << i", "x == c"],
    };

    const INSTRUCTIONS_PER_STEP: u32 = 42;
    const SOLVE: Solve<Self> = solve::solve;
    const SCREENS: LoadScreens<Self> = play::screens;
    const HINT: Option<(&str, Hint<Self>)> =
        Some(("The letter to call in a game of Hangman, and the words left", hint::hint));
}
