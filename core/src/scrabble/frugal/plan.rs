//! Makes one plan: proposes words for a place, weighs each, and books the best.

use bytemuck::Zeroable;

use super::prices::Terms;
use super::record::WIDTH_SHIFT;
use super::sketch::{NodeKind, Starts};
use super::trial::{TrialCursor, TrialWord};
use super::{Frugal, STEPS_PER_EFFORT};
use crate::effort::StepsLeft;
use crate::scrabble::{Node, Tile};

/// How many filled nodes near a free one may begin its word.
const LEAD_INS: usize = 7;
/// The beam's noise, in points, is this times the root of the tiles placed for each 1,000 words.
/// Without it a narrow beam keeps running into the same words, long after they are played.
const NOISE: u32 = 15;
/// A clogged rack would spend the game's effort on a line's empty stretches, which are all alike.
/// So many places in a row without a word lengthen the stride over those by one node.
const MISSES_PER_STRIDE: u32 = 32;
/// What it costs to work out the prices, and to set up a trial.
const TERMS_STEPS: usize = 120;
const TRIAL_STEPS: usize = 60;

/// The parts of a plan, in order.
#[derive(Clone, Copy)]
pub(crate) enum PlanStage {
    /// The word is to be at or near this node.
    Begin(Node),
    Propose,
    /// The proposals before `next` are weighed, and the `best` has this profit.
    Weigh {
        next: u16,
        best: u16,
        profit: i32,
    },
    Book(u16),
}

// The steps with large locals are never inlined, so that they take turns on the stack.
impl Frugal<'_> {
    /// Plans while steps are left. `budget` is the effort for the rest of the game. True once the
    /// plan is booked, or no word was found.
    #[inline(never)]
    pub(super) fn plan(
        &mut self,
        stage: &mut PlanStage,
        rack: &[u8; Tile::COUNT],
        budget: u64,
        steps: &mut u32,
    ) -> bool {
        let terms = self.terms(rack);
        steps.spend(TERMS_STEPS);
        let tiles = loop {
            match *stage {
                PlanStage::Begin(anchor) => {
                    self.begin_search(anchor, &terms, steps);
                    *stage = PlanStage::Propose;
                }
                PlanStage::Propose if !self.beam.is_through() => {
                    let effort = self.beam.search(&self.sketch, &terms, *steps / STEPS_PER_EFFORT);
                    self.scratch.charge(effort, steps);
                }
                PlanStage::Propose if self.beam.proposal_count() == 0 => {
                    let is_line = self.sketch.board.shape().is_line();
                    let more = if is_line { self.record.misses / MISSES_PER_STRIDE } else { 0 };
                    self.record.fronts.skip(self.sketch.cells, more as usize);
                    self.record.misses += 1;
                    break 1;
                }
                PlanStage::Propose => {
                    *stage = PlanStage::Weigh { next: 0, best: 0, profit: i32::MIN }
                }
                PlanStage::Weigh { next, best, .. }
                    if usize::from(next) == self.beam.proposal_count() =>
                {
                    *stage = PlanStage::Book(best);
                }
                PlanStage::Weigh { next, best, profit } => {
                    if let Some(new) = self.weigh(next, &terms, steps) {
                        let (profit, best) = (profit, best).max((new, next));
                        *stage = PlanStage::Weigh { next: next + 1, best, profit };
                    }
                }
                PlanStage::Book(best) => {
                    if let Some(tiles) = self.book(best, &terms, rack, steps) {
                        self.record.misses = 0;
                        break tiles;
                    }
                }
            }
            if *steps == 0 {
                return false;
            }
        };
        self.record.pace(*self.scratch.effort, tiles, budget, self.sizes.width);
        true
    }

    /// They stay the same for as long as the plan takes.
    fn terms(&mut self, rack: &[u8; Tile::COUNT]) -> Terms {
        let Self { record, sketch, .. } = self;
        let ahead = record.ahead == 1;
        (sketch.firm, sketch.salt) =
            (if ahead { NodeKind::Trigger } else { NodeKind::Blank }, record.salt);
        let future = record.unplanned() * 256 / (record.expected + 1);
        let wear = record.placed * 1000 / (sketch.dictionary.word_count() as u32 + 1);
        Terms {
            noise: NOISE * wear.min(1000).isqrt(),
            rack: (!ahead).then_some(*rack),
            ..record.market.terms(rack, future)
        }
    }

    #[inline(never)]
    fn begin_search(&mut self, anchor: Node, terms: &Terms, steps: &mut u32) {
        let Self { record, sketch, scratch, beam, .. } = self;
        let mut starts = Starts::new();
        starts.push(anchor);
        sketch.add_nearby(&mut starts, LEAD_INS);
        let width = record.width >> WIDTH_SHIFT;
        scratch.charge(beam.begin(sketch, terms, &starts, width as usize), steps);
        *scratch.cursor = TrialCursor::zeroed();
    }

    /// A proposal's profit, unless the steps ran out first.
    #[inline(never)]
    fn weigh(&mut self, proposal: u16, terms: &Terms, steps: &mut u32) -> Option<i32> {
        let walk = self.beam.proposal(proposal.into());
        let trial = TrialWord::new(&mut self.sketch, &walk);
        steps.spend(TRIAL_STEPS);
        let profit = trial.profit(&self.sketch, terms, &mut self.scratch, steps)?;
        trial.withdraw(&mut self.sketch);
        *self.scratch.cursor = TrialCursor::zeroed();
        Some(profit)
    }

    /// Puts a proposal in the queue, and then gives the number of its new tiles.
    #[inline(never)]
    fn book(
        &mut self,
        proposal: u16,
        terms: &Terms,
        rack: &[u8; Tile::COUNT],
        steps: &mut u32,
    ) -> Option<usize> {
        let Self { record, sketch, scratch, queue, beam, .. } = self;
        let walk = beam.proposal(proposal.into());
        let trial = TrialWord::new(sketch, &walk);
        steps.spend(TRIAL_STEPS);
        let profit = trial.book(sketch, terms, scratch, queue, steps)?;
        record.market.order(&trial.tiles, profit, rack);
        steps.spend(TERMS_STEPS);
        Some(trial.tiles.len())
    }
}
