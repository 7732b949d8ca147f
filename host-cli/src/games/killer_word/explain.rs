//! Sean's round against one word, call by call.

use std::fmt::{self, Display};

use parlor_core::killer_word::{Board, LetterOrder, Round, Survey};
use parlor_core::{Letter, Word};

/// The words that a row names.
const EXAMPLES: usize = 4;

/// A board, and the words that agree with it.
struct Position {
    board: Board,
    words_left: usize,
    /// The first in the alphabet.
    examples: Vec<Word>,
}

/// A finished round. It shows as a table with a row for each call and each run of skips.
pub struct Replay {
    word: Word,
    order: LetterOrder,
    start: Position,
    calls: Vec<(Letter, Position)>,
}

impl Replay {
    /// Lets Sean guess `word`, which must be in the dictionary.
    pub fn new(dictionary: &[Word], word: Word, order: LetterOrder) -> Self {
        let mut round = Round::new(word);
        let mut left: Vec<Word> =
            dictionary.iter().copied().filter(|it| round.board().admits(it)).collect();
        left.sort();
        let position = |board: &Board, left: &[Word]| Position {
            board: board.clone(),
            words_left: left.len(),
            examples: left.iter().copied().take(EXAMPLES).collect(),
        };
        let (start, mut calls) = (position(round.board(), &left), Vec::new());
        while let Some(letter) = Survey::new(round.board(), left.iter().copied()).seans_call(&order)
            && round.call(letter).is_ok()
        {
            left.retain(|it| round.board().admits(it));
            calls.push((letter, position(round.board(), &left)));
        }
        Self { word, order, start, calls }
    }

    /// The points that the word costs him.
    pub fn misses(&self) -> u8 {
        self.end().board.misses()
    }

    fn end(&self) -> &Position {
        self.calls.last().map_or(&self.start, |(_, position)| position)
    }

    fn write_row(&self, out: &mut fmt::Formatter<'_>, turn: &str, now: &Position) -> fmt::Result {
        let (board, points) = (now.board.to_string(), now.board.misses());
        let examples: Vec<&str> = now.examples.iter().map(Word::as_str).collect();
        let more = if now.words_left > examples.len() { " ..." } else { "" };
        let (width, left, examples) = (self.board_width(), now.words_left, examples.join(" "));
        writeln!(out, "  {turn:8}  {board:width$}  {points:6}  {left}: {examples}{more}")
    }

    fn board_width(&self) -> usize {
        self.word.len().max("board".len())
    }
}

impl Display for Replay {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { word, order, .. } = self;
        let points = if self.misses() == 1 { "point" } else { "points" };
        writeln!(out, "'{word}' costs {} {points} against {order}:", self.misses())?;
        writeln!(out, "  {:8}  {:2$}  points  words left", "turn", "board", self.board_width())?;
        self.write_row(out, "start", &self.start)?;
        let mut letters = order.letters().iter();
        for (called, position) in &self.calls {
            let skipped = letters.by_ref().take_while(|&letter| letter != called);
            let skipped: Vec<String> = skipped.map(Letter::to_string).collect();
            if !skipped.is_empty() {
                writeln!(out, "  skips {}", skipped.join(" "))?;
            }
            let result = if position.board.is_missed(*called) { "misses" } else { "hits" };
            self.write_row(out, &format!("{called} {result}"), position)?;
        }
        Ok(())
    }
}
