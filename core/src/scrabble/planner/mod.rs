//! The strong players, which plan the whole board first where the game is long enough for that.
//!
//! A tile completes at most one word, so the score comes from giving most tiles a long word
//! of their own. Tiles may go anywhere, so the rack hardly limits a plan that has many parts.
//! A short game has too few parts, and so has the end of a long one: the [`Improviser`] plays
//! those from the rack. A very dense graph needs no plan either, and is left to [`WordFirst`].

mod auction;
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
mod structure;
mod trail;
mod tuning;
mod units;
mod vocabulary;
mod walks;
mod word_first;

use super::played::Spelling;
use super::position::Position;
use super::{Board, Dictionary, Move, Rack, Shape};
use crate::arena::{Arena, Footprint, carved};
use crate::{OutOfMemory, Progress, Search, Word};
use draft::Draft;
use graph::{GraphPlanner, Improviser};
use letters::{KINDS, LETTERS, LONGEST, Symbol, SymbolSet};
use line::LinePlanner;
use map::Numbering;
use rematch::Rematch;
use schedule::Scheduler;
pub(super) use structure::is_very_dense;
use tuning::Tuning;
#[cfg(feature = "scrabble-tuning")]
pub use tuning::knobs;
use units::{Points, Site, TrieNode, Weight};
pub(super) use word_first::{WordFirst, WordFirstState};

/// With a smaller part of the words than this, in 256ths, the frugal player does better.
const LEAST_WORDS: u64 = 16;

/// All that decides how the memory is laid out.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dimensions {
    /// How many words there is room for.
    words: u32,
    /// The letters in the whole dictionary.
    letters: u32,
    nodes: u32,
    edges: u32,
    is_line: bool,
}

impl Dimensions {
    const fn new(shape: Shape, dictionary: &Dictionary<'_>) -> Self {
        Self {
            words: dictionary.word_count() as u32,
            letters: dictionary.letter_count() as u32,
            nodes: shape.node_count() as u32,
            edges: shape.edge_count() as u32,
            // Only the board can tell, but a line has no more edges than this even if all repeat.
            is_line: shape.edge_count() <= 2 * shape.node_count(),
        }
    }

    const fn bytes(self) -> u64 {
        Planner::footprint(Footprint::EMPTY, self).bytes()
    }

    /// The same, with as many of its words as fit in `room` bytes, unless that is too few.
    fn within(self, room: u64) -> Option<Self> {
        let part =
            |share: u64| Self { words: (u64::from(self.words) * share / 256) as u32, ..self };
        (LEAST_WORDS..=256).rev().map(part).find(|sizes| sizes.bytes() <= room)
    }
}

/// What comes next. The stages before and after the planning each take one pass over
/// the board or the dictionary, and are not cut into slices.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Survey,
    Index,
    Prepare,
    PlanGraph,
    PlanLine,
    Rematch,
    Schedule,
    Play,
    Improvise,
}

/// A [`Planner`] without its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlannerState {
    sizes: Dimensions,
    tiles: u32,
    stage: Stage,
    /// Whether the game is short, or has become so, and is played from the rack alone.
    is_short: bool,
}

impl PlannerState {
    /// The start of a game with `tiles` in all, those on the board included, if it fits in `room`.
    pub(crate) fn within(
        room: u64,
        board: &Board<'_>,
        dictionary: &Dictionary<'_>,
        tiles: u32,
    ) -> Option<Self> {
        let sizes = Dimensions {
            is_line: structure::is_line(board),
            ..Dimensions::new(board.shape(), dictionary)
        };
        let is_short = sizes.nodes.min(tiles) < Tuning::for_board(board).improviser.most_tiles;
        Some(Self { sizes: sizes.within(room)?, tiles, stage: Stage::Survey, is_short })
    }

    pub(crate) const fn bytes(&self) -> u64 {
        self.sizes.bytes()
    }

    pub(crate) const fn plays_ahead(&self) -> bool {
        !self.is_short
    }
}

carved! {
    pub(crate) struct Planner<'m>(sizes: Dimensions; state: PlannerState) {
        state: PlannerState = init(state),
        draft: Draft<'m> = carve(sizes),
        graph: GraphPlanner<'m> = carve(sizes),
        rematch: Rematch<'m> = carve(sizes),
        scheduler: Scheduler<'m> = carve(sizes),
        line: Option<LinePlanner<'m>> = carve_if(sizes.is_line, sizes),
    }
}

impl<'m> Planner<'m> {
    /// The bytes that [`Self::resume`] needs. A good part of them is never touched.
    pub(crate) const fn memory_wanted(shape: Shape, dictionary: &Dictionary<'_>) -> u64 {
        Dimensions::new(shape, dictionary).bytes()
    }

    pub(crate) fn suspend(self) -> PlannerState {
        self.state
    }

    pub(crate) fn resume(memory: &'m mut [u8], state: PlannerState) -> Result<Self, OutOfMemory> {
        Self::carve(&mut Arena::new(memory, state.sizes.bytes())?, state.sizes, state)
    }

    /// The steps that thinking has taken.
    pub(crate) fn steps_taken(&self) -> u64 {
        if self.state.stage == Stage::Survey { 0 } else { self.draft.steps() }
    }

    /// Plans for about `steps`, at a pace to finish within `budget`, which includes them.
    /// When the budget is spent, the plan is played as far as it goes. Without a plan, it is done
    /// when it has a move for the position's rack.
    pub(crate) fn think(&mut self, position: &Position<'_>, steps: u32, budget: u64) -> Search<()> {
        let pause = self.steps_taken() + u64::from(steps);
        let deadline = self.steps_taken().saturating_add(budget);
        let mut progress = Progress::new(0, self.state.sizes.nodes);
        loop {
            let Some((search, next)) = self.work(position, deadline) else {
                return Search::Done(());
            };
            match search {
                Search::Working(so_far) => progress = so_far,
                Search::Done(()) => self.state.stage = next,
            }
            if self.steps_taken() >= pause {
                return Search::Working(progress);
            }
        }
    }

    /// Does a little of the stage, and says which one follows it. `None` means that it is time
    /// to move.
    fn work(&mut self, position: &Position<'_>, deadline: u64) -> Option<(Search<()>, Stage)> {
        let (PlannerState { sizes, tiles, stage, is_short }, draft) = (self.state, &mut self.draft);
        let next = match stage {
            Stage::Survey => {
                let numbering = if is_short { Numbering::Canonical } else { Numbering::ForSweep };
                draft.survey(position.board, numbering, tiles, 0);
                Stage::Index
            }
            Stage::Index | Stage::Prepare | Stage::PlanGraph | Stage::PlanLine
                if draft.steps() >= deadline =>
            {
                Stage::Schedule
            }
            Stage::Index => {
                let all = position.dictionary.word_count();
                let is_unplayed = |word: &Word| !position.played.contains(Spelling::of(word));
                let unplayed = || position.dictionary.words().filter(is_unplayed);
                draft.read(vocabulary::best(unplayed, sizes.words, all));
                Stage::Prepare
            }
            Stage::Prepare => match &mut self.line {
                _ if is_short => {
                    Improviser::new(&mut self.graph).start(draft);
                    Stage::Improvise
                }
                Some(line) if deadline - draft.steps() >= LinePlanner::least_steps(sizes) => {
                    line.start(draft);
                    Stage::PlanLine
                }
                _ => {
                    self.graph.start(draft);
                    Stage::PlanGraph
                }
            },
            Stage::PlanGraph | Stage::PlanLine => {
                let deadline = deadline - Improviser::share(deadline, draft);
                let due = deadline - Rematch::share(deadline, sizes.nodes, draft.tuning);
                let search = match &mut self.line {
                    Some(line) if stage == Stage::PlanLine => line.advance(draft, due),
                    _ => self.graph.advance(draft, due),
                };
                if search == Search::Done(()) {
                    self.rematch.start(draft);
                }
                return Some((search, Stage::Rematch));
            }
            Stage::Rematch => {
                let due = deadline - Improviser::share(deadline, draft);
                return Some((self.rematch.advance(draft, due), Stage::Schedule));
            }
            Stage::Schedule => {
                self.scheduler.start(draft);
                Stage::Play
            }
            Stage::Play if self.should_improvise(position.rack?, deadline) => {
                self.drop_plan(position.board);
                Stage::Index
            }
            Stage::Play => return None,
            Stage::Improvise => {
                let search = Improviser::new(&mut self.graph).advance(
                    &mut self.draft,
                    position.rack?,
                    deadline,
                );
                return (search != Search::Done(())).then_some((search, stage));
            }
        };
        Some((Search::Done(()), next))
    }

    /// Whether the plan is stuck near its end, and there are steps to start afresh.
    fn should_improvise(&mut self, rack: &Rack, deadline: u64) -> bool {
        let draft = &self.draft;
        !self.state.is_short
            && draft.steps() + Improviser::least_steps(draft) < deadline
            && self.scheduler.waiting() < draft.tuning.improviser.ending
            && self.scheduler.is_stuck(rack)
    }

    /// Forgets what is left of the plan, and takes the board as it now stands.
    fn drop_plan(&mut self, board: &Board<'_>) {
        let steps = self.draft.steps();
        self.draft.survey(board, Numbering::ForSweep, self.state.tiles, steps);
        self.state.is_short = true;
    }

    /// The next move, which must then be played. `None` means that thinking is not
    /// over, or that it has nothing for this rack.
    pub(crate) fn next_move(&mut self, rack: &Rack) -> Option<Move> {
        match self.state.stage {
            Stage::Play => self.scheduler.next_move(&self.draft.map, &self.draft.plan, rack),
            Stage::Improvise => Improviser::new(&mut self.graph).next_move(&self.draft, rack),
            _ => None,
        }
    }

    /// As [`Self::next_move`], from the part of a rack that is known before it is refilled.
    /// `None` means only that the refill is worth waiting for.
    pub(crate) fn next_move_ahead(&mut self, known: &Rack) -> Option<Move> {
        let Draft { map, plan, .. } = &self.draft;
        (self.state.stage == Stage::Play)
            .then(|| self.scheduler.next_move_ahead(map, plan, known))?
    }
}
