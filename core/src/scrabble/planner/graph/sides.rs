//! What a stem can gain on the branches of a fork that a run does not take.

use arrayvec::ArrayVec;

use super::brief::Brief;
use super::room::Rooms;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::letters::LETTERS;
use crate::scrabble::planner::trail::Trail;
use crate::scrabble::planner::tuning::weigh;

/// Only so many branches of a fork are valued.
const MOST_SIDES: usize = 6;
const NO_LETTER: u8 = LETTERS as u8;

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
    branches: ArrayVec<Side, MOST_SIDES>,
    letters_tried: usize,
}

impl Sides {
    pub(super) const NONE: Self = Self { branches: ArrayVec::new_const(), letters_tried: 0 };

    /// Gives each exit of `head` in turn the best letter that is left to follow `trail`.
    #[inline]
    pub(super) fn new(
        draft: &Draft<'_>,
        rooms: &mut Rooms<'_>,
        brief: &Brief,
        head: u32,
        trail: Trail,
    ) -> Self {
        let mut sides = Self::NONE;
        if rooms.at(&draft.map, head).exits > 1 {
            let mut free = draft.prices.in_stock();
            for site in draft.map.exits(head).take(MOST_SIDES) {
                let depth = rooms.at(&draft.map, site).depth.into();
                let side = Side::best(draft, brief, site, depth, trail, free);
                free &= !(1 << side.letter);
                sides.branches.push(side);
                sides.letters_tried +=
                    draft.index.entry(trail.stem).next_letters().count_ones() as usize;
            }
        }
        sides
    }

    /// What the other branches gain if the run goes to `site`: a base, and a change for each letter.
    #[inline]
    pub(super) fn beside(&self, site: u32) -> (i32, [i16; LETTERS + 1]) {
        let (mut base, mut changes) = (0, [0; LETTERS + 1]);
        for side in self.branches.iter().filter(|side| side.site != site) {
            base += side.gain;
            changes[usize::from(side.letter)] = (side.fallback - side.gain) as i16;
        }
        (base, changes)
    }

    /// The work that it took to value them.
    pub(super) fn steps(&self) -> usize {
        self.letters_tried / 2
    }
}

impl Side {
    /// The best of the `free` letters for `site`, which has `depth` empty sites beyond it.
    fn best(
        draft: &Draft<'_>,
        brief: &Brief,
        site: u32,
        depth: usize,
        trail: Trail,
        free: u32,
    ) -> Self {
        let (tuning, multiplier) = (&*draft.tuning, draft.map.site(site).multiplier);
        let toll = brief.toll_at(draft, site).min(tuning.usual_toll);
        let (mut best, mut best_letter, mut second) = (0, NO_LETTER, 0);
        for (letter, stem) in draft.index.entry(trail.stem).children() {
            let (trail, entry) =
                (trail.with_tile(stem, letter, multiplier), draft.index.entry(stem));
            let word = if entry.is_word() { trail.score() - draft.prices.word(entry) } else { 0 };
            let later = if depth > 0 && entry.reach() > 0 {
                trail.promise(entry, depth - 1, tuning).max(0)
            } else {
                0
            };
            let gain =
                word + weigh(later, tuning.side_outlook) - draft.prices.letter(letter) - toll;
            if gain > second && free >> letter & 1 != 0 {
                second = gain.min(best);
                if gain > best {
                    (best, best_letter) = (gain, letter);
                }
            }
        }
        Self {
            site,
            letter: best_letter,
            gain: weigh(best, tuning.sides),
            fallback: weigh(second, tuning.sides),
        }
    }
}
