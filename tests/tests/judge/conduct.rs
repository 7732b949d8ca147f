//! How a solver is run, on every system: its files, its limits, and the end of its processes.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use parlor_tests::programs::parlor_path;
use serde_json::Value;

use super::{FAULTY_SOLVER, Folder, assert_verdict, json_lines, run, wait_until};

const DEAL: &str = "1\n1\n0 15 0\n0\n";
const RIGHT: &str = "say Case #1: 15";
const WRONG: &str = "say Case #1: 4";
const HOG: &str = "hold-mebibytes 80";
const FILES: &str = "--time-limit 60 --input-file deal.in --output-file deal.out";

/// The JSON for a solver that takes these steps.
#[track_caller]
fn judge(flags: &str, steps: &[&str]) -> Value {
    let flags = format!("judge pseudominion --inputs - --json --shrink-time 0 {flags} --");
    json_lines(&run(&flags, &[&[FAULTY_SOLVER, "act"], steps].concat(), DEAL)).remove(0)
}

#[test]
fn each_way_to_end_has_its_verdict() {
    for (steps, time_limit, verdict, reason) in [
        (&[RIGHT][..], "60", "accepted", ""),
        (&[RIGHT, "exit 3"], "60", "crash", "status 3"),
        (&["abort"], "60", "crash", if cfg!(windows) { "(abort)" } else { "SIGABRT" }),
        (&[WRONG, "sleep"], "60", "wrong-answer", "expected 15"),
        (&[], "60", "incomplete", "ends before"),
        (&["sleep"], "0.2", "idle-limit", "after 1.4 s"),
    ] {
        let steps = [&["hear-all"], steps].concat();
        assert_verdict(&judge(&format!("--time-limit {time_limit}"), &steps), verdict, reason);
    }
}

#[test]
#[cfg_attr(windows, ignore = "Wine times no other process")]
fn a_solver_that_spins_meets_the_time_limit() {
    let line = judge("--time-limit 0.02", &["hear-all", "spin"]);
    assert_verdict(&line, "time-limit", "limit is 0.02 s");
}

#[test]
#[cfg_attr(windows, ignore = "Wine forgets a process's memory when it ends")]
fn the_memory_limit_holds_for_a_solver_that_ends() {
    let line = judge("--time-limit 60 --memory-limit 200MiB", &[HOG, RIGHT]);
    assert!(line["verdict"] == "accepted" && line["memory_bytes"].as_u64() > Some(80 << 20));
    let line = judge("--time-limit 60 --memory-limit 64MiB", &[HOG, RIGHT]);
    assert_verdict(&line, "memory-limit", "the limit is 64.0 MiB");
}

#[test]
#[cfg_attr(target_os = "macos", ignore = "memory is known only at the end")]
fn the_memory_limit_stops_a_solver_that_does_not_end() {
    for hog in [HOG, &format!("start {HOG};sleep")] {
        let line = judge("--time-limit 1000 --memory-limit 64MiB", &[hog, "sleep"]);
        assert_verdict(&line, "memory-limit", "the limit is 64.0 MiB");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn recursion_may_go_far_deeper_than_the_usual_8_mebibytes() {
    assert_verdict(&judge("--time-limit 60", &["recurse-mebibytes 60", RIGHT]), "accepted", "");
}

#[test]
#[cfg(unix)]
fn standard_input_is_a_real_file() {
    let script = "test -f /dev/stdin && cat > /dev/null && echo 'Case #1: 15'";
    run("judge pseudominion --inputs - -- sh -c", &[script], DEAL).success();
}

#[test]
fn named_files_lie_in_a_new_folder_which_is_removed() {
    let line = judge(FILES, &["read deal.in", "say noise", "write deal.out Case #1: 15"]);
    assert_eq!((&line["verdict"], &line["stderr"]), (&"accepted".into(), &DEAL.into()));

    let line = judge(FILES, &["show-folder", "write deal.out Case #1: 15"]);
    assert!(!fs::exists(line["stderr"].as_str().unwrap()).unwrap(), "{line}");

    let line = judge(FILES, &["read deal.in", "write deal.out Case #1: 4"]);
    assert_verdict(&line, "wrong-answer", "expected 15, found 4");
    assert_eq!(line["counterexample"]["input"], DEAL);
    let command = line["counterexample"]["command"].as_str().unwrap();
    assert!(command.contains("--input-file") && command.contains("deal.out"), "{command}");

    assert_verdict(&judge(FILES, &["read deal.in", RIGHT]), "incomplete", "nothing to deal.out");
    assert_verdict(&judge(FILES, &["read deal.in", "exit 1"]), "crash", "status 1");
}

/// Judges a command from within `folder`, where `deal` holds the input.
fn judge_in(folder: &str, flags: &str, command: &[&str]) {
    fs::write(format!("{folder}/deal"), DEAL).unwrap();
    let mut judge = assert_cmd::Command::new(parlor_path());
    judge.current_dir(folder).args(["judge", "pseudominion", "--time-limit=60"]);
    judge.args(flags.split(' ')).arg("--").args(command).assert().success();
}

#[test]
fn paths_in_the_command_still_lead_to_their_files_from_the_new_folder() {
    let folder = Folder::new();
    let solver = format!("./mine{}", std::env::consts::EXE_SUFFIX);
    fs::copy(parlor_path(), folder.path(&solver)).unwrap();
    folder.write("deal.in", "the user's own file of that name");
    for input in ["deal.in", "./deal.in", "deal"] {
        let command = [&solver, "solve", "pseudominion", input];
        judge_in(&folder.path(""), "--inputs deal --input-file deal.in", &command);
    }
}

#[test]
fn the_users_own_file_of_the_outputs_name_is_left_alone() {
    let folder = Folder::new();
    folder.write("out.txt", "mine");
    let command = [FAULTY_SOLVER, "act", "read ./in.txt", "write ./out.txt Case #1: 15"];
    judge_in(
        &folder.path(""),
        "--inputs deal --input-file ./in.txt --output-file ./out.txt",
        &command,
    );
    assert_eq!(folder.read("out.txt"), "mine");
}

#[test]
fn no_case_meets_the_scratch_files_of_another() {
    let folder = Folder::new();
    fs::create_dir(folder.path("tmp")).unwrap();
    // Each of these steps fails if its file is there already.
    let command = [FAULTY_SOLVER, "act", "write new Case #1: 15", "write tmp/new 1", "recite new"];
    for jobs in ["-j1", "-j3"] {
        judge_in(&folder.path(""), &format!("{jobs} --inputs deal deal deal"), &command);
    }
    assert!(!fs::exists(folder.path("new")).unwrap());
}

#[test]
#[cfg(unix)]
fn a_scratch_file_from_an_earlier_run_is_private_too() {
    let folder = Folder::new();
    folder.write("tmp.txt", "old\n");
    let script = "grep -q old tmp.txt && echo new > tmp.txt && echo 'Case #1: 15'";
    judge_in(&folder.path(""), "-j1 --inputs deal deal", &["sh", "-c", script]);
    assert_eq!(folder.read("tmp.txt"), "old\n");
}

#[test]
#[cfg_attr(windows, ignore = "Wine has no junctions")]
fn a_solver_reads_its_data_from_beside_below_and_above() {
    let folder = Folder::new();
    fs::create_dir_all(folder.path("home/large")).unwrap();
    for number in 0..50 {
        folder.write(&format!("home/large/{number}"), "#1: ");
    }
    folder.write("home/.beside", "Case ");
    folder.write("above", "15");
    let command = [FAULTY_SOLVER, "act", "recite .beside", "recite large/7", "recite ../above"];
    judge_in(&folder.path("home"), "--inputs deal", &command);
    assert_eq!(folder.read("home/large/7") + &folder.read("above"), "#1: 15");
}

#[test]
fn a_solver_that_keeps_idling_is_not_run_again_whatever_the_jobs() {
    let flags = "judge pseudominion --json --size tiny --seeds 0..200 --time-limit 0.2 -j5 --";
    let lines = json_lines(&run(flags, &[FAULTY_SOLVER, "act", "sleep"], ""));
    lines[..3].iter().for_each(|line| assert_verdict(line, "idle-limit", ""));
    lines[3..200].iter().for_each(|line| assert_verdict(line, "not-run", "3 cases in a row"));
}

#[test]
fn a_command_in_quotes_gets_a_hint() {
    run("judge pseudominion --", &["python3 mine.py"], "").fails(3, "leave out the quotes");
}

#[test]
#[cfg_attr(windows, ignore = "Wine marks a file as read when a process starts with it")]
fn a_solver_that_never_reads_is_told_so_and_gets_no_counterexample() {
    for (steps, verdict) in [(&[WRONG][..], "wrong-answer"), (&["read absent.in"], "crash")] {
        let line = judge("--time-limit 60", steps);
        assert_verdict(&line, verdict, "never read its input; if it opens files");
        assert!(line["counterexample"].is_null());
    }
    let line = judge("--time-limit 60", &["hear", WRONG]);
    assert!(!line["reason"].to_string().contains("never") && !line["counterexample"].is_null());
    assert_verdict(&judge("--time-limit 60", &["hear"]), "incomplete", "with --output-file");
}

#[test]
fn flags_that_make_no_sense_are_refused() {
    for (flags, message) in [
        ("pseudominion --memory-limit 256", "such as 256MiB"),
        ("pseudominion --input-file ../deal.in", "without a folder"),
        ("pseudominion --output-file ..", "without a folder"),
        ("pseudominion --input-file a --output-file a", "different names"),
        ("pseudominion --every-secret", "does not apply to pseudominion"),
        ("guess-word --input-file a", "does not apply to guess-word"),
    ] {
        run(&format!("judge {flags} -- absent"), &[], "").fails(2, message);
    }
}

/// Steps that leave a child and an orphan asleep, each with a file of `folder` locked.
fn leave_children(folder: &Folder) -> [String; 4] {
    let [child, orphan] = ["child", "orphan"].map(|name| folder.write(name, ""));
    [
        format!("start lock {child};sleep"),
        format!("start start lock {orphan}|sleep"),
        format!("await-lock {child}"),
        format!("await-lock {orphan}"),
    ]
}

fn living(folder: &Folder) -> usize {
    let is_locked = |name| File::open(folder.path(name)).unwrap().try_lock().is_err();
    usize::from(is_locked("child")) + usize::from(is_locked("orphan"))
}

#[test]
fn every_process_ends_with_its_case() {
    for (ending, verdict) in [([RIGHT, "exit 0"], "accepted"), ([WRONG, "sleep"], "wrong-answer")] {
        let folder = Folder::new();
        let children = leave_children(&folder);
        let steps: Vec<_> =
            children.iter().map(String::as_str).chain(["hear"]).chain(ending).collect();
        assert_verdict(&judge("--time-limit 1000", &steps), verdict, "");
        wait_until(|| living(&folder) == 0);
    }
}

#[test]
fn every_process_ends_with_a_judge_that_is_killed() {
    let folder = Folder::new();
    let mut judge = Command::new(parlor_path())
        .args(["judge", "pseudominion", "--seeds=0", "--time-limit=1000", "--", FAULTY_SOLVER])
        .arg("act")
        .args(leave_children(&folder))
        .arg("sleep")
        // It will have no chance to remove its solver's folder.
        .envs(["TMPDIR", "TMP"].map(|name| (name, folder.path(""))))
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    wait_until(|| living(&folder) == 2);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    wait_until(|| living(&folder) == 0);
}
