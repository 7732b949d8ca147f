//! Pseudominion, solved slowly, and deals to solve.

use std::collections::HashMap;

use oorandom::Rand32;
use parlor_core::Search;
use parlor_core::pseudominion::{Card, CardNumber, Game, Goal, Solver};

/// The first `hand` cards are held, and the rest are the deck.
#[derive(Clone, Debug)]
pub struct Deal {
    /// The hand, then the deck from the top.
    pub cards: Vec<Card>,
    /// The size of the hand.
    pub hand: usize,
}

/// A kind of random deal. Each bonus is uniform up to its limit.
#[derive(Clone, Copy, Debug)]
pub struct Family {
    /// The cards in the hand and the deck together.
    pub cards: usize,
    /// The size of the hand.
    pub hand: usize,
    /// The most draws.
    pub draws: u16,
    /// The highest score.
    pub score: u16,
    /// The most turns.
    pub turns: u16,
    /// The share of cards that give turns, in percent. The first card always does.
    pub turn_cards: u32,
}

impl Family {
    /// The deal for a seed.
    pub fn deal(self, seed: u64) -> Deal {
        let mut random = Rand32::new(seed);
        let cards = (0..self.cards).map(|index| {
            let gives_turns = random.rand_range(0..100) < self.turn_cards || index == 0;
            let mut between = |low, high: u16| random.rand_range(low..u32::from(high) + 1) as u16;
            let turns = if gives_turns { between(1, self.turns) } else { 0 };
            Card::new(between(0, self.draws), between(0, self.score), turns)
        });
        Deal { cards: cards.collect(), hand: self.hand }
    }
}

impl Deal {
    /// Its start, by the core's rules.
    pub fn game(&self) -> Game<'_> {
        Game::new(&self.cards, self.hand).expect("the deal is within the limits")
    }

    /// The contest's text for one case.
    pub fn text(&self) -> String {
        let (hand, deck) = self.cards.split_at(self.hand);
        let line = |card: &Card| format!("{} {} {}\n", card.draws, card.score, card.turns);
        let pile = |pile: &[Card]| {
            format!("{}\n{}", pile.len(), pile.iter().map(line).collect::<String>())
        };
        pile(hand) + &pile(deck)
    }

    /// The highest score after `opening`, by trying every card in every position.
    pub fn best_by_trial(&self, opening: &[CardNumber]) -> u32 {
        assert!(self.cards.len() <= 32);
        let played = opening.iter().map(|card| 1 << card.index()).sum();
        self.try_every_card(played, &mut HashMap::new())
    }

    /// The order in which the cards of `played` went does not matter any more.
    fn try_every_card(&self, played: u32, known: &mut HashMap<u32, u32>) -> u32 {
        if let Some(&best) = known.get(&played) {
            return best;
        }
        let (mut drawn, mut score, mut turns) = (self.hand, 0, 1);
        for (_, card) in self.cards.iter().enumerate().filter(|(at, _)| played >> at & 1 == 1) {
            drawn += usize::from(card.draws);
            score += u32::from(card.score);
            turns += i64::from(card.turns) - 1;
        }
        let moves =
            (0..drawn.min(self.cards.len())).filter(|at| turns > 0 && played >> at & 1 == 0);
        let best = moves.map(|at| self.try_every_card(played | 1 << at, known)).max();
        known.insert(played, best.unwrap_or(score));
        known[&played]
    }

    /// The highest score by the contest's analysis, for cards that draw at most two.
    ///
    /// Turn cards are played at once. The first undecided card that draws one, or two, is
    /// played or dropped for good. Cards that draw nothing take the last turns, best first.
    pub fn best_by_analysis(&self) -> u32 {
        let start = Node { drawn: self.hand, turns: 1, next: [0; 3] };
        self.longest_path(start, &mut HashMap::new())
    }

    fn longest_path(&self, node: Node, known: &mut HashMap<Node, u32>) -> u32 {
        if node.turns == 0 {
            return 0;
        }
        if let Some(&best) = known.get(&node) {
            return best;
        }
        let held = &self.cards[..node.drawn];
        let first = |kind: usize| {
            let is_of_kind = |card: Card| match kind {
                0 => card.turns > 0,
                draws => card.turns == 0 && usize::from(card.draws) == draws,
            };
            let index = (node.next[kind]..node.drawn).find(|&index| is_of_kind(held[index]))?;
            let mut dropped = node;
            dropped.next[kind] = index + 1;
            Some((held[index], dropped))
        };
        let play = |card: Card, dropped: Node| Node {
            drawn: (node.drawn + usize::from(card.draws)).min(self.cards.len()),
            turns: (node.turns - 1 + usize::from(card.turns)).min(self.cards.len()),
            ..dropped
        };
        let best = if let Some((card, dropped)) = first(0) {
            u32::from(card.score) + self.longest_path(play(card, dropped), known)
        } else {
            let idle = held.iter().filter(|card| card.turns == 0 && card.draws == 0);
            let mut scores: Vec<u32> = idle.map(|card| card.score.into()).collect();
            scores.sort_unstable();
            let mut best = scores.iter().rev().take(node.turns).sum::<u32>();
            for (card, dropped) in [1, 2].into_iter().filter_map(first) {
                let played = u32::from(card.score) + self.longest_path(play(card, dropped), known);
                best = best.max(played).max(self.longest_path(dropped, known));
            }
            best
        };
        known.insert(node, best);
        best
    }
}

/// A state of the analysis's search.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    drawn: usize,
    turns: usize,
    /// Where the undecided turn cards, ones and twos begin.
    next: [usize; 3],
}

/// What the core's solver found.
#[derive(Debug, PartialEq, Eq)]
pub struct Solution {
    /// The highest score.
    pub score: u32,
    /// The moves, if they were asked for.
    pub line: Vec<CardNumber>,
    /// The bytes that the search took.
    pub memory_used: u64,
}

/// Runs the core's solver to its end.
pub fn solve(memory: &mut [u8], game: &Game<'_>, goal: Goal) -> Solution {
    let mut solver = Solver::new(memory, game, goal).expect("the memory is enough to start");
    loop {
        if let Search::Done(score) = solver.run(u32::MAX).expect("the memory is enough") {
            let line = solver.line().into_iter().flatten().collect();
            return Solution { score, line, memory_used: solver.memory_used() };
        }
    }
}
