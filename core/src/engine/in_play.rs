//! Answers the [`table`](super::table) requests. The memory holds any uploaded words, and then the
//! game's table.
//!
//! Only [`Call`] is compiled once for each game, which keeps five of them within a small flash.

use super::session::{Context, Outcome};
use super::table::{Packed, Reply, Request};
use super::words::Words;
use super::{AnyTable, Current, Fault, Game, Games, WordSource};
use crate::dictionary::{Dictionary, Header};
use crate::effort::StepsLeft;
use crate::play::{self, Table, Turn};
use crate::{Progress, Search};

/// What it costs at most to set a game up again, for an undo.
const STEPS_TO_BEGIN: usize = 900;

/// Finds a game's own state in that of any game.
pub(super) trait Listed: play::Game {
    fn find(any: &mut AnyTable) -> Option<&mut play::State<Self>>;
}

/// A game in play between two requests.
pub(super) struct InPlay {
    game: Game,
    state: AnyTable,
    words: Words,
    /// The memory that it was opened in. A hello lifts any limit, and must not move the tables.
    memory: usize,
    task: Task,
}

/// What `Continue` goes on with.
#[derive(Clone, Copy)]
enum Task {
    Think,
    Hint,
    /// Of the others, only an undo can take more than a slice.
    Other,
}

impl Current {
    pub(super) const fn is_for_table(&self, request: &super::Request) -> bool {
        use super::Request::{Continue, Table};
        matches!((self, request), (_, Table(..)) | (Self::InPlay(_), Continue))
    }

    // Never inlined, so that the fresh state's copy is not on the stack while it runs.
    #[inline(never)]
    pub(super) fn open(&mut self, game: Game, words: Words, memory: usize) {
        let state = AnyTable::empty(game);
        *self = Self::InPlay(InPlay { game, state, words, memory, task: Task::Think });
    }

    #[inline(never)]
    pub(super) fn at_table<G: Games>(
        &mut self,
        context: Context<'_>,
        request: &super::Request,
    ) -> Outcome<Reply> {
        if let super::Request::Table(game, Request::Open(source)) = *request {
            context
                .require(game.table_bytes() as u64 + source.map_or(0, WordSource::memory_needed))?;
            let none = Words::checked(Header::default());
            let words = source.map_or(none, |source| Words::new(source, context.flash));
            self.open(game, words, context.memory.len());
        }
        let Self::InPlay(table) = self else { return Err(Fault::OutOfOrder) };
        match request {
            super::Request::Table(game, _) if *game != table.game => Err(Fault::OutOfOrder),
            super::Request::Table(_, request) => table.answer::<G>(context, request),
            _ if !table.words.is_ready() => Ok(table.check_words(context)),
            _ => table.call::<G>(context, None),
        }
    }
}

impl InPlay {
    pub(super) fn table<'a, P: Listed>(
        &'a mut self,
        memory: &'a mut [u8],
        flash: &'a [u8],
    ) -> Option<Table<'a, P>> {
        let (words, memory) = self.words.split(&mut memory[..self.memory], flash).ok()?;
        let mut table = Table::new(P::find(&mut self.state)?, memory, Some(words));
        table.catch_up(&mut { u32::MAX });
        Some(table)
    }

    pub(super) const fn memory_used(&self) -> u64 {
        (self.words.memory_used() + self.game.table_bytes()) as u64
    }

    fn answer<G: Games>(&mut self, context: Context<'_>, request: &Request) -> Outcome<Reply> {
        if let Request::Image(piece) = request {
            self.words.receive(context.memory, piece)?;
        }
        if let Request::Open(_) | Request::Image(_) = request {
            return Ok(self.check_words(context));
        }
        self.task = match request {
            Request::Think => Task::Think,
            Request::Hint => Task::Hint,
            _ => Task::Other,
        };
        self.call::<G>(context, Some(request))
    }

    /// Starts `request`, or goes on with the task.
    fn call<G: Games>(
        &mut self,
        context: Context<'_>,
        request: Option<&Request>,
    ) -> Outcome<Reply> {
        let Context { memory, flash, steps } = context;
        let (words, memory) = self.words.split(&mut memory[..self.memory], flash)?;
        let mut result = Packed::EMPTY;
        let call = Call { memory, words, request, task: self.task, steps, result: &mut result };
        Ok(self.state.answer::<G>(call)?.map(|turn| match turn {
            Some(turn) => Reply::Done(turn, result),
            None => Reply::Error(result),
        }))
    }

    fn check_words(&mut self, mut context: Context<'_>) -> Search<Reply> {
        let reply = |is_sound| if is_sound { Reply::Ready } else { Reply::NoDictionary };
        self.words.check(&mut context).map(reply)
    }
}

/// A request on its way to a game's [`Table`].
pub(super) struct Call<'a> {
    memory: &'a mut [u8],
    words: Dictionary<'a>,
    request: Option<&'a Request>,
    task: Task,
    steps: &'a mut u32,
    /// Takes the move, the view or the error.
    result: &'a mut Packed,
}

/// The turn after a [`Call`], or none after an error.
pub(super) type Answer = Outcome<Option<Turn>>;

impl Call<'_> {
    #[inline(never)]
    pub(super) fn make<P: play::Game>(self, state: &mut play::State<P>) -> Answer {
        let Self { memory, words, request, task, steps, result } = self;
        let table = &mut Table::new(state, memory, Some(words));
        if request.is_some() {
            // A hello may have cut an undo short.
            table.catch_up(&mut { u32::MAX });
        }
        let done = match task {
            Task::Think | Task::Hint => {
                let search =
                    if let Task::Hint = task { Table::hint_within } else { Table::think_within };
                match &search(table, steps) {
                    Ok(Search::Working(progress)) => return Ok(Search::Working(*progress)),
                    Ok(Search::Done(found)) => {
                        result.set(found);
                        Ok(())
                    }
                    Err(error) => Err(*error),
                }
            }
            Task::Other => {
                let done = match request {
                    Some(Request::Start(settings, seed)) => start(table, settings, *seed),
                    Some(Request::Play(made)) => make_move(table, made),
                    Some(Request::View(part)) => view(table, part, result),
                    Some(_) => Some(table.begin_undo().inspect(|()| steps.spend(STEPS_TO_BEGIN))),
                    None => Some(Ok(())),
                };
                if !table.catch_up(steps) {
                    return Ok(Search::Working(Progress::new(0, 0)));
                }
                done.ok_or(Fault::OutOfRange)?
            }
        };
        Ok(Search::Done(done.map_err(|error| result.set(&error)).ok().map(|()| table.turn())))
    }
}

// These give nothing if their argument is none of the game's. None is inlined, so that the stack
// holds the locals of one alone.

#[inline(never)]
fn start<P: play::Game>(
    table: &mut Table<'_, P>,
    settings: &Packed,
    seed: u64,
) -> Option<play::Result<(), P>> {
    Some(table.start(settings.get().as_ref()?, seed))
}

#[inline(never)]
fn make_move<P: play::Game>(
    table: &mut Table<'_, P>,
    made: &Packed,
) -> Option<play::Result<(), P>> {
    Some(table.play(made.get().as_ref()?))
}

#[inline(never)]
fn view<P: play::Game>(
    table: &mut Table<'_, P>,
    part: &Packed,
    result: &mut Packed,
) -> Option<play::Result<(), P>> {
    Some(table.view(part.get()?).as_ref().map(|view| result.set(view)).map_err(|error| *error))
}
