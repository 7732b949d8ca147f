//! Plans a line, from left to right, as a chain of runs of letters.
//!
//! On a line the best order for a run's tiles can be found exactly, so the whole question is
//! which letters to try.
//!
//! 1. The [`library`] gets a [`motif`] for every word: a row of letters whose score at any place
//!    is quick to estimate.
//! 2. A [`pass`] goes along the [`ground`], one *cut* at a time. A cut is the place before an open
//!    site, where one run may end and the next begin. The [`beam`] holds the best plans to each.
//! 3. For each plan to the cut, the [`scan`] and the library give [`proposals`]: the motifs that
//!    best fit the multipliers ahead and the plan's last letters. [`extend`] values each exactly,
//!    and offers the longer plan to the beam, at the cut where it ends.
//! 4. Now and then the old runs of the best plan are *settled*: they go into the draft for good.
//!    A *review* then corrects the prices, the rent and the breadth.
//!
//! With enough steps there are two passes. The first is a *rehearsal*, which plans nothing and may
//! reuse a word once it is settled. It learns which words are in demand.

mod beam;
mod extend;
mod ground;
mod library;
mod motif;
mod pass;
mod proposals;
mod scan;

use bytemuck::Zeroable;

use super::draft::Draft;
use super::prices::Prices;
use super::tuning::LINE_OPENING_PRICES;
use super::{Dimensions, Points, Site, Symbol, TrieNode, Weight};
use crate::arena::carved;
use beam::{LineBeam, SETTLING_INTERVAL};
use library::Library;
use pass::Pass;
use scan::Scan;

/// The stems that one call of [`LinePlanner::advance`] makes motifs for.
const STEMS_AT_A_TIME: u32 = 512;
/// About what the motifs of one word take.
const STEPS_PER_WORD: u64 = 220;
/// The part of the steps that the last pass aims to use, so as never to be cut short.
const FINAL_SHARE: Weight = Weight(63);
/// The cuts between two reviews.
const REVIEW_INTERVAL: u32 = 100;
/// The reviews between two repricings of all words and motifs.
const REVIEWS_PER_REPRICING: i32 = 4;

carved! {
    pub(super) struct LinePlanner<'m>(sizes: Dimensions) {
        library: Library<'m> = carve(sizes),
        scan: &'m mut Scan = take_one(),
        beam: &'m mut LineBeam = take_one(),
        pass: &'m mut Pass = take_one(),
    }
}

impl<'m> LinePlanner<'m> {
    /// With too few steps, the graph planner does better on a line.
    pub(super) fn has_time(draft: &Draft<'_>, deadline: u64) -> bool {
        let for_sites = u64::from(draft.tuning.line.least_steps) * u64::from(draft.map.len());
        draft.steps_until(deadline)
            >= STEPS_PER_WORD * u64::from(draft.index.word_count()) + for_sites
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'m>) {
        *self.pass = Pass::zeroed();
        self.pass.last_cut =
            draft.map.sites().filter(|&site| !draft.plan.is_given(site)).count() as u32;
        ground::keep_sites_for_blanks(
            draft,
            draft.stock_for(self.pass.last_cut)[Symbol::BLANK] as u32,
        );
        *self.library.len = 0;
        // No search grows words here, and a walk that is read forwards finds them all.
        draft.tuning.beam.directions = 1;

        // Short words are few, so they start with a price.
        let tuning = draft.tuning.line;
        let span = tuning.plentiful_length - 3;
        draft.index.set_base_prices(|index, word| {
            let shortness =
                (tuning.plentiful_length - index.spell(word).len() as i32).clamp(0, span);
            index.entry(word).points() * tuning.short_word_price * shortness / span
        });
        draft.count_steps(2 * draft.index.prefixes().len());
    }

    /// Does a little more, at a pace to have a whole plan when the draft has taken `deadline`
    /// steps. True once it has.
    pub(super) fn advance(&mut self, draft: &mut Draft<'m>, deadline: u64) -> bool {
        if self.pass.next_stem < draft.index.prefixes().end {
            self.stock_library(draft, deadline);
        } else if self.pass.cut < self.pass.last_cut {
            self.pass_cut(draft, deadline);
        } else {
            self.settle(draft, true);
            if !self.pass.is_rehearsal() {
                return true;
            }
            Self::end_rehearsal(draft);
            self.begin_pass(draft, false, deadline);
        }
        false
    }

    /// Makes some more motifs, and after the last ones begins the first pass.
    fn stock_library(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let (stems, tuning) = (self.pass.next_stem..draft.index.prefixes().end, draft.tuning.line);
        for stem in stems.clone().take(STEMS_AT_A_TIME as usize).map(TrieNode) {
            if draft.index.entry(stem).is_word() {
                self.library.add(stem, draft);
            }
        }
        self.pass.next_stem += STEMS_AT_A_TIME;
        if self.pass.next_stem >= stems.end {
            self.library.rank();
            draft.count_steps(30 * self.library.len());
            let per_site = draft.steps_until(deadline) / u64::from(self.pass.last_cut + 1);
            let rehearsing = tuning.rehearsal_share > Weight::ZERO
                && self.pass.last_cut >= tuning.rehearsal_least_sites
                && per_site >= tuning.rehearsal_least_steps.into();
            self.begin_pass(draft, rehearsing, deadline);
        }
    }

    fn begin_pass(&mut self, draft: &mut Draft<'m>, rehearsing: bool, deadline: u64) {
        let share = if rehearsing { draft.tuning.line.rehearsal_share } else { FINAL_SHARE };
        *draft.prices =
            Prices::new(draft.stock_for(self.pass.last_cut), LINE_OPENING_PRICES.map(Points));
        self.pass.begin(share, *draft.steps, deadline);
        self.pass.rehearsing = rehearsing.into();
        self.pass.site = self.pass.ground(draft).next_open(Site(0), draft.map.len());
        self.beam.start();
        self.scan.end = Site(0);
        self.reprice_words(draft);
    }

    /// Takes the rehearsal's tiles off the map.
    fn end_rehearsal(draft: &mut Draft<'m>) {
        for site in draft.map.sites().filter(|&site| !draft.plan.is_given(site)) {
            draft.map.lift(site);
        }
        // Each use raised a word's price, but a word that was wanted only once is not scarce.
        // Words that were never wanted get cheaper too.
        let first_use = draft.tuning.line.demand_price;
        draft.index.set_base_prices(|index, word| index.entry(word).base_price() - first_use);
    }

    /// Extends the plans that end at the next cut.
    fn pass_cut(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let Pass { cut, site, next_settling, .. } = *self.pass;
        self.beam.open(cut);
        if cut >= next_settling && !self.beam.plans(cut).is_empty() {
            self.pass.next_settling = cut + SETTLING_INTERVAL;
            self.settle(draft, false);
            if self.beam.settled.cut >= self.pass.reviewed_cut + REVIEW_INTERVAL {
                self.review(draft, deadline);
            }
        }
        if site >= self.scan.end {
            let motifs =
                self.library.best(self.pass.breadth.of(draft.tuning.motifs.scanned) as usize);
            let steps = self.scan.run(site, self.pass.ground(draft), motifs);
            draft.count_steps(steps);
        }
        self.extend_plans(draft);
        self.pass.cut += 1;
        self.pass.site = self.pass.ground(draft).next_open(site.moved(1), draft.map.len());
    }

    /// Adds the old runs of the best plan to the draft, or `all` of them. The rehearsal only lays
    /// their tiles, and raises the prices of their words.
    fn settle(&mut self, draft: &mut Draft<'m>, all: bool) {
        for plan in self.beam.settle(self.pass.cut, all) {
            let link = self.beam.link(plan);
            let run = self.pass.ground(draft).run(link.start, &link.letters);
            if !self.pass.is_rehearsal() {
                extend::trace_around(draft, link.start);
                draft.commit(&run);
                continue;
            }
            draft.put(&run);
            run.iter().for_each(|new| draft.prices.spend(new.tile));
            for word in link.words() {
                let price = draft.index.entry(word).base_price() + draft.tuning.line.demand_price;
                draft.index.set_base_price(word, price);
            }
        }
    }

    /// Corrects the prices, the rent and the breadth by what the lately settled runs have used.
    fn review(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let (settled, pass) = (self.beam.settled, &mut *self.pass);
        let value = self.beam.link(settled).value;
        let (done, left) = (settled.cut - pass.reviewed_cut, pass.last_cut - settled.cut);
        draft.prices.adjust(done, left, draft.tuning);
        // The rent rises by a quarter of what each site has earned beyond it.
        pass.rent = pass.rent + Weight::ONE * (value - pass.reviewed_value).0 / done as i32 / 4;
        pass.pace(done, left, *draft.steps, deadline);
        (pass.reviewed_cut, pass.reviewed_value) = (settled.cut, value);
        pass.reviews += 1;
        // A repricing reads the whole library, which a narrow search can afford less often.
        if pass.reviews % (REVIEWS_PER_REPRICING * if pass.width() > 1 { 1 } else { 4 }) == 0 {
            self.reprice_words(draft);
        }
    }

    /// Lowers word prices as the line fills, and brings the motifs' prices up to date.
    fn reprice_words(&mut self, draft: &mut Draft<'m>) {
        if !self.pass.is_rehearsal() {
            let Pass { cut, last_cut, .. } = *self.pass;
            let crowded = last_cut.max(draft.tuning.line.crowded_sites);
            draft.prices.fade(last_cut - cut, crowded, draft.tuning);
        }
        self.library.reprice(draft);
    }
}

#[cfg(test)]
mod tests;
