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
pub(super) trait Session: Sized {
    type Request;
    type Reply;

    /// The game that `request` opens, if it opens one. The memory still belongs to the game in
    /// progress, so that a refusal changes nothing.
    fn open(context: &Context<'_>, request: &Self::Request) -> Result<Option<Self>, Fault>;

    /// Starts `request`, also the one that opened the game. Without one, it goes on with the
    /// request that was answered by [`Search::Working`].
    fn answer(
        &mut self,
        context: Context<'_>,
        request: Option<&Self::Request>,
    ) -> Outcome<Self::Reply>;

    /// The bytes of the memory in use.
    fn memory_used(&self) -> u64;
}

/// Gives `hold` the game that `request` opens, if it opens one.
// Never inlined, so that the fresh game's copy is not on the stack while it runs.
#[inline(never)]
pub(super) fn open<S: Session>(
    context: &Context<'_>,
    request: &S::Request,
    hold: impl FnOnce(S),
) -> Result<(), Fault> {
    S::open(context, request).map(|game| game.map_or((), hold))
}

/// Has `game` answer, and raises `peak` to the memory that it uses.
// Never inlined, so that the stack holds one game's locals and not every game's.
#[inline(never)]
pub(super) fn run<S: Session>(
    game: &mut S,
    context: Context<'_>,
    request: Option<&S::Request>,
    wrap: impl FnOnce(S::Reply) -> Reply,
    peak: &mut u64,
) -> Reply {
    let reply = reply(game.answer(context, request), wrap);
    *peak = game.memory_used().max(*peak);
    reply
}

// Never inlined, so that its copies of the reply are not on the stack while the game runs.
#[inline(never)]
fn reply<R>(outcome: Outcome<R>, wrap: impl FnOnce(R) -> Reply) -> Reply {
    match outcome {
        Ok(Search::Done(reply)) => wrap(reply),
        Ok(Search::Working(progress)) => Reply::Working(progress),
        Err(fault) => Reply::Refused(fault),
    }
}
