//! Weighs a proposed word by all the moves that its new tiles allow, and books the best one.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::STEPS_PER_EFFORT;
use super::prices::Terms;
use super::queue::MoveQueue;
use super::sketch::{LetterAt, NodeKind, NodePlan, Sketch, Starts};
use super::subwords::{WalkFrame, find_subwords};
use crate::arena::carved;
use crate::effort::StepsLeft;
use crate::scrabble::order::{Find, TileOrder};
use crate::scrabble::played::Spelling;
use crate::scrabble::{Node, Rack};

/// How many filled nodes near a trial may begin its words.
const NEARBY_STARTS: usize = 4;
/// The source of the proposed word itself. That of any other is its start's place.
const PROPOSED: u16 = u16::MAX;

/// A proposal whose new tiles are in the sketch as trial cells, until it is withdrawn or booked.
pub(super) struct TrialWord<'w> {
    walk: &'w [LetterAt],
    pub tiles: ArrayVec<LetterAt, { Rack::SIZE }>,
    starts: Starts,
}

/// How far a trial has come. All zeros is its start.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct TrialCursor {
    /// Weighing searches from each start, and then orders the ranges that end at each tile.
    starts_searched: u8,
    tiles_ordered: u8,
    tiles_booked: u16,
    /// A bit for each booked tile that completes a word.
    triggers: u32,
}

carved! {
    /// The memory in which trials are weighed.
    pub(super) struct Scratch<'m>(tiles: usize, longest: usize) {
        order: TileOrder<'m> = carve(tiles),
        stack: &'m mut [WalkFrame] = take(longest),
        pub cursor: &'m mut TrialCursor = take_one(),
        /// What the present turn has taken of the game's effort.
        pub effort: &'m mut u32 = take_one(),
    }
}

impl Scratch<'_> {
    /// Charges both the game's effort and the call's steps.
    pub(super) fn charge(&mut self, effort: u32, steps: &mut u32) {
        *self.effort += effort;
        steps.spend((STEPS_PER_EFFORT * effort) as usize);
    }

    /// The next of `count` tiles to book, by its place in the trial, and the word that it completes.
    #[inline(never)]
    fn next_turn(&mut self, count: usize, steps: &mut u32) -> Option<(usize, Option<Find>)> {
        let (index, find) = self.order.turns(count).nth(self.cursor.tiles_booked.into())?;
        self.cursor.tiles_booked += 1;
        steps.spend(count * (2 + self.order.finds().len() / 8));
        Some((index, find.copied()))
    }
}

impl<'w> TrialWord<'w> {
    /// Tries `walk`, whose new tiles are marked, or goes on with its trial.
    #[inline(never)]
    pub(super) fn new(sketch: &mut Sketch<'_>, walk: &'w [LetterAt]) -> Self {
        let tiles: ArrayVec<_, _> = walk.iter().copied().filter(|spot| spot.is_marked()).collect();
        for (index, tile) in tiles.iter().enumerate() {
            sketch.set(tile.node(), NodePlan::new(NodeKind::Trial, index));
        }
        let mut starts = tiles.iter().map(|tile| tile.node()).collect();
        sketch.add_nearby(&mut starts, NEARBY_STARTS);
        Self { walk, tiles, starts }
    }

    /// What its moves are worth in their best order, less the prices of its tiles. None if the
    /// steps ran out first.
    pub(super) fn profit(
        &self,
        sketch: &Sketch<'_>,
        terms: &Terms,
        scratch: &mut Scratch<'_>,
        steps: &mut u32,
    ) -> Option<i32> {
        let count = self.tiles.len();
        if scratch.cursor.starts_searched == 0 {
            scratch.order.clear();
            let scores = self.walk.iter().map(|spot| sketch.score(spot.node(), spot.letter()));
            let worth = terms.worth(scores.sum::<u32>() as u16, self.walk.len());
            let spell = |spelling: Spelling, spot: &LetterAt| spelling.then(spot.letter());
            let Spelling(word) = self.walk.iter().fold(Spelling::default(), spell);
            scratch.order.add(Find { word, tiles: (1 << count) - 1, worth, source: PROPOSED });
        }
        while usize::from(scratch.cursor.tiles_ordered) < count {
            let Scratch { order, stack, cursor, effort } = scratch;
            if let Some(&start) = self.starts.get(usize::from(cursor.starts_searched)) {
                let source = cursor.starts_searched.into();
                cursor.starts_searched += 1;
                let effort = find_subwords(sketch, &self.tiles, start, stack, &mut |walk, end| {
                    let worth = terms.worth(end.score as u16, walk.len());
                    order.add(Find { word: end.spelling.0, tiles: end.tiles, worth, source });
                });
                scratch.charge(effort, steps);
            } else {
                cursor.tiles_ordered += 1;
                let end = usize::from(cursor.tiles_ordered);
                order.solve_ranges_to(end);
                **effort += if end == count { (3 * count * count) as u32 + 20 } else { 0 };
                steps.spend(end * (2 + (end + order.finds().len()) / 3));
            }
            if *steps == 0 {
                return None;
            }
        }
        // The next plan is likely to begin with the last two tiles.
        let tail =
            self.tiles.iter().rev().take(2).map(|tile| sketch.score(tile.node(), tile.letter()));
        let worth = i32::from(scratch.order.worth(count)) + tail.sum::<u32>() as i32 / 2;
        let prices = self.tiles.iter().map(|tile| i32::from(terms.prices[tile.letter()]));
        Some(worth - prices.sum::<i32>())
    }

    pub(super) fn withdraw(&self, sketch: &mut Sketch<'_>) {
        for tile in &self.tiles {
            sketch.set(tile.node(), NodePlan::FREE);
        }
    }

    /// Puts its moves in the queue, and returns its profit. None if the steps ran out first.
    pub(super) fn book(
        &self,
        sketch: &mut Sketch<'_>,
        terms: &Terms,
        scratch: &mut Scratch<'_>,
        queue: &mut MoveQueue<'_>,
        steps: &mut u32,
    ) -> Option<i32> {
        let profit = self.profit(sketch, terms, scratch, steps)?;
        while let Some((index, find)) = scratch.next_turn(self.tiles.len(), steps) {
            let tile = self.tiles[index];
            if find
                .is_some_and(|find| self.add_move(tile.node(), find, sketch, scratch, queue, steps))
            {
                scratch.cursor.triggers |= 1 << index;
            } else {
                queue.add_filler(tile);
            }
            if *steps == 0 {
                return None;
            }
        }
        for (index, tile) in self.tiles.iter().enumerate() {
            let triggers = scratch.cursor.triggers >> index & 1 == 1;
            let kind = if triggers { NodeKind::Trigger } else { NodeKind::Filler };
            sketch.set(tile.node(), NodePlan::new(kind, tile.letter()));
        }
        Some(profit)
    }

    /// Finds a word's walk again, and queues it as a move. False if the word now counts as played.
    fn add_move(
        &self,
        trigger: Node,
        find: Find,
        sketch: &mut Sketch<'_>,
        scratch: &mut Scratch<'_>,
        queue: &mut MoveQueue<'_>,
        steps: &mut u32,
    ) -> bool {
        let mut is_queued = find.source == PROPOSED;
        if is_queued {
            queue.add_move(trigger, self.walk.iter().copied());
        } else {
            let start = self.starts[usize::from(find.source)];
            let effort =
                find_subwords(sketch, &self.tiles, start, scratch.stack, &mut |walk, end| {
                    if !is_queued && (end.spelling.0, end.tiles) == (find.word, find.tiles) {
                        queue.add_move(trigger, walk.iter().map(|frame| frame.spot));
                        is_queued = true;
                    }
                });
            scratch.charge(effort, steps);
        }
        sketch.played.insert(Spelling(find.word));
        is_queued
    }
}
