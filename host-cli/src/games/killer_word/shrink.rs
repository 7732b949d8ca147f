//! Fewer orders, fewer words, shorter words, and at last the plainest letters.

use parlor_core::killer_word::LetterOrder;
use parlor_core::{Letter, Word};

use super::format::Case;
use crate::judge::Shrinker;

/// With more words than this, editing them one by one costs more runs than it saves.
const FEW_WORDS: usize = 16;

pub fn round(shrinker: &mut Shrinker<Case>) {
    shrinker.remove(|case| &mut case.orders);
    shrinker.remove(|case| &mut case.words);
    let longest = shrinker.best().words.iter().map(Word::len).max().unwrap_or_default();
    for place in (0..longest).rev() {
        shrinker.attempt(|case| case.words.iter_mut().for_each(|word| cut(word, place)));
    }
    if shrinker.best().words.len() <= FEW_WORDS {
        // Where the answer is a tie, no single word can go without breaking it.
        shrinker.remove_pairs(|case| &mut case.words);
        for index in 0..shrinker.best().words.len() {
            for place in (0..shrinker.best().words[index].len()).rev() {
                shrinker.attempt(|case| cut(&mut case.words[index], place));
            }
        }
    }
    if let &[order] = shrinker.best().orders.as_slice() {
        let mut used_first = *order.letters();
        let words = &shrinker.best().words;
        used_first
            .sort_by_key(|&letter| !words.iter().flat_map(Word::letters).any(|it| it == letter));
        if !shrinker.attempt(|case| rename(case, &used_first)) {
            shrinker.attempt(|case| rename(case, order.letters()));
        }
    }
}

/// Removes the letter at `place`, unless it is the only one.
fn cut(word: &mut Word, place: usize) {
    let kept = word.letters().enumerate().filter(|&(at, _)| at != place);
    *word = Word::from_letters(kept.map(|(_, letter)| letter)).unwrap_or(*word);
}

/// Calls `letters` a, b, c and so on, and makes the alphabet the only order.
fn rename(case: &mut Case, letters: &[Letter]) {
    let renamed = |letter| Letter::from_index(letters.iter().position(|&it| it == letter)?);
    for word in &mut case.words {
        *word = Word::from_letters(word.letters().filter_map(renamed)).unwrap_or(*word);
    }
    case.orders = LetterOrder::from_ascii(b"abcdefghijklmnopqrstuvwxyz").into_iter().collect();
}
