//! A motif for every word and for every folded word, ranked, and listed by how they begin.

use bytemuck::{Pod, Zeroable};

use super::motif::{self, Claims, Letters, Motif};
use super::strip::Strip;
use super::tolls::Tolls;
use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::scrabble::planner::heap::Keyed;
use crate::scrabble::planner::index::Stem;
use crate::scrabble::planner::{Sizes, take_one};
use crate::sort::sort_by_key;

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

pub(super) struct Library<'m> {
    len: &'m mut u32,
    motifs: &'m mut [Motif],
    claims: &'m mut [Claims],
    /// Working space for [`Self::rank`].
    ranking: &'m mut [Keyed],
    /// By a hash of the first letters.
    lists: &'m mut [List],
    listed: &'m mut [Reading],
}

impl<'m> Library<'m> {
    /// One English word in eight folds. Motifs that find no room are left out.
    const fn capacity(sizes: Sizes) -> usize {
        sizes.words as usize * 5 / 4 + 64
    }

    const fn list_count(sizes: Sizes) -> usize {
        Self::capacity(sizes).next_power_of_two()
    }

    const fn listed_count(sizes: Sizes) -> usize {
        2 * MOST_LISTED.len() * Self::capacity(sizes)
    }

    pub(super) const fn footprint(before: Footprint, sizes: Sizes) -> Footprint {
        let motifs = Self::capacity(sizes);
        before
            .and::<u32>(1)
            .and::<Motif>(motifs)
            .and::<Claims>(motifs)
            .and::<Keyed>(motifs)
            .and::<List>(Self::list_count(sizes))
            .and::<Reading>(Self::listed_count(sizes))
    }

    pub(super) fn carve(arena: &mut Arena<'m>, sizes: Sizes) -> Result<Self, OutOfMemory> {
        let motifs = Self::capacity(sizes);
        Ok(Self {
            len: take_one(arena)?,
            motifs: arena.take(motifs)?,
            claims: arena.take(motifs)?,
            ranking: arena.take(motifs)?,
            lists: arena.take(Self::list_count(sizes))?,
            listed: arena.take(Self::listed_count(sizes))?,
        })
    }

    pub(super) fn clear(&mut self) {
        *self.len = 0;
    }

    pub(super) fn len(&self) -> usize {
        *self.len as usize
    }

    /// Adds the motifs of one word.
    pub(super) fn add(
        &mut self,
        word: Stem,
        letters: &[u8],
        strip: &mut Strip<'_>,
        tolls: &Tolls<'_>,
    ) {
        self.push(Motif::new(letters, strip, tolls));
        // Several words may fold to the same row. Its best one adds it.
        let folded = motif::fold(letters).map(|row| Motif::new(&row, strip, tolls));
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

    /// Ranks the motifs at these letter prices, and lists the best for each beginning.
    pub(super) fn rank(&mut self, price: impl Fn(u8) -> i32) {
        let ranking = &mut self.ranking[..*self.len as usize];
        for ((rank, motif), number) in ranking.iter_mut().zip(&*self.motifs).zip(0..) {
            *rank = Keyed::new(-motif.promise(&price), number);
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

    /// Moves the motifs into the order of the ranking, so that a scan reads them in a row.
    fn arrange(&mut self) {
        for start in 0..self.len() {
            let mut place = start;
            loop {
                let settled = Keyed::new(0, place as u32);
                let source = core::mem::replace(&mut self.ranking[place], settled).value() as usize;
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
                let mut hash = Beginning::EMPTY.then(motif.bead(0, reversed).letter());
                for (place, most) in (1..motif.beads().len() - 1).zip(MOST_LISTED) {
                    hash = hash.then(motif.bead(place, reversed).letter());
                    let list = &mut self.lists[hash.list(self.lists.len())];
                    if fill && list.len < most {
                        self.listed[(list.start + list.len) as usize] =
                            Reading::new(number, reversed);
                    }
                    list.len += u32::from(list.len < most);
                }
            }
        }
    }

    /// The numbers of the `count` most promising motifs, each with its motif.
    pub(super) fn best(&self, count: usize) -> impl Iterator<Item = (u32, &Motif)> {
        (0..).zip(&self.motifs[..count.min(self.len())])
    }

    /// The most promising readings that begin with these two or more letters, and a few strays.
    pub(super) fn beginning_with(&self, letters: &[u8]) -> &[Reading] {
        let hash = letters.iter().fold(Beginning::EMPTY, |hash, &letter| hash.then(letter));
        let List { start, len } = self.lists[hash.list(self.lists.len())];
        &self.listed[start as usize..][..len as usize]
    }

    #[inline]
    pub(super) fn motif(&self, reading: Reading) -> &Motif {
        &self.motifs[reading.motif()]
    }

    /// Brings one motif up to date, with new words if any of its own are played.
    pub(super) fn renew(&mut self, reading: Reading, strip: &mut Strip<'_>, tolls: &Tolls<'_>) {
        let (motif, claims) =
            (&mut self.motifs[reading.motif()], &mut self.claims[reading.motif()]);
        if claims.hold(tolls) {
            motif.toll = claims.toll(tolls);
        } else {
            (*motif, *claims) =
                Motif::new(&motif.letters(false).collect::<Letters>(), strip, tolls);
        }
    }

    /// Brings every motif's toll up to date.
    pub(super) fn reprice(&mut self, tolls: &Tolls<'_>) {
        for (motif, claims) in self.motifs.iter_mut().zip(&self.claims[..*self.len as usize]) {
            motif.toll = claims.toll(tolls);
        }
    }
}

/// A few letters, five bits each, after a leading 1.
#[derive(Clone, Copy)]
struct Beginning(u32);

impl Beginning {
    const EMPTY: Self = Self(1);

    fn then(self, letter: u8) -> Self {
        Self(self.0 << 5 | u32::from(letter))
    }

    /// Fibonacci hashing, to one of `lists`.
    fn list(self, lists: usize) -> usize {
        ((u64::from(self.0.wrapping_mul(0x9E37_79B9)) * lists as u64) >> 32) as usize
    }
}
