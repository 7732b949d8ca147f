//! Killer Word: one dictionary and ten orders, at the contest's size and ten times that.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::fmt;

use divan::Bencher;
use oorandom::Rand32;
use parlor_core::killer_word::{DictionarySize, LetterOrder, Solver};
use parlor_core::{Search, Word};
use parlor_tests::reference::killer_word::{random_order, random_words};

const ALPHABET: &str = "abcdefghijklmnopqrstuvwxyz";
const ORDERS: usize = 10;

/// Different random words of one pattern, in which `?` is any letter.
#[derive(Clone, Copy)]
struct Input {
    pattern: &'static str,
    count: usize,
}

/// Dense, with a shared beginning, and sparse.
const INPUTS: [Input; 6] = [
    Input { pattern: "????", count: 10_000 },
    Input { pattern: "????", count: 100_000 },
    Input { pattern: "abcdef????", count: 10_000 },
    Input { pattern: "abcdef????", count: 100_000 },
    Input { pattern: "??????????", count: 10_000 },
    Input { pattern: "??????????", count: 100_000 },
];

impl Input {
    fn generate(self) -> (Vec<Word>, [LetterOrder; ORDERS]) {
        let random = &mut Rand32::new(0);
        let words = random_words(random, 2 * self.count, &[self.pattern], ALPHABET);
        let words = words.iter().take(self.count).map(|word| word.parse().unwrap()).collect();
        (words, [(); ORDERS].map(|()| random_order(random).parse().unwrap()))
    }
}

impl fmt::Display for Input {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} x {}", self.pattern, self.count)
    }
}

#[divan::bench(args = INPUTS, sample_count = 10)]
fn indexed(bencher: Bencher<'_, '_>, input: Input) {
    measure(bencher, input, Solver::memory_wanted);
}

#[divan::bench(args = INPUTS, sample_count = 10)]
fn least_memory(bencher: Bencher<'_, '_>, input: Input) {
    measure(bencher, input, Solver::memory_needed);
}

#[divan::bench(args = INPUTS, sample_count = 1)]
fn baseline(bencher: Bencher<'_, '_>, input: Input) {
    let (words, orders) = input.generate();
    bencher.bench_local(|| orders.map(|order| split_every_class(&words, &order)));
}

fn measure(bencher: Bencher<'_, '_>, input: Input, bytes: fn(DictionarySize) -> u64) {
    let (words, orders) = input.generate();
    let size = DictionarySize::of(&words).unwrap();
    let mut memory = vec![0; bytes(size) as usize];
    let mut solve = || {
        let mut solver = Solver::new(&mut memory, size).unwrap();
        words.iter().try_for_each(|word| solver.add(word)).unwrap();
        orders.map(|order| solver.find_killer(&order, u32::MAX))
    };
    let Search::Done(Some(first)) = solve()[0] else { panic!("the search ends") };
    assert_eq!(first.word(), split_every_class(&words, &orders[0]));
    bencher.bench_local(solve);
}

/// The contest's analysis: group the words by length, and split each group by every letter.
fn split_every_class(words: &[Word], order: &LetterOrder) -> Word {
    let mut classes = split((0..words.len()).collect(), |index| words[index].len() as u64);
    let mut points = vec![0; words.len()];
    for &letter in order.letters() {
        let places = |index: usize| {
            words[index].letters().fold(0, |places, own| places << 1 | u64::from(own == letter))
        };
        let mut parts = Vec::new();
        for class in classes.into_iter().filter(|class| class.len() > 1) {
            if class.iter().any(|&index| places(index) != 0) {
                for &index in &class {
                    points[index] += u8::from(places(index) == 0);
                }
            }
            parts.extend(split(class, places));
        }
        classes = parts;
    }
    words[(0..words.len()).min_by_key(|&index| Reverse(points[index])).unwrap()]
}

fn split(class: Vec<usize>, key: impl Fn(usize) -> u64) -> Vec<Vec<usize>> {
    let mut parts: HashMap<u64, Vec<usize>> = HashMap::new();
    for index in class {
        parts.entry(key(index)).or_default().push(index);
    }
    parts.into_values().collect()
}
