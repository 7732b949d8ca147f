//! The plan: the order in which sites get their tiles, and the word that each tile completes.
//!
//! The tiles themselves are on the [`Map`]. A word's walk passes only its own site and
//! earlier ones, and the scheduler may play the plan in any order that keeps it so.

use bytemuck::{Pod, Zeroable};

use super::index::Spelling;
use super::letters::LONGEST;
use super::map::Map;
use super::{Sizes, take_one};
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};

/// Bounds the search for a walk, which on a clique has too many to try.
const MOST_TRACING_STEPS: u32 = 4000;

/// The turn of a tile that was on the board from the start.
const GIVEN: u32 = 0;
/// The turn of a site with no tile.
const NEVER: u32 = u32::MAX;

/// A word and its walk, both in reading order.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlannedWord {
    walk: [u32; LONGEST],
    letters: [u8; LONGEST],
    len: u8,
    pub score: i32,
}

impl PlannedWord {
    pub(super) fn walk(&self) -> &[u32] {
        &self.walk[..self.len.into()]
    }

    pub(super) fn letters(&self) -> &[u8] {
        &self.letters[..self.len.into()]
    }

    /// The sites of the walk, each once.
    pub(super) fn sites(&self) -> impl Iterator<Item = u32> {
        let walk = self.walk();
        (0..walk.len()).filter(|&at| !walk[..at].contains(&walk[at])).map(|at| walk[at])
    }
}

pub(super) struct Plan<'m> {
    /// When each site gets its tile, from 1.
    turns: &'m mut [u32],
    /// The site of each turn.
    order: &'m mut [u32],
    words: &'m mut [PlannedWord],
    len: &'m mut u32,
}

impl<'m> Plan<'m> {
    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        let nodes = sizes.nodes as usize;
        before.and::<u32>(nodes).and::<u32>(nodes).and::<PlannedWord>(nodes).and::<u32>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        let nodes = sizes.nodes as usize;
        Ok(Self {
            turns: arena.take(nodes)?,
            order: arena.take(nodes)?,
            words: arena.take(nodes)?,
            len: take_one(arena)?,
        })
    }

    /// Starts an empty plan. The tiles now on `map` count as given.
    pub(super) fn start(&mut self, map: &Map<'_>) {
        *self.len = 0;
        for (turn, site) in self.turns.iter_mut().zip(0..) {
            *turn = if map.site(site).is_empty() { NEVER } else { GIVEN };
        }
        self.words.fill(PlannedWord::zeroed());
    }

    /// The planned sites, first to last.
    pub(super) fn order(&self) -> &[u32] {
        &self.order[..*self.len as usize]
    }

    /// Whether the site had its tile from the start.
    pub(super) fn is_given(&self, site: u32) -> bool {
        self.turns[site as usize] == GIVEN
    }

    /// When the site gets its tile: 0 if it was given, and else its place in the order, from 1.
    #[inline]
    pub(super) fn turn(&self, site: u32) -> u32 {
        self.turns[site as usize]
    }

    /// The other planned sites on the walk of a site's word.
    pub(super) fn needs(&self, site: u32) -> impl Iterator<Item = u32> {
        let sites = self.word(site).into_iter().flat_map(PlannedWord::sites);
        sites.filter(move |&other| other != site && !self.is_given(other))
    }

    /// The score of a site's word, or 0.
    pub(super) fn score(&self, site: u32) -> i32 {
        self.word(site).map_or(0, |word| word.score)
    }

    /// The word that the site's tile completes.
    pub(super) fn word(&self, site: u32) -> Option<&PlannedWord> {
        Some(&self.words[site as usize]).filter(|word| word.len > 0)
    }

    /// Gives the next turn to a site whose tile is on the map.
    pub(super) fn add_tile(&mut self, site: u32) {
        self.order[*self.len as usize] = site;
        *self.len += 1;
        self.turns[site as usize] = *self.len;
    }

    /// Gives a planned site another turn. The caller gives all of them new ones.
    pub(super) fn set_turn(&mut self, site: u32, turn: u32) {
        (self.order[turn as usize - 1], self.turns[site as usize]) = (site, turn);
    }

    pub(super) fn remove_word(&mut self, site: u32) {
        self.words[site as usize].len = 0;
    }

    /// Lets the tile at `site` complete a word, along the best walk that has the stem's last
    /// letter at `end`. Returns whether there is such a walk.
    pub(super) fn add_word(
        &mut self,
        map: &Map<'_>,
        site: u32,
        spelling: &Spelling,
        end: u32,
    ) -> bool {
        let mut word =
            PlannedWord { len: spelling.letters.len() as u8, score: -1, ..Zeroable::zeroed() };
        word.letters[..spelling.letters.len()].copy_from_slice(&spelling.letters);
        let mut tracer =
            Tracer { map, turns: self.turns, site, walk: [0; LONGEST], best: word, steps: 0 };
        tracer.visit(end, 0, 0);
        let mut word = tracer.best;
        if !spelling.is_backward {
            word.letters[..spelling.letters.len()].reverse();
            word.walk[..spelling.letters.len()].reverse();
        }
        if word.score >= 0 {
            self.words[site as usize] = word;
        }
        word.score >= 0
    }
}

/// A search for the best walk that spells a word and that `site` completes.
struct Tracer<'a> {
    map: &'a Map<'a>,
    turns: &'a [u32],
    site: u32,
    walk: [u32; LONGEST],
    best: PlannedWord,
    steps: u32,
}

impl Tracer<'_> {
    /// Recurses once for each letter of the word.
    fn visit(&mut self, at: u32, depth: usize, score: i32) {
        let (here, letter) = (self.map.site(at), self.best.letters[depth]);
        if here.spells >> letter & 1 == 0
            || self.turns[at as usize] > self.turns[self.site as usize]
            || self.steps == MOST_TRACING_STEPS
        {
            return;
        }
        // Within a word, a blank is one letter.
        let earlier = self.walk.iter().zip(&self.best.letters).take(depth);
        if here.is_blank()
            && earlier.into_iter().any(|(&site, &spelt)| site == at && spelt != letter)
        {
            return;
        }
        self.steps += 1;
        self.walk[depth] = at;
        let score = score + i32::from(here.worth);
        if depth + 1 < self.best.len.into() {
            for &next in self.map.neighbours(at) {
                self.visit(next, depth + 1, score);
            }
        } else if score > self.best.score && self.walk[..=depth].contains(&self.site) {
            (self.best.walk, self.best.score) = (self.walk, score);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::scrabble::planner::fixture::{line, plan, planned, with_draft};

    #[test]
    fn a_word_takes_its_best_walk_through_earlier_tiles() {
        with_draft("TAT", "T..", &line(3), |draft, _, _| {
            plan(draft, 2, b'T', None);
            plan(draft, 1, b'A', Some(("TAT", 0)));
            assert_eq!(draft.plan.word(1).unwrap().walk(), [2, 1, 0]);
            assert_eq!(planned(draft), [("TAT".to_owned(), 6)]);
        });
    }

    #[test]
    fn a_word_must_pass_its_own_tile() {
        with_draft("AT", "AT.", &line(3), |draft, _, _| {
            plan(draft, 2, b'S', Some(("AT", 1)));
            assert_eq!(planned(draft), []);
        });
    }

    #[test]
    fn a_blank_is_not_two_letters_in_one_word() {
        with_draft("CAT", "_.", &line(2), |draft, _, _| {
            plan(draft, 1, b'A', Some(("CAT", 0)));
            assert_eq!(planned(draft), []);
        });
    }
}
