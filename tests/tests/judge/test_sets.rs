//! `parlor gen --out`, and folders as `--inputs`.

use std::fs;
use std::path::MAIN_SEPARATOR_STR;

use serde_json::Value;

use super::{Folder, json_lines, parlor_name, run};

fn names(folder: &str) -> Vec<String> {
    let entries = fs::read_dir(folder).unwrap();
    let mut names: Vec<_> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn a_set_holds_each_seeds_input_and_an_answer_that_check_accepts() {
    for game in ["killer-word", "pseudominion", "battleship"] {
        let folder = Folder::new();
        let set = folder.path("data/secret");
        run(&format!("gen {game} --size tiny --seeds 9..11 --out"), &[&set], "").success();
        assert_eq!(names(&set), ["0009-tiny.ans", "0009-tiny.in", "0010-tiny.ans", "0010-tiny.in"]);

        let alone = run(&format!("gen {game} --size tiny --seed 10"), &[], "").success();
        assert_eq!(folder.read("data/secret/0010-tiny.in"), alone);
        let files = ["in", "ans"].map(|kind| format!("{set}/0010-tiny.{kind}"));
        let checked = run(&format!("check {game} --strict"), &[&files[0], &files[1]], "");
        assert_eq!(checked.success(), "accepted\n");
    }
}

#[test]
fn a_game_with_many_right_answers_gets_no_answer_file() {
    let folder = Folder::new();
    run("gen guess-word --seeds 0..2 --out", &[&folder.path("")], "").success();
    run("gen guess-word --seed 5 --out", &[&folder.path("")], "").success();
    assert_eq!(names(&folder.path("")), ["0000-small.in", "0001-large.in", "0005-unlucky.in"]);
}

#[test]
fn without_seeds_a_set_is_the_judges_default_run() {
    let folder = Folder::new();
    run("gen battleship --out", &[&folder.path("")], "").success();
    let solver = [parlor_name(), "solve", "battleship"];
    let rows = json_lines(&run("judge battleship --json --", &solver, ""));
    let name = |row: &Value| {
        format!("{:04}-{}.in", row["seed"].as_u64().unwrap(), row["size"].as_str().unwrap())
    };
    let mut inputs = names(&folder.path(""));
    inputs.retain(|name| name.ends_with("in"));
    assert_eq!(inputs, rows.iter().map(name).collect::<Vec<_>>());
}

#[test]
fn a_set_needs_a_folder() {
    run("gen battleship --seeds 0..2", &[], "").fails(2, "--out");
    let folder = Folder::new();
    run("gen battleship --seeds 0..2 --out", &[&folder.write("file", "kept")], "")
        .fails(3, "cannot make the folder");
    assert_eq!(folder.read("file"), "kept");
}

#[test]
fn a_folder_stands_for_the_in_files_below_it_in_the_order_of_their_names() {
    let folder = Folder::new();
    run("gen battleship --seeds 0..2 --out", &[&folder.path("secret")], "").success();
    run("gen battleship --seed 3 --out", &[&folder.path("sample")], "").success();
    fs::rename(folder.path("sample/0003-strays.in"), folder.path("sample/A.IN")).unwrap();
    folder.write("secret/._0000-tiny.in", "no battle");
    let solver = [&folder.path(""), "--", parlor_name(), "solve", "battleship"];
    let rows = json_lines(&run("judge battleship --json --inputs", &solver, ""));
    let files: Vec<_> = rows.iter().map(|row| row["file"].as_str().unwrap()).collect();
    let expected = ["sample/A.IN", "secret/0000-tiny.in", "secret/0001-small.in"];
    assert_eq!(files, expected.map(|name| folder.path(&name.replace('/', MAIN_SEPARATOR_STR))));
    assert!(rows.iter().all(|row| row["verdict"] == "accepted"));
}

#[test]
fn a_folder_without_inputs_or_with_a_bad_one_is_refused() {
    let folder = Folder::new();
    let judge = || run("judge battleship --inputs", &[&folder.path(""), "--", "true"], "");
    folder.write("1.txt", "5 E");
    judge().fails(2, "has no .in file");
    folder.write("2.in", "5 E\nmany");
    judge().fails(2, "2.in:2:1: expected the number of ships");
}
