//! The judge's flags, its table and its JSON.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use parlor_tests::programs::parlor_path;
use serde_json::json;

use super::{FAULTY_SOLVER, Folder, json_lines, run};

const RIGHT_SOLVER: [&str; 3] = [FAULTY_SOLVER, "battleship", "none"];

#[test]
fn json_has_one_line_a_case_in_order_whatever_the_jobs() {
    for (seeds, expected) in [("3..9", 3..9), ("3..=4", 3..5), ("7", 7..8)] {
        let flags = format!("judge battleship --json --jobs 3 --size tiny --seeds {seeds} --");
        let lines = json_lines(&run(&flags, &RIGHT_SOLVER, ""));
        assert!(lines.iter().map(|line| line["seed"].as_u64().unwrap()).eq(expected));

        let mut line = lines[0].clone();
        for measured in ["seed", "cpu_seconds", "memory_bytes"] {
            assert!(line.as_object_mut().unwrap().remove(measured).unwrap().is_number());
        }
        let rest = json!({
            "size": "tiny", "file": null, "verdict": "accepted", "score": 1,
            "reason": null, "stderr": "", "counterexample": null,
        });
        assert_eq!(line, rest);
    }
}

#[test]
fn a_seed_is_the_same_input_for_gen_and_judge() {
    let folder = Folder::new();
    run(
        "judge killer-word --seeds 8 --",
        &[FAULTY_SOLVER, "act", &format!("record {}", folder.path("heard"))],
        "",
    );
    assert_eq!(folder.read("heard"), run("gen killer-word --seed 8", &[], "").success());
}

#[test]
fn a_solver_gets_a_clean_copy_of_an_untidy_file() {
    let folder = Folder::new();
    let untidy = folder.write("a\u{9b}2J.in", "\u{feff}1\r\n\r\n 1\r\n0\t5 0 \r\n0");
    let flags = [
        &untidy,
        "--",
        FAULTY_SOLVER,
        "act",
        &format!("record {}", folder.path("heard")),
        "say Case #1: 5",
    ];
    let table = run("judge pseudominion --inputs", &flags, "").success();
    assert_eq!(folder.read("heard"), "1\n1\n0 5 0\n0\n");
    assert!(table.contains(r"a\u{9b}2J.in  accepted"), "{table}");
}

#[test]
fn an_invalid_input_is_refused_before_any_solver_starts() {
    let folder = Folder::new();
    let (good, bad) = (folder.write("good", "1\n1\n0 5 0\n0\n"), folder.write("bad", "1\n1\n0 x"));
    let flags = [&good, &bad, "--", "touch", &folder.path("started")];
    run("judge pseudominion --inputs", &flags, "").fails(2, "bad:3:3: expected");
    assert!(!std::fs::exists(folder.path("started")).unwrap());
}

#[test]
fn bad_flags_are_status_2() {
    for (flags, message) in [
        ("--seeds 5..5 -- true", "no seed at all"),
        ("--seeds 0..18446744073709551615 -- true", "at most 1000000 seeds"),
        ("--seeds 18446744073709551615 -- true", "expected seeds such as"),
        ("--time-limit 0 -- true", "a positive number of seconds"),
        ("--time-limit nan -- true", "expected seconds"),
        ("--time-limit 1e300 -- true", "expected seconds"),
        ("--jobs 0 -- true", "--jobs"),
        ("--size huge -- true", "possible values: tiny"),
        ("--seeds 1 --inputs x -- true", "cannot be used with"),
        ("--json", "FILE or `-- SOLVER`"),
        ("a.py -- true", "expected one solver"),
        ("./a.out", "as in `-- ./a.out`"),
    ] {
        run(&format!("judge pseudominion {flags}"), &[], "").fails(2, message);
    }
}

#[test]
fn a_closed_output_does_not_turn_a_failure_into_a_pass() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut judge = Command::new(parlor_path());
    judge
        .args(["judge", "battleship", "--seeds=0..3", "--", FAULTY_SOLVER, "act"])
        .stdin(Stdio::null());
    assert_eq!(judge.stdout(writer).status().unwrap().code(), Some(1));
}

const ONE_NODE: &str = "1\nA\n1 0\n7\n.\n";

#[test]
fn no_output_replaces_an_input_under_any_name() {
    let (folder, case) = (Folder::new(), format!("{ONE_NODE}A\n"));
    let (path, alias) = (folder.write("case", &case), folder.path("alias"));
    fs::hard_link(&path, &alias).unwrap();
    for (command, rest) in [
        ("solve scrabble --whole-bag --svg", &[&*path, &path][..]),
        ("check scrabble --svg", &[&alias, &path]),
        ("judge scrabble --transcript", &[&alias, "--inputs", &path, "--", "echo", "-1"]),
        ("dict build -o", &[&alias, &path]),
    ] {
        run(command, rest, "").fails(2, "would overwrite an input");
    }
    let mut redirected = Command::new(parlor_path());
    redirected.args(["dict", "build", "-", "-o", &path]).stdin(File::open(&path).unwrap());
    assert_eq!(redirected.output().unwrap().status.code(), Some(2));
    assert_eq!(folder.read("case"), case);
}

#[test]
fn blank_lines_before_a_saved_bag_are_no_empty_rack_however_many() {
    let folder = Folder::new();
    let path = folder.write("case", format!("{ONE_NODE}{}A\n", "\n".repeat(100_000)));
    let mut solve = Command::new(parlor_path());
    solve.args(["solve", "scrabble", "--whole-bag"]).stdin(File::open(&path).unwrap());
    let moves = solve.output().unwrap().stdout;
    assert_eq!(run("check scrabble", &[&path, "-"], moves).success(), "accepted\nScore = 7\n");
}
