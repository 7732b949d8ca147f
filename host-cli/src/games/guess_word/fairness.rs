//! Which lists method is sure to win, and which of their secrets luck is likely to lose.
//!
//! LeetCode promises that a reasonable strategy wins each of its cases. Here that is any of
//! [`REASONABLE`], however it breaks its ties. So every tied guess is followed, for every secret.

use std::collections::HashSet;

use parlor_core::Word;
use parlor_core::guess_word::matches;

use crate::dice::Dice;

/// Some of a list's words, one bit for each.
type Set = u128;

/// How many of the words that are left give each reply to a guess. The guess itself is in none.
type Classes = [u32];

/// A textbook strategy: it guesses a word of the least cost.
#[derive(Clone, Copy)]
struct Strategy {
    cost: fn(&Classes) -> u64,
    /// Whether it also guesses words that are ruled out.
    any_word: bool,
}

const REASONABLE: [Strategy; 5] = [
    Strategy { cost: |classes| classes[0].into(), any_word: false },
    Strategy { cost: largest, any_word: false },
    Strategy { cost: largest, any_word: true },
    Strategy { cost: bits_left, any_word: false },
    Strategy { cost: bits_left, any_word: true },
];

/// A list with more ties than this many positions hold counts as unfair. A random one has 150.
const MAX_POSITIONS: usize = 10_000;
/// The games of a random guesser that are played for each secret.
const RANDOM_GAMES: usize = 400;

/// Minimax's cost.
fn largest(classes: &Classes) -> u64 {
    classes.iter().copied().fold(0, u32::max).into()
}

/// Entropy's cost, rounded so that every platform sees the same ties.
fn bits_left(classes: &Classes) -> u64 {
    let bits = |size: f64| (1e4 * size * size.log2()).round() as u64;
    classes.iter().filter(|&&size| size > 1).map(|&size| bits(size.into())).sum()
}

/// For each guess and each reply, the other words of the list that give it.
pub struct Replies(Vec<Vec<Set>>);

impl Replies {
    pub const MAX_WORDS: usize = Set::BITS as usize;

    pub fn new(words: &[Word]) -> Self {
        let classes = |guess: &Word| {
            let mut classes = vec![0; guess.len()];
            for (number, word) in words.iter().enumerate().filter(|&(_, word)| word != guess) {
                classes[usize::from(matches(guess, word))] |= 1 << number;
            }
            classes
        };
        Self(words.iter().map(classes).collect())
    }

    /// Whether each reasonable strategy wins every secret within the allowance.
    pub fn is_fair(&self, allowance: u16) -> bool {
        let wins = |&it| self.always_wins(it, self.all(), allowance.into(), &mut HashSet::new());
        REASONABLE.iter().all(wins)
    }

    /// The number of the word that a guesser of random candidates loses most often.
    pub fn unluckiest(&self, allowance: u16, dice: &mut Dice) -> usize {
        let mut losses = vec![0; self.0.len()];
        for _ in 0..RANDOM_GAMES {
            let lost = self.lost_at_random(self.all(), allowance.into(), dice);
            members(lost).for_each(|word| losses[word] += 1);
        }
        members(self.all()).max_by_key(|&word| losses[word]).unwrap_or_default()
    }

    /// The number of the word that has a match with the fewest others.
    pub fn loneliest(&self) -> usize {
        members(self.all()).max_by_key(|&word| self.0[word][0].count_ones()).unwrap_or_default()
    }

    fn all(&self) -> Set {
        Set::MAX >> (Self::MAX_WORDS - self.0.len())
    }

    fn always_wins(
        &self,
        strategy: Strategy,
        left: Set,
        guesses: u32,
        seen: &mut HashSet<(Set, u32)>,
    ) -> bool {
        // Each guess rules out a word at least. A position seen before was won, or all has ended.
        if left.count_ones() <= guesses || !seen.insert((left, guesses)) {
            return true;
        } else if guesses == 0 || seen.len() > MAX_POSITIONS {
            return false;
        }
        let cost = |guess: usize| {
            let sizes = self.0[guess].iter().map(|class| (class & left).count_ones());
            ((strategy.cost)(&sizes.collect::<Vec<_>>()), guess)
        };
        let choices = members(if strategy.any_word { self.all() } else { left });
        let costs: Vec<_> = choices.map(cost).collect();
        let least = costs.iter().map(|&(cost, _)| cost).min();
        (costs.iter().filter(|&&(cost, _)| Some(cost) == least))
            .flat_map(|&(_, guess)| &self.0[guess])
            .all(|class| self.always_wins(strategy, class & left, guesses - 1, seen))
    }

    /// Plays all the secrets that are `left` at once, and gives those that are not found.
    fn lost_at_random(&self, left: Set, guesses: u32, dice: &mut Dice) -> Set {
        if left.count_ones() <= guesses {
            return 0;
        } else if guesses == 0 {
            return left;
        }
        let guess = members(left).nth(dice.index(left.count_ones() as usize)).unwrap_or_default();
        self.0[guess].iter().map(|class| self.lost_at_random(class & left, guesses - 1, dice)).sum()
    }
}

fn members(mut set: Set) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}
