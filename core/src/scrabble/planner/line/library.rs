//! A motif for every word and for every folded word, ranked, and listed by how they begin.

use bytemuck::{Pod, Zeroable};

use super::motif::{self, Claims, Motif, Row};
use super::strip::Strip;
use crate::arena::carved;
use crate::hash;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::heap::Keyed;
use crate::scrabble::planner::{Dimensions, Points, Symbol, TrieNode};
use crate::sort::sort_by_key;

/// A motif's *overlap* is how many of its first letters are the last ones of the plan before it.
/// For an overlap of 2, 3 and so on: the most motifs listed for one beginning.
const MOST_LISTED: [u32; 4] = [1600, 160, 24, 6];
pub(super) const LONGEST_OVERLAP: usize = MOST_LISTED.len() + 1;

/// A motif, read from one end or the other.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(transparent)]
pub(super) struct Reading(pub u32);

impl Reading {
    #[inline]
    pub(super) fn new(motif: u32, reversed: bool) -> Self {
        Self(motif << 1 | u32::from(reversed))
    }

    #[inline]
    fn motif(self) -> usize {
        (self.0 >> 1) as usize
    }

    #[inline]
    pub(super) fn is_reversed(self) -> bool {
        self.0 & 1 == 1
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct List {
    start: u32,
    len: u32,
}

carved! {
    pub(super) struct Library<'m>(sizes: Dimensions) {
        len: &'m mut u32 = take_one(),
        motifs: &'m mut [Motif] = take(Self::capacity(sizes)),
        claims: &'m mut [Claims] = take(Self::capacity(sizes)),
        /// Working space for [`Self::rank`].
        ranking: &'m mut [Keyed] = take(Self::capacity(sizes)),
        /// By a hash of the first letters.
        lists: &'m mut [List] = take(Self::list_count(sizes)),
        listed: &'m mut [Reading] = take(Self::listed_count(sizes)),
    }
}

impl Library<'_> {
    /// One English word in eight folds. Motifs that find no room are left out.
    const fn capacity(sizes: Dimensions) -> usize {
        sizes.words as usize * 5 / 4 + 64
    }

    const fn list_count(sizes: Dimensions) -> usize {
        Self::capacity(sizes).next_power_of_two()
    }

    const fn listed_count(sizes: Dimensions) -> usize {
        2 * MOST_LISTED.len() * Self::capacity(sizes)
    }

    pub(super) fn clear(&mut self) {
        *self.len = 0;
    }

    pub(super) fn len(&self) -> usize {
        *self.len as usize
    }

    /// Adds the motifs of one word.
    pub(super) fn add(&mut self, word: TrieNode, letters: &[Symbol], strip: &mut Strip<'_>) {
        self.push(Motif::new(letters, strip));
        // Several words may fold to the same row. Its best one adds it.
        let folded = motif::fold(letters).map(|row| Motif::new(&row, strip));
        if let Some(folded) = folded.filter(|(_, claims)| claims.best_word() == word) {
            self.push(folded);
        }
    }

    fn push(&mut self, (motif, claims): (Motif, Claims)) {
        let at = self.len();
        if at < self.motifs.len() && motif.beads().len() > 1 {
            (self.motifs[at], self.claims[at]) = (motif, claims);
            *self.len += 1;
        }
    }

    /// Ranks the motifs by their `potential`, and lists the best for each beginning.
    pub(super) fn rank(&mut self, potential: impl Fn(&Motif) -> Points) {
        let ranking = &mut self.ranking[..*self.len as usize];
        for ((rank, motif), number) in ranking.iter_mut().zip(&*self.motifs).zip(0..) {
            *rank = Keyed::new(-potential(motif).0, number);
        }
        sort_by_key(ranking, |&rank| rank);
        self.arrange();

        self.lists.fill(List::zeroed());
        self.enter_in_lists(false);
        let mut start = 0;
        for list in self.lists.iter_mut() {
            (*list, start) = (List { start, len: 0 }, start + list.len);
        }
        self.enter_in_lists(true);
    }

    /// Moves the motifs into the order of the ranking, so that a scan reads them in a row. It follows
    /// each cycle of the permutation, and marks the places that it has put right.
    fn arrange(&mut self) {
        for start in 0..self.len() {
            let mut place = start;
            loop {
                let in_place = Keyed::new(0, place as u32);
                let source =
                    core::mem::replace(&mut self.ranking[place], in_place).value() as usize;
                if source == start {
                    break;
                }
                self.motifs.swap(place, source);
                self.claims.swap(place, source);
                place = source;
            }
        }
    }

    /// Counts the lists' lengths, and once their starts are known, fills them too.
    fn enter_in_lists(&mut self, fill: bool) {
        for (number, motif) in (0..*self.len).zip(&*self.motifs) {
            for reversed in [false, true] {
                let mut beginning = then(0, motif.bead(0, reversed).letter());
                for (place, most) in (1..motif.beads().len() - 1).zip(MOST_LISTED) {
                    beginning = then(beginning, motif.bead(place, reversed).letter());
                    let list = &mut self.lists[hash::slot(beginning, self.lists.len())];
                    if fill && list.len < most {
                        self.listed[(list.start + list.len) as usize] =
                            Reading::new(number, reversed);
                    }
                    list.len += u32::from(list.len < most);
                }
            }
        }
    }

    /// The `count` best motifs.
    pub(super) fn best(&self, count: usize) -> &[Motif] {
        &self.motifs[..count.min(self.len())]
    }

    /// The best readings that begin with these two or more letters, or with the same hash.
    pub(super) fn beginning_with(&self, letters: &[Symbol]) -> &[Reading] {
        let beginning = letters.iter().copied().fold(0, then);
        let List { start, len } = self.lists[hash::slot(beginning, self.lists.len())];
        &self.listed[start as usize..][..len as usize]
    }

    #[inline]
    pub(super) fn motif(&self, reading: Reading) -> &Motif {
        &self.motifs[reading.motif()]
    }

    /// Brings one motif up to date, with new words if any of its own are played.
    pub(super) fn renew(&mut self, reading: Reading, strip: &mut Strip<'_>) {
        let (motif, claims) =
            (&mut self.motifs[reading.motif()], &mut self.claims[reading.motif()]);
        if claims.hold(strip.draft) {
            motif.price = claims.price(strip.draft);
        } else {
            (*motif, *claims) = Motif::new(&motif.letters(false).collect::<Row>(), strip);
        }
    }

    /// Brings every motif's price up to date.
    pub(super) fn reprice(&mut self, draft: &Draft<'_>) {
        for (motif, claims) in self.motifs.iter_mut().zip(&self.claims[..*self.len as usize]) {
            motif.price = claims.price(draft);
        }
    }
}

/// The hash of a motif's first letters, with one more.
fn then(beginning: u32, letter: Symbol) -> u32 {
    hash::mix(beginning, u32::from(letter.0) + 1)
}
