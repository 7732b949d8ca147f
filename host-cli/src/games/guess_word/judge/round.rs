//! A guesser's game, remembered so that a loss can be explained.

use std::fmt::{self, Display};

use parlor_core::Word;
use parlor_core::guess_word::{Answer, matches};

use crate::games::guess_word::format::Case;
use crate::judge::{Fault, FaultKind};
use crate::text::first_few;

/// LeetCode allows no more guesses than this.
const TURNS_SHOWN: usize = 30;
/// Before the last turn, more words than this are only counted.
const WORDS_SHOWN: usize = 8;

pub struct Round<'c> {
    case: &'c Case,
    turns: Vec<(Word, Answer)>,
    /// The guesses that it took to name the secret.
    won_in: Option<usize>,
}

impl<'c> Round<'c> {
    pub fn new(case: &'c Case) -> Self {
        Self { case, turns: Vec::new(), won_in: None }
    }

    /// The number of the guess that is due, if one is.
    pub fn due(&self) -> Option<usize> {
        let used = self.turns.len();
        (self.won_in.is_none() && used < self.case.allowance.into()).then_some(used + 1)
    }

    pub fn guess(&mut self, guess: Word) -> Result<Answer, Fault> {
        let Case { secret, words, allowance } = self.case;
        if self.turns.len() == usize::from(*allowance) {
            self.score()?;
            return Err(self.fault(
                FaultKind::WrongAnswer,
                format_args!(
                    "'{secret}' was found, but the guesses go on past the {allowance} allowed"
                ),
            ));
        }
        let answer = if words.contains(&guess) {
            Answer::Matches(matches(&guess, secret))
        } else {
            Answer::NotListed
        };
        self.turns.push((guess, answer));
        self.won_in = self.won_in.or((guess == *secret).then_some(self.turns.len()));
        Ok(answer)
    }

    /// The guesses that it took to win.
    pub fn score(&self) -> Result<u64, Fault> {
        let (used, secret) = (self.turns.len(), self.case.secret);
        match (self.won_in, self.due()) {
            (Some(guesses), _) => Ok(guesses as u64),
            (None, Some(number)) => Err(self.fault(
                FaultKind::Incomplete,
                format_args!("the output ends before guess {number}, with '{secret}' not found"),
            )),
            (None, None) => {
                let waste = self.first_waste().unwrap_or_default();
                let reason = format!("the {used} guesses allowed did not find '{secret}'{waste}");
                Err(self.fault(FaultKind::WrongAnswer, reason))
            }
        }
    }

    fn fault(&self, kind: FaultKind, reason: impl Display) -> Fault {
        Fault { detail: self.to_string(), ..Fault::new(kind, reason) }
    }

    fn first_waste(&self) -> Option<String> {
        self.turns.iter().enumerate().find_map(|(index, turn @ (guess, answer))| match answer {
            Answer::NotListed => Some(format!("; '{guess}' is not in the list")),
            Answer::Matches(_) => {
                self.turns[..index].contains(turn).then(|| format!("; '{guess}' is guessed twice"))
            }
        })
    }
}

/// Each guess, its reply, and the words that agree with all replies so far.
impl Display for Round<'_> {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown = &self.turns[..self.turns.len().min(TURNS_SHOWN)];
        let Some(longest) = shown.iter().map(|(guess, _)| guess.len()).max() else { return Ok(()) };
        let (width, mut left) = (longest.max("guess".len()), self.case.words.clone());
        writeln!(out, "  {:width$}  reply  words left", "guess")?;
        for (number, (guess, answer)) in (1..).zip(shown) {
            if let Answer::Matches(count) = *answer {
                left.retain(|word| matches(guess, word) == count);
            }
            write!(out, "  {:width$}  {:>5}  {}", guess.as_str(), answer.to_string(), left.len())?;
            if left.len() <= WORDS_SHOWN || number == shown.len() {
                write!(out, ": {}", first_few(&left))?;
            }
            writeln!(out)?;
        }
        if shown.len() < self.turns.len() { writeln!(out, "  ...") } else { Ok(()) }
    }
}
