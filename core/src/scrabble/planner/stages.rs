//! Takes a game through its stages: the board is planned, the plan improved, and then played.
//!
//! A short game has too few parts for a plan, and so has the end of a long one. The [`Improviser`]
//! plays those from the rack.

use super::draft::Draft;
use super::graph::{GraphPlanner, Improviser};
use super::line::LinePlanner;
use super::map::Numbering;
use super::rematch::Rematch;
use super::schedule::Scheduler;
use super::structure::GraphKind;
use super::tuning::Tuning;
use super::{Dimensions, vocabulary};
use crate::arena::carved;
use crate::scrabble::played::Spelling;
use crate::scrabble::position::Position;
use crate::scrabble::{Move, Rack};
use crate::{Progress, Search, Word};

/// What comes next. The stages before and after the planning each take one pass over
/// the board or the dictionary, and are not cut into slices.
#[derive(Clone, Copy, PartialEq, Eq)]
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

/// How far the game has come.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// The whole bag, with the tiles that start on the board.
    pub(super) tiles: u32,
    stage: Stage,
    /// Whether the game is short, or has become so, and is played from the rack alone.
    is_short: bool,
}

impl Course {
    pub(super) fn new(sizes: Dimensions, tiles: u32) -> Self {
        let is_short = sizes.nodes.min(tiles) < Tuning::of(sizes.kind).improviser.most_tiles;
        Self { tiles, stage: Stage::Survey, is_short }
    }

    pub(super) const fn follows_a_plan(self) -> bool {
        matches!(self.stage, Stage::Play)
    }
}

carved! {
    pub(super) struct Stages<'m>(sizes: Dimensions; course: Course, steps: u64) {
        sizes: Dimensions = init(sizes),
        pub course: Course = init(course),
        pub draft: Draft<'m> = carve(sizes; steps),
        graph: GraphPlanner<'m> = carve(sizes),
        rematch: Rematch<'m> = carve(sizes),
        scheduler: Scheduler<'m> = carve(sizes),
        line: Option<LinePlanner<'m>> = carve_if(matches!(sizes.kind, GraphKind::Line), sizes),
    }
}

impl Stages<'_> {
    /// Works until it is time to move, or the count of steps reaches `pause`. Past the `deadline`,
    /// the plan is played as far as it goes.
    pub(super) fn think(
        &mut self,
        position: &Position<'_>,
        pause: u64,
        deadline: u64,
    ) -> Search<()> {
        let mut progress = Progress::new(0, self.sizes.nodes);
        while let Some((search, next)) = self.work(position, deadline) {
            match search {
                Search::Working(so_far) => progress = so_far,
                Search::Done(()) => self.course.stage = next,
            }
            if self.draft.steps() >= pause {
                return Search::Working(progress);
            }
        }
        Search::Done(())
    }

    /// Does a little of the stage, and says which one follows it. `None` means that it is time
    /// to move.
    fn work(&mut self, position: &Position<'_>, deadline: u64) -> Option<(Search<()>, Stage)> {
        let (Course { tiles, stage, is_short }, sizes) = (self.course, self.sizes);
        let draft = &mut self.draft;
        let next = match stage {
            Stage::Survey => {
                let numbering = if is_short { Numbering::Canonical } else { Numbering::ForSweep };
                draft.survey(position.board, sizes.kind, numbering, tiles);
                Stage::Index
            }
            Stage::Index | Stage::Prepare | Stage::PlanGraph | Stage::PlanLine
                if draft.steps() >= deadline =>
            {
                Stage::Schedule
            }
            Stage::Index => {
                let is_unplayed = |word: &Word| !position.played.contains(Spelling::of(word));
                let unplayed = || position.dictionary.words().filter(is_unplayed);
                let all = position.dictionary.word_count();
                draft.read(vocabulary::best(unplayed, sizes.words, all));
                Stage::Prepare
            }
            Stage::Prepare => match &mut self.line {
                _ if is_short => {
                    Improviser::new(&mut self.graph).start(draft);
                    Stage::Improvise
                }
                Some(line) if deadline - draft.steps() >= LinePlanner::least_steps(draft) => {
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
                // What is left of the plan is dropped, and the board taken as it now stands.
                self.draft.survey(position.board, sizes.kind, Numbering::ForSweep, tiles);
                self.course.is_short = true;
                Stage::Index
            }
            Stage::Play => return None,
            Stage::Improvise => {
                let mut improviser = Improviser::new(&mut self.graph);
                let search = improviser.advance(&mut self.draft, position.rack?, deadline);
                return (search != Search::Done(())).then_some((search, stage));
            }
        };
        Some((Search::Done(()), next))
    }

    /// Whether the plan is stuck near its end, and there are steps to start afresh.
    fn should_improvise(&mut self, rack: &Rack, deadline: u64) -> bool {
        let draft = &self.draft;
        !self.course.is_short
            && draft.steps() + Improviser::least_steps(draft) < deadline
            && self.scheduler.waiting() < draft.tuning.improviser.ending
            && self.scheduler.is_stuck(rack)
    }

    /// The next move. One `ahead` of the rack's refill is made only if waiting would gain nothing.
    pub(super) fn next_move(&mut self, rack: &Rack, ahead: bool) -> Option<Move> {
        match self.course.stage {
            Stage::Play => self.scheduler.next_move(&self.draft, rack, ahead),
            Stage::Improvise => Improviser::new(&mut self.graph).next_move(&self.draft, rack),
            _ => None,
        }
    }
}
