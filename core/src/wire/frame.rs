//! Cuts a stream of bytes into checked frames.
//!
//! A frame is a header, a message and their CRC-32. COBS rids it of zeros, and it
//! travels between two zeros, so whatever came before it cannot spoil it.

use core::fmt;

use cobs::{DecodeResult, DecoderState};
use crc::{CRC_32_ISO_HDLC, Digest};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::checksum::CRC;
use crate::engine::MAX_MESSAGE;

const HEADER_BYTES: usize = 7;
const CHECKSUM_BYTES: usize = 4;
const MIN_FRAME: usize = HEADER_BYTES + CHECKSUM_BYTES;
const MAX_FRAME: usize = MIN_FRAME + MAX_MESSAGE;

/// The most bytes that a frame takes on the line.
pub const MAX_PACKET: usize = packet_len(MAX_MESSAGE);

pub(super) const fn packet_len(message_len: usize) -> usize {
    cobs::max_encoding_length(MIN_FRAME + message_len) + 2
}

/// The CRC of any bytes followed by their own CRC. With it a frame is checked as
/// it streams by, also one that is too long to keep.
const CRC_OF_INTACT_FRAME: u32 = !CRC_32_ISO_HDLC.residue;

/// What a frame carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// From the host, with no message: begins a session.
    Hello = 0x01,
    /// From the host: an [`engine::Request`](crate::engine::Request).
    Request = 0x02,
    /// From the device: a [`Greeting`](super::Greeting).
    Greeting = 0x81,
    /// From the device: an [`engine::Reply`](crate::engine::Reply).
    Reply = 0x82,
    /// From the device: a [`Rejection`](super::Rejection).
    Rejection = 0x83,
}

impl Kind {
    fn from_byte(byte: u8) -> Option<Self> {
        [Self::Hello, Self::Request, Self::Greeting, Self::Reply, Self::Rejection]
            .into_iter()
            .find(|&kind| kind as u8 == byte)
    }
}

/// The start of a frame. An answer repeats the session and sequence that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// What follows.
    pub kind: Kind,
    /// Drawn at random by the host, so that it takes no answer meant for an earlier host.
    pub session: u32,
    /// One more, wrapping, for each new frame of the host's.
    pub sequence: u16,
}

impl Header {
    pub(super) const fn new(kind: Kind, session: u32, sequence: u16) -> Self {
        Self { kind, session, sequence }
    }

    fn to_bytes(self) -> [u8; HEADER_BYTES] {
        let mut bytes = [self.kind as u8; HEADER_BYTES];
        bytes[1..5].copy_from_slice(&self.session.to_le_bytes());
        bytes[5..].copy_from_slice(&self.sequence.to_le_bytes());
        bytes
    }

    fn from_bytes([kind, session @ .., low, high]: [u8; HEADER_BYTES]) -> Option<Self> {
        let sequence = u16::from_le_bytes([low, high]);
        Some(Self::new(Kind::from_byte(kind)?, u32::from_le_bytes(session), sequence))
    }
}

/// Room for a packet of up to `N` bytes.
#[derive(Clone, Debug)]
pub(super) struct Encoded<const N: usize> {
    bytes: [u8; N],
    len: u8,
}

impl<const N: usize> Encoded<N> {
    pub(super) const EMPTY: Self = Self { bytes: [0; N], len: 0 };

    pub(super) fn bytes(&self) -> &[u8] {
        &self.bytes[..usize::from(self.len)]
    }

    // In place and never inlined, so that a device's stack holds no frame while a game runs.
    #[inline(never)]
    pub(super) fn encode(&mut self, header: Header, message: &impl Serialize) -> Option<&[u8]> {
        const { assert!(N <= u8::MAX as usize) };
        let mut frame = [0; MAX_FRAME];
        let len =
            postcard::to_slice(message, &mut frame[HEADER_BYTES..][..MAX_MESSAGE]).ok()?.len();
        self.len = seal(header, &mut frame[..MIN_FRAME + len], &mut self.bytes)? as u8;
        Some(self.bytes())
    }
}

/// Puts the header and the checksum around the message in `frame`, and gives the packet's length.
#[inline(never)]
fn seal(header: Header, frame: &mut [u8], packet: &mut [u8]) -> Option<usize> {
    let (covered, checksum) = frame.split_at_mut(frame.len() - CHECKSUM_BYTES);
    covered[..HEADER_BYTES].copy_from_slice(&header.to_bytes());
    checksum.copy_from_slice(&CRC.checksum(covered).to_le_bytes());
    cobs::try_encode_including_sentinels(frame, packet).ok()
}

/// A frame that arrived intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    header: Header,
    message: &'a [u8],
}

impl<'a> Frame<'a> {
    /// Its header.
    pub const fn header(&self) -> Header {
        self.header
    }

    pub(super) const fn message_bytes(&self) -> &'a [u8] {
        self.message
    }

    /// Its message, if that is a `T` and no more. Only a greeting may go on, as a later
    /// version's can.
    #[inline(never)]
    pub fn message<T: DeserializeOwned>(&self) -> Option<T> {
        let (message, rest) = postcard::take_from_bytes(self.message).ok()?;
        (rest.is_empty() || self.header.kind == Kind::Greeting).then_some(message)
    }
}

/// What stood between two zeros on the line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Received<'a> {
    /// An intact frame.
    Frame(Frame<'a>),
    /// An intact frame whose message was too long to keep.
    TooLong(Header),
    /// A garbled frame, or noise as long as one.
    Damaged,
}

/// Finds the frames in a stream, a byte at a time.
pub struct Decoder {
    cobs: DecoderState,
    crc: Digest<'static, u32>,
    frame: [u8; MAX_FRAME],
    /// The frame's length so far, which may be more than was kept.
    len: usize,
}

impl Decoder {
    /// A decoder that has seen nothing.
    pub const fn new() -> Self {
        Self { cobs: DecoderState::Idle, crc: CRC.digest(), frame: [0; MAX_FRAME], len: 0 }
    }

    /// Takes the next byte, and says what it completed.
    ///
    /// Scraps too short to be a frame, and frames of an unknown kind, are passed over.
    pub fn push(&mut self, byte: u8) -> Option<Received<'_>> {
        match self.cobs.feed(byte) {
            Ok(DecodeResult::NoData | DecodeResult::DataStart) => None,
            Ok(DecodeResult::DataContinue(byte)) => {
                if let Some(slot) = self.frame.get_mut(self.len) {
                    *slot = byte;
                }
                self.len = self.len.saturating_add(1);
                self.crc.update(&[byte]);
                None
            }
            Ok(DecodeResult::DataComplete) => self.finish(true),
            Err(_) => self.finish(false),
        }
    }

    fn finish(&mut self, well_formed: bool) -> Option<Received<'_>> {
        let crc = core::mem::replace(&mut self.crc, CRC.digest()).finalize();
        let message_len = core::mem::take(&mut self.len).checked_sub(MIN_FRAME)?;
        if !well_formed || crc != CRC_OF_INTACT_FRAME {
            return Some(Received::Damaged);
        }
        let (header, rest) = self.frame.split_first_chunk()?;
        let header = Header::from_bytes(*header)?;
        Some(match rest[..MAX_MESSAGE].get(..message_len) {
            Some(message) => Received::Frame(Frame { header, message }),
            None => Received::TooLong(header),
        })
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").field("len", &self.len).finish_non_exhaustive()
    }
}

impl Default for Decoder {
    fn default() -> Self {
        Self::new()
    }
}
