//! Scrabble on a Graph: tiles go on nodes, and walks along the edges spell words.

mod clock;
mod explain;
mod format;
mod graph;
mod judge;
mod losses;
mod page;
mod picture;
mod play;
mod record;
mod sizes;
mod solve;
mod solver;
mod table;
mod transcript;

use super::{Example, Explain, Game, LoadScreens, NoFlags, PackageParts, Solve};
use crate::text::word_list::ListArgs;

pub struct Scrabble;

impl Game for Scrabble {
    type SolveArgs = solve::SolveArgs;
    type PlayArgs = ListArgs;
    type HintArgs = NoFlags;

    const ABOUT: &str = "Spell words along the edges of a graph";

    const EXAMPLE: Example = Example {
        title: "Scrabble on a Graph: which tiles go where, and which walks then spell words?",
        flags: &["--whole-bag", "--explain"],
        input: "3\nSIN\nSING\nSINGINGS\n5 5\n1 2 3 4 5\n.....\n1 2\n2 3\n3 4\n4 5\n4 2\nGGIINNSS\n",
    };

    const PACKAGE: PackageParts = PackageParts {
        files: &[
            ("problem.yaml", include_str!("package/problem.yaml")),
            ("problem_statement/problem.en.tex", include_str!("package/problem.tex")),
            ("data/sample/1.interaction", include_str!("package/sample.interaction")),
            ("data/testdata.yaml", include_str!("package/data.yaml")),
            ("data/sample/testdata.yaml", include_str!("package/group.yaml")),
            ("data/secret/testdata.yaml", include_str!("package/group.yaml")),
        ],
        accepted: include_str!("package/accepted.py"),
        mistake: ["print(-1)", "print(0)"],
    };

    const INSTRUCTIONS_PER_STEP: u32 = 35;
    const SOLVE: Solve<Self> = solve::solve;
    const SCREENS: LoadScreens<Self> = play::screens;
    const EXPLAIN: Option<Explain<Self>> = Some(|_, record, out| explain::write_game(record, out));
}
