//! Guess the Word, by request and reply.
//!
//! ```
//! use parlor_core::engine::guess_word::{Reply, Request, memory_wanted};
//! use parlor_core::engine::{self, Engine, WordBatch};
//! use parlor_core::guess_word::{Answer, Settings, Strategy};
//!
//! let words = ["hamada".parse()?, "khaled".parse()?];
//! let mut engine = Engine::new(vec![0; memory_wanted(2, 6, Strategy::Best) as usize], []);
//! let mut ask = |request: Request| engine.handle(&request.into());
//! ask(Request::Start { words: 2, letters: 6, strategy: Strategy::Best });
//! for batch in WordBatch::split(&words) {
//!     ask(Request::Words(batch));
//! }
//! ask(Request::NewGame { settings: Settings::new(10), secret: Some(words[1]) });
//!
//! let reply = ask(Request::Guess(Some(words[0])));
//! let engine::Reply::GuessWord(Reply::Answered { turn, candidates, .. }) = reply else { panic!() };
//! assert_eq!((turn.answer, candidates), (Answer::Matches(0), 1));
//! # Ok::<(), parlor_core::WordError>(())
//! ```

mod game;
mod message;

pub use message::{Branches, Breach, Places, Reply, Request};

use super::session::{Context, Outcome, Session};
use super::{Fault, WordBatch};
use crate::guess_word::{ListError, ListState, Solver, Strategy, WordList};
use crate::{OutOfMemory, Search};
use game::Game;

/// The fewest bytes with which an engine plays this strategy on such a list.
pub const fn memory_needed(words: u16, letters: u8, strategy: Strategy) -> u64 {
    WordList::memory_needed(words, letters) + Solver::memory_needed(words, letters, strategy)
}

/// The bytes beyond which it plays no better and no faster.
pub const fn memory_wanted(words: u16, letters: u8, strategy: Strategy) -> u64 {
    WordList::memory_needed(words, letters) + Solver::memory_wanted(words, letters, strategy)
}

/// The list stands first in the memory, and the solver has the rest.
#[derive(Default)]
pub(super) struct State {
    list: Option<ListState>,
    game: Option<Game>,
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn handle(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        if let Request::Start { words, letters, strategy } = *request {
            return self.start(context.memory, words, letters, strategy);
        }
        let state = self.list.ok_or(Fault::OutOfOrder)?;
        let taken = state.memory_needed();
        let (front, rest) =
            context.memory.split_at_mut_checked(taken as usize).ok_or(Fault::OutOfOrder)?;
        let mut list = WordList::resume(front, state)?;
        let outcome = match (request, &mut self.game) {
            (Request::Words(batch), _) => {
                let reply = add_words(&mut list, batch);
                self.list = Some(list.suspend());
                reply.map(Search::Done)
            }
            (Request::NewGame { settings, secret }, game) if list.is_full() => {
                Game::start(game, rest, &list, *settings, secret.as_ref()).map(Search::Done)
            }
            (_, Some(game)) => game.handle(rest, &list, context.slice, request),
            (_, None) => Err(Fault::OutOfOrder),
        };
        outcome.map_err(|fault| match fault {
            Fault::OutOfMemory(lack) => {
                OutOfMemory::new(taken + lack.needed(), taken + lack.available()).into()
            }
            fault => fault,
        })
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        // The solver keeps its place, so asking again goes on from there.
        let is_hint = self.game.as_ref().is_some_and(Game::is_hinting);
        self.handle(context, if is_hint { &Request::Hint } else { &Request::Guess(None) })
    }

    fn memory_used(&self) -> u64 {
        self.list.map_or(0, ListState::memory_needed)
            + self.game.as_ref().map_or(0, Game::memory_used)
    }
}

impl State {
    fn start(
        &mut self,
        memory: &mut [u8],
        words: u16,
        letters: u8,
        strategy: Strategy,
    ) -> Outcome<Reply> {
        let (needed, available) = (memory_needed(words, letters, strategy), memory.len() as u64);
        if WordList::allows(words, letters) && available < needed {
            return Err(OutOfMemory::new(needed, available).into());
        }
        let list = WordList::new(memory, words, letters).map_err(|_| Fault::OutOfRange)?;
        *self = Self { list: Some(list.suspend()), game: None };
        Ok(Search::Done(Reply::Ready))
    }
}

fn add_words(list: &mut WordList<'_>, batch: &WordBatch) -> Result<Reply, Fault> {
    let before = list.suspend();
    for word in batch.words() {
        let refusal = match word.map(|word| list.push(&word)) {
            Ok(Ok(())) => continue,
            Ok(Err(ListError::Full)) => Err(Fault::OutOfOrder),
            Ok(Err(error)) => Ok(Reply::Rejected(Breach::List(error))),
            Err(_) => Err(Fault::OutOfRange),
        };
        list.roll_back(before);
        return refusal;
    }
    Ok(Reply::Ready)
}
