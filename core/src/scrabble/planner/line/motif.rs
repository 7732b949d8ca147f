//! A motif: a row of letters, with its score as a weighted sum of the multipliers below it.
//!
//! Only the words of its tiles' best order count, at most one for each tile. For `CATS` they may be
//! AT, CAT and CATS. Between them they cross `C` twice, `A` and `T` three times each
//! and `S` once. With its points, `C` so scores 6 times the multiplier below it, `A` and `T` 3
//! times and `S` once, wherever the motif lies.
//!
//! A word that turns back may also have a shorter, *folded* motif: `WALLAB` spells WALLABA.

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use crate::scrabble::order::Find;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::index::{Entry, FORWARD};
use crate::scrabble::planner::tuning::LINE_OPENING_PRICES;
use crate::scrabble::planner::units::indexes_slices;
use crate::scrabble::planner::{LETTERS, LONGEST, Points, Row, Symbol, TrieNode};

/// Crossings are counted up to 15.
const CROSSING_COUNTS: u16 = 16;
/// The words remembered for a motif. Any others are its shortest.
const KEPT_WORDS: usize = 8;
/// Bound the search for them, since a dictionary such as A, AA, AAA has exponentially many walks.
const MOST_VISITS: usize = 4000;
const MOST_WALKS: usize = 128;

/// A letter and how often a motif's words cross it, as one small number.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Bead(pub u16);
indexes_slices!(Bead);

impl Bead {
    pub(super) const COUNT: usize = LETTERS * CROSSING_COUNTS as usize;

    fn new(letter: Symbol, crossings: u8) -> Self {
        Self(u16::from(letter.0) * CROSSING_COUNTS + u16::from(crossings).min(CROSSING_COUNTS - 1))
    }

    #[inline]
    pub(super) fn letter(self) -> Symbol {
        Symbol((self.0 / CROSSING_COUNTS) as u8)
    }

    /// The score for each unit of the multiplier below it.
    pub(super) fn weight(self) -> Points {
        self.letter().points() * i32::from(self.0 % CROSSING_COUNTS)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Motif {
    beads: [Bead; LONGEST],
    len: u16,
    /// The price of its words.
    pub price: i16,
    /// What it may gain on the best multipliers that a line is likely to offer it.
    potential: i16,
    /// The words that it counts on, from the last one completed, and then the root.
    pub words: [TrieNode; KEPT_WORDS],
}

impl Motif {
    /// Chooses the best unplayed words for `letters`, with no other tiles beside them.
    pub(super) fn new(letters: Row, draft: &mut Draft<'_>) -> Self {
        draft.order.clear();
        let root = draft.index.entry(FORWARD);
        let mut reader = Reader { draft, letters: &letters, walks: ArrayVec::new(), visits: 0 };
        (0..letters.len()).for_each(|start| reader.visit(start, root, 0, [0; _]));
        let Reader { walks, visits, .. } = reader;
        draft.count_steps(visits);
        draft.order_tiles(letters.len());

        let mut motif = Self { len: letters.len() as u16, ..Self::zeroed() };
        let mut crossings = [0; LONGEST];
        for find in draft.order.turns(letters.len()).filter_map(|(_, find)| find) {
            let walk = walks[usize::from(find.source)];
            crossings.iter_mut().zip(walk).for_each(|(all, more)| *all += more);
            motif.words.rotate_right(1);
            motif.words[0] = TrieNode(find.word);
        }
        for ((bead, &letter), crossings) in motif.beads.iter_mut().zip(&*letters).zip(crossings) {
            *bead = Bead::new(letter, crossings);
        }
        motif.reprice(draft);
        Self { potential: motif.reckon_potential(draft).packed(), ..motif }
    }

    #[inline]
    pub(super) fn beads(&self) -> &[Bead] {
        &self.beads[..usize::from(self.len).min(LONGEST)]
    }

    /// The bead at `place`, counted from the far end if `reversed`.
    #[inline]
    pub(super) fn bead(&self, place: usize, reversed: bool) -> Bead {
        self.beads[if reversed { usize::from(self.len) - 1 - place } else { place }]
    }

    pub(super) fn letters(&self, reversed: bool) -> impl Iterator<Item = Symbol> {
        (0..self.len.into()).map(move |place| self.bead(place, reversed).letter())
    }

    fn reckon_potential(&self, draft: &Draft<'_>) -> Points {
        let (mut mean, mut variance) = (-Points::of(self.price), 0);
        for bead in self.beads() {
            mean += bead.weight() * 11 / 2 - Points(LINE_OPENING_PRICES[bead.letter()]);
            variance += bead.weight().0.pow(2);
        }
        mean + draft.tuning.motifs.unevenness * variance.isqrt()
    }

    /// Orders motifs by falling potential. Only equal ones have the same.
    pub(super) fn key(&self) -> impl Ord + use<> {
        (-self.potential, self.len, self.beads)
    }

    fn entries(&self, draft: &Draft<'_>) -> impl Iterator<Item = Entry> {
        self.words.iter().take_while(|&&word| word != FORWARD).map(|&word| draft.index.entry(word))
    }

    /// Whether none of its words is played.
    pub(super) fn holds(&self, draft: &Draft<'_>) -> bool {
        self.entries(draft).all(Entry::is_word)
    }

    /// Adds up its words' prices, with a guess at the loss for each that is played.
    pub(super) fn reprice(&mut self, draft: &Draft<'_>) {
        let price = |entry: Entry| {
            let score = entry.points() * draft.tuning.motifs.multiplier;
            let lost = score * draft.tuning.motifs.lost_word;
            if entry.is_word() { draft.prices.word(entry).min(score) } else { lost }
        };
        self.price = self.entries(draft).map(price).sum::<Points>().packed();
    }
}

/// Finds the words within a row of letters, and notes them in the draft's order.
struct Reader<'a, 'm> {
    draft: &'a mut Draft<'m>,
    letters: &'a [Symbol],
    /// How often each word's walk crosses each letter.
    walks: ArrayVec<[u8; LONGEST], MOST_WALKS>,
    visits: usize,
}

impl Reader<'_, '_> {
    /// Takes a walk over `tiles` on to the letter `at`. Recurses once for each letter of a word.
    fn visit(&mut self, at: usize, spelt: Entry, tiles: u32, mut crossings: [u8; LONGEST]) {
        let Some(&letter) = self.letters.get(at).filter(|&&it| spelt.next_letters().has(it)) else {
            return;
        };
        let (Draft { index, prices, tuning, order, .. }, stem) =
            (&mut *self.draft, spelt.child(letter));
        let (entry, tiles, source) = (index.entry(stem), tiles | 1 << at, self.walks.len() as u16);
        (crossings[at], self.visits) = (crossings[at] + 1, self.visits + 1);
        let Points(gain) = entry.points() * tuning.motifs.multiplier - prices.word(entry);
        if entry.is_word() && gain > 0 && self.walks.try_push(crossings).is_ok() {
            order.add(Find { word: stem.0, tiles, worth: gain as u16, source });
        }
        if self.visits < MOST_VISITS {
            self.visit(at.wrapping_sub(1), entry, tiles, crossings);
            self.visit(at + 1, entry, tiles, crossings);
        }
    }
}

/// The shortest row of letters on which a walk spells `word`, if that is shorter than the word.
pub(super) fn fold(word: &[Symbol]) -> Option<Row> {
    // A walk can only turn where a letter comes again after one other.
    word.windows(3).find(|three| three[0] == three[2])?;
    let mut folder = Folder { cells: [word[0]; 2 * LONGEST], best: None, bound: word.len() };
    folder.extend(&word[1..], LONGEST, LONGEST, LONGEST);
    folder.best
}

struct Folder {
    cells: [Symbol; 2 * LONGEST],
    best: Option<Row>,
    /// The length to beat.
    bound: usize,
}

impl Folder {
    /// Spells `rest` on from `at`, with `low..=high` filled. Recurses once for each letter.
    fn extend(&mut self, rest: &[Symbol], at: usize, low: usize, high: usize) {
        if high - low + 1 >= self.bound {
            return;
        }
        let Some((&letter, rest)) = rest.split_first() else {
            self.bound = high - low + 1;
            self.best = Some(self.cells[low..=high].iter().copied().collect());
            return;
        };
        for next in [at - 1, at + 1] {
            if !(low..=high).contains(&next) || self.cells[next] == letter {
                self.cells[next] = letter;
                self.extend(rest, next, low.min(next), high.max(next));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_folds_where_its_walk_can_turn() {
        let folded = |word: &str| {
            let word: Vec<_> = word.bytes().map(Symbol).collect();
            fold(&word).map(|row| row.iter().rev().map(|letter| letter.0).collect())
        };
        assert_eq!(folded("WALLABA"), Some(b"WALLAB".to_vec()));
        assert_eq!(folded("ROTATORES"), Some(b"SEROTA".to_vec()));
        assert_eq!(folded("AAAAAAAAAAAAAAA"), Some(b"AA".to_vec()));
        // Folded, BANA ends on the first A, between B and N, so the L has no place.
        assert_eq!(folded("BANAL"), None);
        assert_eq!(folded("WORD"), None);
    }
}
