//! For the words of each length, a bit set of those with each letter in each place.

use bytemuck::{Pod, Zeroable};

use super::chunk::Chunk;
use super::size::DictionarySize;
use super::words::PackedWords;
use crate::Letter;
use crate::arena::carved;
use crate::effort::StepsLeft;

/// A chunk for each letter.
type Row = [Chunk; Letter::COUNT];

/// The rows of a block. Those for the places of its words follow these two.
const HAVING: usize = 0;
const WITH_LETTERS: usize = 1;
const PLACES: usize = 2;

/// What is known of one length. All zeros is a table that is not begun.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Entry {
    /// Where its rows begin.
    start: u32,
    /// The words that are entered, and a bit for each place in which they differ.
    entered: u32,
    varying: u32,
    /// How many more of its searches have run out of work than finished.
    pub failures: i32,
}

carved! {
    /// The tables, each built when it is first wanted.
    pub(super) struct Index<'m>(size: DictionarySize) {
        /// By length.
        pub entries: &'m mut [Entry] = take(size.longest() + 1),
        rows_used: &'m mut u32 = take_one(),
        /// Enough however the words fall into lengths: each length wastes less than a block.
        rows: &'m mut [Row] =
            take((size.words() / Chunk::WORDS + size.longest()) * (PLACES + size.longest())),
        /// A copy of the dictionary's, which its own search shuffles.
        heads: &'m mut [u64] = take(size.words()),
    }
}

/// The bit sets of one length, in blocks of [`Chunk::WORDS`] words.
#[derive(Clone, Copy)]
pub(super) struct Table<'t> {
    rows: &'t [Row],
    pub blocks: usize,
    pub length: usize,
    pub varying: u32,
    /// The word behind each bit.
    pub heads: &'t [u64],
}

impl<'t> Table<'t> {
    pub(super) fn block(&self, block: usize) -> Block<'t> {
        Block(&self.rows[block * (PLACES + self.length)..][..PLACES + self.length])
    }
}

#[derive(Clone, Copy)]
pub(super) struct Block<'t>(&'t [Row]);

/// Names the words of any block that have a letter at a place.
#[derive(Clone, Copy)]
pub(super) struct LetterAt(usize);

impl LetterAt {
    pub(super) const fn new(letter: Letter, place: usize) -> Self {
        Self((PLACES + place) * Letter::COUNT + letter.index())
    }
}

impl Block<'_> {
    /// The words that have `letter`.
    pub(super) const fn having(self, letter: Letter) -> Chunk {
        self.0.as_flattened()[HAVING * Letter::COUNT + letter.index()]
    }

    pub(super) const fn showing(self, at: LetterAt) -> Chunk {
        self.0.as_flattened()[at.0]
    }

    /// The words that have `count` different letters, from 1.
    pub(super) const fn with_letters(self, count: usize) -> Chunk {
        self.0[WITH_LETTERS][count - 1]
    }
}

impl Index<'_> {
    pub(super) fn clear(&mut self) {
        self.entries.fill(Entry::zeroed());
        *self.rows_used = 0;
    }

    /// The table for a length that has words, unless `steps` run out while it is being built.
    pub(super) fn table(
        &mut self,
        dictionary: &PackedWords<'_>,
        length: usize,
        steps: &mut u32,
    ) -> Option<Table<'_>> {
        let (range, entry) = (dictionary.range(length), &mut self.entries[length]);
        let (blocks, height) = (range.len().div_ceil(Chunk::WORDS), PLACES + length);
        let (words, heads) = (&dictionary.heads[range.clone()], &mut self.heads[range]);
        let first = *dictionary.packing.unpack(words[0])?.padded();
        for slot in entry.entered as usize..words.len() {
            if *steps == 0 {
                return None;
            } else if slot == 0 {
                entry.start = *self.rows_used;
                *self.rows_used += (blocks * height) as u32;
            }
            let block =
                &mut self.rows[entry.start as usize + slot / Chunk::WORDS * height..][..height];
            let (member, mut letters) = (slot % Chunk::WORDS, 0_u32);
            if member == 0 {
                bytemuck::fill_zeroes(block);
                steps.spend(Letter::COUNT * height);
            }
            for (place, letter) in dictionary.packing.letters(words[slot]).enumerate() {
                block[HAVING][letter.index()].insert(member);
                block[PLACES + place][letter.index()].insert(member);
                letters |= 1 << letter.index();
                entry.varying |= u32::from(letter.to_ascii() != first[place]) << place;
            }
            block[WITH_LETTERS][letters.count_ones() as usize - 1].insert(member);
            (heads[slot], entry.entered) = (words[slot], slot as u32 + 1);
            steps.spend(3 * (length + 1));
        }
        let rows = &self.rows[entry.start as usize..];
        Some(Table { rows, blocks, length, varying: entry.varying, heads })
    }
}
