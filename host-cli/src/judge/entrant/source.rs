//! Makes a program of a source file.

use std::env::consts::EXE_SUFFIX;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::time::Duration;

use bytesize::ByteSize;
use itertools::Itertools;
use tempfile::TempDir;

use super::java;
use super::language::{self, Language};
use crate::judge::fault::{Fault, FaultKind, Stop};
use crate::judge::process::{Limits, Solver};
use crate::status::{Failure, Result};
use crate::system::{self, Ending, Exit};
use crate::text::{self, printable, shown};

/// Many times what a contest takes.
const MAX_SOURCE_BYTES: u64 = 4 << 20;
/// A compiler needs more only for the likes of `#include "/dev/zero"`.
const COMPILER_MEMORY: ByteSize = ByteSize::gib(2);
/// Enough of a compiler's message for its first few errors.
const MESSAGE_LINES: usize = 20;
const MESSAGE_WIDTH: usize = 400;

/// What a game puts around a solution as it is submitted to LeetCode.
pub struct LeetCode {
    /// The name of the method that a solution must have.
    pub method: &'static str,
    /// The reason for one that returns before the game is over.
    pub gave_up: &'static str,
    /// Names and texts. A language's `harness` calls the `solution` beside it, and talks to the
    /// judge. In Java they are `Harness` and `Solution`.
    pub files: &'static [(&'static str, &'static str)],
    pub adapt_java: fn(&str) -> String,
}

/// A solver that is ready to run for as long as this lives.
pub struct Program {
    pub command: Vec<OsString>,
    /// The folder whose files it may read.
    pub home: PathBuf,
    _built: Option<TempDir>,
}

impl Program {
    pub fn of_command(command: &[OsString]) -> Self {
        Self { command: command.into(), home: ".".into(), _built: None }
    }
}

/// What the words in a [`Language`]'s commands stand for.
struct Layout<'a> {
    folder: &'a Path,
    source: PathBuf,
    entry: PathBuf,
    class: String,
    checks: &'static [&'static str],
    heap: Vec<String>,
}

/// The `limits` are the compiler's time and the solver's memory, which a runtime must be told.
pub fn build(file: &Path, leetcode: Option<&LeetCode>, limits: Limits) -> Result<Program, Stop> {
    let language = language_of(file, leetcode)?;
    let built = system::private_folder().map_err(|error| cannot_write(&error))?;
    let mut layout = Layout::of(file, language, leetcode, built.path())?;
    layout.heap = limits.memory.map(|it| language.heap_flags(it)).unwrap_or_default();
    let home = file.parent().filter(|&folder| folder != "").unwrap_or(".".as_ref());

    let (name, compiler) = (shown(file), language.build[0]);
    let ending = Stop::into_ruling(compile(&layout.command(language.build), home, limits.cpu))?;
    let ending = ending.map_err(|Fault { reason, .. }| {
        let remedy = "install it, or add its folder to PATH";
        Fault::new(FaultKind::NotRun, format!("{name} needs {compiler}: {reason}; {remedy}"))
    })?;
    if let Some(complaint) = complaint(&ending, limits.cpu, built.path()) {
        return Err(Failure::bad_input(format!("{name} does not compile{complaint}")).into());
    }
    Ok(Program { command: layout.command(language.run), home: home.into(), _built: Some(built) })
}

impl<'a> Layout<'a> {
    /// A file stays beside those that it may import. It is copied to `folder` only if its name or
    /// its text has to change.
    fn of(
        file: &Path,
        language: &Language,
        leetcode: Option<&LeetCode>,
        folder: &'a Path,
    ) -> Result<Self> {
        let write = |name: &str, text: &str| {
            let path = folder.join(name);
            let made = path.parent().map_or(Ok(()), fs::create_dir_all);
            made.and_then(|()| fs::write(&path, text)).map_err(|error| cannot_write(&error))?;
            Ok::<_, Failure>(path)
        };
        let ((text, was_mended), extension) = (read_source(file)?, language.extensions[0]);
        let (mut class, mut checks, mut harness) = (String::new(), &[][..], None);
        let source = if let Some(leetcode) = leetcode {
            if !text.contains(leetcode.method) {
                return Err(Failure::bad_input(format!(
                    "expected a class Solution with {} in {}; give a whole program without --leetcode",
                    leetcode.method,
                    shown(file)
                )));
            }
            leetcode.files.iter().try_for_each(|(name, text)| write(name, text).map(drop))?;
            (class, checks) = ("Harness".into(), language.checks);
            harness = leetcode.harness(language).map(|name| folder.join(name));
            match extension {
                "java" => write("Solution.java", &(leetcode.adapt_java)(&text))?,
                _ => write(&format!("solution.{extension}"), &text)?,
            }
        } else if extension == "java" {
            let name;
            (name, class) = java::names(&text);
            write(&format!("{name}.java"), &text)?
        } else if was_mended {
            write(&file.file_name().unwrap_or_default().to_string_lossy(), &text)?
        } else {
            // With the dot, no name is taken for a flag.
            Path::new(".").join(file.file_name().unwrap_or_default())
        };
        let entry = harness.unwrap_or_else(|| source.clone());
        Ok(Self { folder, source, entry, class, checks, heap: Vec::new() })
    }

    fn command(&self, words: &[&str]) -> Vec<OsString> {
        let meaning = |&word: &&str| match word {
            "SOURCE" => vec![self.source.clone().into()],
            "ENTRY" => vec![self.entry.clone().into()],
            "FOLDER" => vec![self.folder.into()],
            "PROGRAM" => vec![self.folder.join(format!("solver{EXE_SUFFIX}")).into()],
            "CLASS" => vec![self.class.clone().into()],
            "CHECKS" => self.checks.iter().map(OsString::from).collect(),
            "HEAP" => self.heap.iter().map(OsString::from).collect(),
            word => vec![word.into()],
        };
        words.iter().flat_map(meaning).collect()
    }
}

impl LeetCode {
    fn harness(&self, language: &Language) -> Option<&'static str> {
        let is_harness = |name: &&str| {
            let name = name.to_lowercase();
            name.strip_prefix("harness.").is_some_and(|it| language.extensions.contains(&it))
        };
        self.files.iter().map(|file| file.0).find(is_harness)
    }
}

fn language_of(file: &Path, leetcode: Option<&LeetCode>) -> Result<&'static Language> {
    let serves = |language: &&Language| leetcode.is_none_or(|it| it.harness(language).is_some());
    Language::of(file).filter(serves).ok_or_else(|| {
        let known = language::ALL.iter().filter(serves).map(|it| it.extensions[0]).join(", .");
        let name = shown(file);
        Failure::bad_input(format!("cannot tell the language of {name}: expected one of .{known}"))
    })
}

/// The plain text, and whether the file is in UTF-16 or has a web page's no-break spaces.
fn read_source(path: &Path) -> Result<(String, bool)> {
    let refuse = |why: &str| Failure::bad_input(format!("cannot read {}: {why}", shown(path)));
    let mut bytes = Vec::new();
    let read = text::open(Some(path))?.1.take(MAX_SOURCE_BYTES + 1).read_to_end(&mut bytes);
    if read.map_err(|error| refuse(&error.to_string()))? as u64 > MAX_SOURCE_BYTES {
        return Err(refuse(&format!("a source has at most {}", ByteSize::b(MAX_SOURCE_BYTES))));
    }
    let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
    Ok((text.replace('\u{a0}', " "), encoding != encoding_rs::UTF_8 || text.contains('\u{a0}')))
}

/// A compiler runs as a solver does: within limits, and never past Ctrl-C.
fn compile(command: &[OsString], folder: &Path, cpu: Duration) -> Result<Ending, Stop> {
    let limits = Limits { cpu, memory: Some(COMPILER_MEMORY.as_u64()) };
    let mut compiler = Solver::start(command, folder, limits, None)?;
    compiler.end_input();
    io::copy(&mut compiler, &mut io::sink()).ok();
    compiler.wait(Duration::MAX, |_| false);
    compiler.end()
}

/// What follows "does not compile", if it does not.
fn complaint(ending: &Ending, time: Duration, folder: &Path) -> Option<String> {
    match ending.exit {
        Exit::Success => None,
        Exit::Stopped if ending.memory > COMPILER_MEMORY.as_u64() => {
            Some(format!(" in {COMPILER_MEMORY} of memory"))
        }
        Exit::Stopped => Some(format!(" within --compile-time, {} s", time.as_secs_f64())),
        Exit::Failure(_) => {
            let said = ending.stderr.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "");
            let clip = |line: &str| printable(&line[..line.floor_char_boundary(MESSAGE_WIDTH)]);
            Some(format!(":\n{}", said.trim_end().lines().take(MESSAGE_LINES).map(clip).join("\n")))
        }
    }
}

fn cannot_write(error: &io::Error) -> Failure {
    Failure::unable(format!("cannot write to a temporary folder: {error}"))
}
