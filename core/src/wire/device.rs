//! The device's side of the line.
//!
//! It keeps its last answer, so a request that comes again is answered again
//! without running. It needs no clock: waiting and retrying are the host's job.

use embedded_io::{Read, Write};
use serde::{Deserialize, Serialize};

use super::frame::{Decoder, Encoded, Frame, Header, Kind, MAX_PACKET, Received, packet_len};
use super::greeting::{FlashDictionary, Greeting, Stack};
use crate::engine::{Engine, Reply, Request};

/// Why a frame did not reach the engine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Rejection {
    /// Something failed its checksum. The host need not wait before it sends again.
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
    /// The message is no request that this device knows.
    #[error("the device does not know the request; its firmware may be older than this program")]
    Malformed,
}

/// An [`Engine`] behind the protocol.
///
/// ```no_run
/// use embedded_io::{Read, Write};
/// use parlor_core::{engine::Engine, wire::Device};
///
/// fn run(mut uart: impl Read + Write, memory: &mut [u8], flash: &[u8]) -> ! {
///     let mut device = Device::new("badge", Engine::new(memory, flash));
///     loop {
///         // An overrun only costs the host a retry.
///         let _ = device.serve(&mut uart);
///     }
/// }
/// ```
pub struct Device<M, F> {
    decoder: Decoder,
    responder: Responder<M, F>,
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>> Device<M, F> {
    /// A device that waits for a hello. Its greeting gives the first 32 bytes of `name`.
    ///
    /// This reads the whole of the engine's flash dictionary, to check it.
    pub fn new(name: &'static str, engine: Engine<M, F>) -> Self {
        let responder = Responder {
            dictionary: FlashDictionary::find(engine.flash()),
            engine,
            name,
            stack_gauge: None,
            answered: None,
            answer: Encoded::EMPTY,
            rejection: Encoded::EMPTY,
        };
        Self { decoder: Decoder::new(), responder }
    }

    /// Has each greeting report what `gauge` measures.
    pub fn set_stack_gauge(&mut self, gauge: fn() -> Stack) {
        self.responder.stack_gauge = Some(gauge);
    }

    /// Answers what arrives on `port`, until that ends or fails. No state is lost
    /// then: call again to carry on.
    pub fn serve<P: Read + Write>(&mut self, port: &mut P) -> Result<(), P::Error> {
        let mut buffer = [0; 16];
        loop {
            let count = port.read(&mut buffer)?;
            if count == 0 {
                return Ok(());
            }
            for &byte in buffer.iter().take(count) {
                if let Some(answer) = self.receive(byte) {
                    port.write_all(answer)?;
                    port.flush()?;
                }
            }
        }
    }

    /// Takes one byte from the line, and gives the bytes to send if an answer is due.
    ///
    /// This is for firmware that has a loop of its own. The byte that ends a request
    /// takes as long as [`Engine::handle`].
    pub fn receive(&mut self, byte: u8) -> Option<&[u8]> {
        let responder = &mut self.responder;
        let (header, frame) = match self.decoder.push(byte)? {
            Received::Frame(frame) => (frame.header(), Some(frame)),
            Received::TooLong(header) => (header, None),
            // Only within a session, so that a device that nobody greeted stays silent.
            Received::Damaged => return responder.reject(responder.answered?, Rejection::Damaged),
        };
        match header.kind {
            Kind::Hello => responder.greet(header),
            Kind::Request => responder.answer(header, frame),
            // The echo of its own answers.
            Kind::Greeting | Kind::Reply | Kind::Rejection => None,
        }
    }
}

/// All of a device but its decoder, from which a frame is still borrowed while this runs.
struct Responder<M, F> {
    engine: Engine<M, F>,
    name: &'static str,
    dictionary: Option<FlashDictionary>,
    stack_gauge: Option<fn() -> Stack>,
    /// The session's latest frame.
    answered: Option<Header>,
    /// What that frame was told.
    answer: Encoded<MAX_PACKET>,
    /// Room to reject a stray frame without losing `answer`.
    rejection: Encoded<{ packet_len(1) }>,
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>> Responder<M, F> {
    #[inline(never)]
    fn greet(&mut self, hello: Header) -> Option<&[u8]> {
        let Reply::Usage(memory) = self.engine.handle(&Request::Reset { memory_limit: None })
        else {
            return None;
        };
        let stack = self.stack_gauge.map(|gauge| gauge());
        let greeting = Greeting::new(self.name, memory, self.dictionary, stack);
        self.answered = Some(hello);
        self.answer.encode(Header { kind: Kind::Greeting, ..hello }, &greeting)
    }

    /// `frame` is missing if it was too long.
    fn answer(&mut self, header: Header, frame: Option<Frame<'_>>) -> Option<&[u8]> {
        let Some(last) = self.answered.filter(|last| last.session == header.session) else {
            return self.reject(header, Rejection::UnknownSession);
        };
        if header.sequence == last.sequence.wrapping_add(1) {
            self.answered = Some(header);
            if let Err(rejection) =
                frame.ok_or(Rejection::TooLong).and_then(|frame| self.run(frame))
            {
                self.answer.encode(Header { kind: Kind::Rejection, ..header }, &rejection)?;
            }
        } else if header != last {
            return self.reject(header, Rejection::OutOfSequence);
        }
        Some(self.answer.bytes())
    }

    fn run(&mut self, frame: Frame<'_>) -> Result<(), Rejection> {
        let request = frame.message();
        let reply = self.engine.handle(request.as_ref().ok_or(Rejection::Malformed)?);
        let header = Header { kind: Kind::Reply, ..frame.header() };
        self.answer.encode(header, &reply).map(drop).ok_or(Rejection::TooLong)
    }

    fn reject(&mut self, header: Header, rejection: Rejection) -> Option<&[u8]> {
        self.rejection.encode(Header { kind: Kind::Rejection, ..header }, &rejection)
    }
}
