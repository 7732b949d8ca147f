//! A walk over filled sites, reduced to what decides how it can go on.

use bytemuck::{Pod, Zeroable};

use super::index::{Entry, Stem};
use super::letters::points;
use super::map::Site;
use super::tuning::{Tuning, weigh};

const GOOD_MULTIPLIER: i32 = 6;
const UNBOUND: u16 = u16::MAX;

/// A walk, known by what it spells and scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Trail {
    pub stem: Stem,
    score: u16,
    /// The letter that its blanks stand for. Holding them all to one letter keeps a
    /// revisited blank legal without remembering the walk.
    blank: u16,
}

impl Trail {
    pub(super) const fn start(root: Stem) -> Self {
        Self { stem: root, score: 0, blank: UNBOUND }
    }

    #[inline]
    pub(super) fn score(self) -> i32 {
        self.score.into()
    }

    /// What its best unplayed word would score, with the rest of it on good multipliers.
    #[inline]
    pub(super) fn most_to_expect(self, entry: Entry) -> i32 {
        self.score() + GOOD_MULTIPLIER * entry.reach()
    }

    /// The gain to expect from going on with it, with room for `horizon + 1` tiles.
    #[inline]
    pub(super) fn promise(self, entry: Entry, horizon: usize, tuning: &Tuning) -> i32 {
        let head_start = self.score() - weigh(entry.points(), tuning.usual_multiplier);
        (entry.outlook(horizon) * tuning.outlook + head_start * tuning.head_start) >> 6
    }

    /// The set of letters with which it can go on to a filled site. `entry` is its stem's.
    #[inline]
    pub(super) fn ways_onto(self, entry: Entry, site: Site) -> u32 {
        let bound = site.is_blank() && self.blank != UNBOUND;
        entry.next_letters() & if bound { 1 << self.blank } else { site.spells }
    }

    /// The trail after one of [`Self::ways_onto`].
    #[inline]
    pub(super) fn onto(self, entry: Entry, site: Site, letter: u8) -> Self {
        Self {
            stem: entry.child(letter),
            score: self.score + u16::from(site.worth),
            blank: if site.is_blank() { letter.into() } else { self.blank },
        }
    }

    /// The trail after a new tile that makes `stem`.
    #[inline]
    pub(super) fn with_tile(self, stem: Stem, letter: u8, multiplier: u8) -> Self {
        Self { stem, score: self.score + points(letter) as u16 * u16::from(multiplier), ..self }
    }
}
