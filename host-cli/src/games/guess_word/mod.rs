//! Guess the Word: a secret, found from counts of matching letters.

mod fairness;
mod format;
mod game;
mod hint;
mod judge;
mod list;
mod picture;
mod plan;
mod play;
mod report;
mod sizes;
mod solve;
mod table;

use super::{Example, Game, Hint, LoadScreens, PackageParts, Solve};

pub struct GuessWord;

impl Game for GuessWord {
    type SolveArgs = solve::SolveArgs;
    type PlayArgs = play::PlayArgs;
    type HintArgs = hint::HintArgs;

    const ABOUT: &str = "Find a secret word from counts of matching letters";

    const EXAMPLE: Example = Example {
        title: "Guess the Word: find the secret, told only how many letters each guess has in place",
        flags: &[],
        input: r#""parlor"
["barley","carton","harbor","parcel","pardon","parlor","sailor","tailor","warden"]
10"#,
    };

    const PACKAGE: PackageParts = PackageParts {
        files: &[
            ("problem.yaml", include_str!("package/problem.yaml")),
            ("problem_statement/problem.en.tex", include_str!("package/problem.tex")),
            ("data/sample/1.interaction", include_str!("package/sample.interaction")),
        ],
        accepted: include_str!("package/accepted.py"),
        mistake: ["== reply", ">= reply"],
    };

    const INSTRUCTIONS_PER_STEP: u32 = 42;
    const SOLVE: Solve<Self> = solve::solve;
    const SCREENS: LoadScreens<Self> = play::screens;
    const HINT: Option<(&str, Hint<Self>)> =
        Some(("The next guess, after any earlier ones", hint::hint));
}
