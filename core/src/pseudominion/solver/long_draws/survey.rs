//! What the search needs to know of a game, worked out once.

use core::cmp::Reverse;

use bytemuck::{Pod, Zeroable};

use crate::OutOfMemory;
use crate::arena::{Arena, Footprint};
use crate::pseudominion::solver::prefix::{Prefix, Role};
use crate::pseudominion::{Card, Game};
use crate::sort::sort_by_key;

/// A point in a game, as told by the costly cards played so far.
#[derive(Clone, Copy, PartialEq, Eq, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Spot {
    /// Their draws, up to the deal's whole need.
    pub draws: u8,
    /// Their number, or 0 once the turns can no longer run out.
    pub plays: u8,
}

/// A costly card.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Candidate {
    pub score: u16,
    pub index: u8,
    /// The draws after which it is held.
    pub need: u8,
    pub draws: u8,
    /// How many candidates draw more than it does.
    pub stronger: u8,
}

/// What holds after some number of draws.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(super) struct Stage {
    /// The score without the costly cards.
    pub score: u32,
    /// The turns for costly cards.
    turns: u16,
    /// The most draws of a candidate that the last draw brought.
    longest_new_draw: u16,
}

/// The sizes of a [`Survey`].
#[derive(Clone, Copy)]
pub(super) struct Shape {
    pub candidates: u8,
    /// The draws that bring every card.
    need: u8,
    /// The most plays in any [`Spot`].
    plays: u8,
}

impl Shape {
    pub(super) fn of(game: &Game<'_>) -> Self {
        let costly = |&(index, card): &(usize, &Card)| {
            card.turns() == 0 && !game.position().has_played(index)
        };
        let candidates = game.cards().iter().enumerate().filter(costly).count() as u8;
        let (mut prefix, mut plays) = (Prefix::empty(game), 0);
        while usize::from(prefix.len) < game.cards().len() {
            prefix.grow(game);
            if prefix.turns <= candidates.into() {
                plays = prefix.turns as u8;
            }
        }
        Self { candidates, need: prefix.need as u8, plays }
    }

    pub(super) const fn spots(self) -> usize {
        (self.need as usize + 1) * (self.plays as usize + 1)
    }

    /// A different number below [`Self::spots`] for each spot.
    pub(super) const fn index(self, spot: Spot) -> usize {
        spot.draws as usize * (self.plays as usize + 1) + spot.plays as usize
    }

    pub(super) const fn footprint(self, before: Footprint) -> Footprint {
        before.and::<Candidate>(self.candidates as usize).and::<Stage>(self.need as usize + 1)
    }
}

pub(super) struct Survey<'m> {
    shape: Shape,
    /// By falling draws, then in the order of the deal.
    pub candidates: &'m mut [Candidate],
    /// By draws.
    pub stages: &'m mut [Stage],
}

impl<'m> Survey<'m> {
    pub(super) fn carve(arena: &mut Arena<'m>, shape: Shape) -> Result<Self, OutOfMemory> {
        let candidates = arena.take(shape.candidates.into())?;
        Ok(Self { shape, candidates, stages: arena.take(usize::from(shape.need) + 1)? })
    }

    pub(super) fn fill(&mut self, game: &Game<'_>) {
        self.stages.fill(Stage::zeroed());
        let (mut prefix, mut count) = (Prefix::empty(game), 0);
        for index in 0..game.cards().len() as u8 {
            let role = prefix.grow(game);
            let stage = &mut self.stages[usize::from(prefix.need)];
            (stage.score, stage.turns) = (prefix.score, prefix.turns);
            if let Role::Costly(card) = role {
                let draws = card.draws().min(self.shape.need.into());
                stage.longest_new_draw = stage.longest_new_draw.max(draws);
                let (score, need, draws) = (card.score(), prefix.need as u8, draws as u8);
                self.candidates[count] = Candidate { score, index, need, draws, stronger: 0 };
                count += 1;
            }
        }
        sort_by_key(self.candidates, |card| (Reverse(card.draws), card.index));
        let mut stronger = 0;
        for equals in self.candidates.chunk_by_mut(|left, right| left.draws == right.draws) {
            for card in &mut *equals {
                card.stronger = stronger;
            }
            stronger += equals.len() as u8;
        }
    }

    /// Where playing `card` at `spot` leads, if it is held and a turn is left.
    #[inline]
    pub(super) fn play(&self, spot: Spot, card: Candidate) -> Option<Spot> {
        let turns = self.stages[usize::from(spot.draws)].turns;
        if spot.draws < card.need || turns <= spot.plays.into() {
            return None;
        }
        let plays = spot.plays + 1;
        // What the last turn draws comes too late.
        let draws = if turns == plays.into() { 0 } else { card.draws };
        let draws = (spot.draws + draws).min(self.shape.need);
        let endless = self.stages[usize::from(draws)].turns > self.shape.candidates.into();
        Some(Spot { draws, plays: if endless { 0 } else { plays } })
    }

    /// Whether `card`, played from `before` to `after`, draws a card that draws more.
    #[inline]
    pub(super) fn brings_stronger(&self, card: Candidate, before: Spot, after: Spot) -> bool {
        let new = &self.stages[usize::from(before.draws) + 1..=after.draws.into()];
        card.stronger > 0 && new.iter().any(|stage| stage.longest_new_draw > card.draws.into())
    }
}
