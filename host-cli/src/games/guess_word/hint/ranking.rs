//! Ranks guesses by what their answers would tell, with each word as likely as its weight.

use itertools::Itertools;
use parlor_core::Word;
use parlor_core::guess_word::{WordList, matches};

use crate::hint::{Entry, total_weight};

/// The bits that an answer usually tells, and so what winning at once saves.
const BITS_PER_GUESS: f64 = 1.5;
/// Guesses come from the commonest words that hold this share of the weight. More finds slightly
/// better guesses, which fewer people know.
const KNOWN_SHARE: f64 = 0.75;
/// The most guesses tried of each kind, and the most secrets that each is tried on.
const MOST_GUESSES: usize = 600;
const MOST_SECRETS: usize = 1500;

/// How a guess would divide some words: the sum of a measure over those with each number of matches.
pub fn split(guess: &Word, entries: &[Entry], measure: impl Fn(&Entry) -> f64) -> Parts {
    let mut parts = Parts::default();
    for entry in entries {
        parts[usize::from(matches(guess, &entry.word))] += measure(entry);
    }
    parts
}

type Parts = [f64; WordList::MAX_LETTERS as usize + 1];

/// The well-known words of `left` and of `all`, the best guess first. Both have the commonest first.
/// What the last guess of a game tells is of no use.
pub fn ranked(left: &[Entry], all: &[Entry], is_last: bool) -> Vec<Word> {
    let (whole, secrets) = (total_weight(left), thinned(left));
    let probes = if is_last { &[] } else { all };
    let guesses = well_known(left).chain(well_known(probes)).unique();
    let score = |guess: Word| {
        let shares = split(&guess, &secrets, |entry| entry.weight / whole);
        let bits = shares.iter().filter(|&&share| share > 0.0).map(|share| -share * share.log2());
        (guess, BITS_PER_GUESS * shares[guess.len()] + if is_last { 0.0 } else { bits.sum() })
    };
    let mut scored: Vec<(Word, f64)> = guesses.map(score).collect();
    scored.sort_by(|a, b| b.1.total_cmp(&a.1));
    // A guess that tells nothing is no runner-up.
    scored.truncate(scored.partition_point(|&(_, score)| score > 1e-6).max(1));
    scored.into_iter().map(|(word, _)| word).collect()
}

fn well_known(entries: &[Entry]) -> impl Iterator<Item = Word> {
    let mut wanted = KNOWN_SHARE * total_weight(entries);
    let last = entries.iter().find(|entry| {
        wanted -= entry.weight;
        wanted <= 0.0
    });
    let count = entries.partition_point(|it| last.is_none_or(|last| it.weight >= last.weight));
    entries[..count].iter().step_by(count.div_ceil(MOST_GUESSES).max(1)).map(|entry| entry.word)
}

/// Of many light words, keeps one here and there, with the weight of those that it stands for.
fn thinned(entries: &[Entry]) -> Vec<Entry> {
    if entries.len() <= MOST_SECRETS {
        return entries.to_vec();
    }
    let (least, mut carried) = (total_weight(entries) / MOST_SECRETS as f64, 0.0);
    let kept = entries.iter().filter_map(|&Entry { word, weight }| {
        carried += weight;
        (carried >= least).then(|| Entry { word, weight: std::mem::take(&mut carried) })
    });
    kept.collect()
}
