//! `--leetcode`. The tests that need a language's own tools run with `--ignored`, as in CI.

use parlor_tests::programs::{Run, parlor_path};

use super::{Folder, assert_verdict, json_lines, run};

const CASE: &str = "\"stream\"\n[\"planet\",\"stream\",\"cuckoo\"]\n10\n";

// Each uses what LeetCode imports, prints, guesses what is no word, and guesses on after the secret.
const PYTHON: &str = "\
class Solution:
    def findSecretWord(self, words: List[str], master: 'Master') -> None:
        print(Counter(words), heapq.nsmallest(1, words), random.random(), pow(2, 3, 5), inf)
        assert master.guess('STREAM') == master.guess('') == -1
        assert [master.guess(word) for word in words] == [0, 6, 0]
";
const CPP: &str = r#"class Solution {
public:
    void findSecretWord(vector<string>& words, Master& master) {
        ios::sync_with_stdio(false);
        cout << unordered_map<int, int>{{1, 2}}.size() << endl;
        printf("%d\n", INT_MAX);
        assert(master.guess("STREAM") == -1 && master.guess("") == -1);
        for (auto word : words) assert(master.guess(word) == (word == "stream" ? 6 : 0));
    }
};
"#;
const JAVA: &str = r#"import java.util.List;
class Solution {
    public void findSecretWord(String[] words, Master master) {
        System.out.println(Arrays.stream(words).collect(Collectors.toList()) + " é");
        int total = new Pair<>(master.guess("STREAM"), 0).getKey() + master.guess("");
        for (String word : new ArrayList<>(List.of(words))) total += master.guess(word);
        if (total != 4) throw new Error();
    }
}
"#;
const JAVASCRIPT: &str = r#"const total = (sum, reply) => sum + reply;
/** @param {string[]} words */
function findSecretWord(words, master) {
    console.log(words);
    if (["STREAM", "", ...words].map(master.guess).reduce(total) !== 4) throw new Error();
}
"#;

fn judge(name: &str, source: impl AsRef<[u8]>, case: &str) -> Run {
    let folder = Folder::new();
    let flags = "judge guess-word --inputs - --json --shrink-time 0 --time-limit 60 --leetcode";
    run(flags, &[&folder.write(name, source)], case)
}

#[track_caller]
fn assert_judged_as_submitted(name: &str, source: &str, place_of_error: &str) {
    let untidy = format!("\u{feff}{}", source.replace('\n', "\r\n").replace("    ", "\u{a0} "));
    let line = json_lines(&judge(name, untidy, CASE)).remove(0);
    assert_eq!((&line["verdict"], &line["score"]), (&"accepted".into(), &4.into()), "{line}");
    assert_ne!(line["stderr"], "");

    let line = json_lines(&judge(name, source, &CASE.replace("10", "4"))).remove(0);
    assert_verdict(&line, "wrong-answer", "go on past the 4 allowed");
    assert!(line["counterexample"]["command"].as_str().unwrap().contains("--leetcode"));

    let broken = judge(name, source.replace("findSecretWord(", "findSecretWord)("), CASE);
    broken.fails(2, &format!("{name} does not compile:\n"));
    broken.fails(2, place_of_error);
}

#[test]
#[ignore = "needs Python"]
fn a_python_class_is_judged_as_submitted() {
    assert_judged_as_submitted("my answer.py", PYTHON, "solution.py\", line 2");
}

#[test]
#[ignore = "needs g++"]
fn a_cpp_class_is_judged_as_submitted() {
    assert_judged_as_submitted("843.cpp", CPP, "solution.cpp:3:");
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_is_judged_as_submitted() {
    assert_judged_as_submitted("GuessTheWord.java", JAVA, "Solution.java:3:");
}

#[test]
#[ignore = "needs Node"]
fn a_javascript_function_is_judged_as_submitted() {
    assert_judged_as_submitted("answer.js", JAVASCRIPT, "solution.js:3");
}

#[track_caller]
fn assert_gets(name: &str, source: &str, verdict: &str, reason: &str) -> String {
    let line = json_lines(&judge(name, source, CASE)).remove(0);
    assert_verdict(&line, verdict, reason);
    line["stderr"].as_str().unwrap().into()
}

#[test]
#[ignore = "needs Python"]
fn python_2_arrays_and_dataclasses_work_as_on_leetcode() {
    let source = "\
from __future__ import annotations
from dataclasses import dataclass
from itertools import imap
@dataclass
class Solution:
    tries: int = sys.maxint
    def findSecretWord(self, words, master):
        array('b', imap(master.guess, dict(itertools.izip(words, words))))
";
    assert_gets("a.py", source, "accepted", "");
    let idle = "class Solution:\n    def findSecretWord(self, words, master): pass";
    assert_gets("a.py", idle, "wrong-answer", "it returned without finding the secret");
}

#[test]
#[ignore = "needs a JDK"]
fn a_java_class_may_have_a_package_and_a_master_of_its_own() {
    let method = "void findSecretWord(String[] all, Master it) { for (var w : all) it.guess(w); }";
    let stub = "class Master { Master(int n) {} int guess(String w) { return 0; } }";
    for source in [
        format!(
            "package a.b;\nclass Solution {{ interface Master {{ int guess(String w); }} {method} }}"
        ),
        format!("class Solution {{ {stub} {method} }}"),
        format!("{stub} public class Solution {{ {method} }}"),
    ] {
        assert_gets("a.java", &source, "accepted", "");
    }
}

#[test]
#[ignore = "needs g++"]
#[cfg(unix)]
fn a_read_past_an_array_is_a_crash_as_on_leetcode() {
    let source = CPP.replace("INT_MAX", "(new int[words.size()])[3]");
    let stderr = assert_gets("a.cpp", &source, "crash", "");
    assert!(stderr.lines().last().unwrap().contains("heap-buffer-overflow"), "{stderr}");
}

#[test]
#[ignore = "needs Python"]
#[cfg(target_os = "linux")]
fn a_class_that_is_run_as_a_program_is_pointed_to_the_flag() {
    let folder = Folder::new();
    let flags = "judge guess-word --seeds 0 --json --time-limit 60 -- python3";
    let line = json_lines(&run(flags, &[&folder.write("a.py", PYTHON)], "")).remove(0);
    assert_verdict(&line, "crash", "--leetcode FILE");
    assert!(line["counterexample"].is_null());
}

#[test]
fn a_missing_compiler_is_named() {
    let folder = Folder::new();
    let mut judge = assert_cmd::Command::new(parlor_path());
    judge.args(["judge", "guess-word", "--leetcode", &folder.write("a.java", JAVA)]);
    let output = judge.env("PATH", folder.path("")).output().unwrap();
    let said = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(3) && said.contains("a.java needs javac"), "{said}");
}

#[test]
fn what_is_no_submission_is_refused() {
    judge("a.rs", "struct Solution;", CASE).fails(2, "expected one of .cpp, .py, .java, .js");
    judge("a.py", "print(input())", CASE).fails(2, "expected a class Solution");
    run("judge guess-word", &[], "").fails(2, "`-- SOLVER` or `--leetcode FILE`");
    run("judge battleship --leetcode a.py", &[], "").fails(2, "does not apply to battleship");
}
