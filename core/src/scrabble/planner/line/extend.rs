//! Extends the plans that reach one cut, each by the runs proposed for it.

use arrayvec::ArrayVec;

use super::LinePlanner;
use super::beam::{Beam, PlanId, Run};
use super::ground::Ground;
use super::motif::Letters;
use super::proposals::{Proposal, Proposals, Proposer, Sources};
use super::strip::{ORIGIN, Strip};
use super::sweep::Sweep;
use super::tuning::{
    FRONT_GAP, LISTED_PER_WIDTH, LOCAL_GAP, SURPRISE, TRIED_MOTIFS, TRIED_SINGLES,
};
use crate::scrabble::planner::index::{Index, Stem};
use crate::scrabble::planner::letters::{LETTERS, LONGEST};
use crate::sort::sort_by_key;

/// One word for each cut that can be unsettled.
const MOST_UNSETTLED_WORDS: usize = 128;
/// Plans up to this many cuts before or after are near enough to compare with.
const NEAR: u32 = 7;

impl LinePlanner<'_> {
    /// Returns the steps taken.
    pub(super) fn extend_plans(&mut self, index: &Index<'_>) -> usize {
        let Sweep { cut, site, .. } = *self.sweep;
        let (site, width) = (site as usize, self.sweep.width());
        let best = |cut| self.beam.plans(cut).first().map(|run: &Run| run.value);
        let Some(leading) = best(cut) else { return 1 };
        let front =
            (cut.saturating_sub(NEAR)..=cut + NEAR).filter_map(best).max().unwrap_or(leading);
        let mut floor = front - self.sweep.scaled_by_root(FRONT_GAP);
        if (cut + 1..cut + LONGEST as u32).all(|cut| best(cut).is_none()) {
            // No plan gets any further unless this one does.
            floor = floor.min(leading);
        }

        let mut proposer = Proposer::new(
            site,
            self.sweep.scaled(LISTED_PER_WIDTH),
            self.sweep.scaled_by_root(TRIED_MOTIFS).max(1) as usize,
        );
        let mut steps = 5;
        for place in 0..self.beam.plans(cut).len().min(width) {
            let plan = PlanId { cut, place: place as u32 };
            if self.beam.run(plan).value < floor.max(leading - LOCAL_GAP) {
                break;
            }
            let proposals = self.propose(index, plan, &mut proposer);
            let withheld = self.withhold_words(plan);
            let strip = &mut Strip::new(index, &self.tolls, self.orderer);
            strip.surround(|at| self.ground.known_cell((site + at).wrapping_sub(ORIGIN), site));
            let mut trial =
                Trial { plan, site, width, floor, ground: &self.ground, beam: self.beam };
            trial.try_all(strip, proposals);
            steps += strip.steps + 20;
            withheld.into_iter().rev().for_each(|(word, toll)| self.tolls.restore(word, toll));
        }
        steps + proposer.steps
    }

    /// Pencils a plan on the ground, and collects the motifs to try after it.
    fn propose(&mut self, index: &Index<'_>, plan: PlanId, proposer: &mut Proposer) -> Proposals {
        for run in self.beam.lineage(plan).map(|plan| self.beam.run(plan)) {
            self.ground.pencil(run.start as usize, run.letters());
        }
        let Self { ground, scan, library, tolls, orderer, .. } = self;
        let strip = Strip::new(index, tolls, orderer);
        let mut sources = Sources { ground, scan, library, tolls, strip };
        let proposals = proposer.propose(plan.place == 0, &mut sources);
        proposer.steps += sources.strip.steps;
        proposals
    }

    /// Takes away the words that a plan has used and that are not yet settled.
    fn withhold_words(&mut self, plan: PlanId) -> ArrayVec<(Stem, u8), MOST_UNSETTLED_WORDS> {
        let words = self.beam.lineage(plan).flat_map(|plan| self.beam.run(plan).words());
        words.map(|(_, word, _)| (word, self.tolls.withhold(word))).collect()
    }
}

/// The runs tried after one plan.
struct Trial<'a> {
    plan: PlanId,
    site: usize,
    width: usize,
    /// Plans worth less than this are too far behind the front.
    floor: i32,
    ground: &'a Ground<'a>,
    beam: &'a mut Beam,
}

impl Trial<'_> {
    fn try_all(&mut self, strip: &mut Strip<'_>, mut proposals: Proposals) {
        // The best go first, and raise the bar for the rest.
        sort_by_key(&mut proposals, |proposal| -proposal.estimate);
        let before = self.beam.run(self.plan).value;
        for Proposal { estimate, letters } in proposals {
            let bar = self.beam.bar(self.cut_after(&letters), self.width, LOCAL_GAP);
            if before + estimate + SURPRISE >= bar.max(self.floor) {
                self.try_run(strip, &letters);
            }
        }
        // Single tiles are tried whatever they gain, so that some plan always goes on.
        let mut singles: [(i32, u8); LETTERS] = core::array::from_fn(|letter| (0, letter as u8));
        if !self.ground.is_blank(self.site) {
            singles = singles.map(|(_, letter)| (-self.gain(strip, &[letter]), letter));
            sort_by_key(&mut singles, |&single| single);
        }
        for &(_, letter) in &singles[..TRIED_SINGLES as usize] {
            self.try_run(strip, &[letter]);
        }
    }

    fn cut_after(&self, letters: &[u8]) -> u32 {
        let sites = self.site..self.site + letters.len();
        self.plan.cut + sites.filter(|&site| self.ground.is_open(site)).count() as u32
    }

    /// Lays a run on the strip, and returns its gain less prices and rent.
    fn gain(&self, strip: &mut Strip<'_>, letters: &[u8]) -> i32 {
        let run = || {
            (self.site..)
                .zip(letters.iter().copied())
                .filter(|&(site, _)| self.ground.is_open(site))
        };
        strip.lay(
            run().map(|(site, letter)| (site - self.site + ORIGIN, self.ground.cell(site, letter))),
        );
        let given = (self.site..self.end(letters)).filter(|&site| !self.ground.is_open(site));
        strip.gain()
            - run().map(|(site, letter)| self.ground.cost(site, letter)).sum::<i32>()
            - given.map(|site| self.ground.rent(site)).sum::<i32>()
    }

    /// The end of a run and of the given tiles after it, as far as a word can reach.
    fn end(&self, letters: &[u8]) -> usize {
        self.ground.next_open(self.site + letters.len(), LONGEST)
    }

    fn try_run(&mut self, strip: &mut Strip<'_>, letters: &[u8]) {
        let value = self.beam.run(self.plan).value + self.gain(strip, letters);
        let cut = self.cut_after(letters);
        if value <= self.beam.bar(cut, self.width, LOCAL_GAP) {
            return;
        }
        let end = self.end(letters);
        let mut tail: Letters = self.ground.letters(end.saturating_sub(2)..end);
        let ending = (end - tail.len()..).zip(&mut tail).fold(0, |ending, (site, letter)| {
            let letter = letters.get(site.wrapping_sub(self.site)).unwrap_or(letter);
            ending << 8 | u32::from(self.ground.tile(site, *letter))
        });
        let run = Run::new(self.plan, self.site, letters, ending, value);
        if let Some(run) = self.beam.admit(cut, self.width, &run) {
            strip.completions().for_each(|completion| run.add_word(completion));
        }
    }
}
