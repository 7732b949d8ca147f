//! Chooses one guess for one class.
//!
//! A searching strategy starts from the most promising guess, and runs wider and wider
//! searches while its budget lasts. Only their first guess is kept. A [`Lead`] tells
//! the next decision how to find the rest again, so no tree is ever stored.

use super::budget::Budget;
use super::cost::{Cost, Goal};
use super::meter::Meter;
use super::position::{Lead, Position};
use super::ranking::{Metric, Rank, Ranking};
use super::search::TreeSearch;
use super::settings::{Settings, Strategy};
use super::workspace::Workspace;
use crate::guess_word::guesser::Outlook;
use crate::hash::scramble;
use crate::{OutOfMemory, Progress};

/// The steps to conclude one search and start the next.
const STEPS_TO_TURN: u32 = 16;
/// The steps to find one candidate's precedence.
const STEPS_TO_PICK: u32 = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum DecisionStage {
    Begin,
    /// Looks for the candidate of least precedence, from the member `next` on.
    Pick {
        next: u16,
        least: (u32, u16),
    },
    Rank(Metric),
    /// A search that must run to its end.
    Insist,
    /// A search that stops when the budget does.
    Try,
    Done,
}

/// A decision in progress.
#[derive(Clone, Copy, Debug)]
pub(super) struct Decision {
    pub settings: Settings,
    pub position: Position,
    stage: DecisionStage,
    search: TreeSearch,
    guess: u16,
    lead: Lead,
    /// What the guess is known not to exceed.
    cost: Cost,
    /// The width of the last search for a cheaper plan.
    width: u16,
    /// Whether a plan without loss was sought, and whether there proved to be none.
    proof_tried: bool,
    unavoidable: bool,
    /// The steps taken, and how many of them before the search in progress.
    spent: u64,
    spent_before: u64,
}

impl Decision {
    pub fn new(settings: Settings, position: Position) -> Self {
        Self {
            settings,
            position,
            stage: DecisionStage::Begin,
            search: TreeSearch::default(),
            guess: 0,
            lead: Lead(1),
            cost: Cost::UNKNOWN,
            width: 0,
            proof_tried: false,
            unavoidable: false,
            spent: 0,
            spent_before: 0,
        }
    }

    /// Begins again from the position. The search stays, since it numbers the memo's entries.
    pub fn reset(&mut self) {
        *self = Self { search: self.search, ..Self::new(self.settings, self.position) };
    }

    /// The guess and its lead, once they are settled.
    pub fn result(&self) -> Option<(u16, Lead)> {
        (self.stage == DecisionStage::Done).then_some((self.guess, self.lead))
    }

    pub fn outlook(&self) -> Outlook {
        match self.is_winning() {
            _ if self.stage != DecisionStage::Done => Outlook::Undecided,
            // `Optimal` aims at the least worst case, whatever the allowance.
            true if self.position.target > self.settings.allowance => Outlook::Unwinnable,
            true => Outlook::Winnable,
            false if self.unavoidable => Outlook::Unwinnable,
            false => Outlook::Undecided,
        }
    }

    /// How many first guesses a proof has been through, if one is running.
    pub fn progress(&self, work: &Workspace<'_>) -> Progress {
        match self.stage {
            DecisionStage::Insist | DecisionStage::Try if self.search.goal == Goal::NoLoss => {
                Progress::new(work.frames[0].tried.saturating_sub(1).into(), work.list.len().into())
            }
            _ => Progress::new(0, 0),
        }
    }

    /// Works on one stage for at most about the steps `left`, and takes from them what it uses.
    pub fn advance(&mut self, work: &mut Workspace<'_>, left: &mut u32) -> Result<(), OutOfMemory> {
        let mut steps = *left;
        if self.stage == DecisionStage::Try {
            steps = self.limit(work).saturating_sub(self.spent).min(steps.into()) as u32;
        }
        let meter = &mut Meter::new(steps);
        match self.stage {
            DecisionStage::Begin => {
                self.begin(work);
                meter.spend(1);
            }
            DecisionStage::Pick { next, least } => self.pick(work, next, least, meter),
            DecisionStage::Rank(metric) => {
                let members = &work.slots[self.position.class.range()];
                let Workspace { list, weights, tally, ranking, .. } = work;
                if ranking.scan((list, members), metric, weights, tally, meter) {
                    self.guess = ranking.best()[0].word().unwrap_or(members[0].word);
                    self.start_first_search(work);
                }
            }
            DecisionStage::Insist | DecisionStage::Try
                if self.search.is_finished() || steps == 0 =>
            {
                self.conclude_search(work)?;
                meter.spend(STEPS_TO_TURN);
            }
            DecisionStage::Insist | DecisionStage::Try => self.search.run(work, meter),
            DecisionStage::Done => {}
        }
        self.spent += u64::from(meter.spent());
        *left = left.saturating_sub(meter.spent());
        Ok(())
    }

    /// Starts to rank the guesses, unless the strategy needs no look at how they split the class.
    fn begin(&mut self, work: &mut Workspace<'_>) {
        let Self { settings, position, .. } = self;
        let metric = match settings.strategy {
            _ if position.class.len() <= 2 => None,
            Strategy::First | Strategy::Random | Strategy::Overlap => None,
            Strategy::LeastZero => Some(Metric::FewestZeros),
            Strategy::Minimax => Some(Metric::SmallestLargest),
            Strategy::Entropy => Some(Metric::Entropy),
            Strategy::Best | Strategy::Optimal => Some(Metric::for_search(position.guesses_left())),
        };
        *work.ranking = Ranking::new(Rank::START, 1);
        self.stage = metric.map_or(
            DecisionStage::Pick { next: 0, least: (u32::MAX, u16::MAX) },
            DecisionStage::Rank,
        );
    }

    fn pick(&mut self, work: &Workspace<'_>, mut next: u16, least: (u32, u16), meter: &mut Meter) {
        let Self { settings, position, .. } = self;
        let precedence = |word: u16| match settings.strategy {
            // The first candidate in a shuffled list.
            Strategy::Random => scramble(scramble(settings.seed) ^ u64::from(word)) as u32,
            Strategy::Overlap => {
                let counts = work.letter_counts.iter().zip(work.list.spell(word));
                !counts.map(|(counts, at)| u32::from(counts[usize::from(at - b'a')])).sum::<u32>()
            }
            _ => 0,
        };
        let members = &work.slots[position.class.range()];
        let stretch = &members[meter.afford(&mut next, members.len(), STEPS_TO_PICK)];
        let least =
            stretch.iter().map(|slot| (precedence(slot.word), slot.word)).fold(least, Ord::min);
        if usize::from(next) < members.len() {
            self.stage = DecisionStage::Pick { next, least };
            return;
        }
        (self.guess, self.stage) = (least.1, DecisionStage::Done);
        if position.class.len() <= 2 {
            self.cost = Cost::one_by_one(position.class.len(), position.guesses_left());
            self.unavoidable = self.cost >= Cost::A_LOSS;
        }
    }

    fn start_first_search(&mut self, work: &mut Workspace<'_>) {
        let Self { settings, position, .. } = self;
        let whole_list = position.class.len() == work.list.len();
        let fewest_guesses = if whole_list { work.list.largest_family().max(2).into() } else { 2 };
        self.unavoidable = position.guesses_left() < fewest_guesses;
        match (settings.strategy, position.lead) {
            (strategy, _) if !strategy.searches() => self.stage = DecisionStage::Done,
            (Strategy::Optimal, Lead::NONE) => {
                position.target = position.scorecard.guesses_made.saturating_add(fewest_guesses);
                self.start(work, Goal::NoLoss, DecisionStage::Insist);
            }
            (_, Lead::PROOF) => self.start(work, Goal::NoLoss, DecisionStage::Insist),
            (_, Lead(width @ 2..)) => {
                self.start(work, Goal::Cheapest { width }, DecisionStage::Insist);
            }
            _ => self.start_next_search(work),
        }
    }

    fn start(&mut self, work: &mut Workspace<'_>, goal: Goal, stage: DecisionStage) {
        let bound = match goal {
            Goal::Cheapest { width } => {
                self.width = width;
                self.cost
            }
            Goal::NoLoss => {
                self.proof_tried = true;
                Cost::A_LOSS
            }
        };
        self.search.start(work, &self.position, goal, bound);
        (self.stage, self.spent_before) = (stage, self.spent);
    }

    /// Takes what a search found, even one cut short, and goes on to the next.
    fn conclude_search(&mut self, work: &mut Workspace<'_>) -> Result<(), OutOfMemory> {
        let (search, found) = (self.search, work.frames[0].best());
        let thorough = search.is_finished() && !search.overflowed;
        match (search.goal, found) {
            (Goal::NoLoss, Some((guess, _))) => {
                (self.guess, self.lead, self.cost) = (guess, Lead::PROOF, Cost::A_LOSS);
            }
            (Goal::NoLoss, None) if self.stage == DecisionStage::Insist => {
                if !thorough {
                    return Err(OutOfMemory::new(work.bytes_available + 1, work.bytes_available));
                }
                self.position.target = self.position.target.saturating_add(1);
                self.start(work, Goal::NoLoss, DecisionStage::Insist);
                return Ok(());
            }
            (Goal::NoLoss, None) => self.unavoidable = thorough,
            (Goal::Cheapest { width }, found) => {
                if let Some((guess, cost)) = found {
                    (self.guess, self.lead, self.cost) = (guess, Lead(width), cost);
                }
                if search.is_finished() && !search.narrowed {
                    self.unavoidable |= thorough && self.cost >= Cost::A_LOSS;
                    self.stage = DecisionStage::Done;
                    return Ok(());
                }
            }
        }
        if search.goal == Goal::NoLoss {
            // A proof has a budget of its own.
            self.spent = self.spent_before;
        }
        self.start_next_search(work);
        Ok(())
    }

    /// Widens the search if the budget is likely to last, or else falls back on a proof.
    fn start_next_search(&mut self, work: &mut Workspace<'_>) {
        let budget = Budget::new(work, &self.position, self.settings);
        let forecast = if self.width == 0 {
            budget.first_search
        } else {
            2 * (self.spent - self.spent_before)
        };
        let fits = self.spent.saturating_add(forecast) <= budget.for_widening(self.is_losing());
        if fits && self.width < work.list.len() {
            let width = self.width + (self.width / 2).max(1);
            self.start(work, Goal::Cheapest { width }, DecisionStage::Try);
        } else if self.is_losing() && !self.proof_tried && !self.unavoidable {
            self.start(work, Goal::NoLoss, DecisionStage::Try);
        } else {
            self.stage = DecisionStage::Done;
        }
    }

    /// Whether a plan that loses no secret is known.
    fn is_winning(&self) -> bool {
        self.lead == Lead::PROOF || self.cost < Cost::A_LOSS
    }

    /// Whether the best plan found loses a secret.
    fn is_losing(&self) -> bool {
        self.cost != Cost::UNKNOWN && !self.is_winning()
    }

    /// The steps after which the search in progress is given up.
    fn limit(&self, work: &Workspace<'_>) -> u64 {
        let budget = Budget::new(work, &self.position, self.settings);
        match self.search.goal {
            Goal::Cheapest { .. } => budget.for_widening(self.is_losing()),
            Goal::NoLoss => self.spent_before.saturating_add(budget.for_proof),
        }
    }
}
