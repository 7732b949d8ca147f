//! The search for games whose costly cards draw none (*idle*), one or two.
//!
//! Whether a set of them can be played depends only on how many ones and twos it has in
//! each prefix of the deal. They must draw the whole prefix, and there must be enough twos
//! to get to each later turn card before the turns run out. So a *sweep* offers the cards,
//! in the order of the deal, to a table over those two counts. A cell that cannot draw the
//! next card is a finished game: it is scored, with the best idle cards, and dropped.
//!
//! A turn card that ones alone cannot get to in time is *tight*. A game may stop short of
//! it, so each tight card takes another sweep, unless a bound rules that out.
//!
//! The table keeps no history. To find the chosen cards, further sweeps leave a *trail* of
//! the last few choices in the cells' spare low bits, working back from the best cell.

mod size;
mod table;

use super::prefix::{CardRole, Prefix};
use crate::arena::{Arena, Footprint, carved};
use crate::effort::StepsLeft;
use crate::pseudominion::card::CardSet;
use crate::pseudominion::{Card, Game};
use crate::{OutOfMemory, Progress, Search};
pub(super) use size::TableSize;
use table::{CELLS_PER_STEP, Counts, Offer, Reachable, ScoreTable, take_or_leave};

/// What it costs to turn to a piece of work, however small.
const STEPS_PER_PIECE: usize = 3;

#[derive(Default)]
pub(super) struct ShortState {
    pub size: TableSize,
    wants_line: bool,
    phase: SweepPhase,
    pass: SweepPass,
    /// The sweep covers this many cards, and reaches every turn card among them that it draws.
    end: u16,
    /// The last tight card before `end`.
    tight: Option<u16>,
    /// The cards swept so far.
    prefix: Prefix,
    window: Reachable,
    /// The twos that the sweep has yet to offer.
    twos_ahead: u16,
    best: Finish,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum SweepPhase {
    #[default]
    Scoring,
    Tracing,
    Done,
}

/// The parts of a sweep, in order.
#[derive(Clone, Copy, Default)]
enum SweepPass {
    #[default]
    FindTightCards,
    NextCard,
    Offer(Offer),
    /// Scores the games that draw every card of the sweep, from the row with so many twos on.
    ScoreWindow {
        twos: u16,
    },
    /// Finds the best score of the cards before `end`, if all were held from the start.
    UpperBound {
        end: u16,
    },
}

/// A way to end the game. Tracing winds `cards` and `counts` back to nothing.
#[derive(Clone, Copy, Default)]
struct Finish {
    score: u32,
    /// The `end` of the sweep that found it.
    end: u16,
    /// The length of the prefix from which its cards are chosen.
    cards: u16,
    counts: Counts,
}

impl ShortState {
    pub(super) fn new(size: TableSize, wants_line: bool) -> Self {
        Self { size, wants_line, end: size.reach, ..Self::default() }
    }

    pub(super) const fn bytes(size: TableSize) -> u64 {
        ShortDraws::footprint(Footprint::EMPTY, size).bytes()
    }

    /// Searches until it is done or no steps are left.
    pub(super) fn run(
        &mut self,
        memory: &mut [u8],
        game: &Game<'_>,
        chosen: &mut CardSet,
        steps: &mut u32,
    ) -> Result<Search<u32>, OutOfMemory> {
        let arena = &mut Arena::new(memory, Self::bytes(self.size))?;
        let search = &mut ShortDraws::carve(arena, self.size, self)?;
        while *steps > 0 && search.state.phase != SweepPhase::Done {
            steps.spend(STEPS_PER_PIECE + search.advance(game, chosen));
        }
        Ok(match self.phase {
            SweepPhase::Done => Search::Done(self.best.score),
            _ => Search::Working(Progress::new(self.prefix.len.into(), self.size.reach.into())),
        })
    }
}

carved! {
    struct ShortDraws<'m>(size: TableSize; state: &'m mut ShortState) {
        state: &'m mut ShortState = init(state),
        /// For each card, the most ones that may be played before it is drawn.
        ones_allowed: &'m mut [u16] = take(size.reach as usize),
        /// For each count of turns, the best score of that many idle cards of the prefix.
        idle_scores: &'m mut [i32] = take(size.plays as usize + 1),
        table: ScoreTable<'m> = carve(size),
    }
}

impl ShortDraws<'_> {
    /// Does the next piece of work, and returns the steps that it took.
    fn advance(&mut self, game: &Game<'_>, chosen: &mut CardSet) -> usize {
        let ShortState { phase, pass, prefix, end, best, window, tight, .. } = *self.state;
        let tracing = phase == SweepPhase::Tracing;
        match pass {
            SweepPass::FindTightCards => return self.find_tight_cards(game),
            SweepPass::NextCard if prefix.len < if tracing { best.cards } else { end } => {
                return self.sweep_card(game);
            }
            SweepPass::Offer(offer) => return self.offer(offer),
            SweepPass::NextCard if tracing => {
                self.follow_trail(game, chosen);
                self.start_tracing();
                return self.state.size.trail_bits.into();
            }
            SweepPass::NextCard => {
                self.state.pass = SweepPass::ScoreWindow { twos: window.lowest_row }
            }
            SweepPass::ScoreWindow { twos } if twos <= window.corner.twos => {
                return self.score_row(twos);
            }
            SweepPass::ScoreWindow { .. } => match tight {
                Some(end) => return self.start_upper_bound(game, end),
                None => self.start_tracing(),
            },
            SweepPass::UpperBound { end } if prefix.len < end => {
                if let CardRole::Costly(card) = self.state.prefix.grow(game) {
                    return self.offer_as_idle(card);
                }
            }
            SweepPass::UpperBound { end } if self.upper_bound() > best.score => {
                self.start_sweep(SweepPhase::Scoring, end);
            }
            SweepPass::UpperBound { .. } => self.start_tracing(),
        }
        0
    }

    fn start_sweep(&mut self, phase: SweepPhase, end: u16) {
        (self.state.phase, self.state.pass, self.state.end) =
            (phase, SweepPass::FindTightCards, end);
    }

    fn find_tight_cards(&mut self, game: &Game<'_>) -> usize {
        let state = &mut *self.state;
        let end = state.end;
        (state.tight, state.twos_ahead) = (None, 0);
        let ones_allowed = &mut self.ones_allowed[..end.into()];
        let mut prefix = Prefix::empty(game);
        for (index, allowed) in (0..).zip(&mut *ones_allowed) {
            let turns = prefix.turns;
            *allowed = u16::MAX;
            match prefix.grow(game) {
                CardRole::TurnCard if prefix.required_draws >= turns => {
                    // With `ones` among them, the draws take (required_draws + ones) / 2 plays.
                    *allowed = 2 * (turns - 1) - prefix.required_draws;
                    state.tight = Some(index);
                }
                CardRole::Costly(card) if card.draws == 2 && index < state.best.cards => {
                    state.twos_ahead += 1;
                }
                _ => {}
            }
        }
        for index in (1..ones_allowed.len()).rev() {
            ones_allowed[index - 1] = ones_allowed[index - 1].min(ones_allowed[index]);
        }
        (state.prefix, state.window) = (Prefix::empty(game), Reachable::default());
        self.idle_scores.fill(0);
        self.table.clear();
        state.pass = SweepPass::NextCard;
        end.into()
    }

    fn sweep_card(&mut self, game: &Game<'_>) -> usize {
        let mut steps = 0;
        if self.state.prefix.next_needs_a_draw() {
            steps += self.drop_cells_that_cannot_draw();
        }
        let ShortState { size, phase, prefix, window, twos_ahead, best, .. } = &mut *self.state;
        let index = prefix.len;
        let role = prefix.grow(game);
        let ones = self.ones_allowed[usize::from(index)].min(window.corner.ones);
        window.lowest_row =
            prefix.required_draws.saturating_sub(ones).div_ceil(2).max(window.lowest_row);

        let CardRole::Costly(card) = role else { return steps };
        if card.draws == 0 {
            return steps + self.offer_as_idle(card);
        }
        let mut gain = i32::from(card.score) << size.trail_bits;
        let mut highest_row = size.twos;
        if *phase == SweepPhase::Tracing {
            let age = best.cards - prefix.len;
            gain |= if age < size.trail_bits.into() { 1 << age } else { 0 };
            // Only the rows that lead to the best cell matter.
            highest_row = best.counts.twos;
            window.lowest_row = highest_row.saturating_sub(*twos_ahead).max(window.lowest_row);
            *twos_ahead -= card.draws / 2;
        }
        window.corner.ones += card.draws % 2;
        if card.draws == 2 && window.corner.twos < highest_row {
            window.corner.twos += 1;
            steps += self.table.clear_row(window.corner.twos) / (2 * CELLS_PER_STEP);
        }
        let offer = self.table.offer(*window, card.draws, gain);
        steps + self.offer(offer)
    }

    fn offer(&mut self, mut offer: Offer) -> usize {
        let cells = self.table.apply(&mut offer);
        self.state.pass =
            if offer.is_through() { SweepPass::NextCard } else { SweepPass::Offer(offer) };
        STEPS_PER_PIECE + cells / CELLS_PER_STEP
    }

    fn offer_as_idle(&mut self, card: Card) -> usize {
        take_or_leave(self.idle_scores, 1, card.score.into());
        STEPS_PER_PIECE + self.idle_scores.len() / CELLS_PER_STEP
    }

    /// Scores and drops the cells that draw no more than is required so far.
    fn drop_cells_that_cannot_draw(&mut self) -> usize {
        let (required_draws, window) = (self.state.prefix.required_draws, self.state.window);
        let rows = window.lowest_row..window.corner.twos.min(required_draws / 2) + 1;
        for twos in rows.clone() {
            let counts = Counts { ones: required_draws - 2 * twos, twos };
            self.score_cell(counts);
            self.table.remove(counts);
        }
        rows.len()
    }

    fn score_row(&mut self, twos: u16) -> usize {
        let ShortState { prefix, window, .. } = *self.state;
        let most_ones = prefix.turns.saturating_sub(twos).min(window.corner.ones);
        let row = prefix.required_draws.saturating_sub(2 * twos)..most_ones + 1;
        for ones in row.clone() {
            self.score_cell(Counts { ones, twos });
        }
        self.state.pass = SweepPass::ScoreWindow { twos: twos + 1 };
        row.len()
    }

    /// Ends the game at a cell, with the turns that it leaves spent on idle cards.
    #[inline]
    fn score_cell(&mut self, counts: Counts) {
        let ShortState { size, phase, end, prefix, best, .. } = &mut *self.state;
        if *phase == SweepPhase::Scoring
            && let Some(turns_left) = prefix.turns.checked_sub(counts.ones + counts.twos)
            && let Some(cell) = self.table.get(counts)
        {
            let idle = self.idle_scores[usize::from(turns_left.min(size.plays))];
            let score = prefix.score + (cell >> size.trail_bits) + idle as u32;
            if score > best.score {
                *best = Finish { score, end: *end, cards: prefix.len, counts };
            }
        }
    }

    /// Begins to see if the games that stop short of the tight card at `end` could be better.
    fn start_upper_bound(&mut self, game: &Game<'_>, end: u16) -> usize {
        (self.state.prefix, self.state.pass) = (Prefix::empty(game), SweepPass::UpperBound { end });
        self.idle_scores.fill(0);
        self.idle_scores.len() / CELLS_PER_STEP
    }

    fn upper_bound(&self) -> u32 {
        let ShortState { prefix, size, .. } = *self.state;
        prefix.score + self.idle_scores[usize::from(prefix.turns.min(size.plays))] as u32
    }

    fn start_tracing(&mut self) {
        let is_due = self.state.wants_line && self.state.best.counts != Counts::default();
        let phase = if is_due { SweepPhase::Tracing } else { SweepPhase::Done };
        self.start_sweep(phase, self.state.best.end);
    }

    /// Moves the choices on the best cell's trail from `best` to `chosen`.
    fn follow_trail(&mut self, game: &Game<'_>, chosen: &mut CardSet) {
        let ShortState { size, best, .. } = &mut *self.state;
        let trail = self.table.get(best.counts).unwrap_or(0);
        for age in 0..best.cards.min(size.trail_bits.into()) {
            best.cards -= 1;
            if trail >> age & 1 == 1 {
                let draws = game.cards()[usize::from(best.cards)].draws;
                best.counts.ones -= draws % 2;
                best.counts.twos -= draws / 2;
                chosen.insert(best.cards.into());
            }
        }
    }
}
