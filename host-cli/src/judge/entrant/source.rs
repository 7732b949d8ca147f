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
#[derive(Clone, Copy)]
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
    /// The reason for a LeetCode class that returns too soon.
    pub gave_up: Option<&'static str>,
    _built: Option<TempDir>,
}

impl Program {
    pub fn of_command(command: &[OsString]) -> Self {
        Self { command: command.into(), home: ".".into(), gave_up: None, _built: None }
    }

    /// The limits are the compiler's time and the solver's memory, which a runtime must be told.
    pub fn build(
        file: &Path,
        leetcode: Option<LeetCode>,
        time: Duration,
        memory: Option<u64>,
    ) -> Result<Self, Stop> {
        let language = language_of(file, leetcode)?;
        let built = system::private_folder().map_err(|error| cannot_write(&error))?;
        let (folder, harness) = (built.path(), leetcode.and_then(|it| it.harness(language)));
        let (source, class) = lay_out(file, language.extensions[0], leetcode, folder)?;
        let meaning = |&word: &&str| match word {
            "SOURCE" => vec![source.clone().into()],
            "ENTRY" => vec![harness.map_or(source.clone(), |name| folder.join(name)).into()],
            "FOLDER" => vec![folder.into()],
            "PROGRAM" => vec![folder.join(format!("solver{EXE_SUFFIX}")).into()],
            "CLASS" => vec![class.clone().into()],
            "CHECKS" => leetcode.iter().flat_map(|_| language.checks).map(Into::into).collect(),
            "HEAP" => memory.iter().flat_map(|&it| language.heap_flags(it)).map_into().collect(),
            word => vec![OsString::from(word)],
        };
        let [compiling, command] =
            [language.build, language.run].map(|it| it.iter().flat_map(meaning).collect_vec());
        let home = file.parent().filter(|&folder| folder != "").unwrap_or(".".as_ref());

        let (name, compiler) = (shown(file), language.build[0]);
        let ending = Stop::into_ruling(compile(&compiling, home, time))?.map_err(|fault| {
            let (reason, remedy) = (fault.reason, "install it, or add its folder to PATH");
            Fault::new(FaultKind::NotRun, format!("{name} needs {compiler}: {reason}; {remedy}"))
        })?;
        if let Some(complaint) = complaint(&ending, time, folder) {
            return Err(Failure::bad_input(format!("{name} does not compile{complaint}")).into());
        }
        let gave_up = leetcode.map(|it| it.gave_up);
        Ok(Self { command, home: home.into(), gave_up, _built: Some(built) })
    }
}

/// The source to build, and in Java the class to start. A file stays beside those that it may
/// import, and is copied to `folder` only if its name or its text has to change.
fn lay_out(
    file: &Path,
    extension: &str,
    leetcode: Option<LeetCode>,
    folder: &Path,
) -> Result<(PathBuf, String)> {
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| fs::write(&path, text)).map_err(|error| cannot_write(&error))?;
        Ok::<_, Failure>(path)
    };
    let ((text, was_mended), name) = (read_source(file)?, file.file_name().unwrap_or_default());
    if let Some(LeetCode { method, files, .. }) = leetcode {
        if !text.contains(method) {
            return Err(Failure::bad_input(format!(
                "expected a class Solution with {method} in {}; give a whole program without --leetcode",
                shown(file)
            )));
        }
        files.iter().try_for_each(|(name, text)| write(name, text).map(drop))?;
    }
    Ok(match (leetcode, extension) {
        (Some(it), "java") => (write("Solution.java", &(it.adapt_java)(&text))?, "Harness".into()),
        (Some(_), _) => (write(&format!("solution.{extension}"), &text)?, String::new()),
        (None, "java") => {
            let (name, class) = java::names(&text);
            (write(&format!("{name}.java"), &text)?, class)
        }
        _ if was_mended => (write(&name.to_string_lossy(), &text)?, String::new()),
        // With the dot, no name is taken for a flag.
        _ => (Path::new(".").join(name), String::new()),
    })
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

fn language_of(file: &Path, leetcode: Option<LeetCode>) -> Result<&'static Language> {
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
    let limits = Limits { cpu, memory: Some(COMPILER_MEMORY.as_u64()), transcript: 0 };
    let mut compiler = Solver::start(command, folder, limits, None)?;
    compiler.run.end_input();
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
