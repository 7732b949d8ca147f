//! Takes a game through its stages: the board is planned, the plan improved, and then played.
//!
//! A short game has too few parts for a plan, and so has the end of a long one. The [`Improviser`]
//! plays those from the rack.

use super::draft::Draft;
use super::graph::{GraphPlanner, Improviser, Searcher};
use super::line::LinePlanner;
use super::rematch::{Rematch, Turns};
use super::schedule::Scheduler;
use super::structure::GraphKind;
use super::tuning::Tuning;
use super::{Dimensions, Site, vocabulary};
use crate::arena::carved;
use crate::scrabble::position::Position;
use crate::scrabble::{Move, Rack};
use crate::{Progress, Search};

/// What comes next. Those that take one pass over the board or the dictionary are not cut into
/// slices.
#[derive(Clone, Copy)]
pub(super) enum Stage {
    Survey,
    /// Builds the index, for the given use.
    Index(Method),
    /// The given tiles before this site have left their trails.
    Trace(Method, Site),
    PlanGraph,
    PlanLine,
    Rematch(Rematch),
    Schedule,
    Play,
    Improvise,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Method {
    Plan,
    Improvise,
}

carved! {
    pub(super) struct Stages<'m>(sizes: Dimensions; stage: &'m mut Stage, steps: &'m mut u64) {
        sizes: Dimensions = init(sizes),
        stage: &'m mut Stage = init(stage),
        draft: Draft<'m> = carve(sizes; steps),
        searcher: Searcher<'m> = carve(sizes),
        graph: GraphPlanner<'m> = carve(sizes),
        line: Option<LinePlanner<'m>> = carve_if(matches!(sizes.kind, GraphKind::Line), sizes),
        improviser: &'m mut Improviser = take_one(),
        turns: Turns<'m> = carve(sizes),
        scheduler: Scheduler<'m> = carve(sizes),
    }
}

impl Stages<'_> {
    /// Works until it is time to move, or to pause.
    pub(super) fn think(&mut self, position: &Position<'_>) -> Search<()> {
        while let Some(next) = self.work(position) {
            *self.stage = next;
            if *self.draft.steps >= position.pause {
                let planned = self.draft.plan.order().len() as u32;
                return Search::Working(Progress::new(planned, self.sizes.nodes));
            }
        }
        Search::Done(())
    }

    /// Does a little of the stage, and gives the one to go on with. `None` means that it is time
    /// to move. Past the deadline, the plan is played as far as it goes.
    fn work(&mut self, position: &Position<'_>) -> Option<Stage> {
        let Self { sizes, stage, draft, searcher, graph, line, improviser, turns, scheduler } =
            self;
        let &Position { board, rack, tiles, deadline, .. } = position;
        Some(match **stage {
            Stage::Survey => {
                let most_tiles = Tuning::of(sizes.kind).improviser.most_tiles;
                let is_short = sizes.nodes.min(tiles) < most_tiles;
                draft.survey(board, sizes.kind, is_short, tiles);
                Stage::Index(if is_short { Method::Improvise } else { Method::Plan })
            }
            Stage::Index(_)
            | Stage::Trace(Method::Plan, _)
            | Stage::PlanGraph
            | Stage::PlanLine
                if *draft.steps >= deadline =>
            {
                Stage::Schedule
            }
            Stage::Index(method) => {
                draft.read(vocabulary::unplayed(position, sizes.words));
                searcher.rooms.clear();
                graph.start();
                **improviser = Improviser::new(draft);
                match line {
                    Some(line)
                        if method == Method::Plan && LinePlanner::has_time(draft, deadline) =>
                    {
                        line.start(draft);
                        Stage::PlanLine
                    }
                    _ => Stage::Trace(method, Site(0)),
                }
            }
            Stage::Trace(method, site) if site.0 < sizes.nodes => {
                draft.trace(core::iter::once(site));
                Stage::Trace(method, site.moved(1))
            }
            Stage::Trace(Method::Plan, _) => Stage::PlanGraph,
            Stage::Trace(Method::Improvise, _) => Stage::Improvise,
            stage @ (Stage::PlanGraph | Stage::PlanLine) => {
                let deadline = deadline - Improviser::share(deadline, draft);
                let due = deadline - Rematch::share(deadline, draft);
                let is_whole = match (stage, line) {
                    (Stage::PlanLine, Some(line)) => line.advance(draft, due),
                    _ => graph.advance(draft, searcher, due),
                };
                if is_whole { Stage::Rematch(Rematch::new(draft)) } else { stage }
            }
            Stage::Rematch(mut rematch) => {
                let due = deadline - Improviser::share(deadline, draft);
                let is_through = rematch.advance(draft, turns, due);
                if is_through { Stage::Schedule } else { Stage::Rematch(rematch) }
            }
            Stage::Schedule => {
                scheduler.start(draft);
                Stage::Play
            }
            Stage::Play
                if draft.steps_until(deadline) > Improviser::least_steps(draft)
                    && scheduler.is_stuck_near_the_end(draft, rack?) =>
            {
                // What is left of the plan is dropped, and the board taken as it now stands.
                draft.survey(board, sizes.kind, false, tiles);
                Stage::Index(Method::Improvise)
            }
            Stage::Improvise if !improviser.advance(draft, searcher, rack?, deadline) => {
                Stage::Improvise
            }
            Stage::Play | Stage::Improvise => return None,
        })
    }

    /// The next move. One `ahead` of the rack's refill is made only if waiting would gain nothing.
    pub(super) fn next_move(&mut self, rack: &Rack, ahead: bool) -> Option<Move> {
        match self.stage {
            Stage::Play => self.scheduler.next_move(&self.draft, rack, ahead),
            Stage::Improvise => self.improviser.next_move(&self.draft, rack),
            _ => None,
        }
    }
}
