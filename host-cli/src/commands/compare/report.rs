//! The folder of `--report`: a table of results, and a page for each solver.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf, is_separator};

use itertools::Itertools;

use crate::status::{Failure, Result};
use crate::text::{Bundle, make_folder, shown};

/// It lists each file of the last report with its checksum. So the next can replace those files,
/// and spare any that someone has written or edited.
const RECORD: &str = ".parlor-report";
const RECORD_HEADING: &str = "parlor report 1";

/// A file name has 255 bytes at most, and needs room for a number and an ending.
const LONGEST_STEM: usize = 120;

/// Refuses now what would be refused when the work is done.
pub fn prepare(folder: &Path, pages: &[String], force: bool) -> Result<()> {
    make_folder(folder)?;
    let refuse = |error| Failure::unable(format!("cannot write in {}: {error}", shown(folder)));
    tempfile::tempfile_in(folder).map_err(refuse)?;
    // No finished file is just a line end, so each counts as a change.
    bundle(folder, "\n".into(), pages, vec!["\n".into(); pages.len()], force)?.check(true)
}

/// The files to write, and the stale ones to remove. Only with `force` does it change an edited one.
pub fn bundle(
    folder: &Path,
    results: Vec<u8>,
    pages: &[String],
    texts: Vec<String>,
    force: bool,
) -> Result<Bundle> {
    let (mut bundle, mut stale) = (Bundle::default(), last_report(folder));
    let mut record = vec![RECORD_HEADING.into()];
    let pages = pages.iter().map(String::as_str).zip(texts.into_iter().map(String::into_bytes));
    for (name, bytes) in pages.chain([("results.csv", results)]) {
        let path = folder.join(name);
        if !stale.remove(&path) && path.exists() && !force {
            return Err(Failure::bad_input(format!(
                "{} is not as Parlor left it; choose another folder, or replace it with --force",
                shown(&path)
            )));
        }
        record.push(entry(name, &bytes));
        bundle.add(path, bytes);
    }
    for path in stale {
        bundle.remove(path);
    }
    bundle.add(folder.join(RECORD), record.join("\n") + "\n");
    Ok(bundle)
}

/// The files of the last report that nobody has changed.
fn last_report(folder: &Path) -> HashSet<PathBuf> {
    let record = fs::read_to_string(folder.join(RECORD)).unwrap_or_default();
    let unchanged = |line: &str| {
        let (_, name) = line.split_once(' ').filter(|(_, name)| !name.contains(is_separator))?;
        let path = folder.join(name);
        (entry(name, &fs::read(&path).ok()?) == line).then_some(path)
    };
    record.strip_prefix(RECORD_HEADING).unwrap_or_default().lines().filter_map(unchanged).collect()
}

fn entry(name: &str, bytes: &[u8]) -> String {
    format!("{:08x} {name}", crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(bytes))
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
