//! Checks an image's checksum and structure, a few steps at a time.

use crc::Digest;

use super::image::{CHECKED_FROM, HEADER_BYTES};
use super::{Dictionary, Header, ImageError};
use crate::checksum::CRC;
use crate::{Letter, Progress, Search};

const STEPS_PER_EDGE: u32 = 2;

/// A check in progress. It borrows nothing, so it can wait between slices.
#[derive(Clone)]
pub(crate) struct Check {
    header: Header,
    expected: u32,
    checksum: Digest<'static, u32>,
    /// The next edge, the node that it is part of, and the first letter that it may have.
    next: u32,
    node: u32,
    least_letter: usize,
}

impl Check {
    /// Checks the header, and that the image is whole.
    pub(crate) fn new(bytes: &[u8]) -> Result<Self, ImageError> {
        let (header, expected) = Header::read(bytes)?;
        let image = bytes.get(..header.image_len()).ok_or(ImageError::CutOff)?;
        let mut checksum = CRC.digest();
        // Edge 0 only points to the root.
        checksum.update(&image[CHECKED_FROM..HEADER_BYTES + 4]);
        Ok(Self { header, expected, checksum, next: 1, node: 1, least_letter: 0 })
    }

    /// The check of an image that says it has this digest, if `bytes` begin with one.
    pub(crate) fn with_digest(bytes: &[u8], digest: u64) -> Option<Self> {
        Self::new(bytes).ok().filter(|check| check.header.digest == digest)
    }

    /// What the image says of itself, which is not yet known to be true.
    pub(crate) const fn header(&self) -> Header {
        self.header
    }

    /// Goes on with the same bytes. The result is for [`Dictionary::resume`].
    ///
    /// Each node's letters must rise, and each edge must end a word or lead to an earlier node.
    pub(crate) fn advance(
        &mut self,
        bytes: &[u8],
        steps: &mut u32,
    ) -> Result<Search<Header>, ImageError> {
        let (dictionary, edges) = (Dictionary::resume(bytes, self.header), self.header.edges);
        let (start, end) = (self.next, edges.min(self.next + steps.div_ceil(STEPS_PER_EDGE)));
        let stretch = dictionary.edges.get(start as usize..end as usize);
        self.checksum.update(stretch.ok_or(ImageError::CutOff)?.as_flattened());
        for number in start..end {
            let edge = dictionary.edge(number);
            let (target, letter) = (dictionary.target(edge), edge.letter_index());
            let leads_somewhere = target < self.node && (target != 0 || edge.ends_word());
            if !(leads_somewhere && (self.least_letter..Letter::COUNT).contains(&letter)) {
                return Err(ImageError::Damaged);
            }
            (self.node, self.least_letter) =
                if edge.is_last() { (number + 1, 0) } else { (self.node, letter + 1) };
        }
        (self.next, *steps) = (end, steps.saturating_sub((end - start) * STEPS_PER_EDGE));
        if end < edges {
            return Ok(Search::Working(Progress::new(end, edges)));
        }
        let is_closed = self.node == edges && dictionary.root() < edges;
        let is_intact = self.checksum.clone().finalize() == self.expected;
        if is_closed && is_intact {
            Ok(Search::Done(self.header))
        } else {
            Err(ImageError::Damaged)
        }
    }
}
