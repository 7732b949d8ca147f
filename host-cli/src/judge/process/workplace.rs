//! A working folder for each run, so that no run meets the files of another.
//!
//! It stands in for the folder that the solver would have run in, its *home*. What is small there
//! is copied, since the solver may write to it, and the rest is linked. The folders above the home
//! are mirrored by links too, so every relative path leads where it would have.

use std::cmp::Reverse;
use std::fs::{self, DirEntry, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use parking_lot::Mutex;
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::status::{Failure, Result};
use crate::system;

/// The bytes that are copied, the newest files first,
const MOST_COPIED: u64 = 32 << 20;
/// with each file counted as at least this many.
const LEAST_COST: u64 = 64 << 10;
/// A folder that holds more is linked as a whole.
const SMALL_FOLDER: usize = 32;

/// The workplaces that are not in use. Most solvers write nothing, and theirs serve again as they are.
#[derive(Default)]
pub struct Workplaces(Mutex<Vec<Workplace>>);

impl Workplaces {
    /// Lends `work` a folder that looks like `home`.
    pub fn lend<T>(&self, home: &Path, work: impl FnOnce(&Path) -> Result<T>) -> Result<T> {
        let used = self.0.lock().extract_if(.., |place| place.home == home).next();
        let place = used.map_or_else(|| Workplace::new(home), Ok).map_err(|error| {
            Failure::unable(format!("cannot make a temporary folder for a solver: {error}"))
        })?;
        let result = work(&place.folder);
        if listing(&place.folder) == place.clean {
            self.0.lock().push(place);
        }
        result
    }
}

struct Workplace {
    home: PathBuf,
    folder: PathBuf,
    /// What the folder held before any run.
    clean: Listing,
    _root: TempDir,
}

type Listing = Vec<(PathBuf, u64, Option<SystemTime>)>;

impl Workplace {
    fn new(home: &Path) -> io::Result<Self> {
        let root = system::private_folder()?;
        let (real_home, mut folder) = (home.canonicalize()?, root.path().to_owned());
        let steps = real_home.ancestors().filter_map(|it| Some((it.parent()?, it.file_name()?)));
        for (above, next) in steps.collect::<Vec<_>>().into_iter().rev() {
            for entry in entries(above)?.iter().filter(|entry| entry.file_name() != next) {
                system::link(&entry.path(), &folder.join(entry.file_name()))?;
            }
            folder.push(next);
            fs::create_dir(&folder)?;
        }
        mirror(&real_home, &folder, &mut { MOST_COPIED })?;
        Ok(Self { home: home.into(), clean: listing(&folder), folder, _root: root })
    }
}

fn mirror(original: &Path, folder: &Path, room: &mut u64) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    let mut entries: Vec<_> =
        entries(original)?.into_iter().filter_map(|it| Some((it.metadata().ok()?, it))).collect();
    entries.sort_by_key(|(about, _)| (about.is_dir(), Reverse(about.modified().ok())));
    for (about, entry) in entries {
        let (from, to) = (entry.path(), folder.join(entry.file_name()));
        let cost = about.len().max(LEAST_COST);
        let may_copy = cost <= *room && !entry.file_name().as_encoded_bytes().starts_with(b".");
        if may_copy && about.is_dir() && WalkDir::new(&from).into_iter().nth(SMALL_FOLDER).is_none()
        {
            *room -= cost;
            mirror(&from, &to, room)?;
        } else if may_copy
            && about.is_file()
            && !system::is_program(&from, &about)
            && let Some(mut file) = if_readable(File::open(&from))?
        {
            *room -= cost;
            let mut copy = File::create(&to)?;
            io::copy(&mut file, &mut copy)?;
            copy.set_permissions(about.permissions())?;
            // With the old time, any write to it shows in the listing.
            copy.set_modified(about.modified()?)?;
        } else {
            system::link(&from, &to)?;
        }
    }
    Ok(())
}

fn entries(folder: &Path) -> io::Result<Vec<DirEntry>> {
    Ok(if_readable(fs::read_dir(folder))?.into_iter().flatten().flatten().collect())
}

/// None for what is gone or forbidden, as it would be to the solver.
fn if_readable<T>(opened: io::Result<T>) -> io::Result<Option<T>> {
    match opened {
        Err(error) if !system::is_own_failure(&error) => Ok(None),
        opened => opened.map(Some),
    }
}

fn listing(folder: &Path) -> Listing {
    let describe = |entry: walkdir::DirEntry| {
        let about = entry.metadata().ok()?;
        Some((entry.into_path(), about.len(), about.modified().ok()))
    };
    WalkDir::new(folder).into_iter().flatten().filter_map(describe).collect()
}
