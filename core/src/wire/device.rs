//! The device's side of the line.
//!
//! It keeps its last answer, so a request that comes again is answered again
//! without running. It needs no clock: waiting and retrying are the host's job.

use core::marker::PhantomData;
use core::mem::replace;

use embedded_io::{Read, Write};
use serde::Serialize;

use super::frame::{Decoder, Frame, Header, Kind, MAX_PACKET, Rejection, encode, packet_len};
use super::greeting::{FlashDictionary, Greeting, MAX_NAME, Stack, VERSION};
use crate::dictionary::Dictionary;
use crate::engine::{AllGames, Engine, GameSet, Games, Linked, MAX_MESSAGE, Request};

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
    engine: Engine<M, F, G>,
    name: &'static str,
    dictionary: Option<FlashDictionary>,
    stack_gauge: Option<fn() -> Stack>,
    decoder: Decoder,
    /// Whether the last byte was a zero.
    after_zero: bool,
    /// Whether damage was reported, and no frame has begun since.
    complained: bool,
    /// The session's latest frame.
    answered: Option<Header>,
    /// What that frame was told, and its length.
    answer: ([u8; MAX_PACKET], usize),
    /// Room to reject a stray frame without losing `answer`.
    rejection: [u8; packet_len(1)],
}

crate::arena::debug_by!(Device<M, F, G>, name);

impl<M: AsMut<[u8]>, F: AsRef<[u8]>, G: Games> Device<M, F, G> {
    /// A device that waits for a hello. Its greeting gives the first 32 bytes of `name`.
    ///
    /// This reads the whole of the engine's flash dictionary, to check it.
    pub fn new(name: &'static str, engine: Engine<M, F, G>) -> Self {
        let describe = |it: Dictionary<'_>| FlashDictionary {
            words: it.word_count() as u32,
            digest: it.digest(),
        };
        Self {
            dictionary: Dictionary::new(engine.flash()).ok().map(describe),
            engine,
            name: name.get(..name.floor_char_boundary(MAX_NAME)).unwrap_or_default(),
            stack_gauge: None,
            decoder: Decoder::default(),
            after_zero: false,
            complained: false,
            answered: None,
            answer: ([0; _], 0),
            rejection: [0; _],
        }
    }

    /// Has each greeting report what `gauge` measures.
    pub fn set_stack_gauge(&mut self, gauge: fn() -> Stack) {
        self.stack_gauge = Some(gauge);
    }

    /// Its engine, so that buttons can work on the same game as the serial line.
    pub const fn engine(&mut self) -> &mut Engine<M, F, G> {
        &mut self.engine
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
        let frame = match self.decoder.push(byte)? {
            Ok(frame) => frame,
            // A polled UART is deaf while it sends, so a second rejection of one frame would
            // destroy the copy that the first has called for.
            Err(_) if replace(&mut self.complained, true) => return None,
            // Only within a session, so that a device that nobody greeted stays silent.
            Err(damage) => return self.reject(self.answered?, damage),
        };
        let header = frame.header;
        match (header.kind, self.answered.filter(|last| last.session == header.session)) {
            (Kind::Hello, _) => self.greet(header),
            // The echo of its own answers.
            (Kind::Greeting | Kind::Reply | Kind::Rejection, _) => return None,
            (_, None) => return self.reject(header, Rejection::UnknownSession),
            (_, Some(last)) if header == last => {}
            (_, Some(last)) if header.sequence != last.sequence.wrapping_add(1) => {
                return self.reject(header, Rejection::OutOfSequence);
            }
            _ => match &decode::<G>(frame, self.engine.games) {
                Ok(request) => {
                    let reply = self.engine.handle(request);
                    self.store(header, Kind::Reply, &Linked::<_, G>::new(&reply));
                }
                Err(rejection) => self.store(header, Kind::Rejection, rejection),
            },
        }
        self.answer.0.get(..self.answer.1)
    }

    #[inline(never)]
    fn greet(&mut self, hello: Header) {
        let greeting = Greeting {
            version: VERSION,
            max_message: MAX_MESSAGE as u16,
            name: self.name.try_into().unwrap_or_default(),
            memory: self.engine.restart(),
            dictionary: self.dictionary,
            stack: self.stack_gauge.map(|gauge| gauge()),
            games: self.engine.games,
        };
        self.store(hello, Kind::Greeting, &greeting);
    }

    /// Makes `message` the answer to the session's latest frame. Every message fits.
    fn store(&mut self, latest: Header, kind: Kind, message: &impl Serialize) {
        let packet = encode(Header { kind, ..latest }, message, &mut self.answer.0);
        (self.answered, self.answer.1) = (Some(latest), packet.map_or(0, <[u8]>::len));
    }

    fn reject(&mut self, stray: Header, rejection: Rejection) -> Option<&[u8]> {
        encode(Header { kind: Kind::Rejection, ..stray }, &rejection, &mut self.rejection)
    }
}

/// The request in `frame`, if it is a shared one or for one of `games`, and no more.
#[inline(never)]
fn decode<G: Games>(frame: Frame<'_>, games: GameSet) -> Result<Request, Rejection> {
    let mut bytes = postcard::Deserializer::from_bytes(frame.bytes?);
    match Linked::<PhantomData<Request>, G>::decode(&mut bytes) {
        Ok(request) if games.serves(&request) && matches!(bytes.finalize(), Ok([])) => Ok(request),
        _ => Err(Rejection::Malformed),
    }
}
