//! The engine. It answers the shared requests itself, and hands the others to their game.

use core::marker::PhantomData;

use super::in_play::InPlay;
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
    pub(crate) games: GameSet,
    current: Current,
    /// Whether the last game request is still to be answered.
    working: bool,
    memory_limit: Option<u64>,
    peak_memory: u64,
    slice: u32,
    steps: u64,
    linked: PhantomData<fn() -> G>,
}

crate::arena::debug_by!(Engine<M, F, G>, working);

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
        Engine {
            memory,
            flash,
            games: const { GameSet::of(G::LIST) },
            current: Current::None,
            working: false,
            memory_limit: None,
            peak_memory: 0,
            slice: Self::DEFAULT_SLICE,
            steps: 0,
            linked: PhantomData,
        }
    }
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>, G: Games> Engine<M, F, G> {
    /// Acts as if it lacked `game`, for a choice made at run time. This saves no flash.
    #[must_use]
    pub const fn without(mut self, game: Game) -> Self {
        self.games = self.games.without(game);
        self
    }

    /// Sets how many steps a request may take before it answers [`Reply::Working`].
    #[must_use]
    pub const fn with_slice(mut self, steps: u32) -> Self {
        self.slice = if steps == 0 { 1 } else { steps };
        self
    }

    /// The flash that it was given.
    pub fn flash(&self) -> &[u8] {
        self.flash.as_ref()
    }

    /// Ends any game, and lends the memory and the flash, so that they can be changed for others.
    pub fn refit(&mut self) -> (&mut M, &mut F) {
        self.reset(None);
        (&mut self.memory, &mut self.flash)
    }

    /// Answers any request, in any order, within about one slice of steps.
    pub fn handle(&mut self, request: &Request) -> Reply {
        match *request {
            Request::Reset { memory_limit } => {
                self.reset(memory_limit);
                Reply::Usage(self.usage())
            }
            Request::Usage => Reply::Usage(self.usage()),
            Request::Steps => Reply::Steps(self.steps),
            _ if !self.games.serves(request) => Reply::Refused(Fault::AbsentGame),
            _ if self.working != matches!(request, Request::Continue) => {
                Reply::Refused(Fault::OutOfOrder)
            }
            _ => self.run_slice(request),
        }
    }

    /// Ends any game, and sets up an empty table for `P`. Its words are those in flash, if any,
    /// and this reads all of them to check them.
    pub fn open<P: Served>(&mut self) -> Option<Table<'_, P>> {
        let words = Dictionary::new(self.flash()).map_or(Header::default(), |words| words.header());
        self.reset(None);
        self.current = P::hold(InPlay::new(Words::checked(words), self.memory.as_mut().len()));
        self.table()
    }

    /// The table of the game in play, if that is `P`, whether a request or [`Self::open`] set it up.
    ///
    /// So buttons and a host can take turns with one game. [`super::table`] has an example.
    pub fn table<P: Served>(&mut self) -> Option<Table<'_, P>> {
        let game = P::find(&mut self.current)?;
        let mut table = game.table(self.memory.as_mut(), self.flash.as_ref()).ok()?;
        table.catch_up(&mut { u32::MAX });
        Some(table)
    }

    /// Makes ready for a new host. A game in play goes on, since it may be the buttons'.
    pub(crate) fn restart(&mut self) -> Usage {
        if !matches!(self.current, Current::Play(_)) {
            self.current = Current::None;
        }
        (self.working, self.memory_limit, self.steps) = (false, None, 0);
        self.usage()
    }

    fn run_slice(&mut self, request: &Request) -> Reply {
        let (available, mut steps_left) = (self.usage().available as usize, self.slice);
        let memory = &mut self.memory.as_mut()[..available];
        let context = Context { memory, flash: self.flash.as_ref(), steps: &mut steps_left };
        if let Err(fault) = self.current.open::<G>(&context, request) {
            return Reply::Refused(fault);
        }
        let reply = self.current.answer::<G>(context, request, &mut self.peak_memory);
        self.working = matches!(reply, Reply::Working(_));
        self.steps += u64::from(self.slice - if self.working { 0 } else { steps_left });
        reply
    }

    fn reset(&mut self, memory_limit: Option<u64>) {
        (self.current, self.working, self.memory_limit) = (Current::None, false, memory_limit);
    }

    fn usage(&mut self) -> Usage {
        let whole = self.memory.as_mut().len() as u64;
        Usage { available: self.memory_limit.unwrap_or(whole).min(whole), peak: self.peak_memory }
    }
}
