//! Plays a whole game, by the best method that the memory allows.

use serde::{Deserialize, Serialize};

use super::position::Brief;
use super::strategy::{DEFAULT_EFFORT, Strategy, StrategyState};
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::{OutOfMemory, Search};

/// The bags of the contest's small and large games.
const CONTEST_BAGS: [u32; 2] = [10_000, 100_000];

/// What a [`Player`] is told before a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Settings {
    seed: u64,
    tiles: Option<u32>,
}

impl Settings {
    /// The default settings: seed 0, and the contest's bag.
    pub const fn new() -> Self {
        Self { seed: 0, tiles: None }
    }

    /// Sets the seed of the player's random choices.
    pub const fn with_seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Sets the size of the whole bag, with the tiles that start on the board.
    ///
    /// Without it the player expects the contest's bag for a graph of that size. It plays legally
    /// whatever it is dealt.
    pub const fn with_tiles(self, tiles: u32) -> Self {
        Self { tiles: Some(tiles), ..self }
    }

    fn brief(self, shape: Shape) -> Brief {
        let ([small, large], nodes) = (CONTEST_BAGS, shape.node_count() as u32);
        let expected = if nodes <= small { small } else { large.max(nodes) };
        Brief { tiles: self.tiles.unwrap_or(expected), seed: self.seed }
    }
}

/// Chooses each move of a game from the rack that it is shown.
///
/// ```
/// use parlor_core::dictionary::Dictionary;
/// use parlor_core::scrabble::{Board, Node, Player, Rack, Settings, Square, Tile};
/// use parlor_core::Search;
///
/// # let (mut image, mut graph, mut memory) = (vec![0; 4096], vec![0; 64], vec![0; 4096]);
/// let dictionary = Dictionary::build(&mut image, &["at".parse()?, "ate".parse()?])?;
/// let [a, b, c] = [0, 1, 2].map(|index| Node::from_index(index).unwrap());
/// let board = Board::new(&mut graph, &[Square::new(2, None).unwrap(); 3], &[[a, b], [b, c]])?;
/// let mut player = Player::new(&mut memory, board, dictionary, Settings::default())?;
///
/// let mut rack = Rack::new(b"TEA".iter().filter_map(|&byte| Tile::from_ascii(byte)));
/// loop {
///     match player.next_move(&rack, 100_000) {
///         Search::Working(_) => {}
///         Search::Done(Some(play)) => play.placements().iter().for_each(|it| _ = rack.remove(it.tile())),
///         Search::Done(None) => break,
///     }
/// }
/// assert_eq!(player.score(), 4 + 6);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Player<'m> {
    strategy: Strategy<'m>,
    board: Board<'m>,
    dictionary: Dictionary<'m>,
}

crate::arena::debug_by!(Player<'_>, board);

impl<'m> Player<'m> {
    /// The steps that a game may take, unless [`Self::set_effort`] says otherwise.
    pub const DEFAULT_EFFORT: u64 = DEFAULT_EFFORT;

    /// The least memory in which it plays, beside the board's.
    pub const fn memory_needed(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        Strategy::memory_needed(shape, dictionary)
    }

    /// The memory in which it plays best.
    pub fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>, settings: Settings) -> u64 {
        Strategy::memory_wanted(shape, dictionary, settings.brief(shape).tiles)
    }

    /// A player for a game that starts from `board`.
    pub fn new(
        memory: &'m mut [u8],
        board: Board<'m>,
        dictionary: Dictionary<'m>,
        settings: Settings,
    ) -> Result<Self, OutOfMemory> {
        let strategy = Strategy::new(memory, &board, &dictionary, settings.brief(board.shape()))?;
        Ok(Self { strategy, board, dictionary })
    }

    pub(crate) fn resume(
        memory: &'m mut [u8],
        board: Board<'m>,
        dictionary: Dictionary<'m>,
        state: StrategyState,
    ) -> Result<Self, OutOfMemory> {
        Ok(Self { strategy: Strategy::resume(memory, state)?, board, dictionary })
    }

    pub(crate) const fn suspend(&self) -> StrategyState {
        self.strategy.state
    }

    /// Sets how many steps the rest of the game may take. A caller with a clock calls this often.
    pub const fn set_effort(&mut self, steps: u64) {
        self.strategy.state.deadline = self.steps_taken().saturating_add(steps);
    }

    /// The steps taken so far.
    pub const fn steps_taken(&self) -> u64 {
        self.strategy.state.steps_taken
    }

    /// Does some of the thinking that comes before the first move.
    ///
    /// [`Self::next_move`] does whatever is left of it, so only a caller with a clock needs this.
    pub fn think(&mut self, mut steps: u32) -> Search<()> {
        self.think_within(&mut steps)
    }

    /// Makes a move, or ends the game.
    pub fn next_move(&mut self, rack: &Rack, mut steps: u32) -> Search<Option<Move>> {
        self.next_move_within(rack, &mut steps)
    }

    /// Makes a move from what is left of the rack, if waiting for new tiles would gain nothing.
    ///
    /// This lets a caller send several moves for each exchange with its opponent.
    pub fn move_ahead(&mut self, left: &Rack) -> Option<Move> {
        self.strategy.planned_move(left, true).inspect(|play| self.make(play))
    }

    /// Like [`Self::think`], and takes the steps that it used from `steps`.
    pub(crate) fn think_within(&mut self, steps: &mut u32) -> Search<()> {
        self.strategy.think(&self.board, &self.dictionary, None, steps)
    }

    /// The same for [`Self::next_move`].
    pub(crate) fn next_move_within(
        &mut self,
        rack: &Rack,
        steps: &mut u32,
    ) -> Search<Option<Move>> {
        let search = self.strategy.next_move(&self.board, &self.dictionary, rack, steps);
        if let Search::Done(Some(play)) = &search {
            self.make(play);
        }
        search
    }

    fn make(&mut self, play: &Move) {
        self.strategy.mark_played(play.word());
        self.strategy.state.score += u64::from(self.board.apply(play));
    }

    /// What its moves have scored.
    pub const fn score(&self) -> u64 {
        self.strategy.state.score
    }

    /// The board after its moves.
    pub const fn board(&self) -> &Board<'m> {
        &self.board
    }
}
