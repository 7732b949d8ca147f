//! Guess the Word as its rules read, and the plumbing to hold the core against it.

use std::collections::{BTreeMap, HashMap};

use parlor_core::guess_word::{Planner, Settings, Solver, Strategy, WordList};
use parlor_core::{Letter, Search, Word};

use crate::dirty_memory;

/// For each word of a list, the guesses made if it is the secret.
pub type Lines = Vec<Vec<Word>>;

/// The positions in which two words agree.
pub fn matches(one: &Word, other: &Word) -> usize {
    one.letters().zip(other.letters()).filter(|(a, b)| a == b).count()
}

/// The candidates, grouped by the answer that each would give to `guess`.
pub fn split(candidates: &[Word], guess: &Word) -> BTreeMap<usize, Vec<Word>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for &word in candidates {
        parts.entry(matches(guess, &word)).or_default().push(word);
    }
    parts
}

/// The guess of a strategy that neither searches nor draws lots.
pub fn pick(strategy: Strategy, words: &[Word], candidates: &[Word]) -> Word {
    let score = |guess: &Word| -> f64 {
        let sizes = || split(candidates, guess).into_values().map(|part| part.len() as f64);
        match strategy {
            Strategy::First => 0.0,
            Strategy::LeastZero => split(candidates, guess).get(&0).map_or(0, Vec::len) as f64,
            Strategy::Overlap => -(words.iter().map(|it| matches(guess, it)).sum::<usize>() as f64),
            Strategy::Minimax => sizes().fold(0.0, f64::max),
            Strategy::Entropy => sizes().map(|size| size * size.log2()).sum(),
            other => panic!("{other} has no plain rule"),
        }
    };
    let any_word = matches!(strategy, Strategy::Minimax | Strategy::Entropy);
    // Candidates come first, and so win the ties.
    let guesses = candidates.iter().chain(if any_word { words } else { &[] });
    let scored = guesses.map(|guess| (score(guess), guess));
    *scored.reduce(|best, next| if next.0 < best.0 - 1e-9 { next } else { best }).unwrap().1
}

/// The plan that [`pick`] leads to.
pub fn plan(strategy: Strategy, words: &[Word]) -> Lines {
    let mut lines = HashMap::new();
    let mut open = vec![(words.to_vec(), Vec::new())];
    while let Some((candidates, mut line)) = open.pop() {
        let guess = pick(strategy, words, &candidates);
        line.push(guess);
        for part in split(&candidates, &guess).into_values() {
            if part == [guess] {
                lines.insert(guess, line.clone());
            } else {
                open.push((part, line.clone()));
            }
        }
    }
    words.iter().map(|word| lines[word].clone()).collect()
}

/// Tries every guess in every position.
pub struct Exhaustive<'w> {
    words: &'w [Word],
    known: HashMap<(Vec<Word>, usize), (usize, usize)>,
}

impl<'w> Exhaustive<'w> {
    /// For this list.
    pub fn new(words: &'w [Word]) -> Self {
        Self { words, known: HashMap::new() }
    }

    /// The fewest guesses that win every secret.
    pub fn least_worst_case(&mut self) -> usize {
        (1..=self.words.len()).find(|&allowance| self.least_cost(allowance).0 == 0).unwrap()
    }

    /// The fewest secrets lost, and with those the fewest guesses over all secrets.
    pub fn least_cost(&mut self, allowance: usize) -> (usize, usize) {
        self.solve(self.words, allowance)
    }

    fn solve(&mut self, candidates: &[Word], guesses_left: usize) -> (usize, usize) {
        let key = (candidates.to_vec(), guesses_left);
        if let Some(&cost) = self.known.get(&key) {
            return cost;
        }
        let costs = self.words.iter().filter_map(|guess| {
            let (mut lost, mut total) = (0, candidates.len());
            for part in split(candidates, guess).into_values() {
                if part == [*guess] {
                    lost += usize::from(guesses_left == 0);
                } else if part == candidates {
                    return None;
                } else {
                    let rest = self.solve(&part, guesses_left.saturating_sub(1));
                    (lost, total) = (lost + rest.0, total + rest.1);
                }
            }
            Some((lost, total))
        });
        let cost = costs.min().unwrap();
        self.known.insert(key, cost);
        cost
    }
}

/// The secrets that a plan loses, and its guesses over all secrets.
pub fn cost(lines: &Lines, allowance: usize) -> (usize, usize) {
    (lines.iter().filter(|line| line.len() > allowance).count(), lines.iter().map(Vec::len).sum())
}

/// Asserts that the lines are one strategy that does not know the secret.
pub fn assert_is_plan(words: &[Word], lines: &Lines) {
    assert_eq!(lines.iter().map(|line| *line.last().unwrap()).collect::<Vec<_>>(), words);
    let mut next_guess = HashMap::new();
    for (secret, line) in words.iter().zip(lines) {
        let mut answers = Vec::new();
        for guess in line {
            assert!(words.contains(guess));
            assert_eq!(*next_guess.entry(answers.clone()).or_insert(guess), guess);
            answers.push(matches(guess, secret));
        }
    }
}

/// `count` different words, drawn evenly from the first `alphabet` letters.
pub fn random_list(seed: u64, count: usize, letters: usize, alphabet: u32) -> Vec<Word> {
    let (mut random, mut words) = (oorandom::Rand32::new(seed), Vec::new());
    while words.len() < count {
        let draws = (0..letters).map(|_| random.rand_range(0..alphabet) as usize);
        let word = Word::from_letters(draws.filter_map(Letter::from_index)).unwrap();
        if !words.contains(&word) {
            words.push(word);
        }
    }
    words
}

/// The list's sizes, as the core takes them.
pub fn sizes(words: &[Word]) -> (u16, u8) {
    (words.len() as u16, words[0].len() as u8)
}

/// Lends the words to `job` as the core's list, in just the memory that it asks for.
pub fn with_list<T>(words: &[Word], job: impl FnOnce(&WordList<'_>) -> T) -> T {
    let (count, letters) = sizes(words);
    let mut memory = dirty_memory(WordList::memory_needed(count, letters));
    let mut list = WordList::new(&mut memory, count, letters).unwrap();
    for word in words {
        list.push(word).unwrap();
    }
    job(&list)
}

/// The core's plan, with all the memory that it wants.
pub fn core_plan(words: &[Word], settings: Settings) -> Lines {
    let (count, letters) = sizes(words);
    let bytes = Solver::memory_wanted(count, letters, settings.strategy);
    core_plan_within(words, settings, bytes, u32::MAX)
}

/// The core's plan, with `bytes` for the solver and in slices of `steps`.
pub fn core_plan_within(words: &[Word], settings: Settings, bytes: u64, steps: u32) -> Lines {
    with_list(words, |list| {
        let mut memory = dirty_memory(bytes);
        let mut planner = Planner::new(Solver::new(&mut memory, list, settings).unwrap());
        let (mut lines, mut line) = (vec![Vec::new(); words.len()], Vec::new());
        loop {
            match planner.next_branch(steps).unwrap() {
                Search::Working(_) => {}
                Search::Done(None) => return lines,
                Search::Done(Some(branch)) => {
                    line.truncate(usize::from(branch.number) - 1);
                    line.push(words[usize::from(branch.guess)]);
                    if branch.can_win {
                        lines[usize::from(branch.guess)].clone_from(&line);
                    }
                }
            }
        }
    })
}
