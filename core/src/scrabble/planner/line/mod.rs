//! Plans a line, from left to right, as a chain of overlapping runs of letters.
//!
//! On a line the best order for a run's tiles can be found exactly, so the whole question is
//! which letters to try. A library has a *motif* for every word, with a linear estimate of its
//! score. The few that best fit the multipliers ahead, and the letters behind, are valued
//! exactly, and a beam keeps the best plans to each site.

mod beam;
mod extend;
mod ground;
mod library;
mod motif;
mod proposals;
mod scan;
mod strip;
mod sweep;
mod tolls;
mod tuning;

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::index::{BACKWARD, Index, Stem};
use super::letters::{BLANK, KINDS, LETTERS};
use super::order::Orderer;
use super::prices::Prices;
use super::{Sizes, take_one};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Progress, Search};
use beam::{Beam, Run, SETTLING_INTERVAL};
use ground::Ground;
use library::Library;
use motif::Letters;
use scan::Scan;
use strip::Strip;
use sweep::Sweep;
use tolls::Tolls;
use tuning::{
    CROWDED_SITES, OPENING_PRICES, PLANNED_BLANKS, REHEARSAL_LEAST_SITES, REHEARSAL_LEAST_STEPS,
    REVIEW_SITES, REVIEWS_PER_REPRICING, SCANNED_PER_WIDTH,
};

/// The stems that one call of [`LinePlanner::advance`] makes motifs for.
const STEMS_AT_A_TIME: u32 = 512;

/// What lasts from one pass to the next.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Setup {
    /// The forward stems still to make motifs for. The first pass begins when there are none.
    next_stem: Stem,
    stem_end: Stem,
    open_sites: u32,
    /// The tiles that a pass may use.
    stock: [i32; KINDS],
}

pub(super) struct LinePlanner<'m> {
    library: Library<'m>,
    tolls: Tolls<'m>,
    ground: Ground<'m>,
    scan: &'m mut Scan,
    beam: &'m mut Beam,
    orderer: &'m mut Orderer,
    setup: &'m mut Setup,
    sweep: &'m mut Sweep,
}

impl<'m> LinePlanner<'m> {
    const fn stems(sizes: Sizes) -> usize {
        sizes.letters as usize + 2
    }

    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        let words = Tolls::footprint(Library::footprint(before, sizes), Self::stems(sizes));
        Ground::footprint(words, sizes.nodes as usize)
            .and::<Scan>(1)
            .and::<Beam>(1)
            .and::<Orderer>(1)
            .and::<Setup>(1)
            .and::<Sweep>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            library: Library::carve(arena, sizes)?,
            tolls: Tolls::carve(arena, Self::stems(sizes))?,
            ground: Ground::carve(arena, sizes.nodes as usize)?,
            scan: take_one(arena)?,
            beam: take_one(arena)?,
            orderer: take_one(arena)?,
            setup: take_one(arena)?,
            sweep: take_one(arena)?,
        })
    }

    /// With fewer steps than this, the graph planner does better on a line.
    pub(super) const fn least_steps(sizes: Sizes) -> u64 {
        220 * sizes.words as u64 + 3500 * sizes.nodes as u64
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'m>) {
        let sites = (0..draft.map.len()).map(|site| draft.map.site(site));
        let open_sites = sites.filter(|site| site.is_empty()).count() as u32;
        let in_bag = draft.bag.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let share = |count: u32| (u64::from(count) * u64::from(open_sites)).div_ceil(in_bag) as i32;
        let mut stock = draft.bag.map(share);
        let blanks = (stock[usize::from(BLANK)] * PLANNED_BLANKS) >> 6;
        stock[usize::from(b'S' - b'A')] += stock[usize::from(BLANK)] - blanks;
        self.ground.survey(&draft.map, blanks as usize);

        // The forward trie is built first, so its stems end where the backward one's begin.
        let first_suffix = draft.index.entry(BACKWARD).children().next();
        let stem_end = first_suffix.map_or(BACKWARD + 1, |(_, stem)| stem);
        *self.setup = Setup { next_stem: BACKWARD + 1, stem_end, open_sites, stock };
        for (word, letters) in words(&draft.index, BACKWARD + 1..stem_end) {
            self.tolls.open(word, letters.len(), draft.index.entry(word).points());
        }
        // No outlook is read here, but playing a word updates them, so they must be set.
        draft.reappraise(0);
        self.library.clear();
        draft.count_steps(2 * stem_end as usize);
    }

    /// Does a little more. The plan should be whole when the draft has taken `deadline` steps.
    pub(super) fn advance(&mut self, draft: &mut Draft<'m>, deadline: u64) -> Search<()> {
        let cuts = self.setup.open_sites;
        if self.setup.next_stem <= self.setup.stem_end {
            self.stock_library(draft, deadline);
            return Search::Working(Progress::new(0, cuts));
        }
        if self.sweep.cut < cuts {
            self.pass_cut(draft, deadline);
        } else {
            self.settle(draft, true);
            if !self.sweep.is_rehearsal() {
                return Search::Done(());
            }
            self.tolls.settle();
            let prices = self.sweep.price_sums.map(|sum| sum / self.sweep.reviews.max(1));
            self.begin_pass(draft, prices, false, deadline);
        }
        let done = if self.sweep.is_rehearsal() { 0 } else { self.sweep.cut };
        Search::Working(Progress::new(done, cuts))
    }

    /// Makes some more motifs, and after the last ones begins the first pass.
    fn stock_library(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let Setup { next_stem, stem_end, open_sites, .. } = *self.setup;
        self.setup.next_stem += STEMS_AT_A_TIME;
        let strip = &mut Strip::new(&draft.index, &self.tolls, self.orderer);
        for (word, letters) in words(&draft.index, next_stem..stem_end.min(self.setup.next_stem)) {
            self.library.add(word, &letters, strip, &self.tolls);
        }
        let steps = strip.steps;
        draft.count_steps(steps);
        if self.setup.next_stem > stem_end {
            self.library.rank(|letter| OPENING_PRICES[usize::from(letter)]);
            draft.count_steps(30 * self.library.len());
            let per_site = deadline.saturating_sub(draft.steps()) / u64::from(open_sites + 1);
            let rehearsing = open_sites >= REHEARSAL_LEAST_SITES as u32
                && per_site >= REHEARSAL_LEAST_STEPS as u64;
            self.begin_pass(draft, OPENING_PRICES, rehearsing, deadline);
        }
    }

    fn begin_pass(
        &mut self,
        draft: &mut Draft<'m>,
        prices: [i32; LETTERS],
        rehearsing: bool,
        deadline: u64,
    ) {
        *draft.prices = Prices::new(self.setup.stock, prices);
        *self.sweep = Sweep::new(self.setup.open_sites, rehearsing, draft.steps(), deadline);
        self.sweep.site = self.ground.next_open(0, self.ground.len()) as u32;
        self.beam.start();
        self.scan.clear();
        self.ground.review(draft.prices, 0);
        self.reprice(draft);
    }

    fn pass_cut(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let Sweep { cut, site, next_settling, .. } = *self.sweep;
        self.beam.open(cut);
        if cut >= next_settling && !self.beam.plans(cut).is_empty() {
            self.sweep.next_settling = cut + SETTLING_INTERVAL;
            self.settle(draft, false);
            if self.beam.settled().cut >= self.sweep.reviewed_cut + REVIEW_SITES as u32 {
                self.review(draft, deadline);
            }
        }
        if !self.scan.covers(site as usize) {
            let count = self.sweep.scaled(SCANNED_PER_WIDTH);
            draft.count_steps(self.scan.run(site as usize, &self.ground, &self.library, count));
        }
        let steps = self.extend_plans(&draft.index);
        draft.count_steps(steps);
        self.sweep.cut += 1;
        self.sweep.site = self.ground.next_open(site as usize + 1, self.ground.len()) as u32;
    }

    fn settle(&mut self, draft: &mut Draft<'m>, all: bool) {
        for plan in self.beam.settle(self.sweep.cut, all) {
            let run = *self.beam.run(plan);
            self.ground.pencil(run.start as usize, run.letters());
            self.commit(draft, &run);
        }
    }

    fn commit(&mut self, draft: &mut Draft<'m>, run: &Run) {
        let tile =
            |site: u32| self.ground.tile(site as usize, run.letters()[(site - run.start) as usize]);
        let sites = run.start..run.start + run.letters().len() as u32;
        let open = sites.filter(|&site| self.ground.is_open(site as usize));
        if self.sweep.is_rehearsal() {
            open.for_each(|site| draft.prices.spend(tile(site)));
            run.words().for_each(|(_, word, _)| self.tolls.demand(word));
            return;
        }
        // Tiles that complete no word can only help by coming early.
        let silent = open.filter(|&site| run.words().all(|(other, ..)| other != site));
        for site in silent.chain(run.words().map(|(site, ..)| site)) {
            draft.map.put(site, tile(site));
            draft.add_tile(site, tile(site));
        }
        for (site, word, end) in run.words() {
            draft.add_word(site, word, end);
            self.tolls.withhold(word);
        }
    }

    /// Corrects the prices, the rent and the pace by what the lately settled runs have used.
    fn review(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let (settled, sweep) = (self.beam.settled(), &mut *self.sweep);
        let value = self.beam.run(settled).value;
        let (done, left) = (settled.cut - sweep.reviewed_cut, sweep.last_cut - settled.cut);
        draft.prices.adjust(done, left, draft.tuning);
        self.ground.review(draft.prices, 16 * (value - sweep.reviewed_value) / done as i32);
        for (sum, letter) in sweep.price_sums.iter_mut().zip(0..) {
            *sum += draft.prices.letter(letter);
        }
        sweep.pace(done, left, draft.steps(), deadline);
        (sweep.reviewed_cut, sweep.reviewed_value) = (settled.cut, value);
        sweep.reviews += 1;
        // A repricing reads the whole library, which a narrow search can afford less often.
        if sweep.reviews % (REVIEWS_PER_REPRICING * if sweep.width() > 1 { 1 } else { 4 }) == 0 {
            self.reprice(draft);
        }
    }

    fn reprice(&mut self, draft: &mut Draft<'m>) {
        if !self.sweep.is_rehearsal() {
            let left = self.sweep.last_cut - self.sweep.cut;
            draft.prices.fade(left, self.sweep.last_cut.max(CROWDED_SITES as u32), draft.tuning);
            self.tolls.fade(draft.prices.scarcity());
        }
        self.library.reprice(&self.tolls);
        draft.count_steps(self.library.len());
    }
}

/// The words among some forward stems, each with its letters.
fn words(index: &Index<'_>, stems: Range<Stem>) -> impl Iterator<Item = (Stem, Letters)> {
    let words = stems.filter(|&stem| index.entry(stem).is_word());
    words.map(|word| (word, index.spell(word).letters.into_iter().rev().collect()))
}

#[cfg(test)]
mod tests;
