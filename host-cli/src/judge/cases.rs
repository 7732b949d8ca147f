//! The inputs of a run: seeds, files, or folders of files.

use std::fmt::{self, Display};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use walkdir::{DirEntry, WalkDir};

use super::Problem;
use super::generator::Generator;
use crate::status::{Failure, Result};
use crate::text::{Reader, printable, shown};

/// An input is made or read each time that it is needed, so a set may be larger than the memory.
#[derive(Clone)]
pub enum Case {
    Seed {
        seed: u64,
        size: &'static str,
        is_typical: bool,
    },
    /// With its text, if it came through a pipe and cannot be read again.
    File(PathBuf, Option<Arc<str>>),
}

impl Case {
    /// If no seed's size is typical, all count as that.
    pub fn of_seeds<G: Problem>(generator: &Generator<G>) -> Vec<Self> {
        let is_picked = |seed| G::ATYPICAL.contains(&generator.size(seed).name);
        let all_are_picked = generator.seeds().all(is_picked);
        let case = |seed| {
            let is_typical = all_are_picked || !is_picked(seed);
            Self::Seed { seed, size: generator.size(seed).name, is_typical }
        };
        generator.seeds().map(case).collect()
    }

    /// Reads each of a folder's files, so that a bad one is refused before any solver starts.
    pub fn of_path<G: Problem>(path: &Path) -> Result<Vec<Self>> {
        let is_input = |it: &Path| it.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
        let files = files_in(path, is_input)?;
        if files.is_empty() {
            return Err(Failure::bad_input(format!(
                "the folder {} has no .in file; name any other files one by one, as with *.txt",
                shown(path)
            )));
        }
        let case = |file: PathBuf| {
            let input = G::read(&mut Reader::open(Some(&file))?)?;
            let is_pipe = file == *"-" || !file.is_file();
            Ok(Self::File(file, is_pipe.then(|| input.to_string().into())))
        };
        files.into_iter().map(case).collect()
    }

    pub fn input<G: Problem>(&self, generator: &Generator<G>) -> Result<G::Input> {
        match self {
            Self::Seed { seed, .. } => generator.generate(*seed),
            Self::File(_, Some(text)) => G::read(&mut Reader::of_text(text)),
            Self::File(path, None) => G::read(&mut Reader::open(Some(path))?),
        }
    }

    /// Whether it counts in a mean and in a rank.
    pub fn is_typical(&self) -> bool {
        !matches!(self, Self::Seed { is_typical: false, .. })
    }
}

impl Display for Case {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed { seed, size, .. } => write!(out, "seed {seed} ({size})"),
            Self::File(path, _) => out.write_str(&shown(path)),
        }
    }
}

/// The wanted files of a folder and of those within it, by name. Any other path stands for itself.
pub fn files_in(folder: &Path, is_wanted: fn(&Path) -> bool) -> Result<Vec<PathBuf>> {
    if !folder.is_dir() {
        return Ok(vec![folder.into()]);
    }
    // An archive made on a Mac has a hidden `._1.in` beside each `1.in`.
    let is_shown = |entry: &DirEntry| {
        entry.depth() == 0 || !entry.file_name().as_encoded_bytes().starts_with(b".")
    };
    let mut files = Vec::new();
    let entries = WalkDir::new(folder).follow_links(true).sort_by_file_name();
    for entry in entries.into_iter().filter_entry(is_shown) {
        let path = entry.map_err(|error| Failure::bad_input(printable(&error.to_string())))?;
        let path = path.into_path();
        if is_wanted(&path) && !path.is_dir() {
            files.push(path);
        }
    }
    Ok(files)
}
