//! Answers Guess the Word's requests.
//!
//! A list in memory stands first, and its solver has the rest. A list in flash leaves all of it.
//!
//! The search runs deep on a chip's small stack. So the handlers above it share one [`Reply`],
//! which is [`Reply::Ready`] unless they change it, and those with large locals are never inlined.

use super::game::{GameSession, reject};
use super::load::Load;
use super::{Breach, Reply, Request, memory_needed};
use crate::dictionary::{Check, Dictionary, Header, Walk};
use crate::engine::Fault;
use crate::engine::session::{Context, Outcome, Session};
use crate::guess_word::{
    InPlaceGame, InPlaceSolver, InPlaceState, ListState, Settings, Solver, SolverState, Strategy,
    WordList,
};
use crate::{OutOfMemory, Progress, Search, Word};

#[derive(Default)]
pub(in crate::engine) struct State {
    stage: Stage,
    memory_used: u64,
}

/// The sizes of a list, and a strategy that must fit beside it.
#[derive(Clone, Copy)]
struct Order {
    words: u16,
    letters: u8,
    strategy: Strategy,
}

#[derive(Default)]
enum Stage {
    #[default]
    Empty,
    Checking(Check, Order),
    Loading(ListState, Load),
    InMemory(ListState, Option<(SolverState, GameSession)>),
    InFlash(Header, Order, Option<(InPlaceState, GameSession)>),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let available = context.memory.len() as u64;
        let fits = match *request {
            Request::Start { words, letters, strategy } => {
                Order { words, letters, strategy }.fit(available)
            }
            Request::OpenFlash { digest, words, letters, strategy } => {
                let order = Order { words, letters, strategy };
                let is_there = Check::with_digest(context.flash, digest).is_some();
                let fit = || order.fit(available).or_else(|_| order.fit_in_place(available));
                if is_there { fit() } else { Ok(()) }
            }
            _ => return Ok(None),
        };
        fits.map(|()| Some(Self::default()))
    }

    fn answer(&mut self, context: Context<'_>, mut request: Option<&Request>) -> Outcome<Reply> {
        if let Some(first) = request
            && !self.begin(context.memory, context.flash, first)?
        {
            request = None;
        }
        let mut reply = Reply::Ready;
        Ok(self.work(context, request, &mut reply)?.map(|()| reply))
    }

    fn memory_used(&self) -> u64 {
        self.memory_used
    }
}

impl Order {
    /// Why a list of these sizes cannot be held in so many bytes, if it cannot.
    fn fit(self, available: u64) -> Result<(), Fault> {
        let needed = memory_needed(self.words, self.letters, self.strategy);
        if !WordList::allows(self.words, self.letters) {
            Err(Fault::OutOfRange)
        } else if available < needed {
            Err(OutOfMemory::new(needed, available).into())
        } else {
            Ok(())
        }
    }

    /// As [`Self::fit`], for a list that may stay in flash.
    fn fit_in_place(self, available: u64) -> Result<(), Fault> {
        let needed = InPlaceSolver::memory_needed();
        if self.strategy != Strategy::Best || !WordList::allows(self.words.min(1), self.letters) {
            self.fit(available)
        } else if available < needed {
            Err(OutOfMemory::new(needed, available).into())
        } else {
            Ok(())
        }
    }
}

impl State {
    /// Starts a request about the list. True if it is one for the game instead.
    #[inline(never)]
    fn begin(&mut self, memory: &mut [u8], flash: &[u8], request: &Request) -> Result<bool, Fault> {
        self.stage = match (request, &self.stage) {
            (&Request::Start { words, letters, strategy }, _) => {
                Stage::InMemory(self.make_list(memory, Order { words, letters, strategy })?, None)
            }
            (&Request::OpenFlash { digest, words, letters, strategy }, _) => {
                let order = Order { words, letters, strategy };
                let check = Check::with_digest(flash, digest);
                check.map_or(Stage::Empty, |check| Stage::Checking(check, order))
            }
            (Request::Words(batch), &Stage::InMemory(before, None)) => {
                Stage::Loading(before, Load::Batch { batch: batch.clone(), before, taken: 0 })
            }
            // Only a full list has a game, and it takes no more words.
            (Request::Words(batch), Stage::InMemory(..)) if batch.words().next().is_none() => {
                return Ok(true);
            }
            (Request::Words(_), _) | (_, Stage::Empty) => return Err(Fault::OutOfOrder),
            _ => return Ok(true),
        };
        Ok(false)
    }

    fn make_list(&mut self, memory: &mut [u8], order: Order) -> Result<ListState, Fault> {
        order.fit(memory.len() as u64)?;
        let list =
            WordList::new(memory, order.words, order.letters).map_err(|_| Fault::OutOfRange)?;
        self.memory_used = list.state.memory_needed();
        Ok(list.state)
    }

    /// Starts a request of a game, or goes on with any request.
    fn work(
        &mut self,
        context: Context<'_>,
        request: Option<&Request>,
        reply: &mut Reply,
    ) -> Outcome<()> {
        let Context { memory, flash, steps, .. } = context;
        if let Stage::Checking(check, order) = &mut self.stage {
            let (order, checked) = (*order, check.advance(flash, steps));
            if let Ok(Search::Working(progress)) = checked {
                return Ok(Search::Working(progress));
            }
            self.stage = Stage::Empty;
            if let Ok(Search::Done(header)) = checked {
                self.open_flash(memory, &Dictionary::resume(flash, header), order);
            }
        }
        match &mut self.stage {
            Stage::Empty | Stage::Checking(..) => {
                *reply = Reply::NoDictionary;
                Ok(Search::Done(()))
            }
            Stage::Loading(state, load) => {
                let list = &mut WordList::resume(memory, *state)?;
                let outcome = load.run(list, flash, steps);
                *state = list.state;
                if !matches!(outcome, Ok(Search::Working(_))) {
                    self.stage = Stage::InMemory(list.state, None);
                }
                Ok(match outcome? {
                    Search::Done(Some(error)) => reject(reply, Breach::List(error)),
                    search => search.map(|_| ()),
                })
            }
            Stage::InMemory(list, game) => {
                let (list, rest) = WordList::resume_in_front(memory, *list)?;
                let outcome = match new_game(request).filter(|_| list.is_full()) {
                    Some(terms) => {
                        start_in_memory(rest, &list, game, terms, &mut self.memory_used, reply)
                    }
                    None => play_in_memory(rest, &list, game, request, steps, reply),
                };
                outcome.map_err(|fault| match fault {
                    Fault::OutOfMemory(lack) => list.whole_lack(lack).into(),
                    fault => fault,
                })
            }
            Stage::InFlash(header, order, game) => {
                self.memory_used =
                    InPlaceSolver::memory_wanted(order.letters).min(memory.len() as u64);
                play_in_flash(
                    memory,
                    Dictionary::resume(flash, *header),
                    *order,
                    game,
                    request,
                    steps,
                    reply,
                )
            }
        }
    }

    /// Copies the list into memory if it fits, since the solver there is the stronger one.
    #[inline(never)]
    fn open_flash(&mut self, memory: &mut [u8], dictionary: &Dictionary<'_>, order: Order) {
        let (header, letters) = (dictionary.header(), usize::from(order.letters));
        self.stage = if let Ok(list) = self.make_list(memory, order) {
            Stage::Loading(list, Load::Flash(header, Walk::new(dictionary, letters..=letters)))
        } else {
            Stage::InFlash(header, order, None)
        };
    }
}

const fn new_game(request: Option<&Request>) -> Option<(Settings, Option<Word>)> {
    match request {
        Some(&Request::NewGame { settings, secret }) => Some((settings, secret)),
        _ => None,
    }
}

/// A new game that is refused leaves the old one as it was.
#[inline(never)]
fn start_in_memory(
    memory: &mut [u8],
    list: &WordList<'_>,
    game: &mut Option<(SolverState, GameSession)>,
    (settings, secret): (Settings, Option<Word>),
    memory_used: &mut u64,
    reply: &mut Reply,
) -> Outcome<()> {
    if secret.is_some_and(|secret| list.index_of(&secret).is_none()) {
        return Ok(reject(reply, Breach::SecretNotListed));
    }
    let solver = Solver::new(memory, list, settings)?;
    *game = Some((solver.state, GameSession::new(secret)));
    *memory_used = list.state.memory_needed() + solver.memory_used();
    Ok(Search::Done(()))
}

#[inline(never)]
fn play_in_memory(
    memory: &mut [u8],
    list: &WordList<'_>,
    game: &mut Option<(SolverState, GameSession)>,
    request: Option<&Request>,
    steps: &mut u32,
    reply: &mut Reply,
) -> Outcome<()> {
    let (state, game) = match (game, request) {
        (None, None) | (_, Some(Request::Words(_))) => return Ok(Search::Done(())),
        (game, _) => game.as_mut().ok_or(Fault::OutOfOrder)?,
    };
    let solver = &mut Solver::resume(memory, list, state)?;
    let outcome = game.handle(solver, request, steps, reply);
    *state = solver.state;
    outcome
}

#[inline(never)]
fn play_in_flash(
    memory: &mut [u8],
    dictionary: Dictionary<'_>,
    order: Order,
    game: &mut Option<(InPlaceState, GameSession)>,
    request: Option<&Request>,
    steps: &mut u32,
    reply: &mut Reply,
) -> Outcome<()> {
    if let Some((settings, secret)) = new_game(request) {
        Order { strategy: settings.strategy(), ..order }.fit_in_place(memory.len() as u64)?;
        let is_listed =
            |word: Word| word.len() == order.letters.into() && dictionary.contains(&word);
        if !secret.is_none_or(is_listed) {
            return Ok(reject(reply, Breach::SecretNotListed));
        }
        let state = InPlaceState::new(order.letters, settings.allowance(), settings.effort());
        *game = Some((state, GameSession::new(secret)));
    }
    let Some((state, rest)) = game else {
        return request.map_or(Ok(Search::Done(())), |_| Err(Fault::OutOfOrder));
    };
    let solver = &mut InPlaceGame::resume(memory, dictionary, state)?;
    if solver.state.candidate_count().is_some() {
        return rest.handle(solver, request, steps, reply);
    }
    // A new game first counts its words, which shows that their places fit the messages.
    if !solver.count(steps) {
        Ok(Search::Working(Progress::new(0, 0)))
    } else if solver.state.candidate_count() == Some(order.words.into()) {
        Ok(Search::Done(()))
    } else {
        *game = None;
        Err(Fault::OutOfRange)
    }
}
