//! Chooses the words to plan with, where the memory does not hold them all.

use super::{LONGEST, Row};
use crate::scrabble::played::Spelling;
use crate::scrabble::position::Position;

/// What each letter takes off a word's merit, in half points. Long words are seldom spelt.
const PER_LETTER: usize = 4;
/// No word has a higher merit.
const BEST: usize = 20 * LONGEST;

/// The `count` best of the unplayed words that are short enough to plan.
pub(super) fn unplayed(position: &Position<'_>, count: u32) -> impl Iterator<Item = Row> {
    let words = || {
        let all = position.dictionary.words();
        all.filter(|word| !position.played.contains(Spelling::of(word)))
            .filter_map(|word| Row::of(&word))
    };
    let has_room = count as usize == position.dictionary.word_count();
    let (least, mut ties) = if has_room { (0, count) } else { least_merit(words(), count) };
    words().filter(move |&word| match merit(word) {
        merit if merit == least => ties.checked_sub(1).map(|left| ties = left).is_some(),
        merit => merit > least,
    })
}

/// The merit of the poorest among the `count` best words, and how many of those have it.
fn least_merit(words: impl Iterator<Item = Row>, count: u32) -> (usize, u32) {
    let (mut counts, mut least, mut ties) = ([0; BEST + 1], BEST, count);
    words.for_each(|word| counts[merit(word)] += 1);
    while least > 0 && counts[least] < ties {
        (least, ties) = (least - 1, ties - counts[least]);
    }
    (least, ties)
}

fn merit(word: Row) -> usize {
    2 * word.points().0 as usize + PER_LETTER * (LONGEST - word.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_words_and_rich_ones_are_kept_first() {
        let row = |text: &str| Row::of(&text.parse().unwrap()).unwrap();
        let words = ["quizzed", "at", "it", "ionise", "interlineations"].map(row);
        assert!(words.map(merit).is_sorted_by(|better, worse| better >= worse));
        assert_eq!(least_merit(words.into_iter(), 2), (merit(row("at")), 1));
    }
}
