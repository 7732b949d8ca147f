//! Which games an engine has, and all the code that is written once for each game.
//!
//! Wherever that code reaches into a game, it first asks in a `const` block whether the game is
//! linked. The compiler drops a branch behind a false constant, and with it the game and its codec.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Game, Request};

/// The games that a program links. See [`Engine::only`](super::Engine::only).
pub trait Games {
    /// The games, in any order.
    const LIST: &'static [Game];
    /// Whether it has each game's requests for solving, which `parlor solve` and `hint` send.
    const SOLVES: bool = true;
    /// Whether it has the [`table`](super::table) requests, which `parlor play` sends.
    const PLAYS: bool = true;
}

/// Every game.
#[derive(Debug)]
pub enum AllGames {}

impl Games for AllGames {
    const LIST: &'static [Game] = Game::ALL;
}

/// Whether a program with the games `G` can solve the game of this number.
pub(super) const fn solves<G: Games>(number: u32) -> bool {
    G::SOLVES && GameSet::of(G::LIST).has(number)
}

/// Whether it can hold that game in play.
pub(super) const fn plays<G: Games>(number: u32) -> bool {
    G::PLAYS && GameSet::of(G::LIST).has(number)
}

/// Whether it has the messages of this number.
pub(super) const fn links<G: Games>(number: u32) -> bool {
    const TABLE: u32 = 9;
    if GameSet::of(Game::ALL).has(number) {
        solves::<G>(number)
    } else {
        G::PLAYS || number != TABLE
    }
}

impl Serialize for Game {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_u8(*self as u8)
    }
}

impl<'de> Deserialize<'de> for Game {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let number = u8::deserialize(from)?;
        let game = Self::ALL.iter().find(|&&game| game as u8 == number);
        game.copied().ok_or_else(|| D::Error::custom("no game has this number"))
    }
}

/// Some games. Bit `n` stands for the game that is variant `n` of `Request`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub(crate) struct GameSet(u32);

impl GameSet {
    pub(crate) const fn of(mut games: &[Game]) -> Self {
        let mut bits = 0;
        while let [game, rest @ ..] = games {
            (bits, games) = (bits | 1 << *game as u32, rest);
        }
        Self(bits)
    }

    pub(crate) const fn has(self, number: u32) -> bool {
        self.0 >> number & 1 == 1
    }

    /// Whether `request` is a shared one, or for one of these games.
    pub(crate) fn serves(self, request: &Request) -> bool {
        request.game().is_none_or(|game| self.has(game as u32))
    }

    pub(super) const fn without(self, game: Game) -> Self {
        Self(self.0 & !(1 << game as u32))
    }
}

macro_rules! list {
    ($($variant:ident = $number:literal, $name:literal in $module:ident as $play:ident;)*) => {
        /// One of the games.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(feature = "defmt", derive(defmt::Format))]
        #[non_exhaustive]
        pub enum Game {$(
            #[doc = concat!("`", $name, "`")]
            $variant = $number,
        )*}

        impl Game {
            /// All of them.
            pub const ALL: &'static [Self] = &[$(Self::$variant),*];

            /// Its name on the command line.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl Request {
            /// The game that it is for, if any.
            pub(crate) const fn game(&self) -> Option<Game> {
                match self {
                    $(Self::$variant(_) => Some(Game::$variant),)*
                    Self::Table(game, _) => Some(*game),
                    _ => None,
                }
            }

            /// Its name in the reference, within its game.
            pub(crate) const fn name(&self) -> &'static str {
                match self {
                    $(Self::$variant(request) => request.name(),)*
                    Self::Reset { .. } => "Reset",
                    Self::Usage => "Usage",
                    Self::Continue => "Continue",
                    Self::Steps => "Steps",
                    Self::Table(..) => "Table",
                }
            }
        }

        $(impl From<$module::Request> for Request {
            fn from(request: $module::Request) -> Self {
                Self::$variant(request)
            }
        }

        impl GameRequest for $module::Request {
            type Reply = $module::Reply;

            fn reply(reply: Reply) -> Option<$module::Reply> {
                if let Reply::$variant(reply) = reply { Some(reply) } else { None }
            }
        }

        #[expect(private_interfaces, reason = "only the engine calls these")]
        impl table::Served for crate::$module::play::$play {
            const GAME: Game = Game::$variant;

            fn hold(game: InPlay<Self>) -> Current {
                Current::Play(Playing::$variant(game))
            }

            fn find(current: &mut Current) -> Option<&mut InPlay<Self>> {
                if let Current::Play(Playing::$variant(game)) = current { Some(game) } else { None }
            }
        })*

        /// The game that holds the memory.
        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        enum Current {
            None,
            Solve(Solving),
            Play(Playing),
        }

        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        enum Solving {
            $($variant($module::State),)*
        }

        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        enum Playing {
            $($variant(InPlay<crate::$module::play::$play>),)*
        }

        impl Current {
            /// Becomes the game that `request` opens, if it opens one.
            fn open<G: Games>(&mut self, lent: &Context, request: &Request) -> Result<(), Fault> {
                match request {
                    $(Request::$variant(own) if const { solves::<G>($number) } => {
                        open(lent, own, |game| *self = Self::Solve(Solving::$variant(game)))
                    }
                    Request::Table(Game::$variant, own) if const { plays::<G>($number) } => {
                        open(lent, own, |game| *self = Self::Play(Playing::$variant(game)))
                    })*
                    _ => Ok(()),
                }
            }

            /// Answers a request for this game, or for `Continue` goes on with the last one.
            fn answer<G: Games>(&mut self, lent: Context, request: &Request, peak: &mut u64) -> Reply {
                match (self, request) {
                    $((Self::Solve(Solving::$variant(game)), Request::$variant(_) | Request::Continue)
                        if const { solves::<G>($number) } =>
                    {
                        let own = if let Request::$variant(own) = request { Some(own) } else { None };
                        run(game, lent, own, Reply::$variant, peak)
                    }
                    (
                        Self::Play(Playing::$variant(game)),
                        Request::Table(Game::$variant, _) | Request::Continue,
                    ) if const { plays::<G>($number) } => {
                        let own = if let Request::Table(_, own) = request { Some(own) } else { None };
                        run(game, lent, own, Reply::Table, peak)
                    })*
                    _ => Reply::Refused(Fault::OutOfOrder),
                }
            }
        }
    };
}

pub(super) use list;
