//! Extends the plans that reach one cut, each by the runs proposed for it.

use super::LinePlanner;
use super::beam::{LineBeam, PlanId, Run};
use super::ground::Ground;
use super::pass::Pass;
use super::proposals::{Proposal, Proposals, Proposer, Sources};
use super::strip::{ORIGIN, Strip};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::tuning::LineBeamTuning;
use crate::scrabble::planner::{LETTERS, LONGEST, Points, Symbol};
use crate::sort::sort_by_key;

/// Plans up to this many cuts before or after are near enough to compare with.
const NEAR: u32 = 7;
/// The single tiles that are tried after each plan.
const TRIED_SINGLES: usize = 3;

impl LinePlanner<'_> {
    pub(super) fn extend_plans(&mut self, draft: &mut Draft<'_>) {
        let (Pass { cut, site, breadth, .. }, tuning) = (*self.pass, draft.tuning.line_beam);
        let (site, width) = (site as usize, self.pass.width());
        draft.count_steps(1);
        let Some(leading) = self.best_value(cut) else { return };
        let floor = self.floor(leading, &tuning);
        let listed = breadth.of(draft.tuning.motifs.listed) as usize;
        let tried = self.pass.slowly_scaled(draft.tuning.motifs.tried).max(1) as usize;
        let mut proposer = Proposer::new(site, listed, tried);
        for place in 0..self.beam.plans(cut).len().min(width) {
            let plan = PlanId { cut, place: place as u32 };
            if self.beam.last_run(plan).value < floor.max(leading - tuning.local_gap) {
                break;
            }
            let proposals = self.propose(draft, plan, &mut proposer);
            self.mark_unsettled_words(draft, plan, true);
            let strip = &mut Strip::new(draft, self.orderer);
            strip.surround(|at| self.ground.known_cell((site + at).wrapping_sub(ORIGIN), site));
            let (ground, beam) = (&self.ground, &mut *self.beam);
            Extension { plan, site, width, floor, tuning, ground, beam }.try_all(strip, proposals);
            draft.count_steps(strip.steps + 20);
            self.mark_unsettled_words(draft, plan, false);
        }
        draft.count_steps(4 + proposer.steps);
    }

    fn best_value(&self, cut: u32) -> Option<Points> {
        self.beam.plans(cut).first().map(|run| run.value)
    }

    /// The value below which a plan is too far behind those to nearby cuts. The best plan to this
    /// cut is worth `leading`.
    fn floor(&self, leading: Points, tuning: &LineBeamTuning) -> Points {
        let cut = self.pass.cut;
        let nearby = (cut.saturating_sub(NEAR)..=cut + NEAR).filter_map(|cut| self.best_value(cut));
        let gap = Points(self.pass.slowly_scaled(tuning.nearby_gap.0));
        let floor = nearby.max().unwrap_or(leading) - gap;
        // If no plan gets any further, this one must go on.
        let is_last = (cut + 1..cut + LONGEST as u32).all(|cut| self.best_value(cut).is_none());
        if is_last { floor.min(leading) } else { floor }
    }

    /// Pencils a plan on the ground, and collects the motifs to try after it.
    fn propose(&mut self, draft: &Draft<'_>, plan: PlanId, proposer: &mut Proposer) -> Proposals {
        for run in self.beam.lineage(plan).map(|plan| self.beam.last_run(plan)) {
            self.ground.pencil(run.start as usize, run.letters());
        }
        let Self { ground, scan, library, orderer, .. } = self;
        let mut sources = Sources { ground, scan, library, strip: Strip::new(draft, orderer) };
        let proposals = proposer.propose(plan.place == 0, &mut sources);
        proposer.steps += sources.strip.steps;
        proposals
    }

    /// The index knows only the settled words. A plan's others count as played while it is extended.
    fn mark_unsettled_words(&self, draft: &mut Draft<'_>, plan: PlanId, played: bool) {
        for run in self.beam.lineage(plan).map(|plan| self.beam.last_run(plan)) {
            run.words().for_each(|(_, word, _)| draft.index.set_played(word, played));
        }
    }
}

/// The runs tried after one plan.
struct Extension<'a> {
    plan: PlanId,
    site: usize,
    width: usize,
    /// Plans worth less than this are too far behind.
    floor: Points,
    tuning: LineBeamTuning,
    ground: &'a Ground<'a>,
    beam: &'a mut LineBeam,
}

impl Extension<'_> {
    fn try_all(&mut self, strip: &mut Strip<'_>, mut proposals: Proposals) {
        // The best go first, and raise the bar for the rest.
        sort_by_key(&mut proposals, |proposal| -proposal.estimate);
        let before = self.beam.last_run(self.plan).value;
        for Proposal { estimate, letters } in proposals {
            let bar = self.beam.bar(self.cut_after(&letters), self.width, self.tuning.local_gap);
            if before + estimate + self.tuning.surprise >= bar.max(self.floor) {
                self.try_run(strip, &letters);
            }
        }
        // Single tiles are tried whatever they gain, so that some plan always goes on.
        let mut singles: [_; LETTERS] = Symbol::table(|letter| (Points::ZERO, letter));
        if !self.ground.is_blank(self.site) {
            singles = singles.map(|(_, letter)| (-self.gain(strip, &[letter]), letter));
            sort_by_key(&mut singles, |&single| single);
        }
        for &(_, letter) in &singles[..TRIED_SINGLES] {
            self.try_run(strip, &[letter]);
        }
    }

    fn cut_after(&self, letters: &[Symbol]) -> u32 {
        let sites = self.site..self.site + letters.len();
        self.plan.cut + sites.filter(|&site| self.ground.is_open(site)).count() as u32
    }

    /// Lays a run on the strip, and returns its gain less prices and rent.
    fn gain(&self, strip: &mut Strip<'_>, letters: &[Symbol]) -> Points {
        let sites = (self.site..).zip(letters.iter().copied());
        let new_tiles = sites.filter(|&(site, _)| self.ground.is_open(site));
        let on_strip = |(site, letter)| (site - self.site + ORIGIN, self.ground.cell(site, letter));
        strip.lay(new_tiles.clone().map(on_strip));
        let cost: Points = new_tiles.map(|(site, letter)| self.ground.cost(site, letter)).sum();
        let given = (self.site..self.end(letters)).filter(|&site| !self.ground.is_open(site));
        let rent: Points = given.map(|site| self.ground.rent(site)).sum();
        strip.gain() - cost - rent
    }

    /// The end of a run and of the given tiles after it, as far as a word can reach.
    fn end(&self, letters: &[Symbol]) -> usize {
        self.ground.next_open(self.site + letters.len(), LONGEST)
    }

    /// The last two tiles of the plan that goes on with `letters`, packed in one number.
    fn ending(&self, letters: &[Symbol]) -> u32 {
        let end = self.end(letters);
        let start = end.saturating_sub(2);
        let pencilled = self.ground.letters(start..end);
        (start..).zip(pencilled).fold(0, |ending, (site, pencilled)| {
            let letter = letters.get(site.wrapping_sub(self.site)).unwrap_or(&pencilled);
            ending << 8 | u32::from(self.ground.tile(site, *letter).0)
        })
    }

    fn try_run(&mut self, strip: &mut Strip<'_>, letters: &[Symbol]) {
        let value = self.beam.last_run(self.plan).value + self.gain(strip, letters);
        let cut = self.cut_after(letters);
        if value <= self.beam.bar(cut, self.width, self.tuning.local_gap) {
            return;
        }
        let run = Run::new(self.plan, self.site, letters, self.ending(letters), value);
        if let Some(run) = self.beam.admit(cut, self.width, &run) {
            strip.completions().for_each(|completion| run.add_word(completion));
        }
    }
}
