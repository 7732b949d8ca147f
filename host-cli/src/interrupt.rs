//! Turns Ctrl-C into an error while there is something to tidy up.

use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock};

use parking_lot::Mutex;
use signal_hook::flag;

use crate::status::{Failure, Result};
use crate::system::STOP_SIGNALS;

struct Signals {
    /// The number of the signal that came, or 0.
    caught: Arc<AtomicUsize>,
    /// Whether a signal ends the process at once, as it does by default.
    fatal: Arc<AtomicBool>,
    guards: Mutex<usize>,
}

static SIGNALS: LazyLock<Signals> = LazyLock::new(|| {
    let (caught, fatal) = (Arc::new(AtomicUsize::new(0)), Arc::new(AtomicBool::new(true)));
    for signal in STOP_SIGNALS {
        // If this fails the signal keeps its default action, which is the best that is left.
        let _ = flag::register_conditional_default(signal, Arc::clone(&fatal))
            .and_then(|_| flag::register_usize(signal, Arc::clone(&caught), signal as usize));
    }
    Signals { caught, fatal, guards: Mutex::new(0) }
});

/// While one lives, Ctrl-C, a hang-up or a termination only makes [`Guard::check`] fail.
pub struct Guard(());

impl Guard {
    pub fn new() -> Self {
        count_guards(|guards| guards + 1);
        Self(())
    }

    #[expect(clippy::unused_self, reason = "only a guard's holder has signals to check")]
    pub fn check(&self) -> Result<()> {
        match SIGNALS.caught.load(SeqCst) {
            0 => Ok(()),
            signal => Err(Failure::Interrupted(signal as u8)),
        }
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        count_guards(|guards| guards - 1);
    }
}

fn count_guards(change: fn(usize) -> usize) {
    let mut guards = SIGNALS.guards.lock();
    *guards = change(*guards);
    SIGNALS.fatal.store(*guards == 0, SeqCst);
}
