//! One request in, one reply out, for any game.
//!
//! This is the seam between a front end and the core: the same messages are
//! passed directly or sent over the [`wire`](crate::wire). The engine keeps one
//! game at a time, so all five share the same memory.
//!
//! ```
//! use parlor_core::engine::{Engine, Fault, Reply, Request};
//!
//! let mut engine = Engine::new([0; 8192], []);
//! let Reply::Usage(usage) = engine.handle(&Request::Usage) else { panic!() };
//! assert_eq!(usage.available(), 8192);
//! assert_eq!(engine.handle(&Request::Continue), Reply::Refused(Fault::OutOfOrder));
//! ```

pub mod battleship;
pub mod guess_word;
pub mod killer_word;
pub mod pseudominion;
pub mod scrabble;

mod batch;
mod message;
mod session;

pub use batch::{Batch, WordBatch};
pub use message::{Fault, GameRequest, MAX_MESSAGE, Reply, Request, Usage};

use crate::Search;
use session::{Context, Current};

/// Answers requests in the memory `M`, with `F` as its read-only flash.
///
/// The flash holds a Scrabble dictionary image, or nothing.
pub struct Engine<M, F> {
    memory: M,
    flash: F,
    state: State,
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>> Engine<M, F> {
    /// The steps between two [`Reply::Working`], unless [`Self::with_slice`] says otherwise.
    pub const DEFAULT_SLICE: u32 = 100_000;

    /// An engine with no game in progress.
    pub const fn new(memory: M, flash: F) -> Self {
        let state = State {
            game: Current::None,
            working: false,
            memory_limit: None,
            peak_memory: 0,
            slice: Self::DEFAULT_SLICE,
        };
        Self { memory, flash, state }
    }

    /// Sets how many steps a request may take before it answers [`Reply::Working`].
    #[must_use]
    pub const fn with_slice(mut self, steps: u32) -> Self {
        self.state.slice = if steps == 0 { 1 } else { steps };
        self
    }

    /// The flash that it was given.
    pub fn flash(&self) -> &[u8] {
        self.flash.as_ref()
    }

    /// Answers any request, in any order, within about one slice of steps.
    pub fn handle(&mut self, request: &Request) -> Reply {
        self.state.handle(self.memory.as_mut(), self.flash.as_ref(), request)
    }
}

/// All of the engine that does not depend on who owns the memory.
struct State {
    game: Current,
    /// Whether the last game request is still to be answered.
    working: bool,
    memory_limit: Option<u64>,
    peak_memory: u64,
    slice: u32,
}

impl State {
    fn handle(&mut self, memory: &mut [u8], flash: &[u8], request: &Request) -> Reply {
        if let Request::Reset { memory_limit } = *request {
            (self.game, self.working, self.memory_limit) = (Current::None, false, memory_limit);
        }
        let available = self.memory_limit.unwrap_or(u64::MAX).min(memory.len() as u64);
        let memory = &mut memory[..available as usize];
        let context = Context { memory, flash, slice: self.slice };

        let outcome = match (request, self.working) {
            (Request::Reset { .. } | Request::Usage, _) => {
                return Reply::Usage(Usage::new(available, self.peak_memory));
            }
            (Request::Continue, true) => self.game.resume(context),
            (Request::Continue, false) | (_, true) => return Reply::Refused(Fault::OutOfOrder),
            (_, false) => self.game.handle(context, request),
        };
        self.working = matches!(outcome, Ok(Search::Working(_)));
        self.peak_memory = self.peak_memory.max(self.game.memory_used());
        match outcome {
            Ok(Search::Done(reply)) => reply,
            Ok(Search::Working(progress)) => Reply::Working(progress),
            Err(fault) => Reply::Refused(fault),
        }
    }
}
