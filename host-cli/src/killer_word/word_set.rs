//! A list of words that notices a repeat.
//!
//! The standard hash set would take longer over a dictionary than the solver does.

use std::hash::{BuildHasher, RandomState};

use parlor_core::Word;

pub struct WordSet {
    words: Vec<Word>,
    /// An open-addressed table of places in `words`, from 1. It stays at most half full.
    slots: Vec<u32>,
    /// Random, so that no input is slow every time.
    multiplier: u64,
}

impl WordSet {
    /// A set for at most `count` words.
    pub fn with_capacity(count: usize) -> Self {
        Self {
            words: Vec::with_capacity(count),
            slots: vec![0; (2 * count).next_power_of_two()],
            multiplier: RandomState::new().hash_one(()) | 1,
        }
    }

    /// Appends a new word, or returns the index that it already has.
    pub fn insert(&mut self, word: Word) -> Option<usize> {
        let mix = |hash: u64, &byte: &u8| {
            (hash ^ u64::from(byte)).wrapping_mul(self.multiplier).rotate_left(32)
        };
        let mut slot = word.as_bytes().iter().fold(self.multiplier, mix) as usize;
        loop {
            slot = slot.wrapping_add(1) & (self.slots.len() - 1);
            match (self.slots[slot] as usize).checked_sub(1) {
                Some(index) if self.words[index] == word => return Some(index),
                Some(_) => {}
                None => break,
            }
        }
        self.words.push(word);
        self.slots[slot] = self.words.len() as u32;
        None
    }

    pub fn into_vec(self) -> Vec<Word> {
        self.words
    }
}
