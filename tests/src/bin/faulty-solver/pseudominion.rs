//! The official analysis's search, and three greedy rules.

use std::collections::HashMap;

use crate::Input;

#[derive(Clone, Copy)]
struct Card {
    draws: usize,
    score: usize,
    turns: usize,
}

pub fn solve(input: &mut Input, mistake: &str) {
    for case in 1..=input.next::<u32>() {
        let mut cards = read_cards(input);
        let hand = cards.len();
        cards.extend(read_cards(input));
        let start =
            Play { cards: &cards, hand: (0..hand).collect(), drawn: hand, turns: 1, score: 0 };
        let score = match mistake {
            "best-score-first" => start.greedy(|_| true),
            "best-drawing-card-first" => start.greedy(|card| card.draws > 0),
            "best-state-for-each-count" => start.keep_best_states(),
            _ => Search { cards: &cards, mistake, known: HashMap::new() }.best(hand, 1, [0; 3]),
        };
        println!("Case #{case}: {score}");
    }
}

fn read_cards(input: &mut Input) -> Vec<Card> {
    let cards = 0..input.next::<u32>();
    cards.map(|_| Card { draws: input.next(), score: input.next(), turns: input.next() }).collect()
}

/// The best `turns` cards that neither draw nor give turns.
fn cash_in<'c>(hand: impl Iterator<Item = &'c Card>, turns: usize) -> usize {
    let plain = hand.filter(|card| card.draws == 0 && card.turns == 0);
    let mut scores: Vec<usize> = plain.map(|card| card.score).collect();
    scores.sort_unstable();
    scores.iter().rev().take(turns).sum()
}

struct Search<'c> {
    cards: &'c [Card],
    mistake: &'c str,
    known: HashMap<(usize, usize, [usize; 3]), usize>,
}

impl Search<'_> {
    /// `next` is the first undecided card among turn cards, those that draw one, and two.
    fn best(&mut self, drawn: usize, turns: usize, next: [usize; 3]) -> usize {
        let held = |kind: usize| {
            (next[kind]..drawn).find(|&index| match self.cards[index] {
                Card { turns: 0, draws, .. } => kind > 0 && draws == kind,
                _ => kind == 0,
            })
        };
        let mut choices = [0, 1, 2].map(held);
        match (turns, choices[0]) {
            (0, Some(_)) if self.mistake == "plays-without-a-turn" => {}
            (0, _) => return 0,
            _ => {}
        }
        if let Some(&best) = self.known.get(&(drawn, turns, next)) {
            return best;
        }
        match (choices, self.mistake) {
            ([Some(_), ..], _) => choices[1..].fill(None),
            (_, "stops-drawing-cards-with-the-deck") if drawn == self.cards.len() => {
                choices.fill(None);
            }
            ([_, Some(one), Some(two)], "draws-in-hand-order") => {
                choices[1 + usize::from(one < two)] = None;
            }
            _ => {}
        }
        let mut best = cash_in(self.cards[..drawn].iter(), turns);
        for (kind, index) in choices.into_iter().enumerate() {
            let Some(index) = index else { continue };
            let (card, mut after) = (self.cards[index], next);
            after[kind] = index + 1;
            let refused =
                self.mistake == "refuses-to-overdraw" && drawn + card.draws > self.cards.len();
            if kind > 0 || refused {
                best = best.max(self.best(drawn, turns, after));
            }
            if !refused {
                let turns = turns + card.turns - 1;
                let turns = if self.mistake == "turns-in-a-byte" { turns % 256 } else { turns };
                let drawn = self.cards.len().min(drawn + card.draws);
                best = best.max(card.score + self.best(drawn, turns, after));
            }
        }
        self.known.insert((drawn, turns, next), best);
        best
    }
}

#[derive(Clone)]
struct Play<'c> {
    cards: &'c [Card],
    hand: Vec<usize>,
    drawn: usize,
    turns: usize,
    score: usize,
}

impl Play<'_> {
    fn play(&mut self, index: usize) {
        let card = self.cards[index];
        let drawn = self.cards.len().min(self.drawn + card.draws);
        self.hand.retain(|&held| held != index);
        self.hand.extend(self.drawn..drawn);
        (self.drawn, self.turns) = (drawn, self.turns + card.turns - 1);
        self.score += card.score;
    }

    /// Plays all the turn cards, which is never wrong.
    fn settled(mut self) -> Self {
        while self.turns > 0
            && let Some(&index) = self.hand.iter().find(|&&index| self.cards[index].turns > 0)
        {
            self.play(index);
        }
        self
    }

    fn if_stopped(&self) -> usize {
        self.score + cash_in(self.hand.iter().map(|&index| &self.cards[index]), self.turns)
    }

    /// Always plays the best-scoring card among those `considered`, and stops when that is best.
    fn greedy(mut self, considered: fn(&Card) -> bool) -> usize {
        let mut best = 0;
        loop {
            self = self.settled();
            best = best.max(self.if_stopped());
            let choices = self.hand.iter().rev().filter(|&&index| considered(&self.cards[index]));
            match choices.max_by_key(|&&index| self.cards[index].score) {
                Some(&index) if self.turns > 0 => self.play(index),
                _ => return best,
            }
        }
    }

    /// Takes or leaves each card in turn, and keeps one state for each number of cards taken.
    fn keep_best_states(self) -> usize {
        let cards = self.cards;
        let mut states = vec![self.settled()];
        let mut best = states[0].if_stopped();
        for index in 0..cards.len() {
            for count in (0..states.len()).rev() {
                let mut state = states[count].clone();
                if state.turns == 0 || !state.hand.contains(&index) {
                    continue;
                }
                state.play(index);
                let state = state.settled();
                best = best.max(state.if_stopped());
                match states.get_mut(count + 1) {
                    Some(old) if (old.score, old.drawn) >= (state.score, state.drawn) => {}
                    Some(old) => *old = state,
                    None => states.push(state),
                }
            }
        }
        best
    }
}
