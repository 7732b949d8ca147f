//! Proposes words for a place: a beam search over the graph and the dictionary together.
//!
//! A walk is worth all the words that it spells on its way, since each can be a move of its own,
//! less the prices of its new tiles.

use bytemuck::{Pod, Zeroable};

use super::prices::Terms;
use super::sketch::{LetterAt, NodePlan, Sketch, WordWalk, points};
use super::top_k::{TopK, WordPrefix};
use crate::arena::carved;
use crate::dictionary::Edge;
use crate::hash;
use crate::scrabble::{Node, Rack, Tile};

/// How often a new tile is expected to score in words that the beam does not see.
const ECHO_IN_8THS: i32 = 7;
/// Keeps walks over filled nodes in the beam until they reach a free one.
const LEAD_IN_BONUS: i32 = 70;

/// How far a search has come.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct BeamCursor {
    /// The walks of this level that are still to be extended, and those in the trail.
    walks_left: u16,
    kept: u16,
    width: u16,
    /// The neighbours to which the present walk has been extended.
    neighbours_done: u16,
}

carved! {
    pub(super) struct WordBeam<'m>(width: usize, longest: usize) {
        /// The walks of one length, and the best of those that are a letter longer.
        level: &'m mut [WordPrefix] = take(width),
        next: TopK<'m> = carve(width),
        proposals: TopK<'m> = carve(proposals(width)),
        /// The last step of each walk that was kept, and where the step before it is.
        trail: &'m mut [LetterAt] = take(width * longest),
        parents: &'m mut [u16] = take(width * longest),
        cursor: &'m mut BeamCursor = take_one(),
        effort: u32 = init(0),
    }
}

/// How many words a beam of this width proposes.
const fn proposals(width: usize) -> usize {
    width / 8 + 1
}

impl WordBeam<'_> {
    /// Begins a search from `starts` that keeps `width` walks of each length. Returns its effort.
    pub(super) fn begin(
        &mut self,
        sketch: &Sketch<'_>,
        terms: &Terms,
        starts: &[Node],
        width: usize,
    ) -> u32 {
        self.effort = 0;
        *self.cursor = BeamCursor { width: width as u16, ..BeamCursor::zeroed() };
        self.next.restart(width);
        self.proposals.restart(proposals(width));
        let empty = WordPrefix { trie_node: sketch.dictionary.root(), ..WordPrefix::default() };
        for &start in starts {
            self.extend(sketch, terms, &empty, start);
        }
        self.effort
    }

    pub(super) fn is_through(&self) -> bool {
        self.cursor.walks_left == 0 && self.next.items().is_empty()
    }

    /// Searches until it is through or its effort is past `limit`. Returns that effort.
    pub(super) fn search(&mut self, sketch: &Sketch<'_>, terms: &Terms, limit: u32) -> u32 {
        self.effort = 0;
        while !self.is_through() {
            if self.cursor.walks_left == 0 {
                let walks = self.next.items();
                self.level[..walks.len()].copy_from_slice(walks);
                self.cursor.walks_left = walks.len() as u16;
                self.next.restart(self.cursor.width.into());
            }
            let BeamCursor { walks_left, kept, neighbours_done, width } = *self.cursor;
            // The better walks lie late in the heap. Taken first, they shut more of the rest out.
            let mut walk = self.level[usize::from(walks_left) - 1];
            (self.trail[usize::from(kept)], self.parents[usize::from(kept)]) =
                (walk.spot, walk.parent);
            walk.parent = kept;
            let node = walk.spot.node();
            let places = sketch.neighbour_places(node);
            for place in places.start + usize::from(neighbours_done)..places.end {
                if self.effort > limit {
                    self.cursor.neighbours_done = (place - places.start) as u16;
                    return self.effort;
                }
                self.extend(sketch, terms, &walk, sketch.board.neighbour_at(node, place));
            }
            *self.cursor = BeamCursor {
                walks_left: walks_left - 1,
                kept: kept + 1,
                neighbours_done: 0,
                width,
            };
        }
        self.effort
    }

    /// How many words the last search proposes.
    pub(super) fn proposal_count(&self) -> usize {
        self.proposals.items().len()
    }

    /// A proposed word's walk, with its new tiles marked.
    #[inline(never)]
    pub(super) fn proposal(&self, index: usize) -> WordWalk {
        let last = &self.proposals.items()[index];
        let earlier = self.steps_back(last.parent, last.len - 1);
        let mut walk: WordWalk = core::iter::once(last.spot).chain(earlier).collect();
        walk.reverse();
        walk
    }

    fn steps_back(&self, mut place: u16, count: u8) -> impl Iterator<Item = LetterAt> {
        (0..count).map(move |_| {
            let spot = self.trail[usize::from(place)];
            place = self.parents[usize::from(place)];
            spot
        })
    }

    /// Offers each way in which `walk`, whose `parent` is its own last step, goes on to `node`.
    fn extend(&mut self, sketch: &Sketch<'_>, terms: &Terms, walk: &WordPrefix, node: Node) {
        self.effort += 3;
        let cell = sketch.cell(node);
        let letter = if cell.is_at_most(sketch.firm) {
            cell.index()
        } else if cell != NodePlan::FREE {
            return;
        } else if let Some(spot) = self.earlier_visit(walk, node) {
            spot.letter()
        } else {
            return self.add_tile(sketch, terms, walk, node);
        };
        if let Some(edge) = sketch.dictionary.step(walk.trie_node, letter) {
            let score = walk.score + sketch.score(node, letter) as u16;
            self.offer(
                sketch,
                terms,
                WordPrefix { spot: LetterAt::new(node, letter), score, ..*walk },
                edge,
            );
        }
    }

    fn earlier_visit(&self, walk: &WordPrefix, node: Node) -> Option<LetterAt> {
        if walk.touched & node_bit(node) == 0 {
            return None;
        }
        self.steps_back(walk.parent, walk.len).find(|spot| spot.node() == node)
    }

    fn add_tile(&mut self, sketch: &Sketch<'_>, terms: &Terms, walk: &WordPrefix, node: Node) {
        if usize::from(walk.new_tiles) == Rack::SIZE {
            return;
        }
        let letters = terms.rack.as_ref().map_or(u32::MAX, |rack| self.letters_left(walk, *rack));
        let multiplier = sketch.board.multiplier(node);
        let banked = walk.banked + i32::from(walk.word);
        for edge in sketch.dictionary.edges(walk.trie_node) {
            self.effort += 1;
            let letter = edge.letter_index();
            if letters >> letter & 1 == 0 {
                continue;
            }
            let gain = points(letter) * multiplier;
            let longer = WordPrefix {
                banked: banked + gain as i32 * ECHO_IN_8THS / 8 - i32::from(terms.prices[letter]),
                spot: LetterAt::new(node, letter).marked(),
                touched: walk.touched | node_bit(node),
                score: walk.score + gain as u16,
                word: 0,
                new_tiles: walk.new_tiles + 1,
                ..*walk
            };
            self.offer(sketch, terms, longer, edge);
        }
    }

    /// A bit for each letter that the rack can still supply after the new tiles of `walk`.
    fn letters_left(&mut self, walk: &WordPrefix, mut rack: [u8; Tile::COUNT]) -> u32 {
        self.effort += 8;
        for spot in self.steps_back(walk.parent, walk.len).filter(|spot| spot.is_marked()) {
            let tile = if rack[spot.letter()] > 0 { spot.letter() } else { Tile::BLANK.index() };
            // The caller may have changed the rack since the walk took the tile.
            rack[tile] = rack[tile].saturating_sub(1);
        }
        if rack[Tile::BLANK.index()] > 0 {
            return u32::MAX;
        }
        rack.iter().rev().fold(0, |letters, &count| letters << 1 | u32::from(count > 0))
    }

    /// Takes `edge`, for which `walk` has paid, and keeps the result if it ranks high enough.
    #[inline]
    fn offer(&mut self, sketch: &Sketch<'_>, terms: &Terms, mut walk: WordPrefix, edge: Edge) {
        let dictionary = sketch.dictionary;
        walk.len += 1;
        walk.trie_node = dictionary.target(edge);
        walk.spelling = walk.spelling.then(edge.letter_index());
        if edge.ends_word() && walk.new_tiles > 0 && !sketch.played.contains(walk.spelling) {
            walk.word = walk.word.max(terms.worth(walk.score, walk.len.into()));
            walk.rank = walk.banked + i32::from(walk.word);
            if self.proposals.admits(walk.rank) {
                self.effort += 2;
                self.proposals.insert(walk);
            }
        }
        let bonus = if walk.new_tiles == 0 { LEAD_IN_BONUS } else { 0 };
        let promise = dictionary.outlook(edge).promise(walk.score);
        let luck =
            hash::slot(walk.spelling.0.wrapping_add(sketch.salt), terms.noise as usize) as i32;
        walk.rank = walk.banked + i32::from(walk.word) + promise + bonus + luck;
        if self.next.admits(walk.rank)
            && walk.trie_node != 0
            && usize::from(walk.len) < dictionary.longest()
        {
            self.effort += 3;
            self.next.insert(walk);
        }
    }
}

const fn node_bit(node: Node) -> u32 {
    1 << (node.index() % 32)
}
