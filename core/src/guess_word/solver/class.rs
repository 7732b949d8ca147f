//! A class is the words that have drawn the same answers, and so get the same next guess.
//!
//! All words stand in one array, and a class is a stretch of it. A guess splits a
//! class in place, so its parts are stretches again and no set is ever copied.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use super::meter::Meter;
use crate::guess_word::WordList;

/// The steps to compare a member with a guess, and to set out the part that it is in.
const STEPS_TO_MARK: u32 = 5;

/// A word's place in the array of classes.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Slot {
    pub word: u16,
    /// Its matches with the guess that last split its class.
    pub matches: u16,
}

/// A stretch of the slots. Nothing depends on the order of the words within it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Class {
    pub start: u16,
    pub end: u16,
}

impl Class {
    pub const fn len(self) -> u16 {
        self.end - self.start
    }

    pub const fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// The part with so many matches, of a class that was split.
    pub fn part(self, slots: &[Slot], matches: u8) -> Option<Self> {
        let (members, matches) = (&slots[self.range()], u16::from(matches));
        let start = self.start + members.partition_point(|slot| slot.matches > matches) as u16;
        let end = self.start + members.partition_point(|slot| slot.matches >= matches) as u16;
        (start < end).then_some(Self { start, end })
    }

    /// Removes and returns the first part of a class that was split.
    pub fn take_part(&mut self, slots: &[Slot]) -> Option<Self> {
        let members = &slots[self.range()];
        let matches = members.first()?.matches;
        let len = members.iter().take_while(|slot| slot.matches == matches).count() as u16;
        let part = Self { start: self.start, end: self.start + len };
        self.start = part.end;
        Some(part)
    }

    /// Removes and returns the last part of a class that was split.
    pub fn take_last_part(&mut self, slots: &[Slot]) -> Option<Self> {
        let members = &slots[self.range()];
        let matches = members.last()?.matches;
        let len = members.iter().rev().take_while(|slot| slot.matches == matches).count() as u16;
        let part = Self { start: self.end - len, end: self.end };
        self.end = part.start;
        Some(part)
    }

    /// Removes the guess itself from a class that was split, and says whether it was there.
    pub fn take_guess(&mut self, slots: &[Slot], guess: u16) -> bool {
        let found = slots[self.range()].first().is_some_and(|slot| slot.word == guess);
        self.start += u16::from(found);
        found
    }
}

/// Sorts a class into the parts that a guess tells apart, those with most matches first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Split {
    pub guess: u16,
    /// How many members have their matches written down.
    marked: u16,
    /// A bit for each number of matches whose part is not yet in place.
    answers: u32,
    /// How many members are in place, and the next one to look at in this pass.
    placed: u16,
    next: u16,
}

impl Split {
    pub const fn new(guess: u16) -> Self {
        Self { guess, marked: 0, answers: 0, placed: 0, next: 0 }
    }

    /// True when the members are sorted, and false when the steps run out.
    pub fn run(&mut self, members: &mut [Slot], list: &WordList<'_>, meter: &mut Meter) -> bool {
        let (len, mut answers) = (members.len(), self.answers);
        for slot in &mut members[meter.afford(&mut self.marked, len, STEPS_TO_MARK)] {
            slot.matches = list.matches(self.guess, slot.word).into();
            answers |= 1 << slot.matches;
        }
        self.answers = answers;
        while self.answers & self.answers.wrapping_sub(1) != 0 {
            let (most, mut placed) = (self.answers.ilog2() as u16, usize::from(self.placed));
            for at in meter.afford(&mut self.next, len, 1) {
                if members[at].matches == most {
                    members.swap(placed, at);
                    placed += 1;
                }
            }
            self.placed = placed as u16;
            if usize::from(self.next) < len {
                return false;
            }
            (self.next, self.answers) = (self.placed, self.answers ^ (1 << most));
        }
        usize::from(self.marked) == len
    }
}
