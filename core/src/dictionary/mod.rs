//! The words of any word game, as a minimal word graph that is read where it lies.
//!
//! Words share their beginnings and their endings, so SOWPODS takes under three bytes a word.

mod build;
mod check;
mod image;
mod outlook;
mod walk;

pub use build::BuildError;
pub(crate) use check::Check;
pub use image::ImageError;
pub(crate) use image::{Edge, Header};
pub(crate) use walk::{Walk, spell};

use crate::{Letter, Search, Word};
use image::HEADER_BYTES;

/// A set of words, borrowed from an image in flash or in memory.
///
/// ```
/// use parlor_core::{Word, dictionary::Dictionary};
///
/// let words: [Word; 2] = ["sing".parse()?, "singings".parse()?];
/// let mut memory = vec![0; Dictionary::memory_to_build(&words) as usize];
/// let image = Dictionary::build(&mut memory, &words)?.image();
///
/// let dictionary = Dictionary::new(image)?;
/// assert!(dictionary.contains(&"SING".parse()?));
/// assert!(dictionary.words().eq(words));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy)]
pub struct Dictionary<'d> {
    image: &'d [u8],
    edges: &'d [[u8; 4]],
    spare_mask: u32,
    header: Header,
}

crate::arena::debug_by!(Dictionary<'_>, header);

impl<'d> Dictionary<'d> {
    /// The most words in a dictionary.
    pub const MAX_WORDS: usize = 1_000_000;

    /// Checks the image at the start of `bytes`. What follows it is ignored.
    ///
    /// This reads the whole image. No bytes make it, or any use of the result, panic or hang.
    pub fn new(bytes: &'d [u8]) -> Result<Self, ImageError> {
        let mut check = Check::new(bytes)?;
        loop {
            if let Search::Done(header) = check.advance(bytes, &mut { u32::MAX })? {
                return Ok(Self::resume(bytes, header));
            }
        }
    }

    /// Borrows an image again, given the header of the dictionary that was made of it.
    pub(crate) fn resume(bytes: &'d [u8], header: Header) -> Self {
        let image = bytes.get(..header.image_len()).unwrap_or_default();
        let edges = image.get(HEADER_BYTES..).unwrap_or_default().as_chunks().0;
        Self { image, edges, spare_mask: header.spare_mask(), header }
    }

    pub(crate) const fn header(&self) -> Header {
        self.header
    }

    /// The bytes to store or to flash.
    pub const fn image(&self) -> &'d [u8] {
        self.image
    }

    /// How many words it has.
    pub const fn word_count(&self) -> usize {
        self.header.words as usize
    }

    /// The sum of its words' lengths.
    pub const fn letter_count(&self) -> usize {
        self.header.letters as usize
    }

    /// The length of its longest word.
    pub(crate) const fn longest(&self) -> usize {
        self.header.longest as usize
    }

    /// A hash of the set of words, which tells whether two images hold the same ones.
    pub const fn digest(&self) -> u64 {
        self.header.digest
    }

    /// Whether it has this word.
    pub fn contains(&self, word: &Word) -> bool {
        let follow = |edge, letter: Letter| self.step(self.target(edge), letter.index());
        word.len() <= self.longest()
            && word.letters().try_fold(self.edge(0), follow).is_some_and(Edge::ends_word)
    }

    /// Its words, in alphabetical order. Only a forged image has fewer than it says.
    pub fn words(&self) -> impl Iterator<Item = Word> + use<'d> {
        let (dictionary, mut walk) = (*self, Walk::new(self, 1..=Word::MAX_LEN));
        let next = move || match walk.next(&dictionary, &mut { u32::MAX }) {
            Search::Done(letters) => spell(letters?),
            Search::Working(_) => None,
        };
        core::iter::from_fn(next).take(self.word_count())
    }

    /// The node at which every word starts.
    pub(crate) fn root(&self) -> u32 {
        self.target(self.edge(0))
    }

    /// The edges that leave a node. Node 0 has none.
    #[inline]
    pub(crate) fn edges(&self, node: u32) -> impl Iterator<Item = Edge> + use<'d> {
        let mut rest = if node == 0 { &[] } else { self.edges.get(node as usize..).unwrap_or(&[]) };
        core::iter::from_fn(move || {
            let (&bytes, later) = rest.split_first()?;
            let edge = Edge::from_bytes(bytes);
            rest = if edge.is_last() { &[] } else { later };
            Some(edge)
        })
    }

    /// The edge that leaves a node by the letter with this index.
    #[inline]
    pub(crate) fn step(&self, node: u32, letter: usize) -> Option<Edge> {
        let edge = self.edges(node).find(|edge| edge.letter_index() >= letter)?;
        (edge.letter_index() == letter).then_some(edge)
    }

    /// The node to which an edge leads.
    #[inline]
    pub(crate) const fn target(&self, edge: Edge) -> u32 {
        (edge.0 & !self.spare_mask) >> Edge::TARGET_SHIFT
    }

    #[inline]
    fn edge(&self, number: u32) -> Edge {
        self.edges.get(number as usize).map_or(Edge(Edge::LAST), |&bytes| Edge::from_bytes(bytes))
    }
}
