//! Extends the plans that reach one cut, each by the runs proposed for it.

use super::LinePlanner;
use super::beam::{Link, PlanId};
use super::pass::Pass;
use super::proposals::{Proposal, Proposer};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::FORWARD;
use crate::scrabble::planner::placer::{NewTile, Trial};
use crate::scrabble::planner::{LETTERS, LONGEST, Points, Row, Site, Symbol};

/// Plans up to this many cuts before or after are near enough to compare with.
const NEAR: u32 = 7;

impl LinePlanner<'_> {
    pub(super) fn extend_plans(&mut self, draft: &mut Draft<'_>) {
        let (Pass { cut, site, .. }, tuning) = (*self.pass, draft.tuning.line_beam);
        draft.count_steps(1);
        let Some(leading) = self.best_value(cut) else { return };
        let floor = self.floor(leading, tuning.nearby_gap);
        let mut proposer = Proposer::new(self.pass);
        for place in 0..self.beam.plans(cut).len().min(self.pass.width()) {
            let (plan, mut trial) = (PlanId { cut, place: place as u32 }, Trial::default());
            let value = self.beam.link(plan).value;
            if value < floor.max(leading - tuning.local_gap) {
                break;
            }
            // The draft knows only the settled runs. The others are on trial while the plan is extended.
            let unsettled = || self.beam.lineage(plan).map(|plan| self.beam.link(plan));
            for link in unsettled() {
                trial.put(draft, &self.pass.ground(draft).run(link.start, &link.letters));
            }
            let proposals = proposer.propose(draft, &mut self.library, self.scan, place == 0);
            unsettled().flat_map(Link::words).for_each(|word| trial.hold(draft, word));
            trace_around(draft, site);
            for Proposal { estimate, letters } in proposals {
                let end = cut + self.pass.ground(draft).run(site, &letters).len() as u32;
                let bar = self.beam.bar(end, self.pass.width(), tuning.local_gap);
                if value + estimate + tuning.surprise >= bar.max(floor) {
                    self.try_run(draft, plan, letters);
                }
            }
            // The leading plan tries single tiles whatever they gain, so that it always goes on.
            let choices = if self.pass.ground(draft).multiplier(site) == 0 { 1 } else { LETTERS };
            for letter in Symbol::letters().take(if place == 0 { choices } else { 0 }) {
                self.try_run(draft, plan, Row::from_iter([letter]));
            }
            draft.count_steps(trial.tiles.len());
            trial.undo(draft);
        }
    }

    fn best_value(&self, cut: u32) -> Option<Points> {
        self.beam.plans(cut).first().map(|link| link.value)
    }

    /// The value below which a plan is too far behind those to nearby cuts. The best plan to this
    /// cut is worth `leading`.
    fn floor(&self, leading: Points, usual_gap: Points) -> Points {
        let cut = self.pass.cut;
        let nearby = (cut.saturating_sub(NEAR)..=cut + NEAR).filter_map(|cut| self.best_value(cut));
        let floor = nearby.max().unwrap_or(leading) - Points(self.pass.slowly_scaled(usual_gap.0));
        // If no plan gets any further, this one must go on.
        let is_last = (cut + 1..cut + LONGEST as u32).all(|cut| self.best_value(cut).is_none());
        if is_last { floor.min(leading) } else { floor }
    }

    /// Values a run exactly, and offers the plan that goes on with it to the beam.
    fn try_run(&mut self, draft: &mut Draft<'_>, before: PlanId, letters: Row) {
        let (start, ground) = (self.pass.site, self.pass.ground(draft));
        let run = ground.run(start, &letters);
        // It covers the given tiles after it too, as far as a word can reach.
        let end = ground.next_open(start.moved(letters.len() as i32), LONGEST as u32);
        let given = start.up_to(end).filter(|&site| !ground.is_open(site));
        let costs = run.iter().map(|&NewTile { site, tile }| ground.cost(site, tile));
        let cost: Points = costs.chain(given.map(|site| ground.rent(site))).sum();

        draft.put(&run);
        let value = self.beam.link(before).value + draft.value(&run) - cost;
        let (cut, width) = (before.cut + run.len() as u32, self.pass.width());
        if value > self.beam.bar(cut, width, draft.tuning.line_beam.local_gap) {
            let last_two = Site(end.0.saturating_sub(2)).up_to(end);
            let tiles = last_two.filter_map(|site| draft.map.site(site).tile());
            let ending = tiles.fold(0, |ending, tile| ending << 8 | u32::from(tile.0));
            let mut words = [FORWARD; LONGEST];
            words.iter_mut().zip(draft.ordered_words(run.len())).for_each(|(slot, it)| *slot = it);
            self.beam.offer(cut, width, &Link { value, ending, before, start, letters, words });
        }
        run.iter().for_each(|new| draft.map.lift(new.site));
    }
}

/// Finds afresh all the trails that a run from `site` could go on with.
pub(super) fn trace_around(draft: &mut Draft<'_>, Site(site): Site) {
    let (reach, sites) = (LONGEST as u32, draft.map.len());
    let around = Site(site.saturating_sub(reach)).up_to(Site(sites.min(site + 2 * reach)));
    around.clone().for_each(|site| draft.trails.forget(site));
    draft.trace(around);
}
