//! Gets each frame answered, on a line that loses some.
//!
//! Sending a frame again is always safe, so the only question is when. A polled UART loses what
//! arrives while it sends, so nothing is sent until the line is quiet in both directions. Damage
//! at either end is heard, and the frame then goes again at the first quiet moment. The timer
//! is left with the rare loss that makes no sound, and can be generous.

use core::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::frame::{Decoder, Encoded, Header, Kind, MAX_PACKET, Received, packet_len};
use super::timing::Timing;
use super::{ClientError, Line, Rejection};

/// What goes before every copy but the first. The first zero ends any scrap that the device
/// still holds, and the others are there to be lost while it rejects that.
const PREAMBLE: [u8; 32] = [0; 32];

type Answer<T, L> = Result<T, ClientError<<L as Line>::Error>>;

/// What came back while a frame awaited its answer.
enum Heard<T> {
    /// Silence, an echo, or an answer to an earlier frame or an earlier host.
    Nothing,
    Damage,
    Answer(T),
}

/// One copy of a frame, on its way.
struct Flight {
    header: Header,
    is_first: bool,
    bytes: usize,
    sent: Duration,
    /// When to stop listening, whatever was heard.
    expires: Duration,
}

pub(super) struct Courier<L> {
    pub(super) line: L,
    decoder: Decoder,
    timing: Timing,
    session: u32,
    next_sequence: u16,
}

impl<L: Line> Courier<L> {
    pub(super) fn new(line: L, baud: u32, session: u32) -> Self {
        Self { line, decoder: Decoder::new(), timing: Timing::at(baud), session, next_sequence: 0 }
    }

    /// Sends `message`, if it takes at most `limit` bytes, until it is answered or time is up.
    pub(super) fn deliver<T: DeserializeOwned>(
        &mut self,
        kind: Kind,
        message: &impl Serialize,
        limit: u16,
    ) -> Answer<T, L> {
        let header = Header::new(kind, self.session, self.next_sequence);
        let mut room = Encoded::<MAX_PACKET>::EMPTY;
        let packet = room.encode(header, message).filter(|it| it.len() <= packet_len(limit.into()));
        let packet = packet.ok_or(ClientError::TooLong(limit))?;
        self.next_sequence = self.next_sequence.wrapping_add(1);

        // Of the copies, the earliest that may still be answered was sent at `waiting_since`.
        let mut waiting_since = self.line.now();
        let deadline = waiting_since + self.timing.give_up();
        let (mut failure, mut is_first) = (ClientError::Silent, true);
        while self.line.now() < deadline {
            let flight = self.send(header, packet, is_first, deadline);
            match flight.and_then(|flight| self.listen(&flight)).map_err(ClientError::Line)? {
                Heard::Answer(answer) => {
                    self.timing.note_wait(self.line.now().saturating_sub(waiting_since));
                    return answer;
                }
                Heard::Damage => (failure, waiting_since) = (ClientError::Garbled, self.line.now()),
                Heard::Nothing => {}
            }
            is_first = false;
        }
        Err(failure)
    }

    fn send(
        &mut self,
        header: Header,
        packet: &[u8],
        is_first: bool,
        deadline: Duration,
    ) -> Result<Flight, L::Error> {
        let (sent, mut bytes) = (self.line.now(), packet.len());
        if !is_first {
            self.line.send(&PREAMBLE)?;
            bytes += PREAMBLE.len();
        }
        self.line.send(packet)?;
        let expires = deadline.min(sent + self.timing.resend());
        Ok(Flight { header, is_first, bytes, sent, expires })
    }

    /// Waits for an answer or for damage, and then for the line to be quiet.
    fn listen<T: DeserializeOwned>(
        &mut self,
        flight: &Flight,
    ) -> Result<Heard<Answer<T, L>>, L::Error> {
        let mut buffer = [0; 64];
        let (mut news, mut until) = (Heard::Nothing, flight.expires);
        while let Some(wait) = until.checked_sub(self.line.now()).filter(|wait| !wait.is_zero()) {
            let count = self.line.receive(&mut buffer, wait)?;
            let now = self.line.now();
            for &byte in buffer.iter().take(count) {
                let heard = self.decoder.push(byte).map(|it| interpret::<T, L>(it, flight.header));
                match (heard, &news) {
                    (None | Some(Heard::Nothing), _) | (_, Heard::Answer(_)) => {}
                    (Some(heard), _) => news = heard,
                }
            }
            match news {
                // The only copy has been answered, so the line is quiet already.
                Heard::Answer(_) if flight.is_first => {
                    self.timing.note_round_trip(flight.bytes, now.saturating_sub(flight.sent));
                    break;
                }
                Heard::Answer(_) | Heard::Damage if count > 0 => {
                    let gone = flight.sent + self.timing.to_send(flight.bytes);
                    until = flight.expires.min(gone.max(now) + self.timing.quiet());
                }
                _ => {}
            }
        }
        Ok(news)
    }
}

fn interpret<T: DeserializeOwned, L: Line>(
    received: Received<'_>,
    sent: Header,
) -> Heard<Answer<T, L>> {
    let Received::Frame(frame) = received else { return Heard::Damage };
    let header = frame.header();
    if header.session != sent.session {
        return Heard::Nothing;
    }
    let answer = match (sent.kind, header.kind) {
        (Kind::Hello, Kind::Greeting) | (Kind::Request, Kind::Reply) => {
            frame.message().ok_or(ClientError::Unintelligible)
        }
        (_, Kind::Rejection) => match frame.message() {
            Some(Rejection::Damaged) => return Heard::Damage,
            rejection => Err(rejection.map_or(ClientError::Unintelligible, ClientError::Rejected)),
        },
        _ => return Heard::Nothing,
    };
    if header.sequence == sent.sequence { Heard::Answer(answer) } else { Heard::Nothing }
}
