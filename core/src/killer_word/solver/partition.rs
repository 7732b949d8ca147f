//! The search that needs no memory beyond the packed words and a short stack.
//!
//! Words that have drawn the same replies get the same next call, so it splits classes
//! of words and never plays out a single one. A class is a range of the words. Each letter
//! splits it in place, first into the words with and without the letter, and then by the
//! places where they have it. A class that cannot beat the best word so far is dropped.

use bytemuck::{Pod, Zeroable};

use super::dictionary::Dictionary;
use super::packing::Probe;
use super::{Best, DictionarySize};
use crate::arena::{Arena, Footprint};
use crate::killer_word::{LetterOrder, bit};
use crate::{Letter, OutOfMemory};

/// Words of one length that have drawn the same replies.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Class {
    start: u32,
    end: u32,
    /// A bit for each place in the order whose letter may still split the class.
    turns: u32,
    misses: u16,
    /// The fewest different letters that any of its words still hides.
    hidden: u8,
    /// 1 if all its words have the letter of the first turn, but maybe in different places.
    hit: u8,
}

impl Class {
    const fn len(self) -> u32 {
        self.end - self.start
    }

    /// The most further misses for any of its words.
    ///
    /// Each miss rules out a word, and comes before a hit.
    fn most_misses_left(self) -> u32 {
        let hits = self.hidden.max(1 + self.hit);
        let letters = self.turns.count_ones().saturating_sub(hits.into());
        letters.min(self.len() - 1)
    }

    const fn next_turn(self) -> Self {
        let hidden = self.hidden.saturating_sub(self.hit);
        Self { turns: self.turns & (self.turns - 1), hidden, hit: 0, ..self }
    }
}

pub(super) struct Partition<'m> {
    /// Its first `pending` classes are still to be searched.
    stack: &'m mut [Class],
    pending: &'m mut u32,
}

impl<'m> Partition<'m> {
    /// On the way to a word, a class is left waiting for each letter that is missed
    /// and each time the words are halved. One more waits between slices.
    const fn depth(size: DictionarySize) -> usize {
        Letter::COUNT + size.words().ilog2() as usize + 1
    }

    pub(super) const fn footprint(before: Footprint, size: DictionarySize) -> Footprint {
        before.and::<Class>(Self::depth(size)).and::<u32>(1)
    }

    pub(super) fn carve(arena: &mut Arena<'m>, size: DictionarySize) -> Result<Self, OutOfMemory> {
        Ok(Self { stack: arena.take(Self::depth(size))?, pending: &mut arena.take(1)?[0] })
    }

    pub(super) fn clear(&mut self) {
        *self.pending = 0;
    }

    /// Begins on the words of this length, of which there must be some.
    pub(super) fn begin(
        &mut self,
        dictionary: &Dictionary<'_>,
        length: usize,
        order: &LetterOrder,
    ) {
        let (range, group) = (dictionary.range(length), dictionary.group(length));
        let in_use = order.letters().iter().map(|&letter| group.alphabet & bit(letter) != 0);
        self.push(Class {
            start: range.start as u32,
            end: range.end as u32,
            turns: in_use.rev().fold(0, |turns, used| turns << 1 | u32::from(used)),
            misses: 0,
            hidden: group.fewest_letters as u8,
            hit: 0,
        });
    }

    /// Goes on with the words of this length. True when they are done, false when `steps` are.
    pub(super) fn run(
        &mut self,
        dictionary: &mut Dictionary<'_>,
        length: usize,
        order: &LetterOrder,
        best: &mut Best,
        steps: &mut u32,
    ) -> bool {
        let Dictionary { packing, heads, .. } = dictionary;
        if packing.fits_head(length) {
            self.search(heads, order, best, steps, |head, probe| {
                packing.places_in_head(head, probe)
            })
        } else {
            self.search(heads, order, best, steps, |head, probe| packing.places(head, probe))
        }
    }

    fn search(
        &mut self,
        heads: &mut [u64],
        order: &LetterOrder,
        best: &mut Best,
        steps: &mut u32,
        places: impl Fn(u64, Probe) -> u64,
    ) -> bool {
        while *steps > 0 {
            let Some(top) = self.pending.checked_sub(1) else { return true };
            *self.pending = top;
            let mut class = self.stack[top as usize];
            loop {
                if *steps == 0 {
                    self.push(class);
                    return false;
                }
                let heads = &mut heads[class.start as usize..class.end as usize];
                *steps = steps.saturating_sub(heads.len() as u32);
                if settle(class, heads, best) {
                    break;
                }
                let probe = Probe::new(order.letters()[class.turns.trailing_zeros() as usize]);
                class = self.split(class, heads, |head| places(head, probe));
            }
        }
        false
    }

    /// Splits a class by the letter of its first turn. Returns one part and stacks any other.
    fn split(&mut self, class: Class, heads: &mut [u64], places: impl Fn(u64) -> u64) -> Class {
        if class.hit == 0 {
            let middle = class.start + partition(heads, |head| places(head) == 0);
            let with = Class { start: middle, hit: 1, ..class };
            if middle == class.start {
                return with;
            }
            if middle == class.end {
                return class.next_turn();
            }
            // The miss goes first: it raises the best score early, which prunes the rest.
            self.push(with);
            return Class { end: middle, misses: class.misses + 1, ..class.next_turn() };
        }
        let first = places(heads[0]);
        let disputed = heads.iter().fold(0, |disputed, &head| disputed | (places(head) ^ first));
        if disputed == 0 {
            return class.next_turn();
        }
        let telling = telling_places(disputed, first);
        let middle = class.start + partition(heads, |head| places(head) & telling != 0);
        let (front, back) = (Class { end: middle, ..class }, Class { start: middle, ..class });
        // The smaller part goes first, which keeps the stack short.
        let (smaller, larger) =
            if front.len() < back.len() { (front, back) } else { (back, front) };
        self.push(larger);
        smaller
    }

    fn push(&mut self, class: Class) {
        self.stack[*self.pending as usize] = class;
        *self.pending += 1;
    }
}

/// Whether a class needs no splitting, as it cannot beat the best or has its final score.
fn settle(class: Class, heads: &[u64], best: &mut Best) -> bool {
    let left = class.most_misses_left();
    let most = u32::from(class.misses) + left;
    if most < best.misses {
        return true;
    }
    if left == 0 {
        for &head in heads {
            best.offer(Best { misses: most, head });
        }
        return true;
    }
    most == best.misses && heads.iter().all(|&head| head >= best.head)
}

/// Some `disputed` places, such that some words have the letter in one of them and some do not.
///
/// Half of them split a class most evenly, and will do if the `first` word has the letter in none.
fn telling_places(disputed: u64, first: u64) -> u64 {
    let lower = u64::MAX >> (63 - disputed.trailing_zeros().midpoint(disputed.ilog2()));
    let mut halves = [disputed & lower, disputed & !lower].into_iter();
    halves
        .find(|&half| half != 0 && half & first == 0)
        .unwrap_or(disputed & disputed.wrapping_neg())
}

/// Moves the heads that pass `test` to the front, and counts them. It never branches on one.
fn partition(heads: &mut [u64], test: impl Fn(u64) -> bool) -> u32 {
    let mut passed = 0;
    for next in 0..heads.len() {
        let head = heads[next];
        heads.swap(next, passed);
        passed += usize::from(test(head));
    }
    passed as u32
}
