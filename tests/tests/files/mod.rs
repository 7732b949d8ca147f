//! The files that commands write, and the text and word lists that they read.

mod input;
mod word_lists;

use std::fs;

use parlor_tests::programs::{Run, parlor};

fn build_dictionary(words: &str, image: &std::path::Path) -> Run {
    parlor(&["dict", "build", "-", "-o", image.to_str().unwrap()], words)
}

#[test]
fn an_unwritable_path_is_refused_before_the_job() {
    let folder = tempfile::tempdir().unwrap();
    for path in [folder.path().join("gone/file"), folder.path().into()] {
        let path = path.to_str().unwrap();
        for command in [
            &["dict", "build", "-", "-o", path][..],
            &["solve", "scrabble", "--svg", path],
            &["solve", "guess-word", "--svg", path],
            &["judge", "battleship", "--save", path, "--", "solver"],
            &["judge", "scrabble", "--transcript", path, "--", "solver"],
        ] {
            let run = parlor(command, "");
            run.fails(3, "cannot write");
            assert_eq!(run.stdout, "");
        }
    }
}

#[test]
fn a_job_that_fails_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    build_dictionary("", &folder.path().join("image")).fails(2, "found none");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
}

#[test]
fn a_file_that_exists_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let image = folder.path().join("image");
    fs::write(&image, "old").unwrap();
    build_dictionary("fig", &image).success();
    assert_ne!(fs::read(&image).unwrap(), b"old");
}

#[test]
fn an_input_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("list");
    fs::write(&list, "fig").unwrap();
    let alias = folder.path().join(".").join("list");
    parlor(&["dict", "build", list.to_str().unwrap(), "-o", alias.to_str().unwrap()], "")
        .fails(2, "would overwrite an input");
    assert_eq!(fs::read(&list).unwrap(), b"fig");
}

#[cfg(unix)]
#[test]
fn a_failed_write_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("image"), "old").unwrap();
    // With no room for a byte, as on a full disk.
    let script = r#"trap "" XFSZ; ulimit -f 0; echo fig | "$0" dict build - -o image"#;
    shell(&folder, script).fails(3, "cannot write");
    assert_eq!(fs::read(folder.path().join("image")).unwrap(), b"old");
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_is_followed_and_a_stream_is_written_in_place() {
    let folder = tempfile::tempdir().unwrap();
    let [image, link] = ["image", "link"].map(|name| folder.path().join(name));
    fs::write(&image, "old").unwrap();
    std::os::unix::fs::symlink(&image, &link).unwrap();
    build_dictionary("fig", &link).success();
    assert!(link.is_symlink() && fs::read(&image).unwrap() != b"old");

    let case = r#""ab" ["ab","cd"] 10"#;
    assert!(
        parlor(&["solve", "guess-word", "--svg", "/dev/stdout"], case).success().contains("<svg")
    );
}

// They take in every flag of every command, so clap also checks that those are consistent.
#[test]
fn completions_offer_only_what_people_type() {
    for shell in ["bash", "fish", "zsh", "powershell"] {
        let script = parlor(&["completions", shell], "").success();
        assert!(script.contains("killer-word") && !script.contains("keeper"), "{shell}");
    }
}

/// Runs a line of `sh` in `folder`, with `parlor` as `$0`. Gives its status and its messages.
#[cfg(unix)]
fn shell(folder: &tempfile::TempDir, script: &str) -> Run {
    let mut shell = std::process::Command::new("sh");
    shell.args(["-c", script]).arg(parlor_tests::programs::parlor_path()).current_dir(folder);
    let output = shell.output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Run { status: output.status.code().unwrap(), stdout, stderr }
}

#[cfg(unix)]
#[test]
fn a_file_in_the_solvers_command_is_not_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    shell(&folder, "echo 'touch ran' > mine.py; ln mine.py twin").success();
    for flags in [
        "--save mine.py -- sh mine.py",
        "--save twin -- sh ./mine.py",
        "--transcript mine.py -- python3 -m mine",
        "--save mine.py -- sh -c 'exec sh <mine.py'",
        "--save mine.py -- run --script=mine.py",
    ] {
        shell(&folder, &format!("$0 judge battleship {flags}"))
            .fails(2, "would overwrite an input");
    }
    assert_eq!(shell(&folder, "cat mine.py; ls").success(), "touch ran\nmine.py\ntwin\n");
}

#[cfg(unix)]
#[test]
fn two_outputs_do_not_share_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for other in ["o", "./o", "link"] {
        let script =
            format!("ln -sf o link; $0 judge scrabble --transcript o --html {other} -- true");
        shell(&folder, &script).fails(2, "two outputs would go to");
    }
}

#[cfg(unix)]
#[test]
fn a_log_that_the_shell_has_opened_is_added_to() {
    let folder = tempfile::tempdir().unwrap();
    let solve = r#"echo old > log; echo '"ab" ["ab","cd"] 10' | $0 solve guess-word"#;
    let report = shell(&folder, solve).success();
    for flags in ["/dev/stdout >> log", "- >> log", "log >> log", "/dev/stderr >> log 2>&1"] {
        let log = shell(&folder, &format!("{solve} --svg {flags}; cat log")).success();
        assert!(
            log.starts_with("old\n") && log.contains(&report) && log.contains("</svg>"),
            "{flags}"
        );
    }
    let log = shell(&folder, &format!("{solve} --svg /dev/fd/3 3>> log > /dev/null; cat log; ls"));
    assert!(log.stdout.starts_with("old\n<svg") && log.stdout.ends_with("</svg>\nlog\n"));
}

#[cfg(unix)]
#[test]
fn a_dangling_link_gets_its_target_with_the_usual_mode() {
    let folder = tempfile::tempdir().unwrap();
    let script =
        "umask 022; mkdir sub; ln -s image sub/link; echo fig | $0 dict build - -o sub/link";
    let modes = shell(&folder, &format!("{script}; ls -l sub/image sub/link | cut -c 1-10"));
    assert!(modes.success().starts_with("-rw-r--r--\nl"));
}

#[cfg(unix)]
#[test]
fn a_test_set_replaces_what_differs_only_by_force() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| shell(&folder, script);
    let set = "$0 gen pseudominion --size tiny --out . --seeds";
    run(&format!("{set} 1..3 && {set} 1..3 && echo edited > 0002-tiny.ans")).success();
    run(&format!("{set} 0..3")).fails(2, "0002-tiny.ans is there already, and differs");
    assert_eq!(run("cat 0002-tiny.ans; ls | head -n 1").success(), "edited\n0001-tiny.ans\n");
    assert!(run(&format!("{set} 0..3 --force && cat 0002-tiny.ans")).success().contains("Case #1"));

    // This game has no answers, so another game's would be stale.
    run("echo stale > 0007-small.ans").success();
    run("$0 gen guess-word --size small --seed 7 --out .").fails(2, "--force");
    let left = run("$0 gen guess-word --size small --seed 7 --out . --force >&2; ls 0007*");
    assert_eq!(left.success(), "0007-small.in\n");

    let list =
        "echo pear > 0000-small.in; $0 gen killer-word --size small --seed 0 --out . --force";
    run(&format!("{list} --words 0000-small.in")).fails(2, "would overwrite an input");
}

#[cfg(unix)]
#[test]
fn a_test_set_that_is_cut_short_has_whole_pairs_only() {
    // The answer fits in the room that is left, and its input does not.
    let full_disk = r#"trap "" XFSZ; ulimit -f 16; $0 gen killer-word --size large --out ."#;
    let folder = tempfile::tempdir().unwrap();
    shell(&folder, full_disk).fails(3, "cannot write");
    assert_eq!(shell(&folder, "ls -A").success(), "");

    let stopped = "$0 gen pseudominion --size tiny --seeds 0..9999 --out . &
        until [ -e 0003-tiny.in ]; do sleep 0.05; done; kill $!; wait $!";
    assert_eq!(shell(&folder, stopped).status, 143);
    let names = shell(&folder, "ls -A").success();
    let stems = |ending| names.lines().filter_map(|it| it.strip_suffix(ending)).collect::<Vec<_>>();
    assert_eq!(stems(".in"), stems(".ans"));
    assert_eq!(2 * stems(".in").len(), names.lines().count());
}
