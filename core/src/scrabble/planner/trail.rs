//! A walk over filled sites, reduced to what decides how it can go on.

use bytemuck::{Pod, Zeroable};

use super::index::Entry;
use super::map::SiteInfo;
use super::tuning::Tuning;
use super::{Points, Symbol, SymbolSet, TrieNode};

const GOOD_MULTIPLIER: i32 = 6;
const UNBOUND: u16 = u16::MAX;

/// A walk, known by what it spells and scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Trail {
    pub stem: TrieNode,
    score: u16,
    /// The letter that its blanks stand for. Holding them all to one letter keeps a
    /// revisited blank legal without remembering the walk.
    blank: u16,
}

impl Trail {
    pub(super) const fn start(root: TrieNode) -> Self {
        Self { stem: root, score: 0, blank: UNBOUND }
    }

    #[inline]
    pub(super) fn score(self) -> Points {
        Points::of(self.score)
    }

    /// What its best unplayed word would score, with the rest of it on good multipliers.
    #[inline]
    pub(super) fn most_to_expect(self, entry: Entry) -> Points {
        self.score() + entry.reach() * GOOD_MULTIPLIER
    }

    /// The gain to expect from going on with it, with room for `horizon + 1` tiles.
    #[inline]
    pub(super) fn promise(self, entry: Entry, horizon: usize, tuning: &Tuning) -> Points {
        let tuning = &tuning.outlook;
        let lead = self.score() - entry.points() * tuning.multiplier;
        Points::blend([(entry.outlook(horizon), tuning.in_promise), (lead, tuning.head_start)])
    }

    /// The set of letters with which it can go on to a filled site. `entry` is its stem's.
    #[inline]
    pub(super) fn ways_onto(self, entry: Entry, site: SiteInfo) -> SymbolSet {
        let bound = site.is_blank() && self.blank != UNBOUND;
        entry.next_letters()
            & if bound { SymbolSet::only(Symbol(self.blank as u8)) } else { site.spells }
    }

    /// The trail after one of [`Self::ways_onto`].
    #[inline]
    pub(super) fn onto(self, entry: Entry, site: SiteInfo, letter: Symbol) -> Self {
        Self {
            stem: entry.child(letter),
            score: self.score + u16::from(site.worth),
            blank: if site.is_blank() { letter.0.into() } else { self.blank },
        }
    }

    /// The trail after a new tile that makes `stem`.
    #[inline]
    pub(super) fn with_tile(self, stem: TrieNode, letter: Symbol, multiplier: u8) -> Self {
        Self { stem, score: self.score + letter.points().0 as u16 * u16::from(multiplier), ..self }
    }
}
