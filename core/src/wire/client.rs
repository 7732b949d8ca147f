//! The host's side of the line.

use core::time::Duration;

use super::courier::Courier;
use super::frame::Kind;
use super::{Greeting, Rejection, VERSION};
use crate::engine::{Fault, Game, GameRequest, Reply, Request};

/// A [`Client`]'s way to a device, and its clock.
pub trait Line {
    /// Why the line failed.
    type Error;

    /// Sends all of `bytes`, or queues them.
    fn send(&mut self, bytes: &[u8]) -> Result<(), Self::Error>;

    /// Waits for bytes, at most for `wait`, and says how many it put in `buffer`.
    /// It may say 0 sooner, so a line that only polls will do.
    fn receive(&mut self, buffer: &mut [u8], wait: Duration) -> Result<usize, Self::Error>;

    /// The time since any fixed moment, to a millisecond or better.
    fn now(&mut self) -> Duration;
}

/// Why a [`Client`] got no reply. `E` is its line's error.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum ClientError<E> {
    /// The line failed.
    #[error("the line failed: {0}")]
    Line(E),
    /// Nothing came back.
    #[error("the device does not answer")]
    Silent,
    /// Only damage came back.
    #[error("no answer comes through intact")]
    Garbled,
    /// An intact answer is not one that this crate knows, or does not suit the request.
    #[error("the device's answer makes no sense to this program")]
    Unintelligible,
    /// The device speaks this other version of the protocol.
    #[error(
        "the device speaks protocol version {0}, and this program version {VERSION}; \
         update the older one"
    )]
    Version(u16),
    /// The request was not sent, because the device takes messages of at most this many bytes.
    #[error("the request is longer than the {0} bytes that the device takes")]
    TooLong(u16),
    /// The request was not sent, because the device lacks this game.
    #[error("the device's firmware was built without {}", .0.name())]
    AbsentGame(Game),
    /// The device's firmware does not know the request.
    #[error(
        "the device's firmware lacks the request {name} of {}",
        .game.map_or("the engine", Game::name)
    )]
    AbsentRequest {
        /// The game that it is for, if any.
        game: Option<Game>,
        /// Its variant's name.
        name: &'static str,
    },
    /// The frame did not reach the engine. After [`Rejection::UnknownSession`], the device has
    /// lost its game: call [`Client::greet`] and start again.
    #[error(transparent)]
    Rejected(Rejection),
    /// The engine refused what [`Client::ask`] sent.
    #[error(transparent)]
    Refused(Fault),
}

/// A session with a [`Device`](super::Device), which runs each request exactly once.
///
/// It needs neither `std` nor an allocator, and takes the time from its [`Line`].
/// `examples/client.rs` is a whole program.
///
/// ```
/// use parlor_core::engine::killer_word::request::Solve;
/// use parlor_core::wire::{Client, ClientError, Line};
/// use parlor_core::{Word, killer_word::LetterOrder};
///
/// fn killer<L: Line>(
///     client: &mut Client<L>,
///     order: LetterOrder,
/// ) -> Result<Word, ClientError<L::Error>> {
///     Ok(client.ask(Solve(order))?.word())
/// }
/// ```
pub struct Client<L> {
    courier: Courier<L>,
    greeting: Greeting,
}

crate::arena::debug_by!(Client<L>, greeting);

impl<L: Line> Client<L> {
    /// Greets the device, which ends any search or problem that an earlier host left.
    ///
    /// `baud` sets how long it waits. Draw `session` at random, so that no answer that was meant
    /// for an earlier host is taken.
    pub fn connect(line: L, baud: u32, session: u32) -> Result<Self, ClientError<L::Error>> {
        let mut courier = Courier::new(line, baud, session);
        Ok(Self { greeting: hello(&mut courier)?, courier })
    }

    /// Greets the device again, as one that was reset needs.
    pub fn greet(&mut self) -> Result<(), ClientError<L::Error>> {
        self.greeting = hello(&mut self.courier)?;
        Ok(())
    }

    /// What the device said of itself.
    pub const fn greeting(&self) -> &Greeting {
        &self.greeting
    }

    /// The line, for example to open it again.
    pub const fn line_mut(&mut self) -> &mut L {
        &mut self.courier.line
    }

    /// One request and its reply, as [`Engine::handle`](crate::engine::Engine::handle) gives it.
    ///
    /// After an error of the line, or silence, it is not known whether the request ran: call
    /// [`Self::greet`] before the next.
    pub fn exchange(&mut self, request: &Request) -> Result<Reply, ClientError<L::Error>> {
        if let Some(game) = request.game().filter(|_| !self.greeting.games.serves(request)) {
            return Err(ClientError::AbsentGame(game));
        }
        self.courier.deliver(Kind::Request, request, self.greeting.max_message).map_err(|error| {
            match error {
                // No value of these types is malformed, so the request itself is unknown.
                ClientError::Rejected(Rejection::Malformed) => {
                    ClientError::AbsentRequest { game: request.game(), name: request.name() }
                }
                error => error,
            }
        })
    }

    /// A game's request and its reply, however many slices that takes.
    ///
    /// To show progress or to cancel, call [`Self::exchange`] and send `Continue` yourself.
    pub fn ask<R: GameRequest>(&mut self, request: R) -> Result<R::Reply, ClientError<L::Error>> {
        let mut request = request.into();
        loop {
            match self.exchange(&request)? {
                Reply::Working(_) => request = Request::Continue,
                Reply::Refused(fault) => return Err(ClientError::Refused(fault)),
                reply => return R::reply(reply).ok_or(ClientError::Unintelligible),
            }
        }
    }
}

fn hello<L: Line>(courier: &mut Courier<L>) -> Result<Greeting, ClientError<L::Error>> {
    let greeting: Greeting = courier.deliver(Kind::Hello, &(), 0)?;
    match greeting.version {
        VERSION => Ok(greeting),
        other => Err(ClientError::Version(other)),
    }
}
