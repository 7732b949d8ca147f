//! The plan: the order in which sites get their tiles, and the word that each tile completes.
//!
//! The tiles themselves are on the [`Map`]. A word's walk passes only its own site and
//! earlier ones, and the scheduler may play the plan in any order that keeps it so.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::index::Index;
use super::map::Map;
use super::{Dimensions, LONGEST, Points, Row, Site, Symbol, TrieNode};
use crate::arena::carved;
use crate::scrabble::{Move, Node, Placement};

/// Bounds the search for a walk, which on a clique has too many to try.
const MOST_TRACING_STEPS: u32 = 50_000;

/// The turn of a tile that was on the board from the start.
const GIVEN: u32 = 0;
/// The turn of a site with no tile.
const NEVER: u32 = u32::MAX;

/// A word and its walk, both in reading order.
#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub(super) struct PlannedWord {
    walk: [Site; LONGEST],
    pub letters: Row,
    pub score: Points,
}

impl PlannedWord {
    pub(super) fn walk(&self) -> &[Site] {
        &self.walk[..self.letters.len()]
    }

    /// The letter that it has at a site.
    pub(super) fn letter_at(&self, site: Site) -> Option<Symbol> {
        self.walk().iter().position(|&other| other == site).map(|at| self.letters[at])
    }

    /// The move that completes it with `placements`.
    pub(super) fn as_move(&self, map: &Map<'_>, placements: &[Placement]) -> Option<Move> {
        let walk: ArrayVec<Node, LONGEST> =
            self.walk().iter().map(|&site| map.node(site)).collect();
        Move::new(placements, &walk, self.letters.word()?).ok()
    }
}

carved! {
    pub(super) struct Plan<'m>(sizes: Dimensions) {
        /// When each site gets its tile: 0 if it was given, and else its place in the order, from 1.
        pub turns: &'m mut [u32] = take(sizes.nodes as usize),
        /// The site of each turn.
        order: &'m mut [Site] = take(sizes.nodes as usize),
        words: &'m mut [PlannedWord] = take(sizes.nodes as usize),
        len: &'m mut u32 = take_one(),
    }
}

impl Plan<'_> {
    /// Starts an empty plan. The tiles now on `map` count as given.
    pub(super) fn start(&mut self, map: &Map<'_>) {
        *self.len = 0;
        for (turn, site) in self.turns.iter_mut().zip(map.sites()) {
            *turn = if map.site(site).is_empty() { NEVER } else { GIVEN };
        }
        self.words.fill(PlannedWord::zeroed());
    }

    /// The planned sites, first to last.
    pub(super) fn order(&self) -> &[Site] {
        &self.order[..*self.len as usize]
    }

    /// Whether the site had its tile from the start.
    pub(super) fn is_given(&self, site: Site) -> bool {
        self.turns[site] == GIVEN
    }

    /// The other planned sites on the walk of a site's word, each once.
    pub(super) fn needs(&self, site: Site) -> impl Iterator<Item = Site> {
        let walk = self.word(site).map_or(&[][..], PlannedWord::walk);
        let sites =
            (0..walk.len()).filter(|&at| !walk[..at].contains(&walk[at])).map(|at| walk[at]);
        sites.filter(move |&other| other != site && !self.is_given(other))
    }

    /// The score of a site's word, or 0.
    pub(super) fn score(&self, site: Site) -> Points {
        self.word(site).map_or(Points::ZERO, |word| word.score)
    }

    /// The word that the site's tile completes.
    pub(super) fn word(&self, site: Site) -> Option<&PlannedWord> {
        Some(&self.words[site]).filter(|word| !word.letters.is_empty())
    }

    /// Gives the next turn to a site whose tile is on the map.
    pub(super) fn add_tile(&mut self, site: Site) {
        self.order[*self.len as usize] = site;
        *self.len += 1;
        self.turns[site] = *self.len;
    }

    /// Gives a planned site another turn. The caller gives all of them new ones.
    pub(super) fn set_turn(&mut self, site: Site, turn: u32) {
        (self.order[turn as usize - 1], self.turns[site]) = (site, turn);
    }

    pub(super) fn remove_word(&mut self, site: Site) {
        self.words[site].letters = Row::zeroed();
    }

    /// Lets the tile at `site` complete a word, along the best walk that has the stem's last
    /// letter at `end`. Does nothing if there is no such walk. Returns the steps taken.
    pub(super) fn add_word(
        &mut self,
        index: &Index<'_>,
        map: &Map<'_>,
        site: Site,
        stem: TrieNode,
        end: Site,
    ) -> usize {
        let (letters, unfound) = (index.spell(stem), Points(-1));
        let best = PlannedWord { letters, score: unfound, ..Zeroable::zeroed() };
        let mut tracer = Tracer { map, turns: self.turns, site, walk: best.walk, best, steps: 0 };
        tracer.visit(end, 0, Points::ZERO);
        let mut word = tracer.best;
        if index.is_prefix(stem) {
            word.letters = letters.reversed();
            word.walk[..letters.len()].reverse();
        }
        if word.score > unfound {
            self.words[site] = word;
        }
        tracer.steps as usize / 8
    }
}

/// A search for the best walk that spells a word and that `site` completes.
struct Tracer<'a> {
    map: &'a Map<'a>,
    turns: &'a [u32],
    site: Site,
    walk: [Site; LONGEST],
    best: PlannedWord,
    steps: u32,
}

impl Tracer<'_> {
    /// Recurses once for each letter of the word.
    fn visit(&mut self, at: Site, depth: usize, score: Points) {
        let (here, letter) = (self.map.site(at), self.best.letters[depth]);
        let comes_later = self.turns[at] > self.turns[self.site];
        if !here.spells.has(letter) || comes_later || self.steps >= MOST_TRACING_STEPS {
            return;
        }
        // Within a word, a blank is one letter.
        let earlier = self.walk.iter().zip(&*self.best.letters).take(depth);
        if here.is_blank()
            && earlier.into_iter().any(|(&site, &spelt)| site == at && spelt != letter)
        {
            return;
        }
        self.steps += 4 + u32::from(here.degree);
        self.walk[depth] = at;
        let score = score + Points::of(here.worth);
        if depth + 1 < self.best.letters.len() {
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
    use super::Site;
    use crate::scrabble::planner::fixture::{line, plan, planned, with_draft};

    #[test]
    fn a_word_takes_its_best_walk_through_earlier_tiles() {
        with_draft("TAT", "T..", &line(3), |draft, _, _| {
            plan(draft, 2, b'T', None);
            plan(draft, 1, b'A', Some(("TAT", 0)));
            assert_eq!(draft.plan.word(Site(1)).unwrap().walk(), [2, 1, 0].map(Site));
            assert_eq!(planned(draft), ["TAT 6"]);
        });
    }

    #[test]
    fn a_word_must_pass_its_own_tile() {
        with_draft("AT", "AT.", &line(3), |draft, _, _| {
            plan(draft, 2, b'S', Some(("AT", 1)));
            assert!(planned(draft).is_empty());
        });
    }

    #[test]
    fn a_blank_is_not_two_letters_in_one_word() {
        with_draft("CAT", "_.", &line(2), |draft, _, _| {
            plan(draft, 1, b'A', Some(("CAT", 0)));
            assert!(planned(draft).is_empty());
        });
    }
}
