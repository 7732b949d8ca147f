//! The guesses of a game so far.

use parlor_core::Word;
use parlor_core::guess_word::play::{GuessWord, PAGE};
use parlor_core::guess_word::{Answer, Turn, matches};

use crate::play::Table;
use crate::play::page::{ACCENT, FAINT, GOOD, Lines, STRONG, line, span};
use crate::status::Result;
use crate::text::capitals;

pub struct Guesses {
    pub turns: Vec<Turn>,
    pub left: u8,
    /// Once the game is over.
    pub secret: Option<Word>,
}

impl Guesses {
    pub fn at(table: &mut Table<'_, GuessWord>) -> Result<Self> {
        let view = table.view(&0)?;
        let mut turns = view.guesses.to_vec();
        for first in (0..view.made).step_by(PAGE).skip(1) {
            turns.extend(table.view(&first)?.guesses);
        }
        Ok(Self { turns, left: view.left, secret: view.secret })
    }

    /// Whether `word` agrees with every answer.
    pub fn admit(&self, word: &Word) -> bool {
        self.turns.iter().all(|turn| turn.answer == Answer::Matches(matches(&turn.guess, word)))
    }

    pub fn is_won(&self) -> bool {
        self.turns.iter().any(|turn| Some(turn.guess) == self.secret)
    }

    /// The lower, the better.
    pub fn cost(&self) -> (bool, usize) {
        (!self.is_won(), self.turns.len())
    }

    /// A row for each guess of the allowance.
    pub fn lines(&self, heading: &str) -> Lines {
        let row = |index: usize| {
            let mut row = line(format!("{:2}  ", index + 1), FAINT);
            if let Some(Turn { guess, answer, .. }) = self.turns.get(index) {
                let style = if Some(*guess) == self.secret { GOOD } else { STRONG };
                row.push_span(span(capitals(guess), style));
                row.push_span(span(format!("  {answer}/{}", guess.len()), ACCENT));
            }
            row
        };
        let rows = (0..self.turns.len() + usize::from(self.left)).map(row);
        [line(heading, ACCENT), "".into()].into_iter().chain(rows).collect()
    }
}
