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

use super::strip::{ORIGIN, Strip, StripCell};
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::tuning::Tuning;
use crate::scrabble::planner::{LETTERS, LONGEST, Points, Symbol, TrieNode};

pub(super) type Row = ArrayVec<Symbol, LONGEST>;

/// Crossings are counted up to 15.
const CROSSING_COUNTS: u16 = 16;
/// The words remembered for a motif. Any others are its least valuable.
const KEPT_WORDS: usize = 8;

/// A letter and how often a motif's words cross it, as one small number.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Bead(u16);

impl Bead {
    pub(super) const COUNT: usize = LETTERS * CROSSING_COUNTS as usize;

    fn new(letter: Symbol, crossings: u8) -> Self {
        Self(u16::from(letter.0) * CROSSING_COUNTS + u16::from(crossings).min(CROSSING_COUNTS - 1))
    }

    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u16).map(Self)
    }

    #[inline]
    pub(super) fn index(self) -> usize {
        self.0.into()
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

/// All of a motif that a scan reads.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Motif {
    beads: [Bead; LONGEST],
    len: u16,
    /// The price of its words.
    pub price: i16,
}

/// The words that a motif counts on, best first, each with its usual score.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Claims {
    words: [TrieNode; KEPT_WORDS],
    /// Ends at the first 0.
    scores: [i16; KEPT_WORDS],
}

impl Motif {
    /// Chooses the best unplayed words for `letters`, on a strip with no other tiles.
    pub(super) fn new(letters: &[Symbol], strip: &mut Strip<'_>) -> (Self, Claims) {
        let draft = strip.draft;
        let cell = |letter: &Symbol| StripCell {
            spells: letter.spells(),
            worth: (letter.points() * draft.tuning.motifs.multiplier).packed(),
        };
        strip.lay((ORIGIN..).zip(letters.iter().map(cell)));
        strip.gain();
        let (mut crossings, mut claims) = ([0; LONGEST], Claims::zeroed());
        for completion in strip.completions() {
            for (tile, crossings) in crossings.iter_mut().enumerate() {
                *crossings += completion.crossings.over(tile);
            }
            let word = completion.find.word;
            claims.add(
                word,
                completion.find.gain + draft.prices.word(draft.index.entry(word)).packed(),
            );
        }
        let mut motif =
            Self { len: letters.len() as u16, price: claims.price(draft), ..Self::zeroed() };
        for ((bead, &letter), crossings) in motif.beads.iter_mut().zip(letters).zip(crossings) {
            *bead = Bead::new(letter, crossings);
        }
        (motif, claims)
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

    /// What it may gain on the best multipliers that a line is likely to offer it.
    pub(super) fn potential(&self, prices: &[Points; LETTERS], tuning: &Tuning) -> Points {
        let (mut mean, mut variance) = (-Points::of(self.price), 0);
        for bead in self.beads() {
            mean += bead.weight() * 11 / 2 - prices[bead.letter()];
            variance += bead.weight().0.pow(2);
        }
        mean + tuning.motifs.unevenness * variance.isqrt()
    }
}

impl Claims {
    fn add(&mut self, mut word: TrieNode, mut score: i16) {
        for (kept_word, kept_score) in self.words.iter_mut().zip(&mut self.scores) {
            if score > *kept_score {
                core::mem::swap(kept_word, &mut word);
                core::mem::swap(kept_score, &mut score);
            }
        }
    }

    fn each(&self) -> impl Iterator<Item = (TrieNode, i16)> {
        self.words.into_iter().zip(self.scores).take_while(|&(_, score)| score > 0)
    }

    pub(super) fn best_word(&self) -> TrieNode {
        self.words[0]
    }

    /// Whether none of the words is played.
    pub(super) fn hold(&self, draft: &Draft<'_>) -> bool {
        self.each().all(|(word, _)| draft.index.entry(word).is_word())
    }

    /// The words' prices, with a guess at the loss for each that is played.
    pub(super) fn price(&self, draft: &Draft<'_>) -> i16 {
        let price = |(word, score)| {
            let (entry, score) = (draft.index.entry(word), Points::of(score));
            let lost = score * draft.tuning.motifs.lost_word;
            if entry.is_word() { draft.prices.word(entry).min(score) } else { lost }
        };
        self.each().map(price).sum::<Points>().packed()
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
            self.best = Row::try_from(&self.cells[low..=high]).ok();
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
