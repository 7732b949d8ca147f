//! `parlor compare`: several solvers on the same inputs.

use std::fs;

use parlor_tests::programs::Run;
use serde_json::{Value, json};

use super::scrabble::LINE;
use super::{FAULTY_SOLVER, Folder, json_lines, parlor_name, run};

/// The statement's two moves on [`LINE`], worth 134 and 41.
const FIRST: &str = "6 1 G 2 H 3 I 4 J 5 K 6 L 6 1 2 3 4 5 6 GHIJKL";
const SECOND: &str = "6 7 A 8 B 9 C 10 D 11 E 12 F 6 7 8 9 10 11 12 ABCDEF";

fn compare(flags: &str, rest: &[&str], solvers: &[&str]) -> Run {
    let solvers = solvers.iter().flat_map(|solver| ["--solver", solver]);
    run(&format!("compare {flags}"), &rest.iter().copied().chain(solvers).collect::<Vec<_>>(), "")
}

fn player(moves: &str) -> String {
    format!("'{FAULTY_SOLVER}' act hear \"say {moves} -1\"")
}

/// A folder of `count` copies of [`LINE`].
fn lines(count: usize) -> Folder {
    let folder = Folder::new();
    for number in 0..count {
        folder.write(&format!("{number}.in"), LINE);
    }
    folder
}

/// These fields of each solver, in the order of the ranking.
fn fields(report: &Value, names: &[&str]) -> Value {
    let fields = |solver: &Value| names.iter().map(|&name| solver[name].clone()).collect::<Value>();
    report["solvers"].as_array().unwrap().iter().map(fields).collect()
}

#[test]
fn solvers_are_ranked_by_their_scores_and_a_broken_one_spoils_only_its_row() {
    let folder = lines(2);
    let hanging = format!("'{FAULTY_SOLVER}' act sleep");
    let [first, both] = [player(FIRST), player(&format!("{FIRST} {SECOND}"))];
    let solvers = ["no-such-solver", &first, &player("<b>\u{1b}[2J"), &both, &hanging];
    let compared =
        compare("scrabble --json --time-limit 0.3 --inputs", &[&folder.path("")], &solvers);
    assert_eq!(compared.status, 0);
    let [report] = &json_lines(&compared)[..] else { panic!("{compared:?}") };
    let expected =
        json!([[1, 3, 2, 350.0], [2, 1, 2, 268.0], [3, 0, 0, 0.0], [3, 2, 0, 0.0], [3, 4, 0, 0.0]]);
    assert_eq!(fields(report, &["rank", "index", "accepted", "score"]), expected);

    let ranked = report["solvers"].as_array().unwrap();
    assert!((ranked[1]["relative"].as_f64().unwrap() - 134.0 / 175.0).abs() < 1e-9);
    let verdicts: Value = ranked.iter().map(|it| it["cases"][1]["verdict"].clone()).collect();
    assert_eq!(verdicts, json!(["accepted", "accepted", "not-run", "malformed", "idle-limit"]));
    assert!(ranked[0]["command"] == both && report["difference"].is_null());
}

#[test]
fn the_table_says_how_each_solver_failed_and_lets_nothing_steer_the_terminal() {
    let folder = lines(1);
    let solvers = ["no-such-solver", &player("\u{1b}[2J\u{202e}"), &player(FIRST)];
    let table = compare("scrabble --inputs", &[&folder.path("")], &solvers).success();
    let best: Vec<_> = table.lines().nth(1).unwrap().split_whitespace().take(4).collect();
    assert_eq!(best, ["1", "1/1", "134", "100.00%"]);
    assert!(table.contains("not-run on 1 case: cannot start 'no-such-solver'"), "{table}");
    assert!(table.contains("malformed on 1 case, first on "), "{table}");
    assert!(
        table.contains(" judge scrabble --inputs ") && !table.contains(['\u{1b}', '\u{202e}']),
        "{table}"
    );
}

#[test]
fn a_score_is_split_into_factors_over_the_accepted_games() {
    let folder = lines(2);
    let [first, both] = [player(FIRST), player(&format!("{FIRST} {SECOND}"))];
    let cheat = player(&format!("{FIRST} {FIRST}"));
    let solvers = [first.as_str(), &both, &cheat];
    // GHIJKL has 21 points and scores 134. ABCDEF has 14 and scores 41.
    let table = compare("scrabble --inputs", &[&folder.path("")], &solvers).success();
    let expected = format!(
        "\nmoves  letters a word  points a letter  mean multiplier  solver\n    \
         4            6.00             2.92             5.00  {both}\n    \
         2            6.00             3.50             6.38  {first}\n\n"
    );
    assert!(table.contains(&expected), "{table}");

    let report =
        &json_lines(&compare("scrabble --json --inputs", &[&folder.path("")], &solvers))[0];
    let factors = &report["solvers"][1]["factors"];
    assert_eq!([&factors["moves"], &factors["points_a_letter"]], [2.0, 3.5]);
}

#[test]
fn two_solvers_differ_by_more_than_noise_only_on_enough_cases() {
    let [first, both] = [player(FIRST), player(&format!("{FIRST} {SECOND}"))];
    for (count, conclusion) in
        [(1, "could be noise"), (5, "could be noise"), (6, "is more than noise")]
    {
        let folder = lines(count);
        let table = compare("scrabble --inputs", &[&folder.path("")], &[&first, &both]).success();
        assert!(table.contains(&format!("B's lead in relative score {conclusion}")), "{table}");
        assert_eq!(table.matches("\n134  175  ").count(), count.min(5), "{table}");
    }
}

#[test]
fn a_lost_game_makes_a_mean_worse() {
    let folder = Folder::new();
    let fleet = folder.write("fleet", "2 A\n1\nP 1 1 A2\n");
    let gunners = ["\"say A1\" \"say A2\"", "'say A1'", "'say A2'"]
        .map(|steps| format!("'{FAULTY_SOLVER}' act hear {steps}"));
    let gunners = gunners.each_ref().map(String::as_str);
    let report =
        &json_lines(&compare("battleship --gunner --json --inputs", &[&fleet], &gunners))[0];
    let expected = json!([[2, 1.0, 1.0], [0, 2.0, 0.5], [1, 7.0, 0.0]]);
    assert_eq!(fields(report, &["index", "score", "relative"]), expected);
}

#[test]
fn a_command_may_have_spaces_in_its_path_and_equal_solvers_are_told_apart_by_cpu() {
    let folder = Folder::new();
    let copy = folder.path(&format!("Ann's solver{}", std::env::consts::EXE_SUFFIX));
    fs::copy(FAULTY_SOLVER, &copy).unwrap();
    let solvers = [
        &*format!("\"{copy}\" killer-word none"),
        &format!("'{}' solve killer-word", parlor_name()),
    ];
    let report = &json_lines(&compare("killer-word --seeds 0..2 --json", &[], &solvers))[0];
    assert_eq!(fields(report, &["accepted", "relative"]), json!([[2, 1.0], [2, 1.0]]));
    assert_eq!(report["difference"]["measure"], "cpu");
    assert_eq!(report["difference"]["more_than_noise"], false);
}

#[test]
fn a_leetcode_file_that_cannot_be_built_gets_a_row_too() {
    let folder = Folder::new();
    let own = format!("'{}' solve guess-word --interactive", parlor_name());
    let flags = "guess-word --seeds 0 --time-limit 60 --leetcode";
    let table = compare(flags, &[&folder.write("essay.txt", "")], &[&own]).success();
    assert!(table.contains("not-run on 1 case: cannot tell the language"), "{table}");
}

#[test]
fn a_failure_shows_the_end_of_the_solvers_standard_error() {
    let solver = format!("'{}' solve pseudominion no-such-file", parlor_name());
    let table = compare("pseudominion --seeds 0", &[], &[&solver]).success();
    assert!(table.contains("\n        stderr: error: cannot open no-such-file"), "{table}");
    let report = &json_lines(&compare("pseudominion --seeds 0 --json", &[], &[&solver]))[0];
    let stderr = report["solvers"][0]["cases"][0]["stderr"].as_str().unwrap();
    assert!(stderr.starts_with("error: cannot open no-such-file"), "{stderr}");
}

#[test]
fn words_meant_for_a_shell_draw_a_warning() {
    let solvers = ["no-a 2>log", "BEAM=8 no-b", "no-c | tail", "~/no-d", "./no=e --beam=8 'a | b'"];
    let warnings = compare("pseudominion --seeds 0", &[], &solvers).stderr;
    let words: Vec<_> = warnings.lines().map(|line| line.split('\'').nth(1).unwrap()).collect();
    assert_eq!(words, ["2>log", "BEAM=8", "|", "~/no-d"]);
}

#[test]
fn bad_usage_is_refused_before_any_solver_starts() {
    compare("battleship", &[], &[]).fails(2, "--solver");
    compare("guess-word", &[], &[]).fails(2, "--solver");
    compare("battleship", &[], &["a 'b"]).fails(2, "a quote is not closed");
    compare("battleship --solver python3 a.py", &[], &[]).fails(2, "whole command in quotes");
    compare("battleship", &[], &[" "]).fails(2, "expected a command");
    compare("battleship --leetcode a.py", &[], &["a"]).fails(2, "does not apply");
    compare("battleship --inputs", &[&Folder::new().path("")], &["a"]).fails(2, "has no .in file");
}
