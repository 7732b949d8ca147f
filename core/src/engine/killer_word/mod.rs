//! Killer Word, by request and reply.

use serde::{Deserialize, Serialize};

use super::session::{Context, Outcome, Session};

/// What can be asked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Request {}

/// What can be answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Reply {}

#[derive(Default)]
pub(super) struct State {}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, _context: Context<'_>, request: &Request) -> Outcome<Reply> {
        match *request {}
    }

    fn memory_used(&self) -> u64 {
        0
    }
}
