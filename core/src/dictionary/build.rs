//! Compiles sorted words into an image, in one pass (Daciuk's construction).
//!
//! Once the next word leaves the last one's path, the nodes below the fork can gain no more
//! edges. Each is then looked up among the nodes already written, and written only if it is new.

use super::image::{HEADER_BYTES, word_digest};
use super::outlook::rate_edges;
use super::{Dictionary, Edge, Header};
use crate::arena::{Arena, Footprint, carved};
use crate::hash;
use crate::{Letter, OutOfMemory, Word};

/// The most edges that can wait on one word's path.
const OPEN_EDGES: usize = Word::MAX_LEN * Letter::COUNT;

/// Why a dictionary cannot be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum BuildError {
    /// The buffer is too small.
    #[error(transparent)]
    OutOfMemory(#[from] OutOfMemory),
    /// There are more than [`Dictionary::MAX_WORDS`].
    #[error("a dictionary has at most 1000000 words")]
    TooManyWords,
    /// A word comes before one that it should follow.
    #[error("the words are not in alphabetical order")]
    Unsorted,
}

/// The edges of the trie that the words would make, which bound those of the graph.
fn trie_edges(words: &[Word]) -> usize {
    let (mut last, mut edges): (&[u8], usize) = (&[], 0);
    for word in words.iter().take(Dictionary::MAX_WORDS) {
        edges += word.len() - shared_letters(last, word.as_bytes());
        last = word.as_bytes();
    }
    edges
}

fn shared_letters(first: &[u8], second: &[u8]) -> usize {
    first.iter().zip(second).take_while(|(first, second)| first == second).count()
}

impl<'d> Dictionary<'d> {
    /// The bytes that [`Self::build`] needs for these words. The image is far smaller.
    pub fn memory_to_build(words: &[Word]) -> u64 {
        Builder::footprint(Footprint::EMPTY, trie_edges(words)).bytes()
    }

    /// Compiles words that are in alphabetical order. Repeats count once.
    pub fn build(memory: &'d mut [u8], words: &[Word]) -> Result<Self, BuildError> {
        if words.len() > Self::MAX_WORDS {
            return Err(BuildError::TooManyWords);
        }
        let edges = trie_edges(words);
        let needed = Builder::footprint(Footprint::EMPTY, edges).bytes();
        let mut builder = Builder::carve(&mut Arena::new(memory, needed)?, edges)?;
        builder.register.fill(0);
        let mut last: &[u8] = &[];
        for word in words {
            builder.add(last, word)?;
            last = word.as_bytes();
        }
        let header = builder.finish(last.len());
        let image = &mut builder.image[..header.image_len()];
        header.write(image);
        Ok(Self::resume(image, header))
    }
}

carved! {
    struct Builder<'m>(trie_edges: usize) {
        image: &'m mut [u8] = take(HEADER_BYTES + 4 * (trie_edges + 1)),
        /// A hash table of the nodes written so far.
        register: &'m mut [u32] = take(trie_edges + trie_edges / 4 + 1),
        /// The edges of the nodes on the last word's path, root first.
        open: &'m mut [u32] = take(OPEN_EDGES),
        open_len: usize = init(0),
        /// Where in `open` the node at each depth begins.
        node_starts: [u16; Word::MAX_LEN + 1] = init([0; Word::MAX_LEN + 1]),
        header: Header = init(Header { edges: 1, ..Header::default() }),
    }
}

fn edges_of(image: &mut [u8]) -> &mut [[u8; 4]] {
    image[HEADER_BYTES..].as_chunks_mut().0
}

impl Builder<'_> {
    fn add(&mut self, last: &[u8], word: &Word) -> Result<(), BuildError> {
        let shared = shared_letters(last, word.as_bytes());
        match word.as_bytes().get(shared).cmp(&last.get(shared)) {
            core::cmp::Ordering::Less => return Err(BuildError::Unsorted),
            core::cmp::Ordering::Equal => return Ok(()),
            core::cmp::Ordering::Greater => self.close_below(shared, last.len()),
        }
        for (depth, letter) in word.letters().enumerate().skip(shared) {
            self.open[self.open_len] = letter.index() as u32;
            self.open_len += 1;
            self.node_starts[depth + 1] = self.open_len as u16;
        }
        self.open[self.open_len - 1] |= Edge::ENDS_WORD;
        self.header.digest = self.header.digest.wrapping_add(word_digest(word));
        self.header.words += 1;
        self.header.letters += word.len() as u32;
        self.header.longest = self.header.longest.max(word.len() as u32);
        Ok(())
    }

    /// Writes the open nodes that are deeper than `depth`, on a path of `letters` edges.
    fn close_below(&mut self, depth: usize, letters: usize) {
        for depth in (depth + 1..letters).rev() {
            let node = self.close(self.node_starts[depth].into());
            self.open[self.open_len - 1] |= node << Edge::TARGET_SHIFT;
        }
    }

    /// Takes the open edges from `start` on as a node, and returns its number.
    fn close(&mut self, start: usize) -> u32 {
        let (node, edges) = (&mut self.open[start..self.open_len], edges_of(self.image));
        self.open_len = start;
        let Some(last) = node.last_mut() else { return 0 };
        *last |= Edge::LAST;

        let mut slot = hash::slot(node.iter().copied().fold(0, hash::mix), self.register.len());
        while self.register[slot] != 0 {
            let written = &edges[self.register[slot] as usize..];
            if node.iter().zip(written).all(|(edge, bytes)| edge.to_le_bytes() == *bytes) {
                return self.register[slot];
            }
            slot = (slot + 1) % self.register.len();
        }
        let number = self.header.edges;
        for (edge, bytes) in node.iter().zip(&mut edges[number as usize..]) {
            *bytes = edge.to_le_bytes();
        }
        self.register[slot] = number;
        self.header.edges += node.len() as u32;
        number
    }

    fn finish(&mut self, letters: usize) -> Header {
        self.close_below(0, letters);
        let root = self.close(0);
        let edges = &mut edges_of(self.image)[..self.header.edges as usize];
        edges[0] = (root << Edge::TARGET_SHIFT | Edge::LAST).to_le_bytes();
        // The ratings serve Scrabble alone, but every image has them, so that it serves every game.
        rate_edges(edges, self.register, self.header);
        self.header
    }
}
