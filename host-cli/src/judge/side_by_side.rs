//! Does numbered tasks on several threads, behind a progress bar.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::iter::{ParallelBridge, ParallelIterator};

use crate::status::{Failure, Result};

/// Starts the tasks in order, `jobs` at a time, until one fails. `gather` gets each result as
/// it comes, and may put a message on the bar.
pub fn side_by_side<T>(
    activity: &'static str,
    tasks: usize,
    jobs: Option<NonZeroUsize>,
    work: impl Fn(usize) -> Result<T> + Sync,
    gather: impl FnMut(T, &ProgressBar) + Send,
) -> Result<()> {
    let jobs = jobs.or(std::thread::available_parallelism().ok()).map_or(1, usize::from);
    let pool = rayon::ThreadPoolBuilder::new()
        .num_threads(jobs.min(tasks))
        .build()
        .map_err(|error| Failure::unable(format!("cannot start {jobs} jobs: {error}")))?;
    let (bar, gather) = (progress_bar(activity, tasks), Mutex::new(gather));
    pool.install(|| {
        (0..tasks).par_bridge().try_for_each(|task| {
            let result = work(task)?;
            gather.lock().unwrap_or_else(PoisonError::into_inner)(result, &bar);
            bar.inc(1);
            Ok(())
        })
    })
}

/// The results of all the tasks, in order.
pub fn map_side_by_side<T: Send>(
    activity: &'static str,
    tasks: usize,
    jobs: Option<NonZeroUsize>,
    work: impl Fn(usize) -> Result<T> + Sync,
) -> Result<Vec<T>> {
    let mut results = BTreeMap::new();
    let work = |task| Ok((task, work(task)?));
    side_by_side(activity, tasks, jobs, work, |result, _| results.extend([result]))?;
    Ok(results.into_values().collect())
}

/// Drawn only if standard error is a terminal.
fn progress_bar(activity: &'static str, tasks: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{prefix} {bar:30} {pos}/{len} {elapsed} {msg}");
    let bar = ProgressBar::new(tasks as u64)
        .with_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()))
        .with_prefix(activity)
        .with_finish(ProgressFinish::AndClear);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar
}
