//! Which games an engine has, and all the code that is written once for each game.
//!
//! Wherever that code reaches into a game, it first asks [`links`] in a `const` block. The
//! compiler drops a branch behind a false constant, and with it the game and its codec.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::Game;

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

/// Whether a program with the games `G` has the messages of this number.
pub(super) const fn links<G: Games>(number: u32) -> bool {
    const TABLE: u32 = 9;
    if GameSet::of(Game::ALL).0 >> number & 1 == 1 {
        G::SOLVES && GameSet::of(G::LIST).0 >> number & 1 == 1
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

    pub(crate) const fn contains(self, game: Game) -> bool {
        self.0 & 1 << game as u32 != 0
    }

    pub(super) const fn without(self, game: Game) -> Self {
        Self(self.0 & !(1 << game as u32))
    }
}

macro_rules! list {
    ($($variant:ident = $number:literal, $name:literal in $module:ident as $play:ty;)*) => {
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

            /// The least memory for its table.
            const fn table_bytes(self) -> usize {
                match self {
                    $(Self::$variant => <$play as play::Game>::MEMORY_BYTES,)*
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

        impl table::Served for $play {
            const GAME: Game = Game::$variant;
        }

        impl in_play::Listed for $play {
            fn find(any: &mut AnyTable) -> Option<&mut play::State<Self>> {
                if let AnyTable::$variant(state) = any { Some(state) } else { None }
            }
        })*

        /// The state of a game in play.
        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        enum AnyTable {
            $($variant(play::State<$play>),)*
        }

        impl AnyTable {
            const fn empty(game: Game) -> Self {
                match game {
                    $(Game::$variant => Self::$variant(play::State::Empty),)*
                }
            }

            fn answer<G: Games>(&mut self, call: in_play::Call<'_>) -> in_play::Answer {
                match self {
                    $(Self::$variant(state)
                        if const { GameSet::of(G::LIST).contains(Game::$variant) } =>
                    {
                        call.make(state)
                    })*
                    _ => Err(Fault::AbsentGame),
                }
            }
        }

        /// The game that holds the memory.
        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        enum Current {
            None,
            InPlay(in_play::InPlay),
            $($variant($module::State),)*
        }

        impl Current {
            /// Answers a game's request, or for `Continue` goes on with the last one.
            fn answer<G: Games>(
                &mut self,
                context: session::Context<'_>,
                request: &Request,
            ) -> Reply {
                if const { G::PLAYS } && self.is_for_table(request) {
                    return session::reply(self.at_table::<G>(context, request), Reply::Table);
                }
                $(if const { games::links::<G>($number) } {
                    let own = if let Request::$variant(own) = request { Some(own) } else { None };
                    if let Some(own) = own.filter(|_| !matches!(self, Self::$variant(_))) {
                        if let Err(fault) = <$module::State as Session>::admit(&context, own) {
                            return Reply::Refused(fault);
                        }
                        self.begin(Self::$variant);
                    }
                    if let Self::$variant(game) = self
                        && (own.is_some() || matches!(request, Request::Continue))
                    {
                        return session::run(game, context, own, Reply::$variant);
                    }
                })*
                Reply::Refused(Fault::OutOfOrder)
            }

            // Never inlined, so that the fresh state's copy is not on the stack while it runs.
            #[inline(never)]
            fn begin<S: Default>(&mut self, variant: impl FnOnce(S) -> Self) {
                *self = variant(S::default());
            }

            fn memory_used<G: Games>(&self) -> u64 {
                match self {
                    $(Self::$variant(game) if const { games::links::<G>($number) } => {
                        game.memory_used()
                    })*
                    Self::InPlay(table) => table.memory_used(),
                    _ => 0,
                }
            }
        }
    };
}

pub(super) use list;
