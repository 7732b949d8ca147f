//! The engine. It answers the shared requests itself, and hands the others to their game.

use core::fmt;
use core::marker::PhantomData;

use super::session::Context;
use super::table::Served;
use super::words::Words;
use super::{AllGames, Current, Fault, Game, GameSet, Games, Reply, Request, Usage};
use crate::dictionary::{Dictionary, Header};
use crate::play::Table;

/// Answers requests for the games `G` in the memory `M`, with `F` as its read-only flash.
///
/// The flash holds a dictionary image, or nothing. On a small chip, pass both by reference:
/// an array that is passed by value is copied through the stack, or is stored in flash as part
/// of a static engine.
// The games align their tables by address, so a move must not change that of an owned array mod 8.
#[repr(align(8))]
pub struct Engine<M, F, G = AllGames> {
    memory: M,
    flash: F,
    state: State,
    linked: PhantomData<fn() -> G>,
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>> Engine<M, F> {
    /// The steps between two [`Reply::Working`], unless [`Self::with_slice`] says otherwise.
    pub const DEFAULT_SLICE: u32 = 100_000;

    /// An engine that has every game, and none in progress.
    pub const fn new(memory: M, flash: F) -> Self {
        Self::only(memory, flash)
    }

    /// An engine that has only the games `G`. The others are not linked, nor are their codecs.
    ///
    /// ```
    /// use parlor_core::engine::{Engine, Fault, Game, Games, Reply, killer_word};
    ///
    /// struct Badge;
    ///
    /// impl Games for Badge {
    ///     const LIST: &[Game] = &[Game::Battleship, Game::GuessWord];
    /// }
    ///
    /// # let (memory, flash) = (&mut [0; 0], &[0; 0]);
    /// let mut engine = Engine::only::<Badge>(memory, flash);
    /// let reply = engine.handle(&killer_word::Request::OpenFlash(0).into());
    /// assert_eq!(reply, Reply::Refused(Fault::AbsentGame));
    /// ```
    pub const fn only<G: Games>(memory: M, flash: F) -> Engine<M, F, G> {
        let state = State {
            games: const { GameSet::of(G::LIST) },
            current: Current::None,
            working: false,
            memory_limit: None,
            peak_memory: 0,
            slice: Self::DEFAULT_SLICE,
            steps: 0,
        };
        Engine { memory, flash, state, linked: PhantomData }
    }
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>, G: Games> Engine<M, F, G> {
    /// Acts as if it lacked `game`, for a choice made at run time. This saves no flash.
    #[must_use]
    pub const fn without(mut self, game: Game) -> Self {
        self.state.games = self.state.games.without(game);
        self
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
        self.state.handle::<G>(self.memory.as_mut(), self.flash.as_ref(), request)
    }

    /// Ends any game, and sets up an empty table for `P`. Its words are those in flash, if any,
    /// and this reads all of them to check them.
    pub fn open<P: Served>(&mut self) -> Option<Table<'_, P>> {
        let words = Dictionary::new(self.flash()).map_or(Header::default(), |words| words.header());
        self.state.reset(None);
        self.state.current.open(P::GAME, Words::checked(words), self.memory.as_mut().len());
        self.table()
    }

    /// The table of the game in play, if that is `P`, whether a request or [`Self::open`] set it up.
    ///
    /// So buttons and a host can take turns with one game. [`super::table`] has an example.
    pub fn table<P: Served>(&mut self) -> Option<Table<'_, P>> {
        let Current::InPlay(game) = &mut self.state.current else { return None };
        game.table(self.memory.as_mut(), self.flash.as_ref())
    }

    pub(crate) const fn games(&self) -> GameSet {
        self.state.games
    }

    /// Makes ready for a new host. A game in play goes on, since it may be the buttons'.
    pub(crate) fn restart(&mut self) -> Usage {
        if !matches!(self.state.current, Current::InPlay(_)) {
            self.state.current = Current::None;
        }
        (self.state.working, self.state.memory_limit, self.state.steps) = (false, None, 0);
        self.state.usage(self.memory.as_mut())
    }
}

impl<M, F, G> fmt::Debug for Engine<M, F, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Engine").field("working", &self.state.working).finish_non_exhaustive()
    }
}

/// All of the engine that does not depend on who owns the memory.
struct State {
    games: GameSet,
    current: Current,
    /// Whether the last game request is still to be answered.
    working: bool,
    memory_limit: Option<u64>,
    peak_memory: u64,
    slice: u32,
    steps: u64,
}

impl State {
    fn handle<G: Games>(&mut self, memory: &mut [u8], flash: &[u8], request: &Request) -> Reply {
        match *request {
            Request::Reset { memory_limit } => {
                self.reset(memory_limit);
                Reply::Usage(self.usage(memory))
            }
            Request::Usage => Reply::Usage(self.usage(memory)),
            Request::Steps => Reply::Steps(self.steps),
            _ if request.game().is_some_and(|game| !self.games.contains(game)) => {
                Reply::Refused(Fault::AbsentGame)
            }
            _ if self.working != matches!(request, Request::Continue) => {
                Reply::Refused(Fault::OutOfOrder)
            }
            _ => self.run_slice::<G>(memory, flash, request),
        }
    }

    fn run_slice<G: Games>(&mut self, memory: &mut [u8], flash: &[u8], request: &Request) -> Reply {
        let available = self.usage(memory).available() as usize;
        let (memory, mut steps_left) = (&mut memory[..available], self.slice);
        let context = Context { memory, flash, steps: &mut steps_left };
        let reply = self.current.answer::<G>(context, request);

        self.working = matches!(reply, Reply::Working(_));
        self.peak_memory = self.peak_memory.max(self.current.memory_used::<G>());
        self.steps += u64::from(self.slice - if self.working { 0 } else { steps_left });
        reply
    }

    fn reset(&mut self, memory_limit: Option<u64>) {
        (self.current, self.working, self.memory_limit) = (Current::None, false, memory_limit);
    }

    fn usage(&self, memory: &[u8]) -> Usage {
        Usage::new(self.memory_limit.unwrap_or(u64::MAX).min(memory.len() as u64), self.peak_memory)
    }
}
