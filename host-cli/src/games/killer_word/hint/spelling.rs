//! Guesses the blanks of a word that no list has, from the letters on either side of each.

use parlor_core::Letter;
use parlor_core::killer_word::Board;

use crate::text::built_in;

/// Stands for what lies beyond either end of a word, after the 26 letters.
const END: usize = Letter::COUNT;
const SYMBOLS: usize = END + 1;

/// How many of the board's blanks each letter is expected to fill.
pub fn expected_letters(board: &Board) -> [f64; Letter::COUNT] {
    // Each count starts at one, so that no neighbours rule out every letter.
    let mut trigrams = vec![[[1_u32; SYMBOLS]; SYMBOLS]; SYMBOLS];
    for word in built_in::by_commonness() {
        let (mut left, mut middle) = (END, END);
        for right in word.letters().map(Letter::index).chain([END]) {
            trigrams[left][right][middle] += 1;
            (left, middle) = (middle, right);
        }
    }

    let uncalled: Vec<_> =
        Letter::all().filter(|&it| !board.is_called(it)).map(Letter::index).collect();
    let may_be = |place: usize| match board.cells().get(place) {
        None => vec![END],
        Some(None) => uncalled.clone(),
        Some(Some(letter)) => vec![letter.index()],
    };
    let mut expected = [0.0; Letter::COUNT];
    for (place, _) in board.cells().iter().enumerate().filter(|(_, cell)| cell.is_none()) {
        let (lefts, rights) = (may_be(place.wrapping_sub(1)), may_be(place + 1));
        let count = |letter: usize| -> f64 {
            let pairs = lefts.iter().flat_map(|&left| rights.iter().map(move |&it| (left, it)));
            pairs.map(|(left, right)| f64::from(trigrams[left][right][letter])).sum()
        };
        let total: f64 = uncalled.iter().copied().map(count).sum();
        for &letter in &uncalled {
            expected[letter] += count(letter) / total;
        }
    }
    expected
}
