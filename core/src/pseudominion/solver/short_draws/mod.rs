//! The search for games whose costly cards draw none (*idle*), one or two.
//!
//! Whether a set of them can be played depends only on how many ones and twos it has in
//! each prefix of the deal. They must draw the prefix's need, and there must be enough twos
//! to get to each later turn card before the turns run out. So a *sweep* offers the cards,
//! in the order of the deal, to a table over those two counts. A cell that cannot draw the
//! next card is a finished game: it is scored, with the best idle cards, and dropped.
//!
//! A turn card that ones alone cannot get to in time is *tight*. A game may stop short of
//! it, so each tight card takes another sweep, unless a bound rules that out.
//!
//! The table keeps no history. To find the chosen cards, further sweeps leave a *trail* of
//! the last few choices in the cells' spare low bits, working back from the best cell.

mod shape;
mod table;

use super::Goal;
use super::prefix::{Prefix, Role};
use crate::arena::{Arena, Footprint};
use crate::pseudominion::Game;
use crate::pseudominion::card::CardSet;
use crate::{OutOfMemory, Progress, Search};
pub(super) use shape::Shape;
use table::{Counts, LANES, Table, Window, take_or_leave};

#[derive(Clone, Copy)]
pub(super) struct State {
    shape: Shape,
    phase: Phase,
    /// The sweep covers this many cards, and reaches every turn card among them that it draws.
    end: u16,
    /// The last tight card before `end`.
    tight: Option<u16>,
    /// The cards swept so far.
    prefix: Prefix,
    window: Window,
    /// The twos that the sweep has yet to offer.
    twos_ahead: u16,
    best: Finish,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Fresh,
    Scoring,
    Tracing,
    Done,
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

impl State {
    pub(super) fn new(shape: Shape) -> Self {
        Self {
            shape,
            phase: Phase::Fresh,
            end: shape.reach,
            tight: None,
            prefix: Prefix::default(),
            window: Window::default(),
            twos_ahead: 0,
            best: Finish::default(),
        }
    }

    pub(super) const fn footprint(&self, before: Footprint) -> Footprint {
        self.shape.footprint(before)
    }
}

pub(super) struct ShortDraws<'m> {
    game: &'m Game<'m>,
    state: State,
    /// For each card, the most ones that may be played before it is drawn.
    ones_allowed: &'m mut [u16],
    /// For each count of turns, the best score of that many idle cards of the prefix.
    idle_scores: &'m mut [i32],
    table: Table<'m>,
}

impl<'m> ShortDraws<'m> {
    pub(super) fn resume(
        mut arena: Arena<'m>,
        game: &'m Game<'m>,
        state: State,
    ) -> Result<Self, OutOfMemory> {
        let shape = state.shape;
        Ok(Self {
            game,
            state,
            ones_allowed: arena.take(shape.reach.into())?,
            idle_scores: arena.take(usize::from(shape.plays) + 1)?,
            table: Table { cells: arena.take(shape.cells())?, width: shape.width() },
        })
    }

    pub(super) const fn state(&self) -> State {
        self.state
    }

    pub(super) fn status(&self) -> Search<u32> {
        let State { shape, phase, prefix, best, .. } = &self.state;
        match phase {
            Phase::Done => Search::Done(best.score),
            _ => Search::Working(Progress::new(prefix.len.into(), shape.reach.into())),
        }
    }

    /// Does the next piece of work, and returns the steps that it took.
    pub(super) fn advance(&mut self, goal: Goal, chosen: &mut CardSet) -> u32 {
        let State { phase, prefix, end, best, .. } = self.state;
        let steps = match phase {
            Phase::Fresh => self.start_sweep(Phase::Scoring, end),
            Phase::Scoring if prefix.len < end => self.sweep_card(),
            Phase::Scoring => self.score_window() + self.start_next_sweep(goal),
            Phase::Tracing if prefix.len < best.cards => self.sweep_card(),
            Phase::Tracing => {
                self.follow_trail(chosen);
                self.start_tracing()
            }
            Phase::Done => 0,
        };
        steps as u32 + 1
    }

    fn start_sweep(&mut self, phase: Phase, end: u16) -> usize {
        let state = &mut self.state;
        (state.phase, state.end, state.tight, state.twos_ahead) = (phase, end, None, 0);
        let ones_allowed = &mut self.ones_allowed[..end.into()];
        let mut prefix = Prefix::empty(self.game);
        for (index, allowed) in (0..).zip(&mut *ones_allowed) {
            let turns = prefix.turns;
            *allowed = u16::MAX;
            match prefix.grow(self.game) {
                Role::TurnCard if prefix.need >= turns => {
                    // With `ones` among them, the need takes (need + ones) / 2 plays.
                    *allowed = 2 * (turns - 1) - prefix.need;
                    state.tight = Some(index);
                }
                Role::Costly(card) if card.draws() == 2 && index < state.best.cards => {
                    state.twos_ahead += 1;
                }
                _ => {}
            }
        }
        for index in (1..ones_allowed.len()).rev() {
            ones_allowed[index - 1] = ones_allowed[index - 1].min(ones_allowed[index]);
        }
        (state.prefix, state.window) = (Prefix::empty(self.game), Window::default());
        self.idle_scores.fill(0);
        self.table.clear();
        usize::from(end) + self.table.cells.len() / LANES
    }

    fn sweep_card(&mut self) -> usize {
        let mut steps = 0;
        if self.state.prefix.next_needs_a_draw() {
            steps += self.drop_cells_that_cannot_draw();
        }
        let State { shape, phase, prefix, window, twos_ahead, best, .. } = &mut self.state;
        let index = prefix.len;
        let role = prefix.grow(self.game);
        let ones = self.ones_allowed[usize::from(index)].min(window.corner.ones);
        window.lowest_row = prefix.need.saturating_sub(ones).div_ceil(2).max(window.lowest_row);

        let Role::Costly(card) = role else { return steps };
        if card.draws() == 0 {
            take_or_leave(self.idle_scores, 1, card.score().into());
            return steps + self.idle_scores.len() / LANES;
        }
        let mut gain = i32::from(card.score()) << shape.trail_bits;
        let mut highest_row = shape.twos;
        if *phase == Phase::Tracing {
            let age = best.cards - prefix.len;
            gain |= if age < shape.trail_bits.into() { 1 << age } else { 0 };
            // Only the rows that lead to the best cell matter.
            highest_row = best.counts.twos;
            window.lowest_row = highest_row.saturating_sub(*twos_ahead).max(window.lowest_row);
            *twos_ahead -= card.draws() / 2;
        }
        window.corner.ones += card.draws() % 2;
        window.corner.twos = (window.corner.twos + card.draws() / 2).min(highest_row);
        steps + self.table.offer(*window, card.draws(), gain) / LANES
    }

    /// Scores and drops the cells that draw exactly the present need.
    fn drop_cells_that_cannot_draw(&mut self) -> usize {
        let (need, window) = (self.state.prefix.need, self.state.window);
        let rows = window.lowest_row..window.corner.twos.min(need / 2) + 1;
        for twos in rows.clone() {
            let counts = Counts { ones: need - 2 * twos, twos };
            self.score_cell(counts);
            self.table.remove(counts);
        }
        rows.len()
    }

    fn score_window(&mut self) -> usize {
        let State { prefix, window, .. } = self.state;
        let mut steps = 0;
        for twos in window.lowest_row..=window.corner.twos {
            let most_ones = prefix.turns.saturating_sub(twos).min(window.corner.ones);
            for ones in prefix.need.saturating_sub(2 * twos)..=most_ones {
                self.score_cell(Counts { ones, twos });
                steps += 1;
            }
        }
        steps
    }

    /// Ends the game at a cell, with the turns that it leaves spent on idle cards.
    #[inline]
    fn score_cell(&mut self, counts: Counts) {
        let State { shape, phase, end, prefix, best, .. } = &mut self.state;
        if *phase == Phase::Scoring
            && let Some(turns_left) = prefix.turns.checked_sub(counts.ones + counts.twos)
            && let Some(cell) = self.table.get(counts)
        {
            let idle = self.idle_scores[usize::from(turns_left.min(shape.plays))];
            let score = prefix.score + (cell >> shape.trail_bits) + idle as u32;
            if score > best.score {
                *best = Finish { score, end: *end, cards: prefix.len, counts };
            }
        }
    }

    /// Goes on to the games that stop short of the last tight card, if they could be better.
    fn start_next_sweep(&mut self, goal: Goal) -> usize {
        let tight = self.state.tight;
        let bound_steps = usize::from(tight.unwrap_or(0)) * self.idle_scores.len() / LANES;
        if let Some(end) = tight
            && self.upper_bound(end) > self.state.best.score
        {
            return bound_steps + self.start_sweep(Phase::Scoring, end);
        }
        if goal == Goal::Line {
            return bound_steps + self.start_tracing();
        }
        self.state.phase = Phase::Done;
        bound_steps
    }

    /// The best score of the first `cards` cards, if all were held from the start.
    fn upper_bound(&mut self, cards: u16) -> u32 {
        let mut prefix = Prefix::empty(self.game);
        self.idle_scores.fill(0);
        while prefix.len < cards {
            if let Role::Costly(card) = prefix.grow(self.game) {
                take_or_leave(self.idle_scores, 1, card.score().into());
            }
        }
        let plays = prefix.turns.min(self.state.shape.plays);
        prefix.score + self.idle_scores[usize::from(plays)] as u32
    }

    fn start_tracing(&mut self) -> usize {
        if self.state.best.counts == Counts::default() {
            self.state.phase = Phase::Done;
            return 0;
        }
        self.start_sweep(Phase::Tracing, self.state.best.end)
    }

    /// Moves the choices on the best cell's trail from `best` to `chosen`.
    fn follow_trail(&mut self, chosen: &mut CardSet) {
        let State { shape, best, .. } = &mut self.state;
        let trail = self.table.get(best.counts).unwrap_or(0);
        for age in 0..best.cards.min(shape.trail_bits.into()) {
            best.cards -= 1;
            if trail >> age & 1 == 1 {
                let draws = self.game.cards()[usize::from(best.cards)].draws();
                best.counts.ones -= draws % 2;
                best.counts.twos -= draws / 2;
                chosen.insert(best.cards.into());
            }
        }
    }
}
