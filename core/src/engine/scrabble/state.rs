//! Receives a game, and lays it out in the memory: the uploaded image, the board, then the player.
//!
//! No handler is inlined, so that the stack holds the locals of one alone.

use super::player::{self, Parts};
use super::{Reply, Request, Role};
use crate::Search;
use crate::arena::{Arena, Footprint};
use crate::dictionary::Dictionary;
use crate::engine::session::{Context, Outcome, Session};
use crate::engine::words::Words;
use crate::engine::{Fault, WordSource};
use crate::scrabble::{Board, Indexing, Player, PlayerState, Rack, Settings, Shape};

/// The least memory in which an engine takes this game, with its dictionary from `words`.
pub fn memory_needed(shape: Shape, dictionary: &Dictionary<'_>, words: WordSource) -> u64 {
    words.memory_needed() + with_board(shape, Player::memory_needed(shape, dictionary))
}

/// The memory in which an engine plays this game best.
pub fn memory_wanted(
    shape: Shape,
    dictionary: &Dictionary<'_>,
    words: WordSource,
    settings: Settings,
) -> u64 {
    words.memory_needed() + with_board(shape, Player::memory_wanted(shape, dictionary, settings))
}

/// The memory of a board, when a player takes `bytes` of what is left once that is ready.
fn with_board(shape: Shape, bytes: u64) -> u64 {
    Board::memory_needed(shape).max(Board::footprint(Footprint::EMPTY, shape).bytes() + bytes)
}

#[derive(Default)]
pub(in crate::engine) struct State(Option<Game>);

struct Game {
    shape: Shape,
    source: WordSource,
    words: Words,
    phase: Phase,
    /// What the player has used of the memory.
    used: u64,
}

enum Phase {
    /// With how many squares and edges have come.
    Loading(Settings, usize),
    IndexingEdges(Settings, Indexing),
    /// With the rack of the last [`Request::NextMove`].
    Playing(PlayerState, Rack),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn admit(context: &Context<'_>, request: &Request) -> Result<(), Fault> {
        let Request::Begin { shape, words, .. } = *request else { return Err(Fault::OutOfOrder) };
        // Before an uploaded image has come, this is a lower bound.
        let sizes = Words::new(words, context.flash).sizes();
        context.require(sizes.map_or(0, |sizes| memory_needed(shape, &sizes, words)))
    }

    fn handle(&mut self, mut context: Context<'_>, request: &Request) -> Outcome<Reply> {
        match (request, &mut self.0) {
            (_, Some(game @ Game { phase: Phase::Playing(..), .. }))
                if !matches!(request, Request::Begin { .. }) =>
            {
                return game.play(context, Some(request));
            }
            _ => self.receive(&mut context, request)?,
        }
        self.resume(context)
    }

    fn resume(&mut self, context: Context<'_>) -> Outcome<Reply> {
        let game = self.0.as_mut().ok_or(Fault::OutOfOrder)?;
        if let Phase::Playing(..) = game.phase {
            game.play(context, None)
        } else {
            game.prepare(context)
        }
    }

    fn memory_used(&self) -> u64 {
        let game = self.0.as_ref().filter(|game| game.words.is_ready());
        game.map_or(0, |game| game.source.memory_needed() + with_board(game.shape, game.used))
    }
}

impl State {
    /// Takes a piece of the game. One that is refused changes nothing.
    #[inline(never)]
    fn receive(&mut self, context: &mut Context<'_>, request: &Request) -> Result<(), Fault> {
        if let Request::Begin { shape, words: source, role: Role::Player(settings) } = *request {
            Self::admit(context, request)?;
            let (words, phase) = (Words::new(source, context.flash), Phase::Loading(settings, 0));
            self.0 = Some(Game { shape, source, words, phase, used: 0 });
            return Ok(());
        }
        let game = self.0.as_mut().ok_or(Fault::OutOfOrder)?;
        let Phase::Loading(settings, received) = game.phase else { return Err(Fault::OutOfOrder) };
        if let Request::Image(piece) = request {
            return game.words.receive(context.memory, piece);
        }
        let (shape, nodes) = (game.shape, game.shape.node_count());
        let mut board = game.parts(context.memory, context.flash)?.board;
        let count = match request {
            Request::Squares(squares) if received < nodes => {
                board.set_squares(received, squares).map(|()| squares.len())
            }
            Request::Edges(edges) if received >= nodes => {
                board.set_edges(received - nodes, edges).map(|()| edges.len())
            }
            _ => return Err(Fault::OutOfOrder),
        };
        let received = received + count.map_err(|_| Fault::OutOfRange)?;
        game.phase = if received < nodes + if shape.is_line() { 0 } else { shape.edge_count() } {
            Phase::Loading(settings, received)
        } else {
            Phase::IndexingEdges(settings, Indexing::default())
        };
        Ok(())
    }
}

impl Game {
    /// Does the long work that the last piece of an image or of a board calls for.
    #[inline(never)]
    fn prepare(&mut self, mut context: Context<'_>) -> Outcome<Reply> {
        let Phase::IndexingEdges(settings, ref mut at) = self.phase else {
            let checked = self.words.check(&mut context);
            if let (Search::Done(_), Some(sizes)) = (checked, self.words.sizes()) {
                let fits = context.require(memory_needed(self.shape, &sizes, self.source));
                fits.inspect_err(|_| self.words = Words::default())?;
            }
            return Ok(
                checked.map(|sound| if sound { Reply::Accepted } else { Reply::NoDictionary })
            );
        };
        let arena = &mut Arena::new(self.words.split(context.memory, context.flash)?.1, 0)?;
        let indexed = Board::carve(arena, self.shape)?.index_edges(arena, at, context.steps)?;
        if indexed == Search::Done(()) {
            let Parts { dictionary, board, rest } = self.parts(context.memory, context.flash)?;
            let state = Player::new(rest, board, dictionary, settings)?.suspend();
            (self.phase, self.used) =
                (Phase::Playing(state, Rack::default()), state.strategy.memory_used());
        }
        Ok(indexed.map(|()| Reply::Accepted))
    }

    /// Starts `request` in a game that has begun, or resumes the last one.
    fn play(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Context { memory, flash, steps } = context;
        let parts = self.parts(memory, flash)?;
        let Phase::Playing(state, rack) = &mut self.phase else { return Err(Fault::OutOfOrder) };
        player::ask(parts, state, rack, request, steps)
    }

    fn parts<'m>(&self, memory: &'m mut [u8], flash: &'m [u8]) -> Result<Parts<'m>, Fault> {
        let (dictionary, memory) = self.words.split(memory, flash)?;
        let arena = &mut Arena::new(memory, 0)?;
        let board = Board::carve(arena, self.shape)?;
        Ok(Parts { dictionary, board, rest: arena.take(arena.room_for::<u8>())? })
    }
}
