//! Which games an engine has, and all the code that is written once for each game.
//!
//! Wherever that code reaches into a game, it first asks [`links`] in a `const` block. The
//! compiler drops a branch behind a false constant, and with it the game and its codec.

use serde::{Deserialize, Serialize};

use super::Game;

/// The games that a program links. See [`Engine::only`](super::Engine::only).
pub trait Games {
    /// The games, in any order.
    const LIST: &'static [Game];
}

/// Every game.
#[derive(Debug)]
pub enum AllGames {}

impl Games for AllGames {
    const LIST: &'static [Game] = Game::ALL;
}

/// Whether a program with the games `G` has the messages of this number: all but another game's.
pub(super) const fn links<G: Games>(number: u32) -> bool {
    (GameSet::of(G::LIST).0 | !GameSet::of(Game::ALL).0) >> number & 1 == 1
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
    ($($variant:ident = $number:literal, $name:literal in $module:ident;)*) => {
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
        })*

        /// The game that holds the memory.
        #[allow(clippy::large_enum_variant, reason = "there is no heap")]
        enum Current {
            None,
            $($variant($module::State),)*
        }

        impl Current {
            /// Answers a game's request, or for `Continue` goes on with the last one.
            fn answer<G: Games>(
                &mut self,
                context: session::Context<'_>,
                request: &Request,
            ) -> Reply {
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
                    _ => 0,
                }
            }
        }
    };
}

pub(super) use list;
