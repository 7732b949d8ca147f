//! Pseudominion, by request and reply.
//!
//! [`Request::Deal`] starts a problem, and can ask for its solution too, so that a case of the
//! contest takes one round trip.
//!
//! ```
//! use parlor_core::engine::pseudominion::{CardBatch, request::Deal};
//! use parlor_core::engine::{Engine, GameRequest};
//! use parlor_core::pseudominion::{Card, Goal};
//!
//! let cards = [Card::new(1, 1, 1), Card::new(0, 6, 0), Card::new(0, 1, 3)];
//! let cards = CardBatch::split(&cards).next().unwrap();
//! let deal = Deal { hand: 2, deck: 1, solve: Some(Goal::Score), cards };
//! # let memory = &mut [0; 1024];
//! let reply = Engine::new(memory, []).handle(&deal.into());
//! assert_eq!(Deal::reply(reply).flatten().map(|best| best.score), Some(8));
//! ```

mod cards;
mod state;

use super::Batch;
use super::ask::requests;
use super::numbered::numbered;
use crate::arena::Footprint;
use crate::pseudominion::{Card, CardNumber, Goal};
pub use cards::CardBatch;
pub(super) use state::State;

/// Part of a line of play. A move takes at most 2 bytes.
pub type Moves = Batch<CardNumber, 100>;

/// The bytes in which an engine keeps a deal of `cards` cards. A search takes
/// [`Solver::memory_needed`](crate::pseudominion::Solver::memory_needed) besides.
pub const fn memory_for_deal(cards: u16) -> u64 {
    Footprint::EMPTY.and::<Card>(cards as usize).bytes()
}

requests! {
    /// What can be asked.
    pub enum Request {
        /// Starts a new deal. It is answered with the cards that are wanted, until all have come.
        Deal {
            /// The number of cards in the hand.
            hand: u16,
            /// The number of cards in the deck.
            deck: u16,
            /// With a goal, the last cards are answered like [`Request::Solve`].
            solve: Option<Goal>,
            /// The first cards: the hand, then the deck from the top.
            cards: CardBatch,
        } = 0 -> Option<Best> {
            Reply::CardsWanted(_) => None,
            Reply::Best { score, moves, more } => Some(Best { score, moves, more }),
        }
        /// The deal's next cards.
        Cards(cards: CardBatch) = 1 -> Option<Best> {
            Reply::CardsWanted(_) => None,
            Reply::Best { score, moves, more } => Some(Best { score, moves, more }),
        }
        /// Searches the deal.
        Solve(goal: Goal) = 2 -> Best {
            Reply::Best { score, moves, more } => Best { score, moves, more },
        }
        /// More of the line just found.
        Line {
            /// The number of moves to leave out.
            skip: u16,
        } = 3 -> Best { Reply::Best { score, moves, more } => Best { score, moves, more } }
    }
}

numbered! {
    /// What can be answered.
    pub enum Reply {
        /// This many cards of the deal are still to come.
        CardsWanted(count: u16) = 0,
        /// The result of a search.
        Best {
            /// The highest score at the end of the game.
            score: u32,
            /// For [`Goal::Line`], cards to play in this order.
            moves: Moves,
            /// Whether the line goes on: see [`Request::Line`].
            more: bool,
        } = 1,
    }
}

/// The fields of [`Reply::Best`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[expect(missing_docs)]
pub struct Best {
    pub score: u32,
    pub moves: Moves,
    pub more: bool,
}
