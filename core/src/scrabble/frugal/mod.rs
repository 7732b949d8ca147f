//! The player that fits a microcontroller: it plans a little ahead of the rack.
//!
//! A [`plan`] is one long word, laid down so that as many of its tiles as can complete a word of their
//! own. The [`beam`] proposes words, a [`trial`] weighs each, and the best goes in the [`queue`],
//! to be played as its tiles arrive. [`prices`] keep what is planned in step with the bag. When
//! nothing in the queue is playable, the next plan is made from the rack alone.
//!
//! More memory buys a longer queue, and more memory and effort a wider beam.

mod beam;
mod fronts;
mod plan;
mod prices;
mod queue;
mod record;
mod sizes;
mod sketch;
mod subwords;
mod top_k;
mod trial;

pub(super) use sizes::Sizes;

use bytemuck::Zeroable;

use super::played::Played;
use super::position::Brief;
use super::{Board, Dictionary, Move, Node, Rack};
use crate::arena::{Arena, carved};
use crate::effort::StepsLeft;
use crate::{OutOfMemory, Progress, Search};
use beam::WordBeam;
use fronts::Fronts;
use plan::PlanStage;
use prices::Market;
use queue::{MoveQueue, QueueCursor};
use record::{GameRecord, WIDTH_SHIFT};
use sketch::{NodePlan, Sketch};
use trial::Scratch;

/// The most planned tiles that wait for the bag. More free the plans from the rack's whims, but
/// slow the prices down.
const MAX_BACKLOG: u32 = 330;
/// The backlog is at most one in so many of the tiles to come, so that few plans are left unplayed.
const TILES_PER_BACKLOG: u32 = 4;
/// The sweeps of the board after which the game ends, even if the last one found a move.
const MAX_LAPS: u32 = 24;
/// A sweep is cut short after so many places in a row have no word.
const MAX_MISSES: u32 = 20_000;
/// What a turn costs beside its searches.
const TURN_EFFORT: u32 = 60;
/// Effort paces the game, and so decides the moves. A call's steps only decide where it pauses, and
/// a unit of effort is more work than one step may be.
const STEPS_PER_EFFORT: u32 = 3;
/// The nodes that are copied from the board in one piece of work.
const NODES_AT_ONCE: usize = 500;

/// What the player is doing. A *turn* plays one move or makes one plan.
#[derive(Clone, Copy)]
pub(super) enum Activity {
    /// Takes over the game as it stands on the board.
    Start {
        nodes_read: u32,
        free: u32,
    },
    Begin,
    Play(QueueCursor),
    FindPlace,
    Plan(PlanStage),
}

carved! {
    pub(super) struct Frugal<'m>(
        sizes: Sizes; board: &'m Board<'m>, dictionary: &'m Dictionary<'m>, played: Played<'m>
    ) {
        sizes: Sizes = init(sizes),
        record: &'m mut GameRecord = take_one(),
        sketch: Sketch<'m> = carve(sizes.nodes; board, dictionary, played),
        queue: MoveQueue<'m> = carve(sizes.queue),
        scratch: Scratch<'m> = carve(sizes.tiles_in_a_plan(), sizes.longest),
        beam: WordBeam<'m> = carve(sizes.width, sizes.longest),
    }
}

impl<'m> Frugal<'m> {
    /// The player as it was left in `memory`, or one that has yet to start.
    #[inline(never)]
    pub(super) fn resume(
        memory: &'m mut [u8],
        sizes: Sizes,
        board: &'m Board<'m>,
        dictionary: &'m Dictionary<'m>,
        played: Played<'m>,
    ) -> Result<Self, OutOfMemory> {
        Self::carve(&mut Arena::new(memory, 0)?, sizes, board, dictionary, played)
    }

    /// Does the next piece of work, with `budget` left of the game's effort. It is done when it has
    /// made a move or ended the game.
    // A move is large, so it is written in place rather than copied up through the stack.
    pub(super) fn advance(
        &mut self,
        stage: &mut Activity,
        (brief, budget): (Brief, u64),
        rack: &Rack,
        play: &mut Option<Move>,
        steps: &mut u32,
    ) -> Search<()> {
        match stage {
            Activity::Start { nodes_read, free } => {
                steps.spend(NODES_AT_ONCE);
                if self.read_board(nodes_read, free) {
                    self.start(brief, *free);
                    *stage = Activity::Begin;
                }
                return Search::Working(Progress::new(0, 0));
            }
            Activity::Begin => {
                self.scratch.charge(TURN_EFFORT, steps);
                let GameRecord { laps, barren_laps, .. } = *self.record;
                if rack.tiles().is_empty() || laps >= MAX_LAPS || barren_laps == 2 {
                    return Search::Done(());
                }
                let ahead = self.may_plan_ahead(rack);
                self.record.ahead = ahead.into();
                *self.scratch.effort += if ahead { 0 } else { self.record.market.backlog / 2 };
                *stage = if ahead {
                    Activity::FindPlace
                } else {
                    Activity::Play(QueueCursor::default())
                };
            }
            Activity::Play(cursor) => {
                let Self { record, sketch, queue, .. } = self;
                if queue.play(sketch, &mut record.market, &rack.counts(), cursor, play, steps) {
                    *stage = if play.is_some() { Activity::Begin } else { Activity::FindPlace };
                }
                if let Some(play) = play {
                    record.placed += play.placements().len() as u32;
                    return Search::Done(());
                }
            }
            Activity::FindPlace => *stage = self.find_place(steps),
            Activity::Plan(part) => {
                if self.plan(part, &rack.counts(), budget, steps) {
                    *stage = Activity::Begin;
                }
            }
        }
        let GameRecord { placed, expected, .. } = *self.record;
        Search::Working(Progress::new(placed.min(expected), expected))
    }

    /// The effort of the turn that has just ended, if one has.
    pub(super) fn take_effort(&mut self, stage: Activity) -> u32 {
        if let Activity::Begin = stage { core::mem::take(self.scratch.effort) } else { 0 }
    }

    /// Copies the next nodes to the sketch, and counts the free ones. True after the last.
    fn read_board(&mut self, nodes_read: &mut u32, free: &mut u32) -> bool {
        let Sketch { board, cells, .. } = &mut self.sketch;
        for cell in cells[*nodes_read as usize..].iter_mut().take(NODES_AT_ONCE) {
            *cell = NodePlan::holding(board.tile(Node::at(*nodes_read)));
            (*nodes_read, *free) = (*nodes_read + 1, *free + u32::from(*cell == NodePlan::FREE));
        }
        *nodes_read as usize == cells.len()
    }

    #[inline(never)]
    fn start(&mut self, brief: Brief, free: u32) {
        let tiles = brief.tiles.saturating_sub(self.sizes.nodes as u32 - free).min(free);
        *self.record = GameRecord {
            market: Market::new(self.sketch.dictionary.word_count()),
            fronts: Fronts::new(self.sizes.nodes),
            expected: tiles,
            width: (self.sizes.width as u32) << WIDTH_SHIFT,
            salt: oorandom::Rand32::new(brief.seed).rand_u32(),
            ..GameRecord::zeroed()
        };
        (*self.queue.len, *self.scratch.effort) = (0, 0);
    }

    /// Makes room for a plan and chooses its place, or ends the sweep of the board.
    fn find_place(&mut self, steps: &mut u32) -> Activity {
        if self.queue.room() < self.sizes.spots_in_a_plan() {
            self.abandon_plans(steps);
        }
        let Self { record, sketch, .. } = self;
        if !record.fronts.catch_up(sketch.cells, steps) {
            return Activity::FindPlace;
        }
        match record.fronts.choose(self.sizes.nodes).filter(|_| record.misses < MAX_MISSES) {
            Some(anchor) => {
                record.salt = record.salt.wrapping_mul(0x2C92_77B5).wrapping_add(1);
                return Activity::Plan(PlanStage::Begin(anchor));
            }
            None if record.ahead == 1 => record.lap_is_ending = 1,
            None => self.start_lap(steps),
        }
        Activity::Begin
    }

    fn may_plan_ahead(&self, rack: &Rack) -> bool {
        let undealt = self.record.tiles_left().saturating_sub(Rack::SIZE as u32);
        (self.record.barren_laps == 0 || !self.record.lap_is_barren()) && self.record.lap_is_ending == 0
            && rack.tiles().len() == Rack::SIZE
            && self.record.market.backlog < MAX_BACKLOG.min(undealt / TILES_PER_BACKLOG)
            // One more plan must fit after it, in case the rack can play none of these.
            && self.queue.room() >= 2 * self.sizes.spots_in_a_plan()
    }

    /// Frees the nodes of the plans that are stuck, and sweeps the board again.
    fn start_lap(&mut self, steps: &mut u32) {
        let record = &mut *self.record;
        record.barren_laps = if record.lap_is_barren() { record.barren_laps + 1 } else { 0 };
        (record.laps, record.placed_before_lap) = (record.laps + 1, record.placed);
        (record.fronts, record.lap_is_ending, record.misses) =
            (Fronts::new(self.sizes.nodes), 0, 0);
        self.abandon_plans(steps);
    }

    fn abandon_plans(&mut self, steps: &mut u32) {
        steps.spend(self.record.market.backlog as usize);
        self.queue.abandon(&mut self.sketch, &mut self.record.market);
    }
}
