//! Scrabble in play: one person, on a grid that fits a screen.
//!
//! ```
//! use parlor_core::play::{Game, Outcome, Owned, Turn};
//! use parlor_core::scrabble::play::{Grid, Scrabble, Settings};
//! use parlor_core::scrabble::{Square, Tile};
//! use parlor_core::{Search, dictionary::Dictionary};
//!
//! # let mut scratch = vec![0; 4096];
//! # let flash = Dictionary::build(&mut scratch, &["ox".parse()?])?.image();
//! let mut game = Owned::<Scrabble, _>::new([0; Scrabble::MEMORY_BYTES]);
//! let mut table = game.table(Some(Dictionary::new(flash)?));
//! let grid = Grid::new(2, &[Square::new(2, None).unwrap(); 2], 0b10, 0).unwrap();
//! // Or `Settings::deal(seed)`, for a random game.
//! table.start(&Settings::new(grid, b"XO".map(Tile::from_ascii).into_iter().flatten()), 0)?;
//! while table.turn() == Turn::Person {
//!     if let Search::Done(hint) = table.hint(500)? {
//!         table.play(&hint)?;
//!     }
//! }
//! assert_eq!(table.turn(), Turn::Over(Outcome::Scored(18)));
//! assert_eq!(table.view(0)?.word, Some(("ox".parse()?, 18)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod values;

use arrayvec::ArrayVec;

pub use values::{Grid, MAX_NODES, Move, Settings, View};

use super::{Board, Hint, HintState, IllegalMove, Referee, RefereeState, Shape};
use crate::Search;
use crate::arena::{Arena, Footprint};
use crate::dictionary::Dictionary;
use crate::play::{Error, Game, Lent, Name, Outcome, Result, Turn, put, take};

/// Scrabble, for a [`Table`](crate::play::Table). With more memory, its hints search wider.
///
/// Its `MEMORY_BYTES` are for words of up to 15 letters. Longer ones take up to 9 KiB.
pub struct Scrabble {
    settings: Settings,
    shape: Shape,
    referee: RefereeState,
    /// The tiles that have left the bag.
    drawn: usize,
    points: ArrayVec<u16, MAX_NODES>,
    is_over: bool,
    hint: Option<HintState>,
}

crate::arena::debug_by!(Scrabble, referee);

impl Game for Scrabble {
    type Settings = Settings;
    type Move = Move;
    type Illegal = IllegalMove;
    /// Which of the played words to show, from 0.
    type Part = u8;
    type View = View;

    const MEMORY_BYTES: usize = Self::SAVE_BYTES + 4096;
    // Enough for 30 words of ten letters.
    const SAVE_BYTES: usize = 1024;
    const NAME: Name = Name::Scrabble;

    fn begin(settings: Settings, lent: Lent<'_>) -> Result<Self, Self> {
        if lent.words.word_count() == 0 {
            return Err(Error::NoWords);
        }
        let shape = lay_board(&settings.grid, lent.memory, lent.words)?;
        let (referee, points) = (RefereeState::default(), ArrayVec::new());
        let mut game =
            Self { settings, shape, referee, drawn: 0, points, is_over: false, hint: None };
        game.advance(None, lent)?;
        Ok(game)
    }

    fn turn(&self) -> Turn {
        if self.is_over { Turn::Over(Outcome::Scored(self.score())) } else { Turn::Person }
    }

    fn write(&mut self, made: &Move, _: Lent<'_>, out: &mut [u8]) -> Result<usize, Self> {
        // The last byte is kept, so that a game that is full can still be finished.
        let room = out.len().saturating_sub((*made != Move::Finish).into());
        put(made, &mut out[..room])
    }

    fn apply(&mut self, written: &mut &[u8], lent: Lent<'_>) -> Result<(), Self> {
        match &take(written)? {
            Move::Play(play) => return self.advance(Some(play), lent),
            Move::Finish => self.is_over = true,
        }
        Ok(())
    }

    fn search(&mut self, lent: Lent<'_>, steps: &mut u32) -> Result<Search<Move>, Self> {
        let (referee, memory) = self.carve(lent.memory, lent.words)?;
        let mut hint = match self.hint.take() {
            Some(state) => Hint::resume(memory, &referee, state)?,
            None => Hint::new(memory, &referee)?,
        };
        let search = hint.search_within(steps);
        // Only its first result is for this position.
        self.hint = matches!(search, Search::Working(_)).then(|| hint.suspend());
        Ok(search.map(|found| found.map_or(Move::Finish, Move::Play)))
    }

    fn view(&self, number: u8, mut lent: Lent<'_>) -> Result<View, Self> {
        let (referee, _) = self.carve(lent.memory, lent.words)?;
        let mut grid = self.settings.grid.clone();
        grid.squares = referee.board().nodes().map(|node| referee.board().square(node)).collect();
        let moves = core::iter::from_fn(|| take::<_, IllegalMove>(&mut lent.moves).ok());
        let word = match moves.zip(&self.points).nth(number.into()) {
            Some((Move::Play(play), &points)) => Some((*play.word(), points)),
            _ => None,
        };
        let (rack, words) = (referee.rack().clone(), self.points.len() as u8);
        Ok(View { grid, rack, score: self.score(), words, word })
    }
}

impl Scrabble {
    /// The referee, and the memory that is left for a hint.
    fn carve<'m>(
        &self,
        memory: &'m mut [u8],
        words: &Dictionary<'m>,
    ) -> Result<(Referee<'m>, &'m mut [u8]), Self> {
        let arena = &mut Arena::new(memory, 0)?;
        let board = Board::carve(arena, self.shape)?;
        let own = arena.take(Referee::memory_needed(self.shape, words) as usize)?;
        let referee = Referee::resume(own, board, *words, self.referee.clone())?;
        Ok((referee, arena.take(arena.room_for::<u8>())?))
    }

    /// Makes a move, or without one opens the game. Then refills the rack.
    // Never inlined, so that the referee is not on the stack while a move is decoded.
    #[inline(never)]
    fn advance(
        &mut self,
        play: Option<&super::Move>,
        Lent { memory, words, .. }: Lent<'_>,
    ) -> Result<(), Self> {
        let (mut referee, _) = self.carve(memory, words)?;
        match play {
            Some(play) => self.points.push(referee.play(play).map_err(Error::Illegal)? as u16),
            None => referee.played.clear(),
        }
        let bag = self.settings.bag.iter().skip(self.drawn);
        referee.deal(bag.copied().inspect(|_| self.drawn += 1));
        let (board, rack) = (referee.board(), referee.rack().tiles());
        self.is_over = rack.is_empty() || board.nodes().all(|node| board.tile(node).is_some());
        (self.referee, self.hint) = (referee.state, None);
        Ok(())
    }

    fn score(&self) -> u32 {
        self.points.iter().copied().map(u32::from).sum()
    }
}

/// Builds the board at the front of the memory, if the whole game fits.
// Never inlined, so that the edges are not on the stack beside the new game.
#[inline(never)]
fn lay_board(grid: &Grid, memory: &mut [u8], words: &Dictionary<'_>) -> Result<Shape, Scrabble> {
    let mut edges = ArrayVec::<_, { 2 * MAX_NODES }>::new();
    edges.extend(grid.edges());
    let shape = Shape::of(grid.squares.len(), &edges).ok_or(Error::Settings)?;
    let needed = Board::footprint(Footprint::EMPTY, shape).bytes()
        + Referee::memory_needed(shape, words)
        + Hint::memory_needed(shape, words);
    Arena::new(memory, needed).map_err(|lack| lack.after(Scrabble::SAVE_BYTES as u64))?;
    Board::new(memory, &grid.squares, &edges).map_err(|_| Error::Settings)?;
    Ok(shape)
}
