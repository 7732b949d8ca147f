//! Plays a plan as the tiles arrive.
//!
//! Thousands of sites can be ready at once, so nearly every tile has a place. A move
//! completes one ready word, and takes along the tiles that complete none.

mod jobs;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::placer::{NewTile, Run};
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

    /// Whether few sites wait for their tile, and at most one kind on the rack has a word ready.
    pub(super) fn is_stuck_near_the_end(&mut self, draft: &Draft<'_>, rack: &Rack) -> bool {
        self.jobs.waiting() < draft.tuning.improviser.ending && self.playable(rack) <= 1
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
        if ahead && (self.playable(rack) == 0 || self.jobs.tally.open < AHEAD_LEAST_OPEN) {
            return None;
        }
        let mut builder = MoveBuilder {
            jobs: &mut self.jobs,
            supply: self.supply,
            draft,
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
    draft: &'a Draft<'a>,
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
        self.jobs.close(&self.draft.plan, site);
        self.rack[tile] -= 1;
        let unplaced = &mut self.supply.unplaced[tile];
        *unplaced = unplaced.saturating_sub(1);
        self.placements
            .extend(tile.tile().map(|tile| Placement::new(self.draft.map.node(site), tile)));
    }

    /// How many more of a tile are to come than the plan wants, in standard deviations.
    fn surplus(&self, tile: Symbol) -> Weight {
        let (held, wanted) = (u32::from(self.rack[tile]), self.jobs.tally.wanted[tile]);
        let in_bag = u64::from(self.supply.unplaced[tile].saturating_sub(held));
        let all = self.supply.unplaced.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let draws = all.min(self.jobs.tally.open.into());
        let to_draw = Weight((((in_bag * draws) << Weight::BITS) / all) as i32);
        (to_draw + Weight::ONE * (held as i32 - wanted as i32)) / (wanted + 1).isqrt() as i32
    }

    /// The first silent site for a tile on the rack, if it is due before the first ready one.
    fn urgent_silent(&mut self, tile: Symbol) -> Option<Site> {
        let silent = self.jobs.first(Queue::Silent(tile)).filter(|_| self.holds(tile))?;
        let ready = self.jobs.first(Queue::Ready(tile));
        ready.is_none_or(|ready| silent < ready).then_some(silent.site())
    }

    /// Places the tile that completes the most urgent ready word, and returns its site.
    fn complete_ready_word(&mut self) -> Option<Site> {
        let choices = self.held().filter_map(|tile| {
            let ready = self.jobs.first(Queue::Ready(tile))?;
            // A tile is better kept for a silent site that is due sooner.
            Some((self.urgent_silent(tile).is_some(), ready, tile))
        });
        let best = choices.min().map(|(_, ready, tile)| (ready.site(), tile));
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

    /// With no word ready: places all the missing tiles of the first word that the rack allows,
    /// losing the words that those would have completed later. Returns its site.
    fn complete_any_word(&mut self) -> Option<Site> {
        for &site in self.draft.plan.order() {
            let is_open = self.jobs.is_open(site);
            let cost = if is_open { OPEN_SITE_COST } else { 1 };
            self.supply.patience = self.supply.patience.checked_sub(cost)?;
            if is_open && let Some(tiles) = self.missing_tiles(site) {
                tiles.into_iter().for_each(|NewTile { site, tile }| self.place(site, tile));
                return Some(site);
            }
        }
        None
    }

    /// The tiles of the rack that would complete a site's word, with its own last.
    fn missing_tiles(&self, site: Site) -> Option<Run> {
        let (plan, mut rack) = (&self.draft.plan, self.rack);
        plan.word(site)?;
        let take = |site| {
            let planned = self.jobs.tile(site);
            let tile = if rack[planned] > 0 { planned } else { Symbol::BLANK };
            rack[tile] = rack[tile].checked_sub(1)?;
            Some(NewTile { site, tile })
        };
        plan.needs(site).chain([site]).filter(|&it| self.jobs.is_open(it)).map(take).collect()
    }

    /// Adds the tiles that go off the walk, and spells out the move.
    fn finish(mut self, site: Site) -> Option<Move> {
        for tile in self.held() {
            while let Some(site) = self.urgent_silent(tile) {
                self.place(site, tile);
            }
        }
        while let Some((site, tile)) = self.discard() {
            self.place(site, tile);
        }
        self.draft.plan.word(site)?.as_move(&self.draft.map, &self.placements)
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

    /// Gives up a word to be rid of one of the `stuck` tiles, which takes a site that no word waits
    /// for. That is cheapest if the tile is in surplus, and the site's own runs short anyway.
    fn cheapest_sacrifice(&mut self, stuck: &[Symbol]) -> Option<(Site, Symbol)> {
        let tuning = self.draft.tuning.schedule;
        let spares = (0..KINDS as u8).map(Symbol).filter_map(|wanted| {
            let spare = self.jobs.first(Queue::Spare(wanted))?;
            Some((Points(spare.key()) + tuning.per_surplus * self.surplus(wanted), spare.site()))
        });
        let (_, site) = spares.min()?;
        let relief = |&tile: &Symbol| {
            tuning.per_surplus * self.surplus(tile) + tuning.per_copy * i32::from(self.rack[tile])
        };
        Some((site, stuck.iter().copied().max_by_key(relief)?))
    }
}

#[cfg(test)]
mod tests;
