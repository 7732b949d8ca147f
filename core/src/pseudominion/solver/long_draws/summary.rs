//! What the search needs to know of a game, worked out once.

use core::cmp::Reverse;

use bytemuck::{Pod, Zeroable};

use crate::arena::carved;
use crate::pseudominion::solver::prefix::{CardRole, Prefix};
use crate::pseudominion::{Card, Game};
use crate::sort::sort_by_key;

/// A point in a game, as told by the costly cards played so far.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Spot {
    /// Their draws, up to those that bring every card.
    pub draws: u8,
    /// Their number, or 0 once the turns can no longer run out.
    pub plays: u8,
}

/// A costly card.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct CostlyCard {
    pub score: u16,
    pub index: u16,
    /// The draws after which it is held.
    pub required_draws: u8,
    pub draws: u8,
}

/// What holds after some number of draws.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct AfterDraws {
    /// The score without the costly cards.
    pub score: u32,
    /// The turns for costly cards.
    turns: u16,
    /// The most draws of a costly card that the last draw brought.
    longest_new_draw: u16,
}

/// The sizes of a [`DealSummary`].
#[derive(Clone, Copy)]
pub(super) struct SummarySize {
    pub costly_cards: u8,
    /// The draws that bring every card.
    required_draws: u8,
    /// The most plays in any [`Spot`].
    plays: u8,
}

impl SummarySize {
    pub(super) fn of(game: &Game<'_>) -> Self {
        let costly =
            |&(index, card): &(usize, &Card)| card.turns == 0 && !game.position().has_played(index);
        let costly_cards = game.cards().iter().enumerate().filter(costly).count() as u8;
        let (mut prefix, mut plays) = (Prefix::empty(game), 0);
        while usize::from(prefix.len) < game.cards().len() {
            prefix.grow(game);
            if prefix.turns <= costly_cards.into() {
                plays = prefix.turns as u8;
            }
        }
        Self { costly_cards, required_draws: prefix.required_draws as u8, plays }
    }

    pub(super) const fn spots(self) -> usize {
        (self.required_draws as usize + 1) * (self.plays as usize + 1)
    }

    /// A different number below [`Self::spots`] for each spot.
    pub(super) const fn index(self, spot: Spot) -> usize {
        spot.draws as usize * (self.plays as usize + 1) + spot.plays as usize
    }
}

carved! {
    pub(super) struct DealSummary<'m>(size: SummarySize) {
        size: SummarySize = init(size),
        /// By falling draws, then in the order of the deal.
        pub costly_cards: &'m mut [CostlyCard] = take(size.costly_cards as usize),
        /// By draws.
        pub after_draws: &'m mut [AfterDraws] = take(size.required_draws as usize + 1),
    }
}

impl DealSummary<'_> {
    pub(super) fn fill(&mut self, game: &Game<'_>) {
        self.after_draws.fill(AfterDraws::zeroed());
        let (mut prefix, mut count) = (Prefix::empty(game), 0);
        for index in 0..game.cards().len() as u16 {
            let role = prefix.grow(game);
            let after = &mut self.after_draws[usize::from(prefix.required_draws)];
            (after.score, after.turns) = (prefix.score, prefix.turns);
            if let CardRole::Costly(card) = role {
                let draws = card.draws.min(self.size.required_draws.into());
                after.longest_new_draw = after.longest_new_draw.max(draws);
                let (score, required_draws, draws) =
                    (card.score, prefix.required_draws as u8, draws as u8);
                self.costly_cards[count] = CostlyCard { score, index, required_draws, draws };
                count += 1;
            }
        }
        sort_by_key(self.costly_cards, |card| (Reverse(card.draws), card.index));
    }

    /// Where playing `card` at `spot` leads, if it is held and a turn is left.
    #[inline]
    pub(super) fn play(&self, spot: Spot, card: CostlyCard) -> Option<Spot> {
        let turns = self.after_draws[usize::from(spot.draws)].turns;
        if spot.draws < card.required_draws || turns <= spot.plays.into() {
            return None;
        }
        let plays = spot.plays + 1;
        // What the last turn draws comes too late.
        let draws = if turns == plays.into() { 0 } else { card.draws };
        let draws = (spot.draws + draws).min(self.size.required_draws);
        let endless = self.after_draws[usize::from(draws)].turns > self.size.costly_cards.into();
        Some(Spot { draws, plays: if endless { 0 } else { plays } })
    }

    /// Whether `card`, played from `before` to `after`, draws a card that draws more.
    #[inline]
    pub(super) fn brings_stronger(&self, card: CostlyCard, before: Spot, after: Spot) -> bool {
        let new = &self.after_draws[usize::from(before.draws) + 1..=after.draws.into()];
        new.iter().any(|after| after.longest_new_draw > card.draws.into())
    }
}
