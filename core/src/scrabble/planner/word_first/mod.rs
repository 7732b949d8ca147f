//! Plays a very dense graph one move at a time, searching from the words and not from the board.
//!
//! Where a node has dozens of neighbours, almost any word can be spelt somewhere with one new
//! tile, so nothing needs planning. For each move, the words are taken in the order of the
//! [`agenda`], the [`finder`] looks for each one's best walk on the whole [`network`], and the
//! best of those is played. What its new tile is worth to later moves comes from [`bonuses`].

mod agenda;
mod bonuses;
mod finder;
mod network;

use arrayvec::ArrayVec;
use bytemuck::{Pod, Zeroable};

use super::tuning::{Tuning, WordFirstTuning};
use super::{Dimensions, KINDS, LONGEST, Points, Symbol, vocabulary};
use crate::arena::carved;
use crate::scrabble::position::Position;
use crate::scrabble::{Board, Move, Placement, Rack};
use crate::{Progress, Search};
use agenda::Agenda;
use finder::{Finder, Stop, Terms, WIDEST};
use network::Network;

/// The agenda is put in order again about this often in a game.
const REVIEWS: u32 = 32;
/// With few steps, reviews are so far apart that they take about one step in this many.
const STEPS_PER_REVIEWING: u64 = 5;
/// The narrowest search. It runs even when the effort is spent, so that the game goes on.
const LEAST_WIDTH: i32 = 8;
/// After so many words without a walk, a move may lay one more tile.
const TRIES_PER_TILE: u32 = 200;
/// Once a move's steps are spent, each word without a walk counts as this many.
const MISSES_WHEN_LATE: u8 = 16;
/// More words than this for one move gain nothing, so a small game ends early.
const MOST_TRIES: u32 = 3000;

/// The search for one move.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Turn {
    /// The count of steps at which the best move so far is played.
    last_step: u64,
    /// Their rack is all zeros between two moves.
    terms: Terms,
    /// The best move so far: its walk of `len` stops, and its gain less its word's price.
    walk: [Stop; LONGEST],
    len: u32,
    gain: Points,
    /// The best move's place among the words that were tried.
    winner: u32,
    tries: u32,
    is_over: u32,
    /// The number of filled nodes at which the agenda is next put in order.
    next_review: u32,
}

impl Turn {
    fn new_tiles(&self) -> impl Iterator<Item = &Stop> {
        self.walk[..self.len as usize].iter().filter(|stop| stop.laid != Symbol::NONE)
    }
}

carved! {
    pub(super) struct WordFirst<'m>(sizes: Dimensions; steps: &'m mut u64) {
        sizes: Dimensions = init(sizes),
        /// 0 until the board and the words are read.
        steps: &'m mut u64 = init(steps),
        network: Network<'m> = carve(sizes),
        agenda: Agenda<'m> = carve(sizes),
        finder: Finder<'m> = carve(sizes),
        turn: &'m mut Turn = take_one(),
        tuning: &'m mut WordFirstTuning = take_one(),
    }
}

impl WordFirst<'_> {
    /// Looks for a move for the position's rack, until it is time to pause.
    pub(super) fn think(&mut self, position: &Position<'_>) -> Search<()> {
        if *self.steps == 0 {
            (*self.tuning, *self.turn) = (Tuning::of(self.sizes.kind).word_first, Turn::zeroed());
            *self.steps += self.network.survey(position.board);
            *self.steps += self.agenda.read(vocabulary::unplayed(position, self.sizes.words));
            self.finder.start();
        }
        let Some(rack) = position.rack.filter(|rack| !rack.tiles().is_empty()) else {
            return Search::Done(());
        };
        if rack.counts() != self.turn.terms.rack {
            self.close_turn(position.board);
            self.open_turn(position, rack);
        }
        while self.turn.is_over == 0 {
            self.try_next_word();
            if *self.steps >= position.pause {
                return Search::Working(Progress::new(
                    self.network.census.filled,
                    self.sizes.nodes,
                ));
            }
        }
        Search::Done(())
    }

    /// Takes note of the last move, if it was made.
    fn close_turn(&mut self, board: &Board<'_>) {
        for stop in self.turn.new_tiles() {
            if board.tile(self.network.node(stop.site)).is_some() {
                *self.steps += self.network.put(board, stop.site, stop.laid);
            }
        }
        *self.steps += self.agenda.put_back();
    }

    fn open_turn(&mut self, position: &Position<'_>, rack: &Rack) {
        let (nodes, filled, tuning) = (self.sizes.nodes, self.network.census.filled, &*self.tuning);
        // A bag that outlasts its size was misjudged, and may well fill the board.
        let left = if position.tiles > filled { nodes.min(position.tiles) } else { nodes } - filled;
        let share = position.deadline.saturating_sub(*self.steps) / u64::from(left.max(1));
        let work = share.min(1 << 32) * 16 / u64::from(self.network.mean_degree() + 16);
        let mut next_review = self.turn.next_review;
        if filled >= next_review {
            let steps = self.agenda.review(&self.network, left, tuning);
            // The board changes fastest at the start, and the prices at the end.
            let wanted = (nodes / REVIEWS).min(filled.min(left) / 2).max(Rack::SIZE as u32);
            let affordable =
                (STEPS_PER_REVIEWING * steps / share.max(1)).min(u64::from(filled + 100));
            next_review = filled + wanted.max(affordable as u32);
            *self.steps += steps;
        }
        let terms = Terms {
            bonuses: bonuses::for_move(&self.network, &self.agenda.tally.demand, left, tuning),
            width: tuning.width.of(work.isqrt() as i32).clamp(LEAST_WIDTH, WIDEST as i32) as u32,
            hope: tuning.hope,
            rack: rack.counts(),
            most_tiles: 1,
        };
        let (last_step, is_over) = (self.steps.saturating_add(share), (filled == nodes).into());
        *self.steps += 100;
        *self.turn = Turn { last_step, terms, is_over, next_review, ..Turn::zeroed() };
    }

    fn try_next_word(&mut self) {
        let turn = &mut *self.turn;
        let has_move = turn.len > 0;
        let is_enough = *self.steps >= turn.last_step || turn.tries >= MOST_TRIES;
        let misses = if is_enough { MISSES_WHEN_LATE } else { 1 };
        let word = if has_move && is_enough { None } else { self.agenda.take(misses, self.tuning) };
        let Some(word) = word else {
            turn.is_over = 1;
            return;
        };
        if !has_move {
            let more = turn.tries * u32::from(misses) / TRIES_PER_TILE;
            turn.terms.most_tiles = (1 + more).min(LONGEST as u32) as u8;
        }
        let price = self.agenda.price(word, self.tuning);
        let bar = if has_move { turn.gain + price } else { Points::MIN };
        if let Some(gain) =
            self.finder.best(&self.network, &turn.terms, word.letters, bar, &mut turn.walk)
        {
            (turn.len, turn.gain, turn.winner) =
                (word.letters.len() as u32, gain - price, turn.tries);
        }
        turn.tries += 1;
        *self.steps += self.finder.take_steps();
    }

    /// The move that thinking has found, which must then be played. `None` means that no word
    /// fits.
    pub(super) fn next_move(&mut self) -> Option<Move> {
        if core::mem::take(&mut self.turn.terms.rack) == [0; KINDS] || self.turn.len == 0 {
            return None;
        }
        let (word, node) = (self.agenda.play(self.turn.winner).letters, |stop: &Stop| {
            self.network.node(stop.site)
        });
        let placement = |stop: &Stop| Some(Placement::new(node(stop), stop.laid.tile()?));
        let placements: ArrayVec<_, LONGEST> =
            self.turn.new_tiles().filter_map(placement).collect();
        Move::new(&placements, &self.turn.walk.each_ref().map(node)[..word.len()], word.word()?)
            .ok()
    }
}
