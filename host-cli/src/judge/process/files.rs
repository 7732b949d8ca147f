//! The input of a solver that gets it all at once, and the files that it opens by name.

use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::SystemTime;

use crate::status::{Failure, Result};

/// The time of the last access that an input is given, so that any other shows a read.
const NEVER: SystemTime = SystemTime::UNIX_EPOCH;

/// One run's files.
pub struct Files {
    /// It shares its position with the solver's standard input.
    input: File,
    /// False if the solver may have opened the input by name without leaving a trace.
    reads_show: bool,
    pub output: Option<PathBuf>,
}

impl Files {
    /// Writes the input. The `names` are of the solver's input and output in `folder`, if it has any.
    pub fn new(text: &str, folder: &Path, names: [Option<&str>; 2]) -> Result<Self> {
        let [input, output] = names.map(|name| Some(folder.join(name?)));
        // These are copies of the user's files of the same names, or links to them.
        let mut there = input.iter().chain(&output).filter(|path| path.symlink_metadata().is_ok());
        let written = there.try_for_each(fs::remove_file).and_then(|()| match &input {
            Some(path) => named_input(path, text),
            None => Ok((filled(tempfile::tempfile()?, text)?, true)),
        });
        let refuse = |error| Failure::unable(format!("cannot write a solver's input: {error}"));
        written.map(|(input, reads_show)| Self { input, reads_show, output }).map_err(refuse)
    }

    /// The solver's standard input and output.
    pub fn streams(&self) -> io::Result<[Stdio; 2]> {
        let stdout = if self.output.is_some() { Stdio::null() } else { Stdio::piped() };
        Ok([self.input.try_clone()?.into(), stdout])
    }

    /// A read moves the position. One through `mmap` or by name only sets the time of access.
    pub fn input_is_unread(&self) -> bool {
        let is_at_start = (&self.input).stream_position().is_ok_and(|position| position == 0);
        self.reads_show && is_at_start && !was_accessed(&self.input)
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
