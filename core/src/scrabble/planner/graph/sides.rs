//! What a stem can gain on the branches of a fork that a run does not take.

use arrayvec::ArrayVec;

use super::room::Rooms;
use super::search::Brief;
use super::trails::Trail;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::letters::{LETTERS, points};

/// Only so many branches of a fork are valued.
const MOST_SIDES: usize = 6;

/// A branch, and the letter that would start it.
#[derive(Clone, Copy)]
struct Side {
    site: u32,
    letter: u8,
    gain: i32,
    /// What it gains if the run takes its letter.
    fallback: i32,
}

pub(super) struct Sides {
    sides: ArrayVec<Side, MOST_SIDES>,
    steps: usize,
}

impl Sides {
    pub(super) const NONE: Self = Self { sides: ArrayVec::new_const(), steps: 0 };

    /// Gives each exit of `head` in turn the best letter that is left to follow `trail`.
    pub(super) fn new(
        draft: &Draft<'_>,
        rooms: &mut Rooms<'_>,
        brief: &Brief,
        head: u32,
        trail: Trail,
    ) -> Self {
        let mut all = Self::NONE;
        if rooms.at(&draft.map, head).exits < 2 {
            return all;
        }
        let tuning = &*draft.tuning;
        let mut free = draft.prices.in_stock();
        for site in draft.map.exits(head).take(MOST_SIDES) {
            let depth = usize::from(rooms.at(&draft.map, site).depth);
            let multiplier = i32::from(draft.map.site(site).multiplier);
            let toll = brief.toll_at(draft, site).min(tuning.usual_toll);
            let floor = if depth == 0 { -((toll * tuning.stranded) >> 6) } else { 0 };
            let mut side = Side { site, letter: LETTERS as u8, gain: floor, fallback: floor };
            for (letter, stem) in draft.index.entry(trail.stem).children() {
                let entry = draft.index.entry(stem);
                all.steps += 1;
                let score = trail.score() + points(letter) * multiplier;
                let head_start = score - ((entry.points() * tuning.usual_multiplier) >> 6);
                let later = if depth > 0 && entry.reach() > 0 {
                    ((entry.outlook((depth - 1).min(tuning.far as usize))
                        + ((head_start * tuning.head_start) >> 6))
                        * tuning.side_outlook)
                        >> 6
                } else {
                    -1000
                };
                let gain = if entry.is_word() {
                    score - draft.prices.word(entry) + later.max(0)
                } else {
                    later - tuning.x1
                };
                let gain = gain - draft.prices.letter(letter) - toll;
                if gain > side.fallback && free >> letter & 1 != 0 {
                    side.fallback = gain.min(side.gain);
                    if gain > side.gain {
                        (side.gain, side.letter) = (gain, letter);
                    }
                }
            }
            free &= !(1 << side.letter);
            side.gain = (side.gain * tuning.sides) >> 6;
            side.fallback = (side.fallback * tuning.sides) >> 6;
            all.sides.push(side);
        }
        all
    }

    /// What the other branches gain if the run goes to `site`: a base, and a change for each letter.
    #[inline]
    pub(super) fn beside(&self, site: u32) -> (i32, [i16; LETTERS + 1]) {
        let (mut base, mut changes) = (0, [0; LETTERS + 1]);
        for side in self.sides.iter().filter(|side| side.site != site) {
            base += side.gain;
            changes[usize::from(side.letter)] = (side.fallback - side.gain) as i16;
        }
        (base, changes)
    }

    /// The work that it took to value them.
    pub(super) fn steps(&self) -> usize {
        self.steps / 2
    }
}
