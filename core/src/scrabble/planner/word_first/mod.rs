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
use super::{Dimensions, KINDS, Points, Symbol, vocabulary};
use crate::arena::carved;
use crate::scrabble::position::Position;
use crate::scrabble::{Board, Dictionary, Move, Node, Placement, Rack};
use crate::{Progress, Search};
use agenda::Agenda;
use bonuses::Bonuses;
use finder::{Finder, Found, Terms, WIDEST};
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
    terms: Terms,
    /// The best move so far, and its gain less its word's price.
    best: Found,
    gain: Points,
    /// The best move's place among the words that were tried.
    winner: u32,
    tries: u32,
    /// The rack that it is for. All zeros between two moves.
    rack: [u8; KINDS],
    is_over: u8,
    padding: [u8; 4],
}

carved! {
    pub(super) struct WordFirst<'m>(sizes: Dimensions; tiles: u32, steps: u64) {
        sizes: Dimensions = init(sizes),
        /// The tiles that the bag is thought to hold, with those on the board.
        tiles: u32 = init(tiles),
        /// 0 until the board and the words are read.
        pub steps: u64 = init(steps),
        network: Network<'m> = carve(sizes),
        agenda: Agenda<'m> = carve(sizes),
        finder: Finder<'m> = carve(sizes),
        bonuses: &'m mut Bonuses = take_one(),
        turn: &'m mut Turn = take_one(),
        /// The number of filled nodes at which the agenda is next put in order.
        next_review: &'m mut u32 = take_one(),
        tuning: &'m mut WordFirstTuning = take_one(),
    }
}

impl WordFirst<'_> {
    /// Looks for a move for the position's rack until the count of steps reaches `pause`, at a pace
    /// to end the game by the `deadline`.
    pub(super) fn think(
        &mut self,
        position: &Position<'_>,
        pause: u64,
        deadline: u64,
    ) -> Search<()> {
        let &Position { board, dictionary, rack, .. } = position;
        if self.steps == 0 {
            self.start(dictionary, board);
        }
        let Some(rack) = rack else { return Search::Done(()) };
        if rack.counts() != self.turn.rack {
            self.close_turn(board);
            self.open_turn(rack, deadline);
        }
        while self.turn.is_over == 0 {
            self.try_next_word();
            if self.steps >= pause {
                return Search::Working(Progress::new(self.network.filled(), self.network.len()));
            }
        }
        Search::Done(())
    }

    fn start(&mut self, dictionary: &Dictionary<'_>, board: &Board<'_>) {
        *self.tuning = Tuning::of(self.sizes.kind).word_first;
        *self.next_review = 0;
        self.steps += self.network.survey(board);
        let words =
            vocabulary::best(|| dictionary.words(), self.sizes.words, dictionary.word_count());
        self.steps += self.agenda.read(words);
        self.finder.start();
        (*self.bonuses, *self.turn) = (Bonuses::zeroed(), Turn { is_over: 1, ..Turn::zeroed() });
    }

    /// How many more moves there can be.
    fn moves_left(&self) -> u32 {
        let (nodes, filled) = (self.network.len(), self.network.filled());
        // A bag that outlasts its size was misjudged, and may well fill the board.
        let last = if self.tiles > filled { nodes.min(self.tiles) } else { nodes };
        last - filled
    }

    /// Takes note of the last move, if it was made.
    fn close_turn(&mut self, board: &Board<'_>) {
        for (site, tile) in self.turn.best.new_tiles() {
            if board.tile(self.network.node(site)).is_some() {
                self.steps += self.network.put(board, site, tile);
                self.bonuses.note_played(tile, self.turn.terms.rack[tile]);
            }
        }
        self.steps += self.agenda.put_back();
    }

    fn open_turn(&mut self, rack: &Rack, deadline: u64) {
        let (left, tuning) = (self.moves_left(), *self.tuning);
        let share = deadline.saturating_sub(self.steps) / u64::from(left.max(1));
        let work = share.min(1 << 32) * 16 / u64::from(self.network.mean_degree() + 16);
        let width = tuning.width.of(work.isqrt() as i32).clamp(LEAST_WIDTH, WIDEST as i32);
        if self.network.filled() >= *self.next_review {
            let steps = self.agenda.review(&self.network, left, &tuning);
            let (nodes, filled) = (self.network.len(), self.network.filled());
            // The board changes fastest at the start, and the prices at the end.
            let wanted = (nodes / REVIEWS).min(filled.min(left) / 2).max(Rack::SIZE as u32);
            let affordable =
                (STEPS_PER_REVIEWING * steps / (share + 1)).min(u64::from(filled + 100));
            *self.next_review = filled + wanted.max(affordable as u32);
            self.steps += steps;
        }
        let (bonuses, rack) = (&mut *self.bonuses, rack.counts());
        let terms = Terms {
            bonuses: bonuses.for_move(&self.network, self.agenda.demand(), &rack, left, &tuning),
            rack: rack.map(u32::from),
            width: width as u32,
            most_tiles: 1,
            hope: tuning.hope,
        };
        let last_step = self.steps.saturating_add(share);
        self.steps += 100;
        let is_over = (self.network.filled() == self.network.len()).into();
        *self.turn = Turn { last_step, terms, rack, is_over, ..Turn::zeroed() };
    }

    fn try_next_word(&mut self) {
        let turn = &mut *self.turn;
        let has_move = !turn.best.walk().is_empty();
        let is_enough = self.steps >= turn.last_step || turn.tries >= MOST_TRIES;
        let misses = if is_enough { MISSES_WHEN_LATE } else { 1 };
        let word = if has_move && is_enough { None } else { self.agenda.take(misses, self.tuning) };
        let Some(word) = word else {
            turn.is_over = 1;
            return;
        };
        if !has_move {
            turn.terms.most_tiles = 1 + turn.tries * u32::from(misses) / TRIES_PER_TILE;
        }
        let price = self.agenda.price(word, self.tuning);
        let bar = if has_move { turn.gain + price } else { Points::MIN };
        if let Some(found) = self.finder.best(&self.network, word.letters(), &turn.terms, bar) {
            (turn.best, turn.gain, turn.winner) = (found, found.gain - price, turn.tries);
        }
        turn.tries += 1;
        self.steps += self.finder.take_steps();
    }

    /// The move that thinking has found, which must then be played. `None` means that no word
    /// fits.
    pub(super) fn next_move(&mut self) -> Option<Move> {
        let (is_open, turn) = (core::mem::take(&mut self.turn.rack) != [0; KINDS], &*self.turn);
        if !is_open || turn.best.walk().is_empty() {
            return None;
        }
        let word = self.agenda.play(turn.winner);
        let mut placements = ArrayVec::<Placement, { Rack::SIZE }>::new();
        for (site, tile) in turn.best.new_tiles() {
            placements.push(Placement::new(self.network.node(site), tile.tile()?));
        }
        let walk: ArrayVec<Node, { super::LONGEST }> =
            turn.best.walk().iter().map(|&site| self.network.node(site)).collect();
        Move::new(&placements, &walk, Symbol::word(word.letters())?).ok()
    }
}
