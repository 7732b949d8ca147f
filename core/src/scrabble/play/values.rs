//! What is given to a game of Scrabble, and what it shows.
//!
//! Saves hold the settings and the moves as they are declared here, so variants are only appended.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use crate::Word;
use crate::scrabble::{self, Node, Rack, Square, Tile};

/// The most nodes in a grid, which must fit in a message.
pub const MAX_NODES: usize = 36;
/// No game draws more.
const MAX_TILES: usize = MAX_NODES + Rack::SIZE;

/// More edges make more walks, and an easier game.
const PERCENT_WITH_BOTH_EDGES: u32 = 55;

/// A graph that can be drawn: rows of nodes, each joined to some of those beside it.
///
/// The nodes are numbered row by row.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Grid {
    width: core::num::NonZeroU8,
    pub(super) squares: heapless::Vec<Square, MAX_NODES, u8>,
    /// Bit `n` joins node `n` to the one on its left, and to the one above.
    left: u64,
    up: u64,
}

impl Grid {
    /// Up to [`MAX_NODES`] squares in rows of `width`. Bit `n` of `left` joins node `n` to the node
    /// on its left, if there is one, and bit `n` of `up` to the node above it.
    pub fn new(width: u8, squares: &[Square], left: u64, up: u64) -> Option<Self> {
        Some(Self { width: width.try_into().ok()?, squares: squares.try_into().ok()?, left, up })
    }

    /// The nodes in a row.
    pub const fn width(&self) -> u8 {
        self.width.get()
    }

    /// Each node's `x` and `y`, from 0 at the top left, and what is on it. Row by row.
    pub fn squares(&self) -> impl Iterator<Item = (u8, u8, Square)> {
        (0..)
            .zip(&self.squares)
            .map(|(at, &square): (u8, _)| (at % self.width, at / self.width, square))
    }

    /// Each edge once, with its lower node first.
    pub fn edges(&self) -> impl Iterator<Item = [Node; 2]> {
        (0..).zip(self.squares()).flat_map(|(at, (x, y, _)): (u32, _)| {
            let left = (x > 0 && self.left >> at & 1 == 1).then(|| at - 1);
            let up = (y > 0 && self.up >> at & 1 == 1).then(|| at - u32::from(self.width()));
            up.into_iter().chain(left).map(move |earlier| [earlier, at].map(Node::at))
        })
    }
}

/// The board and the bag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Settings {
    /// The board before the first move.
    pub grid: Grid,
    /// The tiles in the order in which they are drawn, as far as any game can draw.
    pub bag: heapless::Vec<Tile, MAX_TILES, u8>,
}

impl Settings {
    /// A game that draws from `bag`, in its order.
    pub fn new(grid: Grid, bag: impl IntoIterator<Item = Tile>) -> Self {
        Self { grid, bag: bag.into_iter().take(MAX_TILES).collect() }
    }

    /// A random game: a connected grid of 6 by 5 with one tile on it, and the usual bag of 100.
    pub fn deal(seed: u64) -> Self {
        const WIDTH: core::num::NonZeroU8 = core::num::NonZeroU8::new(6).unwrap();
        const NODES: u8 = 30;
        let mut random = Rand32::new(seed);
        let mut bag = heapless::Vec::<Tile, 100>::new();
        bag.extend(
            Tile::all().flat_map(|tile| core::iter::repeat_n(tile, tile.percent() as usize)),
        );
        (1..bag.len())
            .for_each(|last| bag.swap(last, random.rand_range(0..last as u32 + 1) as usize));

        let mut grid = Grid { width: WIDTH, squares: heapless::Vec::new(), left: 0, up: 0 };
        let filled = random.rand_range(0..NODES.into()) as u8;
        for at in 0..NODES {
            let multiplier = 1 + random.rand_range(0..Square::MAX_MULTIPLIER.into()) as u8;
            grid.squares
                .extend(Square::new(multiplier, (at == filled).then(|| bag.pop()).flatten()));
            // A node at the top or on the left has only one way to be joined to the earlier ones.
            let both = random.rand_range(0..100) < PERCENT_WITH_BOTH_EDGES
                || at < WIDTH.get()
                || at % WIDTH == 0;
            let left = random.rand_range(0..2) == 0;
            grid.left |= u64::from(both || left) << at;
            grid.up |= u64::from(both || !left) << at;
        }
        Self::new(grid, bag)
    }
}

/// A turn of Scrabble.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
#[allow(clippy::large_enum_variant, reason = "there is no heap to put it on")]
pub enum Move {
    /// Places tiles and scores a word. The rack is then refilled.
    Play(scrabble::Move),
    /// Ends the game before the board is full. It is the hint when the solver finds no word.
    Finish,
}

/// The board, the rack and the score.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub struct View {
    /// The board as it stands.
    pub grid: Grid,
    /// The tiles that the next move may use.
    pub rack: Rack,
    /// The points so far.
    pub score: u32,
    /// How many words have been played.
    pub words: u8,
    /// The one that was asked for, and its points.
    pub word: Option<(Word, u16)>,
}
