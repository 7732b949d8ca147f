//! Receives a game, and lays it out in the memory: the uploaded image, the board, then the rest.

use super::{Request, Role, WordSource};
use crate::Search;
use crate::arena::{Arena, Footprint};
use crate::dictionary::{Check, Dictionary, Header};
use crate::engine::Fault;
use crate::engine::session::Context;
use crate::scrabble::{Board, Hint, Indexing, Player, Referee, Shape};

/// The least memory in which an engine takes this game, with its dictionary from `words`.
pub fn memory_needed(
    shape: Shape,
    dictionary: &Dictionary<'_>,
    words: WordSource,
    role: Role,
) -> u64 {
    let game = match role {
        Role::Player(_) => Player::memory_needed(shape, dictionary),
        Role::Referee => {
            Referee::memory_needed(shape, dictionary) + Hint::memory_needed(shape, dictionary)
        }
    };
    with_game(shape, words, game)
}

/// The memory in which an engine plays this game best.
pub fn memory_wanted(
    shape: Shape,
    dictionary: &Dictionary<'_>,
    words: WordSource,
    role: Role,
) -> u64 {
    let game = match role {
        Role::Player(settings) => Player::memory_wanted(shape, dictionary, settings),
        Role::Referee => {
            Referee::memory_needed(shape, dictionary) + Hint::memory_wanted(shape, dictionary)
        }
    };
    with_game(shape, words, game)
}

/// The whole memory, when the game takes `bytes` of what is left once the board is ready.
pub(super) fn with_game(shape: Shape, words: WordSource, bytes: u64) -> u64 {
    let image = Footprint::EMPTY.and::<u8>(image_len(words)).bytes() - Footprint::EMPTY.bytes();
    image
        + Board::memory_needed(shape).max(Board::footprint(Footprint::EMPTY, shape).bytes() + bytes)
}

const fn image_len(words: WordSource) -> usize {
    match words {
        WordSource::Flash(_) => 0,
        WordSource::Upload(bytes) => bytes as usize,
    }
}

/// A game's layout, and how much of it has arrived.
#[derive(Clone, Copy)]
pub(super) struct Setup {
    pub shape: Shape,
    pub words: WordSource,
    /// The dictionary's, once it has been checked.
    header: Header,
    /// The bytes of the image, the squares and the edges, all counted together.
    received: usize,
}

/// A game's share of the memory and the flash.
pub(super) struct Parts<'m> {
    pub dictionary: Dictionary<'m>,
    pub board: Board<'m>,
    pub rest: &'m mut [u8],
}

/// What a piece of the game has completed.
pub(super) enum Arrival {
    Nothing,
    /// With the start of its check, unless even its header is unsound.
    Image(Option<Check>),
    Board,
}

impl Setup {
    pub(super) fn new(shape: Shape, words: WordSource) -> Self {
        Self { shape, words, header: Header::default(), received: 0 }
    }

    /// Goes on with the check of the image, and takes it in if it is sound. False if it is not.
    pub(super) fn check_image(
        &mut self,
        context: &mut Context<'_>,
        check: &mut Check,
        role: Role,
    ) -> Result<Search<bool>, Fault> {
        let len = image_len(self.words);
        let image =
            if len == 0 { context.flash } else { Arena::new(context.memory, 0)?.take(len)? };
        self.header = match check.advance(image, context.steps) {
            Ok(Search::Done(header)) => header,
            Ok(Search::Working(progress)) => return Ok(Search::Working(progress)),
            Err(_) => return Ok(Search::Done(false)),
        };
        self.check_memory(context, role)?;
        self.received = len;
        Ok(Search::Done(true))
    }

    /// Before an image is uploaded, this finds a lower bound.
    pub(super) fn check_memory(&self, context: &mut Context<'_>, role: Role) -> Result<(), Fault> {
        let dictionary = Dictionary::resume(&[], self.header);
        Arena::new(context.memory, memory_needed(self.shape, &dictionary, self.words, role))?;
        Ok(())
    }

    /// The value of `received` at the end of the image, the squares and the edges.
    fn ends(&self) -> [usize; 3] {
        let image = image_len(self.words);
        let squares = image + self.shape.node_count();
        [image, squares, squares + if self.shape.is_line() { 0 } else { self.shape.edge_count() }]
    }

    /// Stores the next piece of the game. One that is refused changes nothing, and the last piece
    /// of an image counts only once [`Self::check_image`] has found that sound.
    pub(super) fn receive(
        &mut self,
        context: &mut Context<'_>,
        request: &Request,
    ) -> Result<Arrival, Fault> {
        let ([image_end, squares_end, end], at) = (self.ends(), self.received);
        let arena = &mut Arena::new(context.memory, 0)?;
        let image: &mut [u8] = arena.take(image_end)?;
        let mut board = Board::carve(arena, self.shape)?;
        let count = match request {
            Request::Image(bytes) if at < image_end => {
                image
                    .get_mut(at..at + bytes.len())
                    .ok_or(Fault::OutOfRange)?
                    .copy_from_slice(bytes);
                if at + bytes.len() == image_end {
                    return Ok(Arrival::Image(Check::new(image).ok()));
                }
                self.received += bytes.len();
                return Ok(Arrival::Nothing);
            }
            Request::Squares(squares) if (image_end..squares_end).contains(&at) => {
                board.set_squares(at - image_end, squares).map(|()| squares.len())
            }
            Request::Edges(edges) if at >= squares_end => {
                board.set_edges(at - squares_end, edges).map(|()| edges.len())
            }
            _ => return Err(Fault::OutOfOrder),
        };
        self.received += count.map_err(|_| Fault::OutOfRange)?;
        Ok(if self.received == end { Arrival::Board } else { Arrival::Nothing })
    }

    /// Makes the board ready, once all of it has arrived.
    pub(super) fn index_edges(
        &self,
        context: &mut Context<'_>,
        at: &mut Indexing,
    ) -> Result<Search<()>, Fault> {
        let arena = &mut Arena::new(context.memory, 0)?;
        arena.take::<u8>(image_len(self.words))?;
        Ok(Board::carve(arena, self.shape)?.index_edges(arena, at, context.steps)?)
    }

    /// Borrows a complete game.
    pub(super) fn parts<'m>(
        &self,
        memory: &'m mut [u8],
        flash: &'m [u8],
    ) -> Result<Parts<'m>, Fault> {
        let arena = &mut Arena::new(memory, 0)?;
        let uploaded: &[u8] = arena.take(image_len(self.words))?;
        let image = if uploaded.is_empty() { flash } else { uploaded };
        Ok(Parts {
            dictionary: Dictionary::resume(image, self.header),
            board: Board::carve(arena, self.shape)?,
            rest: arena.take(arena.room_for::<u8>())?,
        })
    }
}
