//! The cruel host's answer.
//!
//! A call splits the possible words into *families*, one for each answer. A walk counts the
//! families that show the fewest letters, as many as its table holds. Those are nearly always the
//! largest, and it walks again for the next ones only if they could be larger still.

use arrayvec::ArrayVec;

use crate::dictionary::{Dictionary, Walk};
use crate::killer_word::Board;
use crate::{Letter, Search};

/// The miss, and a family for each place of any ordinary word.
const FAMILIES: usize = 20;

/// An answer, ordered by how much it shows: the count of its places, and their bits.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Family(u32, u32);

impl Family {
    /// Four bits of it.
    const fn hash(self) -> usize {
        (self.1.wrapping_mul(0x9E37_79B1) >> 28) as usize
    }
}

/// The search for the largest family.
pub(super) struct Census {
    walk: Walk,
    counts: ArrayVec<(Family, u32), FAMILIES>,
    /// This walk counts the families from `floor` up to `ceiling`, if the table has overflowed.
    floor: Family,
    ceiling: Option<Family>,
    /// The words from the ceiling up, by a hash of their family. No family is larger than its sum.
    uncounted: [u32; 16],
    /// The largest family of the earlier walks, and its words.
    best: (Family, u32),
}

impl Census {
    pub(super) fn new(board: &Board, words: &Dictionary<'_>) -> Self {
        let (walk, floor) = (board.walk(words), Family::default());
        Self {
            walk,
            counts: ArrayVec::new(),
            floor,
            ceiling: None,
            uncounted: [0; _],
            best: (floor, 0),
        }
    }

    /// The places that the answer shows, unless no word fits. `miss_wins` takes any miss at once.
    pub(super) fn run(
        &mut self,
        (board, words): (&Board, &Dictionary<'_>),
        call: Letter,
        miss_wins: bool,
        steps: &mut u32,
    ) -> Search<Option<u32>> {
        loop {
            match board.next_letters(&mut self.walk, words, steps) {
                Search::Working(progress) => return Search::Working(progress),
                Search::Done(Some(letters)) => {
                    let mut family = Family::default();
                    for (place, &letter) in letters.iter().enumerate() {
                        if usize::from(letter) == call.index() {
                            family = Family(family.0 + 1, family.1 | 1 << place);
                        }
                    }
                    if miss_wins && family.0 == 0 {
                        return Search::Done(Some(0));
                    }
                    self.count(family);
                }
                Search::Done(None) => {
                    if self.end_walk() {
                        return Search::Done((self.best.1 > 0).then_some(self.best.0.1));
                    }
                    self.walk = board.walk(words);
                }
            }
        }
    }

    fn count(&mut self, family: Family) {
        if self.ceiling.is_some_and(|ceiling| family >= ceiling) {
            self.uncounted[family.hash()] += 1;
        } else if let Some((_, count)) = self.counts.iter_mut().find(|it| it.0.1 == family.1) {
            *count += 1;
        } else if family >= self.floor && self.counts.try_push((family, 1)).is_err() {
            // The one that shows most is left for the next walk.
            let mut highest = (family, 1);
            for held in &mut self.counts {
                if held.0 > highest.0 {
                    core::mem::swap(held, &mut highest);
                }
            }
            self.ceiling = Some(highest.0);
            self.uncounted[highest.0.hash()] += highest.1;
        }
    }

    /// True if the best family is known. Of two equal ones, it is the one that shows less.
    fn end_walk(&mut self) -> bool {
        while let Some((family, count)) = self.counts.pop() {
            if count > self.best.1 || count == self.best.1 && family < self.best.0 {
                self.best = (family, count);
            }
        }
        self.floor = self.ceiling.take().unwrap_or_default();
        core::mem::take(&mut self.uncounted).iter().all(|&most| most <= self.best.1)
    }
}
