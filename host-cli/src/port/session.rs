//! Gets each frame answered, on a line that loses some.
//!
//! Sending a frame again is always safe, so the only question is when. Damage at
//! either end is heard, and the frame goes again as soon as the line is quiet. The
//! timer is left with the rare loss that makes no sound, and can be generous.

use std::hash::{BuildHasher, RandomState};
use std::io;
use std::time::{Duration, Instant};

use parlor_core::wire::{Decoder, Header, Kind, MAX_PACKET, Packet, Received, Rejection};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::stream::Stream;

/// How long to wait for what.
struct Timing {
    /// The silence after damage that shows that no intact answer is following it.
    settle: Duration,
    /// Before a frame goes again although nothing was heard. About a chip's slice of search.
    resend: Duration,
    /// Before the device counts as gone. Longer than a board's boot loader waits.
    give_up: Duration,
}

impl Timing {
    fn at(baud: u32) -> Self {
        let byte = Duration::from_secs(10) / baud;
        let round_trip = byte * 2 * MAX_PACKET as u32;
        Self {
            settle: Duration::from_millis(2) + byte * 20,
            resend: Duration::from_millis(400) + round_trip,
            give_up: Duration::from_secs(7).max(round_trip * 3),
        }
    }
}

/// Why a frame got no answer.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error("the device does not answer; check its power, its cable and --baud")]
    Silent,
    #[error("no answer comes through intact; check the cable, --baud and the device's firmware")]
    Garbled,
    #[error("the device's answer makes no sense; its firmware may be newer than this program")]
    Unintelligible,
    #[error(transparent)]
    Rejected(Rejection),
    #[error("the line failed: {0}")]
    Io(#[from] io::Error),
}

/// What something on the line means for the frame that awaits its answer.
enum Heard<T> {
    Answer(Result<T, Error>),
    Damage,
    /// An echo, or an answer to an earlier frame or an earlier host.
    Other,
}

pub struct Session {
    stream: Stream,
    decoder: Decoder,
    timing: Timing,
    id: u32,
    next_sequence: u16,
    /// How long the last answer took. It stretches the timer on a line slower than it claims.
    last_wait: Duration,
}

impl Session {
    pub fn new(stream: Stream, baud: u32) -> Self {
        Self {
            stream,
            decoder: Decoder::new(),
            timing: Timing::at(baud),
            id: RandomState::new().hash_one(()) as u32,
            next_sequence: 0,
            last_wait: Duration::ZERO,
        }
    }

    /// Sends `message` until it is answered or time is up.
    pub fn call<T: DeserializeOwned>(
        &mut self,
        kind: Kind,
        message: &impl Serialize,
    ) -> Result<T, Error> {
        let header = Header::new(kind, self.id, self.next_sequence);
        let packet = Packet::new(header, message).ok_or(Error::Rejected(Rejection::TooLong))?;
        self.next_sequence = self.next_sequence.wrapping_add(1);

        let start = Instant::now();
        let deadline = start + self.timing.give_up;
        let mut failure = Error::Silent;
        while Instant::now() < deadline {
            self.stream.send(packet.bytes())?;
            let resend = Instant::now() + self.timing.resend + self.last_wait;
            match self.listen(header, resend.min(deadline))? {
                Heard::Answer(answer) => {
                    self.last_wait = start.elapsed().min(self.timing.give_up / 4);
                    return answer;
                }
                Heard::Damage => failure = Error::Garbled,
                Heard::Other => {}
            }
        }
        Err(failure)
    }

    /// Waits for the answer to `sent`, for quiet after damage, or for `deadline`.
    fn listen<T: DeserializeOwned>(
        &mut self,
        sent: Header,
        deadline: Instant,
    ) -> io::Result<Heard<T>> {
        let mut buffer = [0; 4 * MAX_PACKET];
        let (mut news, mut until) = (Heard::Other, deadline);
        while let Some(wait) = time_until(until) {
            let bytes = self.stream.receive(&mut buffer, wait)?;
            for &byte in bytes {
                match self.decoder.push(byte).map(|received| interpret(received, sent)) {
                    Some(answer @ Heard::Answer(_)) => return Ok(answer),
                    Some(Heard::Damage) => news = Heard::Damage,
                    Some(Heard::Other) | None => {}
                }
            }
            if matches!(news, Heard::Damage) && !bytes.is_empty() {
                until = deadline.min(Instant::now() + self.timing.settle);
            }
        }
        Ok(news)
    }
}

fn time_until(moment: Instant) -> Option<Duration> {
    moment.checked_duration_since(Instant::now()).filter(|wait| !wait.is_zero())
}

fn interpret<T: DeserializeOwned>(received: Received<'_>, sent: Header) -> Heard<T> {
    let Received::Frame(frame) = received else { return Heard::Damage };
    let header = frame.header();
    if header.session != sent.session {
        return Heard::Other;
    }
    let answer = match (sent.kind, header.kind) {
        (Kind::Hello, Kind::Greeting) | (Kind::Request, Kind::Reply) => {
            frame.message().ok_or(Error::Unintelligible)
        }
        (_, Kind::Rejection) => match frame.message() {
            Some(Rejection::Damaged) => return Heard::Damage,
            rejection => Err(rejection.map_or(Error::Unintelligible, Error::Rejected)),
        },
        _ => return Heard::Other,
    };
    if header.sequence == sent.sequence { Heard::Answer(answer) } else { Heard::Other }
}
