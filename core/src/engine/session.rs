//! What the engine asks of each game, and the choice of the current one.

use super::{Fault, Reply, Request, battleship, guess_word, killer_word, pseudominion, scrabble};
use crate::Search;

/// What a game is lent for one request.
pub(super) struct Context<'a> {
    /// The same bytes each time, as the game left them.
    pub memory: &'a mut [u8],
    pub flash: &'a [u8],
    /// The steps to take before answering [`Search::Working`].
    pub slice: u32,
}

pub(super) type Outcome<R> = Result<Search<R>, Fault>;

/// A game between two requests: a few sizes and counters, from which it borrows its
/// slices of the memory again.
pub(super) trait Session: Default {
    type Request;
    type Reply;

    fn handle(&mut self, context: Context<'_>, request: &Self::Request) -> Outcome<Self::Reply>;

    /// Goes on with the request that was answered by [`Search::Working`].
    fn resume(&mut self, _context: Context<'_>) -> Outcome<Self::Reply> {
        Err(Fault::OutOfOrder)
    }

    /// The bytes of the memory in use.
    fn memory_used(&self) -> u64;
}

/// The game that holds the memory.
pub(super) enum Current {
    None,
    KillerWord(killer_word::State),
    Pseudominion(pseudominion::State),
    GuessWord(guess_word::State),
    Battleship(battleship::State),
    Scrabble(scrabble::State),
}

impl Current {
    pub(super) fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        loop {
            *self = match (&mut *self, request) {
                (Self::KillerWord(game), Request::KillerWord(request)) => {
                    return run(game, context, Some(request), Reply::KillerWord);
                }
                (Self::Pseudominion(game), Request::Pseudominion(request)) => {
                    return run(game, context, Some(request), Reply::Pseudominion);
                }
                (Self::GuessWord(game), Request::GuessWord(request)) => {
                    return run(game, context, Some(request), Reply::GuessWord);
                }
                (Self::Battleship(game), Request::Battleship(request)) => {
                    return run(game, context, Some(request), Reply::Battleship);
                }
                (Self::Scrabble(game), Request::Scrabble(request)) => {
                    return run(game, context, Some(request), Reply::Scrabble);
                }
                (_, Request::KillerWord(_)) => Self::KillerWord(killer_word::State::default()),
                (_, Request::Pseudominion(_)) => Self::Pseudominion(pseudominion::State::default()),
                (_, Request::GuessWord(_)) => Self::GuessWord(guess_word::State::default()),
                (_, Request::Battleship(_)) => Self::Battleship(battleship::State::default()),
                (_, Request::Scrabble(_)) => Self::Scrabble(scrabble::State::default()),
                _ => return Err(Fault::OutOfOrder),
            };
        }
    }

    pub(super) fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        match self {
            Self::None => Err(Fault::OutOfOrder),
            Self::KillerWord(game) => run(game, context, None, Reply::KillerWord),
            Self::Pseudominion(game) => run(game, context, None, Reply::Pseudominion),
            Self::GuessWord(game) => run(game, context, None, Reply::GuessWord),
            Self::Battleship(game) => run(game, context, None, Reply::Battleship),
            Self::Scrabble(game) => run(game, context, None, Reply::Scrabble),
        }
    }

    pub(super) fn memory_used(&self) -> u64 {
        match self {
            Self::None => 0,
            Self::KillerWord(game) => game.memory_used(),
            Self::Pseudominion(game) => game.memory_used(),
            Self::GuessWord(game) => game.memory_used(),
            Self::Battleship(game) => game.memory_used(),
            Self::Scrabble(game) => game.memory_used(),
        }
    }
}

/// Starts `request`, or resumes the last one.
// Never inlined, so that the stack holds one game's locals and not all five's.
#[inline(never)]
fn run<S: Session>(
    game: &mut S,
    context: Context<'_>,
    request: Option<&S::Request>,
    wrap: impl FnOnce(S::Reply) -> Reply,
) -> Outcome<Reply> {
    let search = match request {
        Some(request) => game.handle(context, request),
        None => game.resume(context),
    };
    Ok(search?.map(wrap))
}
