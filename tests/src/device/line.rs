//! Frames, made and read as `docs/protocol.md` words it and with none of the core's code.

use parlor_core::engine::Games;
use parlor_core::wire::Device;
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The kind of a hello.
pub const HELLO: u8 = 0x01;
/// The kind of a request.
pub const REQUEST: u8 = 0x02;
/// The kind of a greeting.
pub const GREETING: u8 = 0x81;
/// The kind of a reply.
pub const REPLY: u8 = 0x82;
/// The kind of a rejection.
pub const REJECTION: u8 = 0x83;

/// A frame that may hold anything.
#[allow(missing_docs, reason = "the fields are the specification's")]
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame {
    pub kind: u8,
    pub session: u32,
    pub sequence: u16,
    pub message: Vec<u8>,
}

impl Frame {
    /// A frame with `message` encoded.
    pub fn new(kind: u8, session: u32, sequence: u16, message: &impl Serialize) -> Self {
        Self { kind, session, sequence, message: encode(message) }
    }

    /// Its message, which must be a `T`.
    pub fn message<T: DeserializeOwned>(&self) -> T {
        postcard::from_bytes(&self.message).unwrap()
    }

    /// Its bytes on the line.
    pub fn packet(&self) -> Vec<u8> {
        let (session, sequence) = (self.session.to_le_bytes(), self.sequence.to_le_bytes());
        let mut bytes = [&[self.kind], &session[..], &sequence, &self.message].concat();
        bytes.extend(crc32(&bytes).to_le_bytes());

        let mut packet = vec![0];
        for run in bytes.split(|&byte| byte == 0) {
            let (blocks, rest) = run.as_chunks::<254>();
            for block in blocks.iter().map(|block| &block[..]).chain([rest]) {
                packet.push(block.len() as u8 + 1);
                packet.extend(block);
            }
        }
        packet.push(0);
        packet
    }

    /// The frame that stood between two zeros, if it is intact.
    pub fn read(mut stuffed: &[u8]) -> Option<Self> {
        let mut bytes = Vec::new();
        while let Some(&code) = stuffed.first() {
            bytes.extend(stuffed.split_off(..usize::from(code))?.get(1..)?);
            bytes.extend((code != 255 && !stuffed.is_empty()).then_some(0));
        }
        let (covered, checksum) = bytes.split_last_chunk()?;
        let (&[kind, ref session @ .., low, high], message) = covered.split_first_chunk::<7>()?;
        (crc32(covered).to_le_bytes() == *checksum).then(|| Self {
            kind,
            session: u32::from_le_bytes(*session),
            sequence: u16::from_le_bytes([low, high]),
            message: message.to_vec(),
        })
    }
}

/// A message's bytes, however many.
pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_extend(message, Vec::new()).unwrap()
}

fn crc32(bytes: &[u8]) -> u32 {
    let shift = |crc: u32, _| (crc >> 1) ^ ((crc & 1) * 0xEDB8_8320);
    !bytes.iter().fold(u32::MAX, |crc, &byte| (0..8).fold(crc ^ u32::from(byte), shift))
}

/// All that `device` sends when it gets `bytes`.
pub fn answers<G: Games>(device: &mut Device<Vec<u8>, Vec<u8>, G>, bytes: &[u8]) -> Vec<Frame> {
    let answer = |&byte| match device.receive(byte)? {
        [0, stuffed @ .., 0] => Some(Frame::read(stuffed).expect("the answer is intact")),
        other => panic!("{other:?} does not stand between zeros"),
    };
    bytes.iter().filter_map(answer).collect()
}
