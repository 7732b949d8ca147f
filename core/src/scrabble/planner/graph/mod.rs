//! Plans any graph, a window of sites at a time.
//!
//! A run of tiles pays a toll for each site that it takes. The toll falls until the window
//! is full, so the best runs get first pick of the room, and the rest fill in round them.
//! Prices and effort are corrected between windows.

mod agenda;
mod beam;
mod brief;
mod chooser;
mod hubs;
mod layer;
mod pace;
mod room;
mod search;
mod sides;
mod trails;

use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::letters::{BLANK, LONGEST};
use super::{Sizes, take_one};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Progress, Search};
use agenda::Agenda;
use brief::{Brief, Placement};
use chooser::{Chooser, Verdict};
use layer::Layer;
use pace::Effort;
use search::Searcher;

/// A small graph has smaller windows, so that prices and effort have time to settle.
const LEAST_WINDOWS: u32 = 24;
const LEAST_WINDOW: u32 = 60;
/// Outlooks are worked out afresh about this often in a game.
const APPRAISALS: u32 = 8;
/// The least that a site's toll falls between two tries.
const TOLL_STEP: i32 = 4;
/// The steps kept back for the clearance, for each site.
const CLEARANCE_STEPS: u64 = 20;
/// However dense the graph, runs may be long until this many tiles give single ones a start.
const FIRST_TILES: usize = 40;

/// How far the planner has come. The cursors are sites, and run one after another.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Sweep {
    /// The given tiles before this have left their trails.
    traced: u32,
    /// The window.
    start: u32,
    end: u32,
    /// Where outlooks are next worked out.
    next_appraisal: u32,
    /// 1 from the last look round on, when all windows are done.
    is_clearance: u64,
    /// The draft's steps when the window was opened.
    opened_at: u64,
    /// The plan's length then.
    opening_turn: u32,
    /// What each site of the last windows scored, on average.
    usual_score: i32,
    effort: Effort,
    /// See [`Tuning::least_promise`](super::tuning::Tuning::least_promise), at this effort.
    least_promise: i32,
}

pub(super) struct GraphPlanner<'m> {
    layer: Layer<'m>,
    searcher: Searcher<'m>,
    agenda: Agenda<'m>,
    sweep: &'m mut Sweep,
}

impl<'m> GraphPlanner<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        let search = Searcher::footprint(Layer::footprint(before, sizes), sizes);
        Agenda::footprint(search, sizes).and::<Sweep>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            layer: Layer::carve(arena, sizes)?,
            searcher: Searcher::carve(arena, sizes)?,
            agenda: Agenda::carve(arena, sizes)?,
            sweep: take_one(arena)?,
        })
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'m>) {
        self.layer.clear();
        self.searcher.rooms.clear();
        self.agenda.clear();
        *self.sweep = Sweep::zeroed();
        draft.reappraise(draft.tuning.usual_toll);
    }

    /// Does a little more. The plan should be whole when the draft has taken `deadline` steps.
    pub(super) fn advance(&mut self, draft: &mut Draft<'m>, deadline: u64) -> Search<()> {
        draft.count_steps(1);
        let (sites, steps) = (draft.map.len(), deadline.saturating_sub(draft.steps()));
        if self.sweep.traced < sites {
            self.layer.trace(draft, self.sweep.traced, 0);
            self.sweep.traced += 1;
        } else if let Some((site, toll)) = self.agenda.pop() {
            self.try_site(draft, site, toll);
        } else if self.sweep.end < sites {
            let closing = CLEARANCE_STEPS * u64::from(sites) + draft.reappraisal_steps();
            self.review(draft, steps.saturating_sub(closing));
            self.open_window(draft);
        } else if self.sweep.is_clearance == 0 {
            self.open_clearance(draft);
        } else {
            return Search::Done(());
        }
        Search::Working(Progress::new(self.sweep.start, sites))
    }

    /// Corrects prices and effort after a window, with `steps` for the rest.
    fn review(&mut self, draft: &mut Draft<'m>, steps: u64) {
        let (sweep, sites) = (&mut *self.sweep, draft.map.len());
        let (done, left) = (sweep.end - sweep.start, sites - sweep.end);
        if done == 0 {
            sweep.effort = Effort::within(steps, sites, draft.tuning);
            sweep.next_appraisal = sites / APPRAISALS / 4;
            return;
        }
        sweep.effort.adjust(
            draft.steps() - sweep.opened_at,
            steps,
            [done, left, sites],
            draft.tuning,
        );
        let words = draft.plan.order()[sweep.opening_turn as usize..]
            .iter()
            .filter_map(|&site| draft.plan.word(site));
        let score = words.map(|word| i64::from(word.score)).sum::<i64>() / i64::from(done);
        sweep.usual_score = sweep.usual_score.midpoint(score as i32);
        // With a poorer dictionary than it was tuned on, the bar would leave no words at all.
        sweep.least_promise = sweep.effort.least_promise(draft.tuning).min(sweep.usual_score);
        draft.prices.adjust(done, left, draft.tuning);
        draft.prices.fade(left, sites, draft.tuning);
        // With few steps left, they are better spent on searches.
        if sweep.end >= sweep.next_appraisal && steps > 16 * draft.reappraisal_steps() {
            sweep.next_appraisal = sweep.end + sweep.end.min(sites / APPRAISALS);
            draft.reappraise(draft.tuning.usual_toll);
        }
    }

    fn open_window(&mut self, draft: &mut Draft<'m>) {
        let (start, sites) = (self.sweep.end, draft.map.len());
        let span = (sites / LEAST_WINDOWS).clamp(LEAST_WINDOW, draft.tuning.window as u32);
        let end = sites.min(start + span);
        let opening_turn = draft.plan.order().len() as u32;
        *self.sweep = Sweep { start, end, opened_at: draft.steps(), opening_turn, ..*self.sweep };
        let toll = self.sweep.effort.first_toll(draft.tuning);
        (start..end).rev().for_each(|site| self.agenda.add(site, toll));
        if self.sweep.effort.affords_blanks() {
            self.place_blanks(draft);
        }
    }

    /// The bag deals blanks evenly, so each window gets its share of them.
    fn place_blanks(&mut self, draft: &mut Draft<'m>) {
        let (Sweep { start, end, .. }, sites) = (*self.sweep, draft.map.len());
        let (blanks, left) = (draft.prices.stock(BLANK).max(0) as u64, u64::from(sites - start));
        for _ in 0..(blanks * u64::from(end - start) + left / 2) / left {
            let Some(site) = hubs::best(draft, start..end) else { break };
            self.commit(draft, &[Placement { site, tile: BLANK }]);
            draft.count_steps((end - start) as usize / 4);
        }
    }

    /// Tries every empty site once more, now that no word is worth saving.
    fn open_clearance(&mut self, draft: &mut Draft<'m>) {
        self.sweep.is_clearance = 1;
        self.sweep.least_promise = 0;
        draft.prices.clearance();
        draft.reappraise(0);
        (0..draft.map.len()).rev().for_each(|site| self.agenda.add(site, 0));
    }

    fn try_site(&mut self, draft: &mut Draft<'m>, site: u32, toll: i32) {
        if !draft.map.site(site).is_empty() {
            return;
        }
        let (tuning, effort) = (&*draft.tuning, self.sweep.effort);
        let is_clearance = self.sweep.is_clearance == 1;
        let is_first = draft.plan.order().len() < FIRST_TILES;
        let brief = Brief {
            toll,
            frontier: self.sweep.end,
            width: effort.scale(tuning.width),
            longest_run: if is_first { LONGEST } else { tuning.longest_run as usize },
            candidates: if is_clearance || tuning.trials == 0 {
                1
            } else {
                effort.scale(tuning.trials)
            },
            least_gain: 0,
            least_promise: self.sweep.least_promise,
            leniency: effort.leniency(tuning),
            from_scratch: draft.map.site(site).exits > 0 && !is_clearance,
        };
        let leap = effort.toll_leap(tuning);
        let wake = if is_clearance { 0 } else { effort.first_toll(tuning).min(toll + tuning.wake) };
        let is_last_try = toll == 0;
        self.layer.forget_trial();
        let mut chooser = Chooser {
            draft,
            layer: &mut self.layer,
            searcher: &mut self.searcher,
            brief,
            is_last_try,
        };
        match chooser.choose(site) {
            Verdict::Lay(run) => {
                self.commit(draft, &run);
                let exits = run.iter().flat_map(|placement| draft.map.exits(placement.site));
                exits
                    .filter(|&next| next < brief.frontier)
                    .for_each(|next| self.agenda.add(next, wake));
            }
            Verdict::Wait(_) if is_last_try => {}
            Verdict::Wait(fall) => {
                let fall = fall.unwrap_or(leap).min(leap).max(TOLL_STEP);
                self.agenda.add(site, toll - fall);
            }
        }
    }

    fn commit(&mut self, draft: &mut Draft<'m>, run: &[Placement]) {
        self.layer.commit(draft, run, self.sweep.least_promise);
    }
}

#[cfg(test)]
mod tests;
