//! The core's Pseudominion, as calls on a link.

use parlor_core::engine::pseudominion::{self as engine, CardBatch, memory_for_deal, request};
use parlor_core::pseudominion::{CardNumber, Game, Goal, MAX_CARDS, Solver};

use super::format::Case;
use crate::link::{Link, unexpected};
use crate::status::{Failure, Result};

/// Enough for any deal without a long draw.
const SHORT_DRAW_MEMORY: u64 =
    memory_for_deal(MAX_CARDS as u16) + Solver::memory_for_any_short_draws(MAX_CARDS as u16);
/// Far more than the hardest known deal takes. Pages that are not touched cost nothing.
const LONG_DRAW_MEMORY: u64 = 256 << 20;

/// The highest score at the end of a game.
pub struct Best {
    pub score: u32,
    /// Cards to play for it; none for [`Goal::Score`].
    pub line: Vec<CardNumber>,
}

/// Deals one case after another.
pub struct Client<'l> {
    link: &'l mut Link,
    /// Asking for memory costs a round trip, so it is done only when a case wants more.
    memory_asked: u64,
    memory_given: u64,
}

impl<'l> Client<'l> {
    pub fn new(link: &'l mut Link) -> Self {
        Self { link, memory_asked: 0, memory_given: 0 }
    }

    /// Starts a game of `case`, and solves it.
    pub fn solve(&mut self, case: &Case, goal: Goal) -> Result<Best> {
        let mut part = self.deal(case, goal)?;
        let mut line = part.moves.to_vec();
        while part.more {
            if part.moves.is_empty() || line.len() >= MAX_CARDS {
                return Err(unexpected(part));
            }
            part = self.link.ask(request::Line { skip: line.len() as u16 })?;
            line.extend_from_slice(&part.moves);
        }
        Ok(Best { score: part.score, line })
    }

    /// Sends the cards, and returns the reply to the last of them.
    fn deal(&mut self, case: &Case, goal: Goal) -> Result<engine::Best> {
        let cards = case.cards();
        let long_draws = cards.iter().any(|card| card.has_long_draw());
        let wanted = if long_draws { LONG_DRAW_MEMORY } else { SHORT_DRAW_MEMORY };
        if wanted > self.memory_asked {
            (self.memory_asked, self.memory_given) = (wanted, self.link.begin(wanted)?);
        }
        let (hand, deck) = (case.hand.len() as u16, case.deck.len() as u16);
        let deal_bytes = memory_for_deal(hand + deck);
        if deal_bytes > self.memory_given {
            // An engine that cannot hold the cards cannot tell what their search needs.
            let game = Game::new(&cards, hand.into()).map_err(Failure::bad_input)?;
            let needed = deal_bytes + Solver::memory_needed(&game);
            return Err(self.link.out_of_memory(needed, self.memory_given));
        }
        let mut batches = CardBatch::split(&cards);
        let cards = batches.next().unwrap_or_default();
        self.link.forget_requests();
        let mut reply = self.link.ask(request::Deal { hand, deck, solve: Some(goal), cards })?;
        for batch in batches {
            reply = self.link.ask(request::Cards(batch))?;
        }
        reply.ok_or_else(|| unexpected("more cards wanted"))
    }
}
