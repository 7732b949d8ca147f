//! A deal between two requests. The memory holds its cards, and after them a search.

use super::readout::Readout;
use super::{Batch, CardBatch, Reply, Request, memory_for_deal};
use crate::effort::StepsLeft;
use crate::engine::Fault;
use crate::engine::session::{Context, Outcome, Session};
use crate::pseudominion::{Game, Goal, MAX_CARDS, Solver, Suspended, split_deal};
use crate::{Progress, Search};

#[derive(Default)]
pub(in crate::engine) struct State {
    hand: u16,
    cards: u16,
    stage: DealStage,
    /// The last search.
    search: Option<Suspended>,
    /// The goal of a search that is asked for and not yet begun.
    asked: Option<Goal>,
    /// How far the line of the last search has been told.
    readout: Option<Readout>,
}

/// What it costs to size up a deal and to prepare its search, for each card.
const SETUP_STEPS_PER_CARD: usize = 8;

#[derive(Default)]
enum DealStage {
    #[default]
    NoDeal,
    Dealing {
        received: u16,
        solve: Option<Goal>,
    },
    Dealt,
}

impl Session for State {
    type Request = Request;
    type Reply = Reply;

    fn open(context: &Context<'_>, request: &Request) -> Result<Option<Self>, Fault> {
        let Request::Deal { hand, deck, cards, .. } = request else { return Ok(None) };
        let is_in_range = |&count: &u16| (cards.len()..=MAX_CARDS).contains(&count.into());
        let count = hand.checked_add(*deck).filter(is_in_range).ok_or(Fault::OutOfRange)?;
        context.require(memory_for_deal(count))?;
        Ok(Some(Self { hand: *hand, cards: count, ..Self::default() }))
    }

    fn answer(&mut self, context: Context<'_>, request: Option<&Request>) -> Outcome<Reply> {
        let Some(request) = request else { return self.search(context) };
        match *request {
            Request::Deal { solve, ref cards, .. } => {
                self.stage = DealStage::Dealing { received: 0, solve };
                self.receive(context, cards)
            }
            Request::Cards(ref cards) => self.receive(context, cards),
            Request::Solve(goal) => self.solve(context, goal),
            Request::Line { skip } => {
                let (game, _) = self.game(context.memory)?;
                self.readout.as_mut().ok_or(Fault::OutOfOrder)?.seek(skip, game.position());
                self.search(context)
            }
        }
    }

    fn memory_used(&self) -> u64 {
        let deal = if let DealStage::NoDeal = self.stage { 0 } else { memory_for_deal(self.cards) };
        deal + self.search.as_ref().map_or(0, Suspended::memory_used)
    }
}

impl State {
    /// The game, and the memory for a search.
    fn game<'m>(&self, memory: &'m mut [u8]) -> Result<(Game<'m>, &'m mut [u8]), Fault> {
        let DealStage::Dealt = self.stage else { return Err(Fault::OutOfOrder) };
        let (cards, rest) = split_deal(memory, self.cards.into())?;
        Ok((Game::new(cards, self.hand.into()).map_err(|_| Fault::OutOfRange)?, rest))
    }

    fn receive(&mut self, context: Context<'_>, batch: &CardBatch) -> Outcome<Reply> {
        let DealStage::Dealing { received, solve } = self.stage else {
            return Err(Fault::OutOfOrder);
        };
        let (cards, _) = split_deal(context.memory, self.cards.into())?;
        batch.unpack(&mut cards[received.into()..])?;
        context.steps.spend(2 * batch.len() + usize::from(self.cards) / 4);
        let received = received + batch.len() as u16;
        if received < self.cards {
            self.stage = DealStage::Dealing { received, solve };
            return Ok(Search::Done(Reply::CardsWanted(self.cards - received)));
        }
        Game::new(cards, self.hand.into()).map_err(|_| Fault::OutOfRange)?;
        self.stage = DealStage::Dealt;
        solve.map_or(Ok(Search::Done(Reply::CardsWanted(0))), |goal| self.solve(context, goal))
    }

    fn solve(&mut self, context: Context<'_>, goal: Goal) -> Outcome<Reply> {
        (self.asked, self.readout) = (Some(goal), None);
        self.search(context)
    }

    /// Starts the search that was asked for, or goes on with the last one.
    #[inline(never)]
    fn search(&mut self, context: Context<'_>) -> Outcome<Reply> {
        let Context { memory, steps, .. } = context;
        if *steps == 0 {
            return Ok(Search::Working(Progress::new(0, 0)));
        }
        let asked = self.asked.take();
        let (game, memory) = self.game(memory)?;
        let deal = memory_for_deal(self.cards);
        let mut solver = match (asked, self.search.take()) {
            (Some(goal), _) => {
                steps.spend(SETUP_STEPS_PER_CARD * usize::from(self.cards));
                Solver::new(memory, &game, goal)
            }
            (None, Some(search)) => Solver::resume(memory, &game, &search),
            (None, None) => return Err(Fault::OutOfOrder),
        };
        let solver = solver.as_mut().map_err(|lack| lack.after(deal))?;
        let status = solver.run_within(steps).map_err(|lack| lack.after(deal))?;
        let goal = self.search.insert(solver.suspend()).goal();
        Ok(match status {
            Search::Done(score) if goal == Goal::Line => {
                let start = || Readout::new(game.position().clone());
                self.readout.get_or_insert_with(start).advance(solver, score, steps)
            }
            _ => status.map(|score| Reply::Best { score, moves: Batch::fill([]), more: false }),
        })
    }
}
