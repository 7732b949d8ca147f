//! Receives a game, and lays it out in the memory: the uploaded image, the board, then the player.
//!
//! No handler is inlined, so that the stack holds the locals of one alone.

use super::{Moved, Reply, Request, Role, Thought};
use crate::Search;
use crate::arena::{Arena, Footprint};
use crate::dictionary::Dictionary;
use crate::engine::session::{Context, Outcome, Session};
use crate::engine::words::Words;
use crate::engine::{Fault, WordSource};
use crate::scrabble::{Board, Indexing, Player, Rack, Settings, Shape, StrategyState};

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

pub(in crate::engine) struct State {
    shape: Shape,
    source: WordSource,
    settings: Settings,
    words: Words,
    phase: Phase,
    /// What the player has used of the memory.
    used: u64,
}

enum Phase {
    /// With how many squares and edges have come.
    Loading(usize),
    IndexingEdges(Indexing),
    /// With the rack of the last [`Request::NextMove`].
    Playing(StrategyState, Rack),
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let Request::Begin { shape, words: source, role: Role::Player(settings) } = *request else {
            return Ok(None);
        };
        let words = Words::new(source, context.flash);
        // Before an uploaded image has come, this is a lower bound.
        context.require(words.sizes().map_or(0, |sizes| memory_needed(shape, &sizes, source)))?;
        Ok(Some(Self { shape, source, settings, words, phase: Phase::Loading(0), used: 0 }))
    }

    fn answer(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        match (&self.phase, request) {
            (Phase::Playing(..), _) => return self.play(context, request),
            (_, None | Some(Request::Begin { .. })) => {}
            (_, Some(Request::Image(piece))) => self.words.receive(context.memory, piece)?,
            (&Phase::Loading(received), Some(request)) => {
                let (_, mut board, _) = self.carve(context.memory, context.flash)?;
                self.phase = receive(&mut board, received, request)?;
            }
            _ => return Err(Fault::OutOfOrder),
        }
        self.prepare(context)
    }

    fn memory_used(&self) -> u64 {
        let used = self.source.memory_needed() + with_board(self.shape, self.used);
        if self.words.is_ready() { used } else { 0 }
    }
}

/// Takes the next piece of the board. One that is refused changes nothing.
fn receive(board: &mut Board<'_>, received: usize, request: &Request) -> Result<Phase, Fault> {
    let (shape, nodes) = (board.shape(), board.shape().node_count());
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
    let is_whole = received >= nodes + if shape.is_line() { 0 } else { shape.edge_count() };
    Ok(if is_whole { Phase::IndexingEdges(Indexing::default()) } else { Phase::Loading(received) })
}

impl State {
    /// Does the long work that the last piece of an image or of a board calls for.
    #[inline(never)]
    fn prepare(&mut self, mut context: Context<'_>) -> Outcome<Reply> {
        let Phase::IndexingEdges(at) = &mut self.phase else {
            let checked = self.words.check(&mut context);
            if let (Search::Done(_), Some(sizes)) = (checked, self.words.sizes()) {
                let fits = context.require(memory_needed(self.shape, &sizes, self.source));
                fits.inspect_err(|_| self.words = Words::default())?;
            }
            let reply = |is_sound| if is_sound { Reply::Accepted } else { Reply::NoDictionary };
            return Ok(checked.map(reply));
        };
        let arena = &mut Arena::new(self.words.split(context.memory, context.flash)?.1, 0)?;
        let indexed = Board::carve(arena, self.shape)?.index_edges(arena, at, context.steps)?;
        if indexed == Search::Done(()) {
            let (dictionary, board, rest) = self.carve(context.memory, context.flash)?;
            let state = Player::new(rest, board, dictionary, self.settings)?.suspend();
            self.used = state.memory_used;
            self.phase = Phase::Playing(state, Rack::default());
        }
        Ok(indexed.map(|()| Reply::Accepted))
    }

    /// Starts `request` in a game that has begun, or goes on with the move for the last rack.
    #[inline(never)]
    fn play(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Context { memory, flash, steps } = context;
        let (dictionary, board, rest) = self.carve(memory, flash)?;
        let Phase::Playing(state, rack) = &mut self.phase else { return Err(Fault::OutOfOrder) };
        let mut player = Player::resume(rest, board, dictionary, *state)?;
        if let Some(Request::NextMove(dealt)) = request {
            *rack = dealt.clone();
        }
        let before = player.score();
        let search = match request {
            Some(&Request::Think(effort)) => {
                player.set_effort(effort);
                let ready = player.think_within(steps) == Search::Done(());
                *state = player.suspend();
                let thought = Thought { ready, steps_taken: player.steps_taken() };
                return Ok(Search::Done(Reply::Thought(thought)));
            }
            Some(Request::MoveAhead(left)) => Search::Done(player.move_ahead(left)),
            Some(Request::NextMove(_)) | None => player.next_move_within(rack, steps),
            Some(_) => return Err(Fault::OutOfOrder),
        };
        *state = player.suspend();
        let (points, plays_ahead) = ((player.score() - before) as u32, state.plays_ahead());
        let moved = |play| Reply::Moved(Moved { play, points, plays_ahead });
        Ok(search.map(|play| play.map_or(Reply::NoMove, moved)))
    }

    /// The dictionary, the board, and the memory that is left for the player.
    fn carve<'m>(
        &self,
        memory: &'m mut [u8],
        flash: &'m [u8],
    ) -> Result<(Dictionary<'m>, Board<'m>, &'m mut [u8]), Fault> {
        let (dictionary, memory) = self.words.split(memory, flash)?;
        let arena = &mut Arena::new(memory, 0)?;
        let board = Board::carve(arena, self.shape)?;
        Ok((dictionary, board, arena.take(arena.room_for::<u8>())?))
    }
}
