//! The one progress bar. It is drawn only on a terminal, and leaves no trace.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// Before a [`Meter`] appears.
const DELAY: Duration = Duration::from_millis(500);

/// A bar that fills up to `total`, or a spinner if that is 0.
pub fn bar(activity: &'static str, total: u64) -> ProgressBar {
    let layout = match total {
        0 => "{prefix} {spinner} {elapsed} {msg}",
        _ => "{prefix} {bar:30} {pos}/{len} {elapsed} {msg}",
    };
    let style = ProgressStyle::with_template(layout).expect("the layout is valid");
    let bar = ProgressBar::new(total).with_style(style).with_prefix(activity);
    bar.enable_steady_tick(Duration::from_millis(250));
    bar.with_finish(ProgressFinish::AndClear)
}

/// A bar that appears only once a job proves slow.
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
        let bar = self.bar.get_or_insert_with(|| bar(self.label, total));
        bar.set_length(total);
        bar.set_position(done);
    }
}
