//! The strong players, which plan the whole board first where the game is long enough for that.
//!
//! A tile completes at most one word, so the score comes from giving most tiles a long word
//! of their own. Tiles may go anywhere, so the rack hardly limits a plan that has many parts.
//! [`stages`] makes and plays such a plan. A very dense graph needs none, and is left to
//! [`word_first`]. `docs/scrabble-planner.md` explains the methods and their terms.

mod auction;
mod dimensions;
mod draft;
#[cfg(test)]
mod fixture;
mod graph;
mod heap;
mod index;
mod letters;
mod line;
mod map;
mod numbering;
mod placer;
mod plan;
mod prices;
mod ranking;
mod rematch;
mod schedule;
mod stages;
mod structure;
mod trail;
mod trails;
mod tuning;
mod units;
mod vocabulary;
mod walks;
mod word_first;

use super::position::Position;
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::Search;
use crate::arena::{Arena, Footprint};
use dimensions::Dimensions;
use letters::{KINDS, LETTERS, LONGEST, Row, Symbol, SymbolSet};
use stages::{Stage, Stages};
use structure::GraphKind;
#[cfg(feature = "scrabble-tuning")]
pub use tuning::knobs;
use units::{Points, Site, TrieNode, Weight};
use word_first::WordFirst;

/// It never plays in less. Its tables are larger anyway, but telling their size reads the board.
const LEAST_MEMORY: u64 = 512 << 10;
/// With a smaller part of the words than this, the frugal player does better.
const LEAST_WORDS: Weight = Weight(4);

/// A strong player without its tables, which it carves from the same memory on each call.
///
/// Those calls are not inlined, so that the frugal player does not pay for them in stack.
#[derive(Clone, Copy)]
pub(super) struct Planner {
    sizes: Dimensions,
    stage: Stage,
}

const fn table_bytes(sizes: Dimensions) -> u64 {
    match sizes.kind {
        GraphKind::VeryDense => WordFirst::footprint(Footprint::EMPTY, sizes).bytes(),
        _ => Stages::footprint(Footprint::EMPTY, sizes).bytes(),
    }
}

impl Planner {
    /// The memory in which it plays best on any graph of this shape. Much is never touched.
    pub(super) fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        // Only the board can tell, but a line has no more edges than this even if all repeat.
        let may_be_line = shape.edge_count() <= 2 * shape.node_count();
        let planned = if may_be_line { GraphKind::Line } else { GraphKind::Dense };
        let bytes = |kind| table_bytes(Dimensions::new(kind, shape, dictionary));
        bytes(planned).max(bytes(GraphKind::VeryDense))
    }

    /// A player that knows as many words as fit in `room` bytes, unless that is too few.
    pub(super) fn within(
        room: u64,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
    ) -> Option<Self> {
        if room < LEAST_MEMORY {
            return None;
        }
        let all = Dimensions::new(GraphKind::of(board), board.shape(), dictionary);
        let part = |part| Dimensions { words: Weight(part).of(all.words as i32) as u32, ..all };
        let mut choices = (LEAST_WORDS.0..=Weight::ONE.0).rev().map(part);
        let sizes = choices.find(|&sizes| table_bytes(sizes) <= room)?;
        Some(Self { sizes, stage: Stage::Survey })
    }

    pub(super) const fn bytes(self) -> u64 {
        table_bytes(self.sizes)
    }

    /// Whether [`Self::next_move`] may have a move ahead of the rack's refill.
    pub(super) const fn plays_ahead(self) -> bool {
        matches!(self.stage, Stage::Play)
    }

    /// Thinks until it is ready for [`Self::next_move`], or it is time to pause. `steps` is the
    /// count for the whole game. `None` means that the memory is less than [`Self::bytes`].
    #[inline(never)]
    pub(super) fn think(
        &mut self,
        memory: &mut [u8],
        position: &Position<'_>,
        steps: &mut u64,
    ) -> Option<Search<()>> {
        let (arena, sizes) = (&mut Arena::new(memory, 0).ok()?, self.sizes);
        Some(match sizes.kind {
            GraphKind::VeryDense => WordFirst::carve(arena, sizes, steps).ok()?.think(position),
            _ => Stages::carve(arena, sizes, &mut self.stage, steps).ok()?.think(position),
        })
    }

    /// The next move, which must then be played. It is from a whole rack that it has thought
    /// about, or else `ahead` of the refill, when `None` means only that it would rather wait.
    #[inline(never)]
    pub(super) fn next_move(
        &mut self,
        memory: &mut [u8],
        rack: &Rack,
        ahead: bool,
    ) -> Option<Move> {
        let (arena, sizes, steps) = (&mut Arena::new(memory, 0).ok()?, self.sizes, &mut 0);
        match sizes.kind {
            _ if ahead && !self.plays_ahead() => None,
            GraphKind::VeryDense => WordFirst::carve(arena, sizes, steps).ok()?.next_move(),
            _ => Stages::carve(arena, sizes, &mut self.stage, steps).ok()?.next_move(rack, ahead),
        }
    }
}
