//! What the first cards of a deal come to, with their turn cards played.

use crate::pseudominion::{Card, Game};

/// The deal's first `len` cards, all drawn, with every turn card among them played.
#[derive(Clone, Copy, Default)]
pub(super) struct Prefix {
    pub len: u16,
    /// The draws that costly cards must supply for all these to be drawn.
    pub required_draws: u16,
    /// How many of the next cards come without a further draw by a costly card.
    free: u16,
    /// The turns that are left for costly cards, or `u16::MAX` if there are more.
    pub turns: u16,
    /// The score without the costly cards.
    pub score: u32,
}

/// What a card is to the search.
#[derive(Clone, Copy)]
pub(super) enum CardRole {
    Played,
    TurnCard,
    Costly(Card),
}

impl Prefix {
    pub(super) fn empty(game: &Game<'_>) -> Self {
        let position = game.position();
        let turns = position.turns().try_into().unwrap_or(u16::MAX);
        Self { free: position.drawn() as u16, turns, score: position.score(), ..Self::default() }
    }

    /// Whether the next card raises the required draws, which it does by one.
    pub(super) const fn next_needs_a_draw(self) -> bool {
        self.free == 0
    }

    /// Takes in the next card, which must exist.
    #[inline]
    pub(super) fn grow(&mut self, game: &Game<'_>) -> CardRole {
        let index = usize::from(self.len);
        let card = game.cards()[index];
        self.len += 1;
        self.required_draws += u16::from(self.next_needs_a_draw());
        self.free = self.free.saturating_sub(1);
        if game.position().has_played(index) {
            return CardRole::Played;
        }
        if card.turns == 0 {
            return CardRole::Costly(card);
        }
        self.free = self.free.saturating_add(card.draws);
        self.turns = self.turns.saturating_add(card.turns - 1);
        self.score += u32::from(card.score);
        CardRole::TurnCard
    }
}
