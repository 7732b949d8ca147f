//! The folder of `--report`: a table of results, and a page for each solver.

use std::collections::HashSet;
use std::path::Path;

use itertools::Itertools;

use crate::status::{Failure, Result};
use crate::text::{Bundle, make_folder, shown};

/// A file name has 255 bytes at most, and needs room for a number and an ending.
const LONGEST_STEM: usize = 120;

/// Refuses now what would be refused when the work is done.
pub fn prepare(folder: &Path, pages: &[String], force: bool) -> Result<()> {
    make_folder(folder)?;
    let refuse = |error| Failure::unable(format!("cannot write in {}: {error}", shown(folder)));
    tempfile::tempfile_in(folder).map_err(refuse)?;
    // No finished file is just a line end, so each counts as a change.
    bundle(folder, "\n".into(), pages, vec!["\n".into(); pages.len()]).check(force)
}

pub fn bundle(folder: &Path, results: Vec<u8>, pages: &[String], texts: Vec<String>) -> Bundle {
    let mut bundle = Bundle::default();
    bundle.add(folder.join("results.csv"), results);
    for (name, text) in pages.iter().zip(texts) {
        bundle.add(folder.join(name), text);
    }
    bundle
}

/// `class/ann/main.py` and `class/bob.c` get `ann-main.py.txt` and `bob.c.txt`.
pub fn page_names(solvers: &[String]) -> Vec<String> {
    let mut folders =
        solvers.first().into_iter().flat_map(|first| Path::new(first).ancestors().skip(1));
    let shared = folders.find(|folder| solvers.iter().all(|it| Path::new(it).starts_with(folder)));
    // In lower case, as some file systems see them.
    let mut taken = HashSet::new();
    let page = |solver: &String| {
        let own = shared.and_then(|it| Path::new(solver).strip_prefix(it).ok()?.to_str());
        let words =
            own.unwrap_or(solver).split(|it: char| !it.is_alphanumeric() && !"._".contains(it));
        let stem = words.map(|it| it.trim_start_matches('.')).filter(|it| !it.is_empty()).join("-");
        let stem = if stem.is_empty() { "solver" } else { &stem };
        let stem = &stem[..stem.floor_char_boundary(LONGEST_STEM)];
        let (mut name, mut number) = (format!("{stem}.txt"), 1);
        while !taken.insert(name.to_lowercase()) {
            number += 1;
            name = format!("{stem}-{number}.txt");
        }
        name
    };
    solvers.iter().map(page).collect()
}
