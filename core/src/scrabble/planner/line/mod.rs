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
//!    best fit the multipliers ahead and the plan's last letters. [`extend`] values each exactly
//!    on a [`strip`], and offers the longer plan to the beam, at the cut where it ends.
//! 4. Now and then the old runs of the best plan are *settled*: they go into the draft for good.
//!    A *review* then corrects the prices, the rent and the breadth.
//!
//! With enough steps there are two passes. The first is a *rehearsal*, which plans nothing and may
//! reuse a word once it is settled. It learns what letters should cost, and which words are in demand.

mod beam;
mod extend;
mod ground;
mod library;
mod motif;
mod pass;
mod proposals;
mod scan;
mod strip;

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::index::Index;
use super::order::Orderer;
use super::prices::Prices;
use super::tuning::LINE_OPENING_PRICES;
use super::{Dimensions, LETTERS, Points, Site, Symbol, TrieNode, Weight};
use crate::arena::carved;
use crate::{Progress, Search};
use beam::{LineBeam, Run, SETTLING_INTERVAL};
use ground::Ground;
use library::Library;
use motif::Row;
use pass::Pass;
use scan::Scan;
use strip::Strip;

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

/// What lasts from one pass to the next.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Groundwork {
    /// The next stem to make motifs for. Once it is past the end, the first pass has begun.
    next_stem: u32,
    open_sites: u32,
}

carved! {
    pub(super) struct LinePlanner<'m>(sizes: Dimensions) {
        library: Library<'m> = carve(sizes),
        ground: Ground<'m> = carve(sizes.nodes as usize),
        scan: &'m mut Scan = take_one(),
        beam: &'m mut LineBeam = take_one(),
        orderer: &'m mut Orderer = take_one(),
        groundwork: &'m mut Groundwork = take_one(),
        pass: &'m mut Pass = take_one(),
    }
}

impl<'m> LinePlanner<'m> {
    /// With fewer steps than this, the graph planner does better on a line.
    pub(super) fn least_steps(draft: &Draft<'_>) -> u64 {
        STEPS_PER_WORD * u64::from(draft.index.word_count())
            + u64::from(draft.tuning.line.least_steps) * u64::from(draft.map.len())
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'m>) {
        let stems = draft.index.prefixes();
        let open_sites =
            draft.map.sites().filter(|&site| !draft.plan.is_given(site)).count() as u32;
        *self.groundwork = Groundwork { next_stem: stems.start, open_sites };
        let blanks = draft.stock_for(open_sites)[Symbol::BLANK];
        self.ground.survey(&draft.map, blanks as usize, draft.tuning);
        self.library.clear();

        // Short words are few, so they start with a price.
        let tuning = draft.tuning.line;
        let span = tuning.plentiful_length - 3;
        draft.index.set_base_prices(|index, word| {
            let len = index.spell(word).letters.len() as i32;
            let shortness = (tuning.plentiful_length - len).clamp(0, span);
            index.entry(word).points() * tuning.short_word_price * shortness / span
        });
        // No outlook is read here, but playing a word updates them, so they must be set.
        draft.reappraise(Points::ZERO);
        draft.count_steps(2 * stems.len());
    }

    /// Does a little more. The plan should be whole when the draft has taken `deadline` steps.
    pub(super) fn advance(&mut self, draft: &mut Draft<'m>, deadline: u64) -> Search<()> {
        let cuts = self.groundwork.open_sites;
        if self.groundwork.next_stem <= draft.index.prefixes().end {
            self.stock_library(draft, deadline);
            return Search::Working(Progress::new(0, cuts));
        }
        if self.pass.cut < cuts {
            self.pass_cut(draft, deadline);
        } else {
            self.settle(draft, true);
            if !self.pass.is_rehearsal() {
                return Search::Done(());
            }
            self.end_rehearsal(draft, deadline);
        }
        let done = if self.pass.is_rehearsal() { 0 } else { self.pass.cut };
        Search::Working(Progress::new(done, cuts))
    }

    /// Makes some more motifs, and after the last ones begins the first pass.
    fn stock_library(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let (Groundwork { next_stem, open_sites }, end) =
            (*self.groundwork, draft.index.prefixes().end);
        self.groundwork.next_stem += STEMS_AT_A_TIME;
        let strip = &mut Strip::new(draft, self.orderer);
        for (word, letters) in words(&draft.index, next_stem..end.min(self.groundwork.next_stem)) {
            self.library.add(word, &letters, strip);
        }
        draft.count_steps(strip.steps);
        if self.groundwork.next_stem > end {
            let (prices, tuning) = (LINE_OPENING_PRICES.map(Points), draft.tuning.line);
            self.library.rank(|motif| motif.potential(&prices, draft.tuning));
            draft.count_steps(30 * self.library.len());
            let per_site = deadline.saturating_sub(draft.steps()) / u64::from(open_sites + 1);
            let rehearsing = tuning.rehearsal_share > Weight::ZERO
                && open_sites >= tuning.rehearsal_least_sites
                && per_site >= tuning.rehearsal_least_steps.into();
            self.begin_pass(draft, prices, rehearsing, deadline);
        }
    }

    fn begin_pass(
        &mut self,
        draft: &mut Draft<'m>,
        prices: [Points; LETTERS],
        rehearsing: bool,
        deadline: u64,
    ) {
        let open_sites = self.groundwork.open_sites;
        let share = if rehearsing { draft.tuning.line.rehearsal_share } else { FINAL_SHARE };
        *draft.prices = Prices::new(draft.stock_for(open_sites), prices);
        *self.pass = Pass::new(open_sites, share, draft.steps(), deadline);
        self.pass.rehearsing = rehearsing.into();
        self.pass.site = self.ground.next_open(0, self.ground.len()) as u32;
        self.beam.start();
        self.scan.clear();
        self.ground.set_letter_prices(draft.prices, draft.tuning);
        self.reprice_words(draft);
    }

    /// Begins the last pass, with the rehearsal's mean letter prices.
    fn end_rehearsal(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        // Each use raised a word's price, but a word that was wanted only once is not scarce.
        // Words that were never wanted get cheaper too.
        let first_use = draft.tuning.line.demand_price;
        draft.index.set_base_prices(|index, word| index.entry(word).base_price() - first_use);
        let prices = self.pass.price_sums.map(|sum| sum / self.pass.reviews.max(1));
        self.begin_pass(draft, prices, false, deadline);
    }

    /// Extends the plans that end at the next cut.
    fn pass_cut(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let Pass { cut, site, next_settling, .. } = *self.pass;
        self.beam.open(cut);
        if cut >= next_settling && !self.beam.plans(cut).is_empty() {
            self.pass.next_settling = cut + SETTLING_INTERVAL;
            self.settle(draft, false);
            if self.beam.settled().cut >= self.pass.reviewed_cut + REVIEW_INTERVAL {
                self.review(draft, deadline);
            }
        }
        if !self.scan.covers(site as usize) {
            let tuning = draft.tuning.motifs;
            let motifs = self.library.best(self.pass.breadth.of(tuning.scanned) as usize);
            draft.count_steps(self.scan.run(site as usize, &self.ground, motifs, tuning.hopeless));
        }
        self.extend_plans(draft);
        self.pass.cut += 1;
        self.pass.site = self.ground.next_open(site as usize + 1, self.ground.len()) as u32;
    }

    /// Makes the old runs of the best plan final, or `all` of them.
    fn settle(&mut self, draft: &mut Draft<'m>, all: bool) {
        for plan in self.beam.settle(self.pass.cut, all) {
            let run = *self.beam.last_run(plan);
            self.ground.pencil(run.start as usize, run.letters());
            self.commit(draft, &run);
        }
    }

    /// Adds a run to the draft's plan. The rehearsal only notes its letters and its words.
    fn commit(&mut self, draft: &mut Draft<'m>, run: &Run) {
        let letter = |site: Site| run.letters()[(site.0 - run.start) as usize];
        let tile = |site: Site| self.ground.tile(site.index(), letter(site));
        let sites = Site(run.start).up_to(Site(run.start + run.letters().len() as u32));
        let open = sites.filter(|site| self.ground.is_open(site.index()));
        if self.pass.is_rehearsal() {
            open.for_each(|site| draft.prices.spend(tile(site)));
            for (_, word, _) in run.words() {
                let price = draft.index.entry(word).base_price() + draft.tuning.line.demand_price;
                draft.index.set_base_price(word, price);
            }
            return;
        }
        // Tiles that complete no word go first, since that never hurts.
        let silent = open.filter(|&site| run.words().all(|(other, ..)| other != site));
        for site in silent.chain(run.words().map(|(site, ..)| site)) {
            draft.map.put(site, tile(site));
            draft.add_tile(site, tile(site));
        }
        run.words().for_each(|(site, word, end)| draft.add_word(site, word, end));
    }

    /// Corrects the prices, the rent and the breadth by what the lately settled runs have used.
    fn review(&mut self, draft: &mut Draft<'m>, deadline: u64) {
        let (settled, pass) = (self.beam.settled(), &mut *self.pass);
        let value = self.beam.last_run(settled).value;
        let (done, left) = (settled.cut - pass.reviewed_cut, pass.last_cut - settled.cut);
        draft.prices.adjust(done, left, draft.tuning);
        self.ground.set_letter_prices(draft.prices, draft.tuning);
        self.ground.adjust_rent(value - pass.reviewed_value, done);
        for (sum, letter) in pass.price_sums.iter_mut().zip(Symbol::letters()) {
            *sum += draft.prices.letter(letter);
        }
        pass.pace(done, left, draft.steps(), deadline);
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
        draft.count_steps(self.library.len());
    }
}

/// The words among some stems of the forward trie, each with its letters.
fn words(index: &Index<'_>, stems: Range<u32>) -> impl Iterator<Item = (TrieNode, Row)> {
    let words = stems.map(TrieNode).filter(|&stem| index.entry(stem).is_word());
    words.map(|word| (word, index.spell(word).letters.into_iter().rev().collect()))
}

#[cfg(test)]
mod tests;
