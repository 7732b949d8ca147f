//! Killer Word as its statement tells it: every round played out, on plain text.

use std::collections::HashSet;

use oorandom::Rand32;

/// The letters that Sean calls against `secret`, each with the words that he then has left.
pub fn calls(dictionary: &[String], secret: &str, order: &str) -> Vec<(char, Vec<String>)> {
    let mut left: Vec<&String> =
        dictionary.iter().filter(|word| word.len() == secret.len()).collect();
    let (mut calls, mut blanks) = (Vec::new(), secret.len());
    for letter in order.chars() {
        if blanks > 0 && left.iter().any(|word| word.contains(letter)) {
            let agrees = |(one, other)| (one == letter) == (other == letter);
            left.retain(|word| word.chars().zip(secret.chars()).all(agrees));
            blanks -= secret.matches(letter).count();
            calls.push((letter, left.iter().copied().cloned().collect()));
        }
    }
    calls
}

/// The first of the words that cost Sean most, and its cost.
pub fn killer(dictionary: &[String], order: &str) -> (String, usize) {
    let costs = dictionary.iter().map(|secret| {
        let calls = calls(dictionary, secret, order);
        (secret.clone(), calls.iter().filter(|(letter, _)| !secret.contains(*letter)).count())
    });
    costs.rev().max_by_key(|&(_, cost)| cost).expect("the dictionary has a word")
}

/// The 26 letters, shuffled.
pub fn random_order(random: &mut Rand32) -> String {
    let mut letters: Vec<char> = ('a'..='z').collect();
    letters.sort_by_cached_key(|_| random.rand_u32());
    letters.into_iter().collect()
}

/// The different words among `count` that follow one of `patterns`, in which each `?` stands
/// for any of `letters`.
pub fn random_words(
    random: &mut Rand32,
    count: usize,
    patterns: &[impl AsRef<str>],
    letters: &str,
) -> Vec<String> {
    let mut below = |count: usize| random.rand_range(0..count as u32) as usize;
    let mut seen = HashSet::new();
    let words = (0..count).map(|_| {
        let pattern = patterns[below(patterns.len())].as_ref().bytes();
        let fill =
            |byte| if byte == b'?' { letters.as_bytes()[below(letters.len())] } else { byte };
        pattern.map(fill).map(char::from).collect::<String>()
    });
    words.filter(|word| seen.insert(word.clone())).collect()
}
