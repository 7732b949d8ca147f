//! The input of a solver that gets it all at once, and the files that it opens by name.

use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;

use crate::system::Launch;

/// Twice the longest right output of any game.
const MAX_OUTPUT_BYTES: u64 = 256 << 20;

/// The time of the last access that an input is given, so that any other shows a read.
const NEVER: SystemTime = SystemTime::UNIX_EPOCH;

/// The files that a solver opens by name in its working folder.
#[derive(Clone, Copy, Default)]
pub struct NamedFiles<'a> {
    pub input: Option<&'a str>,
    pub output: Option<&'a str>,
}

/// One run's files.
pub struct Files {
    /// It shares its position with the solver's standard input.
    input: File,
    /// False if the solver may have opened the input by name without leaving a trace.
    reads_show: bool,
    output: Option<PathBuf>,
}

impl Files {
    /// Writes the input, and sets `launch` to use it.
    pub fn new(
        text: &str,
        folder: &Path,
        names: NamedFiles<'_>,
        launch: &mut Launch,
    ) -> io::Result<Self> {
        let [input, output] = [names.input, names.output].map(|name| Some(folder.join(name?)));
        // These are copies of the user's files of the same names, or links to them.
        for path in input.iter().chain(&output).filter(|path| path.symlink_metadata().is_ok()) {
            fs::remove_file(path)?;
        }
        let (input, reads_show) = match input {
            Some(path) => named_input(&path, text)?,
            None => (filled(tempfile::tempfile()?, text)?, true),
        };
        launch.stdin = input.try_clone()?.into();
        if output.is_some() {
            launch.stdout = Stdio::null();
        }
        Ok(Self { input, reads_show, output })
    }

    /// A read moves the position. One through `mmap` or by name only sets the time of access.
    pub fn input_is_unread(&self) -> bool {
        let is_at_start = (&self.input).stream_position().is_ok_and(|position| position == 0);
        self.reads_show && is_at_start && !was_accessed(&self.input)
    }

    pub fn has_output(&self) -> bool {
        self.output.is_some()
    }

    pub fn output_is_endless(&self) -> bool {
        self.output.iter().flat_map(fs::metadata).any(|file| file.len() > MAX_OUTPUT_BYTES)
    }

    /// None if the solver wrote no such file.
    pub fn open_output(&self) -> Option<io::Result<File>> {
        self.output.as_ref().filter(|path| path.is_file()).map(File::open)
    }
}

/// The new file, open for reading alone, and whether its file system notes a read.
fn named_input(path: &Path, text: &str) -> io::Result<(File, bool)> {
    let file = filled(File::create(path)?, text)?;
    let notes_reads = fs::read(path).is_ok() && was_accessed(&file);
    file.set_times(FileTimes::new().set_accessed(NEVER))?;
    Ok((File::open(path)?, notes_reads))
}

fn filled(mut file: File, text: &str) -> io::Result<File> {
    file.write_all(text.as_bytes())?;
    file.set_times(FileTimes::new().set_accessed(NEVER))?;
    file.rewind().map(|()| file)
}

fn was_accessed(file: &File) -> bool {
    file.metadata().and_then(|file| file.accessed()).is_ok_and(|time| time != NEVER)
}
