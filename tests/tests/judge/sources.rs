//! Source files, from a folder to their reports. The tests that need compilers run with `--ignored`.

use std::fs;

use parlor_tests::programs::Run;

use super::{FAULTY_SOLVER, Folder, assert_verdict, json_lines, run};

const DEAL: &str = "1\n1\n0 15 0\n0\n";

// Each recurses 200,000 deep, and then prints the answer that stands in a file beside it.
const C: &str = r#"#include <stdio.h>
int down(int n) { volatile char frame[200] = {1}; return n ? down(n - 1) * frame[0] : 1; }
int main(void) { char line[20]; printf("Case #%d: %s", down(200000), fgets(line, 20, fopen("answer.txt", "r"))); }
"#;
const CPP: &str = r#"#include "the library.h"
int main() { std::cout << "Case #1: " << std::ifstream("answer.txt").rdbuf(); }
"#;
const PYTHON: &str = "input()\nprint('Case #1:', open('answer.txt').read())\n";
const JAVA: &str = r#"package school.week3;
import java.nio.file.*;
class Deep { static int down(int n) { return n == 0 ? 1 : down(n - 1) * 1; } }
public class Cards {
    static byte[] garbage;
    public static void main(String[] words) throws Exception {
        for (int turn = 0; turn < 200_000; turn++) garbage = new byte[1000];
        System.out.println("Case #" + Deep.down(200_000) + ": " + Files.readString(Path.of("answer.txt")));
    }
}
"#;
const JAVASCRIPT: &str = r#"const down = (n) => (n === 0 ? 1 : down(n - 1) * 1);
console.log(`Case #${down(200000)}: ${require("fs").readFileSync("answer.txt")}`);
"#;
const RUST: &str =
    r#"fn main() { println!("Case #1: {}", std::fs::read_to_string("answer.txt").unwrap()) }"#;

fn compare(folder: &Folder, rest: &[&str]) -> Run {
    let report = folder.path("marks");
    run(
        "compare pseudominion --time-limit 60 --inputs - --report",
        &[&[&*report], rest].concat(),
        DEAL,
    )
}

fn results(folder: &Folder) -> Vec<Vec<String>> {
    let mut table = csv::Reader::from_path(folder.path("marks/results.csv")).unwrap();
    let headings = table.headers().unwrap().clone();
    let wanted = ["solver", "verdict", "page"]
        .map(|name| headings.iter().position(|it| it == name).unwrap());
    table.records().map(Result::unwrap).map(|row| wanted.map(|at| row[at].into()).into()).collect()
}

#[test]
#[ignore = "needs the compilers"]
fn a_class_goes_from_a_folder_to_its_reports() {
    let folder = Folder::new();
    let utf16 = "\u{feff}".encode_utf16().chain(PYTHON.encode_utf16()).flat_map(u16::to_le_bytes);
    let class: [(&str, Vec<u8>, &str); 9] = [
        ("ann/main.c", C.into(), "accepted"),
        ("bo b/-main.CPP", CPP.into(), "accepted"),
        ("cy/main.py", PYTHON.into(), "accepted"),
        ("di/main.py", PYTHON.replace("read()", "read()[1:]").into(), "wrong-answer"),
        ("ed/week 3.java", JAVA.into(), "accepted"),
        ("flo/main.js", JAVASCRIPT.into(), "accepted"),
        ("gus/my cards.rs", RUST.into(), "accepted"),
        ("hal/main.py", utf16.collect(), "accepted"),
        ("ivy/main.c", C.replace("return", "retrun").into(), "not-run"),
    ];
    for (name, source, _) in &class {
        let (student, _) = name.split_once('/').unwrap();
        fs::create_dir_all(folder.path(&format!("class/{student}"))).unwrap();
        folder.write(&format!("class/{name}"), source);
        folder.write(&format!("class/{student}/answer.txt"), "15");
    }
    folder.write("class/bo b/the library.h", "#include <fstream>\n#include <iostream>\n");
    compare(&folder, &[&folder.path("class")]).success();

    let results = results(&folder);
    for (name, _, verdict) in class {
        let row = results.iter().find(|row| row[0].replace('\\', "/").ends_with(name)).unwrap();
        let page = folder.read(&format!("marks/{}", row[2]));
        assert!(row[1] == verdict && page.contains(verdict) && page.starts_with(&row[0]), "{page}");
    }
    assert!(folder.read("marks/di-main.py.txt").contains("Counter-example, shrunk"));
    assert!(folder.read("marks/ivy-main.c.txt").contains("main.c:2:"));
}

#[test]
#[ignore = "needs a JDK"]
fn garbage_does_not_count_against_javas_memory_limit_but_live_data_does() {
    let folder = Folder::new();
    folder.write("answer.txt", "15");
    let tidy = JAVA.replace("down(200_000)", "down(0)");
    for (source, verdict) in
        [(tidy.replace("[1000]", "[80 << 20]"), "memory-limit"), (tidy, "accepted")]
    {
        let flags = "judge pseudominion --json --time-limit 60 --memory-limit 64MiB --inputs -";
        let judged = run(flags, &[&folder.write("a.java", source)], DEAL);
        assert_verdict(&json_lines(&judged)[0], verdict, "");
    }
}

#[test]
#[cfg(unix)]
fn a_compiler_that_never_ends_or_is_missing_spoils_only_its_row() {
    let folder = Folder::new();
    let gcc = folder.write("gcc", "#!/bin/sh\nwhile :; do :; done\n");
    fs::set_permissions(gcc, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut compare = assert_cmd::Command::new(parlor_tests::programs::parlor_path());
    compare.env("PATH", folder.path("")).args([
        "compare",
        "battleship",
        "--seeds=0",
        "--compile-time=0.1",
    ]);
    compare.args([folder.write("a.c", C), folder.write("b.rs", RUST)]);
    let output = compare.args(["--solver", &format!("'{FAULTY_SOLVER}' battleship none")]).unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    for part in [" 1/1 ", "a.c does not compile within --compile-time, 0.1 s", "b.rs needs rustc"] {
        assert!(table.contains(part), "{table}");
    }
}

#[test]
#[cfg(unix)]
fn only_the_code_outside_all_java_classes_names_the_file_and_the_main_class() {
    let folder = Folder::new();
    // Each tool notes the name in its last argument.
    for tool in ["javac", "java"] {
        let script = "#!/bin/sh\nfor last; do :; done; echo \"${last##*/}\" > \"$0.heard\"\n";
        let mode = std::os::unix::fs::PermissionsExt::from_mode(0o755);
        fs::set_permissions(folder.write(tool, script), mode).unwrap();
    }
    for (source, file, main) in [
        ("class A {} class B { static void main(String[] a) {} } class C {}", "B", "B"),
        ("public final class A { class B {} } class C { void main() {} }", "A", "C"),
        ("class A { void main() {} } public class B { void main() {} }", "B", "B"),
        (
            "/* public class A { */ package a.b; // {\nclass Zoë { void main() {} }",
            "Zoë",
            "a.b.Zoë",
        ),
        (r#"class A { char c = '{'; String s = "\"{"; } public class B {}"#, "B", "B"),
        ("void main() {}", "Main", "Main"),
    ] {
        let mut judge = assert_cmd::Command::new(parlor_tests::programs::parlor_path());
        judge.env("PATH", folder.path("")).args(["judge", "battleship", "--seeds=0"]);
        judge.arg(folder.write("a.java", source)).assert().code(1);
        let heard = folder.read("javac.heard") + &folder.read("java.heard");
        assert_eq!(heard, format!("{file}.java\n{main}\n"), "{source}");
    }
}

#[test]
fn a_report_replaces_its_own_files_and_no_others() {
    let folder = Folder::new();
    let [ann, bob] = ["ann.txt", "bob.txt"].map(|name| folder.write(name, ""));
    compare(&folder, &[&ann, &bob]).success();
    compare(&folder, &[&ann]).success();
    assert!(!fs::exists(folder.path("marks/bob.txt.txt")).unwrap());

    folder.write("marks/ann.txt.txt", "Well done, Ann");
    let refused = compare(&folder, &[&ann]);
    refused.fails(2, "ann.txt.txt is not as Parlor left it");
    assert_eq!(refused.stdout, "");
    compare(&folder, &[&bob]).success();
    assert_eq!(folder.read("marks/ann.txt.txt"), "Well done, Ann");
    compare(&folder, &[&ann, "--force"]).success();
    assert!(folder.read("marks/ann.txt.txt").contains("cannot tell the language"));

    let input = folder.path("marks/results.csv");
    compare(&folder, &[&input, "--force"]).fails(2, "would overwrite an input");
}

#[test]
fn no_name_is_a_formula_and_no_two_solvers_share_a_page() {
    let folder = Folder::new();
    let right = format!("'{FAULTY_SOLVER}' act 'say Case #1: 15'");
    let solvers =
        [&right, "=1+1", "+1-1", "@A1;=2", "-Zoë", "../zoë"].map(|it| format!("--solver={it}"));
    compare(&folder, &solvers.each_ref().map(String::as_str)).success();
    let results = results(&folder);
    assert_eq!(results[0][1], "accepted");
    let expected = [
        ["'=1+1", "not-run", "1-1.txt"],
        ["'+1-1", "not-run", "1-1-2.txt"],
        ["'@A1;=2", "not-run", "A1-2.txt"],
        ["'-Zoë", "not-run", "Zoë.txt"],
        ["../zoë", "not-run", "zoë-2.txt"],
    ];
    assert_eq!(results[1..], expected);
}

#[test]
fn a_solver_that_never_works_allows_no_conclusion() {
    let right = format!("'{FAULTY_SOLVER}' battleship none");
    for mistyped in ["./no-such-solver", &format!("'{FAULTY_SOLVER}' batleship none")] {
        let solvers = ["--solver", &right, "--solver", mistyped];
        let table = run("compare battleship --size tiny --seeds 0..12", &solvers, "").success();
        assert!(!table.contains("noise") && table.contains("No conclusion"), "{table}");
    }
}

#[test]
fn no_output_replaces_the_source() {
    let folder = Folder::new();
    let source = folder.write("mine.py", PYTHON);
    run("judge pseudominion", &[&source, "--save", &source], "").fails(2, "overwrite an input");
}
