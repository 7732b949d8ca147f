//! Plays a plan as the tiles arrive.
//!
//! Thousands of sites can be ready at once, so nearly every tile has a place. A move
//! completes one ready word, and takes along the tiles that complete none.

mod jobs;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::heap::Keyed;
use super::letters::{BLANK, KINDS, LETTERS, members, points};
use super::map::Map;
use super::plan::Plan;
use super::{Sizes, take_one};
use crate::arena::{Arena, Footprint};
use crate::scrabble::{Move, Node, Placement, Rack, Tile};
use crate::{Letter, OutOfMemory, Word};
use jobs::{Jobs, Queue};

/// With more tiles than this waiting for a place, words are given up to be rid of some.
const MOST_STUCK: u8 = 14;
/// The same, when the next move depends on the tiles still to be drawn.
const MOST_STUCK_WITHOUT_MOVE: u8 = 8;
/// A surplus of one standard deviation.
const SPREAD: i32 = 16;
/// Moves are made ahead of the next rack only while so many sites are open,
const AHEAD_LEAST_OPEN: u32 = 2000;
/// and so many tiles are left to make sure of a move after them.
const AHEAD_LEAST_PLAYABLE: usize = 3;
/// Bounds the searches for a word to start on, in readings of the whole plan.
const MOST_READINGS: u32 = 4096;
/// Weighing an open site's word takes as long as reading this many others.
const OPEN_SITE_COST: u32 = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct State {
    /// The tiles of each kind thought to be on the rack or in the bag.
    unplaced: [u32; KINDS],
    /// How many more sites the searches for a word to start on may read.
    patience: u32,
}

pub(super) struct Scheduler<'m> {
    jobs: Jobs<'m>,
    state: &'m mut State,
}

impl<'m> Scheduler<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Jobs::footprint(before, sizes).and::<State>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self { jobs: Jobs::carve(arena, sizes)?, state: take_one(arena)? })
    }

    /// Takes on a draft's plan.
    pub(super) fn start(&mut self, draft: &Draft<'_>) {
        let Draft { map, plan, bag, tuning, .. } = draft;
        self.jobs.start(map, plan, tuning.lead);
        *self.state =
            State { unplaced: **bag, patience: MOST_READINGS.saturating_mul(map.len() + 1000) };
    }

    /// The next move, unless the rack completes no planned word.
    pub(super) fn next_move(
        &mut self,
        map: &Map<'_>,
        plan: &Plan<'_>,
        rack: &Rack,
    ) -> Option<Move> {
        let mut turn = Turn::new(self, map, plan, rack);
        let site = turn.complete_ready_word().or_else(|| turn.complete_any_word())?;
        turn.finish(site)
    }

    /// As [`Self::next_move`], but only if waiting for the rest of the rack would gain nothing.
    pub(super) fn next_move_ahead(
        &mut self,
        map: &Map<'_>,
        plan: &Plan<'_>,
        rack: &Rack,
    ) -> Option<Move> {
        let mut turn = Turn::new(self, map, plan, rack);
        let playable =
            turn.held().filter(|&tile| turn.jobs.first(Queue::Ready(tile)).is_some()).count();
        if playable < AHEAD_LEAST_PLAYABLE || turn.jobs.open() < AHEAD_LEAST_OPEN {
            return None;
        }
        let site = turn.complete_ready_word()?;
        turn.finish(site)
    }
}

/// A move being put together.
struct Turn<'a, 'm> {
    jobs: &'a mut Jobs<'m>,
    state: &'a mut State,
    map: &'a Map<'a>,
    plan: &'a Plan<'a>,
    rack: [u8; KINDS],
    /// A rack that is not full is the end of the bag, or only the part that is known.
    is_full: bool,
    placements: ArrayVec<Placement, { Rack::SIZE }>,
}

impl<'a, 'm> Turn<'a, 'm> {
    fn new(
        scheduler: &'a mut Scheduler<'m>,
        map: &'a Map<'a>,
        plan: &'a Plan<'a>,
        rack: &Rack,
    ) -> Self {
        let Scheduler { jobs, state } = scheduler;
        let is_full = rack.tiles().len() == Rack::SIZE;
        Self { jobs, state, map, plan, rack: rack.counts(), is_full, placements: ArrayVec::new() }
    }

    /// The kinds of tile on the rack.
    fn held(&self) -> impl Iterator<Item = u8> + use<> {
        members((0..KINDS).fold(0, |set, tile| set | u32::from(self.rack[tile] > 0) << tile))
    }

    fn holds(&self, tile: u8) -> bool {
        self.rack[usize::from(tile)] > 0
    }

    fn place(&mut self, site: u32, tile: u8) {
        self.jobs.close(self.plan, site);
        self.rack[usize::from(tile)] -= 1;
        let unplaced = &mut self.state.unplaced[usize::from(tile)];
        *unplaced = unplaced.saturating_sub(1);
        self.placements.extend(
            Tile::from_index(tile.into()).map(|tile| Placement::new(self.map.node(site), tile)),
        );
    }

    /// How many more of a tile are to come than the plan wants, in 16ths of the spread to expect.
    fn surplus(&self, tile: u8) -> i32 {
        let held = u32::from(self.rack[usize::from(tile)]);
        let in_bag = self.state.unplaced[usize::from(tile)].saturating_sub(held);
        let all = self.state.unplaced.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let to_come =
            u64::from(held) * 16 + u64::from(in_bag) * 16 * all.min(self.jobs.open().into()) / all;
        let wanted = self.jobs.wanted(tile);
        ((to_come as i64 - 16 * i64::from(wanted)) / i64::from((wanted + 1).isqrt())) as i32
    }

    /// The first silent site for a tile, if it is due before the first ready one.
    fn urgent_silent(&mut self, tile: u8) -> Option<u32> {
        let silent = self.jobs.first(Queue::Silent(tile))?;
        self.jobs
            .first(Queue::Ready(tile))
            .is_none_or(|ready| silent < ready)
            .then_some(silent.value())
    }

    /// Places the tile that completes the most urgent ready word, and returns its site.
    fn complete_ready_word(&mut self) -> Option<u32> {
        let mut best: Option<((bool, Keyed), u8)> = None;
        for tile in self.held() {
            if let Some(ready) = self.jobs.first(Queue::Ready(tile)) {
                let choice = ((self.urgent_silent(tile).is_some(), ready), tile);
                best = Some(best.map_or(choice, |best| best.min(choice)));
            }
        }
        let best = best.map(|((_, ready), tile)| (ready.value(), tile));
        let (site, tile) = self.use_for_blank(best.is_none()).map(|site| (site, BLANK)).or(best)?;
        self.place(site, tile);
        Some(site)
    }

    /// A ready site for a blank that the plan has not reserved: one whose letter runs short.
    fn use_for_blank(&mut self, is_stuck: bool) -> Option<u32> {
        let blanks = self.rack[usize::from(BLANK)];
        if blanks == 0 || (!is_stuck && self.surplus(BLANK) <= 0) {
            return None;
        }
        let mut scarcest = None;
        for letter in 0..LETTERS as u8 {
            if let Some(ready) =
                self.jobs.first(Queue::Ready(letter)).filter(|_| !self.holds(letter))
            {
                let surplus = self.surplus(letter);
                let choice =
                    (if surplus < 0 { surplus / points(letter) } else { surplus }, ready.value());
                scarcest = Some(scarcest.map_or(choice, |best| choice.min(best)));
            }
        }
        scarcest
            .filter(|&(surplus, _)| is_stuck || blanks > 3 || surplus < -SPREAD / 2)
            .map(|(_, site)| site)
    }

    /// With no word ready: places all the missing tiles of one, losing the words that those
    /// would have completed later, and as few points as can be. Returns its site.
    fn complete_any_word(&mut self) -> Option<u32> {
        let mut best = None;
        for &site in self.plan.order() {
            self.state.patience = self.state.patience.checked_sub(1)?;
            if self.jobs.is_open(site) {
                self.state.patience = self.state.patience.checked_sub(OPEN_SITE_COST)?;
                if let Some(loss) = self
                    .loss_from_completing(site)
                    .filter(|&loss| best.is_none_or(|(least, _)| loss < least))
                {
                    best = Some((loss, site));
                    if loss == 0 {
                        break;
                    }
                }
            }
        }
        let (_, site) = best?;
        for needed in self.plan.needs(site).chain([site]) {
            if self.jobs.is_open(needed) {
                let tile = self.jobs.tile(needed);
                self.place(needed, if self.holds(tile) { tile } else { BLANK });
            }
        }
        Some(site)
    }

    /// `None` if the site has no word, or the rack lacks some of its tiles.
    fn loss_from_completing(&self, site: u32) -> Option<i32> {
        let (mut rack, mut loss) = (self.rack, 0);
        for needed in self.plan.word(site)?.sites().filter(|&needed| self.jobs.is_open(needed)) {
            let tile = usize::from(self.jobs.tile(needed));
            let count = &mut rack[if rack[tile] > 0 { tile } else { BLANK.into() }];
            *count = count.checked_sub(1)?;
            loss += if needed == site { 0 } else { self.plan.score(needed) };
        }
        Some(loss)
    }

    /// Adds the tiles that go off the walk, and spells out the move.
    fn finish(mut self, site: u32) -> Option<Move> {
        for tile in self.held() {
            while let Some(site) = self.urgent_silent(tile).filter(|_| self.holds(tile)) {
                self.place(site, tile);
            }
        }
        while let Some((site, tile)) = self.discard() {
            self.place(site, tile);
        }
        let planned = self.plan.word(site)?;
        let walk: ArrayVec<Node, { Word::MAX_LEN }> =
            planned.walk().iter().map(|&site| self.map.node(site)).collect();
        let word = Word::from_letters(
            planned.letters().iter().filter_map(|&letter| Letter::from_index(letter.into())),
        )
        .ok()?;
        Move::new(&self.placements, &walk, word).ok()
    }

    /// A tile with no place that the rack is better without, and a spare site for it.
    fn discard(&mut self) -> Option<(u32, u8)> {
        let (mut stuck, mut worst, mut can_move) = (0, None, false);
        for tile in self.held().filter(|&tile| tile != BLANK) {
            if self.jobs.first(Queue::Ready(tile)).is_none() {
                let count = self.rack[usize::from(tile)];
                stuck += count;
                worst = worst.max(Some((self.surplus(tile) + 2 * i32::from(count), tile)));
            } else {
                can_move = true;
            }
        }
        let ((surplus, tile), spare) = (worst?, self.jobs.first(Queue::Spare)?);
        let is_clogged =
            self.is_full && stuck > if can_move { MOST_STUCK } else { MOST_STUCK_WITHOUT_MOVE };
        if spare.key() == 0 && (is_clogged || surplus > SPREAD * 3 / 2) {
            return Some((spare.value(), tile));
        }
        // A wrong tile leaves its own site and another tile without a match, unless it is in surplus.
        let early = self.jobs.first(Queue::Cheap(tile)).filter(|_| surplus < SPREAD);
        is_clogged.then_some((early.unwrap_or(spare).value(), tile))
    }
}

#[cfg(test)]
mod tests;
