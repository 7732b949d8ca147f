//! A motif for every word and for every folded word, ranked, and listed by how they begin.

use bytemuck::{Pod, Zeroable};

use super::motif::{self, Motif};
use crate::arena::carved;
use crate::hash;
use crate::scrabble::planner::draft::Draft;
use crate::scrabble::planner::{Dimensions, Symbol, TrieNode};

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
        pub len: &'m mut u32 = take_one(),
        motifs: &'m mut [Motif] = take(Self::capacity(sizes)),
        /// By a hash of the first letters.
        lists: &'m mut [List] = take(Self::capacity(sizes).next_power_of_two()),
        listed: &'m mut [Reading] = take(2 * MOST_LISTED.len() * Self::capacity(sizes)),
    }
}

impl Library<'_> {
    /// One English word in eight folds. Motifs that find no room are left out.
    const fn capacity(sizes: Dimensions) -> usize {
        sizes.words as usize * 5 / 4 + 64
    }

    pub(super) fn len(&self) -> usize {
        *self.len as usize
    }

    /// Adds the motifs of one word.
    pub(super) fn add(&mut self, word: TrieNode, draft: &mut Draft<'_>) {
        let letters = draft.index.spell(word).reversed();
        let folded = motif::fold(&letters).map(|row| Motif::new(row, draft));
        // Several words may fold to the same row. The one that it ends with adds it.
        let folded = folded.filter(|motif| motif.words[0] == word);
        for motif in [Motif::new(letters, draft)].into_iter().chain(folded) {
            if motif.beads().len() > 1 && self.len() < self.motifs.len() {
                (self.motifs[self.len()], *self.len) = (motif, *self.len + 1);
            }
        }
    }

    /// Sorts the motifs by their potential, and lists the best for each beginning.
    pub(super) fn rank(&mut self) {
        self.motifs[..*self.len as usize].sort_unstable_by_key(Motif::key);
        self.lists.fill(List::zeroed());
        self.enter_in_lists(false);
        let mut start = 0;
        for list in self.lists.iter_mut() {
            (*list, start) = (List { start, len: 0 }, start + list.len);
        }
        self.enter_in_lists(true);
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

    /// One motif brought up to date, with new words if any of its own are played.
    pub(super) fn renewed(&mut self, reading: Reading, draft: &mut Draft<'_>) -> &Motif {
        let motif = &mut self.motifs[reading.motif()];
        if motif.holds(draft) {
            motif.reprice(draft);
        } else {
            *motif = Motif::new(motif.letters(false).collect(), draft);
        }
        motif
    }

    /// Brings every motif's price up to date.
    pub(super) fn reprice(&mut self, draft: &mut Draft<'_>) {
        self.motifs[..*self.len as usize].iter_mut().for_each(|motif| motif.reprice(draft));
        draft.count_steps(self.len());
    }
}

/// The hash of a motif's first letters, with one more.
fn then(beginning: u32, letter: Symbol) -> u32 {
    hash::mix(beginning, u32::from(letter.0) + 1)
}
