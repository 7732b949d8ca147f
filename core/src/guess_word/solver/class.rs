//! A class is the words that have drawn the same answers, and so get the same next guess.
//!
//! All words stand in one array, and a class is a stretch of it. A guess splits a
//! class in place, so its parts are stretches again and no set is ever copied.

use core::ops::Range;

use bytemuck::{Pod, Zeroable};

use crate::guess_word::WordList;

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

    /// Sorts the class into the parts that `guess` tells apart, those with most matches first.
    pub fn split(self, slots: &mut [Slot], list: &WordList<'_>, guess: u16) {
        let mut rest = &mut slots[self.range()];
        let mut answers = 0_u32;
        for slot in &mut *rest {
            slot.matches = list.matches(guess, slot.word).into();
            answers |= 1 << slot.matches;
        }
        while answers.count_ones() > 1 {
            let most = answers.ilog2() as u16;
            let mut moved = 0;
            for at in 0..rest.len() {
                if rest[at].matches == most {
                    rest.swap(moved, at);
                    moved += 1;
                }
            }
            (rest, answers) = (&mut rest[moved..], answers ^ (1 << most));
        }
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
