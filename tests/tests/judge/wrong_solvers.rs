//! The default run catches each plausible mistake, and hands back a small input that shows it.

use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;

use super::{FAULTY_SOLVER, Folder, assert_verdict, json_lines, parlor_name, run};

/// The counter-example from the default run's first `seeds`, after proving that it is one.
#[track_caller]
fn counterexample(game: &str, seeds: u32, mistake: &str) -> String {
    let solver = [FAULTY_SOLVER, game, mistake];
    let flags =
        format!("judge {game} --seeds 0..{seeds} --json --shrink-time 600 --time-limit 60 --");
    let judged = run(&flags, &solver, "");
    let lines = json_lines(&judged);
    let found = lines.iter().map(|line| &line["counterexample"]).find(|it| !it.is_null());
    let found = found.unwrap_or_else(|| panic!("{mistake} is not caught"));
    let input = found["input"].as_str().unwrap();
    assert_eq!((judged.status, &found["fully_shrunk"]), (1, &Value::Bool(true)));

    // The fixture without its mistake is an independent solver.
    let answer = |mistake| {
        let mut solver = assert_cmd::Command::new(FAULTY_SOLVER);
        String::from_utf8(solver.args([game, mistake]).write_stdin(input).unwrap().stdout).unwrap()
    };
    assert_eq!(found["answer"], answer("none"));
    assert_ne!(found["answer"], answer(mistake));
    assert_eq!(run("check", &[game, "-", "--strict"], input).success(), "valid\n");
    input.into()
}

/// Counts a game's mistakes. The default run must catch each, and accept the right method.
fn mistakes_caught(game: &str) -> usize {
    let folder = Folder::new();
    run(&format!("gen {game} --out"), &[&folder.path("")], "").success();
    let files = std::fs::read_dir(folder.path("")).unwrap().map(|file| file.unwrap().path());
    let mut cases: Vec<_> = files.filter(|it| it.extension().unwrap() == "in").collect();
    // The quickest first.
    cases.sort_by_key(|case| (case.metadata().unwrap().len(), case.clone()));
    let judge = |cases: &[PathBuf], mistake| {
        let cases: Vec<_> = cases.iter().map(|case| case.to_str().unwrap()).collect();
        let flags = format!("judge {game} --json --shrink-time 0 --time-limit 60 --inputs");
        run(&flags, &[&cases[..], &["--", FAULTY_SOLVER, game, mistake]].concat(), "")
    };
    // This fixture's right method is the quadratic one.
    let within_reach = cases.len() - usize::from(game == "killer-word");
    judge(&cases[..within_reach], "none").success();

    let names = Command::new(FAULTY_SOLVER).args([game, "--list"]).output().unwrap().stdout;
    let names = String::from_utf8(names).unwrap();
    for mistake in names.lines() {
        // One failure is enough, and a case that caught one mistake often catches the next.
        let caught = cases.chunks(1).position(|case| {
            let verdict = json_lines(&judge(case, mistake)).remove(0)["verdict"].take();
            verdict != "accepted" && verdict != "time-limit"
        });
        cases[..=caught.unwrap_or_else(|| panic!("{mistake} is not caught"))].rotate_right(1);
    }
    names.lines().count()
}

#[test]
fn the_default_run_catches_every_wrong_killer_word_solver() {
    assert_eq!(mistakes_caught("killer-word"), 38);
}

#[test]
#[cfg_attr(windows, ignore = "Wine counts no CPU time for a job")]
fn the_default_run_has_a_case_too_large_for_a_quadratic_solver() {
    let input = run("gen killer-word --seed 6", &[], "").success();
    assert_eq!(input.lines().filter(|&line| line == "10000 100").count(), 10);
    let solver = [FAULTY_SOLVER, "killer-word", "none"];
    let judged = run("judge killer-word --seeds 6 --json --time-limit 1 --", &solver, "");
    assert_verdict(&json_lines(&judged)[0], "time-limit", "");
}

#[test]
fn the_default_run_catches_every_wrong_pseudominion_solver() {
    assert_eq!(mistakes_caught("pseudominion"), 35);
}

#[test]
fn the_default_run_catches_every_wrong_guesser() {
    assert_eq!(mistakes_caught("guess-word"), 13);
}

#[test]
fn the_default_run_catches_every_wrong_battleship_solver() {
    assert_eq!(mistakes_caught("battleship"), 22);
}

#[test]
fn a_killer_word_counterexample_has_at_most_5_words() {
    for mistake in [
        "tie-to-last",
        "tie-to-shortest",
        "tie-to-alphabetical",
        "miss-removes-none",
        "only-shown-places",
        "hit-allows-more-places",
        "hit-allows-any-place",
        "compares-counts",
        "ignores-length",
        "never-skips",
    ] {
        let input = counterexample("killer-word", 4, mistake);
        let words = input.lines().filter(|line| line.len() < 26).count() - 2;
        assert!(input.starts_with("1\n") && words <= 5, "{mistake}: {input}");
    }
}

#[test]
fn a_pseudominion_counterexample_has_at_most_8_cards() {
    for mistake in [
        "best-score-first",
        "best-drawing-card-first",
        "best-state-for-each-count",
        "draws-in-hand-order",
        "refuses-to-overdraw",
        "stops-drawing-cards-with-the-deck",
        "plays-without-a-turn",
        "turns-in-a-byte",
    ] {
        let input = counterexample("pseudominion", 3, mistake);
        let cards = input.lines().filter(|line| line.contains(' ')).count();
        assert!(input.starts_with("1\n") && cards <= 8, "{mistake}: {input}");
    }
}

#[test]
fn a_battleship_counterexample_has_a_few_missiles() {
    for mistake in ["ignores-armor", "swaps-sides", "hits-wrecks", "last-missile-cannot-win"] {
        let input = counterexample("battleship", 10, mistake);
        let missiles = input.lines().rev().take(2).flat_map(|line| line.split(' ')).count();
        assert!(missiles <= 6, "{mistake}: {input}");
    }
}

#[test]
fn parlors_own_solvers_pass_the_default_run_size_by_size() {
    for (game, cases, large) in [
        ("killer-word", 27, "1/1 10"),
        ("pseudominion", 18, "1/1 100"),
        ("battleship", 39, "4/4 4"),
    ] {
        let table = run(&format!("judge {game} --"), &[parlor_name(), "solve", game], "").success();
        assert!(table.ends_with(&format!("\n{cases} of {cases} accepted\n")), "{table}");
        let items = table.split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(items.contains(&format!(" large {large} ")), "{table}");
    }
}

#[test]
#[cfg(unix)]
fn the_report_explains_and_its_command_repeats_the_failure() {
    // A name that a shell would take apart.
    let folder = Folder::new();
    let solver = folder.path("it's a $olver; \"really\"");
    std::os::unix::fs::symlink(FAULTY_SOLVER, &solver).unwrap();
    let report = run(
        "judge killer-word --seeds 0..2 --",
        &[&solver, "killer-word", "miss-removes-none"],
        "",
    );
    for part in ["wrong-answer", "Counter-example", "Right answer:\n    Case #1: ", "Explanation:"]
    {
        assert!(report.stdout.contains(part), "{report:?}");
    }

    let command = report.stdout.lines().last().unwrap();
    let again = Command::new("sh").args(["-c", command]).output().unwrap();
    assert_eq!(again.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&again.stdout).contains("0 of 1 accepted"), "{again:?}");
}

#[test]
#[cfg(unix)]
fn state_left_over_from_an_earlier_case_keeps_two_cases() {
    let folder = Folder::new();
    let solver = format!("'{FAULTY_SOLVER}' pseudominion none | sed '2,$s/$/1/'");
    let flags = ["--save", &folder.path("small.in"), "--", "sh", "-c", &solver];
    assert_eq!(run("judge pseudominion --seeds 0", &flags, "").status, 1);
    assert_eq!(folder.read("small.in"), "2\n1\n0 0 0\n0\n1\n0 0 0\n0\n");
}
