//! The languages that Parlor builds and runs.

use std::ffi::OsString;
use std::path::Path;

use crate::system::PYTHON;

/// In its commands, these words stand for others.
///
/// | Word | Stands for |
/// |---|---|
/// | `SOURCE` | The solver's file |
/// | `ENTRY` | The file that the program starts in: the same, or a LeetCode harness |
/// | `FOLDER`, `PROGRAM` | A folder for what is built, and a file in it |
/// | `CLASS` | The Java class that has `main` |
/// | `CHECKS` | For a LeetCode class, the flags in `checks` |
/// | `HEAP` | Under a memory limit, the flags from `heap` |
pub struct Language {
    /// The usual one first.
    pub extensions: &'static [&'static str],
    /// It finds the errors of syntax, even where nothing needs to be built.
    pub build: &'static [&'static str],
    pub run: &'static [&'static str],
    /// The checks at run time that LeetCode turns on.
    pub checks: &'static [&'static str],
    /// Tells a collector the mebibytes that it may use. Left alone, it lets garbage pile up.
    pub heap: fn(u64) -> Vec<String>,
}

/// What a Java or Node runtime holds besides its heap, in mebibytes.
const RUNTIME: u64 = 44;
const LEAST_HEAP: u64 = 8;

const JAVA_STACK: &str = "-Xss256m";
/// In kibibytes, and a little less than the 256 MiB that the process has.
const NODE_STACK: &str = "--stack-size=250000";

const NATIVE: Language =
    Language { extensions: &[], build: &[], run: &["PROGRAM"], checks: &[], heap: |_| Vec::new() };

#[rustfmt::skip]
pub(super) const ALL: &[Language] = &[
    Language {
        extensions: &["c"],
        build: &["gcc", "-std=gnu17", "-O2", "-w", "-pipe", "-pthread", "-DONLINE_JUDGE",
                 "-o", "PROGRAM", "-xc", "ENTRY", "-lm"],
        ..NATIVE
    },
    Language {
        extensions: &["cpp", "cc", "cxx"],
        build: &["g++", "-std=gnu++2b", "-O2", "-w", "-pipe", "-pthread", "-DONLINE_JUDGE", "CHECKS",
                 "-o", "PROGRAM", "-xc++", "ENTRY"],
        // MinGW has no sanitizer. Without `-no-pie`, an older one fails at random on a newer kernel.
        checks: if cfg!(windows) { &[] } else { &["-fsanitize=address", "-g1", "-no-pie"] },
        ..NATIVE
    },
    Language {
        extensions: &["py"],
        build: &[PYTHON, "-I", "-c", "import py_compile, sys; sys.exit(not py_compile.compile(*sys.argv[1:]))",
                 "SOURCE", "PROGRAM"],
        run: &[PYTHON, "ENTRY"],
        ..NATIVE
    },
    Language {
        extensions: &["java"],
        build: &["javac", "-J-XX:TieredStopAtLevel=1", "-encoding", "UTF-8", "-nowarn",
                 "-cp", "FOLDER", "-d", "FOLDER", "SOURCE", "ENTRY"],
        // One collector thread, since the time of every thread counts.
        run: &["java", JAVA_STACK, "-XX:+UseSerialGC", "-XX:-UsePerfData", "HEAP", "-cp", "FOLDER", "CLASS"],
        heap: |heap| vec![format!("-Xmx{heap}m"), format!("-Xmn{}m", heap.div_ceil(8))],
        ..NATIVE
    },
    Language {
        extensions: &["js", "mjs", "cjs"],
        build: &["node", "--check", "SOURCE"],
        run: &["node", NODE_STACK, "HEAP", "ENTRY"],
        heap: |heap| vec![format!("--max-heap-size={heap}")],
        ..NATIVE
    },
    Language {
        extensions: &["rs"],
        build: &["rustc", "--edition=2021", "-O", "-Awarnings", "--crate-name=solver", "-o", "PROGRAM", "ENTRY"],
        ..NATIVE
    },
];

impl Language {
    pub fn of(file: &Path) -> Option<&'static Self> {
        let extension = file.extension()?.to_str()?.to_lowercase();
        ALL.iter().find(|language| language.extensions.contains(&&*extension))
    }

    pub fn heap_flags(&self, memory_limit: u64) -> Vec<String> {
        (self.heap)((memory_limit >> 20).saturating_sub(RUNTIME).max(LEAST_HEAP))
    }
}

/// Whether a program does nothing without a file to run.
pub fn is_runtime(program: &str) -> bool {
    program.starts_with("python") || ALL.iter().any(|language| language.run[0] == program)
}

/// What to say if a runtime's last words are that its stack is full.
pub fn on_overflow(stderr: &str, command: &[OsString]) -> Option<String> {
    let remedies = [
        ("java.lang.StackOverflowError", "start java with ", JAVA_STACK),
        ("Maximum call stack size exceeded", "start node with ", NODE_STACK),
        ("RecursionError", "call ", "sys.setrecursionlimit"),
    ];
    let (_, how, remedy) = remedies.into_iter().find(|(sign, ..)| stderr.contains(sign))?;
    let is_taken = command.iter().any(|word| word == remedy);
    let advice = if is_taken { String::new() } else { format!("; to go deeper, {how}{remedy}") };
    Some(format!("its stack overflowed{advice}"))
}

pub fn heap_ran_out(stderr: &str) -> bool {
    ["OutOfMemoryError", "heap out of memory"].iter().any(|sign| stderr.contains(sign))
}
