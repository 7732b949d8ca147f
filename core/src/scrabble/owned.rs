//! A board and its player or referee in one value that owns their memory.

use core::fmt;

use super::{
    Board, BoardError, Dictionary, Node, Player, PlayerState, Referee, RefereeState, Settings,
    Shape, Square,
};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// A [`Board`] with a [`Player`] or a [`Referee`], to keep in a struct from one turn to the next.
///
/// Its memory may be an array, a `&mut [u8]` or a `Vec`. It needs the board's bytes and the
/// player's or the referee's together.
///
/// ```
/// use parlor_core::dictionary::Dictionary;
/// use parlor_core::scrabble::{Node, OwnedGame, Square, Tile};
///
/// # let memory: &'static mut [u8] = vec![0; 1024].leak();
/// # let dictionary = Dictionary::build(vec![0; 4096].leak(), &["ox".parse()?])?;
/// let [a, b] = [0, 1].map(|index| Node::from_index(index).unwrap());
/// let mut kept = OwnedGame::new(memory, dictionary);
/// kept.new_referee(&[Square::new(1, None).unwrap(); 2], &[[a, b]])?;
///
/// kept.with_referee(|referee| referee.deal([Tile::BLANK]));
/// assert_eq!(kept.with_referee(|referee| referee.rack().tiles().len()), Some(1));
///
/// let memory_for_the_next_game = kept.into_memory();
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
// Aligned, so that an array keeps its tables where they are when the game is moved.
#[repr(align(8))]
pub struct OwnedGame<'d, M> {
    memory: M,
    dictionary: Dictionary<'d>,
    seat: Seat,
}

/// Who sits at the board, with all of them that is not in the memory.
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
enum Seat {
    Empty,
    Player(Shape, PlayerState),
    Referee(Shape, RefereeState),
}

impl<M> fmt::Debug for OwnedGame<'_, M> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("OwnedGame").field("dictionary", &self.dictionary).finish_non_exhaustive()
    }
}

impl<'d, M: AsMut<[u8]>> OwnedGame<'d, M> {
    /// One without a game yet.
    pub const fn new(memory: M, dictionary: Dictionary<'d>) -> Self {
        Self { memory, dictionary, seat: Seat::Empty }
    }

    /// Starts afresh, as [`Board::new`] and [`Player::new`] do. After an error there is no game.
    pub fn new_player(
        &mut self,
        squares: &[Square],
        edges: &[[Node; 2]],
        settings: Settings,
    ) -> Result<(), BoardError> {
        let shape = self.set_board(squares, edges, Player::memory_needed)?;
        let (board, rest) = split(self.memory.as_mut(), shape)?;
        let player = Player::new(rest, board, self.dictionary, settings)?;
        self.seat = Seat::Player(shape, player.suspend());
        Ok(())
    }

    /// Starts afresh, as [`Board::new`] and [`Referee::new`] do. After an error there is no game.
    pub fn new_referee(
        &mut self,
        squares: &[Square],
        edges: &[[Node; 2]],
    ) -> Result<(), BoardError> {
        let shape = self.set_board(squares, edges, Referee::memory_needed)?;
        let (board, rest) = split(self.memory.as_mut(), shape)?;
        self.seat = Seat::Referee(shape, Referee::new(rest, board, self.dictionary)?.suspend());
        Ok(())
    }

    /// Lends the player, as it was left. None if the game has no player.
    pub fn with_player<T>(&mut self, turn: impl FnOnce(&mut Player<'_>) -> T) -> Option<T> {
        let Seat::Player(shape, state) = &mut self.seat else { return None };
        let (board, rest) = split(self.memory.as_mut(), *shape).ok()?;
        let player = &mut Player::resume(rest, board, self.dictionary, *state).ok()?;
        let result = turn(player);
        *state = player.suspend();
        Some(result)
    }

    /// Lends the referee, as it was left. None if the game has no referee.
    pub fn with_referee<T>(&mut self, turn: impl FnOnce(&mut Referee<'_>) -> T) -> Option<T> {
        let Seat::Referee(shape, state) = &mut self.seat else { return None };
        let (board, rest) = split(self.memory.as_mut(), *shape).ok()?;
        let mut referee = Referee::resume(rest, board, self.dictionary, state.clone()).ok()?;
        let result = turn(&mut referee);
        *state = referee.suspend();
        Some(result)
    }

    /// Gives the memory back, for another game.
    pub fn into_memory(self) -> M {
        self.memory
    }

    /// Ends any game and lays out a board, if `beside` will fit after it.
    fn set_board(
        &mut self,
        squares: &[Square],
        edges: &[[Node; 2]],
        beside: fn(Shape, &Dictionary<'_>) -> u64,
    ) -> Result<Shape, BoardError> {
        self.seat = Seat::Empty;
        let shape = Shape::of(squares.len(), edges).ok_or(BoardError::OutOfRange)?;
        Arena::new(self.memory.as_mut(), with_board(shape, beside(shape, &self.dictionary)))?;
        Board::new(self.memory.as_mut(), squares, edges)?;
        Ok(shape)
    }
}

/// The whole memory, when a game takes `bytes` of what is left once its board is ready.
pub(crate) fn with_board(shape: Shape, bytes: u64) -> u64 {
    Board::memory_needed(shape).max(Board::footprint(Footprint::EMPTY, shape).bytes() + bytes)
}

/// The board, and the memory after it.
fn split(memory: &mut [u8], shape: Shape) -> Result<(Board<'_>, &mut [u8]), OutOfMemory> {
    let arena = &mut Arena::new(memory, 0)?;
    Ok((Board::carve(arena, shape)?, arena.take(arena.room_for::<u8>())?))
}
