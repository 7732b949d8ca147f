//! The device's side of the line.
//!
//! It keeps its last answer, so a request that comes again is answered again
//! without running. It needs no clock: waiting and retrying are the host's job.

use core::fmt;
use core::marker::PhantomData;
use core::mem::replace;

use embedded_io::{Read, Write};
use serde::{Deserialize, Serialize};

use super::frame::{Decoder, Encoded, Frame, Header, Kind, MAX_PACKET, Received, packet_len};
use super::greeting::{FlashDictionary, Greeting, Stack};
use crate::engine::{AllGames, Engine, Games, Linked, Request};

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

/// An [`Engine`] behind the protocol.
///
/// ```no_run
/// use embedded_io::{Read, Write};
/// use parlor_core::{engine::Engine, wire::Device};
/// use static_cell::ConstStaticCell;
///
/// // A static of zeros takes neither stack nor flash.
/// static MEMORY: ConstStaticCell<[u8; 8192]> = ConstStaticCell::new([0; 8192]);
///
/// fn run(mut uart: impl Read + Write, flash: &[u8]) -> ! {
///     let mut device = Device::new("badge", Engine::new(MEMORY.take(), flash));
///     loop {
///         // An overrun only costs the host a retry.
///         let _ = device.serve(&mut uart);
///     }
/// }
/// ```
pub struct Device<M, F, G = AllGames> {
    decoder: Decoder,
    /// Whether the last byte was a zero.
    after_zero: bool,
    /// Whether damage was reported, and no frame has begun since.
    complained: bool,
    responder: Responder<M, F, G>,
}

impl<M: AsMut<[u8]>, F: AsRef<[u8]>, G: Games> Device<M, F, G> {
    /// A device that waits for a hello. Its greeting gives the first 32 bytes of `name`.
    ///
    /// This reads the whole of the engine's flash dictionary, to check it.
    pub fn new(name: &'static str, engine: Engine<M, F, G>) -> Self {
        let responder = Responder {
            dictionary: FlashDictionary::find(engine.flash()),
            engine,
            name,
            stack_gauge: None,
            answered: None,
            answer: Encoded::EMPTY,
            rejection: Encoded::EMPTY,
        };
        Self { decoder: Decoder::new(), after_zero: false, complained: false, responder }
    }

    /// Has each greeting report what `gauge` measures.
    pub fn set_stack_gauge(&mut self, gauge: fn() -> Stack) {
        self.responder.stack_gauge = Some(gauge);
    }

    /// Its engine, so that buttons can work on the same game as the serial line.
    pub const fn engine(&mut self) -> &mut Engine<M, F, G> {
        &mut self.responder.engine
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
        // Frames meet in two zeros. One alone may be damage in the middle of a frame.
        if replace(&mut self.after_zero, byte == 0) && byte == 0 {
            self.complained = false;
        }
        let responder = &mut self.responder;
        let (header, frame) = match self.decoder.push(byte)? {
            Received::Frame(frame) => (frame.header(), Some(frame)),
            Received::TooLong(header) => (header, None),
            // A polled UART is deaf while it sends, so a second rejection of one frame would
            // destroy the copy that the first has called for.
            Received::Damaged if replace(&mut self.complained, true) => return None,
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

impl<M, F, G> fmt::Debug for Device<M, F, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Device").field("name", &self.responder.name).finish_non_exhaustive()
    }
}

/// All of a device but its decoder, from which a frame is still borrowed while this runs.
struct Responder<M, F, G> {
    engine: Engine<M, F, G>,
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

impl<M: AsMut<[u8]>, F: AsRef<[u8]>, G: Games> Responder<M, F, G> {
    #[inline(never)]
    fn greet(&mut self, hello: Header) -> Option<&[u8]> {
        let (memory, games) = (self.engine.restart(), self.engine.games());
        let stack = self.stack_gauge.map(|gauge| gauge());
        let greeting = Greeting::new(self.name, memory, self.dictionary, stack, games);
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
        let request = self.decode(frame.message_bytes());
        let reply = self.engine.handle(request.as_ref().ok_or(Rejection::Malformed)?);
        self.reply(Header { kind: Kind::Reply, ..frame.header() }, &reply)
    }

    #[inline(never)]
    fn reply(&mut self, header: Header, reply: &crate::engine::Reply) -> Result<(), Rejection> {
        self.answer.encode(header, &Linked::<_, G>::new(reply)).map(drop).ok_or(Rejection::TooLong)
    }

    /// The request in `message`, if it is a shared one or for one of its games, and no more.
    #[inline(never)]
    fn decode(&self, message: &[u8]) -> Option<Request> {
        let mut bytes = postcard::Deserializer::from_bytes(message);
        let request = Linked::<PhantomData<Request>, G>::decode(&mut bytes).ok()?;
        let is_known = request.game().is_none_or(|game| self.engine.games().contains(game));
        (is_known && bytes.finalize().ok()?.is_empty()).then_some(request)
    }

    fn reject(&mut self, header: Header, rejection: Rejection) -> Option<&[u8]> {
        self.rejection.encode(Header { kind: Kind::Rejection, ..header }, &rejection)
    }
}
