//! Any game in [`play`], by request and reply. Each request is one call to its [`play::Table`].
//!
//! ```
//! use parlor_core::engine::table::request::{Hint, Open, Start};
//! use parlor_core::engine::{Engine, GameRequest};
//! use parlor_core::pseudominion::play::{Pseudominion, Settings};
//!
//! let mut engine = Engine::new(vec![0; 8192], []);
//! engine.handle(&Open::<Pseudominion>::new(None).into());
//! engine.handle(&Start::<Pseudominion>::new(&Settings::deal(1), 0).into());
//! let reply = engine.handle(&Hint::<Pseudominion>::new().into());
//! let (card, _turn) = Hint::<Pseudominion>::reply(reply).unwrap()?;
//!
//! // Buttons can go on with the same game.
//! engine.table::<Pseudominion>().unwrap().play(&card)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::in_play::InPlay;
use super::{Current, Game, ImageBatch, WordSource};
use crate::play::{self, Turn};

/// A game that an engine can hold in play: any of the five.
#[expect(private_interfaces, reason = "only the engine's list of games implements it")]
pub trait Served: play::Game {
    /// What messages call it.
    const GAME: Game;

    #[doc(hidden)]
    fn hold(game: InPlay<Self>) -> Current;

    #[doc(hidden)]
    fn find(current: &mut Current) -> Option<&mut InPlay<Self>>;
}

/// What can be asked: [`Request::Open`], the image if it is uploaded, and then any number of games.
/// Those two are answered by [`Reply::Ready`] or [`Reply::NoDictionary`], and the others by
/// [`Reply::Done`] or [`Reply::Error`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Request {
    /// Sets up an empty table, with words if the game has any.
    Open(Option<WordSource>),
    /// The next bytes of the image.
    Image(ImageBatch),
    /// Starts a game with these `Settings` and this seed.
    Start(Packed, u64),
    /// Makes a person's `Move`.
    Play(Packed),
    /// Has the machine make one `Move`, and gives it.
    Think,
    /// Gives the solver's `Move` in the person's place, and does not make it.
    Hint,
    /// Gives the `View` of this `Part`.
    View(Packed),
    /// Takes back a person's last move, and the machine's after it.
    Undo,
}

/// What can be answered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Reply {
    /// Go on.
    Ready,
    /// The flash holds no image with that digest, or what was uploaded is no sound image.
    NoDictionary,
    /// Who moves next, and what the request gives, if anything.
    Done(Turn, Packed),
    /// Nothing has changed, because of this `Error`.
    Error(Packed),
}

/// The bytes of a value of one of the game's own types. If they are no such value, the request is
/// refused as out of range.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[serde(transparent)]
pub struct Packed(heapless::Vec<u8, { Self::BYTES }, u8>);

impl Packed {
    /// A message, less its tags, a seed and this length.
    const BYTES: usize = 224;

    pub(super) const EMPTY: Self = Self(heapless::Vec::new());

    fn of(value: &impl Serialize) -> Self {
        let mut packed = Self::EMPTY;
        packed.set(value);
        packed
    }

    /// Each game's types fit, so nothing is ever left out.
    pub(super) fn set(&mut self, value: &impl Serialize) {
        let len = play::put::<()>(value, self.room()).unwrap_or(0);
        self.0.truncate(len);
    }

    #[inline(never)]
    fn room(&mut self) -> &mut [u8] {
        self.0.resize(Self::BYTES, 0).ok();
        &mut self.0
    }

    pub(super) fn get<T: DeserializeOwned>(&self) -> Option<T> {
        let (value, rest) = postcard::take_from_bytes(&self.0).ok()?;
        rest.is_empty().then_some(value)
    }
}

/// Each [`Request`] as a type of its own, which names the type of its reply.
pub mod request {
    use core::marker::PhantomData;

    use super::{Packed, Reply, Request, Served};
    use crate::engine::{self, GameRequest, ImageBatch, NoDictionary, WordSource};
    use crate::play::{self, Turn};

    macro_rules! typed {
        ($($name:ident($($part:ident: $part_type:ty),*) $(= $fields:tt)? -> $reply:ty, by $read:ident;)*) => {$(
            #[doc = concat!("[`Request::", stringify!($name), "`], for the game `G`.")]
            #[derive(Debug)]
            pub struct $name<G>(Request, PhantomData<G>);

            impl<G: Served> $name<G> {
                /// The request with these values.
                #[allow(clippy::new_without_default, reason = "only some have no values")]
                pub fn new($($part: $part_type),*) -> Self {
                    Self(Request::$name $($fields)?, PhantomData)
                }
            }

            impl<G: Served> From<$name<G>> for engine::Request {
                fn from(request: $name<G>) -> Self {
                    Self::Table(G::GAME, request.0)
                }
            }

            impl<G: Served> GameRequest for $name<G> {
                type Reply = $reply;

                fn reply(reply: engine::Reply) -> Option<$reply> {
                    if let engine::Reply::Table(reply) = reply { $read(&reply) } else { None }
                }
            }
        )*};
    }

    /// What a request gives and the turn after it, or why nothing has changed.
    pub type Done<T, G> = play::Result<(T, Turn), G>;

    typed! {
        Open(words: Option<WordSource>) = (words) -> Result<(), NoDictionary>, by ready;
        Image(bytes: ImageBatch) = (bytes) -> Result<(), NoDictionary>, by ready;
        Start(settings: &G::Settings, seed: u64) = (Packed::of(settings), seed) -> Done<(), G>, by done;
        Play(made: &G::Move) = (Packed::of(made)) -> Done<(), G>, by done;
        Think() -> Done<G::Move, G>, by done;
        Hint() -> Done<G::Move, G>, by done;
        View(part: &G::Part) = (Packed::of(part)) -> Done<G::View, G>, by done;
        Undo() -> Done<(), G>, by done;
    }

    const fn ready(reply: &Reply) -> Option<Result<(), NoDictionary>> {
        match reply {
            Reply::Ready => Some(Ok(())),
            Reply::NoDictionary => Some(Err(NoDictionary)),
            _ => None,
        }
    }

    fn done<T: play::Value, E: play::Value>(reply: &Reply) -> Option<Result<(T, Turn), E>> {
        match reply {
            Reply::Done(turn, result) => Some(Ok((result.get()?, *turn))),
            Reply::Error(error) => error.get().map(Err),
            _ => None,
        }
    }
}
