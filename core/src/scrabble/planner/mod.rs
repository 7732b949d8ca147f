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
mod order;
mod plan;
mod prices;
mod rematch;
mod schedule;
mod stages;
mod structure;
mod trail;
mod tuning;
mod units;
mod vocabulary;
mod walks;
mod word_first;

use super::position::Position;
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Search};
use dimensions::Dimensions;
use letters::{KINDS, LETTERS, LONGEST, Symbol, SymbolSet};
use stages::{Course, Stages};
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
    course: Course,
    steps: u64,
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

    /// The player for a game with `tiles` in all, those on the board included. It knows as many
    /// words as fit in `room` bytes, unless that is too few.
    pub(super) fn within(
        room: u64,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        tiles: u32,
    ) -> Option<Self> {
        if room < LEAST_MEMORY {
            return None;
        }
        let all = Dimensions::new(GraphKind::of(board), board.shape(), dictionary);
        let part = |part| Dimensions { words: Weight(part).of(all.words as i32) as u32, ..all };
        let mut choices = (LEAST_WORDS.0..=Weight::ONE.0).rev().map(part);
        let sizes = choices.find(|&sizes| table_bytes(sizes) <= room)?;
        Some(Self { sizes, course: Course::new(sizes, tiles), steps: 0 })
    }

    pub(super) const fn bytes(self) -> u64 {
        table_bytes(self.sizes)
    }

    pub(super) const fn steps_taken(self) -> u64 {
        self.steps
    }

    /// Whether [`Self::next_move`] may have a move ahead of the rack's refill.
    pub(super) const fn plays_ahead(self) -> bool {
        self.course.follows_a_plan()
    }

    /// Thinks for about `steps`, at a pace to have taken `deadline` steps when the game ends.
    /// It is done when it is ready for [`Self::next_move`].
    #[inline(never)]
    pub(super) fn think(
        &mut self,
        memory: &mut [u8],
        position: &Position<'_>,
        steps: u32,
        deadline: u64,
    ) -> Result<Search<()>, OutOfMemory> {
        let arena = &mut Arena::new(memory, self.bytes())?;
        let (pause, deadline) = (self.steps + u64::from(steps), deadline.max(self.steps));
        let search;
        if self.sizes.kind == GraphKind::VeryDense {
            let mut player = WordFirst::carve(arena, self.sizes, self.course.tiles, self.steps)?;
            search = player.think(position, pause, deadline);
            self.steps = player.steps;
        } else {
            let mut stages = Stages::carve(arena, self.sizes, self.course, self.steps)?;
            search = stages.think(position, pause, deadline);
            (self.course, self.steps) = (stages.course, stages.draft.steps());
        }
        Ok(search)
    }

    /// The next move, which must then be played. It is from a whole rack that it has thought
    /// about, or else `ahead` of the refill, when `None` means only that it would rather wait.
    #[inline(never)]
    pub(super) fn next_move(
        self,
        memory: &mut [u8],
        rack: &Rack,
        ahead: bool,
    ) -> Result<Option<Move>, OutOfMemory> {
        let (Self { sizes, course, steps }, arena) = (self, &mut Arena::new(memory, self.bytes())?);
        Ok(match sizes.kind {
            _ if ahead && !self.plays_ahead() => None,
            GraphKind::VeryDense => {
                WordFirst::carve(arena, sizes, course.tiles, steps)?.next_move()
            }
            _ => Stages::carve(arena, sizes, course, steps)?.next_move(rack, ahead),
        })
    }
}
