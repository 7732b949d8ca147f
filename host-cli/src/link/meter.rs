//! A progress bar that appears only on a terminal, and only once a job proves slow.

use std::time::{Duration, Instant};

use indicatif::ProgressBar;

use crate::progress;

const DELAY: Duration = Duration::from_millis(500);

pub struct Meter {
    label: &'static str,
    /// When it may appear; never, if the screen belongs to someone else.
    due: Option<Instant>,
    bar: Option<ProgressBar>,
}

impl Meter {
    pub fn new(label: &'static str, visible: bool) -> Self {
        Self { label, due: visible.then(|| Instant::now() + DELAY), bar: None }
    }

    /// A `total` of 0 is unknown.
    pub fn show(&mut self, done: u64, total: u64) {
        if self.due.is_none_or(|due| Instant::now() < due) {
            return;
        }
        let bar = self.bar.get_or_insert_with(|| progress::bar(self.label, total));
        bar.set_length(total);
        bar.set_position(done);
    }
}
