//! How far a game can go, and so how large its table is.

use crate::pseudominion::Game;
use crate::pseudominion::solver::prefix::{CardRole, Prefix};

/// The sizes of a search.
#[derive(Clone, Copy, Default)]
pub(in crate::pseudominion::solver) struct TableSize {
    /// The cards that can be drawn with a turn left. No other card matters.
    pub(super) reach: u16,
    /// The most costly cards that can be played.
    pub(super) plays: u16,
    /// The ones within reach.
    pub(super) ones: u16,
    /// The most twos that can be played.
    pub(super) twos: u16,
    /// The low bits of a cell that no sum of scores needs: at least 5.
    pub(super) trail_bits: u8,
}

impl TableSize {
    /// A size that no game of `cards` cards exceeds in memory.
    pub const fn largest(cards: u16) -> Self {
        Self { reach: cards, plays: cards, ones: cards.div_ceil(2), twos: cards / 2, trail_bits: 0 }
    }

    /// `None` if a costly card within reach has a long draw.
    pub fn of(game: &Game<'_>) -> Option<Self> {
        let mut prefix = Prefix::empty(game);
        let (mut idle, mut ones, mut twos, mut scores) = (0, 0, 0, 0);
        // The ones that must be played because no two is held, even if every two is chosen.
        let mut forced_ones = 0;
        while usize::from(prefix.len) < game.cards().len() {
            let required_draws = prefix.required_draws + u16::from(prefix.next_needs_a_draw());
            forced_ones = required_draws.saturating_sub(2 * twos).max(forced_ones);
            if forced_ones > ones || (required_draws + forced_ones).div_ceil(2) >= prefix.turns {
                break;
            }
            if let CardRole::Costly(card) = prefix.grow(game) {
                scores += u32::from(card.score);
                match card.draws {
                    0 => idle += 1,
                    1 => ones += 1,
                    2 => twos += 1,
                    _ => return None,
                }
            }
        }
        let plays = prefix.turns.min(idle + ones + twos);
        let trail_bits = scores.leading_zeros() as u8 - 1;
        Some(Self { reach: prefix.len, plays, ones, twos: twos.min(plays), trail_bits })
    }

    pub(super) const fn width(self) -> usize {
        self.ones as usize + 1
    }

    pub(super) const fn cells(self) -> usize {
        self.width() * (self.twos as usize + 1)
    }
}
