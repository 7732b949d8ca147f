//! Whatever a solver does with signals, pipes and process groups, it gets the right verdict, and nothing of it is left running.

use std::process::{Command, Stdio};

use parlor_tests::programs::parlor_path;
use rustix::process::{Pid, Signal, kill_process, kill_process_group, test_kill_process};
use serde_json::Value;

#[cfg(target_os = "linux")]
use super::FAULTY_SOLVER;
use super::{Folder, assert_verdict, json_lines, run, wait_until};

const DEAL: &str = "2\n1\n0 15 0\n0\n1\n0 7 0\n0\n";
const RIGHT: &str = "echo 'Case #1: 15'; echo 'Case #2: 7'";
const LIST: &str = "\"ab\"\n[\"cd\",\"ab\"]\n10\n";

/// For a solver that is to be stopped, and for one that is not.
const SHORT: &str = "0.2";
const LONG: &str = "60";

#[track_caller]
fn judge(game: &str, input: &str, time_limit: &str, script: &str) -> Value {
    let flags =
        format!("judge {game} --inputs - --json --shrink-time 0 --time-limit {time_limit} --");
    let judged = run(&flags, &["sh", "-c", script], input);
    let line = json_lines(&judged).remove(0);
    assert_eq!(judged.status == 0, line["verdict"] == "accepted");
    line
}

#[test]
fn a_solver_that_ends_by_itself_gets_the_verdict_that_fits() {
    for (script, verdict, reason) in [
        (RIGHT, "accepted", ""),
        (r"printf 'Case #1: 15  \r\n\r\nCase #2: 7 \t'", "accepted", ""),
        (&format!("exec 0<&- 2>&-; {RIGHT}"), "accepted", ""),
        (&format!("head -c 5000000 /dev/zero >&2; {RIGHT}"), "accepted", ""),
        ("true", "incomplete", "ends before 'Case #1:'"),
        ("echo 'Case #1: 15'", "incomplete", "ends before 'Case #2:'"),
        ("exit 3", "crash", "status 3"),
        ("kill -SEGV $$", "crash", "SIGSEGV"),
        ("kill -KILL 0", "crash", "SIGKILL"),
        (&format!("{RIGHT}; exit 1"), "crash", "status 1"),
        (&format!("{RIGHT}; echo done"), "malformed", "3:1: expected the end of the output"),
        (r"printf '\033[2J\377\n'", "malformed", r"found '\u{1b}[2J"),
    ] {
        assert_verdict(&judge("pseudominion", DEAL, LONG, script), verdict, reason);
    }
}

#[test]
fn a_wrong_answer_is_not_hidden_by_a_later_crash_or_hang() {
    for ending in ["; kill -SEGV $$", "; exit 1", "; sleep 1000", "; while :; do :; done"] {
        let line = judge("pseudominion", DEAL, LONG, &format!("read n; echo 'Case #1: 1'{ending}"));
        assert_verdict(&line, "wrong-answer", "expected 15, found 1");
    }
    let unended = judge("pseudominion", DEAL, LONG, "printf 'Case #1: 2'; kill -SEGV $$");
    assert_verdict(&unended, "wrong-answer", "expected 15, found 2");
}

#[test]
fn an_answer_that_a_crash_cut_short_is_a_crash() {
    for cut in ["Ca", "Case #1:", "Case #1: 1"] {
        let line = judge("pseudominion", DEAL, LONG, &format!("printf '{cut}'; kill -ABRT $$"));
        assert_verdict(&line, "crash", "SIGABRT");
    }
    assert_verdict(&judge("pseudominion", DEAL, LONG, "printf 'Case #1: 1'"), "wrong-answer", "");
}

#[test]
fn a_solver_that_prints_for_ever_is_stopped() {
    for (script, reason) in [
        ("yes", "expected 'Case #1:', found 'y'"),
        ("yes 'Case #1: 15'", "expected 'Case #2:'"),
        ("cat /dev/zero", "an item of at most 256 B"),
    ] {
        let line = judge("pseudominion", DEAL, LONG, &format!("read n; {script}"));
        assert_verdict(&line, "malformed", reason);
    }
}

#[test]
fn a_solver_that_prints_nothing_but_blank_lines_for_ever_is_stopped() {
    assert_verdict(
        &judge("pseudominion", DEAL, LONG, "read n; yes ''"),
        "malformed",
        "blank space",
    );
}

#[test]
fn a_solver_that_never_reads_does_not_block_the_judge() {
    let more_than_a_pipe_holds =
        format!("1\nA\n50000 0\n{}\n{}\nA\n", "1 ".repeat(50_000), ".".repeat(50_000));
    let line = judge("scrabble", &more_than_a_pipe_holds, SHORT, "sleep 1000");
    assert_verdict(&line, "idle-limit", "after 1.4 s");
}

#[test]
fn a_solver_that_never_flushes_is_told_so() {
    // Like a C program, `sed` holds back what it writes to a pipe.
    assert_verdict(&judge("guess-word", LIST, SHORT, "sed 1d"), "idle-limit", "flush");
}

#[test]
fn a_solver_must_exit_after_its_answer() {
    std::thread::scope(|waits| {
        for ending in ["sleep 1000", "exec 1>&-; sleep 1000", "kill -STOP $$"] {
            let line = move || judge("pseudominion", DEAL, SHORT, &format!("{RIGHT}; {ending}"));
            waits.spawn(move || assert_verdict(&line(), "idle-limit", ""));
        }
    });
}

#[test]
fn a_solver_that_closes_its_pipes_is_not_waited_for() {
    let line = judge("guess-word", LIST, "1000", "exec 0<&- 1>&- 2>&-; sleep 1000");
    assert_verdict(&line, "incomplete", "closed its output");
}

#[test]
fn the_time_limit_counts_the_cpu_of_all_processes() {
    for script in ["while :; do :; done", "(while :; do :; done) & sleep 1000"] {
        assert_verdict(
            &judge("pseudominion", DEAL, "0.01", script),
            "time-limit",
            "limit is 0.01 s",
        );
    }
}

#[test]
#[cfg(target_os = "linux")]
fn the_time_limit_counts_a_child_that_nobody_waits_for() {
    let child = "shell ulimit -t 1; while :; do :; done";
    let script = format!("env --ignore-signal=CHLD '{FAULTY_SOLVER}' act '{child}'; {RIGHT}");
    assert_verdict(&judge("pseudominion", DEAL, SHORT, &script), "time-limit", "");
}

#[test]
#[cfg(target_os = "linux")]
fn waiting_for_a_processor_is_not_idling() {
    let status = std::fs::read_to_string("/proc/self/status").unwrap();
    let allowed = status.lines().find(|line| line.starts_with("Cpus_allowed_list")).unwrap();
    let processor = allowed.rsplit(|it: char| !it.is_ascii_digit()).next().unwrap();
    let mut rival = Command::new("taskset")
        .args(["-c", processor, FAULTY_SOLVER, "act", "spin"])
        .spawn()
        .unwrap();
    // Beside its rival it gets a seventieth of the time, for longer than it may idle.
    let starved = format!("timeout 2 taskset -c {processor} nice -n 19 '{FAULTY_SOLVER}' act spin");
    let line = judge("pseudominion", DEAL, SHORT, &format!("{starved}; {RIGHT}"));
    rival.kill().and_then(|()| rival.wait()).unwrap();
    assert_verdict(&line, "accepted", "");
}

#[test]
#[cfg(target_os = "linux")]
fn a_small_solver_is_not_charged_for_the_judges_memory() {
    let line = judge("pseudominion", DEAL, LONG, RIGHT);
    assert!(line["memory_bytes"].as_u64().unwrap() < 4 << 20, "{line}");
}

#[test]
#[cfg(target_os = "linux")]
fn a_crash_has_the_one_core_limit_that_starts_no_handler() {
    let line = judge("pseudominion", DEAL, LONG, "grep core /proc/self/limits | tr -s ' ' >&2");
    assert!(line["stderr"].as_str().unwrap().starts_with("Max core file size 1 1"), "{line}");
}

#[test]
fn a_stack_overflow_names_the_runtimes_flag_however_long_the_trace() {
    let java = "echo java.lang.StackOverflowError; yes '\tat Main.walk(Main.java:3)' | head -1024";
    let node = "echo 'RangeError: Maximum call stack size exceeded'";
    for (trace, flag) in [(java, "-Xss256m"), (node, "--stack-size")] {
        let line = judge("pseudominion", DEAL, LONG, &format!("({trace}) >&2; exit 1"));
        assert_verdict(&line, "crash", flag);
        assert!(!line["reason"].to_string().contains("file"), "{line}");
    }
}

#[test]
fn the_judges_own_lack_of_files_is_charged_to_no_solver() {
    let script =
        "ulimit -n 32; exec \"$0\" compare battleship -j40 --solver 'sleep 1' --solver 'sleep 0.9'";
    let output = Command::new("sh").args(["-c", script]).arg(parlor_path()).output().unwrap();
    let [table, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    assert!(output.status.code() == Some(3) && !table.contains("not-run"), "{table}{error}");
}

#[test]
fn sleeping_is_not_cpu_time() {
    let line = judge("pseudominion", DEAL, LONG, &format!("sleep 0.4; {RIGHT}"));
    assert!(line["cpu_seconds"].as_f64().unwrap() < 0.2, "{line}");
}

#[test]
fn memory_and_the_end_of_stderr_are_the_solvers_own() {
    let hungry = "x=$(head -c 30000000 /dev/zero | tr '\\0' x); seq 9999 >&2";
    let line = judge("pseudominion", DEAL, LONG, hungry);
    assert!(line["memory_bytes"].as_u64().unwrap() > 30_000_000, "{line}");
    let stderr = line["stderr"].as_str().unwrap();
    assert!(stderr.len() <= 2048 && stderr.ends_with("\n9999\n"), "{line}");
}

#[test]
fn a_solver_that_cannot_be_started_is_status_3_with_the_reason() {
    let folder = Folder::new();
    let judged = run("judge pseudominion --", &[&folder.path("absent")], "");
    judged.fails(3, "absent': No such file or directory");
    assert_eq!(judged.stdout, "");
    run("judge pseudominion --", &[&folder.write("a.py", "print(1)")], "")
        .fails(3, "Permission denied");
}

/// A script that starts sleepers, each of which writes its number to `path`, and waits for that.
fn leave_children(path: &str) -> (String, usize) {
    let sleeper = format!("sh -c 'echo $$ >> \"{path}\"; trap \"\" INT TERM HUP; exec sleep 1000'");
    let mut children = vec![format!("{sleeper} &"), format!("({sleeper} &);")];
    if cfg!(target_os = "linux") {
        children.push(format!("setsid {sleeper} &"));
        children.push(format!("(setsid {sleeper} <&- >&- 2>&- &);"));
    }
    let count = children.len();
    let wait = format!("until [ $(wc -l < '{path}') -ge {count} ]; do sleep 0.02; done");
    (format!("{} {wait}", children.join(" ")), count)
}

fn living(folder: &Folder) -> usize {
    let alive =
        |number: &&str| test_kill_process(Pid::from_raw(number.parse().unwrap()).unwrap()).is_ok();
    folder.read("children").lines().filter(alive).count()
}

#[test]
fn no_child_outlives_a_case_or_delays_its_verdict() {
    for (ending, verdict) in
        [(RIGHT, "accepted"), ("read n; echo 'Case #1: 0'; wait", "wrong-answer")]
    {
        let folder = Folder::new();
        let (script, count) = leave_children(&folder.write("children", ""));
        assert_verdict(
            &judge("pseudominion", DEAL, "1000", &format!("{script}; {ending}")),
            verdict,
            "",
        );
        assert_eq!((folder.read("children").lines().count(), living(&folder)), (count, 0));
    }
}

#[test]
fn no_child_outlives_a_judge_that_is_interrupted_or_killed() {
    use std::os::unix::process::CommandExt;

    for signal in [Signal::INT, Signal::TERM, Signal::HUP, Signal::KILL] {
        let folder = Folder::new();
        let (script, count) = leave_children(&folder.write("children", ""));
        let mut judge = Command::new(parlor_path())
            .args(["judge", "pseudominion", "--jobs=1", "--time-limit=1000", "--", "sh", "-c"])
            .arg(format!("{script}; wait"))
            .env("TMPDIR", folder.path(""))
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .unwrap();
        wait_until(|| living(&folder) == count);
        // A terminal sends Ctrl-C to the whole group.
        let send = if signal == Signal::INT { kill_process_group } else { kill_process };
        send(Pid::from_child(&judge), signal).unwrap();
        let status = judge.wait().unwrap();
        if signal == Signal::KILL {
            wait_until(|| living(&folder) == 0);
        } else {
            assert_eq!((status.code(), living(&folder)), (Some(128 + signal.as_raw()), 0));
        }
    }
}
