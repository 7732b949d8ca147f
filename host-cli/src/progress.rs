//! The one progress bar. It is drawn only on a terminal, and leaves no trace.

use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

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
