//! A deal between two requests. The memory holds its cards, and after them a search.

use super::{CardBatch, Moves, Reply, Request, memory_for_deal};
use crate::arena::split_front;
use crate::effort::StepsLeft;
use crate::engine::Fault;
use crate::engine::session::{Context, Outcome, Session};
use crate::pseudominion::{
    Card, Game, Goal, Line, MAX_CARDS, MAX_CARDS_WITH_LONG_DRAWS, Position, Solver, SolverState,
};
use crate::{Progress, Search};

/// What it costs to size up a deal, for each card.
const SETUP_STEPS_PER_CARD: usize = 8;

#[derive(Default)]
pub(in crate::engine) struct State {
    hand: u16,
    cards: u16,
    received: u16,
    /// The goal of a search that is asked for and not yet begun.
    asked: Option<Goal>,
    /// The last search, and how far its line has been told.
    search: Option<SolverState>,
    readout: Option<Readout>,
    search_memory: u64,
}

/// Reads a line of play in slices, since each move looks at the whole hand.
struct Readout {
    /// Where the line stands after its first `played` moves.
    position: Position,
    played: u16,
    /// The moves to leave out of the reply, and those in it so far.
    skip: u16,
    moves: Moves,
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let &Request::Deal { hand, deck, solve, ref cards } = request else { return Ok(None) };
        let is_in_range = |&count: &u16| (cards.len()..=MAX_CARDS).contains(&count.into());
        let count = hand.checked_add(deck).filter(is_in_range).ok_or(Fault::OutOfRange)?;
        let deal = memory_for_deal(count);
        let is_surely_good = usize::from(count) <= MAX_CARDS_WITH_LONG_DRAWS
            && context.require(deal + Solver::memory_for_any_short_draws(count)).is_ok();
        if cards.len() == count.into() && !is_surely_good {
            let search = memory_for_search(cards, hand)?;
            context.require(deal + solve.map_or(0, |_| search))?;
        }
        context.require(deal)?;
        Ok(Some(Self { hand, cards: count, asked: solve, ..Self::default() }))
    }

    fn answer(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let (cards, memory) = split_front(context.memory, self.cards.into())?;
        let (mut received, is_dealt) = (self.received, self.received == self.cards);
        match request {
            Some(Request::Cards(_)) if is_dealt => return Err(Fault::OutOfOrder),
            Some(Request::Deal { cards: batch, .. } | Request::Cards(batch)) => {
                batch.unpack(&mut cards[received.into()..])?;
                context.steps.spend(2 * batch.len() + cards.len() / 4);
                received += batch.len() as u16;
            }
            _ if !is_dealt => return Err(Fault::OutOfOrder),
            Some(&Request::Solve(goal)) => self.asked = Some(goal),
            _ => {}
        }
        if received < self.cards {
            self.received = received;
            return Ok(Search::Done(Reply::CardsWanted(self.cards - received)));
        }
        let game = Game::new(cards, self.hand.into()).or(Err(Fault::OutOfRange))?;
        self.received = received;
        if let Some(&Request::Line { skip }) = request {
            self.readout.as_mut().ok_or(Fault::OutOfOrder)?.seek(skip, game.position());
        }
        match self.search(memory, &game, context.steps) {
            // Long draws may run out of memory at any time. By now the deal has ended the last
            // game, so it is not refused: its search is, when that is asked to go on.
            Err(_) if matches!(request, Some(Request::Deal { .. })) => Ok(WORKING),
            outcome => outcome,
        }
    }

    fn memory_used(&self) -> u64 {
        memory_for_deal(self.cards) + self.search_memory
    }
}

const WORKING: Search<Reply> = Search::Working(Progress::new(0, 0));

/// What the search of a deal needs, if that is all in one batch. It is unpacked on the stack, since
/// the memory is still the last game's.
#[inline(never)]
fn memory_for_search(batch: &CardBatch, hand: u16) -> Result<u64, Fault> {
    let cards = &mut [Card::new(0, 0, 0); u8::MAX as usize][..batch.len()];
    batch.unpack(cards)?;
    Ok(Solver::memory_needed(&Game::new(cards, hand.into()).or(Err(Fault::OutOfRange))?))
}

impl State {
    /// Starts the search that was asked for, or goes on with the last one.
    #[inline(never)]
    fn search(&mut self, memory: &mut [u8], game: &Game<'_>, steps: &mut u32) -> Outcome<Reply> {
        if let Some(goal) = self.asked.take_if(|_| *steps > 0) {
            steps.spend(SETUP_STEPS_PER_CARD * game.cards().len());
            (self.search, self.readout) = (Some(SolverState::new(game, goal)), None);
        }
        let search = match (self.asked, &mut self.search) {
            (Some(_), _) => return Ok(WORKING),
            (None, None) => return Ok(Search::Done(Reply::CardsWanted(0))),
            (None, Some(search)) => search,
        };
        let found = search.run(memory, game, steps);
        let found = found.map_err(|lack| lack.after(memory_for_deal(self.cards)))?;
        self.search_memory = search.memory_used();
        Ok(match (found, search.line(game.clone())) {
            (Search::Done(score), Some(line)) => self
                .readout
                .get_or_insert_with(|| Readout::new(game.position()))
                .read(line, score, steps),
            _ => found.map(|score| Reply::Best { score, moves: Moves::new(), more: false }),
        })
    }
}

impl Readout {
    fn new(start: &Position) -> Self {
        Self { position: start.clone(), played: 0, skip: 0, moves: Moves::new() }
    }

    /// Turns to the moves after the first `skip`. If they follow the last ones, none is replayed.
    fn seek(&mut self, skip: u16, start: &Position) {
        if skip < self.played {
            *self = Self::new(start);
        }
        (self.skip, self.moves) = (skip, Moves::new());
    }

    #[inline(never)]
    fn read(&mut self, mut line: Line<'_>, score: u32, steps: &mut u32) -> Search<Reply> {
        line.game = Game::resume(line.game.cards(), self.position.clone());
        while !self.moves.is_full() {
            if *steps == 0 {
                return Search::Working(Progress::new(self.played.into(), 0));
            }
            steps.spend(2 + self.position.drawn());
            let Some(card) = line.next() else { break };
            if self.played >= self.skip {
                self.moves.push(card).ok();
            }
            (self.position, self.played) = (line.game.position().clone(), self.played + 1);
        }
        Search::Done(Reply::Best {
            score,
            moves: self.moves.clone(),
            more: !self.position.is_over(),
        })
    }
}
