//! Cuts a stream of bytes into checked frames.
//!
//! A frame is a header, a message and their CRC-32. COBS rids it of zeros, and it
//! travels between two zeros, so whatever came before it cannot spoil it.

use bytemuck::CheckedBitPattern;
use cobs::{DecodeResult, DecoderState};
use crc::{CRC_32_ISO_HDLC, Digest};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::checksum::CRC;
use crate::engine::MAX_MESSAGE;

const HEADER_BYTES: usize = 7;
const CHECKSUM_BYTES: usize = 4;
const MIN_FRAME: usize = HEADER_BYTES + CHECKSUM_BYTES;
const MAX_FRAME: usize = MIN_FRAME + MAX_MESSAGE;

/// The most bytes that a frame takes on the line.
pub(super) const MAX_PACKET: usize = packet_len(MAX_MESSAGE);

pub(super) const fn packet_len(message_len: usize) -> usize {
    cobs::max_encoding_length(MIN_FRAME + message_len) + 2
}

/// The CRC of any bytes followed by their own CRC. With it a frame is checked as
/// it streams by, also one that is too long to keep.
const CRC_OF_INTACT_FRAME: u32 = !CRC_32_ISO_HDLC.residue;

/// What a frame carries.
#[derive(Clone, Copy, Debug, PartialEq, Eq, CheckedBitPattern)]
#[repr(u8)]
pub enum Kind {
    /// From the host, with no message: begins a session.
    Hello = 0x01,
    /// From the host: an [`engine::Request`](crate::engine::Request).
    Request = 0x02,
    /// From the device: a [`Greeting`](super::Greeting).
    Greeting = 0x81,
    /// From the device: an [`engine::Reply`](crate::engine::Reply).
    Reply = 0x82,
    /// From the device: a [`Rejection`].
    Rejection = 0x83,
}

/// Why a frame did not reach the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Rejection {
    /// Something failed its checksum. The host may send again as soon as the line is quiet.
    #[error("the device received a damaged frame")]
    Damaged,
    /// The frame's session is not the one that the last hello began.
    #[error("the device was reset, or another program is using it")]
    UnknownSession,
    /// The frame's number is neither the last one nor the next.
    #[error("the device received a frame out of sequence")]
    OutOfSequence,
    /// The message is longer than the greeting allows.
    #[error("the message is too long for the device")]
    TooLong,
    /// The message is no request that this device knows, or is for a game that it lacks.
    #[error("the device does not know the request")]
    Malformed,
}

/// The start of a frame. An answer repeats the session and sequence that it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// What follows.
    pub kind: Kind,
    /// Drawn at random by the host, so that it takes no answer meant for an earlier host.
    pub session: u32,
    /// One more, wrapping, for each new frame of the host's.
    pub sequence: u16,
}

impl Header {
    fn to_bytes(self) -> [u8; HEADER_BYTES] {
        let mut bytes = [self.kind as u8; HEADER_BYTES];
        bytes[1..5].copy_from_slice(&self.session.to_le_bytes());
        bytes[5..].copy_from_slice(&self.sequence.to_le_bytes());
        bytes
    }

    fn from_bytes([kind, session @ .., low, high]: [u8; HEADER_BYTES]) -> Option<Self> {
        let (session, sequence) = (u32::from_le_bytes(session), u16::from_le_bytes([low, high]));
        Some(Self { kind: bytemuck::checked::try_cast(kind).ok()?, session, sequence })
    }
}

/// Writes a frame as it goes on the line, if it fits in `room`.
// Never inlined, so that a device's stack holds no frame while a game runs.
#[inline(never)]
pub(super) fn encode<'r>(
    header: Header,
    message: &impl Serialize,
    room: &'r mut [u8],
) -> Option<&'r [u8]> {
    let mut frame = [0; MAX_FRAME];
    let len = postcard::to_slice(message, &mut frame[HEADER_BYTES..][..MAX_MESSAGE]).ok()?.len();
    seal(header, &mut frame[..MIN_FRAME + len], room)
}

/// Puts the header and the checksum around the message in `frame`, and stuffs it into `room`.
#[inline(never)]
fn seal<'r>(header: Header, frame: &mut [u8], room: &'r mut [u8]) -> Option<&'r [u8]> {
    let (covered, checksum) = frame.split_at_mut(frame.len() - CHECKSUM_BYTES);
    covered[..HEADER_BYTES].copy_from_slice(&header.to_bytes());
    checksum.copy_from_slice(&CRC.checksum(covered).to_le_bytes());
    cobs::try_encode_including_sentinels(frame, room).ok().map(|len| &room[..len])
}

/// A frame that arrived intact.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame<'a> {
    /// Its header.
    pub header: Header,
    /// Its message, unless that was too long to keep.
    pub(super) bytes: Result<&'a [u8], Rejection>,
}

impl Frame<'_> {
    /// Its message, if that is a `T` and no more. Only a greeting may go on, as a later
    /// version's can.
    pub fn message<T: DeserializeOwned>(&self) -> Result<T, Rejection> {
        match postcard::take_from_bytes(self.bytes?) {
            Ok((message, rest)) if rest.is_empty() || self.header.kind == Kind::Greeting => {
                Ok(message)
            }
            _ => Err(Rejection::Malformed),
        }
    }
}

/// Finds the frames in a stream, a byte at a time.
pub struct Decoder {
    cobs: DecoderState,
    crc: Digest<'static, u32>,
    frame: [u8; MAX_FRAME],
    /// The frame's length so far, which may be more than was kept.
    len: usize,
}

crate::arena::debug_by!(Decoder, len);

impl Default for Decoder {
    fn default() -> Self {
        Self { cobs: DecoderState::Idle, crc: CRC.digest(), frame: [0; MAX_FRAME], len: 0 }
    }
}

impl Decoder {
    /// Takes the next byte, and gives the frame that it completes, or [`Rejection::Damaged`].
    ///
    /// Scraps too short to be a frame, and frames of an unknown kind, are passed over.
    pub fn push(&mut self, byte: u8) -> Option<Result<Frame<'_>, Rejection>> {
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

    fn finish(&mut self, well_formed: bool) -> Option<Result<Frame<'_>, Rejection>> {
        let crc = core::mem::replace(&mut self.crc, CRC.digest()).finalize();
        let message_len = core::mem::take(&mut self.len).checked_sub(MIN_FRAME)?;
        if !well_formed || crc != CRC_OF_INTACT_FRAME {
            return Some(Err(Rejection::Damaged));
        }
        let (header, rest) = self.frame.split_first_chunk()?;
        let bytes = rest[..MAX_MESSAGE].get(..message_len).ok_or(Rejection::TooLong);
        Some(Ok(Frame { header: Header::from_bytes(*header)?, bytes }))
    }
}
