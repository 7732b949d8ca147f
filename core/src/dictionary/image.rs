//! The bytes of a dictionary image: a header, then four bytes for each edge of the word graph.

use crate::Word;
use crate::checksum::CRC;
use crate::hash::scramble;

const MAGIC: [u8; 8] = *b"PARLDICT";
const VERSION: u32 = 1;

pub(super) const HEADER_BYTES: usize = 40;
/// The checksum covers all that follows it.
pub(super) const CHECKED_FROM: usize = 16;

/// Why some bytes are not a dictionary image.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ImageError {
    /// The magic number is missing.
    #[error("it is not a dictionary image")]
    NotAnImage,
    /// It is in a format that this release does not know.
    #[error("the dictionary image has version {0}, and only version 1 is known")]
    Version(u32),
    /// It ends before its header says it does.
    #[error("the dictionary image is cut off")]
    CutOff,
    /// Its checksum or its structure is wrong.
    #[error("the dictionary image is damaged")]
    Damaged,
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Header {
    pub(super) digest: u64,
    pub(super) words: u32,
    pub(super) letters: u32,
    pub(super) longest: u32,
    pub(super) edges: u32,
}

impl Header {
    /// Checks the header, and gives it with the checksum that the image claims.
    pub(super) fn read(image: &[u8]) -> Result<(Self, u32), ImageError> {
        if !image.starts_with(&MAGIC) {
            return Err(ImageError::NotAnImage);
        }
        let fields = image[MAGIC.len()..].as_chunks().0.first_chunk().ok_or(ImageError::CutOff)?;
        let [version, checksum, low, high, words, letters, longest, edges] =
            fields.map(u32::from_le_bytes);
        if version != VERSION {
            return Err(ImageError::Version(version));
        }
        let in_range = (1..=Edge::MAX_COUNT).contains(&edges)
            && words as usize <= super::Dictionary::MAX_WORDS
            && longest as usize <= Word::MAX_LEN
            && (words..=words * longest).contains(&letters);
        if !in_range {
            return Err(ImageError::Damaged);
        }
        let digest = u64::from(high) << 32 | u64::from(low);
        Ok((Self { digest, words, letters, longest, edges }, checksum))
    }

    /// Writes the header before the edges, which are in place.
    pub(super) fn write(self, image: &mut [u8]) {
        let Self { digest, words, letters, longest, edges } = self;
        let (low, high) = (digest as u32, (digest >> 32) as u32);
        let fields = [VERSION, 0, low, high, words, letters, longest, edges].map(u32::to_le_bytes);
        image[..MAGIC.len()].copy_from_slice(&MAGIC);
        image[MAGIC.len()..HEADER_BYTES].copy_from_slice(fields.as_flattened());
        let checksum = CRC.checksum(&image[CHECKED_FROM..]).to_le_bytes();
        image[CHECKED_FROM - checksum.len()..CHECKED_FROM].copy_from_slice(&checksum);
    }

    pub(super) const fn image_len(self) -> usize {
        HEADER_BYTES + 4 * self.edges as usize
    }

    /// The top bits of an edge, at most seven, that its target does not need.
    pub(super) const fn spare_mask(self) -> u32 {
        let unused = (self.edges | 1).leading_zeros() - Edge::TARGET_SHIFT;
        !(u32::MAX >> if unused < Edge::RATING_BITS { unused } else { Edge::RATING_BITS })
    }
}

/// One letter's step from a node of the word graph.
///
/// A node is a run of edges in alphabetical order, and is named by the number of its first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Edge(pub(super) u32);

impl Edge {
    pub(super) const ENDS_WORD: u32 = 1 << 5;
    pub(super) const LAST: u32 = 1 << 6;
    pub(super) const TARGET_SHIFT: u32 = 7;
    pub(super) const RATING_BITS: u32 = 7;
    /// A million words of 32 letters have fewer.
    const MAX_COUNT: u32 = u32::MAX >> Self::TARGET_SHIFT;

    /// Its letter's place in the alphabet: under 26 in any image that was accepted.
    pub(crate) const fn letter_index(self) -> usize {
        (self.0 & (Self::ENDS_WORD - 1)) as usize
    }

    /// Whether the letters up to and with this one spell a word.
    pub(crate) const fn ends_word(self) -> bool {
        self.0 & Self::ENDS_WORD != 0
    }

    pub(crate) const fn is_last(self) -> bool {
        self.0 & Self::LAST != 0
    }

    /// The node to which it leads, as long as it is not rated.
    pub(crate) const fn unrated_target(self) -> u32 {
        self.0 >> Self::TARGET_SHIFT
    }

    /// With as much of a rating of seven bits as an image with this header has room for.
    pub(crate) const fn rated(self, rating: u32, header: Header) -> Self {
        Self(self.0 | rating << (u32::BITS - Self::RATING_BITS) & header.spare_mask())
    }

    #[inline]
    pub(crate) const fn from_bytes(bytes: [u8; 4]) -> Self {
        Self(u32::from_le_bytes(bytes))
    }

    pub(crate) const fn to_bytes(self) -> [u8; 4] {
        self.0.to_le_bytes()
    }
}

/// What one word adds to the digest: its FNV-1a hash, through the finaliser of `SplitMix64`.
pub(super) fn word_digest(word: &Word) -> u64 {
    let step = |hash: u64, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01B3);
    scramble(word.as_bytes().iter().fold(0xCBF2_9CE4_8422_2325, step))
}
