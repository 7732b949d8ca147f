//! For the words of each length, a bit set of those with each letter in each place.

use bytemuck::{Pod, Zeroable};

use super::DictionarySize;
use super::chunk::Chunk;
use super::dictionary::Dictionary;
use crate::arena::{Arena, Footprint};
use crate::killer_word::bit;
use crate::{Letter, OutOfMemory};

/// What is known of one length's table.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Entry {
    /// Where its chunks begin, or [`Self::UNBUILT`].
    start: u32,
    /// A bit for each place in which its words differ.
    varying: u32,
}

impl Entry {
    const UNBUILT: u32 = u32::MAX;
}

/// The tables, each built when it is first wanted.
pub(super) struct Index<'m> {
    /// By length.
    entries: &'m mut [Entry],
    chunks_used: &'m mut u32,
    chunks: &'m mut [Chunk],
    /// A copy of the dictionary's, which its own search shuffles.
    heads: &'m mut [u64],
}

/// The bit sets of one length, as rows of chunks.
#[derive(Clone, Copy)]
pub(super) struct Table<'t> {
    chunks: &'t [Chunk],
    pub width: usize,
    pub length: usize,
    pub varying: u32,
    /// The word behind each bit.
    pub heads: &'t [u64],
}

impl<'t> Table<'t> {
    /// The words that have `letter`.
    pub(super) fn having(&self, letter: Letter) -> &'t [Chunk] {
        self.row(having_row(letter))
    }

    /// The words that have `letter` at `place`.
    pub(super) fn having_at(&self, letter: Letter, place: usize) -> &'t [Chunk] {
        self.row(having_at_row(letter, place))
    }

    /// The words that have `count` different letters, from 1 to the length.
    pub(super) fn with_letters(&self, count: usize) -> &'t [Chunk] {
        self.row(with_letters_row(count, self.length))
    }

    fn row(&self, row: usize) -> &'t [Chunk] {
        &self.chunks[row * self.width..][..self.width]
    }
}

const fn having_row(letter: Letter) -> usize {
    letter.index()
}

const fn having_at_row(letter: Letter, place: usize) -> usize {
    (1 + place) * Letter::COUNT + letter.index()
}

const fn with_letters_row(count: usize, length: usize) -> usize {
    (1 + length) * Letter::COUNT + count - 1
}

const fn row_count(length: usize) -> usize {
    with_letters_row(length, length) + 1
}

impl<'m> Index<'m> {
    /// Enough however the words fall into lengths: each length wastes less than a chunk a row.
    const fn chunk_count(size: DictionarySize) -> usize {
        (size.words() / Chunk::WORDS + size.longest()) * row_count(size.longest())
    }

    pub(super) const fn footprint(before: Footprint, size: DictionarySize) -> Footprint {
        let counts = before.and::<Entry>(size.longest() + 1).and::<u32>(1);
        counts.and::<Chunk>(Self::chunk_count(size)).and::<u64>(size.words())
    }

    pub(super) fn carve(arena: &mut Arena<'m>, size: DictionarySize) -> Result<Self, OutOfMemory> {
        Ok(Self {
            entries: arena.take(size.longest() + 1)?,
            chunks_used: &mut arena.take(1)?[0],
            chunks: arena.take(Self::chunk_count(size))?,
            heads: arena.take(size.words())?,
        })
    }

    pub(super) fn clear(&mut self) {
        self.entries.fill(Entry { start: Entry::UNBUILT, varying: 0 });
        *self.chunks_used = 0;
    }

    /// The table for a length that has words.
    pub(super) fn table(&mut self, dictionary: &Dictionary<'_>, length: usize) -> Table<'_> {
        if self.entries[length].start == Entry::UNBUILT {
            self.build(dictionary, length);
        }
        let (Entry { start, varying }, heads) =
            (self.entries[length], &self.heads[dictionary.range(length)]);
        let width = heads.len().div_ceil(Chunk::WORDS);
        Table { chunks: &self.chunks[start as usize..], width, length, varying, heads }
    }

    fn build(&mut self, dictionary: &Dictionary<'_>, length: usize) {
        let heads = &mut self.heads[dictionary.range(length)];
        heads.copy_from_slice(&dictionary.heads[dictionary.range(length)]);
        let (start, width) = (*self.chunks_used, heads.len().div_ceil(Chunk::WORDS));
        let chunks = &mut self.chunks[start as usize..][..width * row_count(length)];
        *self.chunks_used += chunks.len() as u32;

        chunks.fill(Chunk::zeroed());
        for (slot, &head) in heads.iter().enumerate() {
            let (chunk, member) = (slot / Chunk::WORDS, slot % Chunk::WORDS);
            let mut letters = 0;
            for (place, letter) in dictionary.packing.letters(head).enumerate() {
                chunks[having_at_row(letter, place) * width + chunk].insert(member);
                letters |= bit(letter);
            }
            let count = letters.count_ones() as usize;
            chunks[with_letters_row(count, length) * width + chunk].insert(member);
        }

        let mut varying = 0;
        for place in 0..length {
            let mut letters = 0;
            for letter in Letter::all() {
                for chunk in 0..width {
                    let here = chunks[having_at_row(letter, place) * width + chunk];
                    let anywhere = &mut chunks[having_row(letter) * width + chunk];
                    *anywhere = anywhere.or(here);
                    letters |= u32::from(here.any()) << letter.index();
                }
            }
            varying |= u32::from(letters.count_ones() > 1) << place;
        }
        self.entries[length] = Entry { start, varying };
    }
}
