//! The rules: deals the rack, and checks and scores each move.

use super::word_set::WordSet;
use super::{Board, Dictionary, IllegalMove, Move, Node, Rack, Shape, Tile};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// All of a referee that is not in its memory.
#[derive(Clone, Debug, Default)]
pub(crate) struct RefereeState {
    rack: Rack,
    score: u64,
}

/// A game in progress. A move that it refuses changes nothing.
///
/// ```
/// use parlor_core::dictionary::Dictionary;
/// use parlor_core::scrabble::*;
///
/// # let (mut image, mut graph, mut memory) = (vec![0; 4096], vec![0; 64], vec![0; 64]);
/// let word = "ox".parse()?;
/// let dictionary = Dictionary::build(&mut image, &[word])?;
/// let [o, x] = [b'O', b'X'].map(|byte| Tile::from_ascii(byte).unwrap());
/// let [a, b] = [0, 1].map(|index| Node::from_index(index).unwrap());
/// let squares = [Square::new(2, Some(o)).unwrap(), Square::new(10, None).unwrap()];
/// let mut referee = Referee::new(&mut memory, Board::new(&mut graph, &squares, &[[a, b]])?, dictionary)?;
///
/// let play = Move::new(&[Placement::new(b, x)], &[a, b], word)?;
/// assert_eq!(referee.play(&play), Err(IllegalMove::NotOnRack(x)));
/// referee.deal([x]);
/// assert_eq!(referee.play(&play), Ok(82));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Referee<'m> {
    pub(crate) state: RefereeState,
    board: Board<'m>,
    pub(super) dictionary: Dictionary<'m>,
    pub(super) played: WordSet<'m>,
}

crate::arena::debug_by!(Referee<'_>, state);

impl<'m> Referee<'m> {
    /// The bytes that it needs beside the board's.
    pub const fn memory_needed(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        WordSet::footprint(Footprint::EMPTY, shape, dictionary).bytes()
    }

    /// A game that starts from `board`, with a rack that is empty until the first
    /// [`deal`](Self::deal).
    pub fn new(
        memory: &'m mut [u8],
        board: Board<'m>,
        dictionary: Dictionary<'m>,
    ) -> Result<Self, OutOfMemory> {
        let mut referee = Self::resume(memory, board, dictionary, RefereeState::default())?;
        referee.played.clear();
        Ok(referee)
    }

    pub(crate) fn resume(
        memory: &'m mut [u8],
        board: Board<'m>,
        dictionary: Dictionary<'m>,
        state: RefereeState,
    ) -> Result<Self, OutOfMemory> {
        let mut arena = Arena::new(memory, Self::memory_needed(board.shape(), &dictionary))?;
        let played = WordSet::carve(&mut arena, board.shape(), &dictionary)?;
        Ok(Self { state, board, dictionary, played })
    }

    /// Fills the rack from `bag`, and takes no more from it than that needs.
    pub fn deal(&mut self, bag: impl IntoIterator<Item = Tile>) {
        self.state.rack.refill(bag);
    }

    /// The tiles that the next move may use.
    pub const fn rack(&self) -> &Rack {
        &self.state.rack
    }

    /// The board after the moves so far.
    pub const fn board(&self) -> &Board<'m> {
        &self.board
    }

    /// What the moves so far have scored.
    pub const fn score(&self) -> u64 {
        self.state.score
    }

    /// Makes a move, and returns its points.
    pub fn play(&mut self, play: &Move) -> Result<u32, IllegalMove> {
        let rack = self.rack_after(play)?;
        let vacancy = self.check_word(play)?;
        self.check_walk(play)?;
        self.played.fill(vacancy, play.word());
        let points = self.board.apply(play);
        self.state = RefereeState { rack, score: self.state.score + u64::from(points) };
        Ok(points)
    }

    fn rack_after(&self, play: &Move) -> Result<Rack, IllegalMove> {
        if play.placements().is_empty() {
            return Err(IllegalMove::NoTiles);
        }
        let mut rack = self.state.rack.clone();
        for (index, placement) in play.placements().iter().enumerate() {
            let (node, earlier) = (placement.node(), &play.placements()[..index]);
            self.check_node(node)?;
            if !rack.remove(placement.tile()) {
                return Err(IllegalMove::NotOnRack(placement.tile()));
            }
            if self.board.tile(node).is_some() || earlier.iter().any(|it| it.node() == node) {
                return Err(IllegalMove::Occupied(node));
            }
        }
        Ok(rack)
    }

    fn check_node(&self, node: Node) -> Result<(), IllegalMove> {
        if self.board.has(node) { Ok(()) } else { Err(IllegalMove::NoSuchNode(node)) }
    }

    /// Returns where the word goes among the played ones.
    fn check_word(&self, play: &Move) -> Result<usize, IllegalMove> {
        if !self.dictionary.contains(play.word()) {
            return Err(IllegalMove::NotAWord);
        }
        self.played.vacancy(play.word()).ok_or(IllegalMove::PlayedBefore)
    }

    fn check_walk(&self, play: &Move) -> Result<(), IllegalMove> {
        let (walk, word) = (play.walk(), play.word());
        walk.iter().try_for_each(|&node| self.check_node(node))?;
        if walk.len() != word.len() {
            return Err(IllegalMove::WrongLength);
        }
        if let Some(&[from, to]) =
            walk.array_windows().find(|&&[from, to]| !self.board.joins(from, to))
        {
            return Err(IllegalMove::NoEdge(from, to));
        }
        let new_tile =
            |node| play.placements().iter().find(|it| it.node() == node).map(|it| it.tile());
        if walk.iter().all(|&node| new_tile(node).is_none()) {
            return Err(IllegalMove::NoNewTile);
        }
        let steps = walk.iter().copied().zip(word.letters());
        for (node, letter) in steps.clone() {
            let tile = self.board.tile(node).or_else(|| new_tile(node));
            match tile.ok_or(IllegalMove::EmptyNode(node))?.letter() {
                Some(held) if held != letter => return Err(IllegalMove::WrongLetter(node, letter)),
                None if steps.clone().any(|step| step.0 == node && step.1 != letter) => {
                    return Err(IllegalMove::BlankChanges(node));
                }
                _ => {}
            }
        }
        Ok(())
    }
}
