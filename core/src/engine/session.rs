//! What the engine asks of each game.

use super::{Fault, Reply};
use crate::{OutOfMemory, Search};

/// What a game is lent for one request.
pub(super) struct Context<'a> {
    /// The same bytes each time, as the game left them.
    pub memory: &'a mut [u8],
    pub flash: &'a [u8],
    /// The steps left before a game answers [`Search::Working`]. It takes from them what it
    /// spends, and the engine counts that.
    pub steps: &'a mut u32,
}

impl Context<'_> {
    /// Refuses a game that needs more bytes than there are.
    pub fn require(&self, needed: u64) -> Result<(), Fault> {
        let available = self.memory.len() as u64;
        if needed <= available { Ok(()) } else { Err(OutOfMemory::new(needed, available).into()) }
    }
}

pub(super) type Outcome<R> = Result<Search<R>, Fault>;

/// A game between two requests: a few sizes and counters, from which it borrows its
/// slices of the memory again.
pub(super) trait Session: Default {
    type Request;
    type Reply;

    /// Whether `request` opens a game that the engine can hold. Until that is known the memory
    /// belongs to the game in progress, so that a refusal changes nothing.
    fn admit(context: &Context<'_>, request: &Self::Request) -> Result<(), Fault>;

    fn handle(&mut self, context: Context<'_>, request: &Self::Request) -> Outcome<Self::Reply>;

    /// Goes on with the request that was answered by [`Search::Working`].
    fn resume(&mut self, _context: Context<'_>) -> Outcome<Self::Reply> {
        Err(Fault::OutOfOrder)
    }

    /// The bytes of the memory in use.
    fn memory_used(&self) -> u64;
}

/// Starts `request`, or resumes the last one.
// Never inlined, so that the stack holds one game's locals and not every game's.
#[inline(never)]
pub(super) fn run<S: Session>(
    game: &mut S,
    context: Context<'_>,
    request: Option<&S::Request>,
    wrap: impl FnOnce(S::Reply) -> Reply,
) -> Reply {
    let outcome = match request {
        Some(request) => game.handle(context, request),
        None => game.resume(context),
    };
    reply(outcome, wrap)
}

// Never inlined, so that its copies of the reply are not on the stack while the game runs.
#[inline(never)]
pub(super) fn reply<R>(outcome: Outcome<R>, wrap: impl FnOnce(R) -> Reply) -> Reply {
    match outcome {
        Ok(Search::Done(reply)) => wrap(reply),
        Ok(Search::Working(progress)) => Reply::Working(progress),
        Err(fault) => Reply::Refused(fault),
    }
}
