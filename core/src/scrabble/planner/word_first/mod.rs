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
use super::{Dimensions, KINDS, Points, Symbol};
use crate::arena::{Arena, Footprint, carved};
use crate::scrabble::position::Position;
use crate::scrabble::{Board, Dictionary, Move, Node, Placement, Rack, Shape};
use crate::{OutOfMemory, Progress, Search};
use agenda::Agenda;
use bonuses::Bonuses;
use finder::{Finder, Found, Terms, WIDEST};
use network::Network;

/// The agenda is put in order again about this often in a game.
const REVIEWS: u32 = 32;
/// With few steps, reviews are so far apart that they take about one step in this many.
const STEPS_PER_REVIEWING: u64 = 5;
/// The narrowest search. It runs even when the effort is spent, so that the game goes on.
const LEAST_WIDTH: u64 = 8;
/// After so many words without a walk, a move may lay one more tile.
const TRIES_PER_TILE: u32 = 200;
/// Once a move's steps are spent, each word without a walk counts as this many.
const HASTE: u8 = 16;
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

/// A [`WordFirst`] without its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WordFirstState {
    sizes: Dimensions,
    /// The tiles that the bag is thought to hold, with those on the board.
    tiles: u32,
    /// 0 until the board and the words are read.
    steps: u64,
    /// The number of filled nodes at which the agenda is next put in order.
    next_review: u32,
}

impl WordFirstState {
    pub(crate) const fn new(shape: Shape, dictionary: &Dictionary<'_>, tiles: u32) -> Self {
        Self { sizes: Dimensions::new(shape, dictionary), tiles, steps: 0, next_review: 0 }
    }

    pub(crate) const fn bytes(&self) -> u64 {
        WordFirst::footprint(Footprint::EMPTY, self.sizes).bytes()
    }
}

carved! {
    pub(crate) struct WordFirst<'m>(sizes: Dimensions; state: WordFirstState) {
        state: WordFirstState = init(state),
        network: Network<'m> = carve(sizes),
        agenda: Agenda<'m> = carve(sizes),
        finder: Finder<'m> = carve(sizes),
        bonuses: &'m mut Bonuses = take_one(),
        turn: &'m mut Turn = take_one(),
        tuning: &'m mut WordFirstTuning = take_one(),
    }
}

impl<'m> WordFirst<'m> {
    pub(crate) fn resume(memory: &'m mut [u8], state: WordFirstState) -> Result<Self, OutOfMemory> {
        Self::carve(&mut Arena::new(memory, state.bytes())?, state.sizes, state)
    }

    pub(crate) fn suspend(self) -> WordFirstState {
        self.state
    }

    pub(crate) fn steps_taken(&self) -> u64 {
        self.state.steps
    }

    /// Looks for a move for `rack` for about `steps`, at a pace to finish the game within `budget`.
    pub(crate) fn think(
        &mut self,
        &Position { board, dictionary, rack, .. }: &Position<'_>,
        steps: u32,
        budget: u64,
    ) -> Search<()> {
        let pause = self.state.steps + u64::from(steps);
        let deadline = self.state.steps.saturating_add(budget);
        if self.state.steps == 0 {
            self.start(dictionary, board);
        }
        let Some(rack) = rack else { return Search::Done(()) };
        if rack.counts() != self.turn.rack {
            self.close_turn(board);
            self.open_turn(rack, deadline);
        }
        while self.turn.is_over == 0 {
            self.try_next_word();
            if self.state.steps >= pause {
                return Search::Working(Progress::new(self.network.filled(), self.network.len()));
            }
        }
        Search::Done(())
    }

    fn start(&mut self, dictionary: &Dictionary<'_>, board: &Board<'_>) {
        *self.tuning = Tuning::for_board(board).word_first;
        self.state.steps += self.network.survey(board);
        self.state.steps += self.agenda.read(dictionary.words());
        self.finder.start();
        (*self.bonuses, *self.turn) = (Bonuses::zeroed(), Turn { is_over: 1, ..Turn::zeroed() });
    }

    /// How many more moves there can be.
    fn moves_left(&self) -> u32 {
        let (nodes, filled) = (self.network.len(), self.network.filled());
        // A bag that outlasts its size was misjudged, and may well fill the board.
        let last = if self.state.tiles > filled { nodes.min(self.state.tiles) } else { nodes };
        last - filled
    }

    /// Takes note of the last move, if it was made.
    fn close_turn(&mut self, board: &Board<'_>) {
        for (site, tile) in self.turn.best.new_tiles() {
            if board.tile(self.network.node(site)).is_some() {
                self.state.steps += self.network.put(board, site, tile);
                self.bonuses.note_played(tile, self.turn.terms.rack[tile]);
            }
        }
        self.state.steps += self.agenda.put_back();
    }

    fn open_turn(&mut self, rack: &Rack, deadline: u64) {
        let (left, tuning) = (self.moves_left(), *self.tuning);
        let share = deadline.saturating_sub(self.state.steps) / u64::from(left.max(1));
        let work = share.min(1 << 32) * 16 / u64::from(self.network.mean_degree() + 16);
        let width = (work.isqrt() * u64::from(tuning.width) / 64).clamp(LEAST_WIDTH, WIDEST as u64);
        if self.network.filled() >= self.state.next_review {
            let steps = self.agenda.review(&self.network, left, &tuning);
            let (nodes, filled) = (self.network.len(), self.network.filled());
            // The board changes fastest at the start, and the prices at the end.
            let wanted = (nodes / REVIEWS).min(filled.min(left) / 2).max(Rack::SIZE as u32);
            let affordable =
                (STEPS_PER_REVIEWING * steps / (share + 1)).min(u64::from(filled + 100));
            self.state.next_review = filled + wanted.max(affordable as u32);
            self.state.steps += steps;
        }
        let (bonuses, rack) = (&mut *self.bonuses, rack.counts());
        let terms = Terms {
            bonuses: bonuses.for_move(&self.network, self.agenda.demand(), &rack, left, &tuning),
            rack: rack.map(u32::from),
            width: width as u32,
            most_tiles: 1,
            hope: tuning.hope,
        };
        let last_step = self.state.steps.saturating_add(share);
        self.state.steps += 100;
        let is_over = (self.network.filled() == self.network.len()).into();
        *self.turn = Turn { last_step, terms, rack, is_over, ..Turn::zeroed() };
    }

    fn try_next_word(&mut self) {
        let turn = &mut *self.turn;
        let has_move = !turn.best.walk().is_empty();
        let is_enough = self.state.steps >= turn.last_step || turn.tries >= MOST_TRIES;
        let haste = if is_enough { HASTE } else { 1 };
        let word = if has_move && is_enough { None } else { self.agenda.take(haste, self.tuning) };
        let Some(word) = word else {
            turn.is_over = 1;
            return;
        };
        if !has_move {
            turn.terms.most_tiles = 1 + turn.tries * u32::from(haste) / TRIES_PER_TILE;
        }
        let price = self.agenda.price(word, self.tuning);
        let bar = if has_move { turn.gain + price } else { Points::MIN };
        if let Some(found) = self.finder.best(&self.network, word.letters(), &turn.terms, bar) {
            (turn.best, turn.gain, turn.winner) = (found, found.gain - price, turn.tries);
        }
        turn.tries += 1;
        self.state.steps += self.finder.take_steps();
    }

    /// The move that thinking has found, which must then be played. `None` means that no word
    /// fits.
    pub(crate) fn next_move(&mut self) -> Option<Move> {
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
