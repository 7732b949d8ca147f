//! Scrabble on a Graph, by request and reply.

mod message;
mod state;

pub use message::{EdgeBatch, Moved, Reply, Request, Role, SquareBatch, Thought, request};
pub(super) use state::State;
pub use state::{memory_needed, memory_wanted};
