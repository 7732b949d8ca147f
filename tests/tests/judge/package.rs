//! `parlor package`, and its validators run as a contest system runs them.

use std::fs;

use crate::judge::{Folder, run};

/// Writes a package of one secret case into `folder`.
fn package(folder: &Folder, game: &str, flags: &[&str]) -> parlor_tests::programs::Run {
    let flags = [&["--seeds", "0", "--checker", crate::judge::parlor_name()], flags].concat();
    run(&format!("package {game}"), &[&[&*folder.path("problem")], &flags[..]].concat(), "")
}

#[test]
fn an_edited_file_is_replaced_only_by_force_and_a_refusal_changes_nothing() {
    let folder = Folder::new();
    package(&folder, "guess-word", &[]).success();
    assert_eq!(package(&folder, "guess-word", &[]).stderr, "");
    assert_eq!(folder.read("problem/data/secret/0000-small.ans"), "");
    assert_eq!(folder.read("problem/.timelimit"), "2\n");

    folder.write("problem/problem.yaml", "name: Ours");
    fs::remove_dir_all(folder.path("problem/data")).unwrap();
    package(&folder, "guess-word", &[]).fails(2, "problem.yaml is there already");
    assert!(!fs::exists(folder.path("problem/data")).unwrap());
    package(&folder, "guess-word", &["--force"]).success();
    assert!(folder.read("problem/problem.yaml").starts_with("name: Guess the Word\n"));
}

#[cfg(unix)]
mod validators {
    use assert_cmd::Command;

    use super::{Folder, package};

    /// The status of a validator, and what it says on standard output.
    fn validate(folder: &Folder, side: &str, input: &str) -> (i32, String) {
        let home = folder.path(&format!("problem/{side}_validators/parlor"));
        Command::new(format!("{home}/build")).current_dir(&home).assert().success();
        let files = ["problem/data/sample/1.in", "problem/data/sample/1.ans", ""];
        let mut validator = Command::new(format!("{home}/run"));
        let ran =
            validator.args(files.map(|it| folder.path(it))).write_stdin(input).output().unwrap();
        (ran.status.code().unwrap(), String::from_utf8(ran.stdout).unwrap())
    }

    #[test]
    fn they_accept_the_sample_and_nothing_spoilt() {
        for game in ["killer-word", "pseudominion", "battleship"] {
            let folder = Folder::new();
            package(&folder, game, &[]).success();
            let [input, answer] =
                ["in", "ans"].map(|it| folder.read(&format!("problem/data/sample/1.{it}")));
            assert_eq!(validate(&folder, "input", &input).0, 42);
            assert_eq!(validate(&folder, "input", &format!("{input}\n")).0, 43);
            assert_eq!(validate(&folder, "output", &answer).0, 42);
            assert_eq!(validate(&folder, "output", "").0, 43);
            assert!(folder.read("judgemessage.txt").starts_with("incomplete: "));
        }
    }

    #[test]
    fn an_interactor_holds_the_samples_dialogue() {
        for (game, size, score) in
            [("guess-word", "small", None), ("scrabble", "tiny", Some("46\n"))]
        {
            let folder = Folder::new();
            package(&folder, game, &["--size", size, "--words", &folder.write("words", "ox")])
                .success();
            let dialogue = folder.read("problem/data/sample/1.interaction");
            let side = |mark| -> String {
                dialogue.split_inclusive('\n').filter_map(|it| it.strip_prefix(mark)).collect()
            };
            let written_score = || std::fs::read_to_string(folder.path("score.txt")).ok();
            assert_eq!(validate(&folder, "input", &folder.read("problem/data/sample/1.in")).0, 42);
            assert_eq!((validate(&folder, "output", "").0, written_score()), (43, None));
            assert_eq!(validate(&folder, "output", &side('>')), (42, side('<')));
            assert_eq!(written_score().as_deref(), score);
        }
    }
}
