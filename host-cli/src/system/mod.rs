//! What differs between operating systems. Each has a module with the same items.

mod port;
mod run;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use port::Port;
pub use run::{Ending, Exit, Usage};
#[cfg(unix)]
pub use unix::*;
#[cfg(windows)]
pub use windows::*;
