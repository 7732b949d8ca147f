//! Gets each frame answered, on a line that loses some.
//!
//! Sending a frame again is always safe, so the only question is when. A polled UART loses what
//! arrives while it sends, so nothing is sent until the line is quiet in both directions. Damage
//! at either end is heard, and the frame then goes again at the first quiet moment. The timer
//! is left with the rare loss that makes no sound, and can be generous.
//!
//! The baud rate alone says too little: USB ignores it, and an adapter adds up to 16 ms to each
//! answer. So the short waits come from the quickest exchanges seen. No exchange is quicker than
//! the line, so those waits are long enough.

use core::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::ClientError::{Garbled, Silent, Unintelligible};
use super::frame::{Decoder, Frame, Header, Kind, MAX_PACKET, encode, packet_len};
use super::{ClientError, Line, Rejection};

/// What goes before every copy but the first. The first zero ends any scrap that the device
/// still holds, and the others are there to be lost while it rejects that.
const PREAMBLE: [u8; 32] = [0; 32];
/// About a chip's slice of search.
const SLICE: Duration = Duration::from_millis(400);
/// Longer than a board's boot loader waits.
const GIVE_UP: Duration = Duration::from_secs(7);
/// For a coarse clock, and for a device that is a little slower than its best.
const MARGIN: Duration = Duration::from_millis(2);
/// The least that an exchange puts on the line: a short request and a short reply.
const SHORT_EXCHANGE: u32 = 32;

pub(super) struct Courier<L> {
    pub(super) line: L,
    decoder: Decoder,
    session: u32,
    next_sequence: u16,
    /// The time of two full frames at the baud rate.
    longest_exchange: Duration,
    /// A byte's time at the baud rate, or less if the line has proved faster.
    byte_time: Duration,
    quickest_trip: Option<Duration>,
    /// How long the last answer took. It stretches the timer for a slow chip.
    last_wait: Duration,
}

impl<L: Line> Courier<L> {
    pub(super) fn new(line: L, baud: u32, session: u32) -> Self {
        let byte_time = Duration::from_secs(10) / baud.max(1);
        Self {
            line,
            decoder: Decoder::default(),
            session,
            next_sequence: 0,
            longest_exchange: byte_time * 2 * MAX_PACKET as u32,
            byte_time,
            quickest_trip: None,
            last_wait: Duration::ZERO,
        }
    }

    /// Sends `message`, if it takes at most `limit` bytes, until it is answered or time is up.
    pub(super) fn deliver<T: DeserializeOwned>(
        &mut self,
        kind: Kind,
        message: &impl Serialize,
        limit: u16,
    ) -> Result<T, ClientError<L::Error>> {
        let header = Header { kind, session: self.session, sequence: self.next_sequence };
        let room = &mut [0; MAX_PACKET][..packet_len(limit.into()).min(MAX_PACKET)];
        let packet = encode(header, message, room).ok_or(ClientError::TooLong(limit))?;
        self.next_sequence = self.next_sequence.wrapping_add(1);

        // Of the copies, the earliest that may still be answered was sent at `waiting_since`.
        let mut waiting_since = self.line.now();
        let patience = GIVE_UP.max(self.longest_exchange * 3);
        let (deadline, mut failure, mut is_first) = (waiting_since + patience, Silent, true);
        while self.line.now() < deadline {
            match self.send_copy(header, packet, is_first, deadline) {
                Err(Silent) => {}
                Err(Garbled) => (failure, waiting_since) = (Garbled, self.line.now()),
                answer => {
                    self.last_wait =
                        self.line.now().saturating_sub(waiting_since).min(patience / 4);
                    return answer;
                }
            }
            is_first = false;
        }
        Err(failure)
    }

    /// Sends `packet` once, and waits for an answer or for damage, and then for a quiet line.
    fn send_copy<T: DeserializeOwned>(
        &mut self,
        header: Header,
        packet: &[u8],
        is_first: bool,
        deadline: Duration,
    ) -> Result<T, ClientError<L::Error>> {
        let (sent, mut bytes) = (self.line.now(), packet.len() as u32);
        if !is_first {
            self.line.send(&PREAMBLE).map_err(ClientError::Line)?;
            bytes += PREAMBLE.len() as u32;
        }
        self.line.send(packet).map_err(ClientError::Line)?;

        let expires = deadline.min(sent + SLICE + self.longest_exchange + self.last_wait);
        let (mut buffer, mut news, mut until) = ([0; 64], Err(Silent), expires);
        while let Some(wait) = until.checked_sub(self.line.now()).filter(|wait| !wait.is_zero()) {
            let count = self.line.receive(&mut buffer, wait).map_err(ClientError::Line)?;
            let now = self.line.now();
            for &byte in buffer.iter().take(count) {
                match self.decoder.push(byte).and_then(|frame| interpret(frame, header)) {
                    Some(heard) if matches!(news, Err(Silent | Garbled)) => news = heard,
                    _ => {}
                }
            }
            if is_first && !matches!(news, Err(Silent | Garbled)) {
                // The only copy has been answered, so the line is quiet already.
                let trip = now.saturating_sub(sent);
                self.byte_time = self.byte_time.min(trip / bytes);
                self.quickest_trip = Some(self.quickest_trip.unwrap_or(trip).min(trip));
                break;
            } else if count > 0 && !matches!(news, Err(Silent)) {
                let quiet = MARGIN + self.quickest_trip.unwrap_or(self.byte_time * SHORT_EXCHANGE);
                until = expires.min(now.max(sent + self.byte_time * bytes) + quiet);
            }
        }
        news
    }
}

/// The answer to `sent`, or damage. An echo, or an answer to an earlier frame or host, is nothing.
fn interpret<T: DeserializeOwned, E>(
    frame: Result<Frame<'_>, Rejection>,
    sent: Header,
) -> Option<Result<T, ClientError<E>>> {
    let Ok(frame) = frame else { return Some(Err(Garbled)) };
    let answer = match (sent.kind, frame.header.kind) {
        _ if frame.header.session != sent.session => return None,
        (Kind::Hello, Kind::Greeting) | (Kind::Request, Kind::Reply) => {
            frame.message().map_err(|_| Unintelligible)
        }
        (_, Kind::Rejection) => match frame.message() {
            Ok(Rejection::Damaged) => return Some(Err(Garbled)),
            rejection => Err(rejection.map_or(Unintelligible, ClientError::Rejected)),
        },
        _ => return None,
    };
    (frame.header.sequence == sent.sequence).then_some(answer)
}
