//! Answers the [`table`](super::table) requests. The memory holds any uploaded words, and then the
//! game's table.

use super::session::{Context, Outcome, Session};
use super::table::{Packed, Reply, Request};
use super::words::Words;
use super::{Fault, WordSource};
use crate::dictionary::Header;
use crate::play::{self, Table, Turn};
use crate::{Progress, Search};

/// A game in play between two requests.
pub(super) struct InPlay<P> {
    state: play::State<P>,
    words: Words,
    /// The memory that it was opened in. A hello lifts any limit, and must not move the tables.
    memory: usize,
    /// Whose move the last request searches for. Of the others, only an undo can outlast a slice.
    searching: Option<Turn>,
}

impl<P: play::Game> Session for InPlay<P> {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let Request::Open(source) = *request else { return Ok(None) };
        Ok(Some(Self::new(words(context, source, P::MEMORY_BYTES)?, context.memory.len())))
    }

    fn answer(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let mut result = Packed::EMPTY;
        match request {
            Some(Request::Open(_) | Request::Image(_)) => load(&mut self.words, context, request),
            None if !self.words.is_ready() => load(&mut self.words, context, None),
            _ => conclude(self.play(context, request, &mut result), &result),
        }
    }

    fn memory_used(&self) -> u64 {
        (self.words.memory_used() + P::MEMORY_BYTES) as u64
    }
}

impl<P: play::Game> InPlay<P> {
    pub(super) const fn new(words: Words, memory: usize) -> Self {
        Self { state: play::State::Empty, words, memory, searching: None }
    }

    pub(super) fn table<'a>(
        &'a mut self,
        memory: &'a mut [u8],
        flash: &'a [u8],
    ) -> Result<Table<'a, P>, Fault> {
        let (words, memory) = self.words.split(&mut memory[..self.memory], flash)?;
        Ok(Table::new(&mut self.state, memory, Some(words)))
    }

    /// Gives the turn after the request, or none after an error. `result` takes the move, the view
    /// or the error.
    fn play(
        &mut self,
        context: Context<'_>,
        request: Option<&Request>,
        result: &mut Packed,
    ) -> Outcome<Option<Turn>> {
        let Context { memory, flash, steps } = context;
        let searching = request.map_or(self.searching, |request| match request {
            Request::Think => Some(Turn::Machine),
            Request::Hint => Some(Turn::Person),
            _ => None,
        });
        self.searching = searching;
        let table = &mut self.table(memory, flash)?;
        if request.is_some() {
            // A hello may have cut an undo short.
            table.catch_up(&mut { u32::MAX });
        }
        let done = match (searching, request) {
            (Some(turn), _) => match &table.search(turn, steps) {
                Ok(Search::Working(progress)) => return Ok(Search::Working(*progress)),
                Ok(Search::Done(found)) => {
                    result.set(found);
                    Ok(())
                }
                Err(error) => Err(*error),
            },
            (_, Some(request)) => call(table, request, steps, result).ok_or(Fault::OutOfRange)?,
            (None, None) => Ok(()),
        };
        if !table.catch_up(steps) {
            return Ok(Search::Working(Progress::new(0, 0)));
        }
        Ok(Search::Done(done.map_err(|error| result.set(&error)).ok().map(|()| table.turn())))
    }
}

// What is the same for all games stands apart, so that a small flash holds one copy of it.

/// The words of a table that takes `bytes` beside them.
#[inline(never)]
fn words(context: &Context<'_>, source: Option<WordSource>, bytes: usize) -> Result<Words, Fault> {
    context.require(bytes as u64 + source.map_or(0, WordSource::memory_needed))?;
    let none = Words::checked(Header::default());
    Ok(source.map_or(none, |source| Words::new(source, context.flash)))
}

#[inline(never)]
fn load(words: &mut Words, mut context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
    if let Some(Request::Image(piece)) = request {
        words.receive(context.memory, piece)?;
    }
    let reply = |is_sound| if is_sound { Reply::Ready } else { Reply::NoDictionary };
    Ok(words.check(&mut context).map(reply))
}

#[inline(never)]
fn conclude(outcome: Outcome<Option<Turn>>, result: &Packed) -> Outcome<Reply> {
    Ok(outcome?.map(|turn| match turn {
        Some(turn) => Reply::Done(turn, result.clone()),
        None => Reply::Error(result.clone()),
    }))
}

/// Carries out a request that needs no search, unless its argument is none of the game's.
// Never inlined, so that its locals are not on the stack during a search.
#[inline(never)]
fn call<P: play::Game>(
    table: &mut Table<'_, P>,
    request: &Request,
    steps: &mut u32,
    result: &mut Packed,
) -> Option<play::Result<(), P>> {
    Some(match request {
        Request::Start(settings, seed) => table.start(settings.get().as_ref()?, *seed),
        Request::Play(made) => table.play(made.get().as_ref()?),
        Request::View(part) => view(table, part.get()?, result),
        _ => table.begin_undo(steps),
    })
}

// Never inlined, so that a view is not on the stack while a game begins.
#[inline(never)]
fn view<P: play::Game>(
    table: &mut Table<'_, P>,
    part: P::Part,
    result: &mut Packed,
) -> play::Result<(), P> {
    table.view(part).as_ref().map(|it| result.set(it)).map_err(|it| *it)
}
