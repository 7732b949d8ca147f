//! Dictionaries in which the rules' details decide the answer, and the contest's two sizes.

use std::ops::RangeInclusive;

use indexmap::IndexSet;
use parlor_core::killer_word::LetterOrder;
use parlor_core::{Letter, Word};

use super::format::Case;
use crate::dice::Dice;
use crate::judge::{CaseFile, Size, size};

pub type Input = CaseFile<Case>;

pub const SIZES: &[Size<Input>] = &[
    size("tiny", 4, "2 to 5 short words over a few letters", |dice, _| {
        Ok(file(dice, 10, |dice| random(dice, 2..=5, 1..=3, 2..=4)))
    }),
    size("misses", 4, "A few words of one length, which a missed letter tells apart", |dice, _| {
        Ok(file(dice, 10, |dice| one_length(dice, 3..=6, 2..=2, 4..=6)))
    }),
    size("repeats", 4, "Words that differ in where and how often a letter stands", |dice, _| {
        Ok(file(dice, 10, |dice| one_length(dice, 2..=8, 3..=5, 2..=3)))
    }),
    size("ties", 4, "Words of several lengths that cost the same", |dice, _| {
        Ok(file(dice, 10, ties))
    }),
    size("english", 2, "100 real words", |dice, stock| {
        let words = stock.words(1..=10)?;
        Ok(file(dice, 10, |dice| dice.sample(&words, 100).into_iter().copied().collect()))
    }),
    size("small", 4, "The contest's Small: 10 cases of 100 words and 10 orders", |dice, _| {
        Ok(file(dice, 10, |dice| contest(dice, 100)))
    }),
    size("large", 1, "The contest's Large: 10 cases of 10,000 words and 100 orders", |dice, _| {
        Ok(file(dice, 100, |dice| contest(dice, 10_000)))
    }),
    size("prefix", 0, "Large, with a common prefix that keeps the words together", |dice, _| {
        Ok(file(dice, 100, shared_prefix))
    }),
    size("places", 3, "100 words that differ only in the places of the first call", |dice, _| {
        Ok(Input::generate(10, dice, places))
    }),
    size("deep", 1, "Words that differ in one place, and cost up to 25 points", |dice, _| {
        Ok(file(dice, 10, families))
    }),
];

fn file(dice: &mut Dice, orders: u32, mut words: impl FnMut(&mut Dice) -> Vec<Word>) -> Input {
    Input::generate(10, dice, |dice| Case {
        words: words(dice),
        orders: dice.list(orders..=orders, order),
    })
}

pub fn order(dice: &mut Dice) -> LetterOrder {
    let letters: Vec<u8> = dice.alphabet(26..=26).into_iter().map(Letter::to_ascii).collect();
    LetterOrder::from_ascii(&letters).expect("each letter is there once")
}

type Span = RangeInclusive<u32>;

fn random(dice: &mut Dice, words: Span, lengths: Span, letters: Span) -> Vec<Word> {
    let alphabet = dice.alphabet(letters);
    dice.words(words, |dice| dice.letters(lengths.clone(), &alphabet))
}

fn one_length(dice: &mut Dice, words: Span, lengths: Span, letters: Span) -> Vec<Word> {
    let len = dice.roll(lengths);
    random(dice, words, len..=len, letters)
}

/// A few letters, each alone and repeated: at every length, the last one called costs the same.
fn ties(dice: &mut Dice) -> Vec<Word> {
    let (letters, lengths) = (dice.alphabet(1..=4), dice.sample(1..=10, 3));
    let run = |len| letters.iter().flat_map(move |&letter| Word::from_letters(vec![letter; len]));
    let mut words: Vec<Word> = lengths.into_iter().flat_map(run).collect();
    dice.shuffle(&mut words);
    words
}

/// Each word has the first letter called at places of its own, so none costs a point. A solver
/// that takes any two sets of places for the same finds one that does.
fn places(dice: &mut Dice) -> Case {
    let (order, len) = (order(dice), dice.pick(&[6, 7, 8, 9, 10, 10, 10, 10]));
    let (called, others) = (order.letters()[0], &order.letters()[1..]);
    let mut sets = IndexSet::new();
    while sets.len() < 100.min((1 << len) - 1) {
        // Half are one place away from the set before.
        let near = sets.last().map(|last| last ^ (1 << dice.index(len)));
        let near = near.filter(|&set| set != 0 && dice.percent(50));
        sets.insert(near.unwrap_or_else(|| dice.roll(1..=(1 << len) - 1)));
    }
    let spell = |set: u32| {
        let other = dice.pick(others);
        Word::from_letters((0..len).map(|at| if set >> at & 1 == 1 { called } else { other })).ok()
    };
    Case { words: sets.into_iter().filter_map(spell).collect(), orders: vec![order] }
}

/// For each of two lengths, most of the words that differ from one another in one place.
fn families(dice: &mut Dice) -> Vec<Word> {
    let mut words = Vec::new();
    for len in dice.sample(1..=10, 2) {
        let (mut letters, place) = (vec![dice.alphabet(1..=1)[0]; len], dice.index(len));
        for letter in dice.alphabet(16..=26) {
            letters[place] = letter;
            words.extend(Word::from_letters(letters.iter().copied()));
        }
    }
    dice.shuffle(&mut words);
    words
}

fn contest(dice: &mut Dice, words: u32) -> Vec<Word> {
    let shortest = dice.pick(&[1, 1, 4, 10]);
    random(dice, words..=words, shortest..=10, 4..=26)
}

fn shared_prefix(dice: &mut Dice) -> Vec<Word> {
    let letters = dice.alphabet(26..=26);
    let (prefix, rest) = letters.split_at(6);
    dice.words(10_000..=10_000, |dice| [prefix, &dice.letters(4..=4, rest)].concat())
}
