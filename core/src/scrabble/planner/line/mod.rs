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
mod tolls;
mod tuning;

use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::index::{BACKWARD, Stem};
use super::letters::{BLANK, KINDS, LETTERS};
use super::order::Orderer;
use super::prices::Prices;
use super::{Sizes, take_one};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Progress, Search};
use beam::{Beam, Run, SETTLING_INTERVAL, WIDEST};
use ground::Ground;
use library::Library;
use scan::Scan;
use strip::Strip;
use tolls::Tolls;
use tuning::{
    CROWDED_SITES, PLANNED_BLANKS, REHEARSAL_SHARE, REVIEW_SITES, REVIEWS_PER_REPRICING,
    SCANNED_PER_WIDTH,
};

/// The stems that one call of [`LinePlanner::advance`] makes motifs for.
const STEMS_AT_A_TIME: u32 = 512;
const OPENING_PRICES: [i32; LETTERS] = [
    45, 65, 100, 60, 50, 70, 45, 110, 35, 105, 145, 60, 95, 55, 30, 90, 135, 60, 105, 40, 40, 50,
    55, 145, 85, 270,
];

/// Where a pass along the line stands.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Sweep {
    /// The steps taken at the last review.
    reviewed_steps: u64,
    /// The steps taken when this pass began.
    first_step: u64,
    /// The next stem to make motifs for, until the library is whole.
    stem: Stem,
    /// 1 in the rehearsal, which only learns prices.
    rehearsing: u32,
    /// The next open site, its cut, and the last cut of the line.
    site: u32,
    cut: u32,
    last_cut: u32,
    next_settling: u32,
    /// The beam's width in 16ths, to which all other effort is in proportion.
    breadth: u32,
    reviews: u32,
    /// The settled plan at the last review.
    reviewed_cut: u32,
    reviewed_value: i32,
    /// The letter prices of all reviews, added up.
    price_sums: [i32; LETTERS],
    stock: [i32; KINDS],
    padding: u32,
}

impl Sweep {
    fn width(&self) -> usize {
        (self.breadth as usize / 16).max(1)
    }

    fn scaled(&self, per_width: i32) -> usize {
        per_width as usize * self.breadth as usize / 16
    }
}

pub(super) struct LinePlanner<'m> {
    library: Library<'m>,
    tolls: Tolls<'m>,
    ground: Ground<'m>,
    scan: &'m mut Scan,
    beam: &'m mut Beam,
    orderer: &'m mut Orderer,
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
            sweep: take_one(arena)?,
        })
    }

    /// With fewer steps than this, the graph planner does better on a line.
    pub(super) const fn least_steps(sizes: Sizes) -> u64 {
        150 * sizes.words as u64 + 2000 * sizes.nodes as u64
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'m>) {
        let open = (0..draft.map.len()).filter(|&site| draft.map.site(site).is_empty()).count();
        let in_bag = draft.bag.iter().map(|&count| u64::from(count)).sum::<u64>().max(1);
        let mut stock =
            draft.bag.map(|count| (u64::from(count) * open as u64).div_ceil(in_bag) as i32);
        let blanks = (stock[usize::from(BLANK)] * PLANNED_BLANKS) >> 6;
        stock[18] += stock[usize::from(BLANK)] - blanks;
        self.ground.survey(&draft.map, blanks as usize);
        *self.sweep = Sweep { stem: BACKWARD + 1, last_cut: open as u32, stock, ..Sweep::zeroed() };
        self.library.clear();
        for stem in BACKWARD + 1..draft.index.len().min(self.tolls.len() as u32) {
            if draft.index.entry(stem).is_word() {
                let spelling = draft.index.spell(stem);
                if spelling.is_backward {
                    break;
                }
                self.tolls.open(stem, spelling.letters.len(), draft.index.entry(stem).points());
            }
        }
    }

    /// Does a little more. The plan should be whole when the draft has taken `deadline` steps.
    pub(super) fn advance(&mut self, draft: &mut Draft<'m>, deadline: u64) -> Search<()> {
        if self.sweep.stem != 0 {
            self.stock_library(draft);
        } else if self.sweep.cut < self.sweep.last_cut {
            self.pass_cut(draft, deadline);
        } else {
            self.settle(draft, true);
            if self.sweep.rehearsing == 0 {
                return Search::Done(());
            }
            self.tolls.settle();
            let reviews = self.sweep.reviews.max(1) as i32;
            let prices = self.sweep.price_sums.map(|sum| sum / reviews);
            self.begin_pass(draft, prices, false);
        }
        let Sweep { cut, last_cut, rehearsing, .. } = *self.sweep;
        Search::Working(Progress::new(if rehearsing == 1 { 0 } else { cut }, last_cut))
    }

    fn stock_library(&mut self, draft: &mut Draft<'m>) {
        let strip = &mut Strip::new(&draft.index, &self.tolls, self.orderer);
        let end = draft.index.len().min(self.sweep.stem + STEMS_AT_A_TIME);
        let mut is_whole = end == draft.index.len();
        for word in (self.sweep.stem..end).filter(|&stem| draft.index.entry(stem).is_word()) {
            let mut spelling = draft.index.spell(word);
            is_whole |= spelling.is_backward;
            if !spelling.is_backward {
                spelling.letters.reverse();
                self.library.add(word, &spelling.letters, strip, &self.tolls);
            }
        }
        let steps = strip.steps;
        draft.count_steps(steps);
        self.sweep.stem = if is_whole { 0 } else { end };
        if is_whole {
            self.library.rank(|letter| OPENING_PRICES[usize::from(letter)]);
            draft.count_steps(30 * self.library.len());
            self.begin_pass(
                draft,
                OPENING_PRICES,
                REHEARSAL_SHARE > 0 && self.sweep.last_cut >= 1000,
            );
        }
    }

    fn begin_pass(&mut self, draft: &mut Draft<'m>, prices: [i32; LETTERS], rehearsing: bool) {
        *draft.prices = Prices::new(self.sweep.stock, prices);
        *self.sweep = Sweep {
            reviewed_steps: draft.steps(),
            first_step: draft.steps(),
            rehearsing: rehearsing.into(),
            site: self.ground.next_open(0) as u32,
            last_cut: self.sweep.last_cut,
            breadth: if rehearsing {
                24
            } else {
                (3 * self.sweep.breadth).clamp(16 * 4, 16 * WIDEST as u32)
            },
            stock: self.sweep.stock,
            ..Sweep::zeroed()
        };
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
        self.sweep.site = self.ground.next_open(site as usize + 1) as u32;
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
        if self.sweep.rehearsing == 1 {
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

        let share = if sweep.rehearsing == 1 { REHEARSAL_SHARE as u64 } else { 62 };
        let allowance = deadline.saturating_sub(sweep.first_step) / 64 * share;
        let to_spend = (sweep.first_step + allowance).saturating_sub(draft.steps());
        let spent = (draft.steps() - sweep.reviewed_steps).max(1);
        let ratio = (to_spend / u64::from(left + 1)).saturating_mul(256 * u64::from(done)) / spent;
        let factor = (ratio.clamp(64, 512) * 256).isqrt() as u32;
        sweep.breadth = ((sweep.breadth * factor + 128) / 256).clamp(4, 16 * WIDEST as u32);

        (sweep.reviewed_cut, sweep.reviewed_value) = (settled.cut, value);
        (sweep.reviewed_steps, sweep.reviews) = (draft.steps(), sweep.reviews + 1);
        if sweep.reviews % REVIEWS_PER_REPRICING as u32 == 0 {
            self.reprice(draft);
        }
    }

    fn reprice(&mut self, draft: &mut Draft<'m>) {
        if self.sweep.rehearsing == 0 {
            let left = self.sweep.last_cut - self.sweep.cut;
            draft.prices.fade(left, self.sweep.last_cut.max(CROWDED_SITES as u32), draft.tuning);
            self.tolls.fade(draft.prices.scarcity());
        }
        self.library.reprice(&self.tolls);
        draft.count_steps(self.library.len());
    }
}
