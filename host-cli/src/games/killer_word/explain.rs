//! Sean's round against one word, call by call.

use parlor_core::Word;
use parlor_core::killer_word::{Board, LetterOrder, Round, Survey};

use crate::text::{counted, spaced};

/// The words that a row names: the first in the alphabet.
const EXAMPLES: usize = 4;

/// Lets Sean guess a `word` of the dictionary. Gives the points that it costs him, and a table
/// with a row for each call and each run of skips.
pub fn replay(dictionary: &[Word], word: Word, order: LetterOrder) -> (u8, String) {
    let (mut round, width) = (Round::new(word), word.len().max("board".len()));
    let mut left: Vec<Word> =
        dictionary.iter().copied().filter(|it| round.board().admits(it)).collect();
    left.sort();
    let row = |turn: &str, board: &Board, left: &[Word]| {
        let (board, points, count) = (board.to_string(), board.misses(), left.len());
        let examples = spaced(left.iter().take(EXAMPLES));
        let more = if count > EXAMPLES { " ..." } else { "" };
        format!("  {turn:8}  {board:width$}  {points:6}  {count}: {examples}{more}\n")
    };
    let heading = format!("  {:8}  {:width$}  points  words left\n", "turn", "board");
    let mut rows = vec![heading, row("start", round.board(), &left)];
    let mut letters = order.letters().iter();
    while let Some(call) = Survey::new(round.board(), left.iter().copied()).seans_call(&order)
        && let Ok(filled) = round.call(call)
    {
        let skipped: Vec<_> = letters.by_ref().take_while(|&&letter| letter != call).collect();
        if !skipped.is_empty() {
            rows.push(format!("  skips {}\n", spaced(skipped.iter())));
        }
        left.retain(|it| round.board().admits(it));
        let result = if filled == 0 { "misses" } else { "hits" };
        rows.push(row(&format!("{call} {result}"), round.board(), &left));
    }
    let (misses, rows) = (round.board().misses(), rows.concat());
    (misses, format!("'{word}' costs {} against {order}:\n{rows}", counted(misses, "point")))
}
