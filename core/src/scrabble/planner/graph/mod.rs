//! Plans any graph, a window of neighbouring sites at a time.
//!
//! Each window gets a few passes at a falling toll for each site, so that the best runs get
//! first pick of the room and the rest fill in round them.

mod hubs;
mod layer;
mod room;
mod search;
mod sides;
mod trails;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::draft::Draft;
use super::letters::BLANK;
use super::{Sizes, take_one};
use crate::arena::{Arena, Footprint};
use crate::{OutOfMemory, Progress, Search};
use layer::{Layer, MOST_TRIAL_TILES, Placement, Run};
use search::{Brief, MOST_CANDIDATES, Searcher};

/// The most sites that wait to be tried next to new tiles.
const MOST_WAITING: usize = 4096;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Sweep {
    /// The window's sites.
    start: u32,
    end: u32,
    windows_done: u32,
    next_appraisal: u32,
    pass: u32,
    next_site: u32,
    /// The places in use in the queue of waiting sites.
    first_waiting: u32,
    waiting_end: u32,
    /// Not 0 in the last look round, after all the windows.
    is_clearance: u32,
}

pub(super) struct GraphPlanner<'m> {
    layer: Layer<'m>,
    searcher: Searcher<'m>,
    waiting: &'m mut [u32],
    /// For each site, the passes that have tried it.
    tried: &'m mut [u8],
    sweep: &'m mut Sweep,
}

impl<'m> GraphPlanner<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        Searcher::footprint(Layer::footprint(before, sizes), sizes)
            .and::<u32>(MOST_WAITING)
            .and::<u8>(sizes.nodes as usize)
            .and::<Sweep>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        Ok(Self {
            layer: Layer::carve(arena, sizes)?,
            searcher: Searcher::carve(arena, sizes)?,
            waiting: arena.take(MOST_WAITING)?,
            tried: arena.take(sizes.nodes as usize)?,
            sweep: take_one(arena)?,
        })
    }

    pub(super) fn start(&mut self, draft: &mut Draft<'m>) {
        draft.reappraise(draft.tuning.usual_toll);
        self.layer.start(draft);
        self.searcher.rooms.clear();
        self.tried.fill(0);
        *self.sweep = Sweep { next_appraisal: 3, ..Sweep::zeroed() };
        self.open_window(draft);
    }

    /// Tries one more site. The plan should be whole when the draft has taken `deadline` steps.
    pub(super) fn advance(&mut self, draft: &mut Draft<'m>, _deadline: u64) -> Search<()> {
        draft.count_steps(1);
        if let Some(site) = self.next_site() {
            if draft.map.site(site).is_empty() {
                self.tried[site as usize] = self.sweep.pass as u8 + 1;
                self.try_site(draft, site);
            }
        } else if self.sweep.is_clearance != 0 {
            return Search::Done(());
        } else if self.sweep.pass + 1 < draft.tuning.passes as u32 {
            self.sweep.pass += 1;
            self.sweep.next_site = self.sweep.start;
        } else if self.sweep.end < draft.map.len() {
            self.close_window(draft);
            self.open_window(draft);
        } else {
            draft.prices.clearance();
            draft.reappraise(0);
            *self.sweep = Sweep {
                start: 0,
                next_site: 0,
                pass: self.sweep.pass + 1,
                is_clearance: 1,
                ..*self.sweep
            };
        }
        Search::Working(Progress::new(self.sweep.end, draft.map.len()))
    }

    fn open_window(&mut self, draft: &mut Draft<'m>) {
        let start = self.sweep.end;
        let end = draft.map.len().min(start + draft.tuning.window as u32);
        *self.sweep = Sweep { start, end, pass: 0, next_site: start, ..*self.sweep };

        // Blanks are shared out by window, as the bag deals them evenly too.
        let blanks = draft.prices.stock(BLANK).max(0) as u32;
        let share = (u64::from(blanks) * u64::from(end - start)
            + u64::from(draft.map.len() - start) / 2)
            / u64::from(draft.map.len() - start);
        for _ in 0..share {
            if let Some(site) = hubs::best(draft, start..end) {
                self.layer.commit(draft, &[Placement { site, tile: BLANK }]);
            }
            draft.count_steps((end - start) as usize / 4);
        }
    }

    fn close_window(&mut self, draft: &mut Draft<'m>) {
        let left = draft.map.len() - self.sweep.end;
        draft.prices.adjust(self.sweep.end - self.sweep.start, left, draft.tuning);
        draft.prices.fade(left, draft.map.len(), draft.tuning);
        let done = self.sweep.windows_done + 1;
        self.sweep.windows_done = done;
        if done == self.sweep.next_appraisal {
            self.sweep.next_appraisal +=
                done.min(draft.map.len() / draft.tuning.window as u32 / 8).max(2);
            draft.reappraise(draft.tuning.usual_toll);
        }
    }

    /// The neighbours of new tiles come first, then the window's sites in order.
    fn next_site(&mut self) -> Option<u32> {
        let sweep = &mut *self.sweep;
        if sweep.first_waiting < sweep.waiting_end {
            sweep.first_waiting += 1;
            return Some(self.waiting[sweep.first_waiting as usize - 1]);
        }
        (sweep.first_waiting, sweep.waiting_end) = (0, 0);
        let site = (sweep.next_site..sweep.end)
            .find(|&site| u32::from(self.tried[site as usize]) <= sweep.pass)?;
        sweep.next_site = site + 1;
        Some(site)
    }

    fn try_site(&mut self, draft: &mut Draft<'m>, site: u32) {
        let tuning = *draft.tuning;
        let passes_left = (tuning.passes - 1 - self.sweep.pass as i32).max(0);
        let brief = Brief {
            toll: if passes_left == 0 {
                0
            } else {
                tuning.last_toll
                    + (tuning.first_toll - tuning.last_toll) * passes_left
                        / (tuning.passes - 1).max(1)
            },
            frontier: self.sweep.end,
            width: tuning.width as usize,
            longest_run: tuning.longest_run as usize,
            candidates: tuning.trials as usize,
            least_gain: if tuning.trials > 1 && passes_left > 0 { -tuning.trial_slack } else { 0 },
            from_scratch: draft.map.site(site).exits > 0 && self.sweep.is_clearance == 0,
        };
        let Some(run) = self.choose(draft, site, brief) else { return };
        self.layer.commit(draft, &run);
        for next in run.iter().flat_map(|placement| draft.map.exits(placement.site)) {
            if next < self.sweep.end && (self.sweep.waiting_end as usize) < MOST_WAITING {
                self.waiting[self.sweep.waiting_end as usize] = next;
                self.sweep.waiting_end += 1;
            }
        }
    }

    fn choose(&mut self, draft: &mut Draft<'m>, site: u32, brief: Brief) -> Option<Run> {
        let mut candidates = ArrayVec::<(i32, Run), MOST_CANDIDATES>::new();
        self.searcher.search(draft, &self.layer.trails, site, brief, |gain, run| {
            candidates.push((gain, run))
        });
        let (gain, first) = candidates.first()?.clone();
        if brief.candidates == 1 || (first.len() as i32) < draft.tuning.trial_least {
            return (gain > 0).then_some(first);
        }
        let mut best = (if brief.toll > 0 { draft.tuning.trial_accept } else { 0 }, None);
        for (guess, run) in candidates {
            if guess < gain - draft.tuning.x0 {
                break;
            }
            let gain = self.play_out(draft, &run, brief);
            let gain = gain + (((guess - gain) * draft.tuning.x2) >> 6);
            if gain > best.0 {
                best = (gain, Some(run));
            }
        }
        best.1
    }

    /// What a run gains together with the short runs that it makes possible beside it.
    fn play_out(&mut self, draft: &mut Draft<'m>, run: &[Placement], brief: Brief) -> i32 {
        let tuning = *draft.tuning;
        let cost = |draft: &Draft<'_>, brief: &Brief, run: &[Placement]| -> i32 {
            run.iter()
                .map(|&Placement { site, tile }| {
                    draft.prices.letter(tile) + brief.toll_at(draft, site)
                })
                .sum()
        };
        let own = self.layer.try_out(draft, run) - cost(draft, &brief, run);
        let brief = Brief {
            toll: (brief.toll * tuning.trial_toll) >> 6,
            width: tuning.trial_width as usize,
            longest_run: tuning.trial_run as usize,
            candidates: 1,
            least_gain: 0,
            from_scratch: false,
            ..brief
        };
        let (mut done, mut beside) = (0, 0);
        while let Some(&site) = self.layer.trial_sites().get(done) {
            done += 1;
            for next in 0..draft.map.neighbours(site).len() {
                let next = draft.map.neighbours(site)[next];
                if draft.map.site(next).is_empty()
                    && self.layer.trial_sites().len() + brief.longest_run <= MOST_TRIAL_TILES
                {
                    let mut best = None;
                    let stranded = if draft.map.site(next).exits == 0 {
                        (brief.toll_at(draft, next) * tuning.x3) >> 6
                    } else {
                        0
                    };
                    self.searcher.search(
                        draft,
                        &self.layer.trails,
                        next,
                        Brief { least_gain: -stranded, ..brief },
                        |gain, run| best = Some((gain, run)),
                    );
                    match best {
                        Some((_, run)) if tuning.x4 == 0 => {
                            beside += self.layer.try_out(draft, &run) - cost(draft, &brief, &run)
                        }
                        Some((gain, run)) => {
                            self.layer.try_out(draft, &run);
                            beside += gain;
                        }
                        None => beside -= stranded,
                    }
                }
            }
            if done >= run.len() && tuning.x5 == 0 {
                break;
            }
        }
        self.layer.undo(draft);
        own + ((beside * tuning.trial_share) >> 6)
    }
}
