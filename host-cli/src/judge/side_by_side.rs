//! Does numbered tasks on several threads, behind a progress bar.

use std::num::NonZeroUsize;

use indicatif::ProgressBar;
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::progress;
use crate::status::{Failure, Result};

/// Starts the tasks in order, `jobs` at a time, until one fails. A task may put a message on the bar.
pub fn side_by_side<T: Send>(
    activity: &'static str,
    tasks: usize,
    jobs: Option<NonZeroUsize>,
    work: impl Fn(usize, &ProgressBar) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let jobs = jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(jobs.min(tasks))
        .build()
        .map_err(|error| Failure::unable(format!("cannot start {jobs} jobs: {error}")))?;
    let bar = progress::bar(activity, tasks as u64);
    let numbered = |task| work(task, &bar).map(|result| (task, result)).inspect(|_| bar.inc(1));
    let mut results: Vec<_> =
        pool.install(|| (0..tasks).par_bridge().map(numbered).collect::<Result<_>>())?;
    results.sort_by_key(|&(task, _)| task);
    Ok(results.into_iter().map(|(_, result)| result).collect())
}
