//! Turns a set of chosen cards into moves.

use core::cmp::Reverse;

use crate::pseudominion::card::CardSet;
use crate::pseudominion::{CardNumber, Game};

/// The cards to play, in order, until the game is over. See [`Solver::line`](super::Solver::line).
#[derive(Clone, Debug)]
pub struct Line<'s> {
    pub(crate) game: Game<'s>,
    pub(super) chosen: &'s CardSet,
}

/// Which held card goes first: the greatest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Urgency {
    /// Only a use for turns that are left over at the end.
    Leftover {
        score: u16,
    },
    Chosen {
        draws: u16,
    },
    TurnCard,
}

impl Line<'_> {
    fn urgency(&self, number: CardNumber) -> Urgency {
        let card = self.game.cards()[number.index()];
        if card.turns > 0 {
            Urgency::TurnCard
        } else if self.chosen.contains(number.index()) {
            Urgency::Chosen { draws: card.draws }
        } else {
            Urgency::Leftover { score: card.score }
        }
    }
}

impl Iterator for Line<'_> {
    type Item = CardNumber;

    fn next(&mut self) -> Option<CardNumber> {
        let card = self.game.position().hand().min_by_key(|&card| Reverse(self.urgency(card)))?;
        self.game.play(card).ok().map(|()| card)
    }
}
