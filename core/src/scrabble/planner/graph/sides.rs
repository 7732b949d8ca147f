//! What a stem can gain on the branches of a fork that a run does not take.

use arrayvec::ArrayVec;

use super::query::Query;
use super::room::Rooms;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::{KINDS, Points, Site, Symbol, SymbolSet};

/// Only so many branches of a fork are valued.
const MOST_SIDES: usize = 6;

/// A branch, and the letter that would start it.
#[derive(Clone, Copy)]
struct Side {
    site: Site,
    letter: Symbol,
    gain: Points,
    /// What it gains if the run takes its letter.
    fallback: Points,
}

pub(super) struct Sides {
    branches: ArrayVec<Side, MOST_SIDES>,
    /// The work that it took to value them.
    pub steps: usize,
}

impl Sides {
    pub(super) const NONE: Self = Self { branches: ArrayVec::new_const(), steps: 0 };

    /// Gives each exit of `head` in turn the best letter that is left to follow `trail`.
    #[inline]
    pub(super) fn new(
        draft: &Draft<'_>,
        rooms: &mut Rooms<'_>,
        query: &Query,
        head: Site,
        trail: Trail,
    ) -> Self {
        let mut sides = Self::NONE;
        if rooms.at(&draft.map, head).exits > 1 {
            let mut free = draft.prices.in_stock();
            for site in draft.map.exits(head).take(MOST_SIDES) {
                let depth = rooms.at(&draft.map, site).depth.into();
                let side = Side::best(draft, query, site, depth, trail, free);
                free.remove(side.letter);
                sides.branches.push(side);
            }
            sides.steps =
                sides.branches.len() * draft.index.entry(trail.stem).next_letters().len() / 2;
        }
        sides
    }

    /// What the other branches gain if the run goes to `site`: a base, and a change for each letter.
    #[inline]
    pub(super) fn beside(&self, site: Site) -> (Points, [i16; KINDS + 1]) {
        let (mut base, mut changes) = (Points::ZERO, [0; KINDS + 1]);
        for side in self.branches.iter().filter(|side| side.site != site) {
            base += side.gain;
            changes[side.letter] = (side.fallback - side.gain).packed();
        }
        (base, changes)
    }
}

impl Side {
    /// The best of the `free` letters for `site`, which has `depth` empty sites beyond it.
    fn best(
        draft: &Draft<'_>,
        query: &Query,
        site: Site,
        depth: usize,
        trail: Trail,
        free: SymbolSet,
    ) -> Self {
        let (tuning, multiplier) = (&*draft.tuning, draft.map.site(site).multiplier);
        let cost = query.cost_at(draft, site).min(tuning.outlook.site_cost);
        let (mut best, mut best_letter, mut second) = (Points::ZERO, Symbol::NONE, Points::ZERO);
        for (letter, stem) in draft.index.entry(trail.stem).children() {
            let (trail, entry) =
                (trail.with_tile(stem, letter, multiplier), draft.index.entry(stem));
            let word = draft.gain_of(trail, entry);
            let later = if depth > 0 && entry.goes_on() {
                trail.promise(entry, depth - 1, tuning).max(Points::ZERO)
            } else {
                Points::ZERO
            };
            let gain = word + later * tuning.beam.side_promise - draft.prices.letter(letter) - cost;
            if gain > second && free.has(letter) {
                second = gain.min(best);
                if gain > best {
                    (best, best_letter) = (gain, letter);
                }
            }
        }
        Self {
            site,
            letter: best_letter,
            gain: best * tuning.beam.sides,
            fallback: second * tuning.beam.sides,
        }
    }
}
