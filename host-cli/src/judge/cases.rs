//! The inputs of a run: seeds, files, or folders of files.

use std::borrow::Cow;
use std::fmt::{self, Display};
use std::ops::Range;
use std::path::{Path, PathBuf};

use walkdir::{DirEntry, WalkDir};

use super::Problem;
use super::generator::Generator;
use crate::status::{Failure, Result};
use crate::text::{Reader, printable, shown};

/// Where a case's input comes from.
#[derive(Clone)]
pub enum Origin {
    Seed { seed: u64, size: &'static str, is_typical: bool },
    File(PathBuf),
}

/// The cases that may count in a mean or a rank: the typical ones, or all if none is.
pub fn typical<T>(cases: &[T], origin: impl Fn(&T) -> &Origin) -> Vec<&T> {
    let counts = |case: &&T| !matches!(origin(case), Origin::Seed { is_typical: false, .. });
    let typical: Vec<_> = cases.iter().filter(counts).collect();
    if typical.is_empty() { cases.iter().collect() } else { typical }
}

impl Display for Origin {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Seed { seed, size, .. } => write!(out, "seed {seed} ({size})"),
            Self::File(path) => out.write_str(&shown(path)),
        }
    }
}

/// An input is made or read when it is needed, so that a set may be larger than the memory.
pub enum Cases<'a, G: Problem> {
    Seeds(Range<u64>, &'a Generator<G>),
    /// With the input itself, if it came through a pipe and cannot be read again.
    Files(Vec<(PathBuf, Option<G::Input>)>),
}

impl<G: Problem> Cases<'_, G> {
    /// Reads all the files, so that a bad one is refused before any solver starts.
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        let mut files = Vec::new();
        for path in paths {
            let is_input =
                |file: &Path| file.extension().is_some_and(|it| it.eq_ignore_ascii_case("in"));
            let inputs = files_in(path, is_input)?;
            if inputs.is_empty() {
                return Err(Failure::bad_input(format!(
                    "the folder {} has no .in file; name any other files one by one, as with *.txt",
                    shown(path)
                )));
            }
            for file in inputs {
                let is_pipe = file == *"-" || !file.is_file();
                let input = read_file::<G>(&file)?;
                files.push((file, is_pipe.then_some(input)));
            }
        }
        Ok(Self::Files(files))
    }

    pub fn len(&self) -> usize {
        match self {
            Self::Seeds(seeds, _) => (seeds.end - seeds.start) as usize,
            Self::Files(files) => files.len(),
        }
    }

    pub fn origin(&self, index: usize) -> Origin {
        match self {
            Self::Seeds(seeds, generator) => {
                let seed = seeds.start + index as u64;
                let size = generator.size(seed).name;
                Origin::Seed { seed, size, is_typical: !G::ATYPICAL.contains(&size) }
            }
            Self::Files(files) => Origin::File(files[index].0.clone()),
        }
    }

    pub fn input(&self, index: usize) -> Result<Cow<'_, G::Input>> {
        match self {
            Self::Seeds(seeds, generator) => {
                generator.generate(seeds.start + index as u64).map(Cow::Owned)
            }
            Self::Files(files) => match &files[index] {
                (_, Some(input)) => Ok(Cow::Borrowed(input)),
                (path, None) => read_file::<G>(path).map(Cow::Owned),
            },
        }
    }
}

fn read_file<G: Problem>(path: &Path) -> Result<G::Input> {
    G::read(&mut Reader::open(Some(path))?)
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
