//! Plays a plan as the tiles arrive.
//!
//! Thousands of sites can be ready at once, so nearly every tile has a place. A move
//! completes one ready word, and takes along the tiles that complete none.

mod jobs;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::heap::Keyed;
use super::map::Map;
use super::plan::Plan;
use super::tuning::ScheduleTuning;
use super::{Dimensions, KINDS, Points, Site, Symbol, SymbolSet, Weight};
use crate::arena::carved;
use crate::scrabble::{Move, Placement, Rack};
use jobs::{ANY_TILE, Jobs, Queue};

/// With more tiles than this waiting for a place, words are given up to be rid of some.
const MOST_STUCK: u8 = 14;
/// The same, when the next move depends on the tiles still to be drawn.
const MOST_STUCK_WITHOUT_MOVE: u8 = 8;
/// A tile with this surplus goes on a site that the plan left empty, even if it clogs nothing.
const SURE_SURPLUS: Weight = Weight(96);
/// So many spare blanks are kept for when no other move is left.
const KEPT_BLANKS: u8 = 3;
/// Moves are made ahead of the next rack only while so many sites are open.
const AHEAD_LEAST_OPEN: u32 = 2000;
/// Bounds the searches for a word to start on, in readings of the whole plan.
const MOST_READINGS: u32 = 4096;
/// Weighing an open site's word takes as long as reading this many others.
const OPEN_SITE_COST: u32 = 16;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Supply {
    /// The tiles of each kind thought to be on the rack or in the bag.
    unplaced: [u32; KINDS],
    /// How many more sites the searches for a word to start on may read.
    patience: u32,
}

carved! {
    pub(super) struct Scheduler<'m>(sizes: Dimensions) {
        jobs: Jobs<'m> = carve(sizes),
        supply: &'m mut Supply = take_one(),
    }
}

impl Scheduler<'_> {
    /// Takes on a draft's plan.
    pub(super) fn start(&mut self, draft: &Draft<'_>) {
        let Draft { map, plan, bag, tuning, .. } = draft;
        self.jobs.start(map, plan, tuning.schedule.lead);
        *self.supply =
            Supply { unplaced: **bag, patience: MOST_READINGS.saturating_mul(map.len() + 1000) };
    }

    /// How many sites wait for their planned tile.
    pub(super) fn waiting(&self) -> u32 {
        self.jobs.waiting()
    }

    /// Whether at most one kind of tile on the rack has a word ready.
    pub(super) fn is_stuck(&mut self, rack: &Rack) -> bool {
        self.playable(rack) <= 1
    }

    /// How many kinds of tile on the rack have a word ready.
    fn playable(&mut self, rack: &Rack) -> usize {
        let counts = rack.counts();
        let held = SymbolSet::of_kinds(|tile| counts[tile] > 0).iter();
        held.filter(|&tile| self.jobs.first(Queue::Ready(tile)).is_some()).count()
    }

    /// The next move, unless the rack completes no planned word. One `ahead` of the rack's refill is
    /// made only if waiting would gain nothing.
    pub(super) fn next_move(
        &mut self,
        draft: &Draft<'_>,
        rack: &Rack,
        ahead: bool,
    ) -> Option<Move> {
        if ahead && (self.playable(rack) == 0 || self.jobs.open() < AHEAD_LEAST_OPEN) {
            return None;
        }
        let mut builder = MoveBuilder {
            jobs: &mut self.jobs,
            supply: self.supply,
            map: &draft.map,
            plan: &draft.plan,
            tuning: draft.tuning.schedule,
            rack: rack.counts(),
            is_full: rack.tiles().len() == Rack::SIZE,
            placements: ArrayVec::new(),
        };
        let site = builder.complete_ready_word().or_else(|| builder.complete_any_word())?;
        builder.finish(site)
    }
}

/// A move being put together.
struct MoveBuilder<'a, 'm> {
    jobs: &'a mut Jobs<'m>,
    supply: &'a mut Supply,
    map: &'a Map<'a>,
    plan: &'a Plan<'a>,
    tuning: ScheduleTuning,
    rack: [u8; KINDS],
    /// A rack that is not full is the end of the bag, or only the part that is known.
    is_full: bool,
    placements: ArrayVec<Placement, { Rack::SIZE }>,
}

impl MoveBuilder<'_, '_> {
    /// The kinds of tile on the rack.
    fn held(&self) -> impl Iterator<Item = Symbol> + use<> {
        SymbolSet::of_kinds(|tile| self.holds(tile)).iter()
    }

    fn holds(&self, tile: Symbol) -> bool {
        self.rack[tile] > 0
    }

    fn place(&mut self, site: Site, tile: Symbol) {
        self.jobs.close(self.plan, site);
        self.rack[tile] -= 1;
        let unplaced = &mut self.supply.unplaced[tile];
        *unplaced = unplaced.saturating_sub(1);
        self.placements.extend(tile.tile().map(|tile| Placement::new(self.map.node(site), tile)));
    }

    /// How many more of a tile are to come than the plan wants, in standard deviations.
    fn surplus(&self, tile: Symbol) -> Weight {
        let (held, wanted) = (u32::from(self.rack[tile]), self.jobs.wanted(tile));
        let in_bag = u64::from(self.supply.unplaced[tile].saturating_sub(held));
        let all = self.supply.unplaced.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let draws = all.min(self.jobs.open().into());
        let to_draw = Weight((((in_bag * draws) << Weight::BITS) / all) as i32);
        (to_draw + Weight::ONE * (held as i32 - wanted as i32)) / (wanted + 1).isqrt() as i32
    }

    /// The first silent site for a tile, if it is due before the first ready one.
    fn urgent_silent(&mut self, tile: Symbol) -> Option<Site> {
        let silent = self.jobs.first(Queue::Silent(tile))?;
        self.jobs
            .first(Queue::Ready(tile))
            .is_none_or(|ready| silent < ready)
            .then_some(silent.site())
    }

    /// Places the tile that completes the most urgent ready word, and returns its site.
    fn complete_ready_word(&mut self) -> Option<Site> {
        let mut best: Option<((bool, Keyed), Symbol)> = None;
        for tile in self.held() {
            if let Some(ready) = self.jobs.first(Queue::Ready(tile)) {
                let choice = ((self.urgent_silent(tile).is_some(), ready), tile);
                best = Some(best.map_or(choice, |best| best.min(choice)));
            }
        }
        let best = best.map(|((_, ready), tile)| (ready.site(), tile));
        let (site, tile) =
            self.use_for_blank(best.is_none()).map(|site| (site, Symbol::BLANK)).or(best)?;
        self.place(site, tile);
        Some(site)
    }

    /// A ready site for a blank that the plan has not reserved: one whose letter runs short.
    fn use_for_blank(&mut self, is_stuck: bool) -> Option<Site> {
        let blanks = self.rack[Symbol::BLANK];
        let has_too_many = blanks > KEPT_BLANKS && self.surplus(Symbol::BLANK) > Weight::ZERO;
        if blanks == 0 || !(is_stuck || has_too_many) {
            return None;
        }
        let choices = Symbol::letters().filter_map(|letter| {
            let ready = self.jobs.first(Queue::Ready(letter)).filter(|_| !self.holds(letter))?;
            let surplus = self.surplus(letter);
            // A blank scores nothing, so it had better replace a cheap letter.
            Some((surplus.max(surplus / letter.points().0), ready.site()))
        });
        choices.min().map(|(_, site)| site)
    }

    /// With no word ready: places all the missing tiles of one, losing the words that those
    /// would have completed later, and as few points as can be. Returns its site.
    fn complete_any_word(&mut self) -> Option<Site> {
        let mut best = None;
        for &site in self.plan.order() {
            self.supply.patience = self.supply.patience.checked_sub(1)?;
            if self.jobs.is_open(site) {
                self.supply.patience = self.supply.patience.checked_sub(OPEN_SITE_COST)?;
                if let Some(loss) = self
                    .loss_from_completing(site)
                    .filter(|&loss| best.is_none_or(|(least, _)| loss < least))
                {
                    best = Some((loss, site));
                    if loss == Points::ZERO {
                        break;
                    }
                }
            }
        }
        let (_, site) = best?;
        for needed in self.plan.needs(site).chain([site]) {
            if self.jobs.is_open(needed) {
                let tile = self.jobs.tile(needed);
                self.place(needed, if self.holds(tile) { tile } else { Symbol::BLANK });
            }
        }
        Some(site)
    }

    /// `None` if the site has no word, or the rack lacks some of its tiles.
    fn loss_from_completing(&self, site: Site) -> Option<Points> {
        let (mut rack, mut loss) = (self.rack, Points::ZERO);
        for needed in self.plan.word(site)?.sites().filter(|&needed| self.jobs.is_open(needed)) {
            let tile = self.jobs.tile(needed);
            let tile = if rack[tile] > 0 { tile } else { Symbol::BLANK };
            rack[tile] = rack[tile].checked_sub(1)?;
            loss += if needed == site { Points::ZERO } else { self.plan.score(needed) };
        }
        Some(loss)
    }

    /// Adds the tiles that go off the walk, and spells out the move.
    fn finish(mut self, site: Site) -> Option<Move> {
        for tile in self.held() {
            while let Some(site) = self.urgent_silent(tile).filter(|_| self.holds(tile)) {
                self.place(site, tile);
            }
        }
        while let Some((site, tile)) = self.discard() {
            self.place(site, tile);
        }
        self.plan.word(site)?.as_move(self.map, &self.placements)
    }

    /// A tile with no ready site that the rack is better without, and a site for it.
    fn discard(&mut self) -> Option<(Site, Symbol)> {
        let (mut stuck, mut can_move) = (ArrayVec::<Symbol, KINDS>::new(), false);
        for tile in self.held().filter(|&tile| tile != Symbol::BLANK) {
            match self.jobs.first(Queue::Ready(tile)) {
                Some(_) => can_move = true,
                None => stuck.push(tile),
            }
        }
        let count: u8 = stuck.iter().map(|&tile| self.rack[tile]).sum();
        let is_clogged =
            self.is_full && count > if can_move { MOST_STUCK } else { MOST_STUCK_WITHOUT_MOVE };
        if let Some(unplanned) = self.jobs.first(Queue::Spare(ANY_TILE)) {
            let (surplus, tile) = stuck.iter().map(|&tile| (self.surplus(tile), tile)).max()?;
            return (is_clogged || surplus > SURE_SURPLUS).then_some((unplanned.site(), tile));
        }
        is_clogged.then(|| self.cheapest_sacrifice(&stuck))?
    }

    /// Gives up a word to be rid of one of the `stuck` tiles. The tile goes on a site of its own
    /// before that site's word is ready, or on a site that no word waits for, in place of another
    /// tile. That is cheapest if the first is in surplus and the second runs short anyway.
    fn cheapest_sacrifice(&mut self, stuck: &[Symbol]) -> Option<(Site, Symbol)> {
        let ScheduleTuning { wrong_tile, per_surplus, per_copy, .. } = self.tuning;
        let spares = (0..KINDS as u8).map(Symbol).filter_map(|wanted| {
            let spare = self.jobs.first(Queue::Spare(wanted))?;
            Some((Points(spare.key()) + per_surplus * self.surplus(wanted), spare.site()))
        });
        let spare = spares.min();
        let choices = stuck.iter().filter_map(|&tile| {
            let early = self.jobs.first(Queue::Cheap(tile)).map(|it| (Points(it.key()), it.site()));
            let unmatched = wrong_tile - per_surplus * self.surplus(tile);
            let wrong = spare.map(|(loss, site)| (loss + unmatched, site));
            let (loss, site) = early.into_iter().chain(wrong).min()?;
            Some((loss - per_copy * i32::from(self.rack[tile]), site, tile))
        });
        choices.min().map(|(_, site, tile)| (site, tile))
    }
}

#[cfg(test)]
mod tests;
