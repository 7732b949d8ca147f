//! What differs between operating systems. Each has a module with the same items.

mod port;
mod run;

pub use port::Port;
pub use run::{Ending, Exit, Usage};

std::cfg_select! {
    windows => {
        mod windows;
        pub use windows::*;
    }
    _ => {
        mod unix;
        pub use unix::*;
    }
}
